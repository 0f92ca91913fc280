title: "Legends: Monsters and Heroes"
intro: >-
  Vorrugath the Ashen King has woken in his lair, marked f on the map. Slay
  him, and the roads are safe again. No gear that your first purse can buy
  will do it: hunt in the open country for gold and experience, search the
  markets for great arms and armour, and only then knock at his door.
outro: "More to play: adventure campus, adventure dungeon."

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
