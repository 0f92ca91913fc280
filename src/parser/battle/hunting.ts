import type { EnemyKind } from "../../engine/battle/enemy-kind.js";
import type { Game } from "../../engine/game.js";
import { postedHunts } from "../../engine/handlers/hunts.js";
import { atMarket } from "../../engine/handlers/market.js";
import { asking, doing, type Parsed, puzzled, quoted, remark } from "../parsed.js";
import { called, isNumber } from "./targets.js";

/** "hunt", "take hunt 2", "read the notices". What is left names the quarry. */
const HUNTING =
  /^(?:(?:take|accept|start|do|read|show|list|see|check|view|examine|x|look|look at|go|go on) )?(?:hunts?|hunting|notices?|notice board|board|bount(?:y|ies))(?: (?:for|down|number))?(?: (.+))?$/;

/** The posted hunts that the words name: by number, or by the name of any of the band. */
export function quarriesCalled(game: Game, words: readonly string[]): EnemyKind[] {
  const posted = postedHunts(game);
  if (isNumber(words)) return posted.filter((_, at) => at === Number(words[0]) - 1);
  const named = posted.map((quarry) => ({ name: quarry.names[0] ?? quarry.id, quarry }));
  const band = ({ quarry }: (typeof named)[number]): string[] =>
    (quarry.escort ?? []).flatMap(({ names }) => names);
  return called(words, named, band).map(({ quarry }) => quarry);
}

/** Null for a line that is not about hunts. */
export function parseHunt(game: Game, words: readonly string[]): Parsed | null {
  const said = words
    .join(" ")
    .replace(
      /(first|second|third) hunt$/,
      (_, nth: string) => `hunt ${["first", "second", "third"].indexOf(nth) + 1}`,
    );
  const found = HUNTING.exec(said);
  if (!found) return null;
  if (!atMarket(game)) return remark('Hunts are posted in the markets. "go to market" finds the nearest.');
  const posted = postedHunts(game);
  if (posted.length === 0) return remark("No hunt is posted here. Each market has its own.");
  const [, name] = found;
  const [quarry, other] = name === undefined ? [] : quarriesCalled(game, name.split(" "));
  if (quarry && !other) return doing({ verb: "hunt", quarry });
  if (name !== undefined && !quarry)
    return puzzled(`No notice here is about ${quoted(name)}. Type "hunt" to read them.`);
  const options = posted.map(({ names }) => ({ label: `${names[0]}`, line: `hunt ${names[0]}` }));
  return asking("Which hunt? The battle begins at once.", options, "hunt");
}
