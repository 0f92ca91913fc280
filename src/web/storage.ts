import { PlayerError } from "../play/services.js";

/** The keys that begin with one prefix, in storage that may throw at any touch. Blocked storage reads as empty. */
export class PrefixedStorage {
  constructor(
    private readonly area: "localStorage" | "sessionStorage",
    readonly prefix: string,
  ) {}

  keys(): string[] {
    const all = quietly(() => Object.keys(window[this.area])) ?? [];
    return all.filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
  }

  get(key: string): string | null {
    return quietly(() => window[this.area].getItem(this.prefix + key));
  }

  /** Throws a PlayerError, and leaves the old value, if it can't be stored. */
  set(key: string, value: string): void {
    try {
      window[this.area].setItem(this.prefix + key, value);
    } catch (error) {
      const cause = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
      throw new PlayerError(
        `This browser's storage is ${cause}, so the game can't be saved in it. You can play on, and download a save from Saves.`,
      );
    }
  }

  /** For what a game can do without. */
  trySet(key: string, value: string): void {
    quietly(() => this.set(key, value));
  }

  remove(key: string): void {
    quietly(() => window[this.area].removeItem(this.prefix + key));
  }
}

function quietly<T>(touch: () => T): T | null {
  try {
    return touch();
  } catch {
    return null;
  }
}
