import { actionsOf } from "../../engine/actions/actions.js";
import type { Game } from "../../engine/game.js";
import { nearest } from "../../engine/nearest.js";
import { type Phrase, type Thing, wordsOf } from "../../engine/phrase.js";
import { DIRECTIONS } from "../../engine/places/directions.js";
import { reply } from "../../engine/replies.js";
import { listed } from "../../engine/text.js";
import { inSight } from "../../engine/things/sight.js";
import { SPELLINGS } from "../../engine/verbs.js";
import { match, mentionsIn } from "../names/matching.js";
import { type Parsed, puzzled, quoted, withEcho } from "../parsed.js";
import { isVerbOf } from "../rules/verb-groups.js";
import { echoed } from "./echo.js";

/** The lines of the rules and exits on offer. Secret ones are never suggested. */
function offeredPhrases(game: Game): string[] {
  return actionsOf(game)
    .filter(({ command, standing }) => command.verb === "phrase" && standing === "offered")
    .map(({ line }) => line);
}

/** A sentence that names what is on offer for a thing, so that nobody has to guess the verb; or nothing. */
export function offeredAbout(game: Game, thing: Thing): string {
  const nouns = thing.spellings.map((name) => name.at(-1));
  const seen = inSight(game);
  const lines = offeredPhrases(game).filter((line) => {
    const words = wordsOf(line);
    // To name the second of two things would give the puzzle away.
    const [named, second] = mentionsIn(words.slice(1), seen);
    const isAbout = named
      ? named.things.some(({ name }) => name === thing.name)
      : words.some((word) => nouns.includes(word));
    return isAbout && words[0] !== "ask" && !second;
  });
  return lines.length === 0
    ? ""
    : ` ${reply(game, "could-try", {
        lines: listed(
          lines.slice(0, 3).map((line) => `"${line}"`),
          "or",
        ),
      })}`;
}

/** The reply to a line whose verb means nothing here. */
export function unknownVerb(
  game: Game,
  line: string,
  { verb, rest, said }: Phrase,
  makesSense: (line: string) => boolean,
): Parsed {
  const seen = inSight(game).filter((thing) => thing.kind !== "scenery" || !thing.hidden);
  const [bare] = match(wordsOf(line), seen).things;
  if (bare) {
    const guess = `"${bare.kind === "person" ? "talk to" : "examine"} ${bare.name}"`;
    return puzzled(reply(game, "no-verb", { thing: bare, guess }) + offeredAbout(game, bare));
  }

  const isCall = game.world.lexicon.named(wordsOf(line)).some((thing) => "greeting" in thing);
  if (isCall) return puzzled(reply(game, "no-answer"));

  const phrases = offeredPhrases(game);
  const object = mentionsIn(rest, seen)[0]?.things[0];
  const offered = object ? offeredAbout(game, object) : "";
  const guess = nearest(line, phrases) ?? corrected(line, verb, phrases);
  if (guess && makesSense(guess))
    return puzzled(reply(game, "did-you-mean", { words: quoted(line), guess: quoted(guess) }), guess);
  // "sound the horn" is an order by its grammar, whatever its verb.
  if (
    /^[a-z]+(?: (?:up|down|on|off|out|like|at|in|into|to|with|over|under|for))? (?:the|an?|some|my|his|her) /i.test(
      line,
    ) &&
    (verb === "do" || !isVerbOf("noDeed", verb))
  )
    return echoed(
      game,
      line,
      withEcho(puzzled(reply(game, "not-understood", { words: quoted(line) })), {
        key: "try-line",
        tail: offered,
      }),
    );
  if (offered) return puzzled(reply(game, "other-words") + offered);
  if (object) return puzzled(reply(game, "unknown-verb", { words: quoted(said ?? verb), name: object.name }));
  if (line.endsWith("?") && rest.length > 1) return puzzled(reply(game, "open-question"));
  return puzzled(reply(game, "not-understood", { words: quoted(line) }));
}

/** The line with its verb put right, if that is near to one that is known. */
function corrected(line: string, verb: string, phrases: readonly string[]): string | null {
  const verbs = [...DIRECTIONS, ...SPELLINGS.keys(), ...phrases.map((phrase) => wordsOf(phrase)[0] ?? "")];
  const meant = nearest(
    verb,
    verbs.filter((word) => word.length > 1 && !word.includes(" ")),
  );
  // One letter turns any short word into some other.
  const likely = meant && meant !== verb && (verb.length > 4 || meant[0] === verb[0]);
  return likely ? line.replace(/^\S+/, () => meant) : null;
}
