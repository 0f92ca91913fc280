# yaml-language-server: $schema=./world.schema.json
# Everything that the maps have no place for. Every key is optional, and so is this file.

title: Under the Bakery
intro: >-
  Somebody left the sourdough in the cellar over the holidays, and it has been
  busy. Go down two floors and put the lid back on the jar.

par: 7 # The fewest moves that win. "adventure check" says when this is out of date.

hero:
  name: Apprentice # Used when the player gives no name.
  hp: 20
  damage: 2-5 # A number, or a range to roll.

# Each m on a map holds one of these, drawn at random.
enemies:
  vermin:
    names: [Flour Weevil, Stout Mouse]
    hp: 3-5
    damage: 1-2
  leftovers:
    names: [Stale Baguette, Rock Cake]
    hp: 5-6
    damage: 1-3
    intro: It has been down here a long time, and it has hardened.
  dough:
    names: [Sourdough]
    hp: 8
    damage: 2-3
    intro: It rises.
    say: It sinks back into the jar with a sigh.

boss: dough # It waits on the last finish, and on no m.

# A rule adds a command of your own. This one is a secret, since it has no "menu: true".
rules:
  - command: [eat bun, eat]
    once: true
    say: You find yesterday's bun in your apron. It helps.
    then: [{ heal: 5 }]
    else: There was only the one bun.
  - command: [taste dough, lick spoon]
    then: [{ end: proved }]

# An ending is named by a rule's "end", or is used "on" the goal, the last move or the hero's death.
endings:
  lidded:
    on: goal
    result: win
    text: "{hero} screws the lid down tight. Tomorrow's bread will be remarkable."
  proved:
    result: lose
    text: You feel light, and then lighter. They find you in the morning, bobbing against the ceiling.
