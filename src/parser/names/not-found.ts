import type { Game } from "../../engine/game.js";
import { reply } from "../../engine/replies.js";
import { hiddenThings, isDark, type Sight } from "../../engine/things/sight.js";
import { UNSORTED_VERBS } from "../../engine/verbs.js";
import { type Parsed, puzzled, quoted, remark, withEcho } from "../parsed.js";
import { aboutAbsent } from "./absent.js";
import { backdropOf, speaksOf } from "./backdrop.js";
import { namesAnItem } from "./candidates.js";
import { partOf } from "./loose-names.js";
import { clausesOf, Fit, match, misspelled } from "./matching.js";
import { lineFor, type Slot } from "./nouns.js";
import { goldReading, meterReading } from "./supplies.js";

const NEEDS_HELD = new Set(["drop", "give", "show", "sell", "equip", "swap", "unequip", "cast", "throw"]);

export function notFound(game: Game, words: readonly string[], suited: readonly Sight[], slot: Slot): Parsed {
  const { verb } = slot;
  if (words.length === 0) return puzzled(reply(game, "no-noun", { verb }));
  const reading = !namesAnItem(game, words) && (meterReading(game, words, verb) ?? goldReading(game, words));
  if (reading && /^(examine|count|check|fill|refill|drink|eat|use|find)$/.test(verb)) return remark(reading);
  const [ware, rival] =
    verb === "buy" ? suited.filter((thing) => speaksOf(game, thing, words.slice(-1))) : [];
  if (ware && !rival)
    return puzzled(reply(game, "nearest-ware", { thing: ware, name: ware.name }), `buy ${ware.name}`);
  const key = verb === "buy" ? "not-for-sale" : NEEDS_HELD.has(verb) ? "not-carried" : "not-seen";
  const absent = reply(game, key, { words: quoted(words.join(" ")) });
  const { lexicon } = game.world;
  const exists =
    lexicon.meanings(words).length > 0 ||
    match(words, hiddenThings(game)).fit >= Fit.part ||
    namesAnItem(game, words);
  // In the dark, what is there and what is not get the same words.
  const dark = key === "not-seen" && isDark(game);
  const thing = { name: nounIn(words) };
  const supply = reading && `${reply(game, "only-told", { thing })} ${reading}`;
  const known = verb === "buy" ? null : supply || aboutAbsent(game, words, verb);
  const sort = /^(examine|find|look through)\b/.test(verb)
    ? "examine"
    : /^(search|look|rummage)\b/.test(verb)
      ? "search"
      : verb === "take"
        ? verb
        : "try";
  // "get dressed" and "get something to eat" name no thing.
  const isDeed =
    sort === "try" || /^(\w+ed|ready|warm|dry|comfortable|something|anything|help)$/.test(thing.name);
  const echo = !dark && isDeed && !/^(buy|talk)\b/.test(verb) && ({ key: "try-line" } as const);
  if (exists) {
    // That another place has a fire does not tell whether this one does.
    const isScenery =
      key === "not-seen" &&
      !namesAnItem(game, words) &&
      lexicon.meanings(words).length > 0 &&
      lexicon.meanings(words).every((each) => "hidden" in each);
    const text = dark
      ? reply(game, "too-dark")
      : (known ?? (isScenery ? reply(game, `none-to-${sort}`, { words: thing.name }) : absent));
    return withEcho(
      remark(text),
      text === reply(game, "only-told", { thing: backdropOf(game, words) }) && echo,
    );
  }
  if (known)
    return withEcho({ kind: "remark", text: known, understood: false, recalled: true }, !supply && echo);
  const meant = misspelled(
    words,
    suited.filter((thing) => thing.kind !== "scenery" || !thing.hidden),
  );
  const guess = meant && lineFor(slot, meant.name);
  if (guess) return puzzled(`${absent} ${reply(game, "or-did-you-mean", { guess: `"${guess}"` })}`, guess);
  const part = key === "not-seen" && !dark ? partOf(game, words) : null;
  if (part && part.whole.kind === "person" && verb === "take")
    return remark(reply(game, "not-offered", { thing: part.whole }));
  if (dark) return puzzled(reply(game, "too-dark"));
  if (/^talk\b/.test(verb)) return puzzled(reply(game, "no-answer"));
  if (part && part.whole.kind === "person") return withEcho(puzzled(absent), { key: "try-line" });
  if (part && sort !== "take")
    return puzzled(reply(game, "no-such-part", { thing: part.whole, words: part.name }));
  // The world has no such thing, but its prose may well imply one.
  const text = key === "not-seen" ? reply(game, `none-to-${sort}`, { words: thing.name }) : absent;
  return withEcho(
    puzzled(text),
    echo && {
      ...echo,
      ifDeed:
        words.length < 3 &&
        (key !== "not-seen" || (!slot.tail && !UNSORTED_VERBS.has(verb) && sort === "try")),
    },
  );
}

/** The first noun of some words, without what says where, how or how many. */
function nounIn(words: readonly string[]): string {
  const noun = clausesOf(words, []).find((clause) => clause.words.length > 0)?.words ?? words;
  const name = noun
    .join(" ")
    .replace(
      /^(?:more|another|other|any|that|this|those|these) | (?:again|now|too|first|back|here|\w+ly)$/g,
      "",
    );
  return name.length > 40 ? `${name.slice(0, 40)}...` : name;
}
