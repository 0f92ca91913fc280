format: 1
title: The Assessor's Ostrich
intro: >-
  Your cousin marries tonight, and the Assessor has seized the Silver Teapot, the Wedding Carpet
  and the Bridal Crown as a tax on expected happiness. He is away until dusk. His ostrich is not.
  Bring all three home to the well, and DRINK when you can: every step costs water.
start: Village Well
carry: 6
par: 44
goal: [Silver Teapot, Wedding Carpet, Bridal Crown]
hero: { gold: 2 }
markets:
  - { at: Bazaar, stock: [Lamp, Dates, Mirror, Ostrich Charm] }
meters:
  water: { start: 18, max: 18, quiet: true }
items:
  Figs: { weight: 0, aliases: fig, description: An ostrich would desert her post for these. }
  Bedsock: { weight: 0, aliases: sock, description: "Long, black and lightproof. It would fit a leg, or something very like one." }
  Rubber Stamp: { description: It says NO. }
  Prayer Beads: { cost: 4, description: The hermit seems to have lost count. }
  Brass Bottle: { description: It looks exactly like the kind that has somebody in it. }
  Boathook: { weight: 2, aliases: [hook, pole], description: "Ten feet of pole, for things too deep or too high." }
  Iron Key: { weight: 0, description: "Its tag says COUNTING HOUSE. DO NOT DROP IN CISTERN." }
  Silver Teapot: { weight: 2, description: It has poured at every wedding for two hundred years and dribbled at all of them. }
  Wedding Carpet: { weight: 5, description: Nine grandmothers wove it. It weighs about as much as one of them. }
  Bridal Crown: { weight: 1, description: Thin gold leaves that tremble when the bride tries not to laugh. }
  Silver Spur: { cost: 20, description: It fell off a bailiff. Widow Anzi would pay for it and ask nothing. }
  Lamp: { cost: 5, light: true, description: A miner's lamp. It comes ready lit. }
  Dates: { cost: 3, description: Sticky and sweet and strictly undeclared. }
  Mirror: { cost: 4, description: A hand mirror that flatters nobody but a monkey. }
  Ostrich Charm: { cost: 4, description: Guaranteed by the maker. The maker walks with a limp. }
people:
  Monkey:
    at: Fig Court
    article: the
    presence:
      - { if: { flag: swapped }, text: "A monkey sits in the tree, lost in admiration." }
      - { if: { flag: red, not: { flag: blue } }, text: "A monkey has come down to the splashing basin, and is making faces at himself in the Silver Teapot." }
      - A monkey sulks at the top of the tree with the Silver Teapot. He keeps glancing at the dry basin.
    description: He is the vainest creature in the valley, and finds the teapot rather fattening.
    greeting: He shows you his better side.
    gifts:
      - item: Mirror
        if: { flag: red, not: { flag: blue } }
        say: The monkey sees himself undistorted at last. The teapot slides from his hand into yours.
        then: [{ give: Silver Teapot }, { set: swapped }, { score: 5 }]
        else: He is much too high up, and will not come down to a dry basin.
  Ostrich:
    aliases: [bird, Penalty]
    article: the
    presence: [{ if: { flag: hooded }, text: "The ostrich stands asleep, wearing a sock." }, { if: { flag: feeding }, text: "The ostrich is busy in the manger, but one eye stays on the gate." }, The ostrich is here. All of her.]
    route: [East Cloister, Feeding Corner, South Cloister, Laundry Corner, West Cloister, Jasmine Corner, North Cloister, "Clerks' Corner"]
    description: Her name is Penalty. She has lovely eyelashes and two toes on each foot.
  Porter:
    article: the
    at: Gatehouse
    presence: A thin porter leans on the gate, his stomach growling.
    greeting: '"I am not allowed bribes," he says. "Nor lunch. Nobody has said anything about dates."'
    gifts:
      - item: Dates
        say: '"I shall have to shut my eyes to enjoy these," says the porter, and kicks the gate open. "Mind the bird. She goes round with the sun: turn left, and WAIT indoors if you hear feet."'
        then: [{ set: bribed }, { score: 5 }]
locks:
  - { into: Strongroom, from: Counting House, until: { flag: dialled }, say: The door is shut fast. You could TURN THE DIAL. }
  - into: "Clerks' Corner"
    from: Counting House
    until: { any: [{ flag: hooded }, { not: { has: Wedding Carpet } }] }
    say: You cannot sneak under nine feet of carpet. The ostrich would see it from anywhere, so long as she can see.
  - { into: Cistern, from: Cistern Stair, until: { flag: red, not: { flag: blue } }, say: The steps go down into black water. You grew up in a desert and cannot swim. }
  - { into: Old Qanat, from: Cistern, until: { has: Lamp }, say: You are not going up that tunnel without a lamp. }
  - { into: Counting House, from: "Clerks' Corner", until: { has: Iron Key }, say: The counting house has a spring lock. You need its key in your hand. }
  - { into: South Cloister, from: Gatehouse, until: { flag: bribed }, say: '"Closed," says the porter. His stomach adds something.' }
rules:
  # Things ten feet away
  - command: [hook figs, use boathook on tree, use boathook on figs, take figs with boathook, pick figs, shake tree, hit tree]
    at: Fig Court
    if: { has: Boathook }
    once: true
    say: You rattle a branch and catch a pocketful of figs.
    then: [{ give: Figs }, { set: figs }, { score: 5 }]
    else: [{ if: { flag: figs }, text: The rest are green. }, The figs are out of reach.]
  - command: [hook sock, use boathook on line, use boathook on sock, take sock with boathook, take sock]
    at: Laundry Corner
    if: { has: Boathook, not: { flag: sock } }
    say: You hook down the Assessor's bedsock. It has been darned with red tape.
    then: [{ give: Bedsock }, { set: sock }, { score: 5 }]
  - { command: take sock, at: Laundry Corner, if: { not: { flag: sock } }, say: It hangs ten feet up. }
  - command: [hook crown, use boathook on nest, use boathook on crown, take crown with boathook, take crown]
    at: Balcony
    if: { has: Boathook, not: { flag: crown } }
    say: The crown slides down the pole to you. The stork, for once, has had something collected.
    then: [{ give: Bridal Crown }, { set: crown }]
  - { command: take crown, at: Balcony, if: { not: { flag: crown } }, say: Your arm is about eight feet too short. }
  # The ostrich
  - command: [put figs in manger, fill manger, use figs on manger, drop figs]
    at: Feeding Corner
    if: { has: Figs }
    say: The figs ring in the manger. The ostrich arrives like a dropped wardrobe and forgets her rounds entirely.
    then: [{ remove: Figs }, { set: feeding }, { move: { person: Ostrich, to: Feeding Corner } }, { score: 10 }]
  - command: [put sock on ostrich, use sock on ostrich, hood ostrich, give sock to ostrich]
    if: { has: Bedsock, with: Ostrich }
    say: You roll the sock down over her head. Night having fallen, she goes to sleep.
    then: [{ remove: Bedsock }, { set: hooded }, { score: 10 }]
  - command: [turn dial, open door, enter code, use dial]
    at: Counting House
    if: { not: { flag: dialled } }
    menu: true
    ask: { question: Which three digits?, answers: "404", wrong: The dial spins back with a small satisfied noise. }
    say: The door opens, grudging every inch.
    then: [{ set: dialled }, { score: 10 }]
  - command: [drink, drink water, drink from fish, drink from basin]
    at: Fig Court
    if: { flag: red, not: { flag: blue } }
    menu: true
    say: You drink from the fish, which does not seem to mind.
    then: { assign: { name: water, to: 18 } }
    else: The fish is as thirsty as you are.
  # Flavour
  - { command: [drink, drink water, swim], at: Mirage, say: It is delicious until you chew. }
  - { command: [rub bottle, open bottle], if: { has: Brass Bottle }, say: "A slip of paper falls out: GENIE SEIZED FOR ARREARS." }
  - { command: [wave charm, use charm, wear charm], if: { has: Ostrich Charm }, say: Somewhere an ostrich feels that today will be a good day. }
  - { command: [use stamp, stamp ledger], at: Counting House, if: { has: Rubber Stamp }, say: You stamp NO on the whole of next year. }
  - { command: [fly, ride carpet, fly carpet], if: { has: Wedding Carpet }, say: It is not that sort of carpet. }
  - { command: ride ostrich, if: { with: Ostrich }, say: One legend in the family is enough for today. }
  - { command: pray, at: Shrine, say: You feel sure it was in your other trousers. }
  - { command: [taste pots, examine pots, talk to aunt], at: "Aunt's Kitchen", say: { cycle: ['"Not until the wedding," says your aunt.', '"Drink before you go, and make two trips. That carpet did for your uncle."'] } }
  - { command: sing, say: The Assessor has a rate for that. You hum. }
  # The levers
  - { command: [pull blue lever, push blue lever], at: Sluice Room, menu: true, if: { not: { flag: blue } }, say: The blue lever goes down. The pipes stop muttering., then: { set: blue } }
  - command: [pull blue lever, push blue lever]
    at: Sluice Room
    menu: true
    say: [{ if: { flag: red }, text: "The blue lever goes up. Water roars away eastward, and far off a stone fish clears its throat." }, The blue lever goes up. The pipes resume their complaint.]
    then: { clear: blue }
  - { command: [pull red lever, push red lever], at: Sluice Room, menu: true, if: { not: { flag: blue } }, say: It will not budge with the whole weight of the main behind it. }
  - { command: [pull red lever, push red lever], at: Sluice Room, menu: true, if: { not: { flag: red } }, say: The red lever goes down. Nothing flows yet., then: { set: red } }
  - { command: [pull red lever, push red lever], at: Sluice Room, menu: true, say: The red lever goes up. The cistern begins to fill., then: { clear: red } }
  - { command: [pull lever, push lever], at: Sluice Room, say: The red lever or the blue lever? }
  # The key
  - command: [use boathook on drain, hook key, take key with boathook, use boathook on key, use boathook]
    at: Cistern
    if: { has: Boathook, dark: false }
    once: true
    say: You fish up a sandal, then the other sandal, then an iron key.
    then: [{ give: Iron Key }, { set: key }, { score: 10 }]
    else: [{ if: { flag: key }, text: There are no more sandals. }, You need light to see by and something long to fish with.]
  # The patrol
  - { command: wait, takes: 2, say: You count to twenty and try to look like a wall. }
  - { every: 1, if: { with: Ostrich, not: { flag: feeding } }, then: { end: kicked } }
  - command: [search straw, examine straw, search heap]
    at: Camel Yard
    once: true
    say: You rummage, sneeze, and come up with a bailiff's silver spur.
    then: [{ give: Silver Spur }, { score: 5 }]
    else: The rest is straw, and worse.
  # Thirst
  - command: [drink, drink water, drink from well, drink from spring]
    at: [Village Well, Spring]
    menu: true
    say: You drink until you slosh.
    then: { assign: { name: water, to: 18 } }
  - { every: 1, then: { add: { name: water, by: -1 } } }
  - { every: 1, if: { count: { name: water, is: 5 } }, say: Your tongue feels like a slipper. Find water soon. }
  - { every: 1, if: { count: { name: water, is: 0 } }, then: { end: parched } }
  - { every: 1, then: { add: { name: beat } } }
  - { every: 8, then: { assign: { name: beat, to: 0 } } }
  - every: 1
    if:
      not: { flag: feeding }
      any:
        - { at: Gatehouse, count: { name: beat, is: 1 } }
        - { at: Sluice Room, count: { name: beat, is: 3 } }
        - { at: Cistern Stair, count: { name: beat, is: 4 } }
        - { at: Counting House, count: { name: beat, is: 6 } }
        - { at: Fig Court, count: { name: beat, is: 7 } }
    say: Large feet are slapping along the cloister, very near. Better wait.
endings:
  kicked: { result: lose, text: "The ostrich looks at you with one eye, then the other, then her foot. You clear the wall with a yard to spare and attend the wedding lying down." }
  wedding: { on: goal, result: win, text: "The carpet is unrolled, the crown trembles, the teapot dribbles. By the time the Assessor gets home, the happiness has all been had and there is nothing left to tax." }
  parched: { result: lose, text: "You sit down for a moment and wake at midnight, with the wedding put off and a bill for the use of the shade." }
locations:
  Fig Court:
    scenery:
      tree: { aliases: fig tree, description: The ripe figs are ten feet up. }
      fish: { aliases: [basin, fountain], description: [{ if: { flag: red, not: { flag: blue } }, text: It spouts water fit to drink. }, It is dry. A pipe runs from its tail toward the west.] }
  Laundry Corner:
    also: [{ if: { not: { flag: sock } }, text: One black bedsock hangs from the line. }]
    scenery:
      line: { aliases: [washing line, washing], description: It is ten feet up. }
  Feeding Corner:
    scenery: { manger: "It is labelled PENALTY. NO FIGS, SHE STOPS WORKING." }
  North Cloister:
    scenery: { mural: "The young Assessor captures an ostrich by pulling his stocking over her head. She has fallen asleep at once." }
  Counting House:
    scenery:
      ledger: "In the margin: 'Dial. First the pillars in my cistern, then all the toes on my darling.'"
      dial: { aliases: door, description: It takes three digits. }
  Balcony:
    also: [{ if: { not: { flag: crown } }, text: "Out on the end of a flagpole, a stork has built the Bridal Crown into its nest." }]
    scenery:
      nest: { aliases: [stork, flagpole], description: It is ten feet out and a hundred feet up. }
  Tea House:
    scenery: { slate: "AN OSTRICH HAS TWO TOES TO A FOOT. ASK HAMID, HE STILL HAS THE PRINT. DO NOT BUY THE CHARM." }
  Bedchamber:
    scenery: { receipt: "It is for his first tooth. He charged his mother." }
  Sluice Room:
    scenery:
      plate: "BLUE DOWN SHUTS THE MAIN. RED DOWN EMPTIES THE CISTERN INTO THE FISH, IF THE MAIN IS OPEN. DO NOT FORCE RED."
      red lever: { aliases: red, description: [{ if: { flag: red }, text: It is down. }, It is up.] }
      blue lever: { aliases: blue, description: [{ if: { flag: blue }, text: It is down. }, It is up.] }
      pipes: One of them goes nowhere and is metered anyway.
  Cistern:
    dark: true
    also:
      - { if: { not: { flag: key } }, text: Something iron lies at the bottom of the drain. }
    scenery:
      pillars: "Forty. You count again: forty."
      drain: [{ if: { flag: key }, text: It gurgles. }, "A key lies down there, much farther than an arm can reach."]
ranks: { 0: Taxpayer, 50: Evader, 100: Cousin of Honour, 155: Exempt }
tasks:
  - { text: Get past the porter., done: { flag: bribed } }
  - { text: Drain the cistern and find the key., if: { visited: Sluice Room }, done: { flag: key } }
  - { text: Put the ostrich to sleep., if: { visited: North Cloister }, done: { flag: hooded } }
