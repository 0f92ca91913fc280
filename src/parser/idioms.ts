import type { Game } from "../engine/game.js";
import { wordsOf } from "../engine/phrase.js";
import { peopleHere } from "../engine/things/sight.js";
import { PLAIN_VERBS, SPELLINGS } from "../engine/verbs.js";

/** Roundabout ways of putting a command, each with the plain one. They are tried on a line's words, in order. */
const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [
    /^(?:i (?:want|would like|wish|need|am going|have) to|id like to|i will|ill|(?:can|could|may|shall|should) (?:i|you|we)|lets|let me|try (?:to|and)|attempt to|go (?:and|ahead and)|now|then|and|next|just|ok|okay|i|we) (.+)$/,
    "$1",
  ],
  [/^(?:take|have) (?:(?:closer|close|good|quick|another) )?(?:look|peek)\b(.*)$/, "look$1"],
  [/^(?:take|pull|get) (?:lid off|off lid)$|^remove lid$/, "open lid"],
  [/^(?:is|are) there (?:anything|something|any \w+)(?: else)? (in|inside|under|behind) (.+)$/, "look $1 $2"],
  [/^(?:is|are) there (?:anything|something|anyone)(?: else)?(?: here)?$/, "look"],
  [/^pay (?:last )?respects.*$/, "bow"],
  [/^what(?: time is it|s time| is time)$/, "examine clock"],
  [/^what (?:should i do|do i do|to do|do i need|am i (?:doing|supposed to do))(?: now| next)?$/, "goals"],
  [/^(?:take|have) (nap|rest|seat|swim|bath)$/, "$1"],
  [/^(?:take|have) (?:bite|sip|swig|drink)(?: of| from)? (.+)$/, "consume $1"],
  [/^(?:seat|go (?:back )?to (?:sit|seat))$/, "sit"],
  [/^(?:go (?:back )?to|fall) (?:a)?sleep$/, "sleep"],
  [/^go (?:for )?(swim|search|explor|hid|danc|shop)(?:m?ing|p?ing|e)?$/, "$1"],
  [/^(?:pick|force|break) (?:open )?lock o[nf] (.+)$/, "unlock $1"],
  [/^(open|close|shut|lock|unlock) (?:(?:door|lid) (?:of|to|on) (.+)|(.+) (?:door|lid))$/, "$1 $2$3"],
  [/^(?:lift|raise) (?:lid (?:of|on) (.+)|(.+) lid|(lid))$/, "open $1$2$3"],
  [
    /^(?:look|search|hunt)(?: around| about)?(?: for)? (?:anything|something|clues?|items|things|stuff)\b.*$/,
    "look",
  ],
  [/^(?:how much (?:is|are|for|does|do)|what(?:s| is) price of|price of) (.+?)(?: cost)?$/, "examine $1"],
  [/^(?:pay for|order) (.+)$/, "buy $1"],
  [/^(\S+) (?:(?:another|one more) )?(?:cup|glass|mug|bit|piece|slice|bowl) of (.+)$/, "$1 $2"],
  [/^have (?:another |more )?(?!you |i )(.+)$/, "consume $1"],
  [/^see you\b.*$/, "goodbye"],
  [/^pick lock$/, "unlock lock"],
  [/^(?:level up|train)$/, "info"],
  [
    /^(?:where am i|where are we|what(?:s| is) here|what (?:can|do) i see|whos here|who is here|whereami)$/,
    "look",
  ],
  [/^who am i$/, "examine me"],
  [/^how am i(?: doing)?$/, "info"],
  [/^what (?:do i have|am i (?:carrying|holding|wearing)|have i got)$/, "inventory"],
  [/^(?:where can i go|which way|what are exits)$/, "exits"],
  [/^what (?:can i do|are options)(?: here| now)?$/, "menu"],
  [/^(?:what (?:now|next)|im stuck|i am stuck|stuck|clue|give me (?:hint|clue))$/, "hint"],
  [/^(?:what(?:s| is) for sale|what do you (?:sell|have)(?: for sale)?)$/, "market"],
  [/^(?:what time is it|how many moves.*|how much time.*)$/, "score"],
  [/^how much (?:gold|money|hp|health|mana).*$/, "info"],
  [/^(?:how (?:do i|to) play|how does this work)$/, "help"],
  [
    /^(?:where(?:s| is| are)|where (?:can|do) i (?:find|get)|how (?:do|can) i (?:find|get(?: to)?)) (.+)$/,
    "find $1",
  ],
  [/^(?:whats|what is) (?:in|inside|on) (.+)$/, "look in $1"],
  [/^(?:whats|whos|(?:what|who) (?:is|are|was|were)) (.+)$/, "examine $1"],
  [/^(?:heal|heal (?:me|myself|self|up)|cure)$/, "drink"],
  [/^(?:give up)$/, "surrender"],
  [/^(?:start over|start again|new game|play again)$/, "restart"],
  [
    /^(?:say|shout|call|whisper) (hello|hi|hey|good morning|goodbye|bye|thanks|thank you|sorry|yes|no)(?: to)?( .+)?$/,
    "$1$2",
  ],
  [/^(?:keep|carry on) (?:going|walking|heading) (.+)$/, "go $1"],
  [/^(?:keep|continue) (attack|fight)ing.*$/, "$1"],
  [
    /^(?:show|check|view|see|open|list|display|get|give me|show me) (score|exits|goals|inventory|map|menu|help|saves|stats|hints?)$/,
    "$1",
  ],
  [/^(.+) (?:again|now|here|too|first|as well|instead|anyway|closely|more|for me|once more|thanks)$/, "$1"],
  [/^(\S+(?: .+)?) (?:back|a?round|away|over|aside|apart|along)( .+)?$/, "$1$2"],
];

/** The plain commands that an everyday way of putting it may stand for. They are tried when nothing else has understood the line. */
export function idioms(line: string): string[] {
  const said = wordsOf(line)
    .filter((word) => word !== "please")
    .join(" ");
  return IDIOMS.flatMap(([pattern, plain]) =>
    pattern.test(said) ? said.replace(pattern, plain).trim() : [],
  ).slice(0, 3);
}

/** "I need a card" asks for one, of whoever is here; and otherwise takes it. */
export function asRequest(game: Game, line: string): string | null {
  const wanted =
    /^(?:i (?:need|want|would like|lost|have lost)|id like|ive lost|im looking for|(?:can|could|may) i (?:have|get|borrow)|give me|order) (?!to )(.+?)(?: please)?$/.exec(
      wordsOf(line).join(" "),
    )?.[1];
  return wanted ? `${peopleHere(game).length > 0 ? "ask about" : "take"} ${wanted}` : null;
}

/** "rake the crust", with a rake in hand, uses it. Format 1 keeps its released moves. */
export function asToolUse(game: Game, line: string): string | null {
  const [tool = "", ...rest] = wordsOf(line);
  const isTool =
    game.world.format > 1 &&
    rest.length > 0 &&
    !PLAIN_VERBS.has(tool) &&
    !SPELLINGS.has(tool) &&
    game.itemsHeld.some(({ spellings }) => spellings.some((words) => words.at(-1) === tool));
  return isTool ? `use ${tool} on ${rest.join(" ")}` : null;
}

/** A question put to nobody in particular is for whoever is here. */
export function asQuestion(game: Game, line: string): string | null {
  const asks =
    /^(where|what|who|why|how|when|which|is|are|does|did|do you|have you|can you|tell me)\b/i.test(line) ||
    line.endsWith("?");
  return asks && peopleHere(game).length > 0 ? `ask about ${line}` : null;
}
