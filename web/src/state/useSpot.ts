import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { onGestureStart } from "../input/gestures";
import { gameFault } from "../poker/games";
import { AddressError, readAddress, writeAddress } from "./address";
import { OPENING } from "./examples";
import { SpotHistory } from "./history";
import type { Spot } from "./spot";

export type DialogName = "saved ranges" | "link";

export interface SpotActions {
  /**
   * Makes a step that Back undoes. Changes with one `activity`, such as "painting", are a single
   * step for as long as one gesture lasts.
   */
  change: (update: (spot: Spot) => Spot, activity?: string) => void;
  /** Changes what is looked at, which is no step. */
  look: (view: Partial<Pick<Spot, "selected" | "editor" | "classes">>) => void;
  openDialog: (name: DialogName) => void;
  closeDialog: () => void;
  /** Shows a warning above the panels until the next step, or with null takes it away. */
  warn: (notice: string | null) => void;
}

interface Opened {
  spot: Spot;
  dialog: DialogName | null;
  notice: string | null;
}

function openAddress(): Opened {
  const example = { spot: OPENING, dialog: null, notice: null };
  if (location.hash === "") return example;
  try {
    const spot = readAddress(location.hash);
    const fault = gameFault(spot);
    if (fault) throw new AddressError(fault);
    return { ...example, spot };
  } catch (error) {
    if (!(error instanceof AddressError)) throw error;
    const notice = `This link could not be opened: ${error.message}. Here is the example instead.`;
    return { ...example, notice };
  }
}

/** The spot, which lives in the address. */
export function useSpot(): Opened & { actions: SpotActions } {
  const [opened, setOpened] = useState(openAddress);
  // Several events may come between two renders.
  const latest = useRef(opened.spot);
  /** What the present gesture has been doing. */
  const doing = useRef<string>();

  const { steps, actions } = useMemo(() => {
    const show = (parts: Partial<Opened>): void => {
      latest.current = parts.spot ?? latest.current;
      setOpened((opened) => ({ ...opened, ...parts }));
    };
    const isNew = (spot: Spot): boolean => writeAddress(spot) !== writeAddress(latest.current);
    const steps = new SpotHistory({
      onMove() {
        doing.current = undefined;
        show(openAddress());
      },
      onRefused: () => show({ notice: "The browser would not keep this spot in the address." }),
    });
    const actions: SpotActions = {
      change(update, activity) {
        const spot = update(latest.current);
        if (!isNew(spot)) return;
        show({ spot, notice: null });
        if (activity !== undefined && activity === doing.current) steps.amend(spot);
        else steps.push(spot);
        doing.current = activity;
      },
      look(view) {
        const spot = { ...latest.current, ...view };
        if (!isNew(spot)) return;
        show({ spot });
        steps.amend(spot);
      },
      openDialog(dialog) {
        show({ dialog });
        steps.openDialog();
      },
      closeDialog() {
        show({ dialog: null });
        steps.closeDialog();
      },
      warn: (notice) => show({ notice }),
    };
    return { steps, actions };
  }, []);

  // In the task that read the address, so that no change of it is missed.
  useLayoutEffect(() => {
    const listening = new AbortController();
    steps.listen(listening.signal);
    onGestureStart(() => (doing.current = undefined), listening.signal);
    if (location.hash === "") steps.amend(latest.current);
    return () => listening.abort();
  }, [steps]);

  return { ...opened, actions };
}
