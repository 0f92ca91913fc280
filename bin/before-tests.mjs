import { ensureBuilt } from "./checkout.cjs";

/** Vitest's global setup: many tests run the built command. */
export function setup() {
  if (!ensureBuilt()) throw new Error("The build failed.");
}
