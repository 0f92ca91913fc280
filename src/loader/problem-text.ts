import type { Problem, Site } from "./problem.js";

/** `folder/file:line`, which editors and terminals can jump to. */
export function whereIs(folder: string, { file, line }: Site): string {
  if (file.startsWith("--")) return `${folder}: ${file}`;
  const path = file === "." || file === "" ? folder : `${folder.replace(/[\\/]$/, "")}/${file}`;
  return line === null ? path : `${path}:${line}`;
}

/** Why a world can't be built, a problem a line. */
export function fatalText(folder: string, problems: readonly Problem[]): string {
  return problems
    .filter(({ fatal }) => fatal)
    .map(
      (problem) => `${whereIs(folder, problem)}: ${problem.message}${problem.fix ? ` ${problem.fix}` : ""}`,
    )
    .join("\n");
}
