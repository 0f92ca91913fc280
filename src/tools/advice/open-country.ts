import { READY, TRIALS, trialWins } from "../../engine/battle/odds.js";
import type { Game } from "../../engine/game.js";
import { postedHunts } from "../../engine/handlers/hunts.js";
import { atMarket } from "../../engine/handlers/market.js";
import { get } from "../../engine/int-map.js";
import type { Place } from "../../engine/places/geography.js";
import { stepBy, wayName } from "../../engine/places/ways.js";
import type { Advice } from "./dungeon.js";
import { HOW_TO_MEND, mend, patientsOf } from "./mending.js";
import { firstStep } from "./routes.js";
import { nextPurchase } from "./shopping.js";

const isLair = ({ location }: Place): boolean => location.terrain === "finish";

/** What a party in open country should do next. Null when it can only wander, for battles and better stock. */
export function openCountryAdvice(game: Game): Advice | null {
  const { boss } = game.world;
  const seen = (place: Place): boolean => game.map.isRevealed(place.index);
  const seek = (isGoal: (place: Place) => boolean, why: string): Advice | null => {
    const way = firstStep(
      game,
      (place) => seen(place) && isGoal(place),
      (place) => seen(place) && !isLair(place),
    );
    return way && { command: stepBy(way.by), why: `${why} Head ${wayName(way)}.` };
  };
  const cure = mend(game);
  if (cure) return cure;
  const purchase = nextPurchase(game);
  if (purchase) return { command: purchase, why: "This market has something that would serve you well." };
  if (boss && trialWins(game, boss, READY) >= READY) return seek(isLair, "You are ready for the lair.");
  const quarry = postedHunts(game).findLast((kind) => trialWins(game, kind, READY) >= READY);
  if (quarry)
    return {
      command: { verb: "hunt", quarry },
      why: `A hunt posted here pays well, and with care you would win it at least ${READY} times in ${TRIALS}.`,
    };
  const isNewMarket = ({ location }: Place): boolean =>
    location.features.market !== null && !get(game.state.visited, location.index);
  const errand =
    patientsOf(game).length > 0 && seek(isNewMarket, `${HOW_TO_MEND} Another market may sell one.`);
  if (errand) return errand;
  const hasHunt = ({ location }: Place): boolean => postedHunts(game, location).length > 0;
  return (
    (postedHunts(game).length === 0 ? seek(hasHunt, "Another market has hunts, and other stock.") : null) ??
    (atMarket(game)
      ? null
      : seek(({ location }) => location.features.market !== null, "Markets have gear to buy."))
  );
}
