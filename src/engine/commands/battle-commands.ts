import type { Subject } from "../battle/battle-events.js";
import type { EnemyKind } from "../battle/enemy-kind.js";
import { attack, cast, defend, fight, run, spendTurn } from "../handlers/combat.js";
import { drink, equip, unequip } from "../handlers/gear.js";
import { hunt } from "../handlers/hunts.js";
import { buy, enterMarket, leaveMarket, sell } from "../handlers/market.js";
import { type Item, Potion, type Spell } from "../model/item.js";
import { keyFor } from "../phrase.js";
import { CHANGES_NOTHING, type CommandKind, type CommandKinds, MOVES_ITEMS, WALKS } from "./command.js";

interface GearCommand {
  readonly verb: "use" | "drink" | "equip" | "swap" | "unequip" | "buy" | "sell";
  readonly item: Item;
  readonly hero: number;
  /** Who drinks the potion, if not its owner. */
  readonly ally?: number;
}

/** Battles, gear and markets. Heroes and enemies are given by their index. */
export type BattleCommand =
  | GearCommand
  | { readonly verb: "attack"; readonly enemy: number }
  | { readonly verb: "cast"; readonly spell: Spell; readonly enemy: number }
  | { readonly verb: "inspect"; readonly subject: Subject }
  | { readonly verb: "hunt"; readonly quarry: EnemyKind }
  | { readonly verb: "defend" | "fight" | "run" | "market" | "leave" };

/** A turn in battle may be followed by the enemies' blows, or by the rewards. Potions and gear take a turn too. */
const TAKES_A_TURN = {
  ...MOVES_ITEMS,
  raises: [...MOVES_ITEMS.raises, "hp", "gold", "defeated", "fighting", "worn"],
  lowers: [...MOVES_ITEMS.lowers, "hp", "fighting"],
} as const;

const TRADES = {
  ...MOVES_ITEMS,
  raises: [...MOVES_ITEMS.raises, "gold", "worn"],
  lowers: [...MOVES_ITEMS.lowers, "gold"],
} as const;

const verbAlone = ({ verb }: BattleCommand): string[] => [`${verb} `];
const verbAndItem = ({ verb, item }: GearCommand): string[] => [keyFor(verb, item)];

const DRINKING: Omit<CommandKind<GearCommand>, "action"> = {
  ...TAKES_A_TURN,
  keys: ({ verb, item }) =>
    [...new Set(item instanceof Potion ? [verb, "use", "drink"] : [verb])].map((each) => keyFor(each, item)),
  perform: (game, { hero, item, ally }) => drink(game, hero, item, ally) ?? spendTurn(game),
};

export const BATTLE_COMMANDS: CommandKinds<BattleCommand> = {
  attack: {
    ...TAKES_A_TURN,
    action: "attack",
    keys: verbAlone,
    perform: (game, { enemy }) => attack(game, enemy),
  },
  cast: { ...TAKES_A_TURN, action: "cast", perform: (game, { spell, enemy }) => cast(game, spell, enemy) },
  fight: { ...TAKES_A_TURN, action: "fight", keys: verbAlone, perform: (game) => fight(game) },
  defend: { ...TAKES_A_TURN, action: "defend", keys: verbAlone, perform: (game) => defend(game) },
  hunt: {
    ...CHANGES_NOTHING,
    raises: ["fighting"],
    action: "hunt",
    perform: (game, { quarry }) => hunt(game, quarry),
  },
  inspect: {
    ...CHANGES_NOTHING,
    action: null,
    perform(game, { subject }) {
      game.tell({ type: "inspected", subject });
      return null;
    },
  },
  run: {
    ...WALKS,
    lowers: [...WALKS.lowers, "hp"],
    action: "run",
    keys: verbAlone,
    perform: (game) => run(game),
  },
  use: { ...DRINKING, action: "use" },
  drink: { ...DRINKING, action: "drink" },
  equip: {
    ...TAKES_A_TURN,
    action: "equip",
    keys: verbAndItem,
    perform: (game, { hero, item }) => equip(game, hero, item, false) ?? spendTurn(game),
  },
  swap: {
    ...TAKES_A_TURN,
    action: "swap",
    perform: (game, { hero, item }) => equip(game, hero, item, true) ?? spendTurn(game),
  },
  unequip: {
    ...TAKES_A_TURN,
    action: "unequip",
    keys: verbAndItem,
    perform: (game, { hero, item }) => unequip(game, hero, item) ?? spendTurn(game),
  },
  market: { ...CHANGES_NOTHING, action: "market", keys: verbAlone, perform: (game) => enterMarket(game) },
  leave: { ...CHANGES_NOTHING, action: "leave", keys: verbAlone, perform: (game) => leaveMarket(game) },
  buy: {
    ...TRADES,
    action: "buy",
    keys: verbAndItem,
    perform: (game, { hero, item }) => buy(game, hero, item),
  },
  sell: {
    ...TRADES,
    action: "sell",
    keys: verbAndItem,
    perform: (game, { hero, item }) => sell(game, hero, item),
  },
};
