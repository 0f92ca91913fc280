import { type Ability, PLAIN_ATTACK } from "../../../engine/battle/ability.js";
import type { EnemyKind } from "../../../engine/battle/enemy-kind.js";
import type { AbilitySetting } from "../../settings/battle-tactics-schema.js";
import type { Path } from "../../settings/checked-yaml.js";
import type { Settings } from "../../settings/schema.js";
import { conditionOf, effectsOf } from "../conditions-and-effects.js";
import type { Names } from "../names.js";

type EnemySetting = NonNullable<Settings["enemies"]>[string];

/** The parts of an enemy that name other things, and so wait until those all exist. */
export function tacticsOf(
  { abilities, escort, hunt, ambush, at }: EnemySetting,
  path: Path,
  names: Names,
): Pick<EnemyKind, "abilities" | "escort" | "hunt" | "ambush"> {
  if (hunt && at)
    names.fail([...path, "at"], "A hunt's enemy is met only by taking the hunt.", 'Take out "at" or "hunt".');
  if (ambush && (at || hunt))
    names.fail(
      [...path, "ambush"],
      "An enemy with an ambush is met only in open country.",
      `Take out "ambush" or "${at ? "at" : "hunt"}".`,
    );
  return {
    abilities: abilities?.length
      ? abilities.map((each, index) =>
          each === "attack" ? PLAIN_ATTACK : abilityOf(each, [...path, "abilities", index], names),
        )
      : undefined,
    escort: escort?.flatMap((id, index) => names.enemy(id, [...path, "escort", index]) ?? []),
    hunt: hunt && {
      notice: names.text(hunt.notice, [...path, "hunt", "notice"]),
      when: conditionOf(names, hunt.if, [...path, "hunt", "if"]),
    },
    ambush: ambush && { when: conditionOf(names, ambush.if, [...path, "ambush", "if"]) },
  };
}

function abilityOf(setting: AbilitySetting, path: Path, names: Names): Ability {
  const { if: when, "wind-up": windUp = null, say = null, calls = [], then, ...figures } = setting;
  const { guard, counter, heals, everyone, pierces, drains, poison } = setting;
  const strikes = everyone || pierces || drains || poison;
  const supports = guard || counter || heals || calls.length > 0 || then;
  const power = setting.power ?? (supports && !strikes ? 0 : 1);
  if (strikes && power === 0)
    names.fail(
      [...path, "power"],
      `"${setting.name}" has no blow to go with its other keys.`,
      'Give it a "power" above 0.',
    );
  const help = calls.flatMap((id) => (names.enemy(id, [...path, "calls"]) ? { fight: id } : []));
  return {
    ...PLAIN_ATTACK,
    ...(figures as Partial<Ability>),
    power,
    when: conditionOf(names, when, [...path, "if"]),
    windUp: names.text(windUp, [...path, "wind-up"]),
    say: names.text(say, [...path, "say"]),
    then: [...effectsOf(names, help, [...path, "calls"]), ...effectsOf(names, then, [...path, "then"])],
  };
}
