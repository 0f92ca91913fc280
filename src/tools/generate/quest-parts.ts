import type { ConditionSetting } from "../../loader/settings/conditions-and-effects.js";
import type { NamedPlace } from "./places.js";

type Entry = Readonly<Record<string, unknown>>;
type Line = string | { readonly if: ConditionSetting; readonly text: string };

interface Additions {
  also?: Line[];
  scenery?: Record<string, string | Entry>;
}

const NOWHERE = -1;

/** A quest's items.txt and the puzzles of its world.yaml, as they are gathered. */
export class QuestParts {
  private readonly rows: string[] = [];
  readonly items: Record<string, Entry> = {};
  readonly locations: Record<number, Additions> = {};
  readonly people: Record<string, Entry> = {};
  readonly locks: Entry[] = [];
  readonly rules: Entry[] = [];

  /** With no start, it is nowhere until a rule gives it. */
  addItem(
    name: string,
    description: string,
    start?: NamedPlace,
    delivery?: { to: NamedPlace; points: number },
  ): void {
    this.rows.push(`${start?.id ?? NOWHERE} ${delivery?.to.id ?? NOWHERE} ${delivery?.points ?? 0} ${name}`);
    this.items[name] = { description };
  }

  addLine(place: NamedPlace, line: Line): void {
    const additions = this.additionsTo(place);
    additions.also = [...(additions.also ?? []), line];
  }

  addScenery(place: NamedPlace, name: string, given: string | Entry): void {
    const additions = this.additionsTo(place);
    additions.scenery = { ...additions.scenery, [name]: given };
  }

  get itemsText(): string {
    return `# start, target, points, name\n${this.rows.join("\n")}\n`;
  }

  private additionsTo({ id }: NamedPlace): Additions {
    this.locations[id] ??= {};
    return this.locations[id];
  }
}
