import type { Contents, Refusal } from "../events.js";
import type { Game } from "../game.js";
import type { Item } from "../model/item.js";
import type { Person } from "../model/person.js";
import { holds } from "../rules/condition.js";
import { canFire } from "../rules/triggers.js";
import { filled, spoken, worded } from "../rules/wording.js";
import { is } from "../things/item-states.js";
import { isDark, peopleHere, type Sight } from "../things/sight.js";
import { contentsOf, withContents } from "../things/whereabouts.js";

/** The text of the location that the hero is in. `word` is `spoken` when the player is to be told it. */
export function placeText(game: Game, full: boolean, word = worded): string {
  if (isDark(game)) return "";
  const { location } = game;
  const { features } = location;
  let text = full
    ? (word(game, features.description) ?? filled(game, location.description))
    : (word(game, features.brief) ?? filled(game, location.brief));
  for (const line of features.also) {
    const more = holds(game, line.when) && word(game, [line]);
    if (typeof more === "string") text = text === "" ? more : `${text}\n${more}`;
  }
  return text;
}

/** What can be seen in or on each of these items, at any depth. */
export function contentsSeen(game: Game, items: Item[]): Contents[] {
  if (!game.world.nesting) return [];
  return withContents(game, items, false)
    .filter((holder) => is(game, holder, "open"))
    .map((holder) => ({ holder, items: contentsOf(game, holder) }))
    .filter((each) => each.items.length > 0);
}

/** `company` have just come along with the hero. */
export function describe(game: Game, full: boolean, company: readonly Person[] = []): void {
  const { location, terrain } = game;
  const dark = isDark(game);
  const items = dark ? [] : contentsOf(game, location);
  const contents = contentsSeen(game, items);
  if (terrain) {
    game.tell({ type: "room", terrain, items, contents });
    return;
  }
  const people = peopleHere(game).map((person) => {
    const followed = company.includes(person);
    return { person, followed, text: spoken(game, followed ? person.following : person.presence) };
  });
  let text = placeText(game, full, spoken);
  const listed = items.filter((item) => {
    const line = item.startsIn === location ? spoken(game, item.presence) : null;
    if (line) text = text === "" ? line : `${text}\n${line}`;
    return line === null;
  });
  game.tell({ type: "place", location, dark, text, people, items: listed, contents });
}

export function examine(game: Game, thing: Sight, among = false): null {
  const contents = thing.kind === "item" ? contentsSeen(game, [thing]) : [];
  game.tell({ type: "examined", thing, text: spoken(game, thing.description), among, contents });
  return null;
}

export function talk(game: Game, person: Person): Refusal | null {
  if (game.state.battle) return { code: "in-battle" };
  game.tell({ type: "talked", person, text: spoken(game, person.greeting) });
  const topics = person.rules.flatMap((rule) =>
    rule.topic !== null && canFire(game, rule) && holds(game, rule.menu) ? rule.topic : [],
  );
  if (topics.length > 0) game.tell({ type: "topics", person, topics: [...new Set(topics)] });
  return null;
}
