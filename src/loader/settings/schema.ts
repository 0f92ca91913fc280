import * as v from "valibot";
import { formsSchema } from "./forms.js";
import { condition, deed, effects, locationId, offering, wording } from "./logic.js";
import {
  amount,
  choice,
  either,
  isMapping,
  keys,
  maybe,
  named,
  range,
  several,
  text,
  told,
  truth,
  whole,
  word,
} from "./parts.js";

/** The newest `format` that this release reads. */
export const FORMAT = 1;

const aliases = maybe(several(word), "Other names that a player may type.");
const description = maybe(wording, "What `examine` says.");
const share = amount(0, 1);

const skills = {
  level: maybe(whole(1, 1000), "Starting level."),
  mp: maybe(whole(0), "Mana, for spells."),
  strength: maybe(whole(0), "Powers attacks in a party battle."),
  dexterity: maybe(whole(0), "Powers spells in a party battle."),
  agility: maybe(whole(0), "Dodges blows in a party battle."),
  gold: maybe(whole(0), "Starting gold."),
  hp: maybe(whole(1), "Full HP."),
};

const item = keys({
  description,
  aliases,
  weight: maybe(amount(), "Counts against `carry`; 1 if not given."),
  heals: maybe(
    either((input) => input === "full", choice(["full"]), whole(1)),
    "Makes it a potion: HP restored, or `full`.",
  ),
  raises: maybe(
    keys({
      by: told(whole(1), "How much."),
      attributes: told(
        several(choice(["health", "mana", "strength", "dexterity", "agility", "defence"])),
        "What it raises.",
      ),
    }),
    "Makes it a potion that raises these attributes.",
  ),
  cost: maybe(whole(0), "Its price in a market."),
  level: maybe(whole(0), "The level a hero needs to buy or use it."),
  damage: maybe(whole(0), "Makes it a weapon, or is a spell's damage."),
  hands: maybe(whole(1, 2), "The hands a weapon takes; 1 if not given."),
  armor: maybe(whole(0), "Makes it armour."),
  spell: maybe(choice(["ice", "fire", "lightning"]), "Makes it a spell."),
  mana: maybe(whole(0), "A spell's cost in MP."),
});

const enemy = keys({
  names: maybe(several(word), "One is drawn each time it appears."),
  hp: maybe(range(1), "A number, or a range such as 4-8."),
  damage: maybe(range(0), "A number, or a range such as 1-4."),
  at: maybe(several(locationId), "Its locations, with a separate enemy in each."),
  monster: maybe(word, "A row of a monster table to take its figures from."),
  level: maybe(whole(1, 1000), "Sets a party battle's reward."),
  defence: maybe(whole(0), "Lessens the damage that it takes."),
  dodge: maybe(amount(), "Its skill at dodging in a party battle."),
  gold: maybe(whole(0), "Paid to each hero who beats it."),
  description: maybe(text, "What `examine` says."),
  intro: maybe(text, "Said when it appears."),
  say: maybe(text, "Said when it is struck down."),
  then: maybe(effects, "Effects of its defeat."),
});

const scenery = keys({
  description: told(wording, "What `examine` says."),
  aliases,
  if: maybe(condition, "It is there only while this holds."),
  hidden: maybe(truth, "Leaves it out of menus and completion."),
});

const location = keys({
  name: maybe(word, "Shown above its description, and used by `go to`."),
  brief: maybe(wording, "Used in place of the brief description while it holds."),
  description: maybe(wording, "Used in place of the full description while it holds."),
  also: maybe(wording, "Further lines, each shown while its condition holds."),
  scenery: maybe(named(either(isMapping, scenery, wording)), "Things to examine, by name."),
});

const person = keys({
  at: told(locationId, "Their location."),
  if: maybe(condition, "They are there only while this holds."),
  aliases,
  description,
  presence: maybe(wording, "The line that tells they are here."),
  greeting: maybe(wording, "What `talk to` gets."),
  shrug: maybe(wording, "Their answer to any other topic."),
  topics: maybe(
    v.array(
      keys({ about: told(several(word), "What to ask about; the first is the one shown."), ...deed }),
      "a list",
    ),
    "What `ask NAME about` gets.",
  ),
  gifts: maybe(
    v.array(
      keys({ item: told(word, "The item given."), keep: maybe(truth, "The hero keeps the item."), ...deed }),
      "a list",
    ),
    "What `give ITEM to NAME` gets.",
  ),
});

const lock = keys({
  into: told(locationId, "The location that is shut."),
  from: maybe(locationId, "Only the way in from here is locked."),
  until: maybe(condition, "It is open while this holds; never, if not given."),
  say: maybe(wording, "Said when it stops the hero."),
  hidden: maybe(truth, "While shut, it is not listed among the exits."),
});

const exit = keys({
  from: told(locationId, "Where it starts."),
  to: told(locationId, "Where it leads."),
  name: told(several(word), "What a player types, such as up."),
  if: maybe(condition, "It exists only while this holds."),
  menu: maybe(offering, "When it is listed; always, if not given."),
  say: maybe(wording, "Said on the way."),
});

const rule = keys({
  command: maybe(several(word), "A phrase, or a list of them, that sets it off."),
  enter: maybe(locationId, "Entering this location sets it off."),
  every: maybe(whole(1), "It is set off after every this many moves."),
  at: maybe(locationId, "It works only in this location."),
  ...deed,
});

const ending = keys({
  result: told(choice(["win", "lose"]), "Whether the game is won or lost."),
  text: maybe(text, "Said at the end."),
  on: maybe(
    choice(["goal", "moves", "death"]),
    "Use it when the goal is met, the moves run out or the hero falls.",
  ),
  if: maybe(condition, "With `on`: use it only if this holds."),
});

const figures = keys({
  attack: maybe(amount(), "Scales a hero's attack."),
  spell: maybe(amount(), "Scales a spell."),
  "spell-dexterity": maybe(amount(1), "The dexterity that doubles a spell."),
  "monster-attack": maybe(amount(), "Scales a monster's attack."),
  soak: maybe(amount(1), "The defence that halves a blow."),
  "hero-dodge": maybe(share, "A hero's chance to dodge, for each point of agility."),
  "monster-dodge": maybe(share, "A monster's chance to dodge, for each point of dodge."),
  "dodge-cap": maybe(share, "The highest chance to dodge."),
  "spell-cut": maybe(share, "How much of a figure a spell takes away."),
  regain: maybe(share, "How much HP and MP grow after a round."),
  run: maybe(share, "The chance that running works."),
  encounter: maybe(share, "The chance of a battle on a common cell."),
  "hero-hp": maybe(amount(1, 1e6), "A hero's HP for each level."),
  "monster-hp": maybe(amount(1, 1e6), "A monster's HP for each level."),
  experience: maybe(amount(0, 1000), "Experience for each monster beaten."),
  gold: maybe(amount(0, 1e6), "Gold for each level of the monsters beaten."),
  "level-cost": maybe(amount(1), "Experience for a level up, for each level held."),
  "mp-growth": maybe(share, "How much full MP grows with a level."),
  "skill-growth": maybe(share, "How much a skill grows with a level."),
  "favoured-growth": maybe(share, "How much a favoured skill grows with a level."),
  resale: maybe(share, "The share of its price that selling an item pays."),
  stock: maybe(whole(1, 100), "How many wares of each sort a market draws."),
});

export const settingsSchema = keys({
  format: maybe(whole(1), "The version of this file's format; 1 if not given."),
  title: maybe(word, "Shown at the start."),
  intro: maybe(text, "Shown at the start."),
  outro: maybe(text, "Shown after a win or a loss."),
  start: maybe(locationId, "The starting location; the lowest id on the map if not given."),
  moves: maybe(whole(1), "The move limit."),
  carry: maybe(amount(), "The weight that a hero can carry."),
  goal: maybe(several(word), "The items to deliver."),
  par: maybe(whole(0), "The fewest moves that win, for the closing summary."),
  keys: maybe(choice(["compass", "wasd"]), "The single keys that move the hero."),
  battle: maybe(choice(["duel", "party"]), "The damage and rewards of a battle."),
  fog: maybe(truth, "Whether cells are hidden until entered."),
  forms: maybe(
    formsSchema,
    "Shows by example how locations.txt or items.txt is laid out, and turns guessing off for that file.",
  ),
  hero: maybe(
    keys({
      name: maybe(word, "The name taken when none is given."),
      "ask-name": maybe(truth, "Ask for a name; by default only a dungeon does."),
      damage: maybe(range(0), "Damage in a duel, such as 2-5."),
      ...skills,
    }),
    "The hero of a world with no party.",
  ),
  items: maybe(named(item), "More about items, by name."),
  locations: maybe(named(location), "More about locations, by id."),
  people: maybe(named(person), "People to talk to, by name."),
  enemies: maybe(named(enemy), "Enemies, by id."),
  locks: maybe(v.array(lock, "a list"), "Doors and walls."),
  exits: maybe(v.array(exit, "a list"), "Ways out by name, such as up."),
  rules: maybe(v.array(rule, "a list"), "Puzzles and events."),
  endings: maybe(named(ending), "Endings, by id."),
  tasks: maybe(
    v.array(
      keys({
        text: told(word, "What is to be done."),
        if: maybe(condition, "It is listed only while this holds."),
        done: told(condition, "It is done once this holds."),
      }),
      "a list",
    ),
    "Further lines for `goals`.",
  ),
  meters: maybe(
    named(
      keys({
        start: maybe(whole(0), "Its first value; 0 if not given."),
        max: maybe(whole(1), "Its highest value."),
      }),
    ),
    "Counters that stay within bounds and show in the status line, by name.",
  ),
  warnings: maybe(named(wording), "What to say, by the number of moves left."),
  ranks: maybe(named(word), "Titles for the closing summary, by the least score."),
  markets: maybe(
    v.array(
      keys({
        at: told(locationId, "Its location."),
        stock: maybe(several(word), "Its items; drawn from the tables if not given."),
      }),
      "a list",
    ),
    "Places to buy and sell.",
  ),
  heroes: maybe(
    named(
      keys({
        class: maybe(choice(["warrior", "paladin", "sorcerer"]), "Sets the favoured skills."),
        ...skills,
      }),
    ),
    "Heroes to pick a party from, by name, beside those of the tables.",
  ),
  party: maybe(
    keys({
      size: maybe(whole(1, 9), "The most heroes that can be picked; 3 if not given."),
      members: maybe(several(word), "A fixed party, which skips the picking."),
    }),
    "How the party is made up.",
  ),
  wild: maybe(several(locationId), "Locations where the tables' monsters roam."),
  boss: maybe(word, "The enemy that guards the finish of a lettered or drawn map."),
  map: maybe(
    keys({
      size: maybe(whole(2, 40), "Its side; 8 if not given."),
      blocked: maybe(amount(0, 0.5), "The share of cells that are blocked."),
      markets: maybe(amount(0, 0.5), "The share of cells that are markets."),
    }),
    "How the map is drawn when there is no map.txt.",
  ),
  figures: maybe(figures, "The coefficients of party battles, growth and trade."),
});

export type Settings = v.InferOutput<typeof settingsSchema>;
