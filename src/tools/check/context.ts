import type { Item } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import type { Change } from "../../engine/rules/effect.js";
import { effectSourcesOf } from "../../engine/rules/effect-sources.js";
import type { Rule } from "../../engine/rules/rule.js";
import { capitalised } from "../../engine/text.js";
import type { World } from "../../engine/world.js";
import type { Reading } from "../../loader/build.js";
import type { Problem, Site } from "../../loader/problem.js";
import { ProblemLog } from "../../loader/problem-log.js";
import { hiddenRules } from "./hidden-rules.js";
import type { Played } from "./played.js";
import { Reachability } from "./reachability.js";

/** Worth knowing, but nothing to mend. */
export type Note = Pick<Problem, "file" | "line" | "message" | "fix">;

export const WHOLE_WORLD: Site = { file: ".", line: null };

/** One check of one world: what every analysis needs to know, and what they have found. */
export class CheckContext {
  readonly reach: Reachability;
  /** world.yaml was read only in part, so what seems to be missing from it may not be. */
  readonly inPart: boolean;
  /** Each rule that an earlier one hides, with that one. */
  readonly hidden: ReadonlyMap<Rule, Rule>;
  /** All that effects may do, whether or not they can ever be set off. */
  readonly changes: readonly Change[];
  /** What some effect, market or exit brings in or leads to. */
  readonly named = new Set<unknown>();
  // Apart, since a log lists only the first few of a kind, and warnings must not crowd out an error.
  readonly logs = { error: new ProblemLog(), warning: new ProblemLog(), note: new ProblemLog() };

  constructor(
    readonly reading: Reading,
    readonly world: World,
    readonly played: Played,
  ) {
    const settings = reading.records.settings?.name;
    this.inPart = reading.problems.some(({ fatal, file }) => fatal && file === settings);
    this.hidden = this.inPart ? new Map() : hiddenRules(world);
    this.reach = new Reachability(world, this.inPart, this.hidden, played);
    this.changes = effectSourcesOf(world).flatMap(({ effects }) => effects.flatMap(({ changes }) => changes));
    for (const { fact, direction } of this.changes)
      if (direction === "raises") this.named.add(fact.kind === "in" ? fact.subject.item : fact.subject);
    for (const { features } of world.locations) {
      for (const { to } of features.exits) this.named.add(to);
      if (features.market !== "wares")
        for (const id of features.market ?? []) this.named.add(world.items[id]);
    }
  }

  report(weight: Problem["severity"] | "note", { file, line }: Site, text: string, fix: string): void {
    const message = capitalised(text);
    this.logs[weight].add({ severity: weight === "error" ? weight : "warning", file, line, message, fix });
  }

  warn(site: Site, message: string, fix: string): void {
    this.report("warning", site, message, fix);
  }

  /** Of something that world.yaml defines. */
  at({ line }: { readonly line: number | null }): Site {
    return { file: this.reading.siteOf([]).file, line };
  }

  atItem(item: Item): Site {
    const { items, wares } = this.reading.records;
    return items[item.id] ?? wares[item.id - items.length] ?? this.at(item);
  }

  atLocation({ room, id }: Location, ...key: string[]): Site {
    return this.reading.siteOf(room ? ["rooms", room, ...key] : ["locations", id, ...key]);
  }
}
