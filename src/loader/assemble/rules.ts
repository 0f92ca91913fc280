import type { Location } from "../../engine/model/location.js";
import { type Lexicon, phraseOf, readingsOf, wordsOf } from "../../engine/phrase.js";
import type { Condition, Cue, Effect, Rule, Trigger } from "../../engine/rules/rule.js";
import { HEADINGS } from "../../engine/verbs.js";
import type { World } from "../../engine/world.js";
import type { DeedSetting } from "../settings/logic.js";
import type { Settings } from "../settings/schema.js";
import type { Path } from "../settings/sheet.js";
import { append, type Resident } from "./furnish.js";
import { allOf, conditionOf, effectsOf, wordingOf } from "./logic.js";
import type { Names } from "./names.js";

export type CueKeys = Cue["keys"];

/** What sets a rule apart from the `DeedSetting` that it is made of. */
interface Frame {
  readonly trigger: Trigger;
  readonly at: Location | null;
  readonly when?: Condition;
  readonly first?: readonly Effect[];
  readonly menu?: boolean;
  readonly topic?: Rule["topic"];
}

/** Makes rules of `rules`, and of people's topics and gifts, so that the engine knows only one kind. */
export class Rulebook implements Pick<World, "rules" | "rulesByKey" | "roamingRules" | "timers"> {
  readonly rules: Rule[] = [];
  readonly rulesByKey = new Map<string, Rule[]>();
  readonly roamingRules: Rule[] = [];
  readonly timers: Rule[] = [];
  private readonly taken = new Map<string, number>();

  constructor(
    private readonly names: Names,
    private readonly lexicon: Lexicon,
    /** The keys worked out so far, by place and phrase. */
    private readonly known: Map<string, CueKeys>,
  ) {}

  addRules(settings: Settings): void {
    const { names } = this;
    for (const [index, setting] of (settings.rules ?? []).entries()) {
      const path = ["rules", index];
      const { command, enter, every } = setting;
      const at = names.optionalLocation(setting.at, [...path, "at"]);
      const location = names.optionalLocation(enter, [...path, "enter"]);
      if ([command?.[0], enter, every].filter((given) => given !== undefined).length !== 1) {
        names.fail(
          path,
          "A rule needs exactly one trigger.",
          'Give it one of "command", "enter" and "every".',
        );
      } else if (command) this.add(setting, path, { trigger: this.command(command, path, at), at });
      else if (location) this.add(setting, path, { trigger: { kind: "enter", location }, at });
      else if (every) this.add(setting, path, { trigger: { kind: "every", moves: every }, at });
    }
  }

  addTalk({ person, location: at, setting, path }: Resident): void {
    for (const [index, topic] of (setting.topics ?? []).entries()) {
      const where = [...path, "topics", index];
      const trigger = this.command(
        topic.about.map((about) => `ask ${person.name} about ${about}`),
        where,
      );
      this.add(topic, where, {
        trigger,
        at,
        when: person.when,
        menu: true,
        topic: { person, about: topic.about[0] ?? "" },
      });
    }
    for (const [index, gift] of (setting.gifts ?? []).entries()) {
      const where = [...path, "gifts", index];
      const items = this.names.namesakes(gift.item, [...where, "item"]);
      const item = items[0]?.name ?? gift.item;
      const lines = [
        `give ${item} to ${person.name}`,
        `show ${item} to ${person.name}`,
        `use ${item} on ${person.name}`,
      ];
      const first: Effect[] = gift.keep ? [] : [{ kind: "remove", items }];
      const when = allOf([person.when, { kind: "has", items }]);
      this.add(gift, where, { trigger: this.command(lines, where), at, when, first });
    }
  }

  addExits(settings: Settings): void {
    const { names } = this;
    for (const [index, exit] of (settings.exits ?? []).entries()) {
      const at = (key: string): Path => ["exits", index, key];
      const from = names.location(exit.from, at("from"));
      const to = names.destination(exit.to, at("to"));
      // One word is a way to go, as in "go up"; more are a phrase of their own, as in "climb ladder".
      const lines = exit.name.flatMap((name) => {
        const words = wordsOf(name);
        if (words.length > 1) return [name, `go ${name}`];
        return HEADINGS.has(words[0] ?? "") ? [`go ${name}`] : [`go ${name}`, name, `enter ${name}`];
      });
      const { cues } = this.command(lines, at("name"));
      const when = conditionOf(names, exit.if, at("if"));
      const menu = conditionOf(names, exit.menu, at("menu"));
      const say = wordingOf(names, exit.say, at("say"));
      if (from && to) append(from, "exits", { name: exit.name[0] ?? "", cues, to, when, menu, say });
    }
  }

  private command(
    lines: readonly string[],
    path: Path,
    at: Location | null = null,
  ): { kind: "command"; cues: Cue[] } {
    const cues = lines.map((text): Cue => {
      const line = text.replace(/\s+/g, " ");
      const where = `${at?.id ?? ""} ${line}`;
      const keys = this.known.get(where) ?? this.keysOf(line, path, at);
      this.known.set(where, keys);
      return { line, keys };
    });
    if (cues.length === 0) this.names.fail(path, "This list is empty.", "Give it at least one phrase.");
    return { kind: "command", cues };
  }

  private keysOf(line: string, path: Path, at: Location | null): CueKeys {
    const phrase = phraseOf(line);
    if (phrase.verb === "")
      this.names.fail(path, `"${line}" has no words in it.`, "Write it as a player would type it.");
    // Where the text tells of a table, "examine table" is about that, and not an item called the Times Table.
    const furniture =
      phrase.verb === "examine" && at && wordsOf(at.description).includes(phrase.rest.join(" "));
    return readingsOf(phrase, furniture ? this.lexicon.named : this.lexicon.meanings) as [
      string,
      ...string[],
    ];
  }

  private add(setting: DeedSetting, path: Path, frame: Frame): void {
    const { names } = this;
    const { trigger, at } = frame;
    const { ask } = setting;
    const own = conditionOf(names, setting.if, [...path, "if"]);
    const rule: Rule = {
      index: this.rules.length,
      name: this.nameFor(setting, frame),
      line: names.line(path),
      trigger,
      at,
      when: frame.when ? allOf([frame.when, own]) : own,
      once: setting.once ?? false,
      menu: conditionOf(names, setting.menu ?? frame.menu ?? false, [...path, "menu"]),
      ask: ask
        ? {
            question: ask.question,
            answers: ask.answers,
            tries: ask.tries ?? null,
            wrong: ask.wrong ?? null,
            penalty: effectsOf(names, ask.penalty, [...path, "ask", "penalty"]),
          }
        : null,
      say: wordingOf(names, setting.say, [...path, "say"]),
      then: [...(frame.first ?? []), ...effectsOf(names, setting.then, [...path, "then"])],
      otherwise: wordingOf(names, setting.else, [...path, "else"]),
      topic: frame.topic ?? null,
    };
    this.rules.push(rule);
    if (trigger.kind === "every") this.timers.push(rule);
    else if (trigger.kind === "enter") append(trigger.location, "enterRules", rule);
    else {
      if (at) append(at, "commandRules", rule);
      else this.roamingRules.push(rule);
      for (const key of new Set(trigger.cues.flatMap(({ keys }) => keys))) {
        if (!this.rulesByKey.get(key)?.push(rule)) this.rulesByKey.set(key, [rule]);
      }
    }
  }

  /** Its trigger, then what it does: a save can still find a rule after either half is edited. */
  private nameFor({ then, say }: DeedSetting, { trigger, at }: Frame): string {
    const cause =
      trigger.kind === "command"
        ? trigger.cues[0]?.line
        : trigger.kind === "enter"
          ? `enter ${trigger.location.id}`
          : `every ${trigger.moves}`;
    const deed = JSON.stringify(then ?? say ?? "")
      .replace(/["{}[\]]/g, "")
      .slice(0, 80);
    const name = `${cause}${at ? ` at ${at.id}` : ""} => ${deed}`;
    const twins = this.taken.get(name) ?? 0;
    this.taken.set(name, twins + 1);
    return twins === 0 ? name : `${name} #${twins + 1}`;
  }
}
