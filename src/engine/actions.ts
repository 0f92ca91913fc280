import type { Command } from "./command.js";
import { holds } from "./conditions.js";
import type { Game } from "./game.js";
import { whyNotCast } from "./handlers/combat.js";
import { interceptor } from "./handlers/dispatch.js";
import { whyNotDrink, whyNotEquip, whyNotUnequip } from "./handlers/gear.js";
import { canLift, likeliest } from "./handlers/items.js";
import { peopleHere, sceneryHere } from "./handlers/looking.js";
import { atMarket, onSale, whyNotBuy } from "./handlers/market.js";
import { isRight, responds, ruleFor } from "./handlers/rules.js";
import type { Hero } from "./model/hero.js";
import { type Item, Spell } from "./model/item.js";
import type { Riddle, Rule } from "./rule.js";
import type { PartySetup } from "./state.js";
import { DIRECTIONS } from "./verbs.js";
import { escapes, exitByKey, STEP_KEYS, wayThrough, wayTo } from "./ways.js";

/** Something that can be done now. Menus, completion, JSON choices, hints and the solver all draw on these. */
export interface Action {
  readonly command: Command;
  /** The whole line that a player would type. */
  readonly line: string;
  /** `secret` is for the solver alone. `blocked` would be refused, with a reason that is worth hearing. */
  readonly standing: "offered" | "secret" | "blocked";
}

function offer(command: Command, line: string, possible = true): Action {
  return { command, line, standing: possible ? "offered" : "blocked" };
}

export function actionsOf(game: Game): Action[] {
  const { state } = game;
  if (!game.playing) return [];
  if (state.partySetup) return partySetupActions(game, state.partySetup);
  const riddle = game.riddle?.ask;
  if (riddle) return riddleActions(riddle);
  const actions: Action[] = [];
  if (state.battle) {
    addBattle(game, actions);
    addGear(game, game.hero, actions);
  } else {
    if (state.shopping) addTrade(game, actions);
    else addExploring(game, actions);
    for (const hero of game.heroes) addGear(game, hero, actions);
  }
  if (!state.shopping) addRules(game, actions);
  return actions;
}

function partySetupActions(game: Game, partySetup: PartySetup): Action[] {
  const { hero, party } = game.world;
  if (partySetup.asks === "name" || !party) return [offer({ verb: "name", name: hero.name }, hero.name)];
  if (partySetup.asks === "size") {
    return Array.from({ length: party.most }, (_, at) => offer({ verb: "size", size: at + 1 }, `${at + 1}`));
  }
  return party.roster
    .filter(({ name }) => !game.state.heroes.some((picked) => picked.name === name))
    .map((recruit) => offer({ verb: "recruit", hero: recruit }, recruit.name));
}

function riddleActions(riddle: Riddle): Action[] {
  let wrong = "no idea";
  while (isRight(riddle, wrong)) wrong += " at all";
  const guesses = [riddle.answers[0] as string, wrong].map(
    (text): Action => ({ command: { verb: "answer", text }, line: text, standing: "secret" }),
  );
  return isRight(riddle, "back") ? guesses : [...guesses, offer({ verb: "back" }, "back")];
}

function addBattle(game: Game, actions: Action[]): void {
  const targets = game.enemies.filter((enemy) => enemy.standing).map(({ index }) => index);
  const alone = game.state.battle?.enemies.length === 1;
  for (const enemy of targets)
    actions.push(offer({ verb: "attack", enemy }, alone ? "attack" : `attack ${enemy + 1}`));
  actions.push(offer({ verb: "run" }, "run", escapes(game).length > 0), offer({ verb: "fight" }, "fight"));
  for (const spell of new Set(game.hero.inventory)) {
    if (!(spell instanceof Spell)) continue;
    for (const enemy of targets) {
      const line = alone ? `cast ${spell.name}` : `cast ${spell.name} on ${enemy + 1}`;
      actions.push(offer({ verb: "cast", spell, enemy }, line, !whyNotCast(game, spell)));
    }
  }
}

function addExploring(game: Game, actions: Action[]): void {
  const { state, location } = game;
  const used: unknown[] = [];
  for (const direction of DIRECTIONS) {
    const way = wayTo(game, state.spot, direction);
    const secret = way && typeof way.by !== "string" && !holds(game, way.by.menu);
    const standing = !way || way.lock ? "blocked" : secret ? "secret" : "offered";
    actions.push({ command: { verb: "go", direction }, line: STEP_KEYS[direction], standing });
    used.push(way?.by);
  }
  for (const exit of location?.features.exits ?? []) {
    const [cue] = exit.cues;
    if (!cue || used.includes(exit) || !holds(game, exit.when)) continue;
    const { lock } = wayThrough(game, location, exit);
    const listed = holds(game, exit.menu) && !lock?.hidden;
    if (lock && !listed) continue;
    const standing = lock ? "blocked" : listed ? "offered" : "secret";
    actions.push({ command: { verb: "phrase", key: cue.keys[0] }, line: cue.line, standing });
  }
  addSideDoors(game, actions);
  if (atMarket(game)) actions.push(offer({ verb: "market" }, "market"));
  const { itemsHere, itemsHeld } = game;
  for (const item of oneOfEachName(game, "take", itemsHere)) {
    actions.push(offer({ verb: "take", item }, `take ${item.name}`, canLift(game, item)));
  }
  const people = peopleHere(game);
  for (const person of people) actions.push(offer({ verb: "talk", person }, `talk to ${person.name}`));
  for (const item of oneOfEachName(game, "drop", itemsHeld)) {
    actions.push(offer({ verb: "drop", item }, `drop ${item.name}`));
  }
  for (const hero of state.heroes.length > 1 ? game.heroes : []) {
    for (const item of oneOfEachName(game, "give", itemsHeld)) {
      if (hero.holds(item) || !hero.canCarry(item)) continue;
      actions.push(offer({ verb: "hand", item, hero: hero.index }, `give ${item.name} to ${hero.name}`));
    }
  }
  const items = oneOfEachName(game, "examine", [...itemsHere, ...itemsHeld]);
  for (const thing of [...sceneryHere(game), ...people, ...items]) {
    const standing = thing.kind === "scenery" && thing.hidden ? "secret" : "offered";
    actions.push({ command: { verb: "examine", thing }, line: `examine ${thing.name}`, standing });
  }
}

/** Where a rule or another exit has taken an exit's first name, one of its others may still work. */
function addSideDoors(game: Game, actions: Action[]): void {
  const { location } = game;
  for (const exit of location?.features.exits ?? []) {
    if (exit.cues.length < 2 || wayThrough(game, location, exit).lock) continue;
    const cue = exit.cues.find(
      ({ keys: [key] }) => exitByKey(game, location, key) === exit && !responds(game, key),
    );
    if (cue && cue !== exit.cues[0])
      actions.push({ command: { verb: "phrase", key: cue.keys[0] }, line: cue.line, standing: "secret" });
  }
}

/** A typed name can only mean one of the items that bear it. */
function oneOfEachName(game: Game, verb: string, items: readonly Item[]): readonly Item[] {
  if (items.length < 2) return items;
  const namesakes = new Map<string, Item[]>();
  for (const item of items) {
    const others = namesakes.get(item.handle);
    if (others) others.push(item);
    else namesakes.set(item.handle, [item]);
  }
  return namesakes.size === items.length
    ? items
    : [...namesakes.values()].map((all) => likeliest(game, verb, all));
}

function addTrade(game: Game, actions: Action[]): void {
  const { heroes } = game;
  for (const item of onSale(game)) {
    for (const hero of heroes) {
      const line = `buy ${item.name}${forHero(game, hero)}`;
      actions.push(offer({ verb: "buy", item, hero: hero.index }, line, !whyNotBuy(hero, item)));
    }
  }
  for (const hero of heroes) {
    for (const item of oneOfEachName(game, "sell", hero.inventory)) {
      const line = `sell ${item.name}${forHero(game, hero)}`;
      if (item.cost !== null) actions.push(offer({ verb: "sell", item, hero: hero.index }, line));
    }
  }
  actions.push(offer({ verb: "leave" }, "leave"));
}

function addGear(game: Game, hero: Hero, actions: Action[]): void {
  const usable = hero.inventory.filter((item) => item.potent);
  for (const item of oneOfEachName(game, "use", usable)) {
    const add = (verb: "drink" | "equip" | "swap" | "unequip", words: string): void => {
      actions.push(offer({ verb, item, hero: hero.index }, `${words} ${item.name}${forHero(game, hero)}`));
    };
    if (!whyNotDrink(game, hero, item)) add("drink", item.ware ? "drink" : "use");
    if (!whyNotEquip(game, hero, item, false)) add("equip", "equip");
    else if (!whyNotEquip(game, hero, item, true)) add("swap", "swap to");
    if (!whyNotUnequip(game, hero, item)) add("unequip", "unequip");
  }
}

function forHero({ state }: Game, hero: Hero): string {
  return state.heroes.length > 1 && !state.battle ? ` for ${hero.name}` : "";
}

/** A rule that stands in for a listed action is reached through that action. */
function addRules(game: Game, actions: Action[]): void {
  const local = game.location?.features.commandRules ?? [];
  if (local.length + game.world.roamingRules.length === 0) return;
  const covered = new Set<Rule | undefined>();
  for (const { command, standing } of actions) {
    const key = standing === "offered" ? interceptor(game, command) : null;
    if (key !== null) covered.add(ruleFor(game, key));
  }
  for (const rule of [...local, ...game.world.roamingRules]) {
    if (rule.trigger.kind !== "command" || covered.has(rule)) continue;
    const cue = rule.trigger.cues.find(({ keys }) => ruleFor(game, keys[0]) === rule);
    if (!cue) continue;
    const standing = holds(game, rule.menu) ? "offered" : "secret";
    actions.push({ command: { verb: "phrase", key: cue.keys[0] }, line: cue.line, standing });
  }
}
