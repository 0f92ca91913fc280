// All text reaches the page through these, as text nodes and attribute values. Nothing is parsed as markup.

export type Child = Node | string | null | false | undefined;

export function present(children: readonly Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  classes = "",
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  made.append(...present(children));
  return made;
}

/** Names that begin with `--` are set as CSS variables, since the page's policy forbids style attributes. */
export function withAttributes<Made extends HTMLElement | SVGElement>(
  made: Made,
  attributes: Readonly<Record<string, string | number>>,
): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) made.style.setProperty(name, String(value));
    else made.setAttribute(name, String(value));
  }
  return made;
}

export function svgElement(
  tag: keyof SVGElementTagNameMap,
  attributes: Readonly<Record<string, string | number>>,
  ...children: Node[]
): SVGElement {
  const made = withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  made.append(...children);
  return made;
}

export function labelled<Made extends HTMLElement>(made: Made, label: string, role?: string): Made {
  return withAttributes(made, { "aria-label": label, ...(role ? { role } : {}) });
}

/** A tap on it plays the line. The page listens for all of these in one place. */
export function playsLine<Made extends HTMLElement>(made: Made, line: string | null | undefined): Made {
  if (typeof line === "string") made.dataset.line = line;
  return made;
}

export function button(classes: string, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const made = element("button", classes, ...children);
  made.addEventListener("click", onClick);
  return made;
}

/** For screen readers alone. */
export function spoken(words: string): HTMLElement {
  return element("span", "spoken", words);
}

/** As `replaceChildren`, but a child that would come out the same is kept, and so needs no new layout. */
export function updateChildren(parent: Element, fresh: readonly Element[]): void {
  const old = [...parent.children];
  for (const [at, child] of fresh.entries()) {
    const before = old[at];
    if (!before) parent.append(child);
    else if (!before.isEqualNode(child)) before.replaceWith(child);
  }
  for (const spare of old.slice(fresh.length)) spare.remove();
}
