import type { Command } from "commander";

export function addSolve(_program: Command): void {}
