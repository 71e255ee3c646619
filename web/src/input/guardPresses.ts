// A double click on a player's × removes the player, and its second half then lands on the × of the
// next one, who has moved up. No button looks out for that itself: such a press never reaches it.

/** Two presses that are as close as this are a double click or tap. */
const DOUBLE_MS = 500;
const DOUBLE_PX = 24;

interface Press {
  x: number;
  y: number;
  time: number;
  /** What lay there at the time. */
  control: Element | null;
}

function controlAt(x: number, y: number): Element | null {
  const element = document.elementFromPoint(x, y);
  return element?.closest("button, input, select, textarea, dialog") ?? null;
}

const hasMoved = ({ x, y, control }: Press): boolean => controlAt(x, y) !== control;

function isSoonAfter(first: Press, { x, y, time }: Press): boolean {
  return time - first.time < DOUBLE_MS && Math.hypot(x - first.x, y - first.y) < DOUBLE_PX;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Drops each press that was aimed at something which has since moved or gone. */
export function guardPresses(): void {
  /** The last press that was let through, before the current one. */
  let earlier: Press | null = null;
  /** The press whose click is still to come. */
  let current: (Press & { isDropped: boolean }) | null = null;

  const finish = (): void => {
    if (current && !current.isDropped) earlier = current;
    current = null;
  };
  const judge = (event: Event, isDouble: boolean): void => {
    if (!current) return;
    current.isDropped ||= isDouble && earlier !== null && hasMoved(earlier);
    if (current.isDropped) swallow(event);
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button !== 0) return;
    finish();
    const { clientX: x, clientY: y, timeStamp: time } = event;
    current = { x, y, time, control: controlAt(x, y), isDropped: false };
    judge(event, earlier !== null && isSoonAfter(earlier, current));
  };
  // A mouse's own count follows the system's setting, which may be slower.
  const onMouseDown = (event: MouseEvent): void => judge(event, event.detail > 1);
  const onClick = (event: MouseEvent): void => {
    // A click with no count is the keyboard's.
    if (event.detail > 0 && current && (current.isDropped || hasMoved(current))) swallow(event);
    finish();
  };
  // Enter, if it is held, would go on to press whatever has the focus next.
  const onKeyDown = (event: KeyboardEvent): void => {
    const isTyped = event.target instanceof HTMLTextAreaElement;
    if (event.key === "Enter" && event.repeat && !isTyped) swallow(event);
  };

  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointercancel", finish, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("pointerup", (event) => judge(event, false), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}
