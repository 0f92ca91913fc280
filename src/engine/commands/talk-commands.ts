import { describe, examine, talk } from "../handlers/looking.js";
import { finish } from "../handlers/turn.js";
import { CHANGES_NOTHING, type CommandKind, type CommandKinds, type TalkCommand } from "./command.js";
import { keysWith } from "./keys.js";

const examineKeys = keysWith("examine");
const talkKeys = keysWith("talk");

/** `dispatch` takes these up while their question is open. */
const AN_ANSWER: CommandKind<unknown> = {
  ...CHANGES_NOTHING,
  action: null,
  perform: () => ({ code: "no-question" }),
};

/** Looking, talking and answering, which change nothing by themselves. */
export const TALK_COMMANDS: CommandKinds<TalkCommand> = {
  look: {
    ...CHANGES_NOTHING,
    action: "look",
    keys: () => ["look "],
    perform(game) {
      describe(game, true);
      return null;
    },
  },
  examine: {
    ...CHANGES_NOTHING,
    action: "examine",
    keys: ({ thing }) => examineKeys(thing),
    perform: (game, { thing, among }) => examine(game, thing, among),
  },
  talk: {
    ...CHANGES_NOTHING,
    action: "talk",
    keys: ({ person }) => talkKeys(person),
    perform: (game, { person }) => talk(game, person),
  },
  attempt: { ...CHANGES_NOTHING, action: null, perform: (_, { reply }) => ({ code: "futile", text: reply }) },
  answer: AN_ANSWER,
  name: AN_ANSWER,
  size: AN_ANSWER,
  recruit: AN_ANSWER,
  show: {
    ...CHANGES_NOTHING,
    action: null,
    perform(game, { topic }) {
      game.tell({ type: "show", topic });
      return null;
    },
  },
  quit: {
    ...CHANGES_NOTHING,
    endsGame: true,
    action: null,
    perform(game) {
      finish(game, "quit");
      return null;
    },
  },
};
