import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bundled, quest, ROOT, start } from "../helpers.js";

/** Plays the author's commands and lines of `before`, parted by "|", and then the line, as a person would. */
function replyTo(world, before, line) {
  const game = start(world, { name: "Sam" }, { debug: { reload: () => world }, interactive: true });
  game.play(...before.split("|").filter(Boolean));
  return game.play(line);
}

const INGREDIENTS = "goto bakehouse|conjure flour|conjure starter|conjure honeycomb|conjure recipe";
const DOUGH = "goto bakehouse|conjure logs|conjure matches|put logs in oven|light oven|conjure dough";
const WADING = "goto weir|conjure waders|wear waders";
const LAMP = "conjure lamp|light lamp";
const HERMIT = "goto hermit|conjure songbook|conjure lantern|turn on lantern|conjure bronze key";

// Lines that got a wrong or useless answer when a model played a world blind, and the answers that they need.
const LINES = {
  bakery: [
    ["goto shop", "set the wheels to 1974", "The safe opens"],
    ["goto shop", "set the wheels to 1111", "The handle will not turn"],
    ["goto shop|open safe", "take recipe", "You leave the question"],
    ["goto bakehouse|conjure flour", "pour the flour into the trough", "You need the recipe card"],
    [INGREDIENTS, "put flour in trough", '(Reading that as "mix dough".)\nYou knead'],
    [INGREDIENTS, "add the starter", "You knead"],
    [INGREDIENTS, "stir everything together", "You knead"],
    [INGREDIENTS, "put flour in oven", "nothing comes of it"],
    [INGREDIENTS, "make tea", "You try to make tea"],
    ["goto garden|conjure veil|wear veil", "get honey from the hive", "ease out a comb"],
    ["goto garden|conjure veil|wear veil", "take the hive", "can't take the hive"],
    [DOUGH, "let the dough rise by the oven", "until it doubles"],
    [DOUGH, "weigh the dough", "nothing comes of it"],
    [`${DOUGH}|prove dough`, "put the tin in the oven", "In it goes"],
    [`${DOUGH}|prove dough|bake dough`, "look at loaf", "ready to come out"],
    [`${DOUGH}|prove dough|bake dough`, "smell the bread", "You breathe in"],
    ["goto yard|conjure dough", "bake the dough", "worth trying, but not here"],
  ],
  canal: [
    ["", "look at the boat", "You look at the boat"],
    ["", "step onto the towpath", "The Marigold lies to the west"],
    ["", "untie the boat", "untie on the boat."],
    ["", "steer into the lock", "The engine must be running"],
    ["goto engine hole|conjure lantern|turn on lantern", "look through the hatch", "blue rope"],
    ["goto yard", "ask him about his hat", "the wind took my cap"],
    ["goto yard", "tell thrupp the engine is broken", "hears you out"],
    [WADING, "look in the pool", "little of Weir Pool from here"],
    [WADING, "wade into the pool", "thigh deep"],
    [`${WADING}|down`, "feel around in the water", "at last a windlass"],
  ],
  monastery: [
    ["goto cloister", "borrow Tam's broom", "makes no move to give you that"],
    [HERMIT, "read the book", "faintly of onion"],
    [HERMIT, "turn to the last leaf", "faintly of onion"],
    [HERMIT, "copy the song", "worth trying, but not here"],
    ["goto chapel", "kneel before the altar", "You kneel before the altar."],
    ["goto reading room|conjure fair copy", "ask Ansa to seal the copy", "You win"],
    ["goto reading room|conjure songbook", "put the songbook on a desk", "You set the Songbook on the desk"],
  ],
  "big-top": [
    ["goto orchard", "stroke her trunk", "Duchess puts up with it"],
    ["goto midway", "look at the scarlet thing", "A scarlet coat"],
    ["goto midway", "take a bow", "You bow"],
    ["goto midway", "what time is it", "no way to tell"],
    ["goto carousel|conjure silver key", "look at the silver thing", "plugged by something silver"],
    ["goto pitch", "crawl under the canvas", "You try to crawl under the canvas"],
    ["goto pitch", "tell Madame the tent is up", "can't see Madame Pomfret"],
    ["goto pitch|conjure whistle", "show Madame the whistle", "can't see Madame Pomfret"],
    ["goto madame|conjure whistle", "show Madame the whistle", "a good look at the Whistle"],
    ["goto pitch", "let the audience in", "You try to let the audience in"],
  ],
  "boarding-house": [
    ["goto dining", "open the sideboard", "You look inside the Sideboard"],
    ["conjure fork", "strike the tuning fork", "You try to strike the tuning fork"],
    ["goto bathroom", "look in the bath", "You look inside the bath"],
    ["goto major", "look under the bed", "nothing hidden under the bed"],
    ["goto boathouse", "ask Lovell what he saw", "until I see your card"],
    ["goto boathouse", "look under the dinghy", "sleeping under it"],
  ],
  desert: [
    ["goto radio hut", "leave the hut", "Courtyard"],
    ["goto courtyard|goto radio hut", "enter the mess", "Sand has been served"],
    ["goto courtyard", "go into the lab", "Trays of labelled stones"],
    ["goto laboratory", "open the door", "The Steel Hatch is locked"],
    ["goto weather post", "grab the bundle", "You take the Field Notes"],
    ["goto weather post", "unwrap the notes from the pole", "You take the Field Notes"],
  ],
  lighthouse: [
    ["goto kitchen", "go outside", "walled yard"],
    ["goto kitchen", "ask morag how she feels", "this ankle"],
    ["goto lantern room", "step outside", "without wearing a harness"],
    ["goto lantern room|conjure harness", "strap on the harness", "You put on the Harness"],
    ["goto lantern room", "close the shutter", "worth trying, but not here"],
    ["goto lantern room|goto gallery", "go back inside", "Lantern Room"],
    ["goto lantern room|goto gallery", "wipe the lens", "Last seen: Lantern Room"],
  ],
  wizard: [
    ["goto library", "wave the ribbon at the grimoire", 'no "ribbon" here'],
    ["goto observatory", "spin the planets", "You try to spin the planets"],
    ["goto shed|take broom", "put the broom back", "You drop the Broom"],
  ],
  school: [
    ["goto garden", "look at the mud", "You look at the mud"],
    ["goto kitchen", "help Mrs Okafor count the potatoes", "You offer your help"],
    ["goto hall|conjure biscuit", "show Biscuit to Mr Pike", "a good look at Biscuit"],
    ["goto art room", "reach for the tube", "a metre too high"],
  ],
  island: [
    ["goto camp", "talk to the old man", "the Marrow chin"],
    ["goto camp", "ask obadiah about the wreck", "would rather talk about the key"],
    ["goto ravine", "jump across", "You try to jump across"],
    ["goto hold|goto waterfall", "drink some water", "leave the water alone"],
    ["goto beach|goto palm grove|conjure chest", "carry the chest to the beach", "to the right place"],
    ["goto wreck deck|conjure spyglass", "look through spyglass", "worth trying, but not here"],
  ],
  sleeper: [
    ["goto rear corridor", "enter Madame's berth", "Walnut, plush"],
    ["goto dining", "open the kitchen door", "Staff only!"],
    ["goto lounge", "look at his sleeve", "one flapping cuff"],
    ["goto front corridor", "try the door of number nine", "is locked"],
    ["goto front corridor", "pick the lock", "You have no key"],
    ["goto kitchen", "dig in the flour", "Pass Key"],
    ["goto office|conjure cocoa", "give the conductor his hot drink", "wraps both hands round it"],
  ],
  farm: [
    ["goto henhouse", "reach under Gladys", "Try feeding her"],
    ["goto henhouse", "talk to gladys", "Gladys gives no answer"],
    ["goto barn|open bin", "take some feed", "You take the Corn"],
    ["goto barn|open bin", "grab a handful of corn", "You take the Corn"],
    ["goto kitchen", "look out of the window", "see nothing new"],
  ],
  submarine: [
    ["", "who is calling?", "You listen"],
    ["goto engine room", "look in the grating", /beyond your fingers\.\n/],
    ["goto control room", "salute the captain", "You salute the captain"],
    ["goto control room", "check the depth", "Forty fathoms"],
    ["goto control room", "warn the tender", "one of your goals"],
    ["conjure cocoa", "take a sip", "against drinking the Cocoa"],
  ],
  feast: [
    ["goto solar", "turn the letters to DOROTHY", "The book falls open"],
    ["goto keep stair|conjure seal", "I found your ring", "waits to be shown the Seal"],
    ["conjure tabard", "change into the livery", "You put on the Tabard"],
    ["goto solar", "turn the letters to MARY", "The clasp holds"],
    ["goto bee garden|conjure veil", "cover my face with the veil", "You put on the Veil"],
    ["goto courtyard", "draw some water", "You try to draw some water"],
  ],
  tomb: [
    ["goto finds tent|conjure pole", "leave the tent", /^Camp/],
    ["goto old well", "fish for the spectacles with the pole", 'not carrying any "pole"'],
    ["goto old well", "look at the fig tree", "You look at the fig tree"],
    ["goto spoil heap", "climb down", "The season's trench"],
    ["goto sealed landing|conjure crowbar", "put the crowbar in the gap", "The slab groans aside"],
    ["goto sealed landing", "peer through the gap", "You look through the gap"],
    ["conjure scarf", "tie the scarf over my mouth", "You put on the Cotton Scarf"],
    [
      `${LAMP}|goto hall of the balance|conjure fig|conjure jar`,
      "lay the fig in the empty pan",
      "come level",
    ],
    [`${LAMP}|goto burial`, "speak the name Nakht", "You would only be guessing"],
  ],
  "toy-shop": [
    ["goto fort|conjure medal", "pin the medal on the sergeant", "You now have the Curved Rail"],
    ["goto fort|conjure medal", "hit the sergeant with the medal", "no quarrel"],
    ["goto counter top|conjure balloon", "blow up the balloon", "It swells"],
    ["goto counter top", "shut the drawer", "The Till is already closed"],
  ],
  "ski-hut": [
    ["goto common room|conjure splint", "put the splint on Resi's leg", "You now have the Pliers"],
    ["goto common room|conjure splint", "splint her leg", "You now have the Pliers"],
    ["goto common room", "warm my hands by the fire", "You warm your hands by the fire"],
    ["goto common room", "Pieter, are you feeling better?", "Pieter would rather talk about"],
    ["goto common room", "how is your leg, Resi?", "There is a splint"],
    ["goto porch", "shout for help", "You raise your voice"],
  ],
  hospital: [
    ["goto corridor", "follow the pawprints", "Basement Landing"],
    ["goto corridor", "examine pawprints", /^Small muddy pawprints/],
    ["goto corridor", "Bishop!", "You get no answer"],
    ["goto corridor", "come here, boy", "You raise your voice"],
    ["goto ward", "reassure him", "a few kind words"],
    ["goto yard", "open the gate", "The bin is in the way"],
  ],
  wedding: [
    ["goto dad's hut|conjure bee book", "show dad the last page", "He reads the last page"],
    ["goto dad's hut|conjure bee book", "read the last page to Dad", "He reads the last page"],
    ["goto dad's hut", "look at seed packets", /^Sorted by size/],
    ["goto plough yard", "talk to Col", "You get no answer"],
    ["goto church porch", "talk to Tom", "You get no answer"],
    ["goto bakery", "ask her about the bare patch", "The talk turns to the eggs"],
    ["goto farmyard", "sneak past the gander", "hisses like a puncture"],
    ["goto stable", "climb into the trap", "no way into the trap"],
    ["goto mill", "let the bucket down", "You now have the Handle"],
  ],
  observatory: [
    ["goto catwalk", "look down over the rail", "You look over the rail"],
    ["goto kitchen", "warm myself at the stove", "You warm yourself"],
    ["goto kitchen", "tell Berta the traveller is Anton", "hears you out"],
    [
      "goto kitchen|ask berta about the kettle",
      "ask berta about the kettle",
      "tells you again about the kettle",
    ],
    ["goto lecture|open cabinet", "sit on a chair", "You leave the question"],
    ["goto wireless", "ask pavel for a scarf", "no move to give you that"],
    ["goto wireless", "ask pavel where Anton is", "The customs post"],
    ["goto lecture", "try 1941", "The cabinet opens"],
    ["goto catwalk|conjure shovel", "chip the ice off the aerial", "forty feet of ice"],
  ],
  museum: [
    ["goto inside the whale", "ask her what she wished for", "foreign coin"],
    ["conjure cardigan|wear cardigan|open cardigan|n|conjure crank", "insert the crank", "The crank spins"],
    ["goto store", "feel around for box 372", "too dark"],
    ["goto inside the whale", "ask wren to get the spectacles down", "You put it to Wren"],
    ["goto bird|conjure pole", "fish the glasses off the ostrich", "You now have the Spectacles"],
  ],
  flood: [
    ["w|w|open tin", "take the biscuit", "You take the Custard Cream"],
    ["w|w|open tin|take biscuit|goto children", "give pip the biscuit", "doesn't take the Custard Cream"],
    ["w", "switch off the power", "the fizzing stops"],
    ["w", "wade down the steps", "See to the fuse box first"],
    ["w|w|open locker with 638", "pull on the waders", "You put on the Waders"],
    ["goto roof", "look at the church", "You look at the church"],
    ["goto roof|conjure torch", "wave at the boat", "no sign in return"],
    ["", "try the telephone", "You try the telephone."],
    ["", "ask her to come to the roof", "no move to come with you"],
    ["conjure office key", "give the office key to Mrs Okafor", "doesn't take the Office Key"],
    ["conjure stamp|conjure crank", "stamp my hand", "You see to yourself"],
    ["e|search beanbags|give rabbit to pip", "look at Gerald", "One-eared"],
    ["e", "count the dragon's legs", "the number of legs"],
    ["x water|s|conjure loaded trolley|block gap|n", "look at the water", "nothing of the water here now"],
  ],
  ferry: [
    ["goto waiting|conjure lantern", "give lantern to captain", "doesn't take the Lantern"],
    ["goto waiting", "tell the passengers the boat is ready", "The passengers give no answer"],
    ["goto waiting", "do the crossword", "You try to do the crossword"],
    ["conjure oilskin|goto quay", "look at the sea", "You look at the sea"],
    ["goto ticket", "wish Morag a merry Christmas", "a few kind words"],
  ],
  windmill: [
    ["goto orchard", "go through the scarecrow's pockets", "You now have the Iron Key"],
    ["goto orchard|conjure apple hook", "pick an apple", "no apple here"],
    ["goto fen lane|conjure flour", "here is your flour, Mrs Pell", "You now have the Clapper"],
    ["goto stone floor", "say farewell to Elias", "You take your leave"],
  ],
  clockmaker: [
    ["goto pawn|conjure ticket", "redeem the ticket", "You now have the Livery Gown"],
    ["goto clock room", "enter flies on the lock", "The lock prefers the classics"],
    ["goto mews|open toolbox|take magnet", "return the magnet to the toolbox", "You put the Magnet in"],
  ],
  "moon-base": [
    ["goto hub", "open the airlock", "The way is open: go south"],
    ["goto hub|goto airlock", "go outside", "Say which way"],
    ["goto ridge|conjure fuse", "remove the old fuse", "You try to remove the old fuse"],
    ["goto orchard", "buzz like a bee", "You try to buzz like a bee"],
  ],
  zoo: [
    ["goto elephant", "stroke Mabel's trunk", "a friendly pat"],
    ["goto elephant", "say hello to Mabel", /^Mabel gives/],
  ],
  theatre: [
    ["goto corridor", "ask Miss Ash about the last page", "Go away"],
    ["goto corridor", "leave the camellia at the door", "You are not carrying"],
    ["goto fly floor", "weigh green weight", "25 LB"],
  ],
  attic: [
    ["conjure torch|conjure batteries|put the batteries in the torch", "turn it on", "You light the Torch"],
    ["goto garden", "pick a quince", "take the quince"],
    ["goto parlour|conjure will", "tell finch I found the will", "waits to be shown the Will"],
    ["goto hall", "set the clock to four", "The clock strikes four"],
    ["goto hall", "set the clock", "To what hour?"],
    ["goto parlour", "play cabbage on the piano", "almost a tune"],
    ["goto gable|conjure silver key", "turn the silver key in the lock", "You unlock the Deed Box"],
    ["goto kitchen", "light the stove", "You leave the stove as it is"],
  ],
};

test.each([
  ["goto 17|ask sphinx about card", "my first pet was called Monday", "A FINE NAME FOR A FISH"],
  ["goto 9", "hello", "Cocoa's on the house"],
  ["goto 18|answer|5|conjure dictionary|conjure card", "look up T-Card in dictionary", "You look through"],
])("campus: after %j, %j", (before, line, answer) => {
  expect(replyTo(bundled("campus"), before, line)).toMatch(answer);
});

describe("the nearest rule", () => {
  const rule = (then) => `
    rules:
      - { command: mix dough, at: 1, if: { has: Flour }, say: You knead it in the trough., then: ${then} }
    endings: { sunk: { result: lose, text: It sinks. } }
    locations: { 1: { scenery: { trough: You can MIX DOUGH here. } } }`;
  const play = (then, interactive) => {
    const game = quest({ map: "1 2", items: "1 2 5 Flour", yaml: rule(then) }, {}, { interactive });
    return game.play("take flour", "pour the flour into the trough");
  };

  test("is played for a person in format 1, and never for a script", () => {
    expect(play("{ set: mixed }", true)).toContain("You knead it");
    expect(play("{ set: mixed }", false)).not.toContain('mix dough".)');
  });

  test("is only suggested if it would lose the game", () => {
    expect(play("{ end: sunk }", true)).toContain('Did you mean "mix dough"?');
  });
});

describe.each(Object.entries(LINES))("%s", (name, lines) => {
  const world = bundled(join(ROOT, "test/fixtures", name));
  test.each(lines)("after %j, %j", (before, line, answer) => {
    expect(replyTo(world, before, line)).toMatch(answer);
  });
});
