import * as v from "valibot";
import { count, figure, names } from "./values.js";

export const hero = v.object({
  name: v.string(),
  calling: v.nullable(v.picklist(["warrior", "paladin", "sorcerer"])),
  level: count,
  experience: figure,
  hp: count,
  maxHp: count,
  mp: figure,
  maxMp: figure,
  strength: figure,
  dexterity: figure,
  agility: figure,
  defence: figure,
  gold: figure,
  pack: names,
  gear: names,
});

const enemy = v.object({
  kind: v.string(),
  name: v.string(),
  level: count,
  hp: count,
  maxHp: count,
  damage: v.object({ min: count, max: count }),
  defence: figure,
  dodge: figure,
  cuts: v.optional(v.pipe(v.array(v.picklist(["damage", "defence", "dodge"])), v.readonly())),
  intent: v.optional(
    v.object({
      ability: count,
      stage: v.picklist(["wind-up", "ready", "interrupted"]),
      target: v.nullable(count),
      taken: count,
    }),
  ),
  next: v.optional(count),
  spent: v.optional(v.pipe(v.array(count), v.readonly())),
  reeling: v.optional(v.literal(true)),
});

export const battle = v.object({
  enemies: v.array(enemy),
  round: count,
  turn: count,
  defending: v.optional(v.pipe(v.array(count), v.readonly())),
  warned: v.optional(v.literal(true)),
  poisoned: v.optional(v.pipe(v.array(v.nullable(v.object({ damage: count, rounds: count }))), v.readonly())),
});
