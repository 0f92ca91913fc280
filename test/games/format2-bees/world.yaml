title: Telling the Bees
intro: >-
  Aunt Hester was buried this morning, and everyone has been told but the bees. Bees that are not told
  by sundown will leave. She knew that you would forget how it is done, and has left a letter on the table.
clock: actions
moves: 180
goal: []
warnings:
  90: The sun has left the top of the sky.
  40: The shadows are lengthening.
  10: The sun is touching the elms.
ranks: { 0: Town Cousin, 30: Mourner, 60: Beekeeper }

rooms:
  Kitchen:
    description: >-
      The range is still in, as it has been for fifty years. A dresser fills one wall. The hall is north,
      the pantry west and the yard south.
    scenery:
      range: { description: Hot enough to light a candle at., aliases: [fire, stove] }
    exits: { north: Hall, west: Pantry, south: Yard }
  Pantry:
    description: Slate shelves, picked clean by the mourners. The kitchen is east.
    scenery:
      shelves: { description: Rings show where the jars stood. Not a drop of honey is left., aliases: [shelf, slate] }
  Hall:
    description: >-
      Stairs go up past the long clock. The parlour is east, the kitchen south, and the front door
      gives north on the lane.
    scenery:
      stairs: The third one creaks.
    exits: { east: Parlour, up: Landing, north: { to: Lane, door: Front Door } }
  Parlour:
    description: Two trestles stand with nothing on them. The mirror is turned to the wall, beside a photograph. The hall is west.
    scenery:
      trestles: { description: She was lighter than the bearers expected., aliases: trestle }
      mirror: Brown paper and a bit of wire.
      photograph: { description: 'Two girls in bee veils. Pencilled below: "Self and sister, the last summer."', aliases: [photo, picture, girls] }
  Landing:
    description: A ladder climbs to the attic. Her bedroom is east, and the stairs go down.
    scenery:
      ladder: It leads up into perfect darkness.
      stairs: From here it is the tenth that creaks.
    exits: { east: Bedroom, up: Attic }
  Bedroom:
    description: The bed is stripped, and the window open to let her out. The landing is west.
    scenery:
      bed: Ticking, and a hollow on one side.
      window: It looks south, over the orchard to three straw hives.
  Attic:
    dark: true
    points: 5
    description: Last year's apples wrinkle in rows beneath the rafters. The ladder goes down.
    scenery:
      apples: { description: Past eating., aliases: apple }
      rafters: Wasps have built there, out of spite.
      ladder: It is where you left it.
  Yard:
    description: Cobbles and a pump. The kitchen is north, the honey house east and the orchard south.
    scenery:
      pump: { description: It wheezes but gives water., aliases: water }
      cobbles: Scrubbed for the funeral.
    exits: { east: { to: Honey House, door: Green Door }, south: Orchard }
  Honey House:
    points: 5
    description: Everything here is slightly sticky, and the press most of all. The yard is west.
    scenery:
      press: Oak and iron, and a century of wax.
  Orchard:
    description: Old trees lean on their crutches. A path runs south to the bee garth and north to the yard.
    also:
      - { if: { not: { flag: penned } }, text: A gander stands in the path like a bailiff. }
    scenery:
      trees: { description: Codlins and russets., aliases: [tree, crutches] }
      path: Worn by one pair of boots.
      gander: { description: He is called Bishop. Only the goose girl can do anything with him., aliases: [goose, bishop], if: { not: { flag: penned } } }
    exits: { south: Bee Garth }
  Bee Garth:
    points: 5
    description: Three hives sit in niches in a warm wall, above a stone ledge. The orchard is north.
    also:
      - { if: { flag: draped }, text: The hives are in mourning. }
    scenery:
      hives: { description: Plaited straw. The middle one is the queen's., aliases: [hive, skeps, niches] }
      bees: { description: They hang at the doors in beards and do no work., aliases: [bee, queen] }
      wall: It gives back the whole day's sun.
  Lane:
    description: The cottage is south, behind its hedge. The lane runs east to the green and west to the pond.
    scenery:
      hedge: In full flower, and not a bee on it.
      cottage: Yours now, you suppose.
    exits: { east: Green, west: Pond }
  Pond:
    description: Geese cruise among the rushes. The lane is east.
    scenery:
      geese: { description: Eleven. There ought to be twelve., aliases: goose }
      rushes: { description: Green and trampled., aliases: [water, pond] }
  Green:
    description: An elm shades the stocks. The bakehouse is east, the churchyard north and the lane west.
    scenery:
      elm: { description: The funeral notice is still nailed to it., aliases: tree }
      notice: '"HESTER QUILL, aged 81. No flowers; leave them for the bees."'
      stocks: Used chiefly for sitting on.
    exits: { east: Bakehouse, north: Churchyard }
  Bakehouse:
    description: Flour hangs in the light from the oven. The green is west.
    scenery:
      oven: It has a mouth like a railway tunnel.
      flour: Some of it is now on you.
  Churchyard:
    description: Hester's grave is raw earth. Close beside it leans a small old headstone. The church is north and the green south.
    scenery:
      grave: { description: Somebody has left a sprig of thyme., aliases: [earth, thyme] }
      headstone:
        aliases: [stone, moss, gravestone]
        description:
          - { if: { flag: scrubbed }, text: '"TABITHA QUILL, aged nine. Sister to Hester."' }
          - '"...QUILL, aged nine. Sister to..." The rest is moss, and wants a stiff brush.'
    exits: { north: Church }
  Church:
    description: Cool pews, and a bell rope looped out of the way. The churchyard is south.
    scenery:
      pews: { description: Hers is the one nearest the door., aliases: pew }
      rope: { description: It tolled eighty-one times this morning., aliases: [bell, bell rope] }

items:
  Table: { at: Kitchen, fixed: true, supporter: true, description: Scrubbed nearly white. }
  Letter:
    at: Table
    description: >-
      "Wear my veil. Tie crape on the hives; it is in the attic trunk, and the trunk key keeps time.
      Put a funeral cake on their ledge; Mrs Oddy will bake one. Then knock on the hive with the house key,
      which Gudge will have pocketed, and call the queen by name. Do not mumble. H."
  Dresser: { at: Kitchen, fixed: true, container: true, open: false, description: Blue plates above and a cupboard below., aliases: [cupboard, plates] }
  Candle: { at: Dresser, light: true, on: false, description: Beeswax, aliases: taper }
  Crock: { at: Pantry, fixed: true, container: true, open: false, description: It says BREAD. }
  Crust: { at: Crock, edible: true, description: The last of her baking. }
  Scrubbing Brush: { at: Yard, description: Stiff as a hedgehog. }
  Front Door: { description: Used for weddings and funerals. }
  Long Clock: { at: Hall, fixed: true, container: true, open: false, aliases: case, description: Stopped at ten past four. Its case has a little door. }
  Tin Key: { at: Long Clock, aliases: trunk key, description: Small and bent. }
  Daybook: { at: Parlour, aliases: [book, diary], description: '"May 9th. New queen. Named her for my sister, as I have all the others."' }
  Wardrobe: { at: Bedroom, fixed: true, container: true, open: false, description: It smells of smoke and lavender. }
  Veil: { at: Wardrobe, wearable: true, aliases: hat, description: A straw hat hung with darned net. }
  Black Coat: { at: hero, wearable: true, worn: true, description: Borrowed and too warm. }
  Trunk: { at: Attic, fixed: true, container: true, locked: true, key: Tin Key, description: A tin trunk that has never been anywhere. }
  Crape: { at: Trunk, article: some, aliases: [crepe, ribbon], description: Black ribbon that has been used before. }
  Green Door: { locked: true, key: House Key, description: It takes the same key as the house. }
  House Key: { aliases: iron key, description: Iron and as long as your hand. }
  Honey: { at: Honey House, article: some, aliases: jar, description: One jar. It is dark and smells of limes. }
  Funeral Cake: { description: Honey and caraway. }
  Ledge: { at: Bee Garth, fixed: true, supporter: true, description: The bees' own table. }

people:
  Gudge:
    article: none
    aliases: [sexton, man]
    route: [Church, Churchyard, Green, Churchyard]
    pace: 4
    description: The sexton. He clinks as he walks.
    presence: { cycle: [Gudge the sexton is here with his broom., Gudge the sexton leans on his broom.] }
    greeting: '"Sad day," says Gudge, with relish.'
    shrug: '"I only dig."'
    topics:
      - about: [key, house key]
        if: { not: { flag: keyed } }
        else: '"You have had it off me once."'
        ask:
          question: '"I was to hold it for the heir. And what would you want it for?"'
          choices:
            - { reply: [to sell the house, sell], say: '"Then it can wait for the lawyer."' }
            - reply: [to tell the bees, bees]
              say: He takes off his cap.
              ask:
                question: '"And will you stop on and keep them, after?"'
                choices:
                  - { reply: ["yes", I will], say: '"She said you would."', then: [{ give: House Key }, { set: keyed }, { set: promised }, { score: 10 }] }
                  - { reply: [I do not know, "no"], say: '"That is honest, any road."', then: [{ give: House Key }, { set: keyed }, { score: 10 }] }
      - { about: [sister, queen, headstone], say: '"Before my time. She lies next to Hester, under the moss."' }
      - { about: [Hester, aunt], say: '"Five foot one, and clay all the way down."' }
  Mrs Oddy:
    article: none
    at: Bakehouse
    aliases: [baker, woman]
    description: Floury to the elbows, and red about the eyes.
    greeting: '"You will have come about the cake."'
    topics:
      - about: [cake, funeral cake, honey]
        say:
          - { if: { flag: baked }, text: '"The best I ever made."' }
          - { if: { running: baking }, text: '"It will not be hurried. Take a turn outside."' }
          - '"It must be their own honey, or they will know. Try her honey house."'
      - { about: [Hester, aunt], say: '"Forty years we quarrelled. I do not know what I shall do on Tuesdays."' }
    gifts:
      - item: Honey
        say: She beats it into the batter and slams the oven. "A few minutes. I shall leave it out for you."
        then: [{ start: { timer: baking, moves: 6 } }, { score: 10 }]
  Wren:
    article: none
    at: Pond
    aliases: [girl, goose girl]
    follows: { flag: helping, not: { flag: penned } }
    description: Seven years old, with a hazel switch and no shoes.
    presence:
      - { if: { flag: penned }, text: Wren sits on the gander. }
      - Wren the goose girl is here.
    greeting:
      - { if: { flag: penned }, text: '"I have got him. Go on."' }
      - '"I have lost my gander," she says.'
    topics:
      - about: [gander, bishop, goose]
        if: { not: { flag: helping } }
        else: '"He is all talk."'
        ask:
          question: '"Have you seen him?"'
          choices:
            - { reply: [come and look in the orchard, orchard, "yes"], say: She takes hold of your sleeve., then: { set: helping } }
            - { reply: [not today, "no"], say: '"He will be biting somebody," she says wistfully.' }
      - { about: bees, say: '"They stopped working on Sunday. They know something is up."' }
    gifts:
      - { item: Crust, say: It is gone in two bites., then: { score: 5 } }

locks:
  - into: Bee Garth
    until: { flag: penned }
    say: { cycle: [The gander lowers his neck and you think again., The gander takes a piece out of your shin. This is work for a goose girl.] }

rules:
  - command: [light candle, light candle at range, light candle with range, use candle on range]
    at: Kitchen
    if: { has: Candle, not: { on: Candle } }
    say: You light it at the range.
    then: { switch-on: Candle }
  - { command: climb ladder, at: Landing, then: { teleport: Attic } }
  - { command: climb ladder, at: Attic, then: { teleport: Landing } }
  - { command: climb stairs, at: Hall, then: { teleport: Landing } }
  - { command: light candle, if: { has: Candle, not: { at: Kitchen } }, say: The only fire in the house is in the kitchen range. }
  - { command: light candle, if: { here: Candle, not: { at: Kitchen } }, say: The only fire in the house is in the kitchen range. }
  - { every: 1, if: { on: Candle, has: Candle, any: [{ at: Yard }, { at: Lane }] }, say: The breeze takes the candle flame., then: { switch-off: Candle } }
  - { timer: baking, say: A smell of caraway spreads through the parish. The cake is ready., then: [{ move: { item: Funeral Cake, to: Bakehouse } }, { set: baked }] }
  - enter: Orchard
    if: { with: Wren }
    once: true
    say: '"BISHOP!" The gander wilts. Wren folds him up and sits on him.'
    then: [{ set: penned }, { score: 10 }]
  - action: any
    except: [go, look, examine, wear, wait]
    at: Bee Garth
    if: { not: { worn: Veil } }
    say: { cycle: [The bees rise at your bare face. You keep very still., One walks across your eyelid. You need to be wearing the veil.] }
  - command: [scrub headstone, clean headstone, brush headstone, use brush on headstone, scrub headstone with brush, clean headstone with brush]
    at: Churchyard
    if: { has: Scrubbing Brush, not: { flag: scrubbed } }
    menu: true
    say: 'The moss comes away: "TABITHA QUILL, aged nine."'
    then: [{ set: scrubbed }, { score: 5 }]
    else:
      - { if: { flag: scrubbed }, text: It is as clean as it will come. }
      - Fingernails will not do it. There was a brush in the yard.
  - command: [tie crape on hives, tie crape to hives, tie crape, put crape on hives, use crape on hives]
    at: Bee Garth
    if: { has: Crape }
    menu: true
    say: You give each hive a black bow.
    then: [{ remove: Crape }, { set: draped }, { score: 10 }]
  - command: [knock on hive, knock, knock on hive with house key, use house key on hive, tell bees]
    at: Bee Garth
    if: { has: House Key, flag: draped, in: { item: Funeral Cake, place: Ledge } }
    menu: true
    ask: { question: You knock three times and the humming stops. What name do you call?, answers: [Tabitha, Tabitha Quill, Queen Tabitha], wrong: The humming resumes. Nobody of that name lives here. }
    then: [{ score: 15 }, { end: told }]
    else:
      - { if: { not: { flag: draped } }, text: The hives are not in crape yet. }
      - { if: { not: { has: House Key } }, text: It must be done with the house key. }
      - There should be a cake on the ledge first.
  - { command: [kick hive, shake hive, push hive], at: Bee Garth, then: { end: stung } }
  - { command: eat cake, if: { has: Funeral Cake }, say: It is not for you. }
  - { command: [eat honey, taste honey], if: { has: Honey }, say: One fingertip. You are six again. }
  - { command: [pull rope, ring bell], at: Church, say: She has had her eighty-one. }
  - { command: [pump water, use pump], at: Yard, say: You wet your boots. }
  - { action: listen, say: { random: [A wood pigeon loses its place and starts again., It is too quiet for June.] } }
  - { action: [cry, weep], say: Later. Bees first. }

tasks:
  - { text: Get the house key., done: { flag: keyed }, hints: [The letter says who has it., Gudge walks between the church and the green., Ask Gudge about the key and say it is to tell the bees.] }
  - { text: Have a cake baked., done: { flag: baked }, hints: [Ask at the bakehouse., The house key opens the honey house., Give the honey to Mrs Oddy and wait.] }
  - { text: Get past the gander., if: { visited: Orchard }, done: { flag: penned }, hints: [Somebody is missing him., Ask Wren at the pond about the gander and lead her to him.] }
  - { text: Put the hives in mourning., done: { flag: draped }, hints: [What keeps time?, Open the clock. Light the candle from the dresser and open the attic trunk., Wear the veil from the wardrobe and tie the crape on the hives.] }
  - { text: Learn the queen's name., done: { flag: scrubbed }, hints: [Read the daybook in the parlour., Scrub the headstone with the brush from the yard.] }
  - { text: Tell the bees., hints: [Put the cake on the ledge and knock on the hive.] }

endings:
  told: { result: win, text: '"Tabitha, your mistress is dead. Do not you go." For a long moment there is nothing. Then one bee walks out on the ledge, tries the cake, and leaves for the hedge.' }
  stung: { result: lose, text: The bees draw their own conclusions. By the time you can open your eyes they are in the next county. }
  dusk: { on: moves, result: lose, text: At sundown a brown smoke rises from behind the orchard and goes away over the elms. }
