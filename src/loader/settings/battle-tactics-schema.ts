import * as v from "valibot";
import type { Amount } from "../../engine/battle/ability.js";
import { condition, effects } from "./conditions-and-effects.js";
import {
  amount,
  choice,
  either,
  isMapping,
  keys,
  maybe,
  several,
  text,
  told,
  truth,
  whole,
  word,
} from "./parts.js";

const WANTED = "a whole number of 1 or more, or a share such as 25%";

const points: v.GenericSchema<unknown, Amount> = v.pipe(
  v.union([v.number(), v.string()], WANTED),
  v.transform((value): Amount => {
    const [, figure, percent] = /^(\d{1,9}) ?(%)?$/.exec(String(value)) ?? [];
    return percent ? { share: Number(figure) / 100 } : { points: Number(figure) };
  }),
  v.check((value) => ("points" in value ? value.points : value.share) > 0, WANTED),
);

const ability = keys({
  name: told(word, "Shown as the enemy's intent."),
  power: maybe(
    amount(0, 100),
    "Its blow, as a multiple of the enemy's damage. 1 if not given, or 0 if it guards, heals, calls or has effects.",
  ),
  "wind-up": maybe(
    word,
    "Makes it take a round to get ready, in which this is said. Defending against its blow leaves the enemy reeling.",
  ),
  interrupt: maybe(points, "The damage that stops it: HP, or a share of the enemy's full HP."),
  everyone: maybe(truth, "Its blow is shared evenly among the party."),
  pierces: maybe(truth, "Defending is no help against its blow."),
  drains: maybe(truth, "The enemy regains the HP that its blow takes."),
  poison: maybe(
    points,
    "Lost each round by a hero who is hit and did not defend: HP, or a share of their full HP.",
  ),
  guard: maybe(truth, "Weapons do little to the enemy this round. Spells do as usual."),
  counter: maybe(amount(0, 100), "This round the enemy answers each weapon with a blow of this power."),
  heals: maybe(points, "Restored to the worst hurt on its side: HP, or a share of their full HP."),
  calls: maybe(several(word), "Enemies that join the battle."),
  if: maybe(condition, "It is passed over unless this holds."),
  below: maybe(
    amount(0, 1),
    "It is passed over while the enemy has more than this share of its HP, such as 0.5.",
  ),
  chance: maybe(amount(0, 1), "The chance that it is not passed over."),
  once: maybe(truth, "It is used as soon as it can be, out of turn, and only once a battle."),
  say: maybe(text, "Said as it is used."),
  then: maybe(effects, "Effects at the end of the round in which it is used."),
});

export type AbilitySetting = v.InferOutput<typeof ability>;

const elements = several(choice(["ice", "fire", "lightning", "weapons"]));

/** The keys of an enemy that make it more than a trade of blows. */
export const tacticsKeys = {
  abilities: maybe(
    v.array(either(isMapping, ability, choice(["attack"])), "a list"),
    "What it does in turn, one a round. `attack` is its ordinary blow.",
  ),
  weak: maybe(elements, "What does it double damage."),
  resists: maybe(elements, "What does it half damage."),
  escort: maybe(several(word), "Enemies that appear with it."),
  linchpin: maybe(truth, "When it is struck down, the rest of its side falls too."),
  experience: maybe(whole(0, 1_000_000), "Paid to each hero who beats it, in a duel too."),
  sound: maybe(word, "What is heard of it from the next square."),
  hunt: maybe(
    keys({
      notice: told(word, "What the market's notice says."),
      if: maybe(condition, "It is posted only while this holds."),
    }),
    "Markets post a hunt for it. Its figures, and its escort's, are then for one hero of its level.",
  ),
  ambush: maybe(
    keys({ if: maybe(condition, "It is met only while this holds.") }),
    "Until it is beaten, it may be met in place of roaming monsters. Its figures are scaled as a hunt's are.",
  ),
};
