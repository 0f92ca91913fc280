title: The Dungeon
intro: >-
  The door booms shut behind you. Somewhere in these twenty-five rooms is
  another way out, and between you and it live things that have not had a
  visitor in years.
outro: "More to play: adventure depths, adventure campus, adventure legends."
par: 8

sounds:
  monster: something breathing
  potion: a slow drip into glass
  finish: wind, and perhaps a bird

floors:
  - rooms:
      # One for each square, a row of the map at a time.
      - The door has no handle on this side.
      - Cloaks hang on pegs, waiting for owners.
      - This was the guardroom, and the dice are still on the table.
      - A well goes down further than your torch does.
      - Shelves of jars line a stillroom.
      - Somebody has scratched an arrow on the floor, and then thought better of it.
      - Straw and small bones are heaped in a corner.
      - A gallery of portraits, all facing the wall.
      - Chains hang from the roof, still swinging.
      - A stair climbs six steps and meets the ceiling.
      - The kitchen fire went out with the pot still on it.
      - A stone angel holds out a cupped hand.
      - Four passages meet under a cracked dome.
      - Mushrooms have taken over a library.
      - The cells here all stand open.
      - Water has worn a groove across the floor.
      - Coffins are stacked like drawers.
      - A throne has been sawn up for firewood.
      - Rusty spears stand in a rack, and crumble at a touch.
      - Roots poke through the roof, so the surface can't be far.
      - An alchemist left in a hurry, by way of the wall.
      - A cold forge, with half a key on the anvil.
      - The floor is carpeted with old feathers.
      - A portcullis has rusted halfway down.
      - There is a stair here, with leaves on it.

enemies:
  monster:
    names:
      Goblin: It is wearing most of a previous visitor's boots.
      Vampire: It apologises for the state of the place, and for what it is about to do.
      Ghoul: It looks you over like a menu.
      Skeleton: It grins, having no choice.
      Zombie: It has been on its way to the door since last spring.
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
