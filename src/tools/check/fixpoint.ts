type Rule = () => void;

/** Tries rules until none has more to add. A rule is tried again only when something that it read has changed. */
export class Fixpoint {
  private readonly due = new Set<Rule>();
  private readonly readers = new Map<unknown, Set<Rule>>();
  private running: Rule | null = null;

  /** Does something once, as soon as a test passes. */
  when(test: () => boolean, then: () => void): void {
    let done = false;
    this.due.add(() => {
      if (done || !test()) return;
      done = true;
      then();
    });
  }

  read(key: unknown): void {
    const { running, readers } = this;
    if (running && !readers.get(key)?.add(running)) readers.set(key, new Set([running]));
  }

  changed(key: unknown): void {
    for (const rule of this.readers.get(key) ?? []) this.due.add(rule);
    this.readers.delete(key);
  }

  settle(): void {
    for (const rule of this.due) {
      this.due.delete(rule);
      this.running = rule;
      rule();
    }
    this.running = null;
  }
}
