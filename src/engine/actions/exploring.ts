import type { Game } from "../game.js";
import { canLift, takeable } from "../handlers/items.js";
import { atMarket } from "../handlers/market.js";
import { COMPASS } from "../places/directions.js";
import { exitByKey, isPassable, STEP_KEYS, wayThrough, wayTo } from "../places/ways.js";
import { holds } from "../rules/condition.js";
import { responds } from "../rules/triggers.js";
import { peopleHere, sceneryHere } from "../things/sight.js";
import { contentsOf, holderOf } from "../things/whereabouts.js";
import { type Action, offer, oneOfEachName, secret } from "./action.js";
import { addHandling } from "./handling.js";

export function addExploring(game: Game, actions: Action[]): void {
  addWaysOut(game, actions);
  if (atMarket(game)) actions.push(offer({ verb: "market" }, "market"));
  const { itemsHere, itemsHeld } = game;
  const loose = takeable(game);
  const likeliest = oneOfEachName(game, "take", loose);
  for (const item of likeliest)
    actions.push(offer({ verb: "take", item }, `take ${item.name}`, canLift(game, item)));
  // A namesake in a box can be told from the others by naming the box.
  for (const item of likeliest.length < loose.length ? loose : []) {
    const box = holderOf(game, item);
    const isFirst = box?.kind === "item" && oneOfEachName(game, "take", contentsOf(game, box)).includes(item);
    if (isFirst && !likeliest.includes(item))
      actions.push(secret({ verb: "take", item }, `take ${item.name} from ${box.name}`));
  }
  const people = peopleHere(game);
  for (const person of people) actions.push(offer({ verb: "talk", person }, `talk to ${person.name}`));
  addHandling(game, itemsHere, itemsHeld, actions);
  // A door can be felt for in the dark.
  const unseen = game.location.features.doors.filter((door) => !itemsHere.includes(door));
  const felt: Action[] = [];
  addHandling(game, unseen, [], felt);
  for (const { command, line } of felt) actions.push(secret(command, line));
  for (const item of oneOfEachName(game, "drop", itemsHeld)) {
    if (!item.traits.fixed || game.heroes.some((hero) => hero.holds(item)))
      actions.push(offer({ verb: "drop", item }, `drop ${item.name}`));
  }
  const { heroes } = game.state.heroes.length > 1 ? game : { heroes: [] };
  for (const hero of heroes) {
    for (const item of oneOfEachName(
      game,
      "give",
      heroes.flatMap(({ inventory }) => inventory),
    )) {
      if (hero.holds(item) || !hero.canCarry(item)) continue;
      actions.push(offer({ verb: "hand", item, hero: hero.index }, `give ${item.name} to ${hero.name}`));
    }
  }
  const items = oneOfEachName(game, "examine", [...itemsHere, ...itemsHeld]);
  for (const thing of [...sceneryHere(game), ...people, ...items]) {
    const standing = thing.kind === "scenery" && thing.hidden ? "secret" : "offered";
    actions.push({ command: { verb: "examine", thing }, line: `examine ${thing.name}`, standing });
  }
  if (game.world.format > 1) actions.push(offer({ verb: "wait" }, "wait"));
}

/** On a grid all four steps are listed, blocked or not. */
function addWaysOut(game: Game, actions: Action[]): void {
  const { state, location } = game;
  const listed: unknown[] = [];
  for (const direction of COMPASS) {
    const way = wayTo(game, state.place, direction);
    if (!way && game.geography.floors.length === 0) continue;
    const hidden = way && typeof way.by !== "string" && !holds(game, way.by.menu);
    const passable = way && isPassable(game, way);
    listed.push(way?.by);
    if (!passable && (hidden || way?.lock?.hidden) && game.geography.floors.length === 0) continue;
    const standing = !passable ? "blocked" : hidden ? "secret" : "offered";
    actions.push({ command: { verb: "go", direction }, line: STEP_KEYS[direction], standing });
  }
  for (const exit of location.features.exits) {
    const [cue] = exit.cues;
    if (!cue || listed.includes(exit) || !holds(game, exit.when)) continue;
    const way = wayThrough(game, location, exit);
    const shown = holds(game, exit.menu) && !way.lock?.hidden;
    const passable = isPassable(game, way);
    if (!passable && !shown) continue;
    const standing = !passable ? "blocked" : shown ? "offered" : "secret";
    actions.push({ command: { verb: "phrase", key: cue.keys[0] }, line: cue.line, standing });
  }
  addOtherNames(game, actions);
}

/** Where a rule or another exit has taken an exit's first name, one of its others may still work. */
function addOtherNames(game: Game, actions: Action[]): void {
  const { location } = game;
  for (const exit of location.features.exits) {
    if (exit.cues.length < 2 || wayThrough(game, location, exit).lock) continue;
    const cue = exit.cues.find(
      ({ keys: [key] }) => exitByKey(game, location, key) === exit && !responds(game, key),
    );
    if (cue && cue !== exit.cues[0]) actions.push(secret({ verb: "phrase", key: cue.keys[0] }, cue.line));
  }
}
