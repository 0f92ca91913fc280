import type { Game } from "../../engine/game.js";
import { isUncounted, singularsOf, synonymsOf, the } from "../../engine/grammar.js";
import type { Person } from "../../engine/model/person.js";
import type { Named } from "../../engine/phrase.js";
import { unaccented, wordsOf } from "../../engine/phrase.js";
import { reply } from "../../engine/replies.js";
import { holds } from "../../engine/rules/condition.js";
import type { Rule } from "../../engine/rules/rule.js";
import { canFire, responds, ruleFor } from "../../engine/rules/triggers.js";
import { textsOf, type Wording, worded } from "../../engine/rules/wording.js";
import { capitalised, listed } from "../../engine/text.js";
import type { Sight } from "../../engine/things/sight.js";
import { sceneryHere } from "../../engine/things/sight.js";
import { ownersOf, sentenceAbout } from "../names/backdrop.js";
import { mentionsIn, PREPOSITIONS } from "../names/matching.js";
import { tellsOf } from "../names/prose.js";
import { doing, type Parsed, remark } from "../parsed.js";
import { ruleCommand } from "../rules/rule-phrases.js";
import { changesNothing } from "../trial.js";

export const LONGEST_TOPIC = 10;
export const WANTS_NEWS =
  /^(help|advice|(if|whether) (s?he|they) (has |have )?(heard|seen|knows?) anything|how (you|s?he|they) (feels?|is|are)( feeling| doing)?|how (are|do) you feel(ing)?|what (you|s?he|they) (saw|knows?|heard|did|(has |have )?lost|(is|are) looking for)|what (have you lost|are you looking for)|news|anything|problem|trouble|what (has )?happened.*|what(s| is) (wrong|matter|up|going on|happening)|what (do you|you|he|she|they) (wants?|needs?|means?)|what (are you|(he|she) is) doing|(can|could|will) (i|you) help.*|(how|if) i can help|are you (ok|okay|all right|alright)|what (to|should i|i should) do)$/;
const MOST_PEOPLE = 200;
const MEASURE = /^(cup|glass|mug|bit|piece|slice|bowl|bottle|loaf|bag|pot|pint)$/;
const MEASURED_AS = new Map(
  Object.entries({
    high: ["height"],
    tall: ["height"],
    deep: ["depth"],
    long: ["length"],
    heavy: ["weight"],
    far: ["distance"],
    much: ["price"],
  }),
);
const FILLER = new Set(
  `are can could did does give got have help how know let like may need new old should tell that there this
  want was what when where which who why will would you`.split(/\s+/),
);

/** Where no topic has these words, a greeting or an answer on offer that speaks of them will do. */
export function mentioning(game: Game, person: Person, said: readonly string[]): Parsed | null {
  const words = said.length === 1 ? said : stemsOf(said).map(([word = ""]) => word);
  const mentions = (wording: Wording): boolean => {
    const text = worded(game, wording) ?? "";
    // Only what they say counts, and not what they do meanwhile.
    const speech = text.match(/["“][^"”]*["”]/g)?.join(" ") ?? text;
    const others = words.length === 1 ? synonymsOf(words.join()) : [];
    // "pollination" is "pollinating".
    const isAkin =
      words.length === 1 &&
      words.join().length > 7 &&
      speech.toLowerCase().includes(words.join().slice(0, -3));
    return (
      words.length > 0 && (tellsOf(speech, words) || isAkin || others.some((word) => tellsOf(speech, [word])))
    );
  };
  const talk = doing({ verb: "talk", person });
  const greets = mentions(person.greeting) || WANTS_NEWS.test(said.join(" "));
  const [only, other] = topicRules(game, person);
  const cue = only?.trigger.kind === "command" && only.trigger.cues[0];
  // Someone with one thing to tell takes any open question for it.
  if (cue && !other && game.world.format > 1 && /^(what|why|how|who|where)$/.test(said[0] ?? ""))
    return doing({ verb: "phrase", key: cue.keys[0] });
  if (greets && changesNothing(game, talk)) return talk;
  for (const rule of person.rules) {
    const key = rule.topic !== null && rule.trigger.kind === "command" && rule.trigger.cues[0]?.keys[0];
    const idle =
      !rule.ask && !rule.once && rule.chance >= 1 && (rule.then.length === 0 || game.world.format > 1);
    if (!key || !idle || !mentions(rule.say) || ruleFor(game, key) !== rule) continue;
    if (holds(game, rule.menu)) return doing({ verb: "phrase", key });
  }
  // "the combination" is the safe's, if its description says so.
  const beside = mentionsIn(wordsOf(sentenceAbout(game, words)), sceneryHere(game)).flatMap(
    ({ things }) => things,
  );
  const [owner, rival] = new Set(
    words.length > 0 ? [...ownersOf(game, words), ...beside].filter((thing) => thing !== person) : [],
  );
  const answer = owner && !rival && askAbout(game, person, owner.spellings[0] ?? []);
  return answer && changesNothing(game, answer) ? answer : null;
}

/** Someone else's topic may list the words together with one that this person knows: "anton" with "traveller". */
export function asOthersPutIt(game: Game, person: Person, said: readonly string[]): Parsed | null {
  if (game.world.format === 1) return null;
  const subjectsOf = ({ name }: Person, { trigger, topic }: Rule): string[] =>
    topic !== null && trigger.kind === "command"
      ? trigger.cues.map(({ line }) => line.slice(`ask ${name} about `.length).toLowerCase())
      : [];
  const lists = game.world.people
    .slice(0, MOST_PEOPLE)
    .flatMap((other) => other.rules.map((rule) => subjectsOf(other, rule)));
  const akin = new Set(
    lists.filter((list) => list.some((subject) => ` ${said.join(" ")} `.includes(` ${subject} `))).flat(),
  );
  const [rule, rival] = person.rules.filter(
    (each) => canFire(game, each) && subjectsOf(person, each).some((subject) => akin.has(subject)),
  );
  const [cue] =
    rule?.trigger.kind === "command" && (!rival || rival.topic === rule.topic) ? rule.trigger.cues : [];
  return cue ? doing({ verb: "phrase", key: cue.keys[0] }) : null;
}

export function shrug(game: Game, person: Person): Parsed {
  const own = worded(game, person.shrug);
  if (own !== null) return remark(game.world.format === 1 ? own : own + topicsOffered(game, person));
  const lines = topicList(game, person);
  return remark(reply(game, lines === "" ? "no-topic" : "other-topics", { thing: person, lines }));
}

function topicRules(game: Game, { rules }: Person): Rule[] {
  return rules.filter((rule) => rule.topic !== null && canFire(game, rule) && holds(game, rule.menu));
}

function topicList(game: Game, person: Person): string {
  const topics = new Set(topicRules(game, person).map((rule) => the(namedTopic(game, rule))));
  return topics.size > 0 ? listed([...topics], "or") : "";
}

/** A sentence to end a reply with, so that it leads somewhere. */
export function topicsOffered(game: Game, person: Person): string {
  const topics = new Set(topicRules(game, person).flatMap(({ topic }) => topic ?? []));
  return topics.size > 0 ? ` ${reply(game, "topics", { lines: listed([...topics], "or") })}` : "";
}

/** A topic as a sentence would have it: "the soup", but "Augusta". */
export function namedTopic(game: Game, { topic: written, say }: Rule): Named {
  const text = textsOf(say).join(" ");
  // An author may write `about: anne`.
  const topic =
    written && !text.includes(written) && text.includes(` ${capitalised(written)}`)
      ? capitalised(written)
      : (written ?? "");
  const known = game.world.lexicon
    .named(wordsOf(topic))
    .find(({ name }) => name.toLowerCase() === topic.toLowerCase());
  const isBare = /^[A-Z]|^(what|how|why|who|where|me|you|\w+self)\b/.test(topic) || isUncounted(topic);
  return known && (known.name === topic || "greeting" in known)
    ? known
    : { name: topic, article: isBare ? "none" : undefined };
}

/** The rule for the longest part of a topic that has one; or else the topic that shares most words with it. */
export function askAbout(game: Game, whom: Sight, said: readonly string[]): Parsed | null {
  const measured = said[1] === "of" && MEASURE.test(said[0] ?? "") && askAbout(game, whom, said.slice(2));
  if (measured) return measured;
  const topic = said.slice(0, LONGEST_TOPIC);
  for (let length = topic.length; length > 0; length--) {
    for (let from = 0; from + length <= topic.length; from++) {
      const rest = [...(whom.spellings[0] ?? []), "about", ...topic.slice(from, from + length)];
      const asked = ruleCommand(game, { verb: "ask", rest });
      if (asked) return asked;
    }
  }
  return whom.kind === "person" ? nearestTopic(game, whom, said) : null;
}

export function stemsOf(words: readonly string[]): string[][] {
  return words
    .filter((word) => word.length > 2 && !FILLER.has(word) && !PREPOSITIONS.has(word))
    .map(unaccented)
    .map((word) => [
      word,
      ...singularsOf(word),
      word.replace(/(?<=.{4})(ed|ing)$/, ""),
      ...(MEASURED_AS.get(word) ?? []),
    ]);
}

function nearestTopic(game: Game, person: Person, said: readonly string[]): Parsed | null {
  const stems = new Set(stemsOf(said).flat());
  let best: string | null = null;
  let most = 0;
  for (const rule of person.rules) {
    if (rule.topic === null || rule.trigger.kind !== "command") continue;
    for (const { line, keys } of rule.trigger.cues) {
      const words = stemsOf(wordsOf(line.slice(line.indexOf(" about ", person.name.length))));
      const shared = words.map((forms) => forms.some((form) => stems.has(form)));
      // "red key" is not "blue key": either the topic has all that was said, or the other way round.
      const count = shared.filter(Boolean).length;
      if (count < Math.min(words.length, stemsOf(said).length)) continue;
      const score = count === 0 ? 0 : count + count / words.length + (canFire(game, rule) ? 0.01 : 0);
      if (score > most && responds(game, keys[0])) [best, most] = [keys[0], score];
    }
  }
  return best === null ? null : doing({ verb: "phrase", key: best });
}
