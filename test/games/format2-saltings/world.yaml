title: The Salt Gods
intro: >-
  The sea left Ombra three hundred years ago, and the four harbour gods were left where they stood. Now the well
  is failing, and the old women say that it will not mend until the gods are brought to the shrine. You have a
  waterskin, a few coins and no better theory. Fetch the Heron, the Crab, the Eel and the Whale.
carry: 7
hero: { gold: 3 }
meters:
  water: { start: 14, max: 14 }
ranks: { 0: Dust, 60: Porter, 100: Rainmaker }
markets:
  - { at: Bazaar, stock: [Rope, Dates, Stilts, Treasure Map] }

rooms:
  Shrine:
    description: Four empty niches face where the sea was. The well is north.
    scenery: { niches: One tall and one wide and one long and one very large. }
    exits: { north: Well }
  Well:
    description: A long rope goes down to a little water, and here you fill your skin. The bazaar is west, the goat pens east, the quay north and the shrine south.
    exits: { west: Bazaar, east: Goat Pens, north: Quay }
  Bazaar:
    description: One stall of the ninety is open. It buys curios. An alley runs west; the well is east.
    exits: { west: Alley }
  Alley:
    description: Shutters and a strip of white sky. A doorway opens south, and the bazaar is east.
    exits: { south: Pilot's House }
  Pilot's House:
    description: Charts of no further use paper the walls. The alley is north.
    scenery: { charts: They give eleven fathoms over the goat pens. }
  Goat Pens:
    description: Thorn fences, well chewed. The well is west.
  Quay:
    description: Bollards overlook a white plain. Steps lead north to the harbour floor. The mole runs east, the saltworks lie west and the well is south.
    scenery: { bollards: Grooved by ropes. }
    exits: { north: Harbour Floor, east: Mole, west: Works Gate }
  Mole:
    description: A stone arm flung round nothing. The lighthouse is east and the quay west.
    exits: { east: Lighthouse }
  Lighthouse:
    description: A stair once wound up the inside. There is a hook high overhead, and a pit going down. The mole is west.
    also: [{ if: { flag: roped }, text: Your rope hangs from the hook. }]
    scenery: { hook: A good throw would get a rope over it. }
    exits: { up: Lantern, down: Oil Cellar }
  Oil Cellar:
    description: Great jars, all dry. The way out is up.
    scenery: { jars: They hum when the wind blows. }
  Lantern:
    points: 5
    description: From here you can see the Walker going round the wreck, sunwise, and never tiring. The rope goes down.
  Works Gate:
    description: A sign forbids bathing. The wind pump is west, the pans north and the quay east.
    scenery: { sign: 'Smaller: "Brine goes where it is sent. It must go somewhere."' }
    exits: { west: Wind Pump, north: Sluice Walk }
  Wind Pump:
    description: Rag sails still lift brine from far below. The salt store is south and the gate east.
    scenery: { sails: Patched with flags. }
    exits: { south: Salt Store }
  Salt Store:
    description: Grey hills of it under a roof. The pump is north.
  Sluice Walk:
    description: An iron lever and a bone lever stand between the pans. The red pan is west, the white pan north and the gate south.
    also:
      - { if: { flag: iron }, text: The white pan is flooded and the red is dry. }
      - { if: { not: { flag: iron } }, text: The red pan is flooded and the white is dry. }
    scenery:
      iron lever: It sends the brine to one pan or the other.
      bone lever:
        description:
          - { if: { flag: bone }, text: It is set to DOCK. }
          - It is set to CULVERT. The other mark is DOCK.
    exits: { west: Red Pan, north: White Pan }
  Red Pan:
    description: The crust is the colour of ham. A culvert opens to the west, and the walk is east.
    exits: { west: Culvert }
  Culvert:
    dark: true
    description: A brick throat furred with crystals, running west and east.
    exits: { west: Cistern }
  Cistern:
    dark: true
    points: 5
    description: Pillars stand in their own reflections. The culvert is east.
  White Pan:
    description: It hurts to look at. A hut stands to the north, and the walk is south.
    exits: { north: Raker's Hut }
  Raker's Hut:
    description: Built of salt blocks, and licked thin by goats. The pan is south.
  Harbour Floor:
    description: Anchors lie about like dead crows. The dry dock is east, the channel north and the quay south.
    scenery: { anchors: Still holding. }
    exits: { north: Channel, east: Dry Dock }
  Dry Dock:
    description: A stepped basin, with a barge in it. The harbour floor is west.
    also:
      - { if: { flag: bone }, text: Brine has lifted the barge level with the edge. You could go east aboard. }
      - { if: { not: { flag: bone } }, text: The barge lies far down on the bottom. A pipe comes in from the saltworks. }
    scenery: { barge: Tarred and still tight., pipe: It has a bone stamped on it. }
    exits: { east: Barge }
  Barge:
    description: The festival barge, all flaking eyes. The dock is west.
  Channel:
    description: Buoys lie on their sides. The wreck is north, a soft grey mire is east, shell beds are west and the harbour south.
    exits: { north: Stern, east: Mire, west: Shell Beds }
  Shell Beds:
    description: Every step breaks something pretty. A shimmer lies to the west, and the channel is east.
    exits: { west: Mirage }
  Mirage:
    description: There was a lake here a moment ago. The shell beds are east.
  Mire:
    description: You teeter over grey slop. A reef is east and the channel west.
    exits: { east: Reef }
  Reef:
    points: 5
    description: Dead coral, sharp as gossip. A cave opens north, and the mire is west.
    exits: { north: Seep }
  Seep:
    description: Sweet water beads on the rock, enough to fill a skin. The reef is south.
  Stern:
    description: The wreck of the Constancy towers over a trodden path, which goes round by northwest and northeast. The channel is south.
    exits: { northwest: Port Side, northeast: Starboard Side }
  Port Side:
    description: Barnacled planks. The path runs northeast and southeast.
    exits: { northeast: Bow }
  Starboard Side:
    description: A long strip of shade. The path runs northwest and southwest.
    exits: { northwest: Bow }
  Bow:
    description: The figurehead has stepped down and left her bolts. A chain leads up; the path runs southwest and southeast.
    exits: { up: Deck }
  Deck:
    description: It slopes like a roof. The cabin is south, a hatch leads in to the hold, and the chain goes down.
    exits: { south: Cabin, in: { to: Hold, door: Hatch } }
  Cabin:
    description: The table is laid for a dinner that slid off it. The deck is north.
  Hold:
    dark: true
    points: 5
    description: Ribs, and ballast. The way out is over your head.

items:
  Heron: { at: Lantern, target: Shrine, points: 20, weight: 2, description: Bronze. God of waiting. }
  Crab: { at: Reef, target: Shrine, points: 20, weight: 3, description: Red stone. God of going about it another way. }
  Eel: { at: Cistern, target: Shrine, points: 20, weight: 2, description: Black glass. God of getting out of things. }
  Whale: { at: Hold, target: Shrine, points: 20, weight: 6, description: Lead. God of the rest. }
  Rope: { cost: 3, description: Goat hair. }
  Stilts: { cost: 9, weight: 2, wearable: true, description: Mud stilts with feet like plates. }
  Dates: { cost: 1, edible: true, article: some, description: They make you thirsty. }
  Treasure Map: { cost: 5, weight: 0, description: It shows a lake west of the shell beds. }
  Sextant: { at: Barge, cost: 20, weight: 2, description: Silver. The bazaar would want it. }
  Pearl: { at: Oyster, cost: 6, weight: 0 }
  Oyster: { at: Shell Beds, fixed: true, container: true, open: false, description: As big as a saddle. }
  Salt Lick: { at: Raker's Hut, weight: 2, description: The last pink block. Goats would kill for it. }
  Cheese: { edible: true, description: Hard and loud. }
  Sun Jar: { light: true, description: It gives back at night what it took by day. }
  Hatch: { locked: true, key: Purser's Key }
  Sea Chest: { at: Cabin, fixed: true, container: true, open: false }
  Purser's Key: { at: Sea Chest, weight: 0 }
  Fish Hook: { at: Mirage, weight: 0, description: Optimistic. }
  Rake: { at: Salt Store, weight: 3 }
  Wick: { at: Oil Cellar, description: As thick as your arm and no use without oil. }

people:
  Walker:
    article: the
    aliases: figurehead
    route: [Stern, Port Side, Bow, Starboard Side]
    presence: The Walker is here, nine feet of painted oak, looking for her crew.
  Issa:
    article: none
    at: Goat Pens
    aliases: goatherd
    greeting: '"They will not milk without pink salt. Bring me some from the pans and I will give you a cheese."'
    gifts:
      - { item: Salt Lick, say: The goats close over it like water. Issa pays up., then: { give: Cheese } }
  Pilot:
    article: the
    at: Pilot's House
    description: Eleventh of his line, and has never seen a boat move.
    greeting: '"I have a light that I do not need and no dinner. I am fond of cheese."'
    topics:
      - { about: gods, say: '"The Heron is up the light, the Eel under the works, the Crab on the reef. The Whale tried to leave by ship."' }
      - { about: Walker, say: '"Keep behind her and go the way she goes. She never looks round."' }
    gifts:
      - { item: Cheese, say: He smells it for some time. Then he hands you a jar full of afternoon., then: { give: Sun Jar } }

locks:
  - { into: Lantern, until: { flag: roped }, say: The stair has fallen. }
  - { into: Red Pan, until: { flag: iron }, say: The red pan is under scalding brine. }
  - { into: White Pan, until: { not: { flag: iron } }, say: The white pan is under scalding brine. }
  - { into: Culvert, until: { flag: bone }, say: The culvert is running full. }
  - { into: Barge, until: { flag: bone }, say: The barge is too far down. }
  - { into: Channel, from: Harbour Floor, until: { not: { flag: bone } }, say: The overflow from the dock has made a hot river of the channel. }
  - { into: Mire, until: { worn: Stilts }, say: It would have you to the neck. People used to cross on stilts. }

rules:
  - { command: pull iron lever, at: Sluice Walk, menu: true, if: { flag: iron }, say: The brine slides over to the red pan., then: { clear: iron } }
  - { command: pull iron lever, at: Sluice Walk, menu: true, say: The brine slides over to the white pan., then: { set: iron } }
  - { command: pull bone lever, at: Sluice Walk, menu: true, if: { flag: bone }, say: The culvert gargles. Far off the dock drains., then: { clear: bone } }
  - { command: pull bone lever, at: Sluice Walk, menu: true, say: The culvert falls silent. Far off something wooden groans., then: { set: bone } }
  - { command: [throw rope, throw rope over hook, tie rope to hook, use rope on hook], at: Lighthouse, if: { has: Rope }, menu: true, say: Third time lucky., then: [{ remove: Rope }, { set: roped }] }
  - { command: [take off stilts, drop stilts], at: Mire, say: Not here. }
  - { action: up, at: Bow, if: { worn: Stilts }, say: Nobody climbs a chain on stilts. }
  - { command: eat cheese, if: { has: Cheese }, say: It would break a tooth. The pilot has none to break. }
  - { command: eat dates, if: { has: Dates }, say: Delicious. A mistake., then: [{ remove: Dates }, { add: { name: water, by: -1 } }] }
  - { every: 1, if: { not: { any: [{ at: Well }, { at: Seep }, { at: Shrine }, { at: Bazaar }, { at: Alley }, { at: Pilot's House }, { at: Goat Pens }] } }, then: { add: { name: water, by: -1 } } }
  - { enter: Well, then: { assign: { name: water, to: 14 } } }
  - { enter: Seep, then: { assign: { name: water, to: 14 } } }
  - { command: [drink, fill skin, drink water], at: Cistern, say: It is pure brine. }
  - { enter: Cabin, once: true, say: One sealed bottle has survived. You empty it into your skin., then: { add: { name: water, by: 6 } } }
  - { every: 1, if: { with: Walker }, then: { end: crew } }
  - { every: 1, if: { at: Channel }, say: { cycle: [Wooden footsteps go round and round to the north., Something tall passes behind the wreck.] } }
  - { every: 1, if: { count: { name: water, is: 3 } }, say: Your tongue is sticking to your teeth. }
  - { every: 1, if: { count: { name: water, is: 0 } }, then: { end: thirst } }
  - { action: pray, say: { random: [A dry silence., A goat answers.] } }
  - { action: swim, say: You are three centuries late. }
  - { command: dig, at: Mirage, if: { has: Treasure Map }, say: You find another copy of the map. }

endings:
  rain: { on: goal, result: win, text: "The last god grates into its niche. Nothing happens. Then something cold hits the back of your neck, and then another." }
  crew: { result: lose, text: The Walker picks you up tenderly and enters you in the ship's books. }
  thirst: { result: lose, text: You see the sea come back. Nobody else does. }
