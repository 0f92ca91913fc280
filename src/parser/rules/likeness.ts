import type { Sight } from "../../engine/things/sight.js";
import { isKind } from "../names/kinds.js";
import { areEquivalent, isVerbOf } from "./verb-groups.js";

/** Some words of a phrase that name one thing. */
export interface Noun {
  readonly words: readonly string[];
  /** The preposition before it, if any. */
  readonly link: string;
  /** What it may mean among the things in sight. */
  readonly present: readonly Sight[];
  /** Two nouns that share one of these name the same thing. */
  readonly names: readonly string[];
  /** The names of the things that it may be a part of. */
  readonly owners: readonly string[];
}

/** What a phrase comes to, whatever its wording. */
export interface Idea {
  readonly verb: string;
  /** Such as "under" or "off", which make it another action. */
  readonly manner: string;
  readonly nouns: readonly Noun[];
}

/** How nearly a typed idea is a rule's. */
export const Likeness = {
  none: 0,
  /** It names one of the rule's two things. */
  halfSaid: 1,
  /** It leaves out the verb's object, or the verb itself behind "use". */
  guessed: 2,
  /** A different verb that does the same with the same things. */
  related: 3,
  close: 4,
  same: 5,
} as const;

const transfers = (verb: string): boolean => isVerbOf("handing", verb) || isVerbOf("placing", verb);
const isInstrumental = (verb: string): boolean =>
  verb === "use" || transfers(verb) || isVerbOf("working", verb) || isVerbOf("harming", verb);

/** A quick test on the verbs alone. */
export function mayBeAlike(typed: string, rule: string, exit: boolean): boolean {
  if (typed === rule || (exit && (isVerbOf("moving", typed) || typed === "take"))) return true;
  if (typed === "use" || rule === "use")
    return [typed, rule].every((verb) => isInstrumental(verb) || isVerbOf("operating", verb));
  return areEquivalent(typed, rule) || (isInstrumental(typed) && isInstrumental(rule));
}

function same(a: Noun | undefined, b: Noun | undefined): boolean {
  if (!a || !b) return false;
  return a.names.some((name) => b.names.includes(name));
}

/** What a thing is used on may be named by a part of it. */
function sameTarget(a: Noun | undefined, b: Noun | undefined): boolean {
  return (
    same(a, b) ||
    [
      [a, b],
      [b, a],
    ].some(([part, whole]) => part?.owners.some((name) => whole?.names.includes(name)))
  );
}

/** The thing that is used, then what it is used on. */
function rolesOf({ verb, nouns }: Idea): readonly Noun[] {
  const byMeans =
    verb !== "use" && verb !== "trade" && verb !== "swap" && /^(with|using)$/.test(nouns[1]?.link ?? "");
  return byMeans ? nouns.toReversed() : nouns;
}

/** With `byParts`, what is done to a part of a thing is done to the thing. */
export function likeness(typed: Idea, rule: Idea, exit: boolean, byParts: boolean): number {
  const [mine, theirs] = [typed.nouns.length, rule.nouns.length];
  const sameVerb = typed.verb === rule.verb;
  if (exit && !sameVerb) return likenessOfExit(typed, rule);
  // "sit down" is "sit" and "scrub off" is "scrub", but "climb down" is not "climb".
  const mannerOf = ({ manner, verb }: Idea): string =>
    /under|behind/.test(manner) || (isVerbOf("moving", verb) && verb !== "push" && verb !== "use")
      ? manner
      : "";
  if (mannerOf(typed) !== mannerOf(rule)) return exit ? likenessOfExit(typed, rule) : Likeness.none;
  if (mine === 2 && theirs === 2) return likenessOfPairs(typed, rule);
  const alike = sameVerb || areEquivalent(typed.verb, rule.verb);
  if (mine === theirs) {
    if (!typed.nouns.every((noun, at) => same(noun, rule.nouns[at]))) {
      const isPart = typed.nouns[0]?.owners.some((name) => rule.nouns[0]?.names.includes(name));
      return byParts && isPart && alike && !/^(take|drop|examine|drink|give|turn on)$/.test(typed.verb)
        ? Likeness.guessed
        : Likeness.none;
    }
    return sameVerb
      ? Likeness.same
      : alike
        ? Likeness.related
        : mine === 1
          ? likenessOfUses(typed, rule)
          : Likeness.none;
  }
  if (mine + theirs === 1)
    return sameVerb &&
      isVerbOf("intransitive", typed.verb) &&
      (mine === 0 || !/^(sit|climb|dig|knock)$/.test(typed.verb))
      ? Likeness.guessed
      : Likeness.none;
  if (mine === 2 && theirs === 1) {
    // The rule does not say with what, or where; the player may, unless that makes it something else.
    const [first, second] = typed.nouns as [Noun, Noun];
    const looksUp = typed.verb === "examine" && second.link === "in" && isKind(second.words, "writing");
    const harmless =
      !transfers(typed.verb) || (second.present.length === 0 && /^(swipe|dip)$/.test(typed.verb));
    return alike && harmless && !looksUp && typed.verb !== "use" && same(first, rule.nouns[0])
      ? Likeness.guessed
      : Likeness.none;
  }
  return mine === 1 && theirs === 2 ? likenessOfHalf(typed, rule, alike) : Likeness.none;
}

function likenessOfExit({ verb, manner, nouns }: Idea, rule: Idea): number {
  const walkable =
    verb !== "take" ||
    /(stairs?|steps|path|lane|road|lift|passage|tunnel|chute)$/.test(nouns[0]?.words.join("") ?? "");
  const opposed = manner !== "" && rule.manner !== "" && manner !== rule.manner;
  const fits = nouns.length === 1 && rule.nouns.length === 1 && same(nouns[0], rule.nouns[0]);
  return fits &&
    walkable &&
    !opposed &&
    (isVerbOf("moving", verb) || verb === "take") &&
    (verb !== "push" || manner !== "")
    ? Likeness.related
    : Likeness.none;
}

function likenessOfPairs(typed: Idea, rule: Idea): number {
  const [[tool, target], [itsTool, itsTarget]] = [rolesOf(typed), rolesOf(rule)];
  const inOrder = same(tool, itsTool) && sameTarget(target, itsTarget);
  if (!inOrder && !(sameTarget(tool, itsTarget) && sameTarget(target, itsTool))) return Likeness.none;
  const verbs = [typed.verb, rule.verb];
  const both = (test: (verb: string) => boolean): boolean => verbs.every(test);
  if (typed.verb === rule.verb) {
    const written = typed.nouns.every((noun, at) => sameTarget(noun, rule.nouns[at]));
    const eitherWay = /^(use|mix|tie|trade|swap|examine)$/.test(typed.verb);
    return written && (inOrder || !transfers(typed.verb))
      ? Likeness.same
      : inOrder || eitherWay
        ? Likeness.related
        : Likeness.none;
  }
  if ([typed, rule].some(({ nouns }) => /^(from|out)$/.test(nouns[1]?.link ?? ""))) return Likeness.none;
  if (typed.verb === "use") return inOrder ? Likeness.close : Likeness.related;
  // A blow is no gift, though a world may write either as "use".
  const isPerson = target?.present.some(({ kind }) => kind === "person");
  const hostile =
    isVerbOf("harming", typed.verb) || (typed.verb === "throw" && typed.nouns[1]?.link === "at");
  if (hostile)
    return inOrder && !isPerson && (rule.verb === "use" || isVerbOf("harming", rule.verb))
      ? Likeness.related
      : Likeness.none;
  if (isVerbOf("harming", rule.verb)) return Likeness.none;
  if (
    both((verb) => isVerbOf("handing", verb)) ||
    both((verb) => isVerbOf("placing", verb)) ||
    rule.verb === "use"
  )
    return inOrder && (transfers(typed.verb) || !isPerson)
      ? Likeness.close
      : isVerbOf("working", typed.verb) && !isPerson
        ? Likeness.related
        : Likeness.none;
  if (both(transfers)) return inOrder ? Likeness.related : Likeness.none;
  if (both((verb) => isVerbOf("working", verb)))
    return inOrder && areEquivalent(typed.verb, rule.verb) ? Likeness.related : Likeness.none;
  // "put key in door" and "unlock door with key"; "polish cup with soup" and "dip cup in soup"
  return !isPerson && (inOrder || isVerbOf("working", typed.verb)) ? Likeness.related : Likeness.none;
}

function likenessOfUses(typed: Idea, rule: Idea): number {
  const verbs = [typed.verb, rule.verb];
  // A lever can be thrown or flipped, but to push it is not to pull it.
  const isControl =
    isKind(rule.nouns[0]?.words ?? [], "control") && verbs.every((verb) => isVerbOf("controlling", verb));
  if (isControl && !verbs.every((verb) => verb === "push" || verb === "pull")) return Likeness.guessed;
  if (verbs.every((verb) => isVerbOf("inserting", verb)) || verbs.every((verb) => isVerbOf("handing", verb)))
    return Likeness.related;
  if (typed.verb === "use")
    return isVerbOf("operating", rule.verb) || rule.verb === "show" ? Likeness.guessed : Likeness.none;
  // To push a pen about is not to use it, but to push a button is.
  const portable = typed.nouns[0]?.present.some((thing) => thing.kind === "item" && !thing.traits.fixed);
  const handles = /^(push|pull|turn|shake|climb|sit|enter)$/.test(typed.verb);
  return rule.verb === "use" &&
    ((isVerbOf("operating", typed.verb) && typed.verb !== "sit") || typed.verb === "show") &&
    !(portable && handles)
    ? Likeness.guessed
    : Likeness.none;
}

function likenessOfHalf({ verb, nouns: [noun] }: Idea, rule: Idea, alike: boolean): number {
  const [tool, target] = rolesOf(rule);
  const applies = rule.verb === "use" || transfers(rule.verb);
  if (rule.nouns[1]?.link === "from" || isVerbOf("handing", verb)) return Likeness.none;
  if (same(noun, tool) && (verb === "use" || (/^(put|swipe|dip|pour|tie)$/.test(verb) && applies)))
    return verb !== "use" && (alike || isVerbOf("inserting", verb)) && !isVerbOf("handing", rule.verb)
      ? Likeness.guessed
      : Likeness.halfSaid;
  if (!same(noun, target)) return Likeness.none;
  const held = tool?.present.some(({ kind }) => kind === "item");
  if (held && verb !== "use" && !transfers(verb) && (alike || (verb === "unlock" && applies)))
    return Likeness.guessed;
  // A rule about a washing machine does not make it a thing to be forced.
  const isIdle =
    verb === "open" &&
    !tool?.words.some((word) => /key|card|pass|coin|token|ticket/.test(word)) &&
    !/door|gate|hatch|safe|chest|box|lock/.test(target?.words.join() ?? "");
  return /^(open|unlock)$/.test(verb) && applies && !isIdle ? Likeness.halfSaid : Likeness.none;
}
