import { ALWAYS, type Condition, type Effect, NEVER, type Wording } from "../../engine/rules/rule.js";
import type { ConditionSetting, EffectSetting, WordingSetting } from "../settings/logic.js";
import type { Path } from "../settings/sheet.js";
import type { Names } from "./names.js";

/** Several keys in one condition must all hold. */
export function conditionOf(
  names: Names,
  setting: ConditionSetting | boolean | undefined,
  path: Path,
): Condition {
  if (typeof setting !== "object") return setting === false ? NEVER : ALWAYS;
  const parts: Condition[] = [];
  const at = (key: string): Path => [...path, key];
  for (const kind of ["has", "here"] as const) {
    const name = setting[kind];
    if (name !== undefined) parts.push({ kind, items: names.namesakes(name, at(kind)) });
  }
  for (const kind of ["defeated", "fighting"] as const) {
    const id = setting[kind];
    const enemy = id !== undefined && names.enemy(id, at(kind));
    if (enemy) parts.push({ kind, enemy });
  }
  const { flag, count, gold, not } = setting;
  const location = names.optionalLocation(setting.visited, at("visited"));
  if (location) parts.push({ kind: "visited", location });
  if (flag !== undefined)
    parts.push({ kind: "flag", name: names.mention("flag", flag, "tested", at("flag")) });
  if (count) {
    const name = names.mention("count", count.name, "tested", at("count"));
    parts.push({ kind: "count", name, atLeast: count["at-least"] });
  }
  if (gold !== undefined) parts.push({ kind: "gold", atLeast: gold });
  if (not) parts.push({ kind: "not", condition: conditionOf(names, not, at("not")) });
  for (const kind of ["all", "any"] as const) {
    const conditions = setting[kind]?.map((part, index) => conditionOf(names, part, [...path, kind, index]));
    if (conditions) parts.push({ kind, conditions });
  }
  return allOf(parts);
}

export function allOf(parts: readonly Condition[]): Condition {
  const conditions = parts.filter((part) => part !== ALWAYS);
  return conditions.length > 1 ? { kind: "all", conditions } : (conditions[0] ?? ALWAYS);
}

export function effectsOf(
  names: Names,
  settings: readonly EffectSetting[] | undefined,
  path: Path,
): Effect[] {
  return (settings ?? []).flatMap((setting, index) => effectOf(names, setting, [...path, index]) ?? []);
}

function effectOf(names: Names, setting: EffectSetting, path: Path): Effect | null {
  for (const kind of ["give", "place", "remove"] as const) {
    const name = setting[kind];
    if (name !== undefined) return { kind, items: names.namesakes(name, path) };
  }
  for (const kind of ["score", "moves", "heal", "hurt", "gold"] as const) {
    const amount = setting[kind];
    if (amount !== undefined) return { kind, amount };
  }
  for (const kind of ["fight", "rout"] as const) {
    const id = setting[kind];
    const enemy = id !== undefined && names.enemy(id, path);
    if (enemy && kind === "fight") names.summoned.add(enemy);
    if (enemy) return { kind, enemy };
  }
  const { set, clear, add, teleport, end } = setting;
  if (set !== undefined) return { kind: "set", name: names.mention("flag", set, "set", path) };
  if (clear !== undefined) return { kind: "clear", name: clear };
  if (add) return { kind: "add", name: names.mention("count", add.name, "set", path), by: add.by ?? 1 };
  const location = teleport !== undefined && names.destination(teleport, path);
  if (location) return { kind: "teleport", location };
  const ending = end !== undefined && names.ending(end, path);
  return ending ? { kind: "end", ending } : null;
}

export function wordingOf(names: Names, setting: WordingSetting | undefined, path: Path): Wording {
  return [setting ?? []]
    .flat()
    .map((version, index) =>
      typeof version === "string"
        ? { when: ALWAYS, text: version }
        : { when: conditionOf(names, version.if, [...path, index, "if"]), text: version.text },
    );
}
