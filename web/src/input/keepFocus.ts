const isUsable = (element: Element): boolean =>
  element.isConnected && !element.matches(":disabled, [inert] *, dialog:not([open]) *");

/** The panel that holds an element, then those before it from the nearest, then the rest. */
function panelsAround(element: Element): HTMLElement[] {
  const panels = [...document.querySelectorAll<HTMLElement>(".panel")];
  const after = panels.findIndex((panel) => panel.contains(element)) + 1;
  return [...panels.slice(0, after).reverse(), ...panels.slice(after)];
}

/**
 * When what has the focus is removed or disabled, gives the focus to its panel, so that Tab goes on
 * from there. A panel does nothing if Enter is pressed once more.
 */
export function keepFocus(): void {
  let last: { element: Element; heirs: HTMLElement[] } | null = null;
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) last = { element: target, heirs: panelsAround(target) };
  });
  const changes = new MutationObserver(() => {
    if (last && !isUsable(last.element)) last.heirs.find(isUsable)?.focus({ preventScroll: true });
  });
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "inert", "open"],
  });
}
