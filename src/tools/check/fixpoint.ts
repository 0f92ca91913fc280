type Inference = () => void;

/** Tries inferences until none has more to add. Each is tried again only when something that it read has changed. */
export class Fixpoint {
  private readonly due = new Set<Inference>();
  private readonly readers = new Map<unknown, Set<Inference>>();
  private running: Inference | null = null;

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
    for (const inference of this.readers.get(key) ?? []) this.due.add(inference);
    this.readers.delete(key);
  }

  settle(): void {
    for (const inference of this.due) {
      this.due.delete(inference);
      this.running = inference;
      inference();
    }
    this.running = null;
  }
}
