import { formulasOf } from "../../engine/battle/formulas.js";
import type { Game } from "../../engine/game.js";
import { listed } from "../../engine/text.js";

/** Between battles, how a fallen hero is raised. Null while all stand. */
export function fallenNews({ heroes, world }: Game): string | null {
  const fallen = heroes.filter(({ standing }) => !standing).map(({ name }) => name);
  if (fallen.length === 0) return null;
  const win = formulasOf(world).recovers ? ", and a won battle restores everyone" : "";
  const are = fallen.length > 1 ? "are" : "is";
  return `${listed(fallen)} ${are} down. Between battles a healing potion raises the fallen ("drink POTION for ${fallen[0]}")${win}. Resting does not.`;
}
