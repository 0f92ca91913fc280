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
});

export const battle = v.object({ enemies: v.array(enemy), round: count, turn: count });
