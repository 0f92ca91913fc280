format: 1
title: Hoarfrost Zoo
intro: >-
  The worst frost in sixty years has come down on Quill's Zoological Gardens, and you, the junior keeper, are the night shift.
  Three animals will not see morning unless you carry them to the Stove House: the tortoise, the sloth and the python.
  Come back to the stove whenever your own warmth runs low.
start: Stove House
carry: 7
goal: [Tortoise, Sloth, Python]
hero: { gold: 0 }
markets:
  - { at: Kiosk, stock: [Bun, Peanuts, Rubber Bottle, Postcard] }
items:
  Peanuts: { cost: 2, description: "The bag says: NOT TO BE GIVEN TO THE PARROT, HE KNOWS WHY." }
  Rubber Bottle:
    cost: 4
    aliases: [hot water bottle]
    description: [{ if: { flag: hot }, text: It is plump and gloriously hot. }, "A hot-water bottle, lacking only the hot water."]
  Postcard: { cost: 1, weight: 0, description: "The zoo in August. It seems a heartless thing to sell." }
  Hibiscus: { description: One brave scarlet flower. }
  Herring: { description: "The cold has turned it quite red." }
  Broom: { weight: 2, description: "A long ash handle, much like a branch to anyone not paying attention." }
  Cotter Pin: { weight: 0, description: An iron pin with a smear of green paint. }
  Tortoise: { weight: 7, aliases: [Gladstone], description: "Gladstone is a hundred and four. You could carry him, but not so much as a poker besides." }
  Sloth: { weight: 4, aliases: [Presto], description: "Presto is either very cold or much as usual." }
  Python: { weight: 4, aliases: [Mildred, snake], description: "Nine feet of Mildred, all of it chilly." }
  Poker: { description: "A yard of iron, good for breaking up clinker and other hard things." }
  Bun: { cost: 3, description: "Currant, elephant size." }
  Tuba: { weight: 6, description: It is full of snow. }
people:
  Bishop:
    at: Parrot Walk
    article: none
    aliases: [parrot]
    presence: Bishop the parrot is muttering in the voice of the reptile keeper.
    description: He lodged in the Reptile House all last winter, just inside the door.
    greeting: &patter
      - { if: { flag: told }, text: '"Seven, two, nine, and wipe your feet!"' }
      - '"Seven, two..." He breaks off and studies his empty nut dish.'
    shrug: *patter
    gifts:
      - { item: Peanuts, say: '"Seven, two, nine, and wipe your feet!" says Bishop, and shows you a little twist of the claw: in, then round.', then: [{ set: told }, { score: 5 }] }
  Mrs Oddie:
    at: Kiosk
    article: none
    presence: Mrs Oddie is knitting something with no obvious end.
    greeting: '"No credit, dear. Other people throw their money in the fountain."'
    topics:
      - { about: [python, Mildred], say: '"She''ll leave any bed for a warmer one."' }
      - { about: [ram, Brigadier], say: '"Yews to hollies and back, with a breather at every stop. Follow behind, or stand aside and wait."' }
      - { about: [sloth, Presto], say: '"Spent all Easter on a mop, and never knew."' }
  Brigadier:
    article: the
    aliases: [ram]
    route: [Yew Walk, Moat Corner, North Parade, Bandstand, Holly Walk, Bandstand, North Parade, Moat Corner]
    pace: 2
    presence: The Brigadier lowers his horns.
  Duchess:
    at: Elephant House
    article: none
    aliases: [elephant]
    description: Four tons of elephant. Her trunk goes through your pockets in search of currants.
    greeting: She rumbles. It is her stomach.
    presence:
      - { if: { flag: fed }, text: "Duchess stands clear of the arch, thinking about the bun." }
      - Duchess the elephant has parked herself across the arch.
    gifts:
      - { item: Bun, say: "Duchess posts the bun into her mouth and takes one step sideways, which is the going rate.", then: [{ set: fed }, { score: 5 }] }
locks:
  - { into: Reptile House, until: { flag: dialled }, say: The door is locked. You might turn the dial. }
  - { into: Swing Bridge, from: Moat Corner, until: { flag: bridge }, say: The bridge is swung aside. It is worked from the lever hut. }
  - { into: Palm House, from: Palm House Porch, until: { flag: palm }, say: The door is frozen into its frame. The pipe around it is stone cold. }
  - { into: "Keepers' Store", until: { flag: fed }, say: The arch is full of elephant. She has never been known to move for nothing. }
locations:
  North Parade:
    scenery: { dial: "TURN DIAL, three figures. The reptile keeper always says them aloud, whoever is listening." }
  Reptile House:
    scenery: { basket: [{ if: { flag: coaxed }, text: It is empty. }, "It is bolted down, with the python knotted inside. She will not come out for anything colder than she is."] }
  Mess Room:
    scenery: { urn: "It has been on the boil since the Coronation.", rota: "Your name is underlined." }
  Wishing Fountain:
    description: [{ if: { flag: robbed }, text: The bronze walrus stares at the hole you made. }]
    scenery: { ice: A sharp blow would break it., walrus: He is said to be modelled on the founder. }
  Lever Hut:
    scenery:
      notice: "RED sends steam to EITHER the bridge engine OR the Palm House door. GREEN swings the bridge, given steam. Below, in pencil: 'Pin gone again. Jackdaw. Try the hay.'"
      red lever: [{ if: { flag: palm }, text: It points to PALM HOUSE. }, It points to BRIDGE.]
      green lever: [{ if: { flag: pinned }, text: It is pinned and ready. }, It flops about. There is a hole where its pin should be.]
  Hay Loft:
    scenery: { hay: { description: Nothing else is hidden in it., aliases: [bales] } }
  Moat Corner:
    also: [{ if: { flag: bridge }, text: The bridge lies across the moat. }, { if: { not: { flag: bridge } }, text: The bridge is swung aside. }]
  Canopy Walk:
    also: [{ if: { not: { flag: lowered } }, text: "The sloth hangs from it, furred with rime, groping for a better perch." }]
    scenery: { branch: "It is as thick as a broom handle, and glazed with ice." }
meters:
  warmth: { start: 14, max: 14, quiet: true }
endings:
  butted: { result: lose, text: "With your arms full, you cannot dodge. Your passenger lands in a soft drift and is found by the milkman; you land on the bandstand roof, and are not got down until Thursday." }
  tram: { result: lose, text: "The tram is beautifully warm. You think about the tortoise for the rest of your life." }
  saved: { on: goal, result: win, text: "Three beds, three sleepers. At seven the head keeper stamps in, looks them over, and asks whether you had a quiet night." }
  frozen: { result: lose, text: "You sit down in the snow, just for a moment. Mrs Oddie fetches you in on a sledge, and you wake in the infirmary, afraid to ask about the animals." }
rules:
  - command: [break ice, break ice with poker, use poker on ice, hit ice, smash ice, hit ice with poker, use poker]
    at: Wishing Fountain
    if: { has: Poker }
    once: true
    say: The ice stars and splits. You scoop up ten coins, and hope that the wishes have already gone through.
    then: [{ gold: 10 }, { set: robbed }, { score: 5 }]
    else: [{ if: { flag: robbed }, text: Only buttons are left. }, You need something harder than a mitten.]
  - { command: [search hay, examine hay], at: Hay Loft, once: true, say: "You find a jackdaw's hoard: foil, a monocle, and a cotter pin, which you pocket.", then: [{ give: Cotter Pin }, { score: 5 }] }
  - command: [fit pin, use pin, insert pin, use pin on green lever, put pin in green lever, put pin in lever, use pin on lever, fix green lever]
    at: Lever Hut
    if: { has: Cotter Pin }
    say: The pin drops home, and the green lever stiffens to attention.
    then: [{ remove: Cotter Pin }, { set: pinned }, { score: 5 }]
    else: You have no pin to fit.
  - { command: &red [pull red lever, push red lever, pull red, use red lever], at: Lever Hut, menu: true, if: { flag: palm }, say: Clank. The steam goes back to the bridge engine., then: { clear: palm } }
  - { command: *red, at: Lever Hut, menu: true, say: Clank. Steam goes knocking away towards the Palm House., then: { set: palm } }
  - { command: &green [pull green lever, push green lever, pull green, use green lever], at: Lever Hut, menu: true, if: { not: { flag: pinned } }, say: It flops over and back. Its pin is missing. }
  - { command: *green, at: Lever Hut, menu: true, if: { flag: palm }, say: Nothing stirs. The bridge engine has no steam. }
  - { command: *green, at: Lever Hut, menu: true, if: { flag: bridge }, say: "Far off, the bridge groans away from the bank.", then: { clear: bridge } }
  - { command: *green, at: Lever Hut, menu: true, say: "Far off, the bridge groans round and meets the bank.", then: { set: bridge } }
  - command: [raise broom, hold up broom, lift broom, use broom, use broom on sloth, use broom on branch, offer broom, give broom to sloth]
    at: Canopy Walk
    if: { has: Broom }
    say: Presto considers the broom, and moves house one foot at a time. You lower him to the catwalk; he is keeping the broom.
    then: [{ remove: Broom }, { place: Sloth }, { set: lowered }, { score: 10 }]
    else: You have no broom.
  - { command: [take sloth, climb branch], at: Canopy Walk, if: { not: { flag: lowered } }, say: He is a yard too high. He might be offered another branch. }
  - { command: wait, say: You stamp your feet., takes: 1 }
  - { every: 1, if: { not: { at: Stove House } }, then: { add: { name: warmth, by: -1 } } }
  - { enter: Stove House, if: { count: { name: warmth, at-most: 13 } }, say: The stove gives you your fingers back., then: { assign: { name: warmth, to: 14 } } }
  - { every: 1, if: { count: { name: warmth, is: 5 } }, say: You have lost touch with your toes. Think about the stove. }
  - { every: 1, if: { count: { name: warmth, is: 2 } }, say: The snow is starting to look comfortable. }
  - { every: 1, if: { count: { name: warmth, is: 0 } }, then: { end: frozen } }
  - command: [turn dial, use dial, enter code, open door, unlock door]
    at: North Parade
    if: { flag: told }
    once: true
    ask: { question: Which three figures?, answers: ["729", "7 2 9", seven two nine], wrong: The dial spins back. }
    say: In, then round. The Reptile House opens, and you wipe your feet.
    then: [{ set: dialled }, { score: 5 }]
    else: [{ if: { flag: dialled }, text: It is open already. }, "It won't budge. There is a knack as well as a number; who has watched the keeper do it?"]
  - command: [fill bottle, fill bottle from urn, fill bottle at urn, use bottle on urn, use urn]
    if: { at: Mess Room, has: Rubber Bottle, not: { flag: hot } }
    say: You fill the bottle with scalding tea. It will stay hot until about March.
    then: [{ set: hot }, { score: 5 }]
    else: [{ if: { flag: hot }, text: The bottle is full already. }, "You need a bottle, and something hot on tap. The keepers' mess has an urn."]
  - command: [use bottle on basket, put bottle by basket, put bottle on basket, use bottle, use bottle on python, give bottle to python, drop bottle]
    at: Reptile House
    if: { has: Rubber Bottle, flag: hot }
    say: A tongue tests the air. Mildred pours out of the basket and winds herself round the bottle in one portable parcel.
    then: [{ remove: Rubber Bottle }, { place: Python }, { set: coaxed }, { score: 10 }]
  - { command: [take python, open basket, use bottle on basket, put bottle in basket], at: Reptile House, if: { not: { flag: coaxed } }, say: Mildred tightens her knot. Something hot set on the basket might tempt her out. }
  - every: 1
    if: { with: Brigadier, any: [{ has: Tortoise }, { has: Python }, { has: Sloth }] }
    then: { end: butted }
  - every: 1
    if: { with: Brigadier }
    say: The Brigadier charges, and you dive over the railings into the wolves' snowdrift. With an animal in your arms you would never have made it.
    then: { teleport: Wolf Wood }
  - { enter: Stove House, if: { has: Sloth }, say: You bed Presto down. He begins a look of gratitude., then: { move: { item: Sloth, to: Stove House } } }
  - { enter: Stove House, if: { has: Python }, say: Mildred slides into the straw and lets herself out by a yard., then: { move: { item: Python, to: Stove House } } }
  - { enter: Stove House, if: { has: Tortoise }, say: You set Gladstone down. A head comes slowly out., then: { move: { item: Tortoise, to: Stove House } } }
  - { command: [go home, take tram, board tram, catch tram], at: Turnstiles, menu: true, then: { end: tram } }
  - { command: [play tuba, blow tuba], if: { any: [{ has: Tuba }, { here: Tuba }] }, say: "A plug of snow flies out. Far away, the elephant answers." }
  - { command: [howl], say: The wolves fall silent out of embarrassment. }
  - { command: [ride camel, pat camel], at: Camel Ride, say: The camel gathers something in its cheek. You withdraw. }
  - { command: [ride carousel, ride zebra], at: Carousel, say: You sit on a zebra for a bit. Nobody need ever know. }
  - { command: [skate, slide], at: [Penguin Pool, Otter Slide], say: "You execute a figure of one, lying down." }
  - { command: [eat bun, eat peanuts], if: { any: [{ has: Bun }, { has: Peanuts }] }, say: Keepers eat last. It is in the regulations. }
  - { command: [drink tea], at: Mess Room, say: It tastes of urn. You feel better all the same., then: { add: { name: warmth, by: 4 } } }
  - { command: [give hibiscus to sloth, wave hibiscus], at: Canopy Walk, if: { has: Hibiscus }, say: Presto is still finishing Tuesday's. }
