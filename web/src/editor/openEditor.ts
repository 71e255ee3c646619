import type { SpotActions } from "../state/useSpot";

/** Turns the editor to something, and takes the eye and the keyboard there. */
export function openEditor(actions: SpotActions, view: Parameters<SpotActions["look"]>[0]): void {
  actions.look(view);
  requestAnimationFrame(() => {
    const editor = document.getElementById("editor");
    editor?.querySelector<HTMLElement>('[data-cell][tabindex="0"]')?.focus({ preventScroll: true });
    editor?.scrollIntoView({ block: "nearest" });
  });
}
