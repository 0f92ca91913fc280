import type { Command } from "commander";

export function addBalance(_program: Command): void {}
