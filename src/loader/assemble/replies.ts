import { isReplyKey, replyFault, STOCK_REPLIES } from "../../engine/replies.js";
import type { Settings } from "../settings/schema.js";
import { entriesOf, type Names } from "./names.js";

/** The stock replies that the world words for itself. */
export function repliesOf(settings: Settings, names: Names): Map<string, string> {
  const replies = new Map<string, string>();
  for (const [key, text, path] of entriesOf(settings.replies, ["replies"])) {
    const fault = isReplyKey(key) ? replyFault(key, text) : null;
    if (!isReplyKey(key))
      names.unknown(
        path,
        "reply",
        key,
        Object.keys(STOCK_REPLIES),
        "The keys are those of data/replies.json.",
      );
    else if (fault) names.fail(path, fault, "Take it out, or mend its spelling.");
    else replies.set(key, text);
  }
  return replies;
}
