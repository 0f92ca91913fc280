title: Mainspring
intro: >-
  Midnight at Harbottle's department store. The staff have been borrowing bits of the music box, and a toy that
  will not play goes in the dustbin on Monday, Ballerina and all. Fetch back the cylinder, the comb and the ruby,
  and turn the crank. You are a clockwork mouse, and every step unwinds you.
start: 1
carry: 5
goal: []
hero: { gold: 1 }
ranks: { 0: Shop-soiled, 50: Good Runner, 100: Toy of the Year }

meters:
  spring: { start: 30, max: 30 }

markets:
  - { at: 3, stock: [Screwdriver, Elastic, Elastic, Catnip, Paper Hat, Wooden Cheese] }

items:
  Brass Cylinder: { weight: 3, description: "One waltz, in pins." }
  Steel Comb: { weight: 2, description: "Eighteen teeth, each a note." }
  Ruby: { description: The Ballerina turns on it. }
  Silver Thimble: { weight: 0.5, cost: 10, description: Hallmarked. Jack would spring for it. }
  Marble: { weight: 2, cost: 4, description: A glass one with a twist of green. }
  Lead Soldier: { weight: 3, description: Heavy enough to tip any balance. }
  Bonbon: { description: "Violet cream, barely licked." }
  Hatpin: { weight: 0.5, description: As good as a key to a small lock. }
  Butter: { description: Very slippery. }
  Feather: { weight: 0, description: From no bird that ever lived. }
  Foil Star: { weight: 0, description: For good conduct. }
  Napkin Ring: { weight: 2, description: Only plate. }
  Plaster Ham: { description: Serves four for ever. }
  Screwdriver: { cost: 4, description: Out of a cracker. Good for one screw. }
  Elastic: { weight: 0.5, cost: 2, description: Twang it round your key for fifteen more steps. }
  Catnip: { cost: 7, description: Scatter it on the ground floor and the cat is off duty. }
  Paper Hat: { weight: 0, cost: 1, description: Your size. }
  Wooden Cheese: { cost: 2, description: Jack says all the mice are buying them. }

people:
  Ballerina:
    at: 1
    presence: The Ballerina lies on her side, keeping her arms up.
    greeting: I am resting between engagements.
    topics:
      - { about: cylinder, say: Cook took it. It will want greasing off. }
      - { about: comb, say: The hairdresser thought it was French. }
      - { about: ruby, say: The clock man has it screwed into his escapement. }
      - { about: cat, say: "Up the Long Aisle and down again, one counter to your two steps. Listen for his bell." }
  Monkey:
    at: 6
    presence: A tin Monkey is practising a drum roll.
    greeting: Say WIND ME, any time. It's all in the wrist.
  Beetle:
    at: 26
    if: { not: { flag: bribed } }
    presence: A Beetle fills the gap under the larder door.
    greeting: Forty years of ham. What I'd give for something sweet.
    gifts:
      - { item: Bonbon, menu: true, say: He rolls it away like his ancestors., then: [{ set: bribed }, { score: 3 }] }
      - { item: Plaster Ham, keep: true, say: He gives you a long look. }
      - { item: Wooden Cheese, keep: true, say: '"Jack saw you coming."' }

locations:
  4:
    also:
      - { if: { flag: amber }, text: The amber signal is up. }
      - { if: { flag: blue }, text: The blue signal is up. }
    scenery:
      timetable: "Amber: Ground Floor. Blue: Clock Loft. Both: Kitchen. Neither: Siding."
      levers: The left works the amber signal. The right has got tangled and works both.
  7: { scenery: { cannon: It could be fired. } }
  8: { scenery: { blocks: MOUSF. } }
  18: { scenery: { case: The lock could be picked. } }
  22: { scenery: { whisk: It might wind you if you were to ride it. } }
  25: { scenery: { rolling pin: It wants greasing. } }
  26: { scenery: { mousetrap: Best not touched. } }
  29: { scenery: { pan: Something soldierly left here would hold the hatch up. } }
  30: { scenery: { bearing: You could unscrew it. } }

locks:
  - { into: 27, until: { flag: bribed }, say: The Beetle does not budge. }
  - { into: 30, from: 29, until: { here: Lead Soldier }, say: The hatch drops as soon as you step off the pan. }

exits:
  - { from: 5, to: 9, name: [train, board train], if: { flag: amber, not: { flag: blue } }, say: You spiral down the banisters. }
  - { from: 5, to: 28, name: [train, board train], if: { flag: blue, not: { flag: amber } }, say: The train climbs and rolls back without you. }
  - { from: 5, to: 21, name: [train, board train], if: { all: [{ flag: amber }, { flag: blue }] }, say: You plunge toward a smell of buns. }
  - { from: 5, to: 33, name: [train, board train], if: { not: { any: [{ flag: amber }, { flag: blue }] } }, say: It is a short trip. }
  - { from: 9, to: 5, name: [train, board train] }
  - { from: 21, to: 5, name: [train, board train] }
  - { from: 33, to: 5, name: [train, board train] }
  - { from: 33, to: 34, name: up }
  - { from: 34, to: 33, name: down }
  - { from: 20, to: 24, name: slide, say: Your wheels leave the ground. }
  - { from: 31, to: 6, name: [down, chain], say: You ride the chain down and drop the last foot. }
  - { from: 32, to: 14, name: tube, say: Thoop. }

rules:
  # The points
  - { command: &left [pull left lever, pull left], at: 4, if: { flag: amber }, menu: true, say: Amber falls., then: { clear: amber } }
  - { command: *left, at: 4, if: { not: { flag: amber } }, menu: true, say: Amber rises., then: { set: amber } }
  - command: &right [pull right lever, pull right]
    at: 4
    if: { all: [{ flag: amber }, { flag: blue }] }
    menu: true
    say: Both signals fall.
    then: [{ clear: amber }, { clear: blue }]
  - { command: *right, at: 4, if: { flag: amber, not: { flag: blue } }, menu: true, say: Amber falls and blue rises., then: [{ clear: amber }, { set: blue }] }
  - { command: *right, at: 4, if: { flag: blue, not: { flag: amber } }, menu: true, say: Blue falls and amber rises., then: [{ clear: blue }, { set: amber }] }
  - { command: *right, at: 4, if: { not: { any: [{ flag: amber }, { flag: blue }] } }, menu: true, say: Both signals rise., then: [{ set: amber }, { set: blue }] }

  # The three parts
  - command: [grease rolling pin, use butter on rolling pin, use butter]
    at: 25
    if: { has: Butter }
    menu: true
    say: The cylinder slithers off into the flour.
    then: [{ remove: Butter }, { place: Brass Cylinder }]
    else: You have nothing greasy.
  - command: [pick lock, open case, use hatpin on case]
    at: 18
    if: { has: Hatpin }
    menu: true
    say: The pin snaps, but the lock gives first. Out drops the comb.
    then: [{ remove: Hatpin }, { place: Steel Comb }]
    else: Your whiskers are too soft.
  - command: [unscrew bearing, use screwdriver on bearing]
    at: 30
    if: { has: Screwdriver }
    menu: true
    say: The ruby rolls free and the screwdriver vanishes into the works. Harbottle's will open late.
    then: [{ remove: Screwdriver }, { place: Ruby }]
    else: Not with paws.
  - command: [turn crank, play music box]
    at: 1
    if:
      all:
        - any: [{ has: Brass Cylinder }, { here: Brass Cylinder }]
        - any: [{ has: Steel Comb }, { here: Steel Comb }]
        - any: [{ has: Ruby }, { here: Ruby }]
    menu: true
    then: { end: waltz }
    else: It clicks round on nothing. A part is still missing.

  # Play
  - { command: fire cannon, at: 7, once: true, menu: true, say: The pea takes a teddy bear in the ear., then: { score: 1 } }
  - { command: [spray perfume, sniff], at: 12, menu: true, say: You now smell like an aunt. }
  - { command: preen, at: 15, menu: true, say: All twelve of you look well. }
  - { command: wear hat, if: { has: Paper Hat }, menu: true, say: It gives you confidence and nothing else. }
  - { command: wave feather, if: { has: Feather }, say: Somewhere a cat's pupils widen. }
  - { command: squeak, say: Your bellows went years ago. }
  - { command: [touch mousetrap, spring mousetrap], at: 26, menu: true, then: { end: snap } }

  # The spring
  - { command: [wind me, wind up], at: 6, menu: true, say: The Monkey winds you till you creak., then: { add: { name: spring, by: 30 } } }
  - { command: ride whisk, at: 22, once: true, menu: true, say: Six turns and the handle comes off., then: { add: { name: spring, by: 6 } } }
  - command: [twang elastic, use elastic]
    if: { has: Elastic }
    menu: true
    say: Your key spins, and the elastic leaves for another department.
    then: [{ remove: Elastic }, { add: { name: spring, by: 15 } }]
  - { every: 1, then: { add: { name: spring, by: -1 } } }
  - { every: 1, if: { not: { count: { name: spring, at-least: 1 } } }, then: { end: unwound } }

  # The cat paces from Gloves (0) to Stockings (3) and back
  - { command: &nip [scatter catnip, use catnip], at: 9, if: { has: Catnip }, menu: true, say: &high The cat lies down to consider the ceiling., then: &drug [{ remove: Catnip }, { set: dazed }] }
  - { command: *nip, at: 14, if: { has: Catnip }, menu: true, say: *high, then: *drug }
  - command: listen
    menu: { visited: 9 }
    say:
      - { if: { flag: dazed }, text: Purring. }
      - { if: { count: { name: cat, at-least: 3 } }, text: A bell turns round at Stockings. }
      - { if: { count: { name: cat, at-least: 2 }, flag: homing }, text: "A bell at Perfumes, going west." }
      - { if: { count: { name: cat, at-least: 2 } }, text: "A bell at Perfumes, going east." }
      - { if: { count: { name: cat, at-least: 1 }, flag: homing }, text: "A bell at Scarves, going west." }
      - { if: { count: { name: cat, at-least: 1 } }, text: "A bell at Scarves, going east." }
      - A bell turns round at Gloves.
  - { every: 2, if: { not: { flag: homing } }, then: { add: { name: cat } } }
  - { every: 2, if: { flag: homing }, then: { add: { name: cat, by: -1 } } }
  - { every: 2, if: { count: { name: cat, at-least: 3 } }, then: { set: homing } }
  - { every: 2, if: { not: { count: { name: cat, at-least: 1 } } }, then: { clear: homing } }
  - { every: 1, at: 10, if: { not: { any: [{ flag: dazed }, { count: { name: cat, at-least: 1 } }] } }, then: { end: pounced } }
  - { every: 1, at: 11, if: { count: { name: cat, at-least: 1 }, not: { any: [{ flag: dazed }, { count: { name: cat, at-least: 2 } }] } }, then: { end: pounced } }
  - { every: 1, at: 12, if: { count: { name: cat, at-least: 2 }, not: { any: [{ flag: dazed }, { count: { name: cat, at-least: 3 } }] } }, then: { end: pounced } }
  - { every: 1, at: 13, if: { count: { name: cat, at-least: 3 }, not: { flag: dazed } }, then: { end: pounced } }

endings:
  waltz: { result: win, text: "The waltz comes out a little buttery. The Ballerina rises, turns, and on every turn looks at you." }
  unwound: { result: lose, text: You stop with one paw raised. In the morning you are marked down to threepence. }
  pounced: { result: lose, text: The cat has always wondered what was inside you. }
  snap: { result: lose, text: It works on tin mice too. }
