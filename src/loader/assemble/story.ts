import defaults from "../../../data/defaults.json" with { type: "json" };
import { ALWAYS, type Condition, type Wording } from "../../engine/rules/rule.js";
import type { Meter, World } from "../../engine/world.js";
import type { Settings } from "../settings/schema.js";
import type { Path } from "../settings/sheet.js";
import { conditionOf, wordingOf } from "./logic.js";
import { entriesOf, type Names } from "./names.js";

type Story = Pick<World, "endings" | "tasks" | "meters" | "warnings" | "ranks">;

/** Endings, tasks, meters, warnings and ranks. */
export function tellStory(settings: Settings, names: Names): Story {
  for (const [id, { result, text = "", on = null, if: given }, path] of entriesOf(settings.endings, [
    "endings",
  ])) {
    if (on && (on === "goal") !== (result === "win")) {
      names.fail(
        [...path, "on"],
        `An ending on "${on}" can't be a ${result}.`,
        'A win goes with "goal"; a loss with "moves" or "death".',
      );
    }
    if (given && !on)
      names.fail(
        [...path, "if"],
        'This "if" has no "on" to go with.',
        'Add "on", or move it to the rule that ends the game.',
      );
    const when: Condition = given ? conditionOf(names, given, [...path, "if"]) : ALWAYS;
    names.endings.set(id, { id, result, text, on, when });
  }

  const tasks = (settings.tasks ?? []).map((task, index) => ({
    text: task.text,
    when: conditionOf(names, task.if, ["tasks", index, "if"]),
    done: conditionOf(names, task.done, ["tasks", index, "done"]),
  }));

  const meters = new Map<string, Meter>();
  for (const [name, { start = 0, max = null }, path] of entriesOf(settings.meters, ["meters"])) {
    if (max !== null && start > max)
      names.fail(path, `"${name}" starts above its max.`, "Lower the start or raise the max.");
    if (start > 0) names.mention("count", name, "set", path);
    meters.set(name, { start, max });
  }

  const numberOf = (key: string, path: Path): number =>
    /^-?\d{1,9}$/.test(key)
      ? Number(key)
      : (names.fail(path, `"${key}" should be a whole number.`, "Write it as in 10: Some text.") ?? 0);
  const warnings: [number, Wording][] = settings.warnings
    ? entriesOf(settings.warnings, ["warnings"]).map(([left, text, path]) => [
        numberOf(left, path),
        wordingOf(names, text, path),
      ])
    : defaults.warnings.map((left) => [left, []]);
  const ranks = entriesOf(settings.ranks, ["ranks"]).map(([score, title, path]) => ({
    score: numberOf(score, path),
    title,
  }));

  return {
    endings: [...names.endings.values()],
    tasks,
    meters,
    warnings: new Map(warnings.sort(([a], [b]) => a - b)),
    ranks: ranks.sort((a, b) => b.score - a.score),
  };
}
