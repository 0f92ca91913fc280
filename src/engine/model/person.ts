import type { Thing } from "../phrase.js";
import type { Condition } from "../rules/condition.js";
import type { Rule } from "../rules/rule.js";
import type { Wording } from "../rules/wording.js";
import type { Location } from "./location.js";

export interface Person extends Thing {
  readonly kind: "person";
  /** Their key in tables. */
  readonly index: number;
  /** In world.yaml. */
  readonly line: number | null;
  readonly description: Wording;
  /** They are nowhere unless this holds. */
  readonly when: Condition;
  /** The locations that they walk round. It has one for someone who stands still, and none for someone yet to appear. */
  readonly route: readonly Location[];
  /** The moves that they spend in each. */
  readonly pace: number;
  /** While this holds they come along with the hero. */
  readonly follows: Condition | null;
  /** The line that tells they are here. */
  readonly presence: Wording;
  /** The same when they have just come along with the hero. */
  readonly following: Wording;
  readonly greeting: Wording;
  /** The answer to a topic or a gift that means nothing to them. */
  readonly shrug: Wording;
  /** Their topics and gifts. */
  readonly rules: readonly Rule[];
}
