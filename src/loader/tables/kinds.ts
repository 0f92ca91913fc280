import type { HeroRecord, MonsterRecord, WareRecord } from "../records.js";

/** A column of numbers. */
export type Column = keyof typeof HEADINGS;

/** What a header may call each column, the surest name first. */
export const HEADINGS = {
  level: [/level|\blvl?\b/, /\bexp|\bxp\b/],
  mana: [/mana|\bmp\b/],
  strength: [/strength|\bstr\b/],
  agility: [/agility|\bagi\b/],
  dexterity: [/dexterity|\bdex\b/],
  money: [/money|gold|coins/],
  damage: [/damage|\bdmg\b|attack/],
  defence: [/defen[cs]e|\bdef\b/],
  dodge: [/dodge/],
  cost: [/price/, /(?<!mana ?|mp ?)cost/],
  hands: [/hand/],
  reduction: [/reduction/, /defen[cs]e|damage/],
  increase: [/increase|amount|boost|value/],
} as const;

export type Table = {
  /** The file's usual name. */
  readonly file: string;
  /** Its other names, in lower case with no spaces, dashes or ending. */
  readonly stem: RegExp;
  /** In the order that they stand when there is no header. */
  readonly columns: readonly Column[];
} & (
  | { readonly holds: "heroes"; readonly kind: HeroRecord["calling"] }
  | { readonly holds: "monsters"; readonly kind: MonsterRecord["breed"] }
  | { readonly holds: "wares"; readonly kind: WareRecord["kind"] }
);

const HERO = {
  holds: "heroes",
  columns: ["mana", "strength", "agility", "dexterity", "money", "level"],
} as const;
const MONSTER = { holds: "monsters", columns: ["level", "damage", "defence", "dodge"] } as const;
const SPELL = { holds: "wares", columns: ["cost", "level", "damage", "mana"] } as const;
const WEAPON = { holds: "wares", columns: ["cost", "level", "damage", "hands"] } as const;
const ARMOR = { holds: "wares", columns: ["cost", "level", "reduction"] } as const;
const POTION = { holds: "wares", columns: ["cost", "level", "increase"] } as const;

export const TABLES: readonly Table[] = [
  { ...HERO, kind: "warrior", file: "Warriors.txt", stem: /^warriors?$/ },
  { ...HERO, kind: "paladin", file: "Paladins.txt", stem: /^paladins?$/ },
  { ...HERO, kind: "sorcerer", file: "Sorcerers.txt", stem: /^sorcer[eo]rs?$/ },
  { ...MONSTER, kind: "dragon", file: "Dragons.txt", stem: /^dragons?$/ },
  { ...MONSTER, kind: "exoskeleton", file: "Exoskeletons.txt", stem: /^exoskeletons?$/ },
  { ...MONSTER, kind: "spirit", file: "Spirits.txt", stem: /^spirits?$/ },
  { ...WEAPON, kind: "weapon", file: "Weaponry.txt", stem: /^weapon(?:ry|s)?$/ },
  { ...ARMOR, kind: "armor", file: "Armory.txt", stem: /^armou?r[ys]?$/ },
  { ...POTION, kind: "potion", file: "Potions.txt", stem: /^potions?$/ },
  { ...SPELL, kind: "ice", file: "IceSpells.txt", stem: /^icespells?$/ },
  { ...SPELL, kind: "fire", file: "FireSpells.txt", stem: /^firespells?$/ },
  { ...SPELL, kind: "lightning", file: "LightningSpells.txt", stem: /^light(?:e?n)?ingspells?$/ },
];
