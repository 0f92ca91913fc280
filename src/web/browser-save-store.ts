import { PlayerError, type SaveStore } from "../play/services.js";
import { PrefixedStorage } from "./storage.js";

/** A game that saved itself, and has not ended. */
export interface UnfinishedGame {
  readonly slot: string;
  /** When it was last played, in ms since 1970. */
  readonly time: number;
  readonly moves: number;
  readonly save: string;
}

/** Past this many, beginning a game forgets the one that was played longest ago. */
const MOST_UNFINISHED = 8;

/**
 * The games on a host share its storage, so each has a prefix made of its name and its title.
 * A game that is given a new title at the same address keeps its first prefix.
 */
function prefixOf(name: string, title: string): string {
  const own = `adventure:${JSON.stringify([name, title])}:`;
  if (!/^(https?|file):$/.test(location.protocol)) return own;
  const addresses = new PrefixedStorage("localStorage", "adventure:address:");
  const address = JSON.stringify([name, location.pathname]);
  const first = addresses.get(address);
  if (first === null) addresses.trySet(address, own);
  return first ?? own;
}

function summaryOf(save: string): { readonly status?: unknown; readonly moves?: unknown } {
  try {
    return JSON.parse(save).state ?? {};
  } catch {
    // A damaged save stays on offer, so that loading it can say what is wrong.
    return {};
  }
}

/** One game's saves in the browser. Each tab keeps its game in hand in a slot of its own. */
export class BrowserSaveStore implements SaveStore {
  private readonly named: PrefixedStorage;
  /** Each value is a time, a space and a save. */
  private readonly slots: PrefixedStorage;
  /** Outlives a reload, and holds the name of this tab's slot. */
  private readonly tab: PrefixedStorage;
  /** The slot of the game in hand, and what this tab last knew to be in it. */
  private own: { readonly slot: string; readonly value: string } | null = null;

  constructor(name: string, title: string) {
    const prefix = prefixOf(name, title);
    this.named = new PrefixedStorage("localStorage", `${prefix}save:`);
    this.slots = new PrefixedStorage("localStorage", `${prefix}auto:`);
    this.tab = new PrefixedStorage("sessionStorage", prefix);
    addEventListener("storage", () => this.moveIfOverwritten());
  }

  names(): string[] {
    return this.named.keys().sort();
  }

  read(name: string): string | null {
    return this.named.get(name);
  }

  write(name: string, text: string): void {
    this.named.set(name, text);
  }

  remove(name: string): void {
    this.named.remove(name);
  }

  /** All but the game in hand: the one that this tab played before it was reloaded, and then the latest first. */
  unfinished(): UnfinishedGame[] {
    const last = this.tab.get("slot");
    const games = this.slots.keys().flatMap((slot) => {
      const value = this.slots.get(slot) ?? "";
      const save = saveIn(value);
      const { status = "playing", moves } = summaryOf(save);
      if (slot === this.own?.slot || status !== "playing") return [];
      return { slot, save, time: Number.parseInt(value, 10) || 0, moves: Number(moves) || 0 };
    });
    return games.sort((a, b) => Number(b.slot === last) - Number(a.slot === last) || b.time - a.time);
  }

  resumable(): string | null {
    return this.unfinished()[0]?.save ?? null;
  }

  resumed(): void {
    this.continueIn(this.unfinished()[0]?.slot ?? null);
  }

  /** The game in hand is now the one in this slot or, with null, one that has none yet. */
  continueIn(slot: string | null): void {
    this.own = slot === null ? null : { slot, value: this.slots.get(slot) ?? "" };
    this.tab.trySet("slot", slot ?? "");
  }

  keep(save: string): void {
    if (!this.own) this.forgetOldGames();
    this.store(`${Date.now()} ${save}`);
  }

  private store(value: string): void {
    const { own } = this;
    const slot =
      own && this.slots.get(own.slot) === own.value ? own.slot : Math.random().toString(36).slice(2);
    this.slots.set(slot, value);
    this.own = { slot, value };
    if (slot !== own?.slot) this.tab.trySet("slot", slot);
  }

  /** Another tab has resumed this tab's game and played on, so this tab's moves to a new slot. */
  private moveIfOverwritten(): void {
    const { own } = this;
    const found = own && this.slots.get(own.slot);
    if (!own || found === null || found === own.value) return;
    try {
      this.store(own.value);
    } catch (error) {
      // The next turn tries again, and tells the player.
      if (!(error instanceof PlayerError)) throw error;
    }
  }

  private forgetOldGames(): void {
    const kept = this.unfinished().slice(0, MOST_UNFINISHED - 1);
    for (const key of this.slots.keys()) if (!kept.some(({ slot }) => slot === key)) this.slots.remove(key);
  }
}

function saveIn(value: string): string {
  return value.slice(value.indexOf(" ") + 1);
}
