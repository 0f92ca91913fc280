import type { Action } from "../../engine/actions/action.js";

/** One choice, for any front end to draw. Choosing it is the same as typing its line. */
export interface MenuEntry {
  /** It ends in "..." if the entry leads to a further menu. */
  readonly label: string;
  readonly line: string;
  /** An exit, something to do here, something that can be done anywhere, or an answer to the open question. */
  readonly group: "way" | "action" | "routine" | "answer";
  /** It is blocked just now. Choosing it says why. */
  readonly idle?: boolean;
}

export function entry(group: MenuEntry["group"], line: string, label = line, idle = false): MenuEntry {
  return idle ? { label, line, group, idle } : { label, line, group };
}

/** What the menu files an action under: mostly its verb. */
export function sortOf({ command }: Action): string {
  if (command.verb === "drink" && command.ally !== undefined) return "dose";
  return command.verb === "swap" ? "equip" : command.verb;
}

/** The actions of each sort, less the secret ones. */
export function bySort(actions: readonly Action[]): Map<string, Action[]> {
  const sorts = new Map<string, Action[]>();
  for (const action of actions) {
    if (action.standing === "secret") continue;
    const sort = sortOf(action);
    if (!sorts.get(sort)?.push(action)) sorts.set(sort, [action]);
  }
  return sorts;
}
