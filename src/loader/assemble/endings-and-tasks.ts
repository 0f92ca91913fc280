import defaults from "../../../data/defaults.json" with { type: "json" };
import { ALWAYS } from "../../engine/rules/condition.js";
import type { Wording } from "../../engine/rules/wording.js";
import type { Ending, Meter, World } from "../../engine/world.js";
import type { Path } from "../settings/checked-yaml.js";
import type { Settings } from "../settings/schema.js";
import { conditionOf } from "./conditions-and-effects.js";
import { entriesOf, type Names } from "./names.js";
import { wordingOf } from "./wording.js";

/** Their conditions can speak of anything, so `describe` adds those once all else exists. */
export function makeEndings(settings: Settings, names: Names): { describe(): Ending[] } {
  const entries = entriesOf(settings.endings, ["endings"]).map(([id, setting, path]) => {
    const { result, text = "", on = null } = setting;
    if (on && (on === "goal") !== (result === "win")) {
      const fix = 'A win goes with "goal"; a loss with "moves" or "death".';
      names.fail([...path, "on"], `An ending on "${on}" can't be a ${result}.`, fix);
    }
    if (setting.if && !on) {
      const fix = 'Add "on", or move it to the rule that ends the game.';
      names.fail([...path, "if"], 'This "if" has no "on" to go with.', fix);
    }
    const ending = { id, result, text: names.text(text, [...path, "text"]), on, when: ALWAYS };
    names.endings.set(id, ending);
    return () => Object.assign(ending, { when: conditionOf(names, setting.if, [...path, "if"]) });
  });
  return { describe: () => entries.map((describe) => describe()) };
}

export function makeTasksAndMeters(
  settings: Settings,
  names: Names,
): Pick<World, "tasks" | "meters" | "warnings" | "ranks"> {
  const tasks = (settings.tasks ?? []).map((task, index) => ({
    text: names.text(task.text, ["tasks", index, "text"]),
    hints: (task.hints ?? []).map((hint, at) => names.text(hint, ["tasks", index, "hints", at])),
    when: conditionOf(names, task.if, ["tasks", index, "if"]),
    done: conditionOf(names, task.done ?? false, ["tasks", index, "done"]),
  }));

  const meters = new Map<string, Meter>();
  for (const [name, { start = 0, max = null, quiet = false }, path] of entriesOf(settings.meters, [
    "meters",
  ])) {
    if (max !== null && start > max)
      names.fail(path, `"${name}" starts above its max.`, "Lower the start or raise the max.");
    if (start > 0) names.mention("count", name, "set", path);
    meters.set(name, { start, max, quiet });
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
    tasks,
    meters,
    warnings: new Map(warnings.sort(([a], [b]) => a - b)),
    ranks: ranks.sort((a, b) => b.score - a.score),
  };
}
