import { expect, test } from "vitest";
import { balance } from "../../src/tools/balance/balance.js";
import { bundled } from "../helpers.js";

test("attacking wins the depths at most one time in four, and reading the intents 60 to 85%", () => {
  const { styles, flags } = balance(bundled("depths"), { battles: 2, seeds: 60 });
  const [attack, careful] = styles.map(({ won, games }) => won / games);
  expect(attack).toBeLessThanOrEqual(0.25);
  expect(careful).toBeGreaterThanOrEqual(0.6);
  expect(careful).toBeLessThanOrEqual(0.85);
  expect([styles.map(({ unfinished }) => unfinished), flags]).toEqual([[0, 0], []]);
});
