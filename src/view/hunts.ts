import type { Posting } from "../engine/battle/battle-events.js";
import type { Game } from "../engine/game.js";
import { the } from "../engine/grammar.js";
import { huntsOf, nearestNotices, postedHunts } from "../engine/handlers/hunts.js";
import { atMarket } from "../engine/handlers/market.js";
import { filled } from "../engine/rules/wording.js";
import { counted, listed } from "../engine/text.js";
import { bandOf } from "./battle/words.js";
import { type Block, text } from "./blocks.js";
import { openFirst } from "./legs.js";
import { powerOf } from "./words.js";

/** At a market: how many hunts are posted, or else where to find one. Null if there are none to tell of. */
export function huntNews(game: Game): string | null {
  const posted = postedHunts(game).length;
  if (posted > 0) return `${counted(posted, "hunt is", "hunts are")} posted here. Type "hunt" to read.`;
  const there = atMarket(game) && huntsOf(game.world).length > 0 && nearestNotices(game);
  if (!there) return null;
  const [from, to] = [game.state.place.cell, there.cell];
  if (!from || !to || !there.location.terrain) return `No hunt is posted here. Try ${there.location.label}.`;
  const leg = (steps: number, back: string, on: string): string[] =>
    steps === 0 ? [] : [`${Math.abs(steps)} ${steps < 0 ? back : on}`];
  const way = [
    ...leg(to.position[0] - from.position[0], "north", "south"),
    ...leg(to.position[1] - from.position[1], "west", "east"),
  ];
  return `No hunt is posted here. The nearest market with one is ${listed(openFirst(game, way))}.`;
}

/** A market's notices, with what each pays and how the party would fare. */
export function huntBoard(game: Game, postings: readonly Posting[]): Block[] {
  const notices = postings.flatMap(({ quarry, gold, experience, risks }, at) => {
    const { names, escort = [], hunt, then } = quarry;
    const band = escort.length > 0 ? `, with ${bandOf(game, escort)}` : "";
    const prizes = then
      .flatMap(({ changes }) => changes)
      .flatMap(({ fact, direction }) => (fact.kind === "held" && direction === "raises" ? fact.subject : []));
    const pay = `${gold} gold and ${experience} experience${game.state.heroes.length > 1 ? " each" : ""}`;
    const prize =
      prizes.length > 0
        ? `, and ${listed(prizes.map((item) => `${the(item)}${item.potent ? ` (${powerOf(item)})` : ""}`))}`
        : "";
    return [
      text("heading", `${at + 1}. ${names[0]}${band}`),
      text("prose", filled(game, hunt?.notice ?? "")),
      text(
        "things",
        `Pays ${pay}${prize}. Risk: ${risks.careful} with care, ${risks.heedless} with "fight".`,
      ),
    ];
  });
  return [
    ...notices,
    text("notice", 'Care means heeding intents and felling one enemy at a time. "examine NAME" tells more.'),
  ];
}
