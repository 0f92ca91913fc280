# yaml-language-server: $schema=./world.schema.json
# A whole game in one file.

title: The Night Baker
intro: The baker has overslept, and the first customer is on her way. Get the Loaf to the shop.
moves: 20 # The game is lost when these run out. A step or a "wait" costs a move.
par: 6 # The fewest moves that win. "adventure check" says when this is out of date.

# The first room is the start. A direction brings its way back, so each passage is written once.
rooms:
  Shop:
    description: The shelves are bare. The bakehouse is north, and a stair goes up.
    scenery: { shelves: Not a crumb. } # Something to examine that can't be taken.
    exits:
      north: { to: Bakehouse, door: Green Door }
      up: Bedroom
  Bedroom:
    description: Flour has got even here.
  Bakehouse:
    description: The warmest room in town. Steps lead down.
    exits: { down: Cellar }
  Cellar:
    description: Sacks stand about like people waiting for a bus.
    dark: true # Nothing here is seen without a light.

# An item starts "at" a room, a container, a supporter or the hero. With no "at" it waits for a rule to bring it in.
items:
  Green Door: { locked: true, key: Small Key }
  Small Key:
  Counter: { at: Shop, supporter: true, fixed: true }
  Lantern: { at: Counter, light: true } # With "on: false" it would need lighting.
  Oven Gloves: { at: Cellar, wearable: true, plural: true }
  Oven: { at: Bakehouse, container: true, open: false, fixed: true }
  Loaf: { at: Oven, target: Shop, points: 10, description: It is exactly done. } # Delivering it wins.

people:
  Baker:
    at: Bedroom
    presence: The Baker is a hill under a quilt.
  Cat:
    route: [Shop, Bedroom] # It walks round these, two moves in each.
    pace: 2

# A rule has a trigger, perhaps a condition, and effects. It comes ahead of any built-in verb.
rules:
  - command: [talk to baker, wake baker]
    at: Bedroom
    if: { not: { flag: asked } }
    ask:
      question: '"Wha," says the Baker.'
      choices:
        - reply: [ask for the key, key]
          say: An arm comes out, and goes back in.
          then: [{ give: Small Key }, { set: asked }]
        - reply: [apologise, sorry]
          say: The snoring resumes.

  - command: take loaf
    at: Bakehouse
    if: { in: { item: Loaf, place: Oven }, not: { worn: Oven Gloves } }
    say: It is far too hot for bare hands.

  - every: 5
    say: { cycle: [A milk float whines past., "Somewhere, a gate clicks."] }

# Lines for "goals". A task's hints are given in turn by "hint".
tasks:
  - text: Get into the bakehouse.
    done: { visited: Bakehouse }
    hints: [Somebody must have locked that door., Go up and talk to the Baker.]

endings:
  sold: { on: goal, result: win, text: "The shop bell rings. You were ready in {moves} moves." }
  late: { on: moves, result: lose, text: "The shop bell rings, and you have nothing to sell but the shelves." }
