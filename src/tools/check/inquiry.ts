import type { Item } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import { type Effect, type Exit, effectsOf } from "../../engine/rules/rule.js";
import type { Ending, World } from "../../engine/world.js";
import type { Reading } from "../../loader/build.js";
import type { Problem } from "../../loader/problem.js";
import { ProblemLog } from "../../loader/problem-log.js";
import { readSheet } from "../../loader/settings/read.js";
import { lineOf, type Path, type Sheet } from "../../loader/settings/sheet.js";
import { Outlook } from "./outlook.js";

export type Site = Pick<Problem, "file" | "line">;

/** Worth knowing, but nothing to mend. */
export type Note = Pick<Problem, "file" | "line" | "message" | "fix">;

/** One check of one world: what every analysis needs to know, and what they have found. */
export class Inquiry {
  readonly outlook: Outlook;
  /** What some effect, market or exit names, whether or not it can ever come into play. */
  readonly named = new Set<Item | Location | Ending>();
  readonly effects: readonly Effect[];
  // Apart, since a log lists only the first few of a kind, and warnings must not crowd out an error.
  private readonly logs = { error: new ProblemLog(), warning: new ProblemLog(), note: new ProblemLog() };
  private sheet: Sheet | undefined;
  private exitLines: Map<string, number | null> | undefined;

  constructor(
    readonly reading: Reading,
    readonly world: World,
  ) {
    const inPart = reading.problems.some(
      ({ fatal, file }) => fatal && file === reading.records.settings?.name,
    );
    this.outlook = new Outlook(world, inPart);
    this.effects = [
      ...world.rules.flatMap(effectsOf),
      ...[...world.enemies.values()].flatMap(({ then }) => then),
    ];
    const { named } = this;
    for (const effect of this.effects) {
      if (effect.kind === "give" || effect.kind === "place") for (const item of effect.items) named.add(item);
      else if (effect.kind === "teleport") named.add(effect.location);
      else if (effect.kind === "end") named.add(effect.ending);
    }
    for (const { features } of world.locations) {
      for (const { to } of features.exits) named.add(to);
      if (features.market !== "wares")
        for (const id of features.market ?? []) named.add(world.items[id] as Item);
    }
  }

  get problems(): Problem[] {
    return [...this.logs.error.problems(), ...this.logs.warning.problems()];
  }

  get notes(): Note[] {
    return this.logs.note.problems().map(({ severity: _none, ...note }) => note);
  }

  report(weight: Problem["severity"] | "note", { file, line }: Site, message: string, fix: string): void {
    this.logs[weight].add({ severity: weight === "error" ? weight : "warning", file, line, message, fix });
  }

  reaches(location: Location): boolean {
    return this.outlook.visited(location).possible;
  }

  inSettings(line: number | null): Site {
    return { file: this.reading.records.settings?.name ?? ".", line };
  }

  atSetting(...path: Path): Site {
    return this.inSettings(lineOf(this.settings()?.lines ?? {}, path));
  }

  atExit(from: Location, { to, name }: Exit): Site {
    this.exitLines ??= new Map(
      this.settings()?.settings?.exits?.map((exit, index) => [
        `${exit.from} ${exit.to} ${exit.name[0]}`,
        this.atSetting("exits", index).line,
      ]),
    );
    return this.inSettings(this.exitLines.get(`${from.id} ${to.id} ${name}`) ?? null);
  }

  atItem({ id }: Item): Site {
    const { items, wares } = this.reading.records;
    return items[id] ?? wares[id - items.length] ?? this.atSetting("goal");
  }

  /** A world keeps few of its lines, so the file is read again, but only once there is something to report. */
  private settings(): Sheet | undefined {
    const { settings } = this.reading.records;
    if (settings) this.sheet ??= readSheet(settings);
    return this.sheet;
  }
}
