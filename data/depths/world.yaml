format: 2
title: The Depths
intro: >-
  The abbey sank three hundred years ago, and its bell has started ringing again. Go down three floors and stop it.

  Listen at each door: you can often pick your fights. In a fight, every enemy shows what it will do next, so read
  before you swing, and run only while it is busy. Wounds stay until a potion or a new level mends them, and mana is
  scarce.
outro: >-
  The floors are drawn afresh from each seed, so "adventure depths" is a new descent.

hero: { name: Wick, hp: 30, mp: 6, damage: 3-5 }
figures: { hero-hp: 6, level-damage: 1, mp-growth: 0.3, stock: 2, parting-blow: 0.5 }

sounds:
  vault: the slither of coins
  potion: a slow, sweet dripping
  loot: a chest lid creaking
  market: someone counting change
  stairs: a cold draught from below

floors:
  - name: The Cellars
    intro: The steps end in a smell of old wine and new rat. Far below, the bell tolls once.
    walls: 7
    potions: 1
    monsters: [rats, ogre, sentry, spider, [friar, puffball]]
    loot: [Healing Draught, Cellarer's Knife, [Blue Tincture, Leather Apron], [Silver Corkscrew, Bottle of the Comet Year]]
    vaults:
      - guard: [jailer, broodmother]
        loot: [[Pilgrim's Sword, Censer Flail], Ember]
    rooms:
      - Barrels the size of cottages lean on one another.
      - A cheese has been left here so long that it has a shadow of its own.
      - Somebody has chalked a tally on the wall, and given up at nine.
      - Roots have come through the vault and taken hold of a lantern.
      - Broken bottles crunch underfoot.
      - A long table is laid for forty, under an inch of dust.
      - Hams hang from the ceiling like sleeping bats.
      - Sacks of grain have sprouted white in the dark.
      - A cold oven gapes in the wall.
      - A row of sandals waits, in pairs, beside a bench.
      - The floor is sticky, and dark red. It is probably wine.
      - Candle ends stand in a ring on an upturned tub.
      - A dumb waiter hangs by one rope.
      - Apples have shrunk to walnuts on their racks.
      - Small wet footprints cross the floor and go up the wall.
      - A cider press stands with its screw half turned.
      - A ladle the size of an oar hangs over a dry vat.
      - Someone has bricked up a doorway, and someone else has scratched at it.
      - Jars of pickled walnuts watch you go by.
      - A heap of coal has a hollow in it, still warm.
      - A notice says that the brethren are not to sing down here.
      - Bees have built in a cowl, and gone.
      - A salt pig lies on its side, licked hollow.
      - Mushrooms stand in rows, tallest at the back.
      - A drain in the floor breathes in and out.

  - name: The Ossuary
    intro: The monks are all here, sorted by size. The bell is louder, and the skulls hum with it.
    walls: 7
    potions: 1
    markets: 1
    stock: [Healing Draught, Healing Draught, Healing Draught, Blue Tincture, Blue Tincture, Pilgrim's Sword, Leather Apron, Mail Shirt, Ember, Rime]
    monsters: [acolyte, troll, wraith, ringer, [puffball-bed, sergeant]]
    loot: [[Healing Draught, Blue Tincture], [Ember, Rime], [Gold Tooth, Bishop's Ring]]
    vaults:
      - guard: [bone-knight, anchoress]
        loot: [[Mail Shirt, Prior's Mace], Saint's Cordial]
    rooms:
      - Thigh bones are stacked to the roof, as neat as firewood.
      - A chandelier of ribs turns slowly on its chain.
      - Every skull in this wall has been turned to face the other way.
      - A niche has a name on it, and nobody in it.
      - Finger bones spell out a grace in the plaster.
      - Lime dust hangs in the air and tastes of chalk.
      - A stone abbot lies on his tomb with his hands over his ears.
      - A wheelbarrow of teeth has been left halfway across the floor.
      - The ceiling is so low that the monks here are stored lying down.
      - Black wax has run down the walls and set.
      - A ledger on a lectern lists the dead, with some crossed out again.
      - An arch of spines leads nowhere in particular.
      - A dry font is full of buttons.
      - Someone has swept here, and recently.
      - A coffin lid is scored on the inside.
      - Kneecaps have been set in the floor like cobbles.
      - A skeleton sits on a stool, halfway through labelling another.
      - An hourglass is running upwards, very slowly.
      - Shrouds hang on a line to dry.
      - One skull has a candle in it, and looks the brighter for it.
      - A mural of the Dance of Death has a gap left in it, about your height.
      - Jawbones chatter on a shelf whenever the bell sounds.
      - A basket is marked ODDS, and a smaller one ENDS.
      - Two skeletons share a niche, and have plainly quarrelled.
      - Water beads on the floor here. It is coming up from below.

  - name: The Drowned Chapel
    intro: Black water comes up to your shins. Each stroke of the bell sends a ring across it.
    walls: 7
    potions: 1
    markets: 1
    stock: [Saint's Cordial, Saint's Cordial, Blue Tincture, Blue Tincture, Verger's Boathook, Cope of Scales, Hoarfrost]
    monsters: [deacon, eel, penitent, gargoyle, [choir, verger]]
    loot: [Saint's Cordial, Blue Tincture, [Pearl Rosary, Collection Plate]]
    vaults:
      - guard: [reliquary, crusader]
        loot: [[Bellfounder's Hammer, Crusader's Plate], Thunderclap]
    rooms:
      - Pews drift about, nudging each other.
      - Green light comes through a window with a river behind it.
      - Hymn books float face down.
      - The organ pipes are full of eels, and play when they turn over.
      - A saint stands in water to her chin, looking patient.
      - Weed hangs from the pulpit like a beard.
      - Candles burn under the surface, and give no heat.
      - A bell rope trails through the water, twitching.
      - Mussels have covered the altar rail.
      - The painted heaven is peeling off the roof in strips.
      - A shoal of white fish keeps to the aisle.
      - The confessional is shut, and leaking.
      - Coins lie on the bottom, all of them heads.
      - A banner has rotted to one word, which is SILENCE.
      - The flagstones slope away, and the water reaches your belt.
      - A brass eagle holds its lectern just clear of the flood.
      - Surplices drift past with their arms out.
      - The hymn board gives the same number five times.
      - A crab has moved into the poor box.
      - Bubbles rise from under a tombstone, in time with the bell.
      - The rood screen has caught a rowing boat.
      - A wedding veil is snagged on a pillar, and pulls against the current.
      - Frogs sit along the choir stalls, waiting for their note.
      - A stair goes up six steps and thinks better of it.
      - Tide marks on the wall are dated, up to next year.

boss: abbot

items:
  Spark: { at: hero, spell: lightning, damage: 8, mana: 3, description: The one spell that your aunt had time to teach you. }
  Ember: { spell: fire, damage: 10, mana: 3, cost: 40, description: A word that is hot to say. }
  Rime: { spell: ice, damage: 10, mana: 3, cost: 40, description: It leaves frost on your teeth. Each hit takes a tenth off an enemy's blows. }
  Thunderclap: { spell: lightning, damage: 20, mana: 5, description: Best said with your fingers in your ears. }
  Hoarfrost: { spell: ice, damage: 16, mana: 4, cost: 120, description: It is said through chattering teeth. }
  Healing Draught: { at: hero, heals: 14, cost: 20, description: It tastes of pennies. It also ends poison. }
  Saint's Cordial: { heals: 28, cost: 40, description: Bottled from a statue that wept. It also ends poison. }
  Blue Tincture: { raises: { by: 6, attributes: mana }, cost: 20, description: Your tongue will be that colour for a week. }
  Cellarer's Knife: { damage: 1, cost: 20, description: Made for cheese. You have a hand free for a second weapon. }
  Pilgrim's Sword: { damage: 2, cost: 60, description: "Plain, and much mended." }
  Censer Flail: { damage: 2, cost: 60, description: It still smells faintly of Sundays. }
  Prior's Mace: { damage: 3, cost: 100, description: For a man forbidden to shed blood. }
  Verger's Boathook: { damage: 4, cost: 200, description: For reaching the back pews. }
  Bellfounder's Hammer: { damage: 5, description: It was made to ring bells. It will also stop them. }
  Leather Apron: { armor: 1, cost: 40, description: Proof against most spills. }
  Mail Shirt: { armor: 2, cost: 90, description: Its last owner has no more need of it. }
  Cope of Scales: { armor: 3, cost: 180, description: Sewn from something that lived in the font. }
  Crusader's Plate: { armor: 4, description: Barnacled but sound. }
  Silver Corkscrew: { cost: 40, description: Worn thin by devotion. A market would buy it. }
  Bottle of the Comet Year: { cost: 50, description: Far too good to drink. A market would buy it. }
  Gold Tooth: { cost: 40, description: So much for the vow of poverty. A market would buy it. }
  Bishop's Ring: { cost: 60, description: The finger comes off with a twist. A market would buy it. }
  Pearl Rosary: { cost: 60, description: The oysters have added a few. A market would buy it. }
  Collection Plate: { cost: 50, description: "Silver, with one button in it. A market would buy it." }

enemies:
  # The Cellars. Each teaches one answer.
  rats:
    names: Rats
    sound: scratching and squeaking
    intro: They pour out of a barrel, and there is no trick to them.
    hp: 8-11
    damage: 2-3
    experience: 3
    gold: 4
    abilities: [attack, attack, { name: Swarm, power: 2 }]
  ogre:
    names: Cellar Ogre
    sound: heavy snoring
    intro: It is slow. Defend when the club comes down, and it will be off its feet.
    hp: 17-20
    damage: 2-4
    experience: 5
    gold: 8
    abilities:
      - { name: Club Smash, power: 4, wind-up: The ogre heaves its club over its head. }
      - attack
  sentry:
    names: Skeleton Sentry
    sound: bones pacing up and down
    intro: It knows one drill. Don't swing at the shield; a spell goes through it.
    hp: 11-13
    damage: 3-4
    experience: 4
    gold: 7
    abilities:
      - attack
      - { name: Shield Wall, guard: true, counter: 2, say: The sentry lowers its shield. }
  spider:
    names: Cask Spider
    sound: a dry ticking of legs
    intro: Its fangs are wet. What they do not pierce, they can't poison.
    hp: 9-12
    damage: 2-3
    weak: fire
    experience: 4
    gold: 6
    abilities: [{ name: Venom Bite, poison: 3 }, attack, attack]
  friar:
    names: Pickled Friar
    sound: a hiccup, and a hymn
    intro: Defend, and he gets his drink. Hit him hard enough, and he spills it.
    hp: 15-17
    damage: 2-3
    experience: 4
    gold: 6
    abilities:
      - { name: One for the Road, power: 1.5, heals: 8, interrupt: 7, wind-up: The friar works at a cork with his teeth. }
      - attack
  puffball:
    names: Puffball
    sound: a soft wheezing
    intro: It is as big as a sheep, and getting bigger. Burst it first.
    hp: 9-12
    damage: 3-4
    weak: [fire, ice]
    experience: 3
    gold: 3
    abilities:
      - { name: Spit, power: 0.5 }
      - name: Burst
        power: 3
        pierces: true
        wind-up: The puffball swells until its skin creaks.
        then: [{ rout: puffball }]
  jailer:
    names: Jailer
    sound: keys jangling
    intro: He has kept this door for three centuries, and been paid for none of them.
    hp: 28-31
    damage: 4-7
    escort: rats
    experience: 6
    gold: 25
    then: [{ score: 10 }]
    abilities:
      - { name: Barred Door, guard: true, counter: 1 }
      - { name: Ring of Keys, power: 3, wind-up: The jailer whirls his keys on their chain. }
      - attack
  broodmother:
    names: Broodmother
    sound: a great many legs
    intro: She fills the room from corner to corner. The eggs are moving.
    hp: 32-36
    damage: 4-7
    weak: fire
    experience: 9
    gold: 28
    then: [{ score: 10 }]
    abilities:
      - { name: Venom Bite, poison: 3 }
      - { name: Hatch, calls: spiderling, interrupt: 8, wind-up: The broodmother rolls an egg forward. }
      - attack
  spiderling: { names: Spiderling, hp: 4-5, damage: 2-3, weak: fire }

  # The Ossuary. The answers now cost something.
  acolyte:
    names: Acolyte
    sound: muttered Latin
    intro: No shield will stop what he is saying. Only a hard enough blow will.
    hp: 26-30
    damage: 4-6
    experience: 7
    gold: 14
    abilities:
      - { name: Anathema, power: 3, pierces: true, interrupt: 16, wind-up: The acolyte's chant rises. }
      - attack
  troll:
    names: Marrow Troll
    sound: sucking and crunching
    intro: Whatever it bites, it mends by, shield or no shield. It has old burns that never closed.
    hp: 30-33
    damage: 5-7
    weak: fire
    experience: 8
    gold: 12
    abilities:
      - attack
      - { name: Gorge, power: 2, heals: 14, interrupt: 18, wind-up: The troll tucks a shroud under its chin. }
  wraith:
    names: Wraith
    sound: someone weeping
    intro: Steel goes through it like a spoon through fog.
    hp: 16-19
    damage: 4-6
    resists: weapons
    weak: lightning
    experience: 7
    gold: 12
    abilities: [attack, { name: Cold Kiss, power: 2, drains: true }]
  ringer:
    names: Handbell Ringer
    sound: a small bell, muffled
    intro: He is not much by himself, and he does not mean to be by himself.
    hp: 22-25
    damage: 4-6
    experience: 7
    gold: 16
    abilities:
      - { name: Alarm, power: 2, calls: risen, interrupt: 17, wind-up: The ringer swings his bell up to the roof. }
      - attack
  risen: { names: Risen Monk, hp: 10-12, damage: 4-6, weak: fire }
  puffball-bed:
    names: Grave Gardener
    sound: a trowel scraping, and wheezing
    intro: He has grown something in the old abbots, and is proud of it.
    hp: 18-20
    damage: 4-6
    escort: puffball
    experience: 5
    gold: 12
    abilities: [attack, { name: Water, heals: 6 }]
  sergeant:
    names: Bone Sergeant
    sound: orders barked without a throat
    intro: The two of them take turns behind their shields.
    hp: 18-20
    damage: 4-6
    escort: sentry
    experience: 5
    gold: 10
    abilities: [{ name: Shield Wall, guard: true, counter: 2 }, attack]
  bone-knight:
    names: Bone Knight
    sound: armour with nobody warm in it
    intro: He salutes you, and something falls out of his visor.
    hp: 55-61
    damage: 7-10
    weak: ice
    experience: 14
    gold: 45
    then: [{ score: 20 }]
    abilities:
      - attack
      - { name: Riposte, guard: true, counter: 2 }
      - { name: Great Cleave, power: 3, wind-up: The knight takes his sword in both hands. }
      - attack
  anchoress:
    names: Anchoress
    sound: one voice singing behind a wall
    intro: She was walled up here at her own request, and did not ask for company.
    hp: 40-46
    damage: 6-9
    escort: risen
    experience: 14
    gold: 45
    then: [{ score: 20 }]
    abilities:
      - attack
      - { name: Last Rites, power: 3, pierces: true, interrupt: 15, wind-up: The anchoress begins on your name. }
      - { name: Vigil, heals: 10, interrupt: 8 }

  # The Drowned Chapel. Two things happen at once.
  deacon:
    names: Drowned Deacon
    sound: a sermon, bubbling
    intro: He preaches, and his server keeps order.
    hp: 32-35
    damage: 5-7
    escort: risen
    experience: 11
    gold: 20
    abilities:
      - { name: Anathema, power: 3, pierces: true, interrupt: 22, wind-up: The deacon reaches his last point. }
      - attack
  eel:
    names: Font Eel
    sound: something long turning over in water
    intro: It has been baptised a great many times, to no effect.
    hp: 36-40
    damage: 6-9
    weak: ice
    resists: lightning
    experience: 11
    gold: 18
    abilities:
      - { name: Needle Teeth, poison: 4 }
      - attack
      - { name: Coil, power: 2.5, pierces: true, interrupt: 22, wind-up: The eel throws a loop around your knees. }
  penitent:
    names: Penitent
    sound: a whip, and counting
    intro: The more it is hurt, the more it means it. Keep something back for the end.
    hp: 50-54
    damage: 6-8
    experience: 11
    gold: 18
    abilities:
      - { name: Ecstasy, once: true, power: 3, pierces: true, below: 0.6, wind-up: The penitent has reached the last bead. Finish it now. }
      - { name: Knotted Cord, poison: 2 }
      - { name: Kneel, power: 0, say: The penitent kneels and counts its sins. }
      - attack
  gargoyle:
    names: Gargoyle
    sound: stone grinding on stone
    intro: It is stone when it likes, and it likes to be when you swing.
    hp: 32-36
    damage: 7-9
    weak: lightning
    resists: fire
    experience: 11
    gold: 20
    abilities:
      - { name: Stone Skin, guard: true, counter: 1 }
      - attack
      - { name: Plummet, power: 3, wind-up: The gargoyle flaps up into the roof. }
      - attack
  choir:
    names: Choirmaster
    sound: a descant, and weeping
    intro: His one remaining treble has been dead for some time.
    hp: 22-25
    damage: 5-7
    escort: wraith
    experience: 6
    gold: 12
    abilities: [attack, { name: Da Capo, heals: 10, interrupt: 8 }]
  verger:
    names: Verger
    sound: a staff knocking, and a great crunching
    intro: He shows you to a seat. The troll is already in it.
    hp: 14-17
    damage: 5-7
    escort: troll
    experience: 5
    gold: 12
    abilities: [attack, { name: Hush, guard: true, counter: 1 }]
  reliquary:
    names: Walking Reliquary
    sound: gold feet wading
    intro: It holds parts of eleven saints, and they have voted to attack.
    hp: 82-90
    damage: 9-12
    weak: lightning
    experience: 20
    gold: 60
    then: [{ score: 30 }]
    abilities:
      - attack
      - { name: Halo, power: 2.5, pierces: true, interrupt: 20, wind-up: Light leaks from the reliquary's hinges. }
      - { name: Shut Tight, guard: true, counter: 1 }
      - attack
  crusader:
    names: Sunken Crusader
    sound: water pouring out of armour
    intro: He came home by sea, along the bottom.
    hp: 87-95
    damage: 9-12
    weak: fire
    experience: 20
    gold: 60
    then: [{ score: 30 }]
    abilities:
      - attack
      - { name: Rusted Edge, poison: 4 }
      - { name: Charge, power: 3, wind-up: The crusader backs away and levels his lance. }
      - attack

  abbot:
    names: Abbot Osmund
    article: none
    sound: the bell itself
    description: He wears the great bell as other abbots wear a hood.
    intro: The great bell rises out of the water. There are feet under it.
    say: The bell cracks from lip to crown, and there is nothing inside it but river.
    hp: 180
    damage: 11-14
    then: [{ score: 40 }]
    abilities:
      - { name: Call to Prayer, once: true, below: 0.6, calls: [risen, risen], say: The water stands up on either side of him. }
      - attack
      - { name: Great Toll, power: 3, wind-up: "The bell swings back, and back." }
      - { name: Undertow, power: 1.5, drains: true }
      - { name: Under the Bell, guard: true, counter: 1.5 }
      - { name: Excommunicate, power: 2.5, pierces: true, interrupt: 24, wind-up: "He closes the book, and reaches for the candle." }

ranks: { 0: Lost Lamb, 10: Cellar Rat, 40: Bell Stopper, 70: Grave Robber, 100: Saint of Plunder }

endings:
  silence:
    on: goal
    result: win
    text: >-
      The quiet comes down like snow. {hero} climbs three flights with ringing ears, and in the village every dog has
      gone to sleep.
  tolled:
    on: death
    result: lose
    text: The bell tolls once more than usual. You need not ask for whom.
