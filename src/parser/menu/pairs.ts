import { actionsOf } from "../../engine/actions/actions.js";
import type { Game } from "../../engine/game.js";
import { the } from "../../engine/grammar.js";
import type { Item } from "../../engine/model/item.js";
import { wordsOf } from "../../engine/phrase.js";
import { is } from "../../engine/things/item-states.js";
import { inSight, peopleHere, type Sight } from "../../engine/things/sight.js";
import type { Option } from "./options.js";

/**
 * A verb that takes two things, which the menu asks for one at a time. The lists depend on what can be seen and
 * never on what would work, so they give no puzzle away.
 */
export interface PairVerb {
  readonly verb: string;
  /** The word between the two things. */
  readonly link: string;
  readonly question: string;
  /** What can come first. With none, the verb is not on the menu. */
  firsts(game: Game): readonly Sight[];
  secondQuestion(first: Sight): string;
  seconds(game: Game, first: Sight): Option[];
}

/** What the player has been shown, which leaves out the scenery that is there to be found. */
export function evident(game: Game): Sight[] {
  return inSight(game).filter((thing) => thing.kind !== "scenery" || !thing.hidden);
}

function others<Thing extends Sight>(things: readonly Thing[], first: Sight): Thing[] {
  return things.filter(({ name }) => name !== first.name);
}

function naming(stem: string, things: readonly { readonly name: string }[]): Option[] {
  return things.map(({ name }) => ({ label: name, line: `${stem} ${name}` }));
}

function items(game: Game): Item[] {
  return [...game.itemsHeld, ...game.itemsHere];
}

function holders(game: Game): Item[] {
  return game.world.nesting ? items(game).filter(({ traits }) => traits.holds) : [];
}

export const USE: PairVerb = {
  verb: "use",
  link: "on",
  question: "Use what?",
  firsts(game) {
    // Without rules there is nothing for it to do that has no entry of its own.
    if (game.world.rulesByKey.size === 0) return [];
    return [...game.itemsHeld, ...evident(game).filter(({ kind }) => kind !== "person")];
  },
  secondQuestion: (first) => `Use ${the(first)} on what?`,
  seconds(game, first) {
    const alone = { label: "by itself", line: `use ${first.name}` };
    if (first.kind !== "item" || first.traits.fixed) return [alone];
    return [alone, ...naming(`use ${first.name} on`, others(evident(game), first))];
  },
};

export const GIVE: PairVerb = {
  verb: "give",
  link: "to",
  question: "Give what?",
  firsts: (game) => (peopleHere(game).length > 0 || game.state.heroes.length > 1 ? game.itemsHeld : []),
  secondQuestion: (first) => `Give ${the(first)} to whom?`,
  seconds(game, first) {
    const owns = (hero: Game["hero"]): boolean => first.kind === "item" && hero.holds(first);
    const heroes = game.heroes.length > 1 ? game.heroes.filter((hero) => !owns(hero)) : [];
    return naming(`give ${first.name} to`, [...peopleHere(game), ...heroes]);
  },
};

export const ASK: PairVerb = {
  verb: "ask",
  link: "about",
  question: "Ask whom?",
  firsts: peopleHere,
  secondQuestion: (first) => `Ask ${the(first)} about what?`,
  seconds(game, first) {
    const stem = `ask ${first.name} about`;
    const topics = actionsOf(game).flatMap(({ line, standing }) =>
      standing === "offered" && line.startsWith(`${stem} `) ? { name: line.slice(stem.length + 1) } : [],
    );
    // In one alphabet, so that the subjects that matter don't stand out.
    const key = ({ name }: { readonly name: string }): string => wordsOf(name).join(" ");
    const subjects = new Map([...others(evident(game), first), ...topics].map((each) => [key(each), each]));
    const sorted = [...subjects].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, subject]) => subject);
    return naming(stem, sorted);
  },
};

const PUT: PairVerb = {
  verb: "put",
  link: "in",
  question: "Put what?",
  firsts(game) {
    const boxes = holders(game);
    if (boxes.length === 0) return [];
    return game.itemsHeld.filter(
      ({ name, traits }) => !traits.fixed && boxes.some((box) => box.name !== name),
    );
  },
  secondQuestion: (first) => `Put ${the(first)} where?`,
  seconds: (game, first) =>
    others(holders(game), first).map(({ name, traits }) => ({
      label: `${traits.holds} ${name}`,
      line: `put ${first.name} ${traits.holds} ${name}`,
    })),
};

const UNLOCK: PairVerb = {
  verb: "unlock",
  link: "with",
  question: "Unlock what?",
  firsts(game) {
    const locked = items(game).filter((item) => item.traits.lockable && is(game, item, "locked"));
    return locked.filter((item) => UNLOCK.seconds(game, item).length > 0);
  },
  secondQuestion: (first) => `Unlock ${the(first)} with what?`,
  seconds(game, first) {
    const portable = items(game).filter(({ traits }) => !traits.fixed);
    return naming(`unlock ${first.name} with`, others(portable, first));
  },
};

export const PAIR_VERBS = [USE, GIVE, ASK, PUT, UNLOCK];

/** The line that asks for the second thing. */
export function secondStep({ verb, link }: PairVerb, first: Sight): string {
  return `${verb} ${first.name} ${link}...`;
}
