import type { Item } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import { nearest } from "../../engine/nearest.js";
import { wordsOf } from "../../engine/phrase.js";
import { listed } from "../../engine/text.js";
import type { Ending, EnemyKind } from "../../engine/world.js";
import { MOST_PROBLEMS } from "../limits.js";
import type { Problem } from "../problem.js";
import { lineOf, type Path, type Sheet } from "../settings/sheet.js";

/** Names match as typed ones do: in any case, with any gap between words. */
export function handleOf(name: string): string {
  return wordsOf(name).join("") || name;
}

/** A mapping's entries, each with its trimmed name and its path. */
export function entriesOf<T>(mapping: Record<string, T> | undefined, path: Path): [string, T, Path][] {
  return Object.entries(mapping ?? {}).map(([key, value]) => [key.trim(), value, [...path, key]]);
}

/** A flag or counter that world.yaml tests or changes, and where. */
export interface Mention {
  readonly kind: "flag" | "count";
  readonly name: string;
  readonly use: "tested" | "set";
  readonly line: number | null;
}

/** Turns the names in world.yaml into the things they mean, and reports those that mean nothing. */
export class Names {
  readonly problems: Problem[] = [];
  readonly mentions: Mention[] = [];
  readonly locations = new Map<number, Location>();
  readonly items = new Map<string, Item[]>();
  readonly enemies = new Map<string, EnemyKind>();
  readonly endings = new Map<string, Ending>();
  /** Ids that an exit, a teleport or `start` leads to, and so need no cell. */
  readonly destinations = new Set<number>();
  /** Enemies that a rule brings in. */
  readonly summoned = new Set<EnemyKind>();

  constructor(
    private readonly file: string,
    private readonly lines: Sheet["lines"],
  ) {}

  line(path: Path): number | null {
    return lineOf(this.lines, path);
  }

  fail(path: Path, message: string, fix: string): null {
    if (this.problems.length > MOST_PROBLEMS) return null;
    const last = this.problems.length === MOST_PROBLEMS;
    this.problems.push({
      severity: "error",
      file: this.file,
      line: this.line(path),
      message: last ? `${message} Any further mistakes are not listed.` : message,
      fix,
      fatal: true,
    });
    return null;
  }

  unknown(path: Path, what: string, name: string, known: readonly string[], otherwise: string): null {
    if (this.problems.length > MOST_PROBLEMS) return null;
    const lower = name.toLowerCase();
    const meant = nearest(name, known) ?? known.find((other) => other.toLowerCase().includes(lower));
    const few =
      known.length > 0 && known.length <= 8
        ? `Use ${listed(
            known.map((each) => `"${each}"`),
            "or",
          )}. `
        : "";
    return this.fail(
      path,
      `Unknown ${what} "${name}".`,
      meant ? `Did you mean "${meant}"?` : few + otherwise,
    );
  }

  location(id: number, path: Path): Location | null {
    const found = this.locations.get(id);
    if (found) return found;
    const closest = [...this.locations.keys()]
      .sort((a, b) => Math.abs(a - id) - Math.abs(b - id))
      .slice(0, 3);
    const fix =
      closest.length === 0
        ? "Only a numbered map has locations."
        : `Did you mean ${listed(closest.map(String), "or")}? Otherwise add it to locations.txt.`;
    return this.fail(path, `Unknown location ${id}.`, fix);
  }

  /** For a key that may be absent. */
  optionalLocation(id: number | undefined, path: Path): Location | null {
    return id === undefined ? null : this.location(id, path);
  }

  destination(id: number, path: Path): Location | null {
    this.destinations.add(id);
    return this.location(id, path);
  }

  /** Every item of that name; none if it is unknown. */
  namesakes(name: string, path: Path): readonly Item[] {
    const found = this.items.get(handleOf(name));
    if (found) return found;
    const known = [...this.items.values()].map(([item]) => item?.name ?? "");
    this.unknown(
      path,
      "item",
      name,
      known,
      `A new item needs a line in items.txt, such as "-1 -1 0 ${name}".`,
    );
    return [];
  }

  enemy(id: string, path: Path): EnemyKind | null {
    const found =
      this.enemies.get(id) ?? [...this.enemies.values()].find((kind) => handleOf(kind.id) === handleOf(id));
    return (
      found ?? this.unknown(path, "enemy", id, [...this.enemies.keys()], 'A new one goes under "enemies".')
    );
  }

  ending(id: string, path: Path): Ending | null {
    return (
      this.endings.get(id) ??
      this.unknown(path, "ending", id, [...this.endings.keys()], 'A new one goes under "endings".')
    );
  }

  mention(kind: Mention["kind"], name: string, use: Mention["use"], path: Path): string {
    this.mentions.push({ kind, name, use, line: this.line(path) });
    return name;
  }
}
