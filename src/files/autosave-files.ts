import type { SaveFolder } from "./save-folder.js";
import { isRunning } from "./write-file.js";

/** auto-TIME-PROCESS.json. Release 1.0 wrote auto-latest.json and auto-previous.json, which count as the oldest. */
const AUTOSAVE = /^auto-(?:(\d+)-(\d+)|latest|previous)\.json$/;
const MOST_GAMES = 20;

let lastTime = 0;

const timeOf = (file: string): number => Number(AUTOSAVE.exec(file)?.[1] ?? 0);

function isOpenElsewhere(file: string): boolean {
  const writer = Number(AUTOSAVE.exec(file)?.[2] ?? 0);
  return writer > 0 && writer !== process.pid && isRunning(writer);
}

/** A damaged file counts, so that `resume` can say what is wrong with it. */
function isUnfinished(text: string): boolean {
  const [, status = "playing"] = /"status":"(\w+)"/.exec(text) ?? [];
  return text !== "" && status === "playing";
}

/**
 * One world's unfinished games, a file for each. No file is ever written twice, and none is removed while the
 * terminal that wrote it is open, so any number of terminals can share the folder without a lock.
 */
export class AutosaveFiles {
  /** The file of the game in hand. */
  private own: string | null = null;
  /** The file that `next` last gave. */
  private offered: string | null = null;
  /** Files that this run has had its turn at, in that order. They wait until the others have had theirs. */
  private passed: string[] = [];

  constructor(private readonly folder: SaveFolder) {}

  /** The game that `next` would give. */
  resumable(): string | null {
    return this.find()?.text ?? null;
  }

  /** The newest game other than the one in hand. Asked again, it goes round them all. */
  next(): string | null {
    const found = this.find();
    this.offered = found?.file ?? null;
    this.pass(this.offered);
    return found?.text ?? null;
  }

  /** The game that `next` gave is now the one in hand. */
  resumed(): void {
    this.pass(this.own);
    this.own = this.offered;
  }

  /** Stores the game in hand, or forgets it if it is over. */
  keep(text: string): void {
    const files = this.newestFirst();
    // Later than all the others, even if the clock has been put back.
    lastTime = Math.max(Date.now(), lastTime + 1, timeOf(files[0] ?? "") + 1);
    const file = isUnfinished(text) ? `auto-${lastTime}-${process.pid}.json` : null;
    if (file) this.folder.write(file, text);
    const oldest = files.filter((each) => each !== this.own).slice(MOST_GAMES - 1);
    for (const each of [this.own, ...oldest]) if (each && !isOpenElsewhere(each)) this.folder.remove(each);
    this.own = file;
  }

  private newestFirst(): string[] {
    return this.folder.list(AUTOSAVE).sort((a, b) => timeOf(b) - timeOf(a));
  }

  private pass(file: string | null): void {
    if (file) this.passed = [...this.passed.filter((each) => each !== file), file];
  }

  private find(): { readonly file: string; readonly text: string } | null {
    const untried = this.newestFirst().filter((file) => !this.passed.includes(file));
    for (const file of [...untried, ...this.passed]) {
      const text = file === this.own ? null : this.folder.read(file);
      if (text !== null && isUnfinished(text)) return { file, text };
    }
    return null;
  }
}
