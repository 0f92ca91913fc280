import type { Game } from "../../engine/game.js";
import type { Enemy } from "../../engine/model/enemy.js";
import type { Hero } from "../../engine/model/hero.js";
import { Armor, type Item, Potion, Spell, Weapon } from "../../engine/model/item.js";
import { spellingsOf, type Thing } from "../../engine/phrase.js";
import { match, misspelled } from "../names/matching.js";

// Enemies, heroes and gear, as a player may call them: by name, number or class.

const ANY_ENEMY = new Set([
  "monster",
  "monsters",
  "enemy",
  "enemies",
  "foe",
  "creature",
  "beast",
  "it",
  "him",
  "her",
  "them",
  "one",
  "all",
  "everyone",
]);
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

export function isNumber(words: readonly string[]): boolean {
  return words.length === 1 && /^\d+$/.test(words[0] as string);
}

/** Those that the words name, or are a slip for. The aliases count only where no name fits. */
export function called<T extends { readonly name: string }>(
  words: readonly string[],
  all: readonly T[],
  aliases: (each: T) => readonly (string | null)[] = () => [],
): T[] {
  const named = (spell: (each: T) => readonly (readonly string[])[]): (Thing & { value: T })[] =>
    all.map((value) => ({ name: value.name, spellings: spell(value), value }));
  const byName = named(({ name }) => spellingsOf(name));
  const byAlias = named((each) =>
    spellingsOf(
      each.name,
      aliases(each).filter((alias) => alias !== null),
    ),
  );
  const found = [match(words, byName).things, match(words, byAlias).things].find(({ length }) => length > 0);
  if (found) return found.map(({ value }) => value);
  const slip = misspelled(words, byAlias);
  return all.filter(({ name }) => name === slip?.name);
}

/** The enemies that the words may mean, the fallen too. No words mean any. */
export function enemiesCalled(game: Game, words: readonly string[]): Enemy[] {
  const { enemies, world } = game;
  const [first = "", ...rest] = words;
  if (words.every((word) => ANY_ENEMY.has(word))) return enemies;
  const named = called(words, enemies, ({ kind }) => [
    kind.breed,
    kind.id,
    kind === world.boss ? "boss" : null,
  ]);
  const number = words.find((word) => /^#?\d+$/.test(word))?.replace("#", "");
  const exact = named.length > 0 && (number === undefined || named.some(({ name }) => name.includes(number)));
  if (exact && !isNumber(words)) return named;
  if (number !== undefined) return enemies.filter(({ index }) => index === Number(number) - 1);
  const among = (): Enemy[] => enemiesCalled(game, rest).filter(({ standing }) => standing);
  if (ORDINALS.includes(first)) return among().slice(ORDINALS.indexOf(first)).slice(0, 1);
  if (first === "last") return among().slice(-1);
  if (["weakest", "wounded", "smallest"].includes(first))
    return among()
      .sort((a, b) => a.hp - b.hp)
      .slice(0, 1);
  return ["strongest", "biggest"].includes(first)
    ? among()
        .sort((a, b) => b.hp - a.hp)
        .slice(0, 1)
    : [];
}

export function heroCalled(game: Game, words: readonly string[]): Hero | undefined {
  const { heroes } = game;
  if (isNumber(words)) return heroes[Number(words[0]) - 1];
  if (["me", "myself", "self"].includes(words.join(""))) return game.hero;
  const meant = called(words, heroes, ({ record }) => [record.calling]);
  return meant.length === 1 ? meant[0] : undefined;
}

const ELEMENT_WORDS = {
  fire: "fire|flames?|fireball",
  ice: "ice|frost|cold",
  lightning: "lightning|bolt|thunder|shock",
};

const SORTS: readonly (readonly [RegExp, (item: Item) => boolean])[] = [
  [/^weapons?$/, (item) => item instanceof Weapon],
  [/^armou?rs?$/, (item) => item instanceof Armor],
  [/^(spells?|magic)$/, (item) => item instanceof Spell],
  [/^potions?$/, (item) => item instanceof Potion],
  [
    /^(health|healing|heal|hp)( potions?)?$/,
    (item) => item instanceof Potion && item.attributes.includes("health"),
  ],
  [/^(mana|mp|magic)( potions?)?$/, (item) => item instanceof Potion && item.attributes.includes("mana")],
  ...Object.entries(ELEMENT_WORDS).map(
    ([element, words]) =>
      [
        new RegExp(`^(${words})( spells?| magic)?$`),
        (item: Item) => item instanceof Spell && item.element === element,
      ] as const,
  ),
];

/** The items of the sort that the words name, such as "armour" or "fire". Null if they name no sort. */
export function itemsOfSort<T extends Item>(words: readonly string[], items: readonly T[]): T[] | null {
  const isOfSort = SORTS.find(([pattern]) => pattern.test(words.join(" ")))?.[1];
  return isOfSort ? [...new Set(items.filter(isOfSort))] : null;
}
