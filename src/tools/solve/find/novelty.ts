import type { Game } from "../../../engine/game.js";
import { type Fact, fact } from "../../../engine/rules/facts.js";
import type { Analysis } from "../analysis/analysis.js";

/** Tells which states show something new, among those that have as much left to do. */
export class Novelty {
  private readonly facts: Fact[];
  private readonly seen = new Map<number, Set<number>[]>();

  constructor(private readonly analysis: Analysis) {
    const { readings, items } = analysis.relevance;
    const facts = [
      ...readings.map((reading) => reading.fact),
      ...[...items].flatMap((item) => [
        fact("held", item),
        ...(item.traits.openable ? [fact("open", item)] : []),
        ...(item.traits.lockable ? [fact("locked", item)] : []),
        ...(item.traits.switchable ? [fact("on", item)] : []),
      ]),
      fact("hp", null),
    ];
    this.facts = [...new Map(facts.map((each) => [each.id, each])).values()];
  }

  /** 1 if some fact has a value for the first time, 2 if it has it for the first time in this place, and else 3. */
  of(game: Game, left: number): number {
    const { facts } = this;
    const seen = this.seen.get(left) ?? [...facts, null].map(() => new Set<number>());
    this.seen.set(left, seen);
    this.analysis.model.graph.work += 4 * facts.length;
    const { size } = this.analysis.places;
    const place = game.state.place.index;
    let novelty = 3;
    for (const [at, values] of seen.entries()) {
      const code = (facts[at]?.value(game) ?? place) * (size + 1);
      const before = values.size;
      if (values.add(code + size).size > before) novelty = 1;
      if (values.add(code + place).size > before && novelty > 2) novelty = 2;
    }
    return novelty;
  }
}
