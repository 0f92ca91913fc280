import type { Game } from "../game.js";
import { whyNotOpen, whyNotPut, whyNotTurnKey } from "../handlers/containers.js";
import { canLift } from "../handlers/items.js";
import { Armor, type Item, PLAIN_TRAITS } from "../model/item.js";
import { is } from "../things/item-states.js";
import { type Action, offer, oneOfEachName, secret } from "./action.js";

/** Opening, locking, wearing, switching, eating and putting. */
export function addHandling(
  game: Game,
  here: readonly Item[],
  held: readonly Item[],
  actions: Action[],
): void {
  const isSpecial = ({ traits }: Item): boolean => traits !== PLAIN_TRAITS;
  if (!here.some(isSpecial) && !held.some(isSpecial)) return;
  const seen = oneOfEachName(game, "examine", [...here, ...held]);
  for (const item of seen.filter(isSpecial)) {
    const { name, traits } = item;
    const add = (
      verb: "open" | "close" | "wear" | "doff" | "switchOn" | "switchOff" | "eat",
      words: string,
      possible = true,
    ): void => {
      actions.push(offer({ verb, item }, `${words} ${name}`, possible));
    };
    const portable = game.heroes.some((hero) => hero.holds(item)) || (!traits.fixed && canLift(game, item));
    if (traits.openable) {
      if (is(game, item, "open")) add("close", "close");
      else add("open", "open", !whyNotOpen(game, item));
    }
    // It opens the box first, and then meets the rules again.
    if (traits.holds && !is(game, item, "open") && game.world.rules.length > 0)
      actions.push(secret({ verb: "lookIn", item }, `look in ${name}`));
    if (traits.lockable) addLocking(game, item, here, actions);
    if (traits.switchable) {
      if (is(game, item, "on")) add("switchOff", "turn off");
      else add("switchOn", "turn on");
    }
    // Armour that is in hand is listed with the gear.
    if (traits.wearable && !(item instanceof Armor && held.includes(item))) {
      if (is(game, item, "worn")) add("doff", "take off");
      else add("wear", "wear", portable);
    }
    if (traits.edible) add("eat", "eat", portable);
    // Of namesakes, it is one in hand that is put somewhere.
    if (traits.holds)
      addPutting(
        game,
        item,
        [
          ...oneOfEachName(game, "drop", held),
          ...seen.filter(({ handle }) => !held.some((other) => other.handle === handle)),
        ],
        actions,
      );
  }
}

function addLocking(game: Game, item: Item, here: readonly Item[], actions: Action[]): void {
  const locking = !is(game, item, "locked");
  const verb = locking ? "lock" : "unlock";
  if (!whyNotTurnKey(game, item, locking)) actions.push(offer({ verb, item }, `${verb} ${item.name}`));
  // Offering a key that lies here would tell what it fits.
  for (const key of item.keys)
    if (here.includes(key))
      actions.push(secret({ verb, item, key }, `${verb} ${item.name} with ${key.name}`));
}

/** What must be picked up first is left out of the menu, to keep it short. */
function addPutting(game: Game, box: Item, seen: readonly Item[], actions: Action[]): void {
  for (const item of seen) {
    if (whyNotPut(game, item, box)) continue;
    const line = `put ${item.name} ${box.traits.holds} ${box.name}`;
    const command = { verb: "put", item, box } as const;
    if (game.holds(item)) actions.push(offer(command, line));
    else if (canLift(game, item)) actions.push(secret(command, line));
  }
}
