import type { Game } from "../../engine/game.js";
import type { Item } from "../../engine/model/item.js";
import { FAR } from "./chart.js";
import type { Keys } from "./key.js";
import type { Agenda, Milestone, Milestones } from "./milestones.js";
import type { Puzzle } from "./puzzle.js";

/** Beyond this, one milestone already outweighs any walk. */
const MOST_HASTE = 100_000;

/** How far off a win looks: the errands left, at `haste` moves each, and the walk to the nearest. It is no bound. */
export function guess(
  puzzle: Puzzle,
  game: Game,
  milestones: Milestones,
  { left }: Agenda,
  keys: Keys,
  haste: number,
): number {
  const { chart } = puzzle;
  const { spot, heroes } = game.state;
  const where = puzzle.where(game.state);
  const { spent } = keys.plot(game);
  const fits = (item: Item): boolean =>
    game.world.carry === null || heroes.length === 0 || game.hero.canCarry(item);
  const errandsOf = (way: readonly Milestone[]): number => {
    let errands = 0;
    let nearest = FAR;
    let heavy = FAR;
    for (const milestone of way) {
      const { item, delivery } = milestone;
      let { distance } = milestone;
      if (left.has(milestone)) {
        errands++;
        if (milestone.after.some((other) => left.has(other)) || (item && delivery && !game.holds(item)))
          continue;
      } else {
        // Something that was got, but now lies about and is still needed.
        const piece = item && !delivery ? puzzle.pieceOf(item) : undefined;
        const site = piece ? (where[piece.slot] as number) : -1;
        if (
          !piece ||
          site < 0 ||
          (piece.goal ? site === item?.target?.index : spent[piece.slot] || piece.special.has(site))
        )
          continue;
        errands++;
        distance = chart.distanceTo(chart.spotsAt(site));
      }
      if (item && !delivery && !fits(item)) heavy = Math.min(heavy, distance(spot));
      else nearest = Math.min(nearest, distance(spot));
    }
    const walk = nearest < FAR ? nearest : heavy < FAR ? heavy : 0;
    return errands * Math.min(haste, MOST_HASTE) + 2 * walk;
  };
  return Math.min(...milestones.ways.map(errandsOf));
}
