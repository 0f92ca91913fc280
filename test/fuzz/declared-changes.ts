import assert from "node:assert/strict";
import { ITEM_STATES } from "../../src/engine/model/item.js";
import { trendOf } from "../../src/engine/rules/effect.js";
import { effectSourcesOf } from "../../src/engine/rules/effect-sources.js";
import { fact } from "../../src/engine/rules/facts.js";

/** Every fact of this world that has a value in either state. */
function factsOf({ items, locations, people, enemies }, ...states) {
  const names = (field) => new Set(states.flatMap((state) => [...state[field].keys()]));
  return [
    ...[...names("flags")].map((name) => fact("flag", name)),
    ...[...names("counts")].map((name) => fact("count", name)),
    ...[...names("timers")].map((name) => fact("running", name)),
    ...items.flatMap((item) => ["held", "here", ...ITEM_STATES].map((kind) => fact(kind, item))),
    ...locations.flatMap((location) => ["at", "visited"].map((kind) => fact(kind, location))),
    ...people.flatMap((person) => ["whereabouts", "with"].map((kind) => fact(kind, person))),
    ...[...enemies.values()].flatMap((enemy) => ["fighting", "defeated"].map((kind) => fact(kind, enemy))),
    ...["hp", "gold", "score", "moves", "extraMoves", "dark"].map((kind) => fact(kind, null)),
  ];
}

/** Makes each effect of a world throw if it changes a fact that it did not list. The result counts those that were checked. */
export function watchEffects(world) {
  const watched = { count: 0 };
  for (const effect of new Set(effectSourcesOf(world).flatMap(({ effects }) => effects))) {
    const { apply } = effect;
    effect.apply = (game) => {
      const [before, applied] = [game.fork(), game.turn.applied];
      apply(game);
      // What other rules do in its wake is theirs to list, and an ending closes everything.
      if (game.turn.applied !== applied || !game.playing) return;
      watched.count++;
      for (const each of factsOf(world, before.state, game.state)) {
        const by = each.value(game) - each.value(before);
        const fits = by === 0 || ["either", by > 0 ? "raises" : "lowers"].includes(trendOf(effect, each));
        assert(
          fits,
          `An effect that lists ${effect.changes.map((change) => change.fact.id)} changed "${each.id}" by ${by}.`,
        );
      }
    };
  }
  return watched;
}
