import { PassThrough, Writable } from "node:stream";
import { createPrompt, useEffect, useState } from "@inquirer/core";
import { createPromptModule } from "inquirer";
import { interrupts } from "./display.js";
import type { Keyboard, Stroke } from "./keyboard.js";
import type { LineEditor } from "./line-editor.js";
import type { Frame } from "./panel.js";

export interface Asking {
  readonly keyboard: Keyboard;
  readonly editor: LineEditor;
  /** Gives the picture to draw now. */
  frame(): Frame;
}

/**
 * An inquirer prompt that takes both typed commands and the arrow-key menu. It draws its keys from the
 * keyboard's queue, one at a time, since a stock prompt would swallow all that was typed ahead.
 */
const commandPrompt = createPrompt<Promise<Stroke>, { readonly asking: Asking; stopping(): void }>(
  ({ asking, stopping }, done) => {
    const [frame, setFrame] = useState<Frame | null>(null);
    useEffect((readline) => {
      const { keyboard, editor } = asking;
      const listen = async (): Promise<Stroke> => {
        for (;;) {
          const next = asking.frame();
          // Inquirer puts the cursor where readline's line begins.
          readline.line = next.after;
          setFrame(next);
          let stroke: Stroke | undefined = await keyboard.next();
          for (; stroke; stroke = keyboard.take()) {
            if (interrupts(stroke, editor)) return stroke;
            editor.press(stroke);
          }
        }
      };
      // The promise itself is the answer, so that a failure too reaches whoever is waiting.
      const heard = listen().finally(stopping);
      const answer = (): void => done(heard);
      heard.then(answer, answer);
    }, []);
    return frame ? [...frame.above, frame.before + frame.after].join("\n") : " ";
  },
);

/** Resolves with the stroke that ended the prompt, leaving the last frame on the screen and the cursor in it. */
export async function askCommand(asking: Asking, screen: NodeJS.WriteStream): Promise<Stroke> {
  // Inquirer's own tidying counts on the window's old size, so it is not let through.
  let open = true;
  const output = new Writable({
    write(chunk: Buffer, _encoding, next) {
      if (open) screen.write(chunk);
      next();
    },
  });
  Object.assign(output, { columns: screen.columns || undefined });
  const stopping = (): void => {
    open = false;
  };
  const inquire = createPromptModule<{ command: { asking: Asking; stopping(): void } }>({
    input: new PassThrough(),
    output,
  }).registerPrompt("command", commandPrompt);
  const { stroke } = await inquire<{ stroke: Stroke }>({
    type: "command",
    name: "stroke",
    message: "",
    asking,
    stopping,
  });
  return stroke;
}
