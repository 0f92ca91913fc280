title: "Legends: Monsters and Heroes"
intro: >-
  Vorrugath the Ashen King has woken in his lair, marked f on the map. Slay
  him, and the roads are safe again. No gear that your first purse can buy
  will do it. Each market posts its own hunts, worse and richer the nearer you
  come to him: work your way across the map, spend the gold on great arms and
  armour, and only then knock at his door.
outro: "More to play: adventure depths, adventure campus, adventure dungeon."

boss: ashen-king

enemies:
  ashen-king:
    names: Vorrugath the Ashen King
    level: 12
    # His HP, and his blows a round, are for each hero in the party.
    hp: 2050
    damage: 2000-2450
    defence: 700
    dodge: 20
    description: A dragon the colour of a burnt-out hearth, with a crown of melted swords.
    intro: The hill of ash at the back of the cave opens one eye.
    say: The fire in his throat flickers, and goes out.
    # He takes trouble only over a party that has made its name by hunting.
    abilities:
      - { name: Talons, power: 1.5, if: &famous { count: { name: hunts, at-least: 1 } } }
      - name: Rise from the Ash
        if: *famous
        once: true
        below: 0.5
        power: 1
        heals: 30%
        say: He rolls in the embers of his bed, and gets up new.
      - name: Ashfall
        if: *famous
        power: 12
        everyone: true
        wind-up: Vorrugath breathes in, and the torches lean towards him.
      - name: Kindle the Crown
        if: *famous
        power: 6
        everyone: true
        pierces: true
        interrupt: 35%
        wind-up: One by one, the swords of his crown begin to glow.
      - { name: Talons, power: 2, if: *famous }

  # Hunts, from the mildest to the worst, each followed by its band. Their
  # figures are for one hero of level 7, and are scaled to the party.
  gnasher:
    names: Old Gnasher
    hunt: { notice: "A boar the size of a hay cart has eaten the miller's fence. The dog is next." }
    description: Slow to turn. Whoever he charges should stand firm and defend.
    intro: You follow a trail of flattened hedges to a wallow in the woods.
    escort: [tusker, tusker]
    level: 7
    hp: 1150
    damage: 520-600
    defence: 600
    gold: 900
    experience: 28
    then: [{ add: { name: hunts } }]
    abilities:
      - { name: Charge, power: 14, wind-up: Old Gnasher paws the ground and picks someone out. }
      - attack
  tusker: { names: Tusker, article: a, level: 7, hp: 240, damage: 220-280, defence: 400, dodge: 20 }

  tollkeeper:
    names: Mag the Tollkeeper
    hunt: { notice: "The bridge was free until Mag sat down on it. Her brothers collect." }
    description: She hides behind a door that she carries about. Spells go through it.
    intro: The toll, it turns out, is everything.
    escort: [cudgeller, slinger]
    level: 7
    hp: 740
    damage: 560-640
    defence: 500
    gold: 1000
    experience: 28
    then: [{ add: { name: hunts } }]
    abilities:
      - { name: Barn Door, guard: true, counter: 3.5 }
      - { name: Slam, power: 16, wind-up: Mag lifts the door over someone's head. }
  cudgeller:
    { names: Big Brother, level: 7, hp: 480, damage: 380-440, defence: 600, abilities: [attack, { name: Haymaker, power: 16, wind-up: Big Brother spits on his hands. }] }
  slinger: { names: Little Brother, level: 7, hp: 240, damage: 380-460, defence: 200, dodge: 50 }

  fenwife:
    names: The Fenwife
    hunt: { notice: "Marsh lights have led off three pedlars and a goose. The goose is back, changed." }
    description: Her curse can't be blocked, but she loses her place if she is hit hard.
    intro: The path gives out. Three lights come to see who has arrived.
    escort: [bog-body, bog-body]
    level: 7
    hp: 900
    damage: 460-520
    defence: 400
    dodge: 20
    weak: lightning
    gold: 1000
    experience: 30
    then: [{ add: { name: hunts } }]
    abilities:
      - { name: Drowning Curse, power: 11, everyone: true, pierces: true, interrupt: 35%, wind-up: The Fenwife starts to sing. }
      - { name: Poultice, heals: 25% }
  bog-body:
    { names: Bog Body, article: a, level: 7, hp: 330, damage: 300-360, defence: 600, weak: fire, abilities: [attack, { name: Drag Under, power: 13, wind-up: A Bog Body takes hold of an ankle. }] }

  wasp-queen:
    names: The Paper Queen
    hunt: { notice: "Wasps have built a church beside ours, and theirs is better attended." }
    description: Stop her drumming, or there will be no end of wasps. The nest is very dry.
    intro: The whole steeple hums, and then takes off.
    escort: [wasp, wasp]
    level: 7
    hp: 1300
    damage: 520-600
    defence: 500
    weak: fire
    gold: 1100
    experience: 30
    then: [{ add: { name: hunts } }]
    abilities:
      - { name: Drum Up, calls: wasp, interrupt: 20% }
      - { name: Royal Sting, power: 16, poison: 15%, wind-up: The Paper Queen curls her sting under her. }
  wasp: { names: Soldier Wasp, article: a, level: 7, hp: 190, damage: 340-400, defence: 200, dodge: 40 }

  sir-nobody:
    names: Sir Nobody
    hunt: { notice: "A suit of armour is challenging all comers. Its squire insists that all is well." }
    description: There is nobody in there to hurt, and the squire keeps hammering out the dents.
    intro: A gauntlet lands at your feet, and crawls back to its owner.
    escort: [squire, charger]
    level: 7
    hp: 1000
    damage: 720-820
    defence: 900
    weak: lightning
    gold: 1500
    experience: 34
    then: [{ add: { name: hunts } }]
    abilities:
      - { name: Overhand Cut, power: 11, wind-up: Sir Nobody raises his sword with a long squeal. }
      - attack
      - { name: En Garde, guard: true, counter: 3.5 }
  squire:
    { names: Loyal Squire, article: a, level: 7, hp: 380, damage: 300-360, defence: 300, dodge: 30, abilities: [{ name: Mend, heals: 30% }, attack] }
  charger: { names: Bone Charger, article: a, level: 7, hp: 420, damage: 480-560, defence: 500 }

  twins:
    names: Sister Frost
    hunt: { notice: "Two weather witches share one valley. It has had six winters since May." }
    description: Fell one, and the other will avenge her. Wear both down before you finish either.
    intro: They stop quarrelling. Each would kill anyone else who killed the other.
    escort: sister-flame
    level: 7
    hp: 930
    damage: 720-820
    defence: 500
    weak: fire
    resists: ice
    gold: 1600
    experience: 36
    then: [{ add: { name: hunts } }]
    abilities:
      - { name: Hail, power: 1.5, everyone: true, if: { fighting: sister-flame } }
      - { name: Icicle, power: 0.7, if: { fighting: sister-flame } }
      - { name: Bitter Grief, power: 2.3, everyone: true, pierces: true, if: { not: { fighting: sister-flame } } }
  sister-flame:
    names: Sister Flame
    level: 7
    hp: 930
    damage: 720-820
    defence: 500
    weak: ice
    resists: fire
    abilities:
      - { name: Scorch, power: 0.7, if: { fighting: twins } }
      - { name: Sunstroke, power: 16, if: { fighting: twins }, wind-up: Sister Flame points the sun at someone. }
      - { name: Burning Grief, power: 2.3, everyone: true, pierces: true, if: { not: { fighting: twins } } }

  leech:
    names: Doctor Leech
    hunt: { notice: "The new physician has bled all Nether Wick, and looks wonderfully well on it." }
    description: He mends himself whether you defend or not, unless you knock the jar from his hand.
    intro: He asks you to take a seat and roll up your sleeves.
    escort: [orderly, apothecary]
    level: 7
    hp: 1220
    damage: 720-820
    defence: 500
    dodge: 20
    gold: 1700
    experience: 36
    then: [{ add: { name: hunts } }, { give: Phoenix Dew }]
    abilities:
      - attack
      - { name: Bloodletting, power: 10, drains: true, heals: 20%, interrupt: 70%, wind-up: Doctor Leech warms a very large jar. }
  orderly:
    { names: Orderly, article: an, level: 7, hp: 500, damage: 520-600, defence: 700, abilities: [{ name: Restrain, guard: true, counter: 3.5 }, attack] }
  apothecary:
    { names: Apothecary, article: an, level: 7, hp: 380, damage: 420-480, defence: 300, abilities: [{ name: Fumes, everyone: true, poison: 7% }, attack, attack] }

  kiln:
    names: The Walking Kiln
    hunt: { notice: "The potter's kiln has walked off with the firing. The pots are said to tick." }
    description: Its pots burst a moment after they start to glow. Break them first.
    intro: It squats in a field of scorched barley, laying.
    escort: [firepot, firepot]
    level: 7
    hp: 1450
    damage: 760-860
    defence: 700
    weak: ice
    resists: fire
    gold: 1800
    experience: 38
    then: [{ add: { name: hunts } }]
    abilities:
      - attack
      - { name: Lay, calls: firepot, interrupt: 15% }
      - { name: Trample, power: 16, wind-up: The Kiln lifts one foot over someone. }
  firepot:
    names: Firepot
    article: a
    level: 7
    hp: 260
    damage: 700-800
    defence: 300
    abilities:
      - { name: Shatter, power: 7, everyone: true, pierces: true, wind-up: A Firepot glows white. }

  hydra:
    names: The Middle Head
    hunt: { notice: "The thing in the reservoir has three heads. It had one when we last sent anyone.", if: &seasoned { count: { name: hunts, at-least: 2 } } }
    description: The middle head licks the others' wounds. The left spits, and the right bites.
    intro: The water drops by a yard as it stands up.
    escort: [left-head, right-head]
    level: 7
    hp: 900
    damage: 700-800
    defence: 600
    weak: fire
    gold: 2200
    experience: 42
    then: [{ add: { name: hunts } }]
    abilities: [attack, { name: Regrow, heals: 50%, interrupt: 30% }]
  left-head:
    { names: The Left Head, level: 7, hp: 850, damage: 700-800, defence: 600, abilities: [{ name: Spit, poison: 12% }, attack] }
  right-head:
    { names: The Right Head, level: 7, hp: 850, damage: 800-900, defence: 600, abilities: [{ name: Swallow, power: 17, wind-up: The Right Head unhinges its jaw. }, attack] }

  mirror:
    names: The Looking-Glass Duke
    hunt: { notice: "The Duke's reflection has taken over the estate, and runs it backwards.", if: *seasoned }
    description: While a footman stands to reflect him, he returns every weapon. Break them first, or use spells.
    intro: He is waiting in the long gallery, and in both of his footmen.
    escort: [footman, footman]
    level: 7
    hp: 1300
    damage: 1000-1140
    defence: 500
    weak: lightning
    gold: 2300
    experience: 44
    then: [{ add: { name: hunts } }, { give: Kings Mead }]
    abilities:
      - { name: Reflect, power: 1, guard: true, counter: 3.5, if: { fighting: footman } }
      - name: Seven Years' Bad Luck
        if: { not: { fighting: footman } }
        power: 8
        everyone: true
        pierces: true
        interrupt: 40%
        wind-up: Cracks run across the Duke from side to side.
  footman:
    { names: Glass Footman, article: a, level: 7, hp: 520, damage: 620-700, defence: 500, resists: [ice, fire, lightning], abilities: [attack, { name: Splinter, power: 4 }] }

  giant:
    names: Grandmother Thunder
    hunt: { notice: "A storm giant has lost her spectacles, and is lifting the roofs to look.", if: *seasoned }
    description: Her stamp can be braced against. Her shout has to be stopped.
    intro: What you took for two poplars are her ankles.
    escort: [storm-goat, storm-goat]
    level: 7
    hp: 1800
    damage: 1100-1260
    defence: 600
    resists: lightning
    gold: 2500
    experience: 46
    then: [{ add: { name: hunts } }]
    abilities:
      - { name: Stamp, power: 10, everyone: true, wind-up: One of the poplars leaves the ground. }
      - attack
      - { name: Shout, power: 6, everyone: true, pierces: true, interrupt: 20%, wind-up: Grandmother Thunder fills her lungs. }
  storm-goat: { names: Storm Goat, article: a, level: 7, hp: 420, damage: 600-700, defence: 400, dodge: 30 }

  herald:
    names: Cinder the Herald
    hunt: { notice: "The Ashen King's daughter is touring the towns, with a list of which will burn.", if: *seasoned }
    description: She fights as her father does, so watch her closely.
    intro: She finds your names on the list, and underlines them.
    escort: [ash-priest, ash-guard]
    level: 7
    hp: 1500
    damage: 1100-1300
    defence: 700
    dodge: 20
    weak: ice
    resists: fire
    gold: 2700
    experience: 48
    then: [{ add: { name: hunts } }, { give: Well of Years }]
    abilities:
      - attack
      - { name: Emberfall, power: 8, everyone: true, wind-up: Cinder breathes in. }
  ash-priest:
    { names: Ash Priest, article: an, level: 7, hp: 600, damage: 600-700, defence: 400, abilities: [{ name: Anoint, heals: 25%, interrupt: 40% }, attack] }
  ash-guard:
    { names: Ash Guard, article: an, level: 7, hp: 700, damage: 760-860, defence: 800, abilities: [{ name: Tower Shield, guard: true, counter: 3.5 }, attack] }

  # The King's answer to a party that has won a hunt. Each band is met once, in
  # open country, in place of the tables' monsters.
  assessor:
    names: The King's Assessor
    ambush: &hunted { if: *famous }
    description: He can't fight, but he can certainly collect.
    intro: He has heard of your earnings. Stop him before he finishes the sum.
    escort: [bailiff, bailiff]
    level: 7
    hp: 420
    damage: 200-240
    defence: 300
    gold: 700
    experience: 14
    abilities:
      - name: Levy 1000 Gold
        interrupt: 70%
        wind-up: The Assessor licks his pencil.
        say: He counts a thousand out of your purses, or what there is, and writes a receipt.
        then: [{ gold: -1000 }]
  bailiff: { names: Bailiff, article: a, level: 7, hp: 380, damage: 520-600, defence: 600, abilities: [attack, { name: Distrain, power: 2.5 }] }

  piper:
    names: The Barrow Piper
    ambush: *hunted
    description: The dead dance only while he plays, and he keeps well behind them.
    intro: A jig comes over the hill. The dancers will drop when the piper does.
    level: 7
    say: The tune stops, and the dancers drop where they stand.
    escort: [dancer, dancer]
    linchpin: true
    hp: 950
    damage: 300-360
    defence: 400
    dodge: 30
    gold: 700
    experience: 14
    abilities: [{ name: Jig }, { name: Shriek, power: 3, everyone: true }, { name: Reel, once: true, below: 0.5, heals: 30% }]
  dancer: { names: Dead Dancer, article: a, level: 7, hp: 500, damage: 460-540, defence: 500 }

  powder-mule:
    names: The Powder Mule
    ambush: *hunted
    description: It will go off, and no shield will help. Fire only hurries it to a harmless end.
    intro: Two kobolds light its tail and get behind a rock.
    escort: [kobold, kobold]
    level: 7
    hp: 700
    damage: 700-800
    defence: 400
    weak: fire
    gold: 700
    experience: 14
    abilities:
      - { name: Kick }
      - { name: Go Off, power: 7, everyone: true, pierces: true, wind-up: The fuse reaches the saddlebags., then: [{ rout: powder-mule }] }
  kobold: { names: Kobold, article: a, level: 7, hp: 200, damage: 360-420, defence: 200, dodge: 30 }

  adder:
    names: The Adder Bride
    ambush: *hunted
    description: Her poison goes on working until it is drowned in a healing potion.
    intro: The stile is wearing a veil. Whoever she picks should defend, or have a potion ready.
    escort: [bridesmaid, bridesmaid]
    level: 7
    hp: 700
    damage: 480-560
    defence: 500
    weak: ice
    gold: 500
    experience: 14
    then: [{ give: Troll Broth }]
    abilities: [{ name: Kiss, power: 2, poison: 22% }, attack, attack]
  bridesmaid: { names: Bridesmaid, article: a, level: 7, hp: 260, damage: 380-440, defence: 300 }

  golem:
    names: The Milestone
    ambush: *hunted
    description: Spells run off it like rain. Stand firm when it topples, and then break it up.
    intro: It says LAIR 3 MILES, and has been following you for two of them.
    level: 7
    hp: 1100
    damage: 800-900
    defence: 500
    resists: [ice, fire, lightning]
    gold: 700
    experience: 14
    abilities:
      - { name: Topple, power: 9, wind-up: The Milestone leans over someone. }
      - { name: Grind, power: 2, everyone: true }

endings:
  legend:
    on: goal
    result: win
    text: >-
      The crown of swords rolls to your feet. By harvest there are carts on the
      roads again, and every market has a song about you, most of it untrue.
  ashes:
    on: death
    result: lose
    text: >-
      The last of you falls. Far away the Ashen King turns over in his sleep,
      and the markets put up their shutters for good.
