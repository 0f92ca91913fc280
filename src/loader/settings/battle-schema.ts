import * as v from "valibot";
import { floorKeys } from "./battle-floors-schema.js";
import { tacticsKeys } from "./battle-tactics-schema.js";
import { effects } from "./conditions-and-effects.js";
import {
  amount,
  choice,
  either,
  grammar,
  isMapping,
  keys,
  locationName,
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

/** The keys of an item that make it a potion, a weapon, armour, a spell or a ware. */
export const gearKeys = {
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
};

const enemy = keys({
  names: maybe(
    either(isMapping, named(word), several(word)),
    "One is drawn each time it appears. A mapping gives each name a few words, in place of `intro` and `description`.",
  ),
  ...grammar,
  hp: maybe(range(1), "A number, or a range such as 4-8."),
  damage: maybe(range(0), "A number, or a range such as 1-4."),
  at: maybe(several(locationName), "Its locations, with a separate enemy in each."),
  monster: maybe(word, "A row of a monster table to take its figures from."),
  level: maybe(whole(1, 1000), "Sets a party battle's reward."),
  defence: maybe(whole(0), "Lessens the damage that it takes."),
  dodge: maybe(amount(), "Its skill at dodging in a party battle."),
  gold: maybe(whole(0), "Paid to each hero who beats it."),
  description: maybe(text, "What `examine` says."),
  intro: maybe(text, "Said when it appears."),
  say: maybe(text, "Said when it is struck down."),
  then: maybe(effects, "Effects of its defeat."),
  ...tacticsKeys,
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
  weakness: maybe(amount(), "Scales a blow of an element that its target is weak to."),
  resistance: maybe(amount(), "Scales a blow of an element that its target resists."),
  defend: maybe(share, "The share of a blow that a defending hero takes."),
  "defend-cap": maybe(share, "The most of a hero's full HP that a heavy blow takes if it is defended."),
  guard: maybe(share, "The share of a weapon's blow that a guarding enemy takes."),
  reeling: maybe(amount(), "Scales a blow on an enemy whose wound-up blow was defended."),
  "poison-rounds": maybe(whole(1, 100), "How many rounds poison lasts."),
  regain: maybe(share, "How much HP and MP grow after a round."),
  run: maybe(share, "The chance that running works."),
  "parting-blow": maybe(share, "The share of this round's blows that lands on heroes who run."),
  encounter: maybe(share, "The chance of a battle on a common cell."),
  "hero-hp": maybe(amount(1, 1e6), "A hero's HP for each level."),
  "monster-hp": maybe(amount(1, 1e6), "A monster's HP for each level."),
  experience: maybe(amount(0, 1000), "Experience for each monster beaten."),
  gold: maybe(amount(0, 1e6), "Gold for each level of the monsters beaten."),
  "level-cost": maybe(amount(1), "Experience for a level up, for each level held."),
  "level-damage": maybe(amount(0, 1e6), "Added to a duel's attack for each level above the first."),
  "mp-growth": maybe(share, "How much full MP grows with a level."),
  "skill-growth": maybe(share, "How much a skill grows with a level."),
  "favoured-growth": maybe(share, "How much a favoured skill grows with a level."),
  resale: maybe(share, "The share of its price that selling an item pays."),
  stock: maybe(whole(1, 100), "How many wares of each sort a market draws."),
});

/** The top-level keys about heroes, enemies, markets and drawn maps. */
export const battleKeys = {
  battle: maybe(choice(["duel", "party"]), "The damage and rewards of a battle."),
  hero: maybe(
    keys({
      name: maybe(word, "The name taken when none is given."),
      "ask-name": maybe(truth, "Ask for a name; by default only a dungeon does."),
      damage: maybe(range(0), "Damage in a duel, such as 2-5."),
      ...skills,
    }),
    "The hero of a world with no party.",
  ),
  enemies: maybe(named(enemy), "Enemies, by id."),
  markets: maybe(
    v.array(
      keys({
        at: told(locationName, "Its location."),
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
  wild: maybe(several(locationName), "Locations where the tables' monsters roam."),
  boss: maybe(word, "The enemy that guards the finish of a lettered or drawn map."),
  map: maybe(
    keys({
      size: maybe(whole(2, 40), "Its side; 8 if not given."),
      blocked: maybe(amount(0, 0.5), "The share of cells that are blocked."),
      markets: maybe(amount(0, 0.5), "The share of cells that are markets."),
    }),
    "How the map is drawn when there is no map.txt.",
  ),
  ...floorKeys,
  figures: maybe(figures, "The coefficients of battles, growth and trade."),
};
