import type { HeroState } from "../engine/battle/battle-state.js";
import { harmless } from "../engine/text.js";
import type { World } from "../engine/world.js";
import { findRecruit } from "../parser/questions/questions.js";
import { PlayerError } from "./services.js";

const LONGEST_NAME = 40;

export function heroName(typed: string): string {
  return [...harmless(typed).replace(/\s+/g, " ").trim()].slice(0, LONGEST_NAME).join("");
}

/** The heroes that a party given in advance names. Throws a PlayerError if the world can't give them. */
export function partyOf({ party }: World, names: readonly string[] | undefined): HeroState[] | undefined {
  if (!names) return undefined;
  if (!party) throw new PlayerError("This world has no party to pick.");
  if (names.length < 1 || names.length > party.most)
    throw new PlayerError(`A party has from 1 to ${party.most} heroes.`);
  const heroes: HeroState[] = [];
  for (const name of names) {
    const hero = findRecruit(party, harmless(name));
    if (typeof hero === "string") throw new PlayerError(hero);
    if (heroes.includes(hero)) throw new PlayerError(`${hero.name} can't be picked twice.`);
    heroes.push(hero);
  }
  return heroes;
}
