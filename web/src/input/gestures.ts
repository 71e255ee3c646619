/**
 * Calls back as each gesture begins, before anything handles it. Every press of a pointer or a key
 * begins one, except the keys that carry on: those typed in a box, the arrows on a slider, and Shift
 * with an arrow on the grid. Nothing ends a gesture but the next.
 */
export function onGestureStart(begin: () => void, signal: AbortSignal): void {
  const first = { capture: true, signal };
  addEventListener("pointerdown", (event) => event.isPrimary && begin(), first);
  addEventListener("keydown", (event) => carriesOn(event) || begin(), first);
  // A screen reader clicks with neither a pointer nor a key.
  addEventListener("click", (event) => event.detail === 0 && begin(), first);
}

function carriesOn({ key, shiftKey, target }: KeyboardEvent): boolean {
  const isInField = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
  return key !== "Tab" && (shiftKey || isInField);
}
