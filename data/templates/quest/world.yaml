# yaml-language-server: $schema=./world.schema.json
# Everything that the three text files have no place for. Every key is optional, and so is this file.

title: The Dark Lighthouse
intro: >-
  The keeper is in bed with a cold, the lamp has run dry, and the night ferry
  is due. Get the Oil Can up to the lamp room.

start: 1
goal: [Oil Can] # The items to deliver.
moves: 14 # The game is lost when these run out. Only a step costs a move.
par: 8 # The fewest moves that win. "adventure check" says when this is out of date.

# More about the items of items.txt.
items:
  Oil Can: { aliases: [oil], description: "Full, heavy and slightly sticky." }
  Kipper: { aliases: [fish], description: The keeper's supper. Anything with a beak would envy it. }
  Brass Key: { description: It has been pecked. }

# People can be talked to, asked about things and given things.
people:
  Keeper:
    at: 2
    presence: The Keeper is here, under three blankets.
    greeting: '"Dever bind be," says the Keeper. "See to the labp."'
    topics:
      - about: [key, door]
        say: '"The gull took it. Down on the rocks. He does dothing for free."'

# A lock bars the way into a location until its condition holds. With no "until" it is a wall.
locks:
  - into: 4
    until: { any: [{ has: Brass Key }, { visited: 4 }] } # Once opened, it stays open.
    say: The tower door is locked. The Keeper may know where the key has gone.

# Ways out that the grid can't show.
exits:
  - { from: 4, to: 6, name: up }
  - { from: 6, to: 4, name: down }

# A rule has a trigger (a command, or entering a location), perhaps a condition, and effects.
rules:
  - enter: 5
    if: { not: { flag: gull-fed } }
    say: A large gull stands here, with one foot on something shiny. It looks hungry.

  - command: [feed gull, give kipper to gull, throw kipper]
    at: 5
    if: { has: Kipper }
    menu: true # Offer it in the menu. Leave this out to make it a secret.
    say: The gull considers the offer, swallows it whole, and steps off the key.
    then: [{ remove: Kipper }, { give: Brass Key }, { set: gull-fed }, { score: 10 }]
    else: You have nothing that a gull would want.

  - command: [swim, dive]
    at: 5
    then: [{ end: soaked }]

# An ending is named by a rule's "end", or is used "on" the goal, the last move or the hero's death.
endings:
  lit:
    on: goal
    result: win
    text: The wick catches, and the beam swings out over the sea. The ferry turns, and toots its thanks.
  aground:
    on: moves
    result: lose
    text: With a long, embarrassed crunch, the ferry arrives on the sandbank.
  soaked:
    result: lose
    text: The sea hands you back a mile down the coast, much too late to be of use.
