title: The Silent Bell
intro: The fleet is at sea and a fog is rising. Only the church bell can call it home, and your uncle hid the clapper.
moves: 90
hero: { gold: 9 }
meters:
  oil: { start: 12, max: 24, quiet: true }
markets:
  - { at: Chandlery, stock: [Lantern, Oil Flask, Waders, Biscuit] }
rooms:
  Causeway:
    description: Behind you, to the south, the road is going under. A painted post measures the tide. North is the quay.
    scenery: { tide post: "The sea has reached the figure {moves}." }
    exits: { north: Quay }
  Quay:
    description: Nets dry on the rail. A street climbs north, and a ramp drops southeast to the beach.
    exits: { north: Market Cross, southeast: Beach }
  Market Cross:
    description: Five ways meet here. The inn is west, a shop east, the church north, and a track goes northeast.
    exits: { west: Inn, east: Chandlery, north: Churchyard, northeast: Cliff Path }
  Chandlery: { description: "Tar, twine and a till." }
  Inn:
    description: The fire is out of patience. One stair leads up and another down.
    exits: { up: Attic, down: Inn Cellar }
  Attic: { description: Your uncle slept here when he slept at all. }
  Inn Cellar: { description: The casks have been watered twice., dark: true }
  Churchyard: { description: Sheep keep the graves tidy. The porch is north., exits: { north: Nave } }
  Nave:
    description: Rungs climb to the belfry, and a grating covers the steps down. You could go in to the vestry.
    exits: { in: Vestry, up: Belfry, down: { to: Crypt, door: Grating } }
  Vestry: { description: Moths have had the surplices. }
  Belfry: { description: The wind blows straight through., scenery: { bell: Green with age and hollow as a promise. } }
  Crypt: { description: Low arches drip. A breach opens southwest., dark: true, exits: { southwest: Ossuary } }
  Ossuary: { description: The parish is stacked here. A shaft goes down., dark: true, exits: { down: Tunnel } }
  Tunnel:
    description:
      - { if: { flag: blasted }, text: Dust hangs in a new opening to the southeast. }
      - Fallen rock fills the passage to the southeast.
    dark: true
    scenery: { rockfall: { aliases: rock, if: { not: { flag: blasted } }, description: It would take gunpowder. } }
    exits: { southeast: Sea Cave }
  Sea Cave: { description: The swell breathes in and out. A passage runs northwest., exits: { out: Beach } }
  Beach: { description: "Pebbles, weed, and a drowned arch that you might wade in at." }
  Cliff Path: { description: Keep to the left. The track goes on north., exits: { north: Headland } }
  Headland:
    description: You could go in under an upturned hull. Something hums to the northwest.
    exits: { in: Hut, northwest: Apiary }
  Hut: { description: It is roomier than it was at sea. }
  Apiary:
    description: A row of straw hives stands out of the wind.
    scenery: { hives: { aliases: [bees, skeps], description: They are dripping with honey. } }
locks:
  - { into: Sea Cave, from: Tunnel, two-way: true, until: { flag: blasted }, say: Not through solid rock. }
  - { into: Sea Cave, from: Beach, two-way: true, until: { worn: Waders }, say: You would want waders for that. }
  - { into: Apiary, until: { worn: Bee Veil }, say: A scout takes an interest in your bare face. }
items:
  Lantern: { cost: 5, aliases: lamp, light: true, on: false, description: "It has oil for {oil} moves." }
  Oil Flask: { cost: 2, aliases: oil, description: Good for twelve moves of light. }
  Waders: { cost: 10, wearable: true, plural: true, description: Trousers for the bottom of the sea. }
  Biscuit: { cost: 1, description: Baked for ballast. }
  Tobacco Tin: { at: Quay, container: true, open: false, capacity: 1 }
  Matches: { at: Tobacco Tin, plural: true }
  Brandy: { at: Inn Cellar, article: some }
  Sea Chest: { at: Attic, fixed: true, container: true, locked: true, key: Iron Key }
  Logbook: { at: Sea Chest, aliases: [log, book], description: "The last entry: 'Clapper in the cave. Tell Morwenna I was a fool.'" }
  Powder Keg: { at: Sea Chest }
  Cupboard: { at: Vestry, fixed: true, container: true, open: false }
  Bee Veil: { at: Cupboard, wearable: true }
  Grating: { locked: true, key: Crypt Key, description: The sexton keeps it locked. }
  Silver Ring: { at: Ossuary, cost: 12 }
  Clapper: { at: Sea Cave }
  Honeycomb:
  Iron Key:
  Crypt Key:
people:
  Morwenna:
    at: Inn
    aliases: landlady
    greeting: '"I knew your uncle," says the landlady. It is not a compliment.'
    topics:
      - { about: chest, say: '"Ask the hermit. He cheats at cribbage."' }
      - about: [uncle, debt]
        once: true
        ask:
          question: '"He died owing me three shillings. Well?"'
          choices:
            - { reply: [pay, "yes"], if: { gold: 3 }, say: '"Take what you like from the cellar."', then: [{ gold: -3 }, { set: paid }, { score: 5 }] }
            - { reply: [refuse, "no"], say: '"It runs in the family."' }
    gifts:
      - { item: Logbook, say: She takes it to the window., then: [{ set: forgiven }, { score: 10 }] }
  Hermit:
    at: Hut
    greeting: '"I have a sweet tooth," he says, and shows it to you.'
    gifts:
      - { item: Honeycomb, say: A key is pushed across the table., then: [{ give: Iron Key }, { score: 5 }] }
  Sexton:
    route: [Churchyard, Market Cross, Quay, Market Cross]
    pace: 3
    greeting: '"A man gets a thirst, carrying keys about."'
    gifts:
      - { item: Brandy, say: His load is lighter by one key., then: [{ give: Crypt Key }, { score: 5 }] }
  Dog:
    at: Quay
    follows: { flag: fed }
    greeting: The dog agrees.
    gifts:
      - { item: Biscuit, say: That settles it., then: [{ set: fed }, { score: 5 }] }
rules:
  - { every: 4, say: { cycle: [A buoy clanks., The horizon has gone., Someone is calling from the water.] } }
  - { command: light lantern, if: { any: [{ not: { has: Matches } }, { count: { name: oil, is: 0 } }] }, say: That takes oil and a match. }
  - { command: [fill lantern, use oil on lantern], if: { all: [{ has: Lantern }, { has: Oil Flask }] }, menu: true, say: You top it up., then: [{ remove: Oil Flask }, { add: { name: oil, by: 12 } }] }
  - { every: 1, if: { on: Lantern }, then: { add: { name: oil, by: -1 } } }
  - { every: 1, if: { on: Lantern, count: { name: oil, is: 0 } }, say: The flame shrinks and dies., then: { switch-off: Lantern } }
  - command: [light keg, light fuse]
    at: Tunnel
    if: { all: [{ has: Powder Keg }, { has: Matches }] }
    menu: true
    say: You pack it among the stones. The fuse is shorter than you would like.
    then: [{ remove: Powder Keg }, { start: { timer: fuse, moves: 2 } }]
  - { timer: fuse, at: Tunnel, then: { end: boom } }
  - { timer: fuse, say: The ground jumps., then: [{ set: blasted }, { score: 10 }] }
  - { command: [take honey, rob hives, search hives], at: Apiary, once: true, menu: true, say: The bees allow it., then: { give: Honeycomb } }
  - { command: [fit clapper, put clapper in bell], at: Belfry, if: { has: Clapper }, menu: true, say: It remembers the way., then: [{ remove: Clapper }, { set: fitted }, { score: 20 }] }
  - { command: ring bell, at: Belfry, if: { all: [{ flag: fitted }, { flag: forgiven }, { flag: paid }] }, menu: true, then: { end: best } }
  - { command: ring bell, at: Belfry, if: { flag: fitted }, menu: true, then: { end: rung }, else: Nothing inside it strikes. }
  - { command: [south, leave island], at: Causeway, then: { end: fled } }
endings:
  best: { result: win, text: "Every boat follows the sound home, and Morwenna stands the drinks." }
  rung: { result: win, text: "After {moves} moves the bell is heard at sea, and the boats turn." }
  fled: { result: lose, text: You splash back to the mainland with your collar up. }
  boom: { result: lose, text: You leave the tunnel in several directions. }
  fog: { on: moves, result: lose, text: The fog comes ashore. The boats do not. }
