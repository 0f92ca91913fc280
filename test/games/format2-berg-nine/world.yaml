format: 2
title: Berg Number Nine
intro: >-
  For eleven years the Boreal Ice Company towed one iceberg from port to port, selling it by the slice.
  Now the company is bust, the tow is cut, and nobody has been paid since March. Your aunt Oda has brought
  the launch alongside. Fetch her the Pay Chest, the Silver Penguin and the Star Stone, and the crew can call it quits.
start: Launch
carry: 8
goal: [Pay Chest, Silver Penguin, Star Stone]
hero: { gold: 2 }

rooms:
  Launch:
    description: The steam launch Afterthought nudges a cliff of ice. Her boiler is the warmest thing for forty miles, and there is a space cleared between the thwarts for loot. The landing is north.
    scenery: { boiler: It ticks and dribbles. Just standing here thaws you through., thwarts: "Plain planks, polished by trousers." }
    exits: { north: Landing }
  Landing:
    description: A timber stage is spiked to the berg, a yard higher above the sea than it was built. A sign leans over the ramp north, and a shed stands to the west.
    scenery: { sign: "BERG No. 9. PURE, ANCIENT, PUNCTUAL. Visitors are asked not to lick the premises." }
    exits: { north: Company Square, west: Tool Shed }
  Tool Shed:
    description: Painted outlines on the wall show where two hundred tools used to hang. The creditors have been thorough, but not tall. The hoist shaft comes down in one corner.
    scenery: { outlines: "Saws, tongs, and one shape you would rather not meet the use for.", shaft: A cable hangs down it from the summit. }
  Company Square:
    description: Four streets of duckboard meet at a fountain that froze on its opening day. The store is west, the canteen east, and the head office north. Steps lead down to the pumps.
    scenery: { fountain: A plume of solid water with a civic look about it., duckboards: Slippery. }
    exits: { west: Company Store, east: Canteen, north: Front Office, down: Pump House }
  Company Store:
    description: The shelves are cut straight into the wall, and most of the stock has sunk into them. A card on the counter says TYPE MARKET FOR PRICES. NO CREDIT. NO ICE.
    scenery: { shelves: A tin of peaches hangs a foot deep in the wall., card: "MARKET lists the stock. BUY and SELL do the rest." }
  Canteen:
    description: Long tables stand round an iron stove, which has melted itself a snug little pit. The menu is still chalked up. The bunkhouse is east, the laundry south and the cistern north.
    scenery: { stove: Still going. A moment in here puts all your warmth back., menu: Cold mutton. Cold beans. Sorbet (compulsory). }
    exits: { east: Bunkhouse, south: Laundry, north: Cistern }
  Bunkhouse:
    description: Sixty bunks rise in tiers, each with a hollow the shape of its owner. One mattress has a lump that is not the shape of anybody.
    scenery: { mattress: "Straw, mostly.", bunks: The top ones were for senior men. }
  Laundry:
    description: Shirts stand about the room in groups, frozen stiff, like a meeting that has gone badly. Nothing has dried here in eleven years.
    scenery: { shirts: One appears to be the chairman. }
  Front Office:
    description: Every desk, stool and inkwell wears a lot number. A portrait of the founder hangs beside the manager's door, to the north.
    scenery: { portrait: "Sir Ambrose Keel, pointing at some ice.", desks: Lots 12 to 19. }
    exits: { north: { to: Manager's Room, door: Baize Door } }
  Manager's Room:
    description: The manager left in a hurry, and in the only lifeboat. His carpet has frozen in a ruck behind him. A private stair goes up.
    scenery: { carpet: It records a very long first stride. }
    exits: { up: Winding Stair }
  Cistern:
    description: Meltwater collects here in a deep green basin. Anyone who leans over the rail can see a long way down, and most have dropped something.
    scenery:
      basin: { aliases: [water], description: [{ if: { not: { flag: fished } }, text: "A kettle sits on a ledge, eight feet under, with its handle up."}, "Spectacles, pipes and teeth, all out of reach."] }
      rail: Loose.
  Pump House:
    description: Two levers, one red and one green, trim the whole berg by flooding its tanks. An enamel plate explains them. Tunnels run west and east, and steps climb to the square.
    also:
      - { if: { flag: thawed }, text: A brazier makes it warm enough to thaw in. }
      - { if: { flag: red }, text: "The red lever is down, and the floor leans east." }
      - { if: { flag: green }, text: "The green lever is down, and the floor leans south." }
    scenery:
      plate: "RED DOWN drains the west gallery, but parts the summit bridge. GREEN DOWN runs the hoist car to the foot of its shaft, but floods the east cut. Pull again to undo."
      brazier: { if: { flag: thawed }, description: It is burning the company's ledgers. }
      red lever: [{ if: { flag: red }, text: It is down. }, It is up.]
      green lever: [{ if: { flag: green }, text: It is down. }, It is up.]
    exits: { west: Blue Gallery, east: East Cut }
  Blue Gallery:
    description: Daylight comes through thirty feet of ice and arrives the colour of a vein. The floor is still wet. The tunnel goes on west, and a side cave opens south.
    scenery: { ice: "Full of tiny bubbles, each a sip of some very old afternoon." }
    exits: { west: Mammoth Hall, south: Whispering Cave }
  Whispering Cave:
    description: Old air fizzes out of the melting walls. It sounds like a theatre just before the curtain.
    scenery: { walls: They seem to be discussing you. }
  Mammoth Hall:
    description: A mammoth stands inside the north wall with one foot raised. The company cut round it and charged sixpence a look. A ramp goes down.
    scenery: { mammoth: It has the air of having come in here for something. }
    exits: { down: Black Ramp }
  East Cut:
    description: This was the last face to be quarried, and it is ruled into blocks like a slab of toffee. Sledge rails lead east, and a sawdust trail south.
    scenery: { blocks: "Each is stamped BOREAL, and is promised to somebody.", rails: Rusty. }
    exits: { east: Saw Pit, south: Sawdust Loft }
  Saw Pit:
    description: A circular saw twice your height has stopped halfway through an order. Icicles hang from every tooth. Something is barking to the east.
    scenery: { saw: Its name is painted on the hub. It is called Gerald., icicles: Sharper than the saw. }
    exits: { east: Seal Pool }
  Sawdust Loft:
    description: Dunes of packing sawdust roll away under a low roof. It smells of pine forests, and gets straight down your neck.
    scenery: { sawdust: Somebody has been sleeping in it., dunes: Soft and itchy. }
  Seal Pool:
    description: The sea has licked out a round bay with a shelf at the back. On the shelf is a nest of spoons, buttons and watch chains. A ledge runs north.
    scenery: { nest: The hoard of a lifetime. Its owner is watching your hands., spoons: All the canteen's., shelf: Worn to the shape of a seal. }
    exits: { north: Calving Edge }
  Calving Edge:
    description: The berg ends here, a little sooner every day. A privy stands at the very brink with its door swinging.
    scenery: { privy: Vacant. It seems likely to stay so. }
  Black Ramp:
    dark: true
    description: The ice here is so old and so squeezed that it gives back no light at all. The ramp comes down from the mammoth to a fork, west and south.
    scenery: { ice: Like the inside of a piano. }
    exits: { west: Wine Vault, south: The Keel }
  Wine Vault:
    dark: true
    description: The directors kept their champagne here, below the waterline and the notice of the shareholders. Every bottle has burst.
    scenery: { bottles: A thousand pounds' worth of yellow frost. }
  The Keel:
    dark: true
    description: This is the bottom of the berg, and you can hear whales through the floor. A glassy shaft overhead shows where something hot once came down.
    also: [{ if: { not: { flag: dug } }, text: A black stone is sunk in the floor beneath it. }]
    scenery:
      shaft: Straight as a rifle barrel.
      black stone: { if: { not: { flag: dug } }, description: "The Star Stone, under four inches of ice too hard for salt. It wants a pick." }
  Winding Stair:
    description: Ninety steps screw upward through the ice to a notch full of sky. A bridge leads north, and there is a balcony to the east.
    scenery: { steps: "Carpeted, for the first three." }
    exits: { north: Summit Bridge, east: Directors' Balcony }
  Directors' Balcony:
    description: Deck chairs face the view, and a telescope faces the workers. From here you can see the whole ring of the summit path.
    scenery:
      telescope: "Swung round, it shows Crake on his round: south cornice, flagstaff, instrument lawn, north cornice, hoist, tow bollard. He lingers at each, and never leaves the path."
      chairs: Lots 40 to 46.
  Summit Bridge:
    description: Two plank gangways meet over a crevasse, without much conviction. The summit is north.
    scenery: { crevasse: "Blue, then violet, then none of your business.", planks: They were packing cases once. }
    exits: { north: South Cornice }
  South Cornice:
    description: A trodden path rings the peak, going northwest and northeast. The same pair of galoshes has been round it some hundreds of times.
    scenery: { path: All the prints go clockwise., peak: It has a lot number. }
    exits: { northwest: Flagstaff, northeast: Tow Bollard }
  Flagstaff:
    description: The company flag has frozen straight out, and points where the wind was in April. The path runs north and southeast, and a hollow lies to the west.
    scenery: { flag: "A polar bear, rampant, holding a bill." }
    exits: { north: Instrument Lawn, west: Rookery }
  Rookery:
    description: Two hundred puffins came aboard off Iceland and have never found a good moment to leave. It is a fine place to lie low, if you breathe through your mouth.
    scenery: { puffins: They look like clergymen at a carnival. }
  Instrument Lawn:
    description: Gauges and vanes stand in rows on a square of raked snow. The weather hut is west, and the path runs south and northeast.
    scenery: { gauges: They agree that it is cold., vanes: They agree about nothing. }
    exits: { west: { to: Weather Hut, door: Hut Door }, northeast: North Cornice }
  Weather Hut:
    description: Crake has made this his strongroom, though he has not been able to get in since he lost the key. An oil stove keeps it beautifully warm. A window looks on the path.
    scenery: { stove: Lot 88., window: "Crake stays two moves at each stop. Let him go by, and keep behind him.", }
  North Cornice:
    description: The snow curls out over a drop of three hundred feet. The path bends from southwest to southeast, keeping well back.
    scenery: { snow: Do not lean on it., drop: There is a very small wave at the bottom. }
    exits: { southeast: Hoist Head }
  Hoist Head:
    description: A gantry straddles the goods shaft. Beside it a polished chute, once used for ice blocks, dives toward the square. The path goes northwest and south.
    scenery: { gantry: "GOODS ONLY. WORKED FROM PUMP HOUSE, GREEN LEVER.", shaft: You can just see the floor of the tool shed., chute: "Quick, and strictly one way." }
    exits: { south: Tow Bollard, chute: { to: Company Square, aliases: [slide], say: You lie back. There is a long white scream and then a fountain. } }
  Tow Bollard:
    description: An iron post as thick as an oak still wears six feet of hawser. The path runs north and southwest.
    scenery: { hawser: "Cut clean through, from the tug's end.", post: It has been pulled across four oceans and looks tired. }

items:
  Boathook: { at: Tool Shed, weight: 2, aliases: [hook, pole], description: Nine feet of ash with a brass beak., presence: A boathook lies forgotten across the rafters. }
  Harmonica: { cost: 12, description: "Nickel plated, with a scrap of somebody's lip on it. The store might buy it." }
  Salt: { cost: 5, article: some, aliases: [rock salt, bag], description: A bag of rock salt. On an iceberg this counts as a burglar's tool. }
  Baize Door: { locked: true, description: [{ if: { locked: Baize Door }, text: "It has no lock, only a thick seam of ice all round. Something might melt it." }, Green and soggy.] }
  Silver Penguin: { at: Manager's Room, weight: 3, target: Launch, points: 20, aliases: [trophy], description: "Solid silver, awarded to the company for Services to Lemonade." }
  Kettle: { weight: 2, description: "Copper, two gallons, dented by long use in argument." }
  Cocoa: { article: some, aliases: [mug], description: So thick that it holds its heat like a brick. }
  Lamp: { light: true, weight: 0, aliases: [lantern], description: A cutter's safety lamp. It burns for a week and warms nothing. }
  Ice Skate: { at: Laundry, cost: 2, description: A left one. }
  Invoice: { at: Front Office, weight: 0, description: "To one iceberg, supplied. Returned as damp." }
  Herring: { cost: 2, aliases: [fish, kipper], description: "It is red. For once, that means nothing." }
  Parasol: { cost: 2, description: Ordered for the tropics. It has a fringe. }
  Rum: { cost: 2, article: some, aliases: [flask], description: One good swallow. It would put all your warmth back. }
  Hut Key: { weight: 0, description: Bright steel with tooth marks. The tag says WEATHER HUT. }
  Ice Pick: { weight: 2, aliases: [pickaxe], description: A quarryman's pick with sawdust in the binding. }
  Star Stone: { weight: 5, target: Launch, points: 20, aliases: [meteorite], description: "A thumbed lump of sky iron, freckled with green gems." }
  Corkscrew: { at: Wine Vault, cost: 2, description: It came too late. }
  Hut Door: { locked: true, key: Hut Key, description: Tarred oak with a bright steel lock. }
  Pay Chest: { at: Weather Hut, weight: 5, target: Launch, points: 30, description: "Seven months' wages for sixty people, under the court's seal." }
  Hoist Car: { at: Hoist Head, fixed: true, container: true, capacity: 8, aliases: [hoist], description: "An iron basket, too small to ride in and too deep for a bailiff to see into." }
  Barometer: { at: Instrument Lawn, weight: 3, cost: 4, description: "Handsome, heavy, and stuck at CHANGE." }
  Puffin Egg: { at: Rookery, description: On inspection it is a billiard ball. They have been very patient with it. }

markets:
  - { at: Company Store, stock: [Salt, Herring, Parasol, Rum] }

locks:
  - { into: Summit Bridge, from: Winding Stair, until: { not: { flag: red } }, say: "The berg is leaning, and the two halves of the bridge are ten feet apart." }
  - { into: Summit Bridge, from: South Cornice, until: { not: { has: Pay Chest } }, say: "The first plank bends like a smile. It will take you, but not the Pay Chest." }
  - { into: Company Square, from: Hoist Head, until: { not: { has: Pay Chest } }, say: With that chest in your lap you would not stop until Norway. }
  - { into: Blue Gallery, from: Pump House, until: { flag: red }, say: The west tunnel is flooded to the roof. }
  - { into: East Cut, from: Pump House, until: { not: { flag: green } }, say: The east cut is full of sea. }

meters:
  warmth: { start: 16, max: 16, quiet: true }

tasks:
  - { text: Get the pumps working., done: { flag: thawed }, hints: [Ibsen wants a hot drink., The cook's kettle is in the cistern., Hook it with the boathook.] }
  - { text: Get the Pay Chest off the summit., if: { visited: South Cornice }, done: { in: { item: Pay Chest, place: Launch } }, hints: [The seal has the key., "Put the chest in the hoist car while Crake is elsewhere, then pull the green lever."] }

ranks: { 0: Slush, 40: Ice Cutter, 105: Chairman of the Berg }

endings:
  arrested: { result: lose, text: '"Twice," says Crake, "is a career." He pastes a number on your forehead, and you are sold on Thursday with the desks.' }
  frozen: { result: lose, text: "You sit down for a moment. Two years later you are delivered to a club in Madras, in excellent condition." }
  paid: { on: goal, result: win, text: "Oda blows the whistle, and the crew come down the ramp with their bundles. By dusk everyone is paid to the penny, and Berg Number Nine is drifting off south to become weather." }

people:
  Aunt Oda:
    at: Launch
    article: none
    aliases: [aunt]
    description: Sixty, square, and smoking something tarry.
    presence: Aunt Oda is oiling things.
    greeting: '"Less talk, more plunder."'
    topics:
      - { about: [treasure, loot, penguin], say: '"Penguin is in the manager''s room. Star Stone''s at the bottom of the berg. Where the Pay Chest went, ask the cook. You won''t lift all three at once."' }
      - { about: [cold, warmth], say: '"Sixteen steps and you''re stock. Warm up here, or at any stove."' }
      - { about: [bailiff, crake], say: '"Crake. He walks the summit path, and he can smell wages. Watch his round, and be where he isn''t."' }
  Mrs Tuck:
    at: Canteen
    article: none
    aliases: [cook]
    description: She wears three cardigans and an expression.
    presence: Mrs Tuck, the cook, is guarding the stove.
    greeting: '"If it''s cocoa you want, I''ve no kettle."'
    topics:
      - { about: [kettle, cocoa], say: [{ if: { flag: brewed }, text: '"One mug per rescue."' }, '"I threw it at the bailiff and it went in the cistern. You''d want something long."'] }
      - { about: [pay chest, chest, wages], say: '"Crake locked it in the weather hut, right on top. The key went missing, mind. Ask the seal, she takes anything shiny."' }
      - { about: [seal, duchess], say: '"Duchess? Lives past the saw. She''d sell her mother for a herring."' }
      - { about: [money, gold], say: '"The lads kept their valuables in their beds."' }
    gifts:
      - { item: Kettle, say: She kisses it and brews you a mug of cocoa. "Take that down to Ibsen before he sets.", then: [{ give: Cocoa }, { set: brewed }, { score: 5 }] }
  Ibsen:
    at: Pump House
    aliases: [pumpman]
    description: A long, sad man with frost in his eyebrows.
    presence: [{ if: { flag: thawed }, text: Ibsen is nursing his mug. }, "Ibsen the pumpman sits against the levers, on strike and slightly blue."]
    greeting: [{ if: { flag: thawed }, text: '"Pull what you like, friend."' }, '"No hot drink, no pumps."']
    topics:
      - { about: [strike, cocoa], say: '"One hot drink per shift. It is in the articles."' }
      - { about: [levers, tanks], say: '"Red for the deeps. Green for the hoist. But red spoils the bridge, and green drowns the cut. Everything costs."' }
      - { about: [star stone, stone], say: '"It fell from the sky and sank to the keel. Below the mammoth. Take a light, and a pick."' }
      - { about: [hoist], say: '"It runs from the summit to the tool shed, for goods only. Load it at the top, then green."' }
    gifts:
      - { item: Cocoa, say: 'He drinks, turns slowly pink, and lights the brazier. "The strike is over. Have my lamp."', then: [{ set: thawed }, { assign: { name: warmth, to: 16 } }, { give: Lamp }, { score: 5 }] }
  Duchess:
    at: Seal Pool
    article: none
    aliases: [seal]
    description: Four hundredweight of grey seal. There is a key under her flipper, or the dent of one.
    presence: Duchess the seal lies across her nest.
    greeting: She looks at your pockets and sighs fishily.
    shrug: '"Ork."'
    gifts:
      - { item: Herring, say: "She swallows it, considers what it was worth, and noses a key across the ice.", then: [{ give: Hut Key }, { score: 5 }] }
  Crake:
    route: [South Cornice, Flagstaff, Instrument Lawn, North Cornice, Hoist Head, Tow Bollard]
    pace: 2
    aliases: [bailiff]
    description: A bowler hat, a pot of paste, and a man in between.
    presence: Crake the bailiff is here, looking for things to number.
    greeting: '"You may look. You may not remove."'
    topics:
      - { about: [pay chest, chest, wages], say: '"The bank is paid first, then the bank''s lawyers. Let me see you with it and I shall take it back. Once."' }
      - { about: [key], say: '"I put it down beside a large wet rock. The rock left."' }
      - { about: [penguin], say: '"Not on my schedule, so it does not exist."' }

rules:
  - { command: [search mattress, examine mattress, examine lump, lift mattress], at: Bunkhouse, once: true, say: You work a harmonica out of the straw., then: [{ give: Harmonica }, { score: 5 }] }
  - command: [use salt on baize door, put salt on baize door, salt door, melt door, use salt]
    at: Front Office
    if: { has: Salt }
    say: The seam crackles and weeps, and the door sags open.
    then: [{ remove: Salt }, { open: Baize Door }, { score: 5 }]
    else: You have nothing that melts ice.
  - command: [use boathook on kettle, hook kettle, fish kettle, fish for kettle, use boathook on basin, use boathook, take kettle with boathook]
    at: Cistern
    if: { has: Boathook, not: { flag: fished } }
    say: You catch the handle on the third try. The kettle comes up, and the boathook slides out of your numb hands to take its place.
    then: [{ remove: Boathook }, { give: Kettle }, { set: fished }, { score: 5 }]
    else: There is nothing here that you can reach.
  - { command: [take kettle, examine kettle], at: Cistern, if: { not: { flag: fished } }, say: It is eight feet under. You need something long. }
  - { command: [pull red lever, pull red, push red lever, pull green lever, pull green, push green lever], at: Pump House, if: { not: { flag: thawed } }, say: '"Blackleg," says Ibsen, and leans on it.' }
  - { command: &red [pull red lever, pull red, push red lever], at: Pump House, menu: { flag: thawed }, if: { not: { flag: red } }, say: The berg groans and leans. Water gargles out of the west tunnel., then: { set: red } }
  - { command: *red, at: Pump House, menu: true, if: { flag: red }, say: "The west tunnel fills. Far overhead, two halves of a bridge clack together.", then: { clear: red } }
  - { command: &green [pull green lever, pull green, push green lever], at: Pump House, menu: { flag: thawed }, if: { not: { flag: green } }, say: "The sea slops into the east cut, and somewhere a long cable runs out.", then: [{ set: green }, { move: { item: Hoist Car, to: Tool Shed } }] }
  - { command: *green, at: Pump House, menu: true, if: { flag: green }, say: "The east cut drains, and the cable winds back up.", then: [{ clear: green }, { move: { item: Hoist Car, to: Hoist Head } }] }
  - { every: 1, then: { add: { name: warmth, by: -1 } } }
  - { every: 1, at: [Launch, Canteen, Weather Hut], then: { assign: { name: warmth, to: 16 } } }
  - { every: 1, at: Pump House, if: { flag: thawed }, then: { assign: { name: warmth, to: 16 } } }
  - { every: 1, if: { count: { name: warmth, is: 6 } }, say: Your teeth begin to chatter. Think about a stove. }
  - { every: 1, if: { count: { name: warmth, is: 2 } }, say: "You feel cosy and sleepy, which is a very bad sign." }
  - { every: 1, if: { count: { name: warmth, is: 0 } }, then: { end: frozen } }
  - { command: [search sawdust, examine sawdust, dig sawdust, dig, search dunes], at: Sawdust Loft, once: true, say: "Your shin finds an ice pick, and you haul it out.", then: [{ give: Ice Pick }, { score: 5 }] }
  - command: [dig stone, dig, dig out stone, use pick on stone, use pick, break ice, use pick on black stone]
    at: The Keel
    if: { has: Ice Pick, dark: false, not: { flag: dug } }
    say: The last blow frees the Star Stone and shatters the pick. A whale remarks on the noise.
    then: [{ set: dug }, { remove: Ice Pick }, { place: Star Stone }, { score: 5 }]
    else: You would need a pick, a light, and something left to dig for.
  - { command: drink rum, if: { has: Rum }, menu: true, say: It goes down like a lit fuse., then: [{ remove: Rum }, { assign: { name: warmth, to: 16 } }] }
  - { command: drink cocoa, if: { has: Cocoa }, say: Somebody on this berg needs it more. }
  - { command: eat herring, if: { has: Herring }, say: It is frozen hard enough to drive nails. }
  - { command: [search nest, take key], at: Seal Pool, if: { not: { any: [{ has: Hut Key }, { here: Hut Key }] } }, say: Duchess shows you her teeth. She trades; she does not give. }
  - { command: [lick ice, lick wall, lick berg], say: The sign did ask. You get most of your tongue back. }
  - { command: play harmonica, if: { has: Harmonica }, say: You play four bars. A distant piece of the berg falls off. }
  - { command: open parasol, if: { has: Parasol }, say: "For a moment you are colder, but more elegant." }
  - { command: [swim, dive], say: You test the idea with one finger and lose touch with the finger. }
  - { command: [shout, sing], say: { cycle: [The echo comes back with its collar up., Snow slides off something.] } }
  - { every: 1, if: { with: Crake, has: Pay Chest, flag: warned }, then: { end: arrested } }
  - every: 1
    if: { with: Crake, has: Pay Chest }
    say: '"Lot One, I think." Crake plucks the chest from your arms and has it back in the hut before you can speak. "Next time it is the handcuffs."'
    then: [{ move: { item: Pay Chest, to: Weather Hut } }, { set: warned }]
  - { command: [hit crake, push crake, kick crake, attack crake], if: { with: Crake }, say: He has a form for that. You lose heart. }
  - { command: [enter car, ride car, ride hoist], if: { here: Hoist Car }, say: You get one leg in. That is all the room there is. }
