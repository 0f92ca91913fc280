import { isDeepStrictEqual } from "node:util";
import { promptOf } from "../../src/play/prompt.js";

export const menuOf = ({ session }) => promptOf(session).menu;
export const labelsOf = (game) => menuOf(game).map(({ label }) => label);

/** Picks entries by their numbers, and gives the last reply. */
export function pick(game, ...labels) {
  for (const label of labels) {
    const at = labelsOf(game).indexOf(label);
    if (at < 0) throw new Error(`The menu has no "${label}": ${labelsOf(game).join(" | ")}`);
    game.play(String(at + 1));
  }
  return game.text;
}

/** Picks every entry under the menu in turn, calls `visit` with the labels that led there, and takes it back. */
export function eachPick(game, visit, deepest = 4, path = []) {
  const before = game.session.game.snapshot();
  for (const [at, { label, group }] of menuOf(game).entries()) {
    if (group === "routine" && label !== "wait") continue;
    game.play(String(at + 1));
    if (game.session.game.state.dialogue.query && path.length + 1 < deepest)
      eachPick(game, visit, deepest, [...path, label]);
    else visit([...path, label]);
    game.session.game.restore(before);
  }
}

const factsOf = (game) => ({ ...game.snapshot(), dialogue: null });

/** Plays a script by the menu alone, but for a riddle's answer. Returns the picks that did what each line does. */
export function playByPicking(game, lines) {
  return lines.map((line) => {
    const now = game.session.game;
    if (menuOf(game).length === 0) {
      game.play(line);
      return `(types ${line})`;
    }
    const before = now.snapshot();
    game.play(line);
    const wanted = factsOf(now);
    now.restore(before);
    const ways = [];
    for (let deepest = 1; deepest <= 4 && ways.length === 0; deepest++)
      eachPick(game, (path) => isDeepStrictEqual(factsOf(now), wanted) && ways.push(path), deepest);
    const [way] = ways;
    if (!way) throw new Error(`No pick does "${line}": ${labelsOf(game).join(" | ")}`);
    pick(game, ...way);
    return way.join(" > ");
  });
}
