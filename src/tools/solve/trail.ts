import type { Action } from "../../engine/actions/actions.js";
import type { Item } from "../../engine/model/item.js";
import type { Snapshot } from "../../engine/state.js";
import { HELD, type Piece } from "./baggage.js";

export type Step = Pick<Action, "command" | "line">;

/**
 * Where a piece of cargo may be, as a set of bits: in hand, or at any site where it could have been put down
 * since it was last needed. The choice is made afterwards, so that one state stands for every choice.
 */
export type Cloud = bigint;

export const IN_HAND: Cloud = 1n;

/** One command of a route, and the tidying that follows it. Clouds are listed by slot. */
export interface Leg {
  readonly previous: Leg | null;
  readonly step: Step | null;
  /** The cargo as the command found it, narrowed to what the command relied on. */
  readonly found: readonly Cloud[];
  /** The cargo just after the command, and then after the tidying. */
  readonly arrived: readonly Cloud[];
  readonly clouds: readonly Cloud[];
  /** The slots of the cargo that the command itself moved. */
  readonly moved: readonly number[];
  /** The bit of the site where the tidying is done. */
  readonly here: Cloud;
  /** Tidying of what is not cargo. */
  readonly chores: readonly Step[];
}

export function handle(verb: "take" | "drop", item: Item): Step {
  return { command: { verb, item }, line: `${verb} ${item.name}` };
}

/** Gives each site a bit as it is first met, which keeps clouds small on a large map. */
export class Bits {
  private readonly bits = new Map<number, Cloud>([[HELD, IN_HAND]]);

  of(site: number): Cloud {
    let bit = this.bits.get(site);
    if (bit === undefined) {
      bit = 1n << BigInt(this.bits.size);
      this.bits.set(site, bit);
    }
    return bit;
  }
}

/** Works back from the end of a route, settling where each piece of cargo was really taken and dropped. */
export function stepsOf(last: Leg, pieces: readonly Piece[]): Step[] {
  const backwards: Step[] = [];
  const lowest = (cloud: Cloud): Cloud => cloud & -cloud;
  const needs = last.clouds.map(lowest);
  for (let leg: Leg | null = last; leg; leg = leg.previous) {
    const drops: Step[] = [];
    for (const { slot, item, handling } of pieces) {
      if (handling !== "cargo") continue;
      const need = needs[slot] as Cloud;
      const arrived = leg.arrived[slot] as Cloud;
      if (need !== 0n && (need & arrived) === 0n) {
        (need === IN_HAND ? backwards : drops).push(handle(need === IN_HAND ? "take" : "drop", item));
        needs[slot] = need === IN_HAND ? leg.here : IN_HAND;
      }
      if (need === 0n || leg.moved.includes(slot)) needs[slot] = lowest(leg.found[slot] as Cloud);
    }
    // Room is made before anything is picked up.
    const [takes, others] = [true, false].map((taking) =>
      leg?.chores.filter(({ command }) => (command.verb === "take") === taking),
    );
    backwards.push(...(takes ?? []).toReversed(), ...drops, ...(others ?? []).toReversed());
    if (leg.step) backwards.push(leg.step);
  }
  return backwards.reverse();
}

/** A state of a plain search, and the step that led to it. */
export interface Footprint {
  readonly state: Snapshot;
  readonly previous: Footprint | null;
  readonly step: Step | null;
  readonly commands: number;
}

export function stepsTo(last: Footprint): Step[] {
  const steps: Step[] = [];
  for (let at: Footprint | null = last; at?.step; at = at.previous) steps.push(at.step);
  return steps.reverse();
}
