import type { Item } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import { DEEPEST_NESTING } from "../../engine/things/whereabouts.js";
import { notAHolder, unknownHolder } from "./conditions-and-effects.js";
import type { ItemDraft } from "./items.js";
import { addTo, handleOf, lookUp, type Names } from "./names.js";

type Start = Location | ItemDraft | "hero" | null;

export interface Starts {
  /** What holds it directly. */
  holderOf(draft: ItemDraft): Start;
  /** Where it is, at any depth. */
  locationOf(draft: ItemDraft): Location | null;
}

function isDraft(start: Start): start is ItemDraft {
  return typeof start === "object" && start !== null && "facts" in start;
}

/** Follows each `at`, and refuses those that go round or too deep. */
export function startOf(drafts: readonly ItemDraft[], names: Names): Starts {
  const placed = drafts.filter(({ entry }) => entry?.setting.at !== undefined);
  const byHandle = new Map(
    placed.length > 0 ? drafts.toReversed().map((draft) => [handleOf(draft.facts.name), draft]) : [],
  );
  const stated = new Map(placed.map((draft) => [draft, statedStart(draft, byHandle, names)]));
  const holderOf = (draft: ItemDraft): Start =>
    (stated.has(draft) ? stated.get(draft) : draft.facts.start) ?? null;

  const locationOf = (draft: ItemDraft): Location | null => {
    let start = holderOf(draft);
    for (let depth = 1; isDraft(start); depth++) {
      if (start === draft || depth >= DEEPEST_NESTING) {
        const fault = start === draft ? "inside itself" : `nested more than ${DEEPEST_NESTING} deep`;
        const path = [...(draft.entry?.path ?? []), "at"];
        stated.set(
          draft,
          names.fail(path, `"${draft.facts.name}" starts ${fault}.`, "Put it in a location."),
        );
        return null;
      }
      start = holderOf(start);
    }
    return start === "hero" ? null : start;
  };
  return { holderOf, locationOf };
}

function statedStart({ entry }: ItemDraft, byHandle: ReadonlyMap<string, ItemDraft>, names: Names): Start {
  const at = entry?.setting.at ?? "nowhere";
  const path = [...(entry?.path ?? []), "at"];
  if (at === "hero" || at === "nowhere") return at === "hero" ? at : null;
  if (typeof at === "number" || names.locationsCalled(at).length > 0) return names.location(at, path);
  const holder = lookUp(byHandle, at);
  if (!holder)
    return unknownHolder(
      names,
      at,
      [...byHandle.values()].map(({ facts }) => facts.name),
      path,
    );
  const { container, supporter } = holder.entry?.setting ?? {};
  return container || supporter ? holder : notAHolder(names, holder.facts.name, path);
}

/** Tells each item and each holder of the other. Returns what the hero starts with. */
export function placeItems(drafts: readonly ItemDraft[], items: readonly Item[], starts: Starts): Item[] {
  const made = new Map(drafts.flatMap((draft, id) => (draft.entry ? [[draft, items[id] as Item]] : [])));
  const contents = new Map<Location | Item, number[]>();
  const pack: Item[] = [];
  for (const [id, item] of items.entries()) {
    const start = item.traits.door ? null : starts.holderOf(drafts[id] as ItemDraft);
    item.startsIn = isDraft(start) ? (made.get(start) ?? null) : start;
    if (item.startsIn === "hero") pack.push(item);
    else if (item.startsIn) addTo(contents, item.startsIn, id);
  }
  for (const [holder, ids] of contents) holder.startingItems = ids;
  return pack;
}
