format: 1
title: The Bog Queen Wants Her Things Back
intro: >-
  You lay two thousand years in the peat and forty in Harrowmoss Museum. Last night you walked home,
  and found you could not sleep without your things. Bring your torc, your crown and your cauldron
  back to the Moss. Keep damp, for the museum air is death to you, and keep away from the watchman.
start: The Moss
carry: 5
par: 56
goal: [Gold Torc, Antler Crown, Silver Cauldron]
hero: { gold: 0 }
markets:
  - { at: Gift Shop, stock: [Grabber, Pencil, Tea Towel, Bottled Water] }
locks:
  - { into: Foyer, from: Car Park, until: { flag: unlocked }, say: The front door is locked. The curator always kept a spare key somewhere near. }
  - { into: Staff Kitchen, from: Coin Corner, until: { has: Staff Pass }, say: 'The door wants a staff pass. Somebody among the exhibits must have pocketed one.' }
  - { into: Treasury, until: { flag: red }, say: 'The red thread bars the door. You saw what it did when a moth touched it, and you step back.' }
  - { into: Treasury, until: { flag: blue }, say: 'The beam is off, but a grille has come down in its place.' }
  - { into: Strongroom, until: { flag: blue, not: { flag: red } }, say: 'The steel door has no handle, only a cable that runs off toward the switch room.' }
  # No squeezing past the watchman in a doorway
  - { into: North Gallery, from: Coin Corner, until: { not: { count: { name: beat, is: 1 } } }, say: The watchman is coming through that very doorway. Go another way! }
  - { into: Coin Corner, from: East Gallery, until: { not: { count: { name: beat, is: 3 } } }, say: The watchman is coming through that very doorway. Go another way! }
  - { into: East Gallery, from: Loom Corner, until: { not: { count: { name: beat, is: 5 } } }, say: The watchman is coming through that very doorway. Go another way! }
  - { into: Loom Corner, from: Great Hall, until: { not: { count: { name: beat, is: 7 } } }, say: The watchman is coming through that very doorway. Go another way! }
  - { into: Great Hall, from: Pottery Corner, until: { not: { count: { name: beat, is: 9 } } }, say: The watchman is coming through that very doorway. Go another way! }
  - { into: Pottery Corner, from: West Gallery, until: { not: { count: { name: beat, is: 11 } } }, say: The watchman is coming through that very doorway. Go another way! }
  - { into: West Gallery, from: Flint Corner, until: { not: { count: { name: beat, is: 13 } } }, say: The watchman is coming through that very doorway. Go another way! }
  - { into: Flint Corner, from: North Gallery, until: { not: { count: { name: beat, is: 15 } } }, say: The watchman is coming through that very doorway. Go another way! }
meters:
  damp: { start: 20, max: 20, quiet: true }
people:
  Watchman:
    route: [North Gallery, Coin Corner, East Gallery, Loom Corner, Great Hall, Pottery Corner, West Gallery, Flint Corner]
    pace: 2
    article: the
    presence: The watchman is here, and so is his torch.
  Mummy:
    at: Egyptian Room
    article: the
    aliases: [nebit, scribe]
    presence: The mummy is holding one elbow together with the other hand.
    description: Nebit, a clerk of granaries. A plastic card is tucked into his wrappings.
    greeting: '"Majesty. Forgive my not bowing, I am coming undone. A yard of clean linen and my staff pass is yours."'
    shrug: '"After my time."'
    topics:
      - { about: [pass, card, linen], say: '"It fell off a volunteer. Bring me linen. The shop has some with your face on."' }
      - { about: watchman, say: '"Round and round the galleries, sunwise, at half your speed. He never looks in a side room. Wait in one and let him by."' }
      - { about: [treasures, crown, torc, cauldron], say: '"Torc in the Treasury, cauldron in the safe. They took the crown for natural history and gave it to the eagle."' }
    gifts:
      - { item: Tea Towel, say: 'He binds up his elbow, with your face outward. "An honour," he says, and hands over the pass.', then: [{ give: Staff Pass }, { score: 10 }] }
exits:
  - { from: Conservation Lab, name: [down, drain], to: Alder Carr, if: { flag: drain }, say: 'You fold up small, which you are good at, and ride the drain out into the night.' }
locations:
  Car Park:
    scenery: { toad: He looks relieved., doormat: It says WELCOME. One corner is turned up., door: 'Oak, with a brass keyhole.' }
  Foyer:
    scenery: { fountain: 'Cold, green and just right for a soak.', pennies: Mostly wishes about football. }
  Staff Kitchen:
    scenery: { tap: You could have a good soak here., mugs: One says WORLD'S OLDEST MUM. }
  Switch Room:
    also:
      - { if: { flag: red }, text: The red lever is down. }
      - { if: { flag: blue }, text: The blue lever is down. }
    scenery:
      diagram: 'STRONGROOM: blue down, red up. TREASURY: both down. Under that, in biro: NEVER BOTH ROOMS AT ONCE, DEREK.'
      red lever: [{ if: { flag: red }, text: It is down. }, It is up.]
      blue lever: [{ if: { flag: blue }, text: It is down. }, It is up.]
  Bronze Passage:
    description: [{ if: { flag: red }, text: Axe heads line the way north to the Treasury. The tripod in the corner has shut its red eye. }]
    scenery: { tripod: Its cable runs off east., axe heads: You lent somebody that one. }
  Treasury:
    scenery: { plinth: 'Its top rests on a spring, and a wire runs to a bell. Something of stone, as heavy as the torc, could be put on it in exchange.' }
  Eagle Loft:
    also: [{ if: { not: { flag: crown } }, text: 'Your crown is in the nest, a yard beyond your reach.' }]
    scenery: { nest: It hangs out over a long drop., eagle: Somebody has given it an owl's eyes. }
  Curator's Office:
    scenery:
      desk: A notepad lies on top of the drafts.
      drafts: { aliases: book, description: Chapter nine says you were sacrificed. You slipped. }
      notepad: { aliases: pad, description: 'The top sheet is gone, but his pen has dented the next. A little shading would bring it up.' }
    also: A notepad lies by the telephone.
  Staff Corridor:
    scenery: { noticeboard: 'Dr Pym is asked to STOP writing down the safe number. Also, whoever hid the lab drain under the freezer: we can still smell the marsh.' }
  Conservation Lab:
    also: [{ if: { flag: drain }, text: An open drain leads down. }]
    scenery: { freezer: 'It holds half a badger and some choc ices. It stands on castors, and a smell of home comes from under it.' }
  Roman Room:
    scenery: { mosaic: { aliases: dog, description: It says to beware of it. }, emperor: He looks like a man who would drain a marsh. }
  Bog Room:
    scenery: { case: 'FEMALE, ABOUT FIFTY, LOW STATUS. You were thirty-four.' }
  Picnic Lawn:
    scenery: { sundial: It is night o'clock. }
  Cloakroom:
    scenery: { box: 'Nineteen gloves, no two alike.' }
  Stores:
    scenery: { crates: You open one. It holds smaller crates. }
items:
  Ammonite: { weight: 2, aliases: [fossil, stone], description: 'A coil of stone, just about as heavy as your torc.' }
  Safe: { at: Strongroom, fixed: true, container: true, locked: true, presence: '', description: It has a dial and wants four figures. }
  Staff Pass: { at: nowhere, weight: 0, aliases: card, description: You are now a volunteer called Maureen. }
  Gold Torc: { weight: 2, description: Eight ropes of gold twisted into one. It always pinched. }
  Antler Crown: { weight: 2, description: Nine tines. You had to go through doors sideways. }
  Silver Cauldron: { at: Safe, weight: 4, description: 'It has gods all round the outside and, still, a little soup.' }
  Latchkey: { weight: 0, aliases: key, description: The tag says FRONT DOOR. }
  Umbrella: { description: A device for keeping dry. Horrible. }
  Mop: { weight: 2, description: It has your hair. }
  Sandwich: { description: It is less well preserved than you. }
  Traffic Cone: { weight: 2, wearable: true, description: 'A crown of sorts, but not yours.' }
  Grabber: { at: nowhere, cost: 4, aliases: [dinosaur, toy], description: A dinosaur's head on a long stick. Squeeze the handle and it bites. }
  Pencil: { at: nowhere, cost: 1, weight: 0, description: 'Soft lead, good for shading. It says I DIG HARROWMOSS.' }
  Tea Towel: { at: nowhere, cost: 3, description: They have not caught your smile. }
  Bottled Water: { at: nowhere, cost: 2, aliases: bottle, description: 'One good soaking, to be drunk when you need it.' }
endings:
  home: { on: goal, result: win, text: 'Torc on, crown straight, cauldron at your feet, you sink into the black water. In the morning Dr Pym will find wet footprints, an empty safe and the end of his book.' }
  caught: { result: lose, text: '"How did you get out here, love?" says the watchman, and tucks you under his arm. The new case has a padlock.' }
  dust: { result: lose, text: 'You take one more step, and it takes you all over the floor. The cleaner comes at six.' }
rules:
  # The front door
  - { command: [lift toad, examine toad, move toad, take toad, search toad, look under toad], at: Car Park, once: true, say: The toad is hollow and has swallowed a key., then: [{ give: Latchkey }, { score: 5 }] }
  - { command: [lift doormat, lift mat, move doormat, search doormat, look under doormat, look under mat], at: Car Park, say: 'A note says: NOT HERE ANY MORE. ASK MR TOAD.' }
  - { command: [unlock door, open door, use latchkey, unlock door with latchkey, use latchkey on door], at: Car Park, if: { has: Latchkey }, menu: true, say: The key turns and sticks fast. The door swings in., then: [{ set: unlocked }, { remove: Latchkey }], else: You have no key to turn. }
  # Money
  - { command: [take pennies, take coins, search fountain], at: Foyer, once: true, menu: true, say: 'Offerings thrown in water are yours by ancient right. You collect ten pounds.', then: [{ gold: 10 }, { score: 5 }], else: Only buttons are left. }
  # Damp
  - { every: 1, if: { not: { any: [{ at: The Moss }, { at: Car Park }, { at: Bus Shelter }, { at: Picnic Lawn }, { at: Alder Carr }] } }, then: { add: { name: damp, by: -1 } } }
  - { enter: Boiler Room, say: The heat takes a great bite out of you., then: { add: { name: damp, by: -4 } } }
  - { every: 1, if: { count: { name: damp, is: 6 } }, say: Your knuckles are starting to flake. Find water. }
  - { every: 1, if: { count: { name: damp, is: 2 } }, say: You rustle when you move. }
  - { every: 1, if: { count: { name: damp, is: 0 } }, then: { end: dust } }
  - { enter: The Moss, then: { assign: { name: damp, to: 20 } } }
  - { command: [soak, drink, drink water, bathe, use tap, turn on tap, use fountain], at: [Foyer, Staff Kitchen], menu: true, say: You soak until you squelch., then: { assign: { name: damp, to: 20 } } }
  - { command: [drink bottled water, drink water, drink, soak, use bottled water], if: { has: Bottled Water }, menu: true, say: 'Filtered through peat, says the label. You thought you knew the taste.', then: [{ remove: Bottled Water }, { assign: { name: damp, to: 20 } }], else: 'You need the fountain, a tap or a bottle.' }
  # The watchman
  - { command: [wait, hide], say: You keep still. You have had the practice., takes: 1 }
  - { every: 1, if: { with: Watchman }, then: { end: caught } }
  - { every: 1, then: { add: { name: beat } } }
  - { every: 16, then: { assign: { name: beat, to: 0 } } }
  - every: 1
    at: [North Gallery, Coin Corner, East Gallery, Loom Corner, Great Hall, Pottery Corner, West Gallery, Flint Corner, Foyer, Gift Shop, Fossil Gallery, Bronze Passage, Staff Kitchen, Bog Room]
    say:
      - { if: { count: { name: beat, is: 0 } }, text: Boots squeak into the North Gallery. }
      - { if: { count: { name: beat, is: 1 } }, text: A torch swings from the North Gallery toward Coin Corner. }
      - { if: { count: { name: beat, is: 2 } }, text: Boots squeak into Coin Corner. }
      - { if: { count: { name: beat, is: 3 } }, text: A torch swings from Coin Corner toward the East Gallery. }
      - { if: { count: { name: beat, is: 4 } }, text: Boots squeak into the East Gallery. }
      - { if: { count: { name: beat, is: 5 } }, text: A torch swings from the East Gallery toward Loom Corner. }
      - { if: { count: { name: beat, is: 6 } }, text: Boots squeak into Loom Corner. }
      - { if: { count: { name: beat, is: 7 } }, text: A torch swings from Loom Corner toward the Great Hall. }
      - { if: { count: { name: beat, is: 8 } }, text: Boots squeak into the Great Hall. }
      - { if: { count: { name: beat, is: 9 } }, text: A torch swings from the Great Hall toward Pottery Corner. }
      - { if: { count: { name: beat, is: 10 } }, text: Boots squeak into Pottery Corner. }
      - { if: { count: { name: beat, is: 11 } }, text: A torch swings from Pottery Corner toward the West Gallery. }
      - { if: { count: { name: beat, is: 12 } }, text: Boots squeak into the West Gallery. }
      - { if: { count: { name: beat, is: 13 } }, text: A torch swings from the West Gallery toward Flint Corner. }
      - { if: { count: { name: beat, is: 14 } }, text: Boots squeak into Flint Corner. }
      - { if: { count: { name: beat, is: 15 } }, text: A torch swings from Flint Corner toward the North Gallery. }
  # The levers
  - { command: [pull red lever, pull red, push red lever], at: Switch Room, if: { flag: red }, menu: true, say: The red lever clanks up., then: { clear: red } }
  - { command: [pull red lever, pull red, push red lever], at: Switch Room, menu: { not: { flag: red } }, say: The red lever clanks down., then: { set: red } }
  - { command: [pull blue lever, pull blue, push blue lever], at: Switch Room, if: { flag: blue }, menu: true, say: The blue lever clanks up., then: { clear: blue } }
  - { command: [pull blue lever, pull blue, push blue lever], at: Switch Room, menu: { not: { flag: blue } }, say: The blue lever clanks down., then: { set: blue } }
  - { command: pull lever, at: Switch Room, say: The red lever or the blue lever? }
  # The cauldron
  - { command: [shade notepad, rub notepad, use pencil on notepad, shade notepad with pencil, rub notepad with pencil, use pencil], at: Curator's Office, if: { has: Pencil }, say: [{ if: { flag: code }, text: It still says 1983. }, 'White figures rise out of the grey: 1983. The year they dug you up. The sentimental old fool.'], then: { set: code }, else: You need something soft to shade it with. }
  - { command: [open safe, unlock safe, turn dial], at: Strongroom, if: { locked: Safe, not: { flag: code } }, say: 'Ten thousand numbers, and you would be dust by the fortieth. He must have written it down.' }
  - { command: [open safe, unlock safe, turn dial, dial 1983, enter 1983], at: Strongroom, if: { locked: Safe, flag: code }, menu: true, say: 'One, nine, eight, three. The safe opens on your cauldron.', then: [{ open: Safe }, { score: 10 }] }
  - { command: [push freezer, move freezer, pull freezer, roll freezer, look under freezer], at: Conservation Lab, once: true, say: The freezer trundles aside. A drain leads down toward the smell of alders., then: [{ set: drain }, { score: 10 }], else: It has gone as far as its flex allows. }
  # The crown
  - { command: [use grabber, use grabber on crown, use grabber on nest, take crown with grabber, take crown], at: Eagle Loft, if: { has: Grabber, not: { flag: crown } }, say: The little dinosaur leans out over the drop and bites. You reel in your crown., then: [{ set: crown }, { give: Antler Crown }, { score: 10 }] }
  - { command: [take crown, examine crown, climb nest], at: Eagle Loft, if: { not: { flag: crown } }, say: It is out of reach. You need a longer arm with a grip on the end. }
  - { command: [use mop, use mop on crown, use umbrella, use umbrella on crown], at: Eagle Loft, if: { not: { flag: crown }, any: [{ has: Mop }, { has: Umbrella }] }, say: That would only knock it into the whale. You need something that grips. }
  # The torc
  - { command: [swap ammonite for torc, swap torc for ammonite, swap torc with ammonite, put ammonite on plinth, use ammonite on plinth, use ammonite on torc, use ammonite], at: Treasury, if: { has: Ammonite, not: { flag: torc } }, say: 'Stone on, gold off. The bell thinks about it, and says nothing.', then: [{ set: torc }, { remove: Ammonite }, { give: Gold Torc }, { score: 10 }] }
  - { command: [take torc, wear torc], at: Treasury, if: { not: { flag: torc } }, say: 'The plinth rises with it, and a bell draws breath. You let go. Something must take its place.' }
  # Flavour
  - { command: [open umbrella, use umbrella], if: { has: Umbrella }, say: 'Bad luck, they say. You were drowned in a bog.' }
  - { command: eat sandwich, if: { has: Sandwich }, say: Your last meal is in a jar in the lab. You would hate to confuse the record. }
  - { command: sing, say: { cycle: [You sing the one about the heron. A bit of your lip comes off., You have forgotten the second verse. So has everyone.] } }
  - { command: [sleep, lie down], say: Not without your things. }
  - { command: [weave, use loom, fix loom], at: Loom Corner, say: You rethread the loom. Nobody will ever notice. }
  - { command: [pet wolf, stroke wolf, examine wolf], at: Hall of Beasts, say: You think you knew his mother. }
  - { command: [get in case, enter case], at: Bog Room, say: Forty years was plenty. }
tasks:
  - { text: Get into the museum., done: { flag: unlocked }, hints: [Lift the toad.] }
  - { text: Get past the staff door., done: { visited: Staff Kitchen }, if: { visited: Foyer }, hints: [Talk to the mummy., The fountain will pay for a tea towel.] }
ranks: { 0: Exhibit, 60: Restless Remains, 150: Queen of the Moss }
