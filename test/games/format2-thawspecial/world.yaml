format: 2
title: The Thaw Special
intro: |
  Since November, Pellerin's Circus has been shunted into a corner of Marrow Junction, and bit by bit the winter has picked its pockets. Tomorrow the railway's agent comes to see whether there is still a circus here worth hauling south, or only eleven wagons of firewood.

  "Hat, cape, cornet, crown, drum," says Madame Pellerin, on her fingers. "With those I can make a parade out of anybody. Bring them to the ring."

  You are the one who sweeps up. It is very cold outside.
start: Practice Ring
clock: steps
carry: 7
hero: { gold: 2 }
goal: [Top Hat, Spangled Cape, Silver Cornet, Brass Crown, Great Drum]
ranks: { 0: Sweeper, 25: Tent Hand, 55: Barker, 85: Top of the Bill }
meters:
  warmth: { start: 16, max: 16, quiet: true }

rooms:
  Practice Ring:
    description: A circle of sawdust in a borrowed goods shed, with a stove roaring at its edge. Last summer's poster hangs from a beam. The wagons are east; from the west comes slow, enormous breathing.
    brief: Sawdust, and the blessed stove.
    scenery:
      stove: It has eaten most of the ninepenny seats.
      poster: PELLERIN'S. TWELVE LIONS. The twelve has been corrected several times.
      sawdust: You know every grain personally.
    exits: { east: Wagon Row, west: Elephant Shed }
  Elephant Shed:
    description: Built for two locomotives, and about right for one elephant. The straw steams. The ring is east.
    scenery: { straw: Warm. It is best not to ask why. }
  Wagon Row:
    description: Painted wagons stand chained to flat trucks, their gilt furred with frost. A beaded doorway is north, the cookhouse south and the ring west. The row runs on east.
    scenery: { wagons: Every cherub has a drip on its nose. }
    exits: { north: Fortune Van, south: Cookhouse, east: Washing Lines }
  Fortune Van:
    description: Shawls, incense and a drying stocking. The crystal ball is holding down a railway timetable. The row is south.
    scenery:
      crystal ball: You see a small, upside-down person with work to do.
      timetable: Annotated in violet ink. She calls it the boldest prophecy she has ever read.
  Cookhouse:
    description: A range, a cauldron and a hill of potatoes. A slate says PEELING, ONE COIN THE BUCKET. The row is north.
    scenery:
      potatoes: You could peel potatoes, if you were short of money and long on life.
      cauldron: { description: The same soup since Advent. It is getting a character., aliases: [soup, range] }
      slate: Underneath, smaller, it says NO JUGGLING.
  Washing Lines:
    description: Six pairs of tights have frozen in mid-leap. The clown's van is north, the strongwoman's south and the wagons west. Eastward the circus ends and the railway begins.
    scenery: { tights: The best work the Flying Zanettis have done all year. }
    exits: { north: Clown Van, south: Strongwoman's Van, east: Barrow Crossing }
  Clown Van:
    description: The tidiest room you have ever seen. A row of long shoes warms by a tiny stove, under a shelf of German philosophy. The door is south.
    scenery:
      shoes: Each has its own very long shoe tree.
      philosophy: { description: He says it is where he gets his ideas., aliases: [shelf, books] }
  Strongwoman's Van:
    description: Lace on every surface, and a floor reinforced with sleepers. The door is north.
    scenery: { lace: Crocheted from tent rope. }
  Barrow Crossing:
    description: Icy planks cross the main line. The platform is north, the signal box east and the coal road south; the circus is west. There is a notice.
    scenery:
      notice: ALL ARTICLES FOUND IN THE YARD WILL BE CONVEYED TO LOST PROPERTY. BY ORDER. THIS MEANS THE CIRCUS.
    exits: { north: Platform, east: Signal Box Steps, south: Coal Road }
  Platform:
    description: MARROW JUNCTION, says the bench, CHANGE FOR EVERYWHERE. A chocolate machine rusts beside the booking hall, to the north. The platform runs east, and ramps down south to the crossing.
    scenery:
      bench: Someone has waited here long enough to carve a sonnet.
      chocolate machine: It has held the same bar since the old king died.
    exits: { north: Booking Hall, east: Platform End }
  Booking Hall:
    description: A coal fire burns for the benefit of no passengers. The stores are west, Lost Property east, the street north and the platform south. A ladder goes up behind the clock.
    scenery:
      fire: The Company's coal, and all the warmer for it.
      clock: Four minutes slow, to give the trains a chance.
    exits: { west: Railway Stores, east: Lost Property, north: Station Approach, up: Clock Loft }
  Railway Stores:
    description: Half ironmonger, half grocer, and everything tastes of the other half. A card says GOODS SOLD, SCRAP BOUGHT, ASK FOR THE MARKET LIST. The hall is east.
    scenery: { card: Type MARKET for prices; then BUY or SELL. }
  Lost Property:
    description: Four hundred umbrellas hang like bats above a counter. Whatever the sergeant impounds gets dumped on the floor here, where anyone might pick it up. The hall is west.
    scenery:
      umbrellas: Each one has a label, and each label says Umbrella.
      counter: Worn hollow by the elbows of the hopeful.
  Clock Loft:
    description:
      - { if: { flag: yellow }, text: "Pigeons sleep among the cogs. Through the clock face you see the whole yard, and the tall signal over the carriage sidings with its arm dipped. The ladder goes down." }
      - Pigeons sleep among the cogs. Through the clock face you see the whole yard, and on the tall signal over the carriage sidings, a black speck with a brim. The ladder goes down.
    scenery: { pigeons: They rise a little on the hour without waking., cogs: Time is made here in small batches. }
  Station Approach:
    description: A white road nobody is coming down. The green is east and the station south.
    scenery: { road: It leads to a town that has already seen you. }
    exits: { east: Village Green }
  Village Green:
    description: A snowman commands the green, in the pose of a stationmaster. The approach is west and a pond lies north.
    also:
      - { if: { not: { flag: swapped } }, text: "His nose is round, red and familiar." }
    scenery:
      snowman:
        - { if: { flag: swapped }, text: The carrot has given him authority. }
        - His nose is made of rubber, and has played before royalty.
    exits: { north: Duck Pond }
  Duck Pond:
    description: Three ducks stand on the pond, waiting for it to be put right. Something glints under the ice. The green is south.
    scenery:
      ducks: They intend to write to someone.
      ice: { description: "The glint is a sardine tin. It is a nice one, as they go.", aliases: [glint, tin, pond] }
  Platform End:
    description: The lamps give out here, beside a row of milk churns. Steps go up to the footbridge; the platform is west.
    scenery: { churns: The milk has pushed their lids off and stands up in columns. }
    exits: { up: Footbridge }
  Footbridge:
    description: The wind has come all the way from Russia to meet you. Steps go down to the platform, and east to the sidings.
    exits: { east: Carriage Sidings }
  Carriage Sidings:
    description: Excursion coaches sleep until August under a very tall signal. Its post is painted yellow. The footbridge is west, a hut north, and a cinder path runs southwest towards the signal box.
    also:
      - { if: { not: { flag: hat-down } }, text: "Forty feet up, a top hat hangs on the end of the signal arm." }
    scenery:
      signal: { description: "No ladder. A wire runs from its foot towards the signal box.", aliases: [post, arm, wire] }
      coaches: There is still sand on the seats.
    exits: { north: Platelayers' Hut, southwest: Signal Box Steps }
  Platelayers' Hut:
    description: A hut made of sleepers, with a brazier still glowing and a game of dominoes left at a tense moment. The sidings are south.
    scenery: { brazier: A bucket with holes in it. You could marry it., dominoes: Both sides have been cheating. }
  Signal Box Steps:
    description: Wires and rods fan out across the snow from the foot of a stair going up. The crossing is west, the turntable east, and a cinder path leads northeast.
    scenery: { wires: { description: They twitch in their sleep., aliases: rods } }
    exits: { up: Signal Box, east: Turntable Edge }
  Signal Box:
    description: Glass on all sides, a geranium, a hot little stove. Out of the floor rise a red lever, a blue lever, a yellow lever and a white lever, under a framed diagram. The stair goes down.
    brief: The stove ticks behind the levers.
    also:
      - { if: { flag: red }, text: The red lever is over. }
      - { if: { flag: blue }, text: The blue lever is over. }
      - { if: { flag: yellow }, text: The yellow lever is over. }
    scenery:
      diagram: "RED: turntable, Dead Road or Engine Shed. BLUE: tank overflow, culvert or ash pit. YELLOW: sidings signal. WHITE: spare. N.B. Red and yellow are interlocked, and will not be over together."
      geranium: It has seniority.
      stove: Blackleaded daily.
      red lever: Its plate says TURNTABLE. Pull it to throw it either way.
      blue lever: Its plate says OVERFLOW. Pull it to throw it either way.
      yellow lever: Its plate says SIDINGS SIGNAL. Pull it to throw it either way.
      white lever: It has no plate, and is the most polished of the four.
  Turntable Edge:
    description: A round pit, wider than any ring you have swept. A catwalk leads east to the turntable's pivot. The signal box is west, and the goods road south.
    scenery: { pit: It would seat nine hundred. }
    exits: { east: Turntable, south: Goods Road }
  Turntable:
    description: You stand at the pivot of a great iron deck. The engine shed is north across the pit, the Dead Road east, and the catwalk west.
    also:
      - { if: { flag: red }, text: The deck points north. }
      - { if: { not: { flag: red } }, text: The deck points east. }
    scenery: { deck: It is worked from the signal box. }
    exits: { north: Engine Shed, east: Dead Road }
  Engine Shed:
    description: Number 88 stands dozing with her fire banked, and the whole shed is warm with her. You can climb up to the footplate or go down to the pit beneath. The turntable is south.
    scenery: { engine: { description: "If all goes well, she is the one who will take you south.", aliases: [locomotive, number 88] } }
    exits: { up: Footplate, down: Inspection Pit }
  Footplate:
    description: Brass, gauges, and a whistle cord hanging just where a hand would like it. Chalked on the cab side is DROPPED THE BLESSED SALOON KEY AGAIN. The way off is down.
    scenery: { gauges: All asleep., whistle cord: It is asking to be pulled., chalk: Things dropped here would go straight through the boards. }
  Inspection Pit:
    dark: true
    description: A brick trench, roofed with locomotive. Warm oil drips down your neck. Steps go up.
    scenery: { oil: It has found your spine. }
  Dead Road:
    description: Where the Company puts things it cannot bear to burn. The Directors' Saloon stands to the north, with ivy through its wheels. The rails go on east; the turntable is west.
    scenery: { ivy: Travelling first class without a ticket. }
    exits:
      north: { to: Directors' Saloon, door: Saloon Door }
      east: Buffer Stop
  Buffer Stop:
    description: The end of the railway. Beyond it a fox's tracks go on across the field, showing how it might be done. The rails lead back west.
    scenery: { tracks: Single line. No signals. }
  Directors' Saloon:
    description: Buttoned leather, and the ghost of a cigar. A portrait of the Chairman glares east at the sleeping compartment. The door is south.
    scenery: { portrait: { description: The painter has caught him refusing something., aliases: chairman } }
    exits: { east: Sleeping Compartment }
  Sleeping Compartment:
    description: One mahogany berth, under a broken skylight. The saloon is west.
    scenery: { berth: It is mostly cat hair., skylight: Big enough for a cat with luggage. }
  Goods Road:
    description: A long avenue of tarpaulins. The turntable is north, the coal stage west, and the ice siding south.
    scenery: { tarpaulins: "Turnips, turnips, a pulpit, turnips." }
    exits: { south: Ice Siding, west: Coal Stage }
  Ice Siding:
    description:
      - { if: { flag: hauled }, text: "The ballast truck stands twenty yards off, looking shaken. The fish van is open to the east, and the goods road is north." }
      - Ten tons of ballast truck have frozen to the rails, hard against the door of a fish van to the east. A chain hangs from the truck. When sleet hits the van, something inside says boom. The goods road is north.
    scenery:
      truck: { description: It would take an engine to pull it. Or something the size of one., aliases: [ballast truck, chain] }
      fish van: Somebody put something in there to keep it out of the wet.
    exits: { east: Fish Van }
  Fish Van:
    points: 5
    description: Empty of fish since October, in every sense but one. The door is west.
  Coal Road:
    description: The snow is grey here, then black. The crossing is north, the coal stage east and the water tower south.
    exits: { east: Coal Stage, south: Water Tower }
  Coal Stage:
    description: A cliff of coal, whitewashed so that thefts will show. Steps go down to the ash pit. The coal road is west and the goods road east.
    scenery: { coal: There is a bite out of it exactly the size of the cookhouse scuttle. }
    exits: { down: Ash Pit }
  Ash Pit:
    description: Engines drop their fires here, and the clinker is still warm. A dry spout pokes from the wall. Steps go up.
    scenery: { clinker: Like toffee made by the devil., spout: It comes from the direction of the water tower. }
  Water Tower:
    description: An iron tank on legs, bearded with icicles. Its overflow forks, one way to the ash pit and one to the ditch south. A ladder goes up, and the coal road is north.
    scenery:
      icicles: The longest has been given a name by the firemen.
      overflow: { description: A blue rod runs from the valve towards the signal box., aliases: [valve, tank] }
    exits: { up: Tank Top, south: Culvert Mouth }
  Tank Top:
    description: From here the circus looks like a dropped box of paints. There is nothing else here but the way down.
  Culvert Mouth:
    description: A brick arch swallows the ditch to the south. Large round footprints, and one long skid, record where somebody came to drink. The tower is north.
    scenery: { footprints: { description: She must have gone down on her knees. Anything on her head would have kept going., aliases: skid } }
    exits: { south: Culvert }
  Culvert:
    dark: true
    description: You go bent double under the main line, with frost glittering on the bricks. It deepens to the south; daylight is north.
    exits: { south: Silt Trap }
  Silt Trap:
    dark: true
    points: 5
    description: A round chamber where everything the yard has ever lost comes to think things over. The way back is north.
    scenery: { silt: "Buttons, mostly, and a set of teeth." }

locks:
  - { into: Engine Shed, from: Turntable, until: { flag: red }, say: "The deck points east. Northward there is only a drop." }
  - { into: Dead Road, from: Turntable, until: { not: { flag: red } }, say: "The deck points north. Eastward there is only a drop." }
  - { into: Culvert, from: Culvert Mouth, until: { flag: blue }, say: "The tank's overflow fills the arch with black, hurrying water." }
  - { into: Ash Pit, until: { not: { flag: blue } }, say: The overflow has turned the pit to grey porridge. }
  - { into: Fish Van, until: { flag: hauled }, say: The ballast truck is hard against the door. }
  - into: Platform
    until: &alone { not: { with: Duchess, has: Currant Bun } }
    say: &narrow Duchess would follow that bun, and she would not fit. Drop it first, or eat it.
  - { into: Signal Box, until: *alone, say: *narrow }
  - { into: Footbridge, until: *alone, say: *narrow }
  - { into: Tank Top, until: *alone, say: *narrow }
  - { into: Turntable, until: *alone, say: *narrow }
  - { into: Culvert, until: *alone, say: *narrow }
  - { into: Ash Pit, until: *alone, say: *narrow }
  - { into: Cookhouse, until: *alone, say: *narrow }
  - { into: Fortune Van, until: *alone, say: *narrow }
  - { into: Clown Van, until: *alone, say: *narrow }
  - { into: Strongwoman's Van, until: *alone, say: *narrow }
  - { into: Platelayers' Hut, until: *alone, say: *narrow }

items:
  Top Hat: { target: Practice Ring, points: 15, weight: 1, wearable: true, description: Black silk. It has been taken off to eleven crowned heads and one bailiff. }
  Spangled Cape: { target: Practice Ring, points: 15, weight: 2, description: Nine thousand sequins and nearly as many cat hairs. }
  Silver Cornet: { target: Practice Ring, points: 15, weight: 2, aliases: [trumpet], description: Dented in the shape of a clown's forehead. }
  Brass Crown: { at: Silt Trap, target: Practice Ring, points: 15, weight: 4, presence: "A brass crown, as big as a coal scuttle, lies tilted in the silt.", description: Size forty. It has a chin strap like a girth. }
  Great Drum: { at: Fish Van, target: Practice Ring, points: 15, weight: 6, description: It can be heard in three parishes and now smelt in two. }
  Lantern: { cost: 6, light: true, on: false, aliases: [lamp], description: A guard's lantern with a week's oil in it. }
  Carrot: { cost: 1, weight: 0.5, edible: true, description: "Long, straight and distinguished." }
  Currant Bun: { cost: 2, weight: 0.5, edible: true, description: It can be smelt at forty yards by anyone with the nose for it. }
  Kipper: { cost: 1, weight: 0.5, edible: true, aliases: [herring, fish], description: A herring. The smoke has turned it a sort of red. }
  Muffler: { cost: 5, weight: 0, wearable: true, aliases: [scarf], description: "Seven feet of Company wool. Worn, it halves the cold." }
  Copper Pipe: { at: Ash Pit, cost: 16, weight: 4, aliases: [scrap], description: Burst and thrown out. The stores would buy it. }
  Red Nose: { weight: 0, wearable: true, description: Inside it says PROPERTY OF GRIMM. DO NOT LAUGH. }
  Cloakroom Ticket: { weight: 0, description: "No. 114. One cornet, played after ten p.m." }
  Carriage Key: { at: Inspection Pit, weight: 0.5, description: A square brass key with the directors' crest. }
  Saloon Door: { locked: true, key: Carriage Key, description: Teak. The keyhole is square. }
  Dumbbell: { at: Strongwoman's Van, weight: 7, description: It is marked 500 LB. This is an exaggeration but not enough of one. }
  Broom: { at: Practice Ring, weight: 2, description: Your career to date. }
  Green Flag: { at: Platelayers' Hut, description: It means that all is well. It is hardly used. }
  Left Boot: { at: Buffer Stop, description: Whoever it was went on without it. }
  Wooden Leg: { at: Lost Property, weight: 3, description: "Left on the 4.15. The label adds, HOW?" }

markets:
  - { at: Railway Stores, stock: [Lantern, Carrot, Currant Bun, Kipper, Muffler] }

people:
  Madame Pellerin:
    at: Practice Ring
    article: none
    aliases: [madame]
    description: Five feet tall, and used to being looked up to.
    presence: Madame Pellerin sits on the ring fence, doing sums she does not like.
    greeting: '"You are still here. How interesting."'
    shrug: '"That is not one of the five things."'
    topics:
      - { about: [hat, top hat], say: '"The gale took it. It was going east, and climbing."' }
      - { about: [cape, spangled cape], say: '"I put it down, and the station cat was on it. Then there was neither."' }
      - { about: [cornet, silver cornet], say: '"Grimm had it. Grimm is not receiving."' }
      - { about: [crown, brass crown], say: '"Duchess wore it to the ditch, south of the water tower, and came home a commoner."' }
      - { about: [drum, great drum], say: '"Olga put it somewhere safe. I have asked her never to do so again."' }
      - { about: [cold, warmth], say: '"Go from fire to fire, like a cat. I cannot afford to bury you."' }
  Duchess:
    at: Elephant Shed
    article: none
    aliases: [elephant]
    follows: { has: Currant Bun }
    description: Four tons, bareheaded, and ashamed of it.
    presence: Duchess the elephant sways here, thinking about buns.
    following: { cycle: ["Duchess follows, her trunk in your pocket.", Duchess comes after you like a fond weather front.] }
    greeting: She goes through your pockets, gently, as a matter of form.
    shrug: She remembers, but she is not telling.
    gifts:
      - { item: Currant Bun, keep: true, say: "You think better of it. Paid in advance, she never works. Keep hold of it, and she will follow you to the job." }
      - { item: Carrot, keep: true, say: She hands it back. }
      - { item: Brass Crown, keep: true, say: "Not until the parade. It goes to the ring first." }
  Sibyl:
    at: Fortune Van
    article: none
    description: Born in the mysterious East, at Lowestoft.
    presence: Sibyl is reading her own tea leaves, with scepticism.
    greeting: '"I knew you would come. You come every day."'
    shrug: '"The veil is down. It is half-day closing."'
    topics:
      - { about: [future, fortune], say: '"You will meet a tall, dark policeman. Let him go by first, or bring a larger friend."' }
      - { about: [money], say: '"I see copper, among ashes. Fetch it before you meddle with anything blue. Or I see potatoes."' }
      - { about: [cat, cape], say: '"He sleeps where the directors slept. He cannot be bought, but he cannot abide a light in his eyes."' }
  Grimm:
    at: Clown Van
    article: none
    aliases: [clown]
    description: A grave, grey man. He is the funniest person in Europe.
    presence:
      - { if: { flag: nosed }, text: "Grimm is practising falling off a chair." }
      - Grimm the clown lies on his bunk with a handkerchief over his face.
    greeting: '"Go on. I am listening, in so far as anyone does."'
    shrug: '"Whereof one cannot speak, one should fall over."'
    topics:
      - about: [cornet, silver cornet, ticket]
        say:
          - { if: { flag: nosed }, text: '"Lost Property. Give the man the ticket."' }
          - '"Impounded. I have the ticket. But a man without a nose cannot transact business."'
      - about: [nose, red nose]
        say:
          - { if: { flag: nosed }, text: '"We are reconciled."' }
          - '"I sneezed, outside the station. A child ran off with it."'
    gifts:
      - { item: Red Nose, say: "He puts it on, and without his doing anything at all you are helpless with laughter. He draws a ticket out of your ear.", then: [{ set: nosed }, { give: Cloakroom Ticket }, { score: 5 }] }
  Olga:
    at: Strongwoman's Van
    article: none
    aliases: [strongwoman]
    description: She has put her back out, threading a needle.
    presence: Olga the strongwoman lies flat on the floor, crocheting.
    greeting: '"Do not make me laugh. It is the back."'
    topics:
      - { about: [drum, great drum], say: '"In the fish van, down past the goods road. Then some fool parked a truck. Take Duchess, and pull the chain."' }
      - { about: [duchess, elephant], say: '"For love, nothing. For a bun, anything."' }
  Mrs Tull:
    at: Railway Stores
    article: none
    aliases: [shopkeeper]
    description: She has a pencil behind each ear, one for credit. It is unsharpened.
    presence: Mrs Tull watches your hands from behind the bacon slicer.
    greeting: '"Buying, selling, or getting warm?"'
    topics:
      - { about: [scrap, copper], say: '"Copper I will take, and not ask. The fitters sling it in the ash pit."' }
      - { about: [kipper], say: '"Everybody thinks it must be for something."' }
  Mr Peake:
    at: Lost Property
    article: none
    aliases: [clerk]
    description: He was handed in himself, in 1891, and never claimed.
    presence: Mr Peake, the clerk, is dusting a label.
    greeting: '"Ticket?"'
    topics:
      - { about: [cornet, silver cornet], say: '"I could not say without a ticket. It is just here by my foot."' }
      - { about: [sergeant, crake], say: '"He never does the forms. What he brings in is not officially here, so take it."' }
    gifts:
      - { item: Cloakroom Ticket, say: He stamps it three times and parts with the cornet like a father at a wedding., then: { give: Silver Cornet } }
  Pim:
    at: Village Green
    article: none
    aliases: [girl, child]
    description: About seven, and mostly mittens.
    presence: A small girl called Pim stands guard with a snowball.
    greeting: '"There is a stone in this one."'
    topics:
      - about: [nose, snowman, red nose]
        say:
          - { if: { flag: swapped }, text: '"He can smell much further now."' }
          - '"He has got to have a nose. I would swap for a proper one."'
    gifts:
      - { item: Carrot, if: { not: { flag: swapped } }, say: "She performs the operation herself, and hands you what she took out.", then: [{ set: swapped }, { give: Red Nose }] }
      - { item: Kipper, keep: true, say: '"That is not a nose," says Pim, "that is a smell."' }
  Mr Abbot:
    at: Signal Box
    article: none
    aliases: [signalman]
    description: No train is due until Thursday.
    presence: Mr Abbot, the signalman, has his feet up and his eyes tactfully shut.
    greeting: '"I am asleep. If anyone pulled those levers I should never know."'
    topics:
      - { about: [levers, lever], say: '"Pull once for over, again for back. Red and yellow will not go over together. It is all on the diagram."' }
      - { about: [saloon, key], say: '"The driver of 88 has the key, when he has not dropped it."' }
      - { about: [white lever], say: '"We do not talk about the white one."' }
  Sergeant Crake:
    article: none
    aliases: [sergeant, policeman]
    route: [Barrow Crossing, Signal Box Steps, Turntable Edge, Goods Road, Coal Stage, Coal Road]
    pace: 2
    description: Railway Police. He has walked the same square for nineteen years and thinks of it as the world.
    presence: Sergeant Crake is here, proceeding.
    greeting: '"Move along."'
    shrug: '"That is a matter for the Company."'
    topics:
      - { about: [beat, patrol], say: '"Crossing, signal box, turntable, goods road, coal stage, coal road. And a good look at each."' }
      - { about: [elephant, duchess], say: '"There is no by-law for elephants. Where there is an elephant, I see nothing."' }
    gifts:
      - { item: Kipper, keep: true, say: '"Are you attempting to influence an officer with a kipper?"' }
  Station Cat:
    at: Sleeping Compartment
    aliases: [cat]
    description: Eighteen pounds of ginger freeholder. His pupils are huge in the gloom.
    presence: The station cat lies on the berth, in the exact centre of a spangled cape.
    greeting: He has heard it all before.
    gifts:
      - { item: Kipper, say: He eats it without getting up. You have taught him that it pays to stay where he is. }
      - { item: Lantern, keep: true, if: { not: { on: Lantern } }, say: It is not lit. He admires himself in the glass. }
      - item: Lantern
        keep: true
        say: &dazzle Nine thousand sequins go off at once. The cat leaves by the skylight without touching the sides, and you gather up the cape.
        then: &decat [{ move: { person: Station Cat, to: nowhere } }, { give: Spangled Cape }]

rules:
  # The levers
  - { command: &red [pull red lever, push red lever, pull red, push red], at: Signal Box, if: { flag: yellow }, say: It moves an inch and stops. Somewhere under the floor the yellow lever has hold of it. }
  - { command: *red, at: Signal Box, if: { flag: red }, menu: true, say: The turntable groans back to face the Dead Road., then: { clear: red } }
  - { command: *red, at: Signal Box, if: { not: { flag: red } }, menu: true, say: The turntable groans round to face the engine shed., then: { set: red } }
  - { command: &blue [pull blue lever, push blue lever, pull blue, push blue], at: Signal Box, if: { flag: blue }, menu: true, say: "Far off, the water goes back to the culvert.", then: { clear: blue } }
  - { command: *blue, at: Signal Box, if: { not: { flag: blue } }, menu: true, say: "The ditch falls silent, and steam rolls up from the ash pit.", then: { set: blue } }
  - { command: &yellow [pull yellow lever, push yellow lever, pull yellow, push yellow], at: Signal Box, if: { flag: red }, say: It moves an inch and stops. Somewhere under the floor the red lever has hold of it. }
  - { command: *yellow, at: Signal Box, if: { flag: yellow }, menu: true, say: The tall signal goes back to danger., then: { clear: yellow } }
  - command: *yellow
    at: Signal Box
    if: { not: { flag: hat-down } }
    menu: true
    say: Over the sidings the tall signal dips its arm, and something black sails down from it, turning.
    then: [{ set: yellow }, { set: hat-down }, { move: { item: Top Hat, to: Carriage Sidings } }, { score: 5 }]
  - { command: *yellow, at: Signal Box, if: { not: { flag: yellow } }, menu: true, say: The tall signal bows to an empty line., then: { set: yellow } }
  - command: [pull white lever, push white lever, pull white, push white]
    at: Signal Box
    menu: true
    say: { cycle: [It goes over like silk and comes back. Nothing happens., Nothing happens here., '"That will be Crewe," murmurs Mr Abbot.'] }

  # Puzzles
  - command: &haul [pull chain, pull truck, push truck, move truck, give chain to duchess, tie chain to duchess, use chain, give bun to duchess]
    at: Ice Siding
    if: { with: Duchess, has: Currant Bun, not: { flag: hauled } }
    menu: true
    say: Duchess looks at the bun, and at the chain, and understands the terms. She leans. Ten tons of ballast come away with a shriek. She takes her wages and stands about, in case there is more.
    then: [{ set: hauled }, { remove: Currant Bun }, { score: 5 }]
  - { command: [pull chain, pull truck, push truck, move truck], at: Ice Siding, if: { not: { flag: hauled } }, say: "You move, but the truck does not. This wants someone much larger, and properly paid." }
  - { command: [shine lantern at cat, shine lantern on cat, shine lantern, wave lantern, dazzle cat, shine lantern on cape], if: { with: Station Cat, has: Lantern, on: Lantern }, say: *dazzle, then: *decat }
  - { command: [take cape, pull cape, take cat, move cat, push cat, shoo cat], if: { with: Station Cat }, say: "He shows you one claw, as a sample. He did not come to this nice dim place to be disturbed." }
  - { command: [examine cape], if: { with: Station Cat }, say: "Even in this gloom it twinkles. With a lamp held up to it, it would be blinding." }
  - { command: [take nose], at: Village Green, if: { not: { flag: swapped } }, say: Pim draws back her arm. You reconsider. }
  - { command: [use carrot on snowman, put carrot on snowman, give carrot to snowman], at: Village Green, if: { has: Carrot, not: { flag: swapped } }, say: '"Give it to me," says Pim. "I do the noses."' }
  - { command: [take hat, examine hat, climb signal, climb post], at: Carriage Sidings, if: { not: { flag: hat-down } }, say: "It is forty feet up a sheet of ice. If only the arm would dip." }
  - { command: [peel potatoes, peel potato, work], at: Cookhouse, menu: true, say: "A bucket of potatoes later, you are one coin better off.", then: { gold: 1 }, takes: 5 }

  # Flavour
  - { command: [play cornet, blow cornet], if: { has: Silver Cornet }, say: "A mile away, a cow answers." }
  - { command: [beat drum, play drum, hit drum, bang drum], if: { any: [{ has: Great Drum }, { here: Great Drum }] }, say: Snow slides off every roof in Marrow. }
  - { command: [sweep, sweep floor, use broom], if: { has: Broom }, say: For a moment you know exactly who you are. }
  - { command: [wave flag], if: { has: Green Flag }, say: Nothing departs. }
  - { command: [pull cord, pull whistle, blow whistle], at: Footplate, say: Number 88 says something short in her sleep. }
  - { command: [use machine, kick machine, hit machine], at: Platform, say: The bar of chocolate trembles and holds its ground. }
  - { command: [break ice, take tin], at: Duck Pond, say: The ducks have tried that. }
  - { command: [take coal], at: Coal Stage, say: It has all been counted. }
  - { command: [juggle], say: { cycle: [This is why you sweep., You are improving. It went up.] } }
  - { command: [bow, take bow], say: You hold it until the applause would have died down. }
  - { command: [ride elephant, climb elephant], if: { with: Duchess }, say: You are not in that union. }
  - { command: [squeeze nose, honk nose], if: { has: Red Nose }, say: Parp. It is a very sad sound. }

  # The sergeant
  - { every: 1, if: { with: Sergeant Crake, has: Top Hat, not: { with: Duchess } }, say: '"Found article," says Sergeant Crake, and whistles up a porter to take the hat to Lost Property.', then: { move: { item: Top Hat, to: Lost Property } } }
  - { every: 1, if: { with: Sergeant Crake, has: Spangled Cape, not: { with: Duchess } }, say: '"Liable to be mistaken for a signal." Sergeant Crake sends the cape to Lost Property.', then: { move: { item: Spangled Cape, to: Lost Property } } }
  - { every: 1, if: { with: Sergeant Crake, has: Silver Cornet, not: { with: Duchess } }, say: '"Not that again." Sergeant Crake sends the cornet to Lost Property.', then: { move: { item: Silver Cornet, to: Lost Property } } }
  - { every: 1, if: { with: Sergeant Crake, has: Brass Crown, not: { with: Duchess } }, say: '"Are you a monarch? Then I will have that." Sergeant Crake sends the crown to Lost Property.', then: { move: { item: Brass Crown, to: Lost Property } } }
  - { every: 1, if: { with: Sergeant Crake, has: Great Drum, not: { with: Duchess } }, say: You try to look like someone without a drum. Sergeant Crake has it rolled to Lost Property., then: { move: { item: Great Drum, to: Lost Property } } }

  # The cold
  - { every: 1, if: { not: { worn: Muffler } }, then: { add: { name: warmth, by: -1 } } }
  - { every: 2, if: { worn: Muffler }, then: { add: { name: warmth, by: -1 } } }
  - every: 1
    at: [Practice Ring, Elephant Shed, Fortune Van, Clown Van, Strongwoman's Van, Cookhouse, Booking Hall, Railway Stores, Signal Box, Platelayers' Hut, Engine Shed, Footplate, Inspection Pit, Ash Pit]
    then: { assign: { name: warmth, to: 16 } }
  - { every: 1, if: { count: { name: warmth, is: 7 } }, say: You have lost touch with your feet. Think about finding a fire. }
  - { every: 1, if: { count: { name: warmth, is: 3 } }, say: The snow is beginning to look comfortable. Find a fire now. }
  - { every: 1, if: { count: { name: warmth, is: 0 } }, then: { end: frozen } }

tasks:
  - { text: Bring the top hat to the ring., done: { in: { item: Top Hat, place: Practice Ring } }, hints: [Look up in the carriage sidings., Pull the yellow lever.] }
  - { text: Bring the cornet to the ring., done: { in: { item: Silver Cornet, place: Practice Ring } }, hints: [Ask Grimm., A snowman would prefer a carrot.] }
  - { text: Bring the crown to the ring., done: { in: { item: Brass Crown, place: Practice Ring } }, hints: [It went down the culvert., You need the blue lever and a lantern.] }
  - { text: Bring the cape to the ring., done: { in: { item: Spangled Cape, place: Practice Ring } }, hints: [Ask Sibyl about the cat., The key is under the engine., Show the cat a lit lantern.] }
  - { text: Bring the drum to the ring., done: { in: { item: Great Drum, place: Practice Ring } }, hints: [Ask Olga., Lead Duchess to the ice siding with a bun.] }

endings:
  parade:
    on: goal
    result: win
    text: |
      At nine the agent steps down from his train with the word FIREWOOD already written in his book. Then he hears the drum.

      It is only fourteen people and an elephant, going twice round a coal heap. But the sun gets into the cape, and Grimm finds the top note, and the agent is seen to take out an india rubber.

      On Thursday, Number 88 pulls you south. Somewhere past the second tunnel, the icicles begin to drip.
  frozen:
    result: lose
    text: You sit down for just a moment. They find you in time, and thaw you by the cookhouse range, but when you can speak again the agent has been and gone.
