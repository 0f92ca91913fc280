title: Low Water
intro: >-
  The drought has given Ashlow back, and tomorrow it will rain. Gran wants four things in the Memorial Hall by
  morning: the bell, the register, the christening cup and the mill clock. The Water Board wants nobody on the mud.
  Mind your lamp, and watch the bailiff's torch.
start: 3
carry: 7
goal: [Treble Bell, Parish Register, Christening Cup, Mill Clock]
hero: { gold: 3 }
ranks: { 0: Tripper, 50: Mudlark, 110: Last of Ashlow }

meters:
  lamp: { start: 45, max: 60 }

markets:
  - { at: 2, stock: [Humbugs, Grease, Magnet, Rope, Paraffin, Paraffin, Postcard, Umbrella] }

items:
  Treble Bell: { weight: 5, description: "Round the lip: I CALL THEM HOME." }
  Parish Register: { weight: 2, description: Gran is on the last page but one. }
  Christening Cup: { weight: 2, description: Dented by three centuries of first teeth. }
  Mill Clock: { weight: 2, description: It stopped at ten past the flood. }
  Marrow: { weight: 4, cost: 20, description: Raised on bathwater. Mrs Pardoe covets it. }
  Humbugs: { weight: 0.5, cost: 1, description: Gran's weakness. }
  Grease: { cost: 2, description: For stubborn ironwork. }
  Magnet: { cost: 3, description: Red and strong. It has an eye for a line. }
  Rope: { weight: 2, cost: 4, description: It would hold a pig. }
  Paraffin: { cost: 3, description: One can will fill the lamp for forty steps. }
  Postcard: { weight: 0, cost: 1, description: Greetings from some water. }
  Umbrella: { cost: 5, description: Reduced. }
  Wool: { weight: 0.5, description: Forty yards of what was to be your scarf. }
  Fishing Line: { description: A magnet on a length of wool. }
  Mill Key: { weight: 0.5, description: Its bow is a wheatsheaf. }
  Tower Key: { weight: 0.5, description: Its bow is a cross. }
  Sandwich: { description: Mostly crust. }
  Chisel: { description: Rusty but for the edge. }
  Horseshoe: { description: It did not work for Ashlow. }
  Pewter Tankard: { cost: 6, description: "A curio, if you are Mrs Pardoe." }
  Kettle: { weight: 2, description: More hole than kettle. }
  Odd Boot: { description: Every reservoir is issued with one. }

people:
  Gran:
    at: 7
    presence: Gran is knitting at the valley.
    greeting: Sell the marrow if you must. I can't think without a humbug.
    topics:
      - { about: mill, say: I dropped the miller's key down Teacher's well. I was nine and he had it coming. }
      - { about: bell, say: "The miller was churchwarden, and kept the tower key in his safe. Take a rope." }
      - { about: safe, say: He set it to the year the school was built. He paid for the school and never let us forget. }
      - { about: bailiff, say: "Round and round the green, two of your steps to one of his. Watch the torch." }
    gifts:
      - item: Humbugs
        menu: true
        say: She bites off her wool and hands you the ball. "For fishing."
        then: { give: Wool }
  Goose:
    at: 18
    if: { not: { flag: fed } }
    presence: A goose has taken charge of the school door.
    greeting: It hisses. It looks underfed.
    gifts:
      - { item: Sandwich, menu: true, say: The goose bears its lunch away., then: [{ set: fed }, { score: 3 }] }

locations:
  4:
    scenery: { notice: NO SWIMMING. Someone has added HOW. }
  6:
    also:
      - { if: { flag: red }, text: The red lever is down. }
      - { if: { flag: green }, text: The green lever is down. }
    scenery:
      diagram: Red drains the mill and green the church. With both down the drains back up and neither clears.
      levers: { description: [{ if: { flag: greased }, text: They gleam. }, Rusted stiff.], aliases: lever }
  8:
    scenery: { milestone: ASHLOW 1/4. }
  12:
    scenery: { pillar box: "Next collection: Tuesday." }
  16:
    scenery: { pike: It has the look of a sitting tenant. }
  19:
    scenery: { blackboard: "BUILT 1874 BY THE BOUNTY OF J. THRALE, MILLER. Twenty times." }
  26:
    scenery: { safe: The dial takes four figures. }
  28:
    scenery: { well: Thirty feet deep and one wide. }
  30:
    scenery: { chest: The pitch would yield to a chisel. }
  33:
    also:
      - { if: { not: { flag: lowered } }, text: The treble still hangs out of reach over the drop. }
    scenery: { beam: A rope over it would lower a bell to the tower foot. }

locks:
  - { into: 19, from: 18, until: { flag: fed }, say: The goose says no. }
  - { into: 20, from: 14, until: { flag: mill-open }, say: The mill door is locked. }
  - into: 25
    until: { flag: red, not: { flag: green } }
    say: The wheel pit is full of black water.
  - into: 34
    until: &church-dry { flag: green, not: { flag: red } }
    say: The crypt is flooded to the top step.
  - { into: 37, until: *church-dry, say: The culvert is running full. }
  - { into: 33, until: { flag: tower-open }, say: The stair gate is locked. }

exits:
  - { from: 23, to: 35, name: [inside, in] }
  - { from: 35, to: 23, name: [outside, out] }
  - { from: 35, to: 36, name: down }
  - { from: 36, to: 35, name: up }
  - { from: 32, to: 33, name: up }
  - { from: 33, to: 32, name: down }
  - { from: 31, to: 34, name: down }
  - { from: 34, to: 31, name: up }
  - { from: 10, to: 37, name: culvert }
  - { from: 34, to: 37, name: culvert }
  - { from: 37, to: 10, name: dam }
  - { from: 37, to: 34, name: crypt }

rules:
  # The valves
  - command: [grease levers, use grease on levers]
    at: 6
    if: { has: Grease }
    menu: true
    say: You work the whole tin into the pivots.
    then: [{ remove: Grease }, { set: greased }, { score: 3 }]
  - command: [pull red lever, pull red]
    at: 6
    if: { flag: greased, not: { flag: red } }
    menu: true
    say: The red lever goes down. Far off, something gulps.
    then: { set: red }
  - command: [pull red lever, pull red]
    at: 6
    if: { flag: red }
    menu: true
    say: The red lever comes up.
    then: { clear: red }
    else: It is rusted stiff.
  - command: [pull green lever, pull green]
    at: 6
    if: { flag: greased, not: { flag: green } }
    menu: true
    say: The green lever goes down. Far off, something gulps.
    then: { set: green }
  - command: [pull green lever, pull green]
    at: 6
    if: { flag: green }
    menu: true
    say: The green lever comes up.
    then: { clear: green }
    else: It is rusted stiff.

  # The mill
  - command: [tie wool to magnet, tie magnet to wool, use wool on magnet]
    if: { all: [{ has: Wool }, { has: Magnet }] }
    menu: true
    say: A granny knot, naturally.
    then: [{ remove: Wool }, { remove: Magnet }, { give: Fishing Line }]
  - command: [fish in well, use line on well]
    at: 28
    if: { has: Fishing Line }
    once: true
    menu: true
    say: Clink. You land a key, just as the knot slips and the line goes down the well.
    then: [{ remove: Fishing Line }, { give: Mill Key }, { score: 5 }]
    else: You have nothing to fish with.
  - command: [unlock door, use mill key]
    at: 14
    if: { has: Mill Key }
    menu: true
    say: The key turns once and stays there.
    then: [{ remove: Mill Key }, { set: mill-open }]
  - { command: examine blackboard, at: 19, say: "BUILT 1874 BY THE BOUNTY OF J. THRALE, MILLER.", then: { set: year } }
  - command: [open safe, turn dial]
    at: 26
    once: true
    menu: true
    ask: { question: Which four figures?, answers: 1874, wrong: The miller keeps his own. }
    say: The door sighs open on a clock and a key.
    then: [{ place: Mill Clock }, { place: Tower Key }, { score: 5 }]

  # The church
  - command: [unlock gate, use tower key]
    at: 32
    if: { has: Tower Key }
    menu: true
    say: The gate opens, and keeps the key.
    then: [{ remove: Tower Key }, { set: tower-open }]
  - command: [lower bell, tie rope to bell, use rope on beam]
    at: 33
    if: { has: Rope }
    menu: true
    say: The treble goes down through the dark, muttering.
    then: [{ remove: Rope }, { set: lowered }, { score: 5 }]
    else: Not without a rope.
  - { enter: 32, if: { flag: lowered }, once: true, say: The bell sits in the silt., then: { place: Treble Bell } }
  - command: [open chest, use chisel on chest]
    at: 30
    if: { has: Chisel }
    once: true
    menu: true
    say: The pitch cracks. The register is as dry as a sermon.
    then: { place: Parish Register }
    else: Fingernails get you no further.

  # Idle hands
  - { command: [work pump, use pump], at: 13, menu: true, say: It coughs up one snail. }
  - { command: [sit in stocks, use stocks], at: 17, menu: true, say: You feel you have earned it. }
  - { command: [strike anvil, hit anvil], at: 21, menu: true, say: The note goes all round the valley looking for a horse. }
  - { command: play hopscotch, at: 18, once: true, menu: true, say: Still got it., then: { score: 1 } }
  - { command: pray, at: 31, menu: true, say: You ask for the rain to be late. }
  - { command: ring bell, if: { has: Treble Bell }, say: "On the hill, a porch light blinks twice." }
  - { command: eat sandwich, if: { has: Sandwich }, say: Fish paste. You save it for someone you dislike. }
  - { command: swim, say: You are fifty feet too low and four months too late. }

  # The lamp
  - command: [fill lamp, use paraffin]
    if: { has: Paraffin }
    menu: true
    say: The flame stands up again.
    then: [{ remove: Paraffin }, { add: { name: lamp, by: 40 } }]
    else: You have no paraffin.
  - { every: 1, then: { add: { name: lamp, by: -1 } } }
  - { every: 1, if: { not: { count: { name: lamp, at-least: 1 } } }, then: { end: dark } }

  # The bailiff goes clockwise round the green, a place every second move
  - command: [watch torch, watch bailiff]
    menu: { visited: 8 }
    say:
      - { if: { not: { count: { name: beat, at-least: 1 } } }, text: "The torch is at the Horse Trough, working clockwise." }
      - { if: { count: { name: beat, at-least: 1 }, not: { count: { name: beat, at-least: 2 } } }, text: "The torch is at the Bridge End, working clockwise." }
      - { if: { count: { name: beat, at-least: 2 }, not: { count: { name: beat, at-least: 3 } } }, text: "The torch is at the Post Office Steps, working clockwise." }
      - { if: { count: { name: beat, at-least: 3 }, not: { count: { name: beat, at-least: 4 } } }, text: "The torch is at the Pump Corner, working clockwise." }
      - { if: { count: { name: beat, at-least: 4 }, not: { count: { name: beat, at-least: 5 } } }, text: "The torch is at the Stocks, working clockwise." }
      - { if: { count: { name: beat, at-least: 5 }, not: { count: { name: beat, at-least: 6 } } }, text: "The torch is at the Inn Front, working clockwise." }
      - { if: { count: { name: beat, at-least: 6 }, not: { count: { name: beat, at-least: 7 } } }, text: "The torch is at the Lychgate, working clockwise." }
      - { if: { count: { name: beat, at-least: 7 } }, text: "The torch is at the Smithy Corner, working clockwise." }
  - { every: 2, then: { add: { name: beat } } }
  - { every: 2, if: { count: { name: beat, at-least: 8 } }, then: { add: { name: beat, by: -8 } } }
  - { every: 1, at: 11, if: { not: { count: { name: beat, at-least: 1 } } }, say: Waders squelch closer. }
  - { every: 1, at: 12, if: { count: { name: beat, at-least: 1 }, not: { count: { name: beat, at-least: 2 } } }, say: Waders squelch closer. }
  - { every: 1, at: 13, if: { count: { name: beat, at-least: 2 }, not: { count: { name: beat, at-least: 3 } } }, say: Waders squelch closer. }
  - { every: 1, at: 17, if: { count: { name: beat, at-least: 3 }, not: { count: { name: beat, at-least: 4 } } }, say: Waders squelch closer. }
  - { every: 1, at: 23, if: { count: { name: beat, at-least: 4 }, not: { count: { name: beat, at-least: 5 } } }, say: Waders squelch closer. }
  - { every: 1, at: 22, if: { count: { name: beat, at-least: 5 }, not: { count: { name: beat, at-least: 6 } } }, say: Waders squelch closer. }
  - { every: 1, at: 21, if: { count: { name: beat, at-least: 6 }, not: { count: { name: beat, at-least: 7 } } }, say: Waders squelch closer. }
  - { every: 1, at: 16, if: { count: { name: beat, at-least: 7 } }, say: Waders squelch closer. }
  - every: 1
    at: 16
    if: { not: { count: { name: beat, at-least: 1 } } }
    then: { set: caught }
  - every: 1
    at: 11
    if: { count: { name: beat, at-least: 1 }, not: { count: { name: beat, at-least: 2 } } }
    then: { set: caught }
  - every: 1
    at: 12
    if: { count: { name: beat, at-least: 2 }, not: { count: { name: beat, at-least: 3 } } }
    then: { set: caught }
  - every: 1
    at: 13
    if: { count: { name: beat, at-least: 3 }, not: { count: { name: beat, at-least: 4 } } }
    then: { set: caught }
  - every: 1
    at: 17
    if: { count: { name: beat, at-least: 4 }, not: { count: { name: beat, at-least: 5 } } }
    then: { set: caught }
  - every: 1
    at: 23
    if: { count: { name: beat, at-least: 5 }, not: { count: { name: beat, at-least: 6 } } }
    then: { set: caught }
  - every: 1
    at: 22
    if: { count: { name: beat, at-least: 6 }, not: { count: { name: beat, at-least: 7 } } }
    then: { set: caught }
  - every: 1
    at: 21
    if: { count: { name: beat, at-least: 7 } }
    then: { set: caught }
  - every: 1
    if:
      flag: caught
      any: [{ has: Treble Bell }, { has: Parish Register }, { has: Christening Cup }, { has: Mill Clock }]
    then: { end: arrested }
  - every: 1
    if: { flag: caught }
    say: A torch finds you. The bailiff marches you up to the hall, the long way, explaining the by-laws.
    then: [{ clear: caught }, { add: { name: lamp, by: -10 } }, { teleport: 3 }]

tasks:
  - { text: Free the valve levers., done: { flag: greased } }
  - { text: Get into the mill., done: { flag: mill-open } }
  - { text: Lower the bell., done: { flag: lowered } }

endings:
  home: { on: goal, result: win, text: Gran taps the bell with a knitting needle. On the roof the first drops answer. }
  dark: { result: lose, text: The lamp goes out. You sit very still until morning and the rain. }
  arrested: { result: lose, text: '"That," says the bailiff, "is Water Board property."' }
