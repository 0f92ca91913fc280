title: Everything Must Go
intro: >-
  You dressed the windows at Pargeter's for forty-one years, and the receivers have had your pension. At eight
  they come for the rest. Five things are too good for them: the Christmas swan, the wedding dress, the staff cup,
  the pension ledger and the weathercock. Get them to your van. Mind your back, and mind the watchman.
moves: 240
carry: 8
hero: { gold: 5 }
meters:
  nerve: { start: 16, max: 16 }
warnings: { 60: A milk float whines past., 15: The sky is going grey. }
ranks: { 0: Just Looking, 50: Account Customer, 110: Floorwalker }
markets:
  - { at: Night Stall, stock: [Torch, Spanner, Flask, Lucky Heather] }

rooms:
  Van:
    description: Blankets are spread in the back, ready. The mews is north.
    scenery: { blankets: Off your own bed. }
    exits: { north: Mews }
  Mews:
    description: Wet setts. The loading bay is north, a light burns to the west, and your van is south.
    exits: { north: Loading Bay, west: Night Stall }
  Night Stall:
    description: Tea, hardware and no questions, under a tarpaulin. The High Street is north and the mews east.
    scenery: { tarpaulin: Property of British Rail. }
    exits: { north: High Street }
  High Street:
    description: CLOSING DOWN, say the windows, in a lettering you would not have allowed. The stall is south.
    scenery: { windows: { description: Somebody has used sticky tape., aliases: lettering } }
  Loading Bay:
    description: The shutter never did meet the floor. The staff passage is north; the goods lift is to the east.
    scenery: { lift: 'A plate says: "Second floor only. Shares its motor with the escalator."' }
    exits:
      north: Staff Passage
      east: Goods Lift
  Goods Lift:
    description: A quilted cage that goes up to the kitchens. The bay is west.
    exits: { up: Still Room }
  Staff Passage:
    description: Two hundred cards stand in the rack by the time clock. Steps go down; the shop is north and the bay south.
    scenery: { cards: { description: Yours is number 114., aliases: rack }, clock: It still thinks you are late. }
    exits: { north: Haberdashery, down: Basement }
  Basement:
    description: Green tile and pipes. The switch room is west, the tube room east, the dummy store north and the boilers south.
    exits: { west: Switch Room, east: Tube Room, north: Dummy Store, south: Boiler Room }
  Switch Room:
    description: Two levers stand out from a marble board, one red and one green. The way back is east.
    also:
      - { if: { flag: lift }, text: The red points to LIFT. }
      - { if: { not: { flag: lift } }, text: The red points to ESCALATOR. }
      - { if: { flag: bridal }, text: The green points to BRIDAL. }
      - { if: { not: { flag: bridal } }, text: The green points to FOOD HALL. }
    scenery: { red lever: It gives the motor to the lift or the escalator., green lever: It raises one fire shutter and drops the other. }
  Boiler Room:
    description: Gog and Magog, cold for the first time since the war. The way out is north.
    scenery: { boilers: { description: A cat has been living in Magog., aliases: [gog, magog] } }
  Tube Room:
    description: Every pneumatic tube in the building ends here, over a wire basket. The way out is west.
    scenery: { tubes: Like an organ designed by an accountant. }
  Dummy Store:
    dark: true
    description: Sixty old colleagues stand about with no clothes on. The strongroom is north and the basement south.
    scenery: { dummies: { description: You know them all by name., aliases: colleagues } }
    exits: { north: { to: Strongroom, door: Steel Door } }
  Strongroom:
    dark: true
    points: 5
    description: Shelves of nothing, carefully labelled. The door is south.
  Haberdashery:
    description: A thousand little drawers. Perfumery is north, Gloves east and the staff passage south.
    scenery: { drawers: Buttons for coats long since buried. }
    exits: { north: Perfumery, east: Gloves }
  Perfumery:
    description: The bottles have gone but the smell will have to be demolished. The hall is east, the food hall west and Haberdashery south.
    exits: { east: Grand Hall, west: Food Hall }
  Grand Hall:
    description: The escalator rises past a dry fountain. Perfumery is west, Gloves south and the great window north.
    scenery: { fountain: Wishes glint in the bottom., escalator: It has a gate that opens only when the motor runs. }
    exits: { south: Gloves, north: Great Window, up: Gallery }
  Gloves:
    description: Plaster hands wave you through, north to the hall, west to Haberdashery or east to Stationery.
    scenery: { hands: One has been rearranged rudely. }
    exits: { east: Stationery }
  Stationery:
    description: On the pad for trying pens, many people have written goodbye. Gloves is west.
    scenery: { pad: 'Among the farewells: "Strongroom = the year on the clock. DO NOT write this down."' }
  Great Window:
    description: Your stage, twelve feet by thirty. The hall is south.
  Food Hall:
    description: Tiled pheasants fly over empty slabs. The cold room is north and Perfumery east.
    exits: { north: Cold Room }
  Cold Room:
    dark: true
    description: Hooks, and a slow drip. The way out is south.
  Gallery:
    description: A brass rail circles the well. Bridal is west, Menswear east and Millinery north. Stairs go up, and the escalator down.
    exits: { west: Bridal, east: Menswear, north: Millinery, up: Top Landing }
  Bridal:
    points: 5
    description: White carpet, on which nobody was ever allowed to have tea. The gallery is east.
  Menswear:
    description: Mahogany and discretion. The fitting rooms are east and the gallery west.
    exits: { east: Fitting Rooms }
  Fitting Rooms:
    description: Three mirrors show three elderly burglars. Menswear is west.
    scenery: { mirrors: The one on the left looks guilty. }
  Millinery:
    description: Bare hat stands, like a winter orchard. The gallery is south.
  Top Landing:
    description: Toys are west, the tea room south and the counting house east. Stairs go down, and a narrower flight up.
    exits: { west: Toys, south: Tea Room, east: Counting House, up: Roof Garden }
  Toys:
    description: A ride-on railway runs north into the grotto, under a portcullis worked by a striped lever. The landing is east.
    also: [{ if: { flag: grotto }, text: The portcullis is up and the crossing gate is down across the way east. }]
    scenery: { striped lever: Portcullis up means crossing gate down. Safety first., railway: Sixpence a go. }
    exits: { north: Grotto }
  Grotto:
    dark: true
    points: 5
    description: Cotton-wool snow lies round an empty throne. Toys are south.
    scenery: { throne: It smells faintly of whisky. }
  Tea Room:
    description: Chairs on tables, palms in pots. The still room is south, the bandstand west and the landing north.
    exits: { south: Still Room, west: Bandstand }
  Bandstand:
    description: A white piano, too big to steal. The tea room is east.
    scenery: { piano: It knows only selections. }
  Still Room:
    description: Urns in a row. The goods lift goes down from here, and the tea room is north.
    scenery: { urns: Stone cold. }
  Counting House:
    description: High stools face a brass tube with a plunger. The boardroom is east and the landing west.
    scenery:
      tube:
        aliases: plunger
        description:
          - { if: { flag: sent }, text: It is clear. }
          - A canister is stuck just out of reach, rattling like a key. You could push the plunger.
    exits: { east: { to: Boardroom, door: Oak Door } }
  Boardroom:
    points: 5
    description: Four Pargeters hang on the wall, each with less chin than the last. The door is west.
    scenery: { pargeters: { description: They avoid your eye., aliases: portraits } }
  Roof Garden:
    description: Dead geraniums and all the lights of the town. The clock tower is north, and the stairs go down.
    exits: { north: Clock Tower }
  Clock Tower:
    description: You stand on the leads above the dial, which says PARGETER 1887. The garden is south.
    scenery: { dial: PARGETER 1887. }

items:
  Clockwork Swan: { at: Grotto, target: Van, points: 20, weight: 3, description: It has bowed to four generations. }
  Wedding Dress: { at: Bridal, target: Van, points: 20, weight: 2, description: Nine yards of silk. You have pinned it on sixty times. }
  Staff Cup: { at: Boardroom, target: Van, points: 20, weight: 2, description: For the tug of war. Display won it once. }
  Pension Ledger: { at: Strongroom, target: Van, points: 20, weight: 3, description: It shows just where the money went. }
  Weathercock: { at: Clock Tower, target: Van, points: 20, weight: 5, description: A gilt errand boy. One big nut held him on through the Blitz. }
  Torch: { cost: 4, light: true, on: false, description: Rubber. }
  Spanner: { cost: 7, description: For big nuts. }
  Flask: { cost: 3, description: One good swallow of sweet tea. }
  Lucky Heather: { cost: 2, weight: 0, article: some, description: It has not done much for the stallholder. }
  Steel Door: { locked: true, description: It has four numbered wheels. }
  Oak Door: { locked: true, key: Brass Key }
  Wire Basket: { at: Tube Room, fixed: true, container: true }
  Canister: { container: true, open: false, weight: 0 }
  Brass Key: { at: Canister, weight: 0, description: Labelled BOARD. }
  Umbrella: { at: Menswear, cost: 8, description: Silk. The stall would give you something for it. }
  Truffles: { at: Cold Room, cost: 14, article: some, description: A forgotten tin. Worth money. }
  Paste Tiara: { at: Great Window, wearable: true, description: Convincing from the pavement. }
  Cloche Hat: { at: Millinery, wearable: true }
  Shovel: { at: Boiler Room, weight: 4 }
  Locker Key: { at: Fitting Rooms, weight: 0, description: The lockers were sold on Tuesday. }
  Bath Bun: { at: Tea Room, edible: true, description: Yesterday's. }

people:
  Grice:
    article: none
    aliases: watchman
    route: [Haberdashery, Gloves, Grand Hall, Perfumery]
    pace: 2
    presence: Grice the watchman swings his lamp this way.
    description: The receivers' man.
  Dot:
    article: none
    at: Night Stall
    presence: Dot is wiping the counter.
    greeting: '"I buy as well as sell, dear."'
    topics:
      - { about: [Grice, watchman], say: '"Round and round the ground floor, and stops a bit in each. Never goes upstairs."' }
      - { about: [nerve, nerves], say: '"Sit in your van a minute. Or take a flask."' }

locks:
  - { into: Gallery, from: Grand Hall, until: { not: { flag: lift } }, say: The escalator is dead and its gate shut. }
  - { into: Grand Hall, from: Gallery, until: { not: { flag: lift } }, say: The escalator is dead and its gate shut. }
  - { into: Still Room, from: Goods Lift, until: { flag: lift }, say: The lift has no power. }
  - { into: Goods Lift, from: Still Room, until: { flag: lift }, say: The lift has no power. }
  - { into: Bridal, until: { flag: bridal }, say: A fire shutter is down. }
  - { into: Food Hall, until: { not: { flag: bridal } }, say: A fire shutter is down. }
  - { into: Grotto, until: { flag: grotto }, say: The portcullis is down. }
  - { into: Top Landing, from: Toys, until: { not: { flag: grotto } }, say: The crossing gate is down. }

rules:
  - { command: pull red lever, at: Switch Room, if: { flag: lift }, menu: true, say: Overhead the escalator starts to grumble., then: { clear: lift } }
  - { command: pull red lever, at: Switch Room, menu: true, say: The escalator stops. The lift hums., then: { set: lift } }
  - { command: pull green lever, at: Switch Room, if: { flag: bridal }, menu: true, say: Bridal shuts and the food hall opens., then: { clear: bridal } }
  - { command: pull green lever, at: Switch Room, menu: true, say: The food hall shuts and Bridal opens., then: { set: bridal } }
  - { command: pull striped lever, at: Toys, if: { flag: grotto }, menu: true, say: The portcullis drops and the gate lifts., then: { clear: grotto } }
  - { command: pull striped lever, at: Toys, menu: true, say: The portcullis rises to a tinny carol. Behind you the crossing gate drops., then: { set: grotto } }
  - { command: [search fountain, take wishes, take coins], at: Grand Hall, once: true, menu: true, say: You collect six pounds' worth of wishes., then: { gold: 6 }, else: Only pfennigs are left. }
  - { command: [push plunger, use tube], at: Counting House, once: true, menu: true, say: Something rattles away down through the building., then: [{ set: sent }, { move: { item: Canister, to: Wire Basket } }] }
  - command: [turn wheels, open steel door, unlock steel door]
    at: Dummy Store
    if: { locked: Steel Door, dark: false }
    menu: true
    ask: { question: Which four figures?, answers: 1887, wrong: The handle stays put. }
    say: The door sighs open.
    then: { open: Steel Door }
  - { command: [unbolt weathercock, undo nut, use spanner on weathercock], at: Clock Tower, if: { has: Spanner, not: { flag: unbolted } }, menu: true, say: The nut gives with a shriek., then: { set: unbolted } }
  - { command: take weathercock, at: Clock Tower, if: { not: { flag: unbolted } }, say: He is bolted on. }
  - { command: [drink flask, drink tea], if: { has: Flask }, menu: true, say: That is better., then: [{ remove: Flask }, { add: { name: nerve, by: 8 } }] }
  - { command: eat bun, if: { has: Bath Bun }, say: Sugar steadies you., then: [{ remove: Bath Bun }, { add: { name: nerve, by: 4 } }] }
  - { enter: Van, then: { assign: { name: nerve, to: 16 } } }
  - { every: 2, if: { not: { any: [{ at: Van }, { at: Mews }, { at: Night Stall }, { at: High Street }] } }, then: { add: { name: nerve, by: -1 } } }
  - { every: 1, if: { count: { name: nerve, is: 0 } }, then: { end: funk } }
  - { every: 1, if: { with: Grice, flag: warned }, then: { end: caught } }
  - { every: 1, if: { with: Grice }, say: '"Out," says Grice, and walks you there by the elbow. "Next time it is the police."', then: [{ set: warned }, { teleport: Mews }] }
  - { every: 3, chance: 0.5, if: { at: Staff Passage }, say: Boots squeak somewhere to the north. }
  - { command: play piano, at: Bandstand, say: { cycle: [One finger of Tea for Two., You think better of an encore.] } }
  - { command: [punch card, clock in], at: Staff Passage, say: Overtime at last. }
  - { command: sit on throne, at: Grotto, say: Nobody asks you for anything. It is lovely. }
  - { command: wear dress, if: { has: Wedding Dress }, say: Not with these shoes. }
  - { command: wind swan, if: { has: Clockwork Swan }, say: It bows. So do you. }
  - { action: [sing, shout], say: A Pargeter's employee does not raise the voice. }

endings:
  away: { on: goal, result: win, text: You drive off at a legal speed. The ledger goes to the newspapers; the swan goes in your own front window. }
  caught: { result: lose, text: The constable remembers your Christmas windows. It makes no difference. }
  funk: { result: lose, text: Your nerve goes. They find you at eight standing quite still in an elegant attitude. }
  late: { on: moves, result: lose, text: Men with clipboards are getting out of a car. }
