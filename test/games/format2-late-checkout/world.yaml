format: 2
title: Late Checkout
intro: >-
  Forty years ago the Grand Hotel Meridian slid off its ledge on to the glacier, and it has been travelling downhill
  ever since. Tonight it reaches the icefall. Your grandmother, who ran it, would like three things brought to her
  sledge: the Silver Swan, her Tiara and the Guest Book. "And keep warm," she says. "You were always a draughty child."
start: Sledge Camp
carry: 6
goal: [Silver Swan, Tiara, Guest Book]
clock: actions
endings:
  fell: { result: lose, text: Grandmother deducts the cost of your boots from the funeral. }
  home: { on: goal, result: win, text: 'Grandmother puts on the tiara, sits on the Guest Book and takes the swan on her knee. At dusk the Meridian goes over the icefall with every window shining, and far behind it a small brass figure begins raking the snow. "Well," she says. "Now to send out the bills."' }
  frozen: { result: lose, text: You sit down for just a moment. In ninety years you will come out at the foot of the glacier looking wonderfully well. }
hero: { gold: 2 }
meters:
  warmth: { start: 24, max: 24, quiet: true }
rooms:
  Sledge Camp:
    description: A sledge stands on the last honest rock before the ice, with six dogs asleep around a brazier. A pedlar's tent is pitched to the east. The hotel lies north, leaning a little, like a duchess after lunch.
    scenery:
      sledge: There is room on it for three heirlooms, one grandmother and, at a pinch, you.
      dogs: They are named after six guests who never paid.
      brazier: A moment beside a fire like this puts all the warmth back in you.
    exits: { north: Carriage Sweep, east: Pedlar's Tent }
  Pedlar's Tent:
    description: This tent has followed the hotel down the valley at eleven yards a year. Whatever falls out of the windows ends up on its trestle, with a price on. A card says to ask for the MARKET.
    scenery:
      trestle: A bedroom door on two barrels. It still says Do Not Disturb.
  Carriage Sweep:
    description: The gravel drive came along with the building and is still neatly raked. Steps climb north to the front door, and a terrace runs off to the west.
    scenery:
      gravel: Somebody raked it this morning. The footprints are perfectly rectangular.
    exits: { north: { to: Lobby, door: Front Door }, west: Sun Terrace }
  Sun Terrace:
    description: Deckchairs face a view that was left behind decades ago. A snowdrift by the rail has the shape of a doorman's greatcoat.
    scenery:
      deckchairs: Each is reserved with a frozen towel.
      snowdrift: { description: Only the coat. The doorman went to live with his sister., aliases: [drift, snow, coat, greatcoat] }
  Lobby:
    description: The chandelier hangs nine degrees from what the floor believes is vertical. Reception is west, the dining room east, and the great staircase goes up. A corridor leads north.
    scenery:
      chandelier: It is hard to say where the crystal stops and the icicles begin.
    exits: { west: Reception, east: Dining Room, north: Long Corridor }
  Reception:
    description: A mahogany desk guards ninety pigeonholes. On it sits a bell, worn bright by the impatient. The manager's office is west.
    scenery:
      bell: It looks as though it would still ring.
      pigeonholes: One holds a pigeon's nest, which seems only fair.
      desk: A notice says NO HOTEL PROPERTY TO PASS THE PORTER.
  Dining Room:
    description: Thirty tables are laid for a dinner that slid to one end of the room. The kitchen is north.
    scenery:
      tables: The napkins are folded into little mountains. It was thought amusing at the time.
    exits: { north: Kitchen }
  Kitchen:
    description: Copper pans hang in order of size over a black range. A service lift goes down from the corner, and the larder is east.
    scenery:
      pans: The largest was for turbot, the smallest for one quail's egg.
      range: { description: [{ if: { flag: fire }, text: It roars like a chef. }, Dry kindling and good coal. You could light it.], aliases: [stove, kindling] }
      lift: { description: [{ if: { flag: lift }, text: Built for a roast ox. You will fit. }, It needs a crank in its square socket.], aliases: [socket] }
    exits: { east: Larder, down: { to: Lift Bottom, one-way: true } }
  Larder:
    description: Nothing here has spoiled, and nothing can be bitten. Hams hang from the ceiling like stone bells.
    scenery:
      hams: You knock on one. It gives a clear B flat.
  Long Corridor:
    description: The carpet is worn into two parallel grooves. Portraits of distinguished guests look away as you pass. The ballroom is north, the winter garden east, and Left Luggage west.
    scenery:
      portraits: Two archdukes, a tenor and a man who invented a biscuit.
      carpet: The grooves go up and down the ground floor, and never near a stair.
  Lift Bottom:
    description: The service lift rests here among laundry baskets, ready to go back up. Pipes lead north towards a ticking warmth, and a smell of corks comes from the east.
    scenery:
      baskets: The sheets have frozen into planks.
    exits: { up: { to: Kitchen, one-way: true }, north: Boiler Room, east: Wine Cellar }
  Wine Cellar:
    description: Every bottle has pushed out its cork on a stalk of frozen claret. It looks like a mushroom farm for the very rich. A crack in the east wall glows blue.
    scenery:
      bottles: A good year, followed by forty bad ones.
    exits: { east: Blue Grotto }
  Blue Grotto:
    description: You are inside the glacier itself, and it groans like a sleeper turning over. Far down in the ice hangs a bicycle.
    scenery:
      bicycle: The postman's. He was not on it, and tells the story often.
  Boiler Room:
    description: One small boiler still mutters, too feeble to warm more than its own pipes. Three levers, red, white and blue, stand under a board of dials. The baths are west.
    also:
      - { if: { flag: stairs }, text: The STAIRCASE dial says HOT. }
      - { if: { not: { flag: stairs } }, text: The STAIRCASE dial says COLD. }
      - { if: { flag: frozen }, text: The POOL dial says COLD. }
      - { if: { not: { flag: frozen } }, text: The POOL dial says HOT. }
      - { if: { flag: garden }, text: The GARDEN dial says HOT. }
      - { if: { not: { flag: garden } }, text: The GARDEN dial says COLD. }
    scenery:
      boiler: Its name, on a brass plate, is Hortense.
      dials: { description: "Chalked beneath them: RED, stairs and pool. WHITE, pool and garden. BLUE, garden. Pull again to undo.", aliases: [board, levers] }
      red lever: { description: Its rods run to the staircase and pool valves., aliases: [red] }
      white lever: { description: Its rods run to the pool and garden valves., aliases: [white] }
      blue lever: { description: Its one rod runs to the garden valve., aliases: [blue] }
    exits: { west: Roman Baths }
  Roman Baths:
    description:
      - { if: { flag: frozen }, text: The pool has set as hard as a dance floor. You could walk west to the plaster island. A steam room lies south. }
      - Deep, barely melted water laps between plaster columns. Something silver gleams on an island to the west. A steam room lies south.
    scenery:
      pool: { description: [{ if: { flag: frozen }, text: Solid to the bottom. }, Only the hot pipe keeps it liquid.], aliases: [water] }
      columns: Roman from the front and chicken wire from behind.
    exits: { west: Neptune's Island, south: Steam Room }
  Neptune's Island:
    description: A plaster Neptune rules four square yards of plaster rock. Somebody has lent him a bathing cap.
    scenery:
      neptune: { description: He has the look of a god who was promised a sea view., aliases: [cap] }
  Steam Room:
    description: The steam has all come down as frost, a foot thick and soft as fur. On the bench are the prints of two very large gentlemen.
    scenery:
      bench: They seem to have left in a hurry, and without their towels.
  Winter Garden:
    description:
      - { if: { flag: garden }, text: "Warm pipes knock under the glass roof, and everything drips. The orange tree has shrugged off its ice." }
      - Palms stand under the glass roof, glazed like buns. An orange tree is sealed in ice to the last leaf, above a cold heating pipe.
    scenery:
      orange tree: { description: [{ if: { flag: picked }, text: It has done its best. }, It bears exactly one orange.], aliases: [tree] }
      palms: They were told it would be the Riviera.
    exits: { west: Long Corridor }
  Ballroom:
    description: The floor slopes so that every waltz would end in the same corner. Two hundred gilt chairs have got there already. A smoking room opens to the west.
    scenery:
      chairs: Wallflowers, all of them.
    exits: { south: Long Corridor, west: Smoking Room }
  Smoking Room:
    description: Leather armchairs sit in a circle, agreeing with one another. A stuffed marmot stands on the mantel.
    scenery:
      marmot: Shot by an archduke, who was aiming at something else.
      armchairs: { description: The kind that eat small change., aliases: [armchair, cushions] }
  Left Luggage:
    description: Shelves of trunks wait for owners who left by the windows. Whatever the Porter takes from you ends up here. The corridor is east.
    scenery:
      trunks: All locked, and all labelled Not Wanted On Voyage.
    exits: { east: Long Corridor }
  Landing:
    description: The staircase divides here with a flourish. Bedroom passages run east and west, a balcony opens to the south, and a mean little stair goes on up.
    exits: { down: Lobby }
  Manager's Office:
    description: Your grandmother's office is the one room where nothing has dared to slide. A green safe stands beneath her portrait.
    scenery:
      portrait: Her eyes follow you round the room, adding things up.
    exits: { east: Reception }
  Balcony:
    description: Brass bands used to be thanked from here. Far below, a tiny grandmother looks up and taps her wrist.
    scenery:
      grandmother: She has never owned a watch. She has never needed one.
    exits: { north: Landing }
  East Passage:
    description: One pair of shoes stands outside the door to the east, freshly polished. The linen room is north.
    scenery:
      shoes: Satin, size three, resoled with menu cards.
    exits: { west: Landing, east: Imperial Suite, north: Linen Room }
  Imperial Suite:
    description: Every eiderdown in the hotel has been heaped on one four-poster bed. Playing cards cover the summit.
    scenery:
      bed: { description: Ninety eiderdowns. The lowest are turning to slate., aliases: [eiderdowns] }
      cards: A game of patience. She is cheating.
  Linen Room:
    description: The shelves have been stripped of everything warm. What remains is four thousand doilies.
    scenery:
      doilies: Like snowflakes, except that they are all the same.
  West Passage:
    description: The doors along here have been squeezed into diamonds and will never open again. Only the library, to the west, still has a way in.
    scenery:
      doors: Behind number 12 a tap is dripping, about once a year.
    exits: { east: Landing, west: Library }
  Library:
    description: A crevasse has come in by one wall and left by another, passing through Poetry. Measuring tapes are stretched across it in all directions.
    scenery:
      crevasse: You can see the sonnets about sixty feet down.
      tapes: Each is a little tighter than it was when you came in.
      books: Novels left by guests, all with a marker at page thirty.
  Attic:
    description: Rafters creak over broken bedsteads and a rocking horse. The maids slept to the east, and a ladder goes up to the cupola.
    scenery:
      rocking horse: Yours. It rocks by itself now, whenever the glacier moves.
      bedsteads: Retired after long service to the archdukes.
    exits: { down: Landing, east: Maids' Dormitory, up: Cupola }
  Maids' Dormitory:
    description: Eight narrow cots stand under the slates. Someone has pencilled advice on the wall.
    scenery:
      wall: { description: '"Porter can''t do stairs, kitchen or side rooms. Stand aside till he''s gone by. Or ring the desk bell, and he''ll hide in his cupboard a bit."', aliases: [advice] }
      cots: Made up so tightly that the frost never got in.
  Cupola:
    description: A glass lantern crowns the roof, and the wind sings in its every joint. A brass telescope points back up the valley. A catwalk leads north.
    scenery:
      telescope: { description: It is aimed at the ledge where the hotel used to be. The eyepiece has lost its lens., aliases: [eyepiece] }
    exits: { north: Catwalk }
  Catwalk:
    description: The walk ends at a flagpole, with a fine view of the icefall. It is a good deal nearer than it was at breakfast.
    scenery:
      icefall: Nine hundred feet, in three instalments.
      flagpole: The flag has frozen straight out, pointing the way you should be going.
items:
  Front Door: { locked: true, key: Latchkey, description: Oak and brass with a small keyhole. The doorman always had the key on him. }
  Latchkey: { weight: 0, aliases: [key], description: Its label says FRONT. }
  Matches: { weight: 0, cost: 2, aliases: [match], description: "Hotel matches. The box says: The Meridian, Always Where You Left It." }
  Ice Block: { at: Larder, weight: 3, aliases: [ice], description: A block of clear ice with a small iron crank frozen in the middle. A hot range would free it. }
  Crank: { description: An iron handle stamped SERVICE LIFT. }
  Silver Swan: { at: Neptune's Island, aliases: [tureen], weight: 4, target: Sledge Camp, points: 20, description: A soup tureen in the form of a swan. You were bathed in it once. }
  Orange: { at: Winter Garden, weight: 0, presence: "", description: Small and perfect. Somebody would give a great deal for it. }
  Fish Knives: { at: Dining Room, cost: 8, plural: true, aliases: [knives], description: A dozen in a case. The pedlar might buy them. }
  Brandy: { at: Wine Cellar, article: some, cost: 4, description: Too strong to freeze. One good swallow is left. }
  Bust of the Founder: { at: Ballroom, weight: 6, aliases: [bust], description: "It looks like gold. A chip on the nose looks like plaster." }
  Cocoa: { cost: 2, article: some, description: A scalding flask of it. It would thaw anybody's face. }
  Gingerbread: { cost: 2, article: some, description: Nine parts ginger. Eat it when you can't feel your ears. }
  Snowshoe: { cost: 3, description: Just the left one. }
  Safe: { at: Manager's Office, fixed: true, container: true, locked: true, presence: "", description: "A four-figure dial, and a note in Grandmother's hand: OUR HEIGHT, AS ON THE GATEPOST." }
  Guest Book: { at: Safe, weight: 3, target: Sledge Camp, points: 20, description: "Every guest since the opening, with what they owe in red." }
  Tiara: { target: Sledge Camp, points: 20, description: Eleven diamonds and a bent pin. Grandmother wore it to sack people. }
  Monocle: { weight: 0, aliases: [lens], description: A strong lens in a threaded brass rim. It did not begin life as a monocle. }
  Warming Pan: { at: Linen Room, weight: 2, description: The coldest object you have ever touched. }
  Room Key: { at: West Passage, weight: 0, description: "For number 13. The Meridian never had a number 13." }
markets:
  - { at: Pedlar's Tent, stock: [Matches, Cocoa, Gingerbread, Snowshoe] }
locks:
  - { into: Lift Bottom, from: Kitchen, until: { flag: lift }, say: The service lift has a square socket where its crank should be. }
  - { into: Neptune's Island, until: { flag: frozen }, say: "The water is deep and one degree above solid. If only it were one below." }
  - { into: Landing, from: Lobby, until: { flag: stairs }, say: The staircase is a frozen waterfall. There is a heating pipe under the banister but it is stone cold. }
people:
  Grandmother:
    article: none
    at: Sledge Camp
    description: Five feet of black fur and arithmetic.
    greeting: '"You are not carrying enough."'
    topics:
      - { about: [swan], say: '"Last seen in the baths, after a regatta."' }
      - { about: [tiara], say: '"That Countess has it. First floor, east."' }
      - { about: [guest book, book, safe], say: '"In my safe. I forget the number; I had it carved on the gatepost so that I could."' }
      - { about: [porter], say: '"He takes valuables off anyone he meets. I was very proud of him."' }
  Porter:
    article: the
    route: [Carriage Sweep, Lobby, Long Corridor, Ballroom, Long Corridor, Lobby]
    pace: 2
    if: { not: { running: bell } }
    aliases: [automaton]
    presence: The clockwork Porter is here, ticking, with an eye on your hands.
    description: Seven feet of brass in a pillbox hat. He rolls from the drive to the ballroom and back, and no heirloom has ever got past him.
    greeting: A card drops from his mouth. HOW MAY I PREVENT YOU?
    shrug: A card drops. I AM SORRY, THAT IS OFF.
    topics:
      - { about: [luggage, property, heirlooms], say: A card drops. VALUABLES FOUND ON GUESTS ARE TAKEN TO LEFT LUGGAGE. }
      - { about: [bell], say: A card drops. WHEN IT RINGS I WAIT IN MY CUPBOARD TO BE ANNOUNCED. }
      - { about: [icefall, glacier], say: A card drops. THE MANAGEMENT IS AWARE OF A SLIGHT DRAUGHT. }
  Pedlar:
    article: the
    at: Pedlar's Tent
    description: A small man inside a large number of scarves.
    greeting: '"Last day of trading! Nothing reduced."'
    topics:
      - { about: [trade, money, knives], say: '"I buy as well. I''ve had my eye on those fish knives since before you were born."' }
      - { about: [door, key], say: '"The doorman left his coat on the terrace. It''s snowed since."' }
      - { about: [cold, warmth, gingerbread], say: '"Get the kitchen range going, and keep going back to it. Gingerbread''s for upstairs."' }
      - { about: [snowshoe], say: '"Ideal for the customer who hops."' }
  Countess:
    article: the
    at: Imperial Suite
    presence: The Countess sits on top of the eiderdowns, declining to check out.
    description: [{ if: { flag: fed }, text: She is making the orange last. }, Ninety years old and wearing your grandmother's tiara.]
    greeting: '"Are you room service? I rang in the spring of some year or other."'
    topics:
      - { about: [tiara], say: [{ if: { flag: fed }, text: '"It pinched."' }, '"I am holding it against my breakfast. I ordered one fresh orange."'] }
      - { about: [orange, breakfast], say: '"There is a tree in the winter garden. It only wants the heating put on, as do we all."' }
      - { about: [professor], say: '"He stole the lens from the telescope so as to look distinguished. It has not worked."' }
      - { about: [icefall, leaving], say: '"I shall go by the window, on the eiderdowns, at the last moment. One does not leave early."' }
    gifts:
      - { item: Orange, say: '"At last." She breathes it in, unpins the tiara and drops it into your hand like a tip.', then: [{ give: Tiara }, { set: fed }, { score: 5 }] }
  Professor:
    article: the
    at: Library
    presence: The Professor lies at the edge of the crevasse, taking notes.
    description: [{ if: { flag: thawed }, text: Pinker than he was. }, A blue glaciologist with a monocle frozen into one eye.]
    greeting: '"F-four inches since lunch! Magnificent!"'
    topics:
      - { about: [monocle, lens, telescope], say: [{ if: { flag: thawed }, text: '"It screws into the telescope, up in the cupola."' }, '"You may have it if it ever c-comes out. A hot cocoa might do it."'] }
      - { about: [height, gatepost, safe], say: '"The gatepost stayed behind on the ledge. You would need the telescope to read it."' }
      - { about: [glacier, icefall], say: '"We go over at dusk. I have a rope, a toboggan and the paper half written."' }
    gifts:
      - { item: Cocoa, say: He buries his face in the steam. The monocle drops out with a plink and he hands it over., then: [{ give: Monocle }, { set: thawed }, { score: 5 }] }
      - { item: Brandy, keep: true, say: '"Never in the f-field."' }
rules:
  - command: [search snowdrift, examine snowdrift, dig snowdrift, dig]
    at: Sun Terrace
    once: true
    say: You dig down to a pocket, and find a latchkey in it.
    then: [{ give: Latchkey }, { score: 5 }]
  - command: [light range, light fire, use matches on range, light range with matches]
    at: Kitchen
    if: { has: Matches, not: { flag: fire } }
    menu: true
    say: The range coughs out forty years of soot and catches. You can warm yourself here now.
    then: [{ set: fire }, { score: 5 }, { assign: { name: warmth, to: 24 } }]
    else: [{ if: { flag: fire }, text: It is lit. }, You have nothing to light it with.]
  - command: [melt ice block, thaw ice block, put ice block on range, use ice block on range]
    at: Kitchen
    if: { flag: fire, has: Ice Block }
    menu: true
    say: The block skates about, shrieking, and leaves you a warm iron crank.
    then: [{ remove: Ice Block }, { give: Crank }, { score: 5 }]
    else: You need a lit range and the ice in your hands.
  - command: [fit crank, use crank, turn crank, use crank on lift, put crank in socket, put crank in lift]
    at: Kitchen
    if: { has: Crank }
    menu: true
    say: The crank fits, and the lift shudders awake. You can ride it down.
    then: [{ remove: Crank }, { set: lift }, { score: 5 }]
  - command: [pull red lever, push red lever]
    at: Boiler Room
    if: { all: [{ not: { flag: stairs } }, { not: { flag: frozen } }] }
    menu: true
    say: The red lever clanks over. The STAIRCASE dial swings to HOT. The POOL dial swings to COLD.
    then: [{ set: stairs }, { set: frozen }]
  - command: [pull red lever, push red lever]
    at: Boiler Room
    if: { all: [{ not: { flag: stairs } }, { flag: frozen }] }
    menu: true
    say: The red lever clanks over. The STAIRCASE dial swings to HOT. The POOL dial swings to HOT.
    then: [{ set: stairs }, { clear: frozen }]
  - command: [pull red lever, push red lever]
    at: Boiler Room
    if: { all: [{ flag: stairs }, { not: { flag: frozen } }] }
    menu: true
    say: The red lever clanks over. The STAIRCASE dial swings to COLD. The POOL dial swings to COLD.
    then: [{ clear: stairs }, { set: frozen }]
  - command: [pull red lever, push red lever]
    at: Boiler Room
    if: { all: [{ flag: stairs }, { flag: frozen }] }
    menu: true
    say: The red lever clanks over. The STAIRCASE dial swings to COLD. The POOL dial swings to HOT.
    then: [{ clear: stairs }, { clear: frozen }]
  - command: [pull white lever, push white lever]
    at: Boiler Room
    if: { all: [{ not: { flag: frozen } }, { not: { flag: garden } }] }
    menu: true
    say: The white lever clanks over. The POOL dial swings to COLD. The GARDEN dial swings to HOT.
    then: [{ set: frozen }, { set: garden }]
  - command: [pull white lever, push white lever]
    at: Boiler Room
    if: { all: [{ not: { flag: frozen } }, { flag: garden }] }
    menu: true
    say: The white lever clanks over. The POOL dial swings to COLD. The GARDEN dial swings to COLD.
    then: [{ set: frozen }, { clear: garden }]
  - command: [pull white lever, push white lever]
    at: Boiler Room
    if: { all: [{ flag: frozen }, { not: { flag: garden } }] }
    menu: true
    say: The white lever clanks over. The POOL dial swings to HOT. The GARDEN dial swings to HOT.
    then: [{ clear: frozen }, { set: garden }]
  - command: [pull white lever, push white lever]
    at: Boiler Room
    if: { all: [{ flag: frozen }, { flag: garden }] }
    menu: true
    say: The white lever clanks over. The POOL dial swings to HOT. The GARDEN dial swings to COLD.
    then: [{ clear: frozen }, { clear: garden }]
  - command: [pull blue lever, push blue lever]
    at: Boiler Room
    if: { all: [{ not: { flag: garden } }] }
    menu: true
    say: The blue lever clanks over. The GARDEN dial swings to HOT.
    then: [{ set: garden }]
  - command: [pull blue lever, push blue lever]
    at: Boiler Room
    if: { all: [{ flag: garden }] }
    menu: true
    say: The blue lever clanks over. The GARDEN dial swings to COLD.
    then: [{ clear: garden }]
  - { command: [take orange, pick orange], at: Winter Garden, if: { not: { any: [{ flag: garden }, { flag: picked }] } }, say: It is sealed in ice as hard as a paperweight. }
  - { command: [pick orange, take orange], at: Winter Garden, once: true, menu: true, say: It comes away with a smell of summer., then: [{ give: Orange }, { set: picked }, { score: 5 }] }
  # The cold
  - { every: 1, then: { add: { name: warmth, by: -1 } } }
  - { every: 1, if: { any: [{ at: Sledge Camp }, { at: Kitchen, flag: fire }] }, then: { assign: { name: warmth, to: 24 } } }
  - { every: 1, if: { count: { name: warmth, is: 10 } }, say: Your teeth have begun to chatter. Think about a fire. }
  - { every: 1, if: { count: { name: warmth, is: 4 } }, say: You have stopped shivering and feel rather sleepy. That is a very bad sign. }
  - { every: 1, if: { count: { name: warmth, is: 0 } }, then: { end: frozen } }
  - { command: [drink cocoa], if: { has: Cocoa }, say: It is made with goat's milk. Only a man of science could drink it. }
  - { command: [eat gingerbread], if: { has: Gingerbread }, menu: true, say: It goes down like a lit stove., then: [{ remove: Gingerbread }, { add: { name: warmth, by: 12 } }] }
  - { command: [drink brandy], if: { has: Brandy }, menu: true, say: You feel a great deal warmer and are a little warmer., then: [{ remove: Brandy }, { add: { name: warmth, by: 5 } }] }
  # The Guest Book
  - command: [use monocle on telescope, put monocle in telescope, fit monocle, look through telescope, use telescope]
    at: Cupola
    if: { has: Monocle }
    menu: true
    say: The lens screws home. Up the valley a lonely gatepost leaps into view, carved HOTEL MERIDIAN, 7140 FEET.
    then: [{ remove: Monocle }, { set: height }, { score: 5 }]
    else: [{ if: { flag: height }, text: The gatepost says 7140 FEET. }, Without a lens it shows a small white circle.]
  - command: [open safe, unlock safe, turn dial]
    at: Manager's Office
    if: { locked: Safe, flag: height }
    menu: true
    ask: { question: Which four figures?, answers: 7140, wrong: The portrait looks unsurprised. }
    say: The safe opens on the Guest Book.
    then: [{ open: Safe }, { score: 5 }]
  - { command: [open safe, unlock safe, turn dial], at: Manager's Office, if: { locked: Safe }, say: "Ten thousand numbers, and fingers too cold for guessing. Better read the note on it." }
  # The Porter
  - { command: [ring bell, press bell], at: Reception, menu: true, say: Ting! Somewhere the Porter bolts for his cupboard. He will not stay there long., then: { start: { timer: bell, moves: 4 } } }
  - { timer: bell, say: A cupboard bangs. The Porter is back on his round. }
  - { every: 1, if: { with: Porter, has: Silver Swan }, say: The Porter relieves you of the Silver Swan and fires it down a chute marked LEFT LUGGAGE., then: { move: { item: Silver Swan, to: Left Luggage } } }
  - { every: 1, if: { with: Porter, has: Tiara }, say: The Porter relieves you of the Tiara and fires it down a chute marked LEFT LUGGAGE., then: { move: { item: Tiara, to: Left Luggage } } }
  - { every: 1, if: { with: Porter, has: Guest Book }, say: The Porter relieves you of the Guest Book and fires it down a chute marked LEFT LUGGAGE., then: { move: { item: Guest Book, to: Left Luggage } } }
  # Flavour
  - { command: [search armchairs], at: Smoking Room, once: true, say: Two coins and a peppermint. You leave the peppermint., then: { gold: 2 }, else: Only the peppermint. }
  - { command: [dance, waltz], at: Ballroom, say: "One, two, three; one, two, three; chairs." }
  - { command: [shout, yodel, sing], say: { cycle: [A ton of snow slides off the roof., The mountain does it back rather better.] } }
  - { command: [pat dogs, pet dogs], at: Sledge Camp, say: Six tails thump once. }
  - { command: [ride rocking horse], at: Attic, say: You are both older than you were. }
  - { command: [wear tiara], if: { has: Tiara }, say: You feel a sudden urge to count the spoons and take it off again. }
  - { command: [eat orange], if: { has: Orange }, say: It is the only orange for ninety miles. Somebody must want it more than you. }
  - { command: [jump], at: Catwalk, say: You arrive at the icefall ahead of the hotel., then: { end: fell } }
