// On a phone, picking a card adds a line to the board's panel, which is above the deck. The page then
// scrolls by as much, so the deck stays under the finger. Some browsers do the like on their own, but
// for whatever is at the top of the window.

const PANELS = "main .panel";

/** Keeps the panel that was last pressed or typed in where it is, until the user scrolls. */
export function holdStill(): void {
  let held: { panel: Element; top: number; scrolled: number } | null = null;

  const hold = (panel: Element | null): void => {
    held = panel && { panel, top: panel.getBoundingClientRect().top, scrolled: scrollY };
    document.body.style.overflowAnchor = panel ? "none" : "";
  };
  const letGoIfLeft = (): void => {
    if (held && (scrollY !== held.scrolled || !held.panel.isConnected)) hold(null);
  };
  // This is told after the page is laid out, and before it is drawn.
  const sizes = new ResizeObserver(() => {
    letGoIfLeft();
    if (!held) return;
    scrollBy(0, Math.round(held.panel.getBoundingClientRect().top - held.top));
    held.scrolled = scrollY;
  });
  const onPress = ({ target }: Event): void => {
    hold(target instanceof Element ? target.closest(PANELS) : null);
    for (const box of document.querySelectorAll(`body, ${PANELS}`)) sizes.observe(box);
  };

  addEventListener("pointerdown", onPress, true);
  addEventListener("keydown", onPress, true);
  addEventListener("scroll", letGoIfLeft);
}
