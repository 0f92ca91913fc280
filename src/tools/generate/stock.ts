import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type dungeons from "../../../data/generator/dungeons.json";
import type phrases from "../../../data/generator/phrases.json";
import { packageRoot } from "../../files/bundled.js";

export type Phrases = typeof phrases;
export type Dungeons = typeof dungeons;

export interface District {
  readonly name: string;
  /** The moods that suit its rooms. */
  readonly air: keyof Phrases["moods"];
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

// Read when asked for, so that the words add nothing to the start of a game.
const shelf = (...path: string[]): string => join(packageRoot(), "data", "generator", ...path);
const read = <T>(...path: string[]): T => JSON.parse(readFileSync(shelf(...path), "utf8")) as T;

export const readPhrases = (): Phrases => read("phrases.json");
export const readDungeons = (): Dungeons => read("dungeons.json");

export function readThemes(): Theme[] {
  const names = readdirSync(shelf("quests")).filter((name) => name.endsWith(".json"));
  return names.sort().map((name) => read("quests", name));
}

export type Blanks = Readonly<Record<string, string>>;

/** Fills each {blank} that has a value. Others, such as {hero}, are the game's to fill. */
export function filled(template: string, blanks: Blanks): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => blanks[name] ?? whole);
}
