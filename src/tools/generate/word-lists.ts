import dungeons from "../../../data/generator/dungeons.json" with { type: "json" };
import phrases from "../../../data/generator/phrases.json" with { type: "json" };
import island from "../../../data/generator/quests/island.json" with { type: "json" };
import manor from "../../../data/generator/quests/manor.json" with { type: "json" };
import station from "../../../data/generator/quests/station.json" with { type: "json" };

// The word lists that generated worlds are written from.

export interface District {
  readonly name: string;
  /** The moods that suit its rooms. */
  readonly air: keyof typeof phrases.moods;
  /** What stands in the way into it. */
  readonly door: string;
  /** A sentence for each, by name. */
  readonly rooms: Readonly<Record<string, string>>;
}

/** The words of one sort of quest: a file of data/generator/quests. */
export interface Theme {
  readonly names: readonly string[];
  readonly titles: readonly string[];
  readonly intro: string;
  readonly won: string;
  readonly lost: string;
  readonly blocked: string;
  readonly home: readonly [name: string, sentence: string];
  /** The first is the one around home. */
  readonly districts: readonly [District, ...District[]];
  readonly treasures: Readonly<Record<string, string>>;
  /** The lock that each fits, by name. */
  readonly keys: Readonly<Record<string, string>>;
  readonly traders: readonly Readonly<Record<"name" | "look" | "wants" | "about", string>>[];
  readonly caches: readonly string[];
  readonly switches: readonly { readonly name: string; readonly verb: string }[];
  readonly notices: readonly string[];
}

export { dungeons, phrases };

// A seed picks by position, so a change here changes the world that each seed gives.
// TypeScript reads JSON's tuples as arrays, so the generator's tests check their shape.
export const THEMES = [island, manor, station] as unknown as Theme[];

export type Blanks = Readonly<Record<string, string>>;

/** Fills each {blank} that has a value. Others, such as {hero}, are the game's to fill. */
export function filled(template: string, blanks: Blanks): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => blanks[name] ?? whole);
}
