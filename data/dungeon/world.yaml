title: The Dungeon
intro: >-
  The door booms shut behind you. Somewhere in these twenty-five rooms is
  another way out, and between you and it live things that have not had a
  visitor in years.
outro: "More to play: adventure campus, adventure legends."
par: 8

enemies:
  monster:
    names: [Goblin, Vampire, Ghoul, Skeleton, Zombie]
    hp: 4-8
    damage: 1-4

endings:
  daylight:
    on: goal
    result: win
    text: A stair climbs to a hatch, and the hatch opens on daylight. {hero} is out.
  bones:
    on: death
    result: lose
    text: The torch gutters out. The next visitor will have one more Skeleton to deal with.
