import { drawn, start, worldOf } from "../helpers.js";

/** A world with one of each thing that a menu must cope with. `bait` is what the gull wants. */
const lighthouseFiles = (bait = "Kipper") => ({
  "world.yaml": drawn(`
    title: The Lighthouse
    rooms:
      Jetty:
        description: Weed and planks. A tower stands to the northeast.
        scenery:
          winch: It is stiff with rust.
          barnacle: { hidden: true, description: It holds on. }
        exits:
          northeast: { to: Store, door: Hatch }
          swim: { to: Reef, menu: false }
      Reef: { description: Rocks., exits: { wade: Jetty } }
      Store: { description: Coils of rope., dark: true, exits: { up: Gallery } }
      Gallery: { description: Glass all round. }
    items:
      Hatch: { open: false, locked: true, key: Brass Key }
      Brass Key: { description: It smells of bird. }
      Kipper: { at: hero, edible: true }
      Biscuit: { at: hero, edible: true }
      Torch: { at: hero, light: true, on: false }
      Creel: { at: Jetty, container: true, open: false, fixed: true }
      Oil Can: { at: Creel }
      Oilskin: { at: Store, wearable: true }
      Lens: { at: Store }
      Cradle: { at: Gallery, supporter: true, fixed: true }
    people:
      Gull:
        at: Jetty
        gifts:
          - { item: ${bait}, menu: true, say: It drops a key., then: { place: Brass Key } }
      Keeper:
        at: Gallery
        topics:
          - about: the lamp
            if: { in: { item: Lens, place: Cradle }, worn: Oilskin, flag: oiled }
            ask:
              question: Shall I light it?
              choices:
                - { reply: not yet, say: He waits. }
                - { reply: light it, then: { end: lit } }
    rules:
      - command: [grease winch with Oil Can, use Oil Can on winch]
        at: Jetty
        if: { has: Oil Can }
        menu: true
        say: It turns.
        then: { set: oiled }
      - { command: whistle a shanty, at: Jetty, menu: true, say: The Gull joins in. }
    endings:
      lit: { result: win, text: The beam goes round. }`),
});

export const lighthouse = (bait) => start(worldOf(lighthouseFiles(bait)));

export const WINNING_LINES = [
  ...["open creel", "take oil can", "grease winch with oil can", "give kipper to gull", "take brass key"],
  ...["unlock hatch with brass key", "northeast", "turn on torch", "wear oilskin", "take lens", "up"],
  ...["put lens on cradle", "drop biscuit", "ask keeper about the lamp", "light it"],
];
