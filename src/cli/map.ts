import type { Command } from "commander";

export function addMap(_program: Command): void {}
