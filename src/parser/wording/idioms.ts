import type { Game } from "../../engine/game.js";
import { atMarket, onSale } from "../../engine/handlers/market.js";
import { wordsOf } from "../../engine/phrase.js";
import { inSight, peopleHere } from "../../engine/things/sight.js";
import { PLAIN_VERBS, SPELLINGS } from "../../engine/verbs.js";
import { isDescribed } from "../names/backdrop.js";
import { Fit, match } from "../names/matching.js";

/** Roundabout ways of putting a command, each with the plain one. They are tried on a line's words, in order. */
const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [
    /^(?:i (?:want|would like|wish|need|am going|have) to|id like to|i will|ill|(?:can|could|may|shall|should) (?:i|you|we)|lets|let me|try (?:to|and)|offer to(?! help$)|attempt to|go (?:and|ahead and)|now|then|and|next|just|ok|okay|i|we) (.+)$/,
    "$1",
  ],
  [/^(?:take|have) (?:(?:closer|close|good|quick|another) )?(?:look|peek)\b(.*)$/, "look$1"],
  [/^(?:take|pull|get) (?:lid off|off lid)$|^remove lid$/, "open lid"],
  [/^(?:is|are) there (?:anything|something|any \w+)(?: else)? (in|inside|under|behind) (.+)$/, "look $1 $2"],
  [/^(?:is|are) there (?:anything|something|anyone)(?: else)?(?: here)?$/, "look"],
  [/^pay (?:last )?respects.*$/, "mourn"],
  [/^what(?: time is it|s time| is time)$/, "examine clock"],
  [
    /^what (?:should i (?:do|be doing)|do i do|to do|do i need|am i (?:doing|supposed to do))(?: now| next)?$/,
    "goals",
  ],
  [/^(?:take|have) (?:quick |short |little |long )?(nap|rest|seat|swim|bath)$/, "$1"],
  [/^(?:take|have) (?:bite|sip|swig|drink)(?: of| from)? (.+)$/, "consume $1"],
  [
    /^(?:take|have|give|do|make) (?:quick |little )?(bow|curtsy|wave|shout|sniff|listen|think|dance|jump|cry|stretch|wash|search)$/,
    "$1",
  ],
  [
    /^give (.+) (?:good |quick |little |hard |gentle )?(push|shove|pull|tug|kick|shake|turn|rub|wipe|polish|stir|poke|pat|hug|kiss|sniff|try|tap|ring|knock|blow|spin|twist|yank|squeeze|whack|scrub|clean|stroke|wash)$/,
    "$2 $1",
  ],
  [/^go (?:back )?(?:and |to )?(?:see|find|visit|meet) (.+)$/, "go to $1"],
  [/^(?:confront|present) (.+) with (.+)$/, "show $2 to $1"],
  [/^(?:put|leave|set|hang) (?:back (.+)|(.+) back)$/, "drop $1$2"],
  [/^(?:take|have) (?:quick |little )?(?:sip|drink|swig)$/, "drink"],
  [/^who(?:s| is) (?:(?:in |out |up |down )?there|that|\w+ing)$/, "listen"],
  [/^try (.*\b(?:door|handle)\b.*)$/, "open $1"],
  [
    /^(?:come (?:here|on|out|back|along)|here boy|here girl|(?:is )?any(?:one|body) (?:there|home|in))\b.*$/,
    "shout",
  ],
  [/^(?:set (?:off|out)|get (?:going|moving)|move on|press on)$/, "go on"],
  [/^offer (?:to )?help$/, "talk"],
  [/^(?:be|keep|stay) (?:quiet|still|silent|patient)$/, "rest"],
  [/^(?:take|hold) (\w+)s hand$/, "comfort $1"],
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
  [/^(?:pay for|order|rent|hire) (.+)$/, "buy $1"],
  [/^(?:pay|settle) (.+)$/, "ask about $1"],
  [/^(?:hints?|clue|(?:revive|resurrect)\b.*)$/, "hint"],
  [/^(?:repeat|do (?:it|that) again|same again|once more)$/, "again"],
  [/^where have i been$/, "map"],
  [/^go back to where i (?:was|came from)$/, "back"],
  [/^how (?:do|can|should) i (?!find|get (?!in|out|past|through|across|up|down)|play).+/, "think"],
  [/^(\S+) (?:(?:another|one more) )?(?:cup|glass|mug|bit|piece|slice|bowl) of (.+)$/, "$1 $2"],
  [/^have (?:another |more )?(?!you |i )(.+)$/, "consume $1"],
  [/^see you\b.*$/, "goodbye"],
  [/^pick lock( with .+)?$/, "unlock lock$1"],
  [/^(?:level up|train)$/, "info"],
  [
    /^(?:where am i|where are we|what(?:s| is) here|what (?:can|do) i see|whos here|who is here|whereami)$/,
    "look",
  ],
  [
    /^(?:take|do|check) (?:inventory|stock)$|^am i (?:wearing|carrying|holding) .+|^do i (?:still )?have (?!to ).+/,
    "inventory",
  ],
  [/^(?:diagnose|am i (?:hurt|ok|okay|alive))$/, "examine me"],
  [/^(?:undo|take back|cancel) (?:that|last.*|move)$|^take that back$/, "undo"],
  [/^(?:retrace steps|turn back|go back way i came|backtrack)$/, "back"],
  [/^(?:im|i am) lost$/, "exits"],
  [/^(?:h+m+|u+m+|e+r+m*|huh|oh|ah|wow|lol|haha|interesting|i (?:dont|do not) know|no idea|dunno)$/, "think"],
  [/^(?:make )?wish$/, "pray"],
  [/^(?:its|it is|it was|answer is) (.+)$/, "say $1"],
  [
    /^how (?:is|are|much|many) (.+?)(?: (?:do i have|have i(?: got)?|is there|are there|is))?(?: left)?$/,
    "examine $1",
  ],
  [/^what does (.+) (?:say|look like|do|read)$/, "examine $1"],
  [/^what (?:can|do) i (hear|smell)$|^what(?:s| is) that (smell)$/, "$1$2"],
  [
    /^what(?:s| is| was) (?:that (?:sound|noise)|(?:that )?(?:growl|humm|buzz|tick|dripp|rattl|creak|hiss|ring|howl|bang)ing)$/,
    "listen",
  ],
  [/^(?:is|are) (?!there )(.+) \w+$|^how \w+ (?:is|are) (.+)$/, "examine $1$2"],
  [/^(?:keep|carry on|continue) (?:going|walking)$|^where (?:am i going|to|next|now)$/, "go on"],
  [/^what(?:s| is) (?:left|still)\b.*$|^what (?:else )?do i (?:still )?(?:need|have to do)\b.*$/, "goals"],
  [
    /^(?:is there |have i |do i have )?anything (?:else|left|more)\b.*$|^(?:am i|are we) (?:done|ready|finished)$|^have i (?:got|missed|forgotten) (?:every|any)thing$/,
    "goals",
  ],
  [/^what(?:s| is) this (?:place|room)$/, "look"],
  [/^play .+ on (.+)$/, "play $1"],
  [/^take (?:deep |long )?(?:breath|breather|break|moment)$|^calm down$|^steady .*nerves?$/, "breathe"],
  [/^(?:take|pull|get|lift) lid off(?: of)? (.+)$/, "open $1"],
  [/^(?:say|offer) (?:\w+ )?prayers?\b.*$/, "pray"],
  [/^here(?:s| is| are) (.+)$/, "give $1"],
  [/^where (?:did|has|have) (.+) (?:go|gone)$/, "find $1"],
  [/^who am i$/, "examine me"],
  [/^how (?:am i(?: doing| feeling)?|do i (?:feel|look))$/, "info"],
  [/^what (?:do i have|am i (?:carrying|holding|wearing)|have i got)$/, "inventory"],
  [/^(?:where can i go|which way|what are exits)$/, "exits"],
  [/^what (?:can i do|are options)(?: here| now)?$/, "menu"],
  [/^(?:what (?:now|next)|im stuck|i am stuck|stuck|clue|give me (?:hint|clue))$/, "hint"],
  [/^(?:what(?:s| is) for sale|what do you (?:sell|have)(?: for sale)?)$/, "market"],
  [/^(?:what time is it|how much time.*|what time .*|how long .*)$/, "time"],
  [/^how many moves.*$/, "score"],
  [/^how much (?:gold|money|hp|health|mana).*$/, "info"],
  [/^(?:how (?:do i|to) play|how does this work)$/, "help"],
  [
    /^(?:where(?:s| is| are)|which way (?:is|to)|where (?:can|do) i (?:find|get)|how (?:do|can) i (?:find|get(?: to)?)) (?!into |in |out |past |through |across )(.+)$/,
    "find $1",
  ],
  [/^(?:whats|what is) (?:in|inside|on) (.+)$/, "look in $1"],
  [/^(?:whats|whos|(?:what|who) (?:is|are|was|were)) (.+)$/, "examine $1"],
  [/^(?:heal|heal (?:me|myself|self|up)|cure)$/, "drink"],
  [/^(?:give up)$/, "surrender"],
  [/^(?:start over|start again|new game|play again)$/, "restart"],
  [
    /^(?:say|shout|call|whisper) (hello|hi|hey|good (?:morning|evening|night)|goodnight|goodbye|bye|farewell|thanks|thank you|sorry|yes|no)(?: to)?( .+)?$/,
    "$1$2",
  ],
  [/^(?:keep|carry on) (?:going|walking|heading) (.+)$/, "go $1"],
  [/^(?:keep|continue) (attack|fight)ing.*$/, "$1"],
  [
    /^(?:show|check|view|see|open|list|display|get|give me|show me) (score|exits|goals|inventory|map|menu|help|saves|stats|hints?)$/,
    "$1",
  ],
  [/^(.+) (?:again|now|here|too|first|as well|instead|anyway|closely|more|for me|once more|thanks)$/, "$1"],
  [/^(\S+(?: .+)?) (?:back|a?round|away|over|aside|apart|along|down$|up$)( .+)?$/, "$1$2"],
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

/** What a sentence can do without: an opening word, a manner, a purpose. */
const TRIMMINGS: readonly RegExp[] = [
  /^(?:well|so|oh|ah|right|alright|fine|hmm+|um+|maybe|perhaps|actually|first|finally|also|still|yes|no|hey|sorry|excuse me|thanks|thank you)(?= )/,
  /(?<= )(?:both|all|each)(?: of)? /,
  / (?:very |really |a bit |more )?(?:\w{3,}ly|hard|harder|fast|loud|louder|aloud|out loud|closer|further|bit|little|well|together|some more)$/,
  /^\w{3,}ly /,
  /(?<=^\w+) (?:very |more )?(?:\w{3,}ly|hard|harder|closer|further|straight|right)(?= )/,
  / (?:to (?:see|find|check|get|make|look|reach|keep|try|hear)|in order to|so|because|in case|if|while|until|before|after|as|and see|like|(?:along )?with me$|for (?:clues?|while|moment|bit|minute|luck|anything|something|later|now)|with (?:all )?(?:might|strength|care|force|(?:both |bare )?hands?|fingers?|foot))(?: .*)?$/,
];

/** The line without each of its trimmings. */
export function trimmed(line: string): string[] {
  const said = wordsOf(line).join(" ");
  const shorter = TRIMMINGS.flatMap((pattern) =>
    pattern.test(said) ? said.replace(pattern, "").trim() : [],
  );
  // What follows "try to" is no purpose.
  return shorter.filter((words) => words !== "try");
}

/** "try pulling the rope" and "keep digging", with the verb as it would be typed. */
export function withoutGerund(line: string): string | null {
  const [, stem = "", rest = ""] =
    /^(?:try|keep|keep on|start|begin|continue|how about|what about) (\w+)ing\b(.*)$/i.exec(line) ?? [];
  const verb = [`${stem}e`, stem, stem.slice(0, -1)].find(
    (each) => PLAIN_VERBS.has(each) || SPELLINGS.has(each),
  );
  return verb ? verb + rest : null;
}

/** "I need a card" asks for one, of whoever is here; and otherwise takes it. */
export function asRequest(game: Game, line: string): string | null {
  const chosen = /^(?:ill|i will) (?:take|have) (.+)$/.exec(wordsOf(line).join(" "))?.[1];
  if (
    chosen &&
    game.world.format > 1 &&
    atMarket(game) &&
    match(wordsOf(chosen), onSale(game)).fit >= Fit.part
  )
    return `buy ${chosen}`;
  const wanted =
    /^(?:i (?:need|want|would like|lost|have lost)|id like|ive lost|im looking for|(?:can|could|may) i (?:have|get)|(?:can|could|may) i(?= borrow)|give me|hand me|demand|order) (?!to )(.+?)(?: please)?$/.exec(
      wordsOf(line)
        .join(" ")
        .replace(/^please /, ""),
    )?.[1];
  if (wanted && atMarket(game) && /^order /i.test(line)) return null;
  return wanted ? `${peopleHere(game).length > 0 ? "ask for" : "take"} ${wanted}` : null;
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
    /^(where|what|who|why|how|when|which|is|are|does|did|do you|have you|(?:can|could|will|would) you|tell me)\b/i.test(
      line,
    ) || line.endsWith("?");
  return asks && peopleHere(game).length > 0 ? `ask about ${line}` : null;
}

/** "I found your ring" is news for whoever is here. */
export function asNews(game: Game, line: string): string | null {
  const [person, other] = peopleHere(game);
  return person && !other && /^(i|i've|i'm|i'll|we|we've) \w+ \w/i.test(line)
    ? `tell ${person.name} that ${line}`
    : null;
}

/** "What was her name?" is for whoever is here, and no wish to look at a name. */
export function isForSomeone(game: Game, line: string, wording: string): boolean {
  const [verb, ...rest] = wordsOf(wording);
  const asked = verb === "examine" && /^(what|who)/i.test(line) && asQuestion(game, line) !== null;
  return asked && match(rest, inSight(game)).fit < Fit.part && !isDescribed(game, rest);
}
