import * as v from "valibot";
import { keys, maybe, several, text, told, whole, word } from "./parts.js";

/** Each entry is a name, or a list of which the seed picks one. */
const picks = v.array(several(word), "a list");

const floor = keys({
  name: maybe(word, "Shown on arriving."),
  intro: maybe(text, "Said on arriving."),
  size: maybe(whole(2, 40), "Its side, if it is drawn; 5 if not given."),
  walls: maybe(whole(0), "How many squares are blocked, if it is drawn."),
  potions: maybe(whole(0), "How many squares restore full HP, if it is drawn."),
  markets: maybe(whole(0), "How many squares are markets, if it is drawn."),
  stock: maybe(several(word), "What its markets sell, one copy for each mention."),
  monsters: maybe(picks, "An enemy for each m. Of an inner list, the seed picks one."),
  loot: maybe(picks, "An item for each i. Of an inner list, the seed picks one."),
  vaults: maybe(
    v.array(
      keys({
        guard: told(several(word), "Its enemy. Of a list, the seed picks one."),
        loot: told(picks, "The items won with it. Of an inner list, the seed picks one."),
      }),
      "a list",
    ),
    "Guarded loot, on squares that the way to the stairs can do without.",
  ),
  rooms: maybe(
    several(word),
    "A few words for each square: in reading order, or shuffled if the floor is drawn.",
  ),
});

export const floorKeys = {
  floors: maybe(
    v.array(floor, "a list"),
    "What is on each floor of a lettered map. With no map file, the floors are drawn from the seed too.",
  ),
  sounds: maybe(
    keys({
      monster: maybe(word, "An enemy with no `sound` of its own."),
      vault: maybe(word, "A vault, besides its guard."),
      potion: maybe(word, "A square that restores full HP."),
      loot: maybe(word, "A square with loot."),
      market: maybe(word, "A market."),
      stairs: maybe(word, "The way to the next floor."),
      finish: maybe(word, "The last finish."),
    }),
    "What is heard from the next square of a lettered map.",
  ),
};
