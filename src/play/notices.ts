import type { Game } from "../engine/game.js";
import { wordsOf } from "../engine/phrase.js";
import { reply } from "../engine/replies.js";
import { ruleFor } from "../engine/rules/triggers.js";
import { worded } from "../engine/rules/wording.js";
import { inSight } from "../engine/things/sight.js";
import { Fit, match, nameable } from "../parser/names/matching.js";
import { tellsOf } from "../parser/names/prose.js";
import { hasRead } from "../parser/names/recollection.js";
import { type Meaning, quoted } from "../parser/parsed.js";
import { namedTopic } from "../parser/verbs/answering.js";
import { keyed } from "../parser/wording/phrase-cache.js";
import { text } from "../view/blocks.js";
import { type Reply, withNotice } from "./reply.js";

const WANTS_A_THING = /\b(?:ask \w+(?: \w+)? for|borrow|lend|(?:can|could|may) i have|give me)\b/i;

/** Plays a line. Where what is played is not quite what was typed, or has been heard before, the reply says so. */
export function withNotices(game: Game, meaning: Meaning, play: () => Reply): Reply {
  const heading = meaning.readAs
    ? reply(game, "read-as", { guess: quoted(meaning.readAs) })
    : topicHeading(game, meaning);
  const played = play();
  const stop = stopNotice(game, meaning, played);
  const headed = heading ? { ...played, blocks: [text("notice", heading), ...played.blocks] } : played;
  return stop ? withNotice(headed, text("notice", stop)) : headed;
}

/** An answer that was written for the soup and is given for the ladle says so, or its "it" would mislead. */
function topicHeading(game: Game, { line, parsed }: Meaning): string | null {
  const command = parsed.kind === "commands" ? parsed.commands[0] : undefined;
  const rule = command?.verb === "phrase" ? ruleFor(game, command.key) : undefined;
  if (!rule?.topic || rule.ask || rule.chance < 1) return null;
  const values = { thing: namedTopic(game, rule), other: rule.person ?? undefined };
  const isNamed =
    /^(me|you|\w+self)$/i.test(rule.topic) || wordsOf(rule.topic).some((word) => tellsOf(line, [word]));
  if (isNamed) return hasRead(game, worded(game, rule.say) ?? "") ? reply(game, "as-before", values) : null;
  const gives = rule.then.some(({ changes }) => changes.some(({ fact }) => fact.kind === "held"));
  return reply(game, WANTS_A_THING.test(line) && !gives ? "on-topic-instead" : "on-topic", values);
}

/** A walk ends early when something happens on the way, or where the player last heard of what they asked for. */
function stopNotice(game: Game, { line, parsed }: Meaning, { outcome }: Reply): string | null {
  const command = parsed.kind === "commands" ? parsed.commands[0] : undefined;
  if (command?.verb !== "travel" || typeof command.to === "string" || outcome !== "done" || !game.playing)
    return null;
  if (command.to !== game.location)
    return game.mode === "explore" ? reply(game, "stopped-short", { place: command.to.label }) : null;
  const words = keyed(line).rest.slice(-1);
  const isFound =
    /^(home|\d+)$/.test(words.join()) ||
    match(words, [nameable({ name: command.to.label }), ...inSight(game)]).fit > Fit.none;
  return isFound ? null : reply(game, "walked-to");
}
