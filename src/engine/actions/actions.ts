import type { Game } from "../game.js";
import { atMarket } from "../handlers/market.js";
import { holds } from "../rules/condition.js";
import type { Rule } from "../rules/rule.js";
import type { PartySetup } from "../state.js";
import type { Action } from "./action.js";
import { offer } from "./action.js";
import { addBattle, addGear, addHunts, addTrade } from "./battle-actions.js";
import { addExploring } from "./exploring.js";
import { addRules, answersTo } from "./rule-actions.js";

/** The list without its secrets, which are most of the work. */
export function shownActionsOf(game: Game): Action[] {
  return actionsOf(game, ({ menu }) => holds(game, menu)).filter(({ standing }) => standing !== "secret");
}

/** The one list of what can be done now. A caller who has no use for some rules can spare it their commands. */
export function actionsOf(game: Game, isWanted: (rule: Rule) => boolean = () => true): Action[] {
  const { state } = game;
  if (!game.playing) return [];
  if (state.partySetup) return partySetupActions(game, state.partySetup);
  const riddle = game.riddle?.ask;
  if (riddle) return answersTo(game, riddle);
  const actions: Action[] = [];
  if (state.battle) {
    addBattle(game, actions);
    addGear(game, game.hero, actions);
  } else {
    (state.shopping ? addTrade : addExploring)(game, actions);
    // A market's counter and its floor each accept the other's commands.
    if (atMarket(game)) addSecretly(game, state.shopping ? addExploring : addTrade, actions);
    addHunts(game, actions);
    for (const hero of game.heroes) addGear(game, hero, actions);
  }
  if (state.shopping) addSecretly(game, (_, more) => addRules(game, more, isWanted), actions);
  else addRules(game, actions, isWanted);
  return actions;
}

function addSecretly(game: Game, add: (game: Game, actions: Action[]) => void, actions: Action[]): void {
  const from = actions.length;
  add(game, actions);
  for (const action of actions.splice(from)) actions.push({ ...action, standing: "secret" });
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
