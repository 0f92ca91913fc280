# yaml-language-server: $schema=./world.schema.json
# Everything that the map and the twelve tables have no place for. Every key is optional.

title: The Prize Marrow
intro: >-
  The village show is tomorrow, and a dragon is asleep on the prize marrow.
  Pick up to three volunteers, buy what you can at the market, and have a word with it.

party:
  size: 3 # The most heroes that can be picked.

enemies:
  marrow-thief:
    monster: Hayrick Wyrm # It takes its figures from this row of Dragons.txt, and no longer roams.
    names: [Old Smoulder]
    hp: 700 # Any of those figures can be replaced.
    intro: One yellow eye opens. "Finders keepers," it says.
    say: '"It was lumpy anyway," it mutters, and flaps off.'

boss: marrow-thief # It waits on f. Its HP and its blows grow with the size of the party.

# A rule adds a command of your own. This one is a secret, since it has no "menu: true".
rules:
  - command: [tickle dragon, tickle old smoulder]
    if: { fighting: marrow-thief }
    say: It giggles, and then it sneezes.
    then: [{ hurt: 1000 }]
    else: You would have to be much closer.

# Any figure of battle, growth or trade can be changed. "adventure balance" shows the result.
figures:
  encounter: 0.2 # The chance of a battle on open country.

# An ending is used "on" the goal, the last move or the party's fall.
endings:
  rosette:
    on: goal
    result: win
    text: The marrow, lightly roasted on one side, takes second prize.
  wheelbarrow:
    on: death
    result: lose
    text: You are brought home in a wheelbarrow. The marrow is not.
