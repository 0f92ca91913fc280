import { describe, expect, it } from "vitest";
import { bundledWorlds } from "../../src/files/bundled.js";
import { cli } from "../helpers.js";

describe.each(bundledWorlds())("%s", (world) => {
  it("checks clean", () => {
    const { status, stdout } = cli(["check", world, "--json"]);
    expect(JSON.parse(stdout).problems).toEqual([]);
    expect(status).toBe(0);
  });

  it("has a winning script and a losing one, and passes them all", () => {
    const { status, stdout } = cli(["test", world, "--json"]);
    const [{ error, missing, scripts }] = JSON.parse(stdout).worlds;
    expect({ error, missing, failed: scripts.filter(({ passed }) => !passed) }).toEqual({
      error: null,
      missing: [],
      failed: [],
    });
    expect(status).toBe(0);
  });
});
