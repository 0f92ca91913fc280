import type { Command } from "../../engine/commands/command.js";
import type { Dialogue } from "../../engine/dialogue.js";
import type { GameEvent } from "../../engine/events.js";
import type { Game } from "../../engine/game.js";
import { isPlural } from "../../engine/grammar.js";
import type { Item } from "../../engine/model/item.js";
import { keyFor, wordsOf } from "../../engine/phrase.js";
import { inSight, peopleHere, type Sight } from "../../engine/things/sight.js";
import { holdersOf } from "../../engine/things/whereabouts.js";
import { startsWithVerb } from "../questions/questions.js";
import { answers } from "../rules/rule-phrases.js";
import { keyed } from "../wording/phrase-cache.js";
import { backdropNamed } from "./backdrop.js";
import { genderOf } from "./gender.js";
import { isKind } from "./kinds.js";
import { Fit, match, mentionsIn, PREPOSITIONS } from "./matching.js";

/** Patterns with `\p` are slow to build, so most lines are let go by one without. */
const MAY_HOLD_PRONOUN = /'s |[^a-z](?:its?|them|hi[ms]|her|s?he|that|this|those|these)(?![a-z])/i;
const ITS = / its (?=[a-z])/;
const TAKES_A_LISTENER = /^(give|show|ask|tell|hand|offer|feed|pass|lend|pay|wish) $/i;
const AFTER_AN_OBJECT = /^(up|down|away|back|again|open|closed|shut|here|then|too)?$/;

/** What an item that is gone from the world has become: the one thing in hand with the same noun. */
function successorOf(game: Game, name: string): string | undefined {
  const words = wordsOf(name);
  const [heir, other] = game.itemsHeld.filter(({ spellings }) => spellings[0]?.at(-1) === words.at(-1));
  if (!heir || other || inSight(game).some((thing) => thing.name === name)) return undefined;
  const named = game.world.items.filter((item) => item.name === name);
  const gone = named.length > 0 && named.every((item) => !item.ware && holdersOf(game, item).length === 0);
  return gone ? heir.name : undefined;
}

/** After "put the batteries in the torch" has used them up, "it" is the torch. Format 1 keeps its released moves. */
function whatTookItIn(game: Game, name: string): string | undefined {
  const seen = inSight(game);
  if (game.world.format === 1 || seen.some((thing) => thing.name === name)) return undefined;
  const { rest } = keyed(game.state.dialogue.again ?? "");
  const isUsed =
    mentionsIn(
      rest,
      game.world.items.filter((item) => item.name === name),
    ).length > 0;
  return isUsed
    ? mentionsIn(rest, seen)
        .at(-1)
        ?.things.find(({ kind }) => kind !== "person")?.name
    : undefined;
}

function referentOf(game: Game, pronoun: string, verb: string): string | undefined {
  const { it, them, him, her } = game.state.dialogue;
  if (pronoun === "them" || pronoun === "those" || pronoun === "these")
    return them && them.length > 1 ? "them" : (them?.[0] ?? it ?? undefined);
  if (pronoun !== "him" && pronoun !== "her")
    return (
      (it && ((verb === "examine" && successorOf(game, it)) || whatTookItIn(game, it))) || (it ?? undefined)
    );
  const named = pronoun === "him" ? him : her;
  const seen = inSight(game);
  const people = peopleHere(game).filter((person) => (genderOf(person) ?? pronoun) === pronoun);
  const wantsPerson = people.length > 0 && !/^(examine|take|drop|put|use|open)$/.test(verb);
  if ((wantsPerson ? people : seen).some(({ name }) => name === named)) return named;
  // A doll or a weathercock may be a "he", and nobody means to pick up someone who has gone.
  const thing = seen.find((each): each is Item => each.kind === "item" && each.name === it);
  if (
    thing &&
    !thing.traits.fixed &&
    (genderOf(thing) === pronoun || verb === "take" || verb === "drop") &&
    peopleHere(game).length === 0
  )
    return thing.name;
  // "wind her up", of a clock
  const isHandled = people.length === 0 && /^(wind|start|fill|launch|fire|open|turn|crank)$/.test(verb);
  if (isHandled && seen.some(({ name }) => name === it)) return it ?? undefined;
  return people.length === 1
    ? people[0]?.name
    : people.length > 1
      ? undefined
      : (game.enemies[0]?.name ??
        seen.find(({ kind, name }) => kind === "scenery" && name === it)?.name ??
        seen.find((each) => each.kind === "scenery" && answers(game, keyFor("talk", each)))?.name ??
        named);
}

const OWNED = /\b(his|her|\w+'s) (\w+)\b/gi;

/** "stroke her trunk" and "put the splint on Resi's leg" are about the person, unless the part is a thing of its own. */
function ownerMeant(game: Game, line: string): string | null {
  const { plain, key } = keyed(line);
  if (
    peopleHere(game).length === 0 ||
    /^(ask|talk|take|say|find)$/.test(plain.verb) ||
    (!startsWithVerb(line) && !/^\w+ (his|her) /.test(line))
  )
    return null;
  const whole = line.replace(OWNED, (typed, whose: string, part: string) => {
    const owner = whose.replace(/'s$/, "").replace(/^his$/i, "him");
    const isHere =
      owner === "him" || owner === whose || match(wordsOf(owner), peopleHere(game)).fit >= Fit.part;
    const isPart = isKind([part], "body") || (plain.verb === "examine" && isKind([part], "clothes"));
    return isHere &&
      isPart &&
      match([part], inSight(game)).fit < Fit.part &&
      !TAKES_A_LISTENER.test(line.slice(0, line.indexOf(typed)))
      ? owner
      : typed;
  });
  return whole === line || answers(game, key) ? null : whole;
}

/** The line with names for its pronouns; `unknown` is one that stands for nothing yet. */
export function withoutPronouns(game: Game, line: string): { line: string; unknown?: string } {
  if (!MAY_HOLD_PRONOUN.test(line)) return { line };
  if (ITS.test(line) && !/^(say|answer)/i.test(line))
    return withoutPronouns(game, line.replace(ITS, " the "));
  const whole = ownerMeant(game, line);
  if (whole) return withoutPronouns(game, whole);
  const [, asked, subject] = /^(where \w+) (s?he)\b/i.exec(line) ?? [];
  const person = subject && game.state.dialogue[subject.length === 2 ? "him" : "her"];
  if (person) return { line: `${asked} ${person}${line.slice(`${asked} ${subject}`.length)}` };
  const pronouns = /(?<![\p{L}\p{N}'-])(it|them|him|her|that|this|those|these)(?![\p{L}\p{N}'-])/giu;
  if (line.search(pronouns) < 1) return { line };
  // In "tell her I'll be back for it", only the listener is worth naming.
  const [, listener, news] = /^(tell (?:him|her|\S+))( (?:that )?I\b.*)$/i.exec(line) ?? [];
  if (listener) return { line: withoutPronouns(game, listener).line + news };
  const { verb, rest } = keyed(line);
  const seen = inSight(game);
  // "attack it" is about the enemy, whatever was named last. A name may hold such a word: "Post It Note".
  if ((game.state.battle && /^(attack|fight)$/.test(verb)) || match(rest, seen).fit === Fit.whole)
    return { line };
  const inNames = mentionsIn(rest, seen).flatMap(({ from, to }) =>
    to - from > 1 ? rest.slice(from, to) : [],
  );
  let unknown: string | undefined;
  const plain = line.replace(pronouns, (typed: string, _: string, at: number) => {
    const pronoun = typed.toLowerCase();
    const [next = ""] = wordsOf(line.slice(at + typed.length));
    // In "her hat" and "that key" it stands for nothing.
    const isObject =
      /^(it|them|him)$/.test(pronoun) ||
      (AFTER_AN_OBJECT.test(next) && !(next === "back" && / (about|at|on) $/i.test(line.slice(0, at)))) ||
      PREPOSITIONS.has(next) ||
      (pronoun === "her" && TAKES_A_LISTENER.test(line.slice(0, at)));
    if (!isObject || inNames.includes(pronoun) || (/^(what|who|is|how)/i.test(line) && pronoun === "it"))
      return typed;
    // "drop it all"
    if (pronoun === "it" && next === "all") return "";
    const name = referentOf(game, pronoun, verb);
    if (name === undefined) unknown ??= pronoun;
    return name ?? typed;
  });
  return unknown ? { line: plain, unknown } : { line: plain };
}

function thingsIn(command: Command): Sight[] {
  if ("item" in command) return [command.item];
  return "thing" in command ? [command.thing] : "person" in command ? [command.person] : [];
}

/** What the pronouns will stand for after a line. Ask before it is played, while its things are still in sight. */
export function referentsAfter(game: Game, line: string, commands: readonly Command[]): Dialogue {
  let { dialogue } = game.state;
  const first = commands[0];
  if (first?.verb === "go" || first?.verb === "look" || first?.verb === "show") return dialogue;
  const vague = !first || first.verb === "phrase" || first.verb === "attempt";
  const { rest } = vague ? keyed(line) : { rest: [] };
  const mentioned =
    rest.length > 0
      ? mentionsIn(
          rest,
          first?.verb === "phrase" && keyed(line).verb === "talk"
            ? [...inSight(game), ...game.world.people]
            : inSight(game),
        ).flatMap(({ things }) => things.slice(0, 1))
      : [];
  const backdrop = mentioned.length === 0 && rest.length > 0 && backdropNamed(game, rest.slice(-1));
  const things = vague ? (backdrop ? [backdrop] : mentioned) : commands.flatMap(thingsIn);
  if (things.length === 0) return dialogue;

  const objects = things.filter(({ kind }) => kind !== "person" || first?.verb === "examine");
  const object = vague ? objects[0] : objects.at(-1);
  if (object && object.name !== dialogue.it) dialogue = { ...dialogue, it: object.name };
  if (!vague && objects.length > 1) dialogue = { ...dialogue, them: objects.map(({ name }) => name) };
  else if (object && isPlural(object)) dialogue = { ...dialogue, them: [object.name] };
  for (const thing of things.toReversed()) {
    const gender = thing.kind === "item" ? null : genderOf(thing);
    if (gender) dialogue = { ...dialogue, [gender]: thing.name };
    else if (thing.kind === "person") dialogue = { ...dialogue, him: thing.name, her: thing.name };
  }
  return dialogue;
}

/** What `it` stands for once a line has been played: what the hero got or found by it, if that is one thing. */
export function itAfter(game: Game, named: string | null, events: readonly GameEvent[]): string | null {
  if (!events.some(({ type }) => type === "given" || type === "placed")) return named;
  const [gained, other] = events.flatMap((event) =>
    event.type === "given" || event.type === "placed" ? event.item : [],
  );
  if (!gained || other) return named;
  // In format 1 it stays with an item, as released scripts have it.
  if (game.world.format === 1 && (game.holds(gained) || game.world.items.some(({ name }) => name === named)))
    return named;
  const isStillMeant = named !== game.state.dialogue.it && game.itemsHeld.some(({ name }) => name === named);
  return isStillMeant ? named : gained.name;
}
