import words from "../../../data/verbs.json" with { type: "json" };

/** Whether a plain verb is in one of the groups of data/verbs.json, which say what a verb may stand for. */
export function isVerbOf(group: keyof typeof words.groups, verb: string): boolean {
  return `, ${words.groups[group]},`.includes(`, ${verb},`);
}
