import { COMMAND_KINDS } from "../../engine/commands/commands.js";
import type { Location } from "../../engine/model/location.js";
import { actionNamed, phraseOf } from "../../engine/phrase.js";
import { DIRECTIONS } from "../../engine/places/directions.js";
import type { Trigger } from "../../engine/rules/rule.js";
import { EVERYDAY_VERBS, VERBS } from "../../engine/verbs.js";
import type { Path } from "../settings/checked-yaml.js";
import type { RuleSetting } from "../settings/rule-schema.js";
import type { Settings } from "../settings/schema.js";
import type { Cues } from "./cues.js";
import type { Names } from "./names.js";

const TRIGGERS = ["command", "action", "enter", "every", "timer"] as const;

/** A verb or a direction, in the one spelling that action rules are matched by. */
function actionCalled(word: string): string {
  return actionNamed(phraseOf(word)).at(-1) ?? "";
}

/** Reads what sets each of `rules` off. */
export class Triggers {
  private actions: ReadonlySet<string> | null = null;

  constructor(
    private readonly settings: Settings,
    private readonly names: Names,
    private readonly cues: Cues,
  ) {}

  of(setting: RuleSetting, at: Location | null, path: Path): Trigger | null {
    const { names } = this;
    const { command, action, except, enter, every, timer } = setting;
    if (TRIGGERS.filter((key) => setting[key] !== undefined).length !== 1) {
      const fix = 'Give it one of "command", "action", "enter", "every" and "timer".';
      return names.fail(path, "A rule needs exactly one trigger.", fix);
    }
    if (except && !action)
      names.fail([...path, "except"], '"except" goes only with "action".', "Take it out.");
    if (setting.takes && (every || timer)) {
      const message = "A rule that the passing of time sets off can't take time itself.";
      names.fail([...path, "takes"], message, 'Take out "takes".');
    }
    if (command) return { kind: "command", cues: this.cues.of(command, [...path, "command"], at) };
    if (action) {
      const actions = action.map(actionCalled).includes("any")
        ? null
        : this.actionsIn(action, [...path, "action"], []);
      return { kind: "action", actions, except: this.actionsIn(except ?? [], [...path, "except"], VERBS) };
    }
    if (every) return { kind: "every", moves: every };
    if (timer) return { kind: "timer", timer: names.mention("timer", timer, "tested", [...path, "timer"]) };
    const location = names.optionalLocation(enter, [...path, "enter"]);
    return location && { kind: "enter", location };
  }

  private actionsIn(words: readonly string[], path: Path, harmless: readonly string[]): string[] {
    const known = this.knownActions();
    return words.map((word, index) => {
      const action = actionCalled(word);
      if (known.has(action) || harmless.includes(action)) return action;
      if ((VERBS as readonly string[]).includes(action))
        this.names.fail(
          [...path, index],
          `"${word}" never sets off an action rule.`,
          'Use "command" for it.',
        );
      else
        this.names.unknown(
          [...path, index],
          "action",
          word,
          [...known],
          'For a verb of your own, use "command".',
        );
      return action;
    });
  }

  /** The built-in verbs, the directions, and the verbs and exits of the world's own. */
  private knownActions(): ReadonlySet<string> {
    const { names, settings } = this;
    this.actions ??= new Set([
      ...Object.values(COMMAND_KINDS).flatMap(({ action }) => action ?? []),
      ...["ask", ...EVERYDAY_VERBS].map(actionCalled),
      ...DIRECTIONS,
      ...(settings.rules ?? []).flatMap(({ command = [] }) => command.map(actionCalled)),
      ...[...names.locations.values()].flatMap(({ features }) => features.exits.map(({ name }) => name)),
    ]);
    return this.actions;
  }
}
