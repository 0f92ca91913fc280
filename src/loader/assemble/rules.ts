import type { Item } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import type { Person } from "../../engine/model/person.js";
import { ALWAYS, allOf, anyOf, type Condition, isTrue } from "../../engine/rules/condition.js";
import { CONDITION_KINDS } from "../../engine/rules/condition-kinds.js";
import { moveItems, takeMoves } from "../../engine/rules/effect-kinds.js";
import { fact } from "../../engine/rules/facts.js";
import type { Question, Rule, Trigger } from "../../engine/rules/rule.js";
import type { Path } from "../settings/checked-yaml.js";
import type { QuestionSetting, RuleBody } from "../settings/rule-schema.js";
import type { Settings } from "../settings/schema.js";
import { conditionOf, effectsOf } from "./conditions-and-effects.js";
import type { Cues } from "./cues.js";
import type { LocationName, Names } from "./names.js";
import type { PersonEntry } from "./people.js";
import { Triggers } from "./triggers.js";
import { wordingOf } from "./wording.js";

/** How many questions may follow one from another. */
const DEEPEST_CONVERSATION = 30;

/** What a rule has besides its body. */
interface Context {
  readonly trigger: Trigger;
  readonly at: Location | null;
  /** Stands in for `at`, where there are several locations. */
  readonly among?: Condition;
  readonly person?: Person;
  readonly topic?: string | undefined;
  readonly gift?: { readonly items: readonly Item[]; readonly kept: boolean } | undefined;
  /** The questions that lead to it. */
  readonly depth?: number;
}

type MutableRule = { -readonly [Key in keyof Rule]: Rule[Key] };

/** Makes rules of `rules`, and of people's topics and gifts, so that the engine knows only one kind. */
export function makeRules(
  settings: Settings,
  people: readonly PersonEntry[],
  names: Names,
  cues: Cues,
): Rule[] {
  const maker = new RuleMaker(names);
  const triggers = new Triggers(settings, names, cues);
  for (const [index, setting] of (settings.rules ?? []).entries()) {
    const path = ["rules", index];
    const places = Array.isArray(setting.at) ? locationsOf(setting.at, [...path, "at"], names) : null;
    const at = places
      ? null
      : names.optionalLocation(setting.at as LocationName | undefined, [...path, "at"]);
    const among = places ? anyOf(places.map(standingIn)) : ALWAYS;
    const trigger = triggers.of(setting, at, path);
    if (trigger) maker.add(setting, path, { trigger, at, among });
  }
  for (const entry of people) addTalk(entry, maker, names, cues);

  // Only now is it known whom an effect can move.
  const moved = new Set(names.changes.map(({ fact }) => fact.kind === "whereabouts" && fact.subject));
  for (const rule of maker.rules)
    if (rule.person && (rule.person.follows || moved.has(rule.person))) rule.at = null;
  return maker.rules;
}

function addTalk(
  { person, rules, setting, path }: PersonEntry,
  maker: RuleMaker,
  names: Names,
  cues: Cues,
): void {
  const at = person.route.length === 1 ? (person.route[0] as Location) : null;
  const add = (body: RuleBody, where: Path, lines: string[], more: Partial<Context>): void => {
    const trigger: Trigger = { kind: "command", cues: cues.of(lines, where) };
    rules.push(maker.add(body, where, { trigger, at, person, topic: more.topic, gift: more.gift }));
  };
  for (const [index, topic] of (setting.topics ?? []).entries()) {
    const lines = topic.about.map((about) => `ask ${person.name} about ${about}`);
    add(topic, [...path, "topics", index], lines, { topic: topic.about[0] ?? "" });
  }
  for (const [index, gift] of (setting.gifts ?? []).entries()) {
    const where = [...path, "gifts", index];
    const items = names.namesakes(gift.item, [...where, "item"]);
    const item = items[0]?.name ?? gift.item;
    const lines = [`give ${item} to`, `show ${item} to`, `use ${item} on`].map(
      (start) => `${start} ${person.name}`,
    );
    add(gift, where, lines, { gift: { items, kept: gift.keep ?? false } });
  }
}

class RuleMaker {
  readonly rules: MutableRule[] = [];

  constructor(private readonly names: Names) {}

  add(body: RuleBody, path: Path, context: Context): Rule {
    const { names } = this;
    const { trigger, at, person = null, topic = null, gift, depth = 0, among = ALWAYS } = context;
    const given = gift && !gift.kept ? gift.items : [];
    const rule: MutableRule = {
      index: this.rules.length,
      outcome: body.then ?? body.say ?? "",
      line: names.line(path),
      trigger,
      at,
      when: allOf([
        among,
        person?.when ?? ALWAYS,
        holding(gift?.items),
        conditionOf(names, body.if, [...path, "if"]),
      ]),
      once: body.once ?? false,
      chance: body.chance ?? 1,
      menu: conditionOf(names, body.menu ?? topic !== null, [...path, "menu"]),
      ask: null,
      say: wordingOf(names, body.say, [...path, "say"]),
      then: effectsOf(names, body.then, [...path, "then"]),
      otherwise: wordingOf(names, body.else, [...path, "else"]).map(({ when, text }) => ({
        when: allOf([among, when]),
        text,
      })),
      person,
      topic,
      gift: given,
    };
    if (given.length > 0) rule.then = [moveItems(given, "nowhere"), ...rule.then];
    if (body.takes !== undefined) rule.then = [...rule.then, takeMoves(body.takes)];
    this.rules.push(rule);
    if (body.ask) rule.ask = this.questionOf(rule, body.ask, [...path, "ask"], depth + 1);
    return rule;
  }

  private questionOf(to: Rule, setting: QuestionSetting, path: Path, depth: number): Question | null {
    const { names } = this;
    const { question, answers = [], choices = [], tries = null, wrong = null, penalty } = setting;
    if (depth > DEEPEST_CONVERSATION) {
      const message = `This conversation is more than ${DEEPEST_CONVERSATION} questions deep.`;
      return names.fail(path, message, "Set a flag, and go on in a rule that tests it.");
    }
    if (answers.length > 0 === choices.length > 0)
      return names.fail(path, 'A question needs either "answers" or "choices".', "Give it one of the two.");
    if (choices.length > 0 && (tries ?? wrong ?? penalty) !== undefined) {
      const message = 'A question with "choices" has no wrong answer.';
      names.fail(
        path,
        message,
        'Take out "tries", "wrong" and "penalty", or add a choice that does the same.',
      );
    }
    for (const [index, { reply }] of choices.entries()) {
      const number = reply.find(
        (each) => /^\d+$/.test(each) && Number(each) <= choices.length && Number(each) !== index + 1,
      );
      if (number === undefined) continue;
      const message = `Typing ${number} picks this reply, and not entry ${number} of the menu.`;
      names.problems.push({
        severity: "warning",
        ...names.siteOf([...path, "choices", index]),
        message,
        fix: "Write the number as a word.",
      });
    }
    return {
      question: names.text(question, [...path, "question"]),
      answers,
      choices: choices.map((choice, index) => {
        const trigger: Trigger = { kind: "reply", replies: choice.reply as [string, ...string[]], to };
        return this.add(choice, [...path, "choices", index], { trigger, at: null, depth });
      }),
      tries,
      wrong: names.text(wrong, [...path, "wrong"]),
      penalty: effectsOf(names, penalty, [...path, "penalty"]),
    };
  }
}

function locationsOf(written: readonly LocationName[], path: Path, names: Names): Location[] {
  return written.flatMap((name, index) => names.location(name, [...path, index]) ?? []);
}

function standingIn(location: Location): Condition {
  return { ...isTrue(fact("at", location)), written: ["at", location.reference] };
}

function holding(items: readonly Item[] | undefined): Condition {
  if (!items) return ALWAYS;
  return { ...CONDITION_KINDS.has.make(items as never), written: ["has", items[0]?.name] };
}
