import type { Location } from "../../../engine/model/location.js";
import type { Piece } from "../baggage.js";
import { placesAfter } from "../logic.js";
import type { Puzzle } from "../puzzle.js";
import type { Yard, Yards } from "./yards.js";

/** The spots in a yard where something can happen, and one of each zone for what can happen anywhere. */
export function stationsOf({ chart, world, stakes, pieces }: Puzzle, { zones }: Yards, yard: Yard): number[] {
  const roaming = world.roamingRules.some((rule) => stakes.rules.has(rule));
  const groups = [...yard.zones].map((zone) => zones.members[zone] as number[]);
  const firsts = groups.map(([first]) => first as number);
  if (roaming && (stakes.fights || pieces.some(({ handling }) => handling === "awkward")))
    return groups.flat();
  const busy = [...yard.sites].filter((site) => {
    const features = world.locations[site]?.features;
    return features?.market || features?.commandRules.some((rule) => stakes.rules.has(rule));
  });
  const inside = busy.flatMap((site) => chart.spotsAt(site)).filter((spot) => yard.zones.has(zones.of(spot)));
  const anywhere = roaming
    ? [...firsts, ...groups.flatMap((spots) => spots.find((spot) => !inside.includes(spot)) ?? [])]
    : firsts.slice(0, 1);
  return [...new Set([...anywhere, ...inside, ...yard.exits.map(({ from }) => from)])];
}

/** The pieces of a pool that a command at this spot may turn on. */
export function askedAt(
  { chart, stakes }: Puzzle,
  yard: Yard,
  pool: readonly Piece[],
  spot: number,
  gearing: boolean,
  arming: boolean,
): Piece[] {
  const here = chart.placeAt(spot);
  const near = new Set<Location | null>([
    null,
    here,
    ...yard.exits.filter(({ from }) => from === spot).map(({ to }) => chart.placeAt(to)),
  ]);
  for (const place of near) {
    for (const deed of chart.deeds) {
      if (!(placesAfter(deed)?.includes(place as Location) ?? true)) continue;
      for (const effect of deed.effects) if (effect.kind === "teleport") near.add(effect.location);
    }
  }
  const embattled =
    arming && stakes.fights && [...near].some((place) => stakes.arenas?.has(place as Location) ?? true);
  return pool.filter(
    ({ item, slot, checks }) =>
      checks.some(({ place }) => near.has(place)) ||
      yard.sticky[slot]?.has(chart.siteAt(spot)) ||
      (item.potent && (gearing || embattled)) ||
      (item.cost !== null && here?.features.market),
  );
}
