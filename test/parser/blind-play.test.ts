import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundled, ROOT, start } from "../helpers.js";

const campus = bundled("campus");
const store = bundled(join(ROOT, "test/games/format2-closing-down"));
const saltings = bundled(join(ROOT, "test/games/format2-saltings"));
const bees = bundled(join(ROOT, "test/games/format2-bees"));
const hotel = bundled(join(ROOT, "test/games/format2-late-checkout"));
const berg = bundled(join(ROOT, "test/games/format2-berg-nine"));
const circus = bundled(join(ROOT, "test/games/format2-thawspecial"));
const dome = bundled(join(ROOT, "test/fixtures/observatory"));
const theatre = bundled(join(ROOT, "test/fixtures/theatre"));
const cottage = bundled(join(ROOT, "test/fixtures/cottage"));
const museum = bundled(join(ROOT, "test/fixtures/museum"));
const ship = bundled(join(ROOT, "test/fixtures/spaceship"));
const wedding = bundled(join(ROOT, "test/fixtures/wedding"));
const bell = bundled(join(ROOT, "test/games/bell"));

/** Plays the author's commands and lines of `before`, parted by "|", and then the line. */
function replyTo(world, before, line) {
  const game = start(world, { name: "Sam" }, { debug: { reload: () => world } });
  game.play(...before.split("|").filter(Boolean));
  return game.play(line);
}

// Lines that blind plays by a model got a wrong or useless answer to.
test.each([
  ["goto 7|conjure card", "insert card into slot", "clicks open"],
  ["goto 7|conjure card", "slide the card through the turnstile", "clicks open"],
  ["goto 6", "eat toast", "leave the toast alone"],
  ["goto 6", "porter, keys", "Four hundred keys"],
  ["goto 6", "ask porter about the sock", "The Founder lost a sock"],
  ["goto 6", "ask him about the dictionary", "Lecture Hall"],
  ["goto 6", "where is my pen?", "That'll be the Bursar"],
  ["goto 18|answer", "answer 5", "limp with joy"],
  ["goto 18|answer", "say five", "limp with joy"],
  ["goto 18|answer", '"5"', "limp with joy"],
  ["goto 18", "answer five", "limp with joy"],
  ["goto 3", "look at the striped thing", "enormous sock"],
  ["goto 3|clean out the lint trap", "kick the spiteful machine", "You give the spiteful machine a kick"],
  ["goto 3|clean out the lint trap", "look out of the window", "You look through the window"],
  ["goto 6", "turn my jumper the right way round", "leave it as it is"],
  ["goto 14", "search the scarecrow's pockets", "You search the pockets"],
  ["goto lecture hall", "give a lecture", "try to give a lecture"],
  ["goto 12", "thank Philippa", "You thank Philippa."],
  ["conjure atlas|conjure card", "find Muddlecombe in the atlas", "You look through the Pocket Atlas"],
  ["goto 3", "clean out the lint trap", "Odd Sock"],
  ["e|e", "leave", '"run"'],
  ["goto 10", "look for room 4B", "There is no Room 4B"],
  ["goto 14", "look around for anything useful", "Rows of cabbages"],
  ["goto 19|bow", "take an oar", "would leave six"],
  ["goto 16|conjure gleaming", "offer the trophy to the magpie in exchange for my pen", "Lucky Pen"],
  ["goto 16", "steal a teaspoon", "Assets are not taken"],
  ["goto 16", "say goodbye", "take your leave of the Bursar"],
  ["goto 17|talk to sphinx", "yes please", "FIRST PET"],
  ["goto 17", "I need a new t card", "FIRST PET"],
  ["conjure card", "look at the photo on my card", "about to sneeze"],
  ["goto 4|conjure dictionary|drop it", "stand on it", "It can stay where it is"],
  ["goto 4|conjure dictionary|drop it", "take a book from the shelves", "no need to take the book"],
  ["goto 4|conjure atlas|drop it|conjure dictionary", "put dictionary on top of the atlas", "Cheat Sheet"],
  ["goto 5|conjure dictionary", "swap the dictionary for the atlas", "You take the Pocket Atlas"],
  ["goto 5", "ask astronomer about the comet", "2061"],
  ["goto 19|bow", "open cabinet", "Room for fifty"],
  ["sleep", "x page of notes", "You peel it off"],
  ["goto 7", "go outside", "Say which way"],
  ["goto 18|answer", "it has five", "limp with joy"],
  ["goto 20", "knock on door", "You knock"],
  ["goto 20|conjure card|use card", "have another cup of tea", "Good for one cup"],
  ["goto 20", "who was Professor Dread?", "beaming old man"],
  ["goto 2", "pull student out of sofa", "The sofa pulls harder"],
  ["goto 17|say monday", "ask sphinx for a riddle", "NOT TO BE SECURE"],
  ["goto 17|say monday", "show her my card", "MY BEST WORK"],
  ["goto 14", "take gown", "seven years"],
  ["", "read the note on the door", "Dear Morning Me"],
  ["e", "sit next to the student", "beside the student"],
  ["", "go through the door", "Common Room"],
  ["", "where is the library?", "go and look"],
  ["goto 9|conjure tarnished|dip trophy in soup", "x it", "shiniest thing on campus"],
  ["goto 10", "exmaine gargoyle", "Carved from life"],
  ["", "esat", 'Did you mean "east"?'],
  ["", "inventroy", "carrying nothing"],
  ["", "look under the cushions", "no cushions here"],
  ["goto 16", "please give me my pen", "something shinier"],
  ["goto 10", "which way is the quad", 'one step away: "east"'],
  ["goto 5", "take a seat", "You sit"],
  ["take a nap", "what am I carrying?", "carrying nothing"],
  ["e", "help the student out of the sofa", "a lecturer in here"],
  ["goto 3|clean out the lint trap", "take it", "You take the Odd Sock"],
  ["conjure sock|goto 9", "look at statue", "no statue here"],
  ["goto 10|read signpost", "go to the exam room", "through the Registry"],
  ["esat", "yes", "Common Room"],
])("campus: after %j, %j gets %j", (before, line, expected) => {
  expect(replyTo(campus, before, line)).toContain(expected);
});

const KEY_QUESTION = "goto church|ask gudge about key";

test.each([
  ["", "warm my hands at the range", "You warm yourself at the range"],
  ["", "what should I do?", "To do:"],
  ["w", "take the lid off", "You open the Crock"],
  ["w|open crock", "take the bread", "You take the Crust"],
  ["take off coat", "put my coat back on", "You put on the Black Coat"],
  ["n", "what time is it", "ten past four"],
  ["n", "look at the grandfather clock", "ten past four"],
  ["n", "wind the clock", "You try to wind"],
  ["n", "stop the clock", "You try to stop"],
  ["goto parlour", "look up queen in the daybook", "New queen"],
  ["goto parlour", "turn the mirror round", "turn the mirror"],
  ["goto bedroom", "look out of the window", "through the window"],
  ["conjure tin key|goto attic", "feel the trunk", "too dark"],
  ["conjure house key|s", "unlock the door with the big key", "You unlock the Green Door"],
  ["", "is there anything in the dresser?", "Candle"],
  ["goto bakehouse", "comfort her", "in good part"],
  ["goto bakehouse", "is the cake ready?", "their own honey"],
  ["goto churchyard", "scrape the moss off", "There was a brush"],
  ["goto churchyard|conjure brush", "scrub the moss off the headstone with the brush", "TABITHA"],
  ["goto churchyard", "pay my respects", "head bowed"],
  [KEY_QUESTION, "I need it to tell the bees", "takes off his cap"],
  [`${KEY_QUESTION}|bees`, "yes, I will", /House Key(?![\s\S]*understand)/],
  ["goto church|z|z|z|z", "follow gudge", "Churchyard"],
  ["s|s", "go home", "Kitchen"],
  ["s|s", "shoo the gander away", "not impressed"],
  ["conjure crust|s|s", "throw the crust to the gander", "to interest the gander in the Crust"],
  ["", "follow me", "come with you"],
])("bees: after %j, %j gets %j", (before, line, expected) => {
  expect(replyTo(bees, before, line)).toMatch(expected);
});

test.each([
  ["goto night stall", "who is Grice?", "Round and round"],
  ["goto night stall", "order a flask", "You buy the Flask"],
  ["goto night stall", "ask dot about the strongroom", "would rather talk about Grice"],
  ["goto night stall|conjure umbrella", "sell the umbrella to dot", "You sell the Umbrella"],
  ["goto toys", "look at the train", "Sixpence"],
  ["conjure swan", "wind it up", "It bows"],
  ["goto fitting rooms", "look at myself in the mirror", "looks guilty"],
  ["conjure ledger", "put ledger in van", "You leave the Pension Ledger where it belongs"],
  [
    "goto night stall|talk to dot|conjure spanner|goto clock tower|unbolt weathercock",
    "take him",
    "You take the Weathercock",
  ],
  ["goto switch room", "set red lever to lift", "The lift hums"],
  ["goto switch room", "set red lever to escalator", "already set to escalator"],
  ["goto switch room", "push the green lever back", "Bridal opens"],
  ["goto switch room", "move red lever", "The lift hums"],
  ["goto perfumery", "smell", "will have to be demolished"],
  ["conjure torch|light torch|goto cold room", "listen", "a slow drip"],
  ["conjure torch|light torch|goto grotto", "smell throne", "whisky"],
  ["conjure torch|light torch|goto grotto", "wind up the swan", "It bows"],
  ["conjure torch|light torch|goto dummy store|turn wheels", "go south", "Basement"],
  ["conjure torch|light torch|goto dummy store|turn wheels", "i", "You are carrying"],
  ["conjure torch|light torch|goto dummy store|turn wheels", "open sesame", "stays put"],
  ["goto loading bay", "examine shutter", "nothing more to it"],
  ["conjure spanner|goto clock tower", "turn the nut with the spanner", "The nut gives"],
  ["goto clock tower", "take the errand boy", "bolted on"],
  ["conjure staff cup", "load the cup into the van", "You leave the Staff Cup where it belongs"],
  ["goto bandstand", "play a tune on the piano", "Tea for Two"],
  ["goto roof garden", "water the geraniums", "You try to water"],
  ["goto night stall", "I'll take the torch", "You buy the Torch"],
  ["goto night stall", "ask dot for a cup of tea", 'Try "buy Flask"'],
  ["goto night stall", "how do I get into the shop?", '"hint"'],
  ["goto loading bay", "take the lift", "A quilted cage"],
  ["conjure torch|light torch|goto dummy store", "open the strongroom", "four figures"],
  ["goto still room", "make some tea", "try to make some tea"],
  ["goto still room", "take a deep breath", "deep breath"],
  ["goto counting house", "go in", "locked"],
  ["goto toys", "ride the train", "portcullis is down"],
  [
    "n|conjure swan|conjure dress|s",
    "put the swan and the dress in the van",
    "You leave the Wedding Dress where it belongs",
  ],
  ["goto counting house|x tube|goto tube room", "take the key from the basket", "get hold of the key"],
  ["goto top landing", "climb the narrow stairs", "Dead geraniums"],
  ["n", "x light", "Go west to see"],
  ["goto night stall", "x counter", "look at the counter"],
  ["goto night stall", "ask dot about the torch", "Rubber"],
  ["goto night stall", "ask dot about the ground floor", "Round and round"],
  ["", "how is my nerve?", "16/16"],
])("closing down: after %j, %j gets %j", (before, line, expected) => {
  expect(replyTo(store, before, line)).toContain(expected);
});

const ROPED = "goto lighthouse|conjure rope|throw rope over hook";

test.each([
  ["", "look at waterskin", "Your water stands at 14/14"],
  ["", "count my coins", "You have 3 gold"],
  ["n", "pull the rope", "You pull at the rope"],
  ["n", "climb down the rope", "no further by climbing the rope"],
  ["n", "fill my waterskin", "Your water stands at 14/14"],
  ["n", "drink some water", "Your water stands at 14/14"],
  ["n|n", "drink", "Your water stands at 13/14"],
  ["goto red pan", "search the pan", "turn up nothing"],
  ["goto red pan|conjure rake", "rake the crust", "You try to rake the crust"],
  ["goto red pan|conjure rake", "rake salt", 'You see no "salt"'],
  ["goto culvert", "feel around", "feel about in the dark"],
  ["n|conjure eel|s", "put the eel in the long niche", "You leave the Eel where it belongs"],
  ["conjure rake", "put rake in niche", "nothing comes of it"],
  [ROPED, "climb rope", "From here you can see the Walker"],
  ["conjure salt lick|goto goat pens|give salt lick to issa", "smell it", "Cheese"],
  ["", "x old women", "will not mend"],
  ["goto pilot's house", "ask pilot about the heron", "up the light"],
  ["goto pilot's house", "give coins to pilot", "You have 3 gold"],
  ["goto goat pens", "ask issa about cheese", "pink salt"],
  ["goto quay", "walk briskly east", "A stone arm"],
  ["goto sluice walk", "try pulling the iron lever hard", "The brine slides"],
  ["goto lighthouse", "look down the pit", "Go down to see"],
  ["goto lighthouse", "climb rope", 'You see no "rope"'],
])("saltings: after %j, %j gets %j", (before, line, expected) => {
  expect(replyTo(saltings, before, line)).toContain(expected);
});

test.each([
  ["", "x aunt hester", "buried this morning"],
  ["read letter", "who is Gudge?", "will have pocketed"],
  ["n", "where is the letter", "Last seen: Kitchen"],
  ["n", "x range", "Last seen: Kitchen"],
  ["", "where is the hall", 'one step away: "north"'],
  ["n|e", "where is the kitchen", '"go to Kitchen"'],
  ["opne dreser", "tkae candel", "You take the Candle"],
  ["goto bee garth|wear veil|conjure veil|wear veil", "kcik hive", 'Did you mean "kick hive"?'],
  ["", "who was Hester?", "buried this morning"],
  ["n|e", "read the back of the photograph", "Self and sister"],
  ["", "open the table drawer", "find no drawer"],
  ["conjure scrubbing brush|goto churchyard", "tackle the headstone with the brush", "TABITHA"],
  ["conjure veil|wear veil|conjure crape|goto bee garth", "festoon the hives with crape", "black bow"],
  ["read letter", "take it with me", "You take the Letter"],
  ["w|open crock", "take the lid off the crock", "already open"],
  ["goto green", "go to the bakery", "Flour hangs"],
  ["goto bakehouse|w", "go back to mrs oddy", "Mrs Oddy is here"],
  ["goto bakehouse|talk to oddy", "yes", "their own honey"],
  ["goto bakehouse", "could you bake me a funeral cake please", "their own honey"],
  ["goto bakehouse|conjure honey", "here's the honey", "into the batter"],
  ["goto church|ask gudge about key", "borrow his broom", "You leave the question"],
  ["goto church|x gudge|wait|wait|wait|wait", "where did he go?", '"follow Gudge"'],
  ["goto church", "say a prayer", "If anyone hears"],
  ["conjure house key|s", "open the honey house", "Green Door"],
  ["goto honey house", "take a jar of honey", "You take the Honey"],
  ["take letter|goto orchard", "look at the hives", "no hives here"],
  ["", "take cable", "no cable here"],
])("telling the bees: after %j, %j gets %j", (before, line, expected) => {
  expect(replyTo(bees, before, line)).toContain(expected);
});

const AT_ROCKFALL = "conjure lantern|conjure matches|light lantern|conjure powder keg|goto tunnel";

test.each([
  ["goto market cross", "enter shop", "Tar, twine"],
  ["goto nave", "climb the rungs", "Belfry"],
  ["goto headland", "crawl under the hull", "roomier"],
  ["goto attic", "x lock", "nothing more to it"],
  ["goto inn", "pay the debt", "three shillings"],
  ["", "tke post", "no need to take"],
  [AT_ROCKFALL, "use matches on keg", "The fuse is shorter"],
  [AT_ROCKFALL, "use lantern on keg", "nothing comes of it"],
  [AT_ROCKFALL, "put keg on rockfall", 'You could try "light keg"'],
])("the silent bell: after %j, %j gets %j", (before, line, expected) => {
  expect(replyTo(bell, before, line)).toContain(expected);
});

test.each([
  ["goto pedlar's tent", "ask the pedlar about the hotel", "would rather talk about"],
  ["goto carriage sweep|conjure matches", "look at the hotel", /^(?!Hotel matches).*hotel/i],
  ["goto lobby", "examine staircase", "the great staircase goes up"],
  ["goto lift bottom", "rummage through the laundry", "You search the laundry"],
  ["goto boiler room", "warm up by the boiler", "You try to warm up by the boiler"],
  ["goto boiler room|x boiler", "talk to Hortense", "You get no answer"],
  ["goto imperial suite", "warn her about the icefall", /^(?!You try).*"/],
  ["goto imperial suite", "yes", "takes that in"],
  ["conjure swan", "give the swan to grandma", "You leave the Silver Swan where it belongs"],
  [
    "conjure swan|conjure tiara",
    "put the swan and the tiara on the sledge",
    "You leave the Tiara where it belongs",
  ],
  ["goto left luggage", "peek into the corridor", "Go east to find out"],
])("late checkout: after %j, %j gets %j", (before, line, expected) => {
  expect(replyTo(hotel, before, line)).toMatch(expected);
});

/** A fixture's walkthrough, up to its first line with these words. */
function upTo(name, words) {
  const lines = readFileSync(join(ROOT, "test/fixtures", name, "solution.txt"), "utf8").split("\n");
  return lines
    .slice(
      0,
      lines.findIndex((line) => line.includes(words)),
    )
    .join("|");
}

const READY = upTo("observatory", "turn wheel");
const PERSUADING = upTo("theatre", "I will give");
const AT_DOOR = "conjure salt|conjure corkscrew|goto front office";

test.each(
  [
    [berg, "goto tool shed", "look up the hoist shaft", "A cable hangs"],
    [berg, "goto bunkhouse", "feel the lump", "harmonica"],
    [berg, "goto bunkhouse", "look under the mattress", "harmonica"],
    [berg, "goto bunkhouse", "move mattress", "harmonica"],
    [berg, "goto bunkhouse", "look under the bunks", "nothing hidden"],
    [berg, "goto cistern", "look in the cistern", "more closely at the basin"],
    [berg, "goto calving edge", "go into the privy", "Vacant"],
    [berg, "conjure lamp|goto mammoth hall", "look under its foot", "under the foot"],
    [berg, "conjure lamp", "light the lamp", "already giving light"],
    [berg, AT_DOOR, "n", "shut fast"],
    [berg, AT_DOOR, "pick the lock with the corkscrew", "Corkscrew doesn't fit"],
    [berg, AT_DOOR, "sprinkle salt on the ice", "door sags open"],
    [berg, AT_DOOR, "melt the ice", "door sags open"],
    [berg, "conjure hut key|goto instrument lawn", "unlock the hut", "You unlock the Hut Door"],
    [berg, "goto pump house", "ask Ibsen to pull the green lever", "nothing more comes of it"],
    [saltings, "", "i", "nothing but 3 gold"],
    [saltings, "goto well", "look down the well", /^A long rope(?!.*Exits)/s],
    [saltings, "goto well", "drink some water", "what you need"],
    [saltings, "goto pilot's house", "ask pilot for the light", "fond of cheese"],
    [saltings, "goto wind pump|s|goto red pan", "take salt", "no salt here worth taking"],
    [saltings, "conjure heron", "put the heron in the tall niche", "where it belongs"],
    [campus, "goto 9", "ask cook for a cup of tea", "an urn right by the door"],
    [campus, "goto 9", "take a deep breath", "steadier"],
    [campus, "goto 6", "turn jumper the right way out", "leave it as it is"],
    [campus, "goto 20", "examine the cups", "one student"],
    [campus, "goto 18|answer five|goto 16", "give gold star to bursar", "staying on your jumper"],
    [campus, "goto 6", "go to exam room", "not been anywhere called"],
    [campus, "goto 3|empty lint trap", "open washing machine", "for now"],
    [campus, "goto 3|empty lint trap|goto 6", "tell porter I emptied the lint trap", "Quiet up there"],
    [campus, "goto 6", "ask porter about room 4B", "got the key"],
    [campus, "", "look at timetable", "Eleven colours"],
    [bees, "conjure black coat", "check my coat pockets", /^(?!.*has no)/],
    [bees, "goto bakehouse", "pay mrs oddy", "Say what to offer"],
    [bees, "read letter|goto bakehouse", "what was her sister's name?", /^(?!.*Wear my veil)/],
    [bees, "goto green", "read the funeral notice", "Elm: "],
    [store, "goto night stall", "buy a cup of tea", 'Try "buy Flask"'],
    [store, "goto night stall", "ask Dot what she buys", "Spanner"],
    [store, "goto night stall", "can I borrow the spanner?", "is for sale"],
    [store, "goto night stall", "haggle", "prices here are fixed"],
    [store, "conjure torch|goto night stall", "how much for the torch?", "would fetch 2 gold"],
    [store, "conjure umbrella", "open umbrella", "for now"],
    [store, "conjure torch|light torch|goto strongroom", "read labels", "You look at the labels"],
    [circus, "goto railway stores", "ask for the market list", "Currant Bun"],
    [circus, "goto washing lines", "knock on the clown's door", "Nobody comes"],
    [circus, "goto strongwoman's van", "ask olga about her back", "It is the back"],
    [circus, "goto signal box", "ask abbot about white lever", "We do not talk about the white one"],
    [circus, "goto signal box", "ask abbot about blue lever", "Pull once for over"],
    [circus, "goto signal box", "look out of the window", "You look through the window"],
    [circus, "conjure spangled cape", "wear cape", "better carried"],
    [circus, "conjure crown", "put the crown and cape in the ring", "none of that was done"],
    [campus, "goto 3|empty lint trap|drop sock", "take the striped thing", "You take the Odd Sock"],
    [campus, "conjure gleaming trophy|goto 16", "offer him the trophy in exchange for my pen", "Lucky Pen"],
    [campus, "goto 17", "It was Monday", /^(?!I don't understand)/],
    [campus, "goto 18|answer five", "stand at the lectern and give a lecture", "try to give a lecture"],
    [campus, "goto 13", "write soup on the blackboard", "compose it in your head"],
    [
      campus,
      "conjure dictionary|goto 4|drop dictionary",
      "take a thick book from the shelves",
      "no need to take",
    ],
    [campus, "goto 5", "look through the telescope", "superb view"],
    [campus, "goto 5", "say goodnight to the astronomer", /^(?!.*light years)/],
    [dome, `${READY}|aim telescope`, "aim telescope at 205", "You win"],
    [dome, `${READY}|aim telescope`, "aim it at 204 or at 205", "only snow"],
    [dome, READY, "tell the professor the bearing is 205", "You win"],
    [dome, "goto kitchen", "can I have some soup?", "no move to give you that"],
    [dome, "goto library", "browse the star catalogues", /^(?!I don't know)/],
    [dome, "goto wireless room", "ask pavel about the bearing", "The customs post"],
    [theatre, "goto corridor", "ask Miss Ash what is wrong", "Go away"],
    [
      theatre,
      "conjure black weight|goto fly floor",
      "load the blue, green and black weights into the cradle",
      "You put the Black Weight in",
    ],
    [theatre, "goto wings", "go under the stage", "Understage"],
    [theatre, "goto prop room", "search shelves", "You search the shelves"],
    [theatre, upTo("theatre", "ask pym"), "ask Pym to follow me", "no move to come with you"],
    [theatre, upTo("theatre", "play piano"), "play FACE on the piano", "points"],
    [theatre, upTo("theatre", "play piano"), "play f a c e", "points"],
    [theatre, upTo("theatre", "play piano"), "play CAGE on the piano", "declines"],
    [theatre, "conjure camellia|goto corridor|knock", "go in", "Number One"],
    [
      theatre,
      "goto crush bar|read review|goto corridor|talk to verity|up",
      "look at her",
      /^(?!.*"review").*Verity/is,
    ],
    [theatre, PERSUADING, "I'll give you the line", "points"],
    [theatre, `${PERSUADING}|I will give you the line`, "follow her", "stands on her mark"],
    [campus, "goto 14", "check the scarecrow's pockets", "the pockets"],
    [campus, "conjure pizza|goto 9", "ask cook to heat up my pizza", "nothing more comes of it"],
    [campus, "goto 7", "ask her about the ladder", "Your Cheat Sheet?"],
    [cottage, "goto kitchen|examine pie dish", "ask her about the shadow", /^(?!The pie dish)/],
    [cottage, "goto kitchen|examine pie dish", "ask sedge what happened to her", /^(?!"Never had it)/],
    [cottage, "goto stillroom", "lift the trapdoor", "You open the Trapdoor"],
    [cottage, "conjure churn|open churn", "put the lid on the churn", "You close the Churn"],
    [cottage, "goto black pool", "look at my reflection", /^(?!You see no)/],
    [museum, "goto cloakroom", "search the pockets", /^(?!You are carrying)/],
    [museum, "goto rotunda", "read the will", "make out nothing in the will"],
    [
      museum,
      "conjure plume|goto bird gallery",
      "knock the spectacles off with the plume",
      /^(?!You knock on)/,
    ],
    [museum, "goto whale hall", "climb into the whale's mouth", /Inside the Whale|dark/],
    [museum, "goto courtyard", "pick a fig", "take the fig,"],
    [museum, "conjure biscuits|goto inside the whale", "trade the biscuits for the torch", "You now have"],
    [ship, "goto aft corridor", "type 4001 on the keypad", "hatch rolls aside"],
    [ship, "goto aft corridor", "type 4000 on the keypad", "raspberry"],
    [ship, "conjure spoon|goto engine room", "put the spoon between the clips", "snaps into the clips"],
    [ship, "goto garden|pick daisies|goto galley", "give the daisies to basil", "You now have"],
    [ship, "goto sleep bay", "listen to the captain", /^(?!.*speak first)/],
    [ship, "goto galley", "turn on tap", "try to turn the tap on"],
    [wedding, "goto nell's room", "hug nell", "in good part"],
    [
      wedding,
      "conjure bee book|goto dad's hut",
      "show dad the last page of the book",
      /^(?!You find no way)/,
    ],
    [wedding, "goto church porch", "go into the church", /^(?!You are already)/],
    [wedding, "goto plough yard", "tell Col I found the ring", /^(?!You see no)/],
    [wedding, "goto plough yard", "wash in the water butt", "You try to wash in the water butt"],
    [hotel, "goto pedlar's tent|market", "leave the tent", "Exits:"],
    [hotel, "conjure matches|goto kitchen", "strike a match and light the range", /^(?!.*Not done)/s],
    [hotel, "goto neptune's island", "steal neptune's bathing cap", "take the bathing cap"],
    [hotel, "goto wine cellar", "squeeze through the crack", /^(?!You shake)/],
    [hotel, "goto kitchen", "warm up", "You see to yourself"],
    [hotel, "goto reception", "ding the bell", /^(?!I don't know)/],
    [hotel, "goto landing", "step out onto the balcony", /^Balcony/],
    [hotel, "goto library", "ask him how high the hotel is", /^(?!.*nothing to say)/],
    [hotel, "goto maids' dormitory", "read the writing on the wall", /^(?!You see no)/],
    [hotel, "goto smoking room", "feel down the back of the armchairs", /^(?!.*feel as they look)/],
    [
      campus,
      "goto 9",
      "ask cook if I can borrow the ladle",
      "lets the request pass, and the talk turns to the soup",
    ],
    [campus, "goto 9", "ask cook about the soup", /^"Nobody's eaten it/],
    [campus, "", "have a quick nap", /^(?!You find no way)/],
    [campus, "goto 13", "mix the flasks together", "new ceiling"],
    [campus, "goto 5", "point the telescope at the sky", "You point the telescope at the sky"],
    [campus, "goto 5|x telescope", "tell her I'll be back for it", "hears you out"],
    [campus, "goto 20", "have another cup", /^(?!.*uneaten)/],
    [campus, "goto 20", "how am I feeling?", "HP"],
    [campus, "goto 20", "is there anything left to do?", "T-Card"],
    [store, "goto grand hall", "search the fountain for coins", "six pounds"],
    [store, "goto clock tower", "unscrew the nut", /^(?!.*untie)/],
    [store, "goto grand hall", "look south", "Go south to see"],
    [store, "goto toys", "raise the gate", "You try to raise the gate"],
    [store, "goto perfumery", "go to the hall", "Say which way"],
  ].map(([world, before, line, expected]) => ({ world, before, line, expected })),
)("$line gets $expected", ({ world, before, line, expected }) => {
  expect(replyTo(world, before, line)).toMatch(expected);
});

test("at a terminal a typo is put right in format 1 too", () => {
  expect(start(campus, { name: "Sam" }, { interactive: true }).play("esat")).toContain("Common Room");
});

test("a save keeps what the player was told", () => {
  const [game, loaded] = [start(bees), start(bees)];
  game.play("read letter", "n");
  loaded.session.load(game.session.save());
  expect(loaded.play("who is Gudge?")).toContain("will have pocketed");
});

test("listening where nothing is heard says so", () => {
  expect(start(bundled("depths"), { name: "Sam", seed: 7 }).play("listen")).toContain("hear nothing");
});

test("go to lair walks back to its door once it has been heard, and from there goes in", () => {
  const game = start(bundled("depths"), { seed: 1 });
  const script = readFileSync(join(ROOT, "data/depths/solution.txt"), "utf8").split("\n");
  expect(script.some((line) => game.play(line).includes("The lair is one step"))).toBe(true);
  game.play("back");
  expect(game.play("go to lair")).toContain("The lair is one step");
  expect(game.play("go to lair")).toContain("Abbot Osmund");
});
