import type { Item, ItemTraits } from "../../engine/model/item.js";
import {
  type ArgumentType,
  type ArgumentTypes,
  BadArgument,
  type Kind,
  type Shape,
} from "../../engine/rules/arguments.js";
import { ALWAYS, allOf, type Condition, NEVER, not, testsIn } from "../../engine/rules/condition.js";
import { CONDITION_KINDS } from "../../engine/rules/condition-kinds.js";
import type { Effect } from "../../engine/rules/effect.js";
import { EFFECT_KINDS } from "../../engine/rules/effect-kinds.js";
import type { Fact } from "../../engine/rules/facts.js";
import type { Path } from "../settings/checked-yaml.js";
import type { ConditionSetting, EffectSetting, WordingSetting } from "../settings/conditions-and-effects.js";
import { type LocationName, lookUp, type Mention, type Names } from "./names.js";
import { wordingOf } from "./wording.js";

/** Looks up what the schema let through. Null, with a problem reported, if it means nothing. */
type Lookup<Value> = (names: Names, written: never, path: Path) => Value | null;

const CONDITIONS: Readonly<Record<string, Kind<Condition>>> = CONDITION_KINDS;
const EFFECTS: Readonly<Record<string, Kind<Effect>>> = EFFECT_KINDS;

const asWritten = <Value>(_names: Names, written: Value): Value => written;

function itemsThat(
  fits: (traits: ItemTraits, item: Item) => boolean,
  fault: string,
  fix: string,
): Lookup<readonly Item[]> {
  return (names, name: string, path) => {
    const items = names.namesakes(name, path);
    const misfit = items.find((item) => !fits(item.traits, item));
    return misfit ? names.fail(path, `"${misfit.name}" ${fault}.`, fix) : items;
  };
}

function holderCalled(names: Names, name: LocationName, path: Path): ArgumentTypes["holder"] | null {
  if (name === "hero" || name === "nowhere") return name;
  if (typeof name === "number" || names.locationsCalled(name).length > 0) return names.location(name, path);
  const [item] = lookUp(names.items, name) ?? [];
  if (!item) return unknownHolder(names, name, names.itemNames, path);
  return item.traits.holds ? item : notAHolder(names, item.name, path);
}

export function unknownHolder(names: Names, name: string, items: readonly string[], path: Path): null {
  const known = [...names.locationNames, ...items, "hero", "nowhere"];
  return names.unknown(path, "place", name, known, "Name a location, a container or a supporter.");
}

export function notAHolder(names: Names, name: string, path: Path): null {
  return names.fail(path, `"${name}" can't hold things.`, 'Give it "container: true" or "supporter: true".');
}

const LOOKUPS: { readonly [Type in ArgumentType]: Lookup<ArgumentTypes[Type]> } = {
  flag: asWritten,
  counter: asWritten,
  timer: asWritten,
  number: asWritten,
  amount: asWritten,
  duration: asWritten,
  figure: asWritten,
  truth: asWritten,
  text: (names, written: WordingSetting, path) => wordingOf(names, written, path),
  item: (names, name: string, path) => names.namesakes(name, path),
  movable: itemsThat(({ door }) => !door, "is a door, and can't be moved", 'Give its exit an "if" instead.'),
  openable: itemsThat(({ openable }) => openable, "can't be opened", 'Give it "open: false".'),
  lockable: itemsThat(({ lockable }) => lockable, "has no lock", 'Give it a "key", or "locked".'),
  switchable: itemsThat(({ switchable }) => switchable, "has no switch", 'Give it "on: false".'),
  wearable: itemsThat(
    ({ wearable }, item) => wearable || "armor" in item,
    "can't be worn",
    'Give it "wearable: true".',
  ),
  location: (names, name: LocationName, path) => names.location(name, path),
  holder: holderCalled,
  person: (names, name: string, path) => names.person(name, path),
  enemy: (names, id: string, path) => names.enemy(id, path),
  ending: (names, id: string, path) => names.ending(id, path),
};

function argumentOf(names: Names, shape: Shape, written: unknown, path: Path): unknown {
  if (typeof shape === "string") return LOOKUPS[shape](names, written as never, path);
  const entries = Object.entries(written as object).map(([key, value]) => {
    const type = shape[key]?.replace("?", "") as ArgumentType;
    return [key, argumentOf(names, type, value, [...path, key])];
  });
  return entries.some(([, value]) => value === null) ? null : Object.fromEntries(entries);
}

/** What one key of a setting makes. Null if it is none of these kinds, or is wrong. */
function madeOf<Made>(names: Names, kind: Kind<Made> | undefined, written: unknown, path: Path): Made | null {
  const argument = kind ? argumentOf(names, kind.shape, written, path) : null;
  try {
    return kind && argument !== null ? kind.make(argument as never) : null;
  } catch (error) {
    if (!(error instanceof BadArgument)) throw error;
    return names.fail(path, error.message, error.fix);
  }
}

function mention(names: Names, { kind, subject }: Fact, use: Mention["use"], path: Path): void {
  if (kind === "flag" || kind === "count") names.mention(kind, subject, use, path);
  else if (kind === "running") names.mention("timer", subject, use, path);
}

/** Several keys in one condition must all hold. */
export function conditionOf(
  names: Names,
  setting: ConditionSetting | boolean | undefined,
  path: Path,
): Condition {
  if (typeof setting !== "object") return setting === false ? NEVER : ALWAYS;
  const parts: Condition[] = [];
  for (const key in setting) {
    const at = [...path, key];
    const made = madeOf(names, CONDITIONS[key], setting[key], at);
    if (!made) continue;
    for (const test of testsIn(made)) mention(names, test[0].fact, "tested", at);
    parts.push(Object.assign({ written: [key, setting[key]] as const }, made));
  }
  if (setting.not) parts.push(not(conditionOf(names, setting.not, [...path, "not"])));
  for (const kind of ["all", "any"] as const) {
    const conditions = setting[kind]?.map((part, index) => conditionOf(names, part, [...path, kind, index]));
    if (conditions) parts.push({ kind, conditions });
  }
  return allOf(parts);
}

/** For a condition that some facts are worked out from, and that would go round for ever if it read them. */
export function conditionWithout(
  names: Names,
  barred: readonly ("dark" | "with")[],
  setting: ConditionSetting | boolean | undefined,
  path: Path,
): Condition {
  const condition = conditionOf(names, setting, path);
  const kind = barred.find((each) => testsIn(condition).some(([{ fact }]) => fact.kind === each));
  if (!kind) return condition;
  names.fail(
    path,
    `"${kind}" can't be tested here, since it depends on this condition.`,
    "Test a flag instead.",
  );
  return NEVER;
}

export function effectsOf(
  names: Names,
  settings: readonly EffectSetting[] | undefined,
  path: Path,
): Effect[] {
  const effects: Effect[] = [];
  settings?.forEach((setting, index) => {
    const key = Object.keys(setting)[0] as string;
    const at = [...path, index, key];
    const effect = madeOf(names, EFFECTS[key], setting[key], at);
    for (const change of effect?.changes ?? []) {
      const { fact, direction } = change;
      names.changes.push(change);
      if (direction !== "lowers" || fact.kind === "count") mention(names, fact, "set", at);
      if (fact.kind === "at") names.destinations.add(fact.subject.id);
    }
    if (effect) effects.push(effect);
  });
  return effects;
}
