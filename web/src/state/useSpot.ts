import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { gameFault } from "../poker/games";
import { AddressError, readAddress, writeAddress } from "./address";
import { OPENING } from "./examples";
import { SpotHistory } from "./history";
import type { Spot } from "./spot";

type Update = (spot: Spot) => Spot;

export interface SpotActions {
  /** Makes a step that Back undoes. Changes in a row with one `gesture` are a single step. */
  change: (update: Update, gesture?: string) => void;
  endGesture: () => void;
  /** Changes what is looked at, which is no step. */
  look: (view: Partial<Pick<Spot, "selected" | "editor" | "classes">>) => void;
}

interface Opened {
  spot: Spot;
  /** What is wrong with the address, if anything. */
  notice: string | null;
}

function openAddress(): Opened {
  if (location.hash === "") return { spot: OPENING, notice: null };
  try {
    const spot = readAddress(location.hash);
    const fault = gameFault(spot);
    if (fault) throw new AddressError(fault);
    return { spot, notice: null };
  } catch (error) {
    if (!(error instanceof AddressError)) throw error;
    const notice = `This link could not be opened: ${error.message}. Here is the example instead.`;
    return { spot: OPENING, notice };
  }
}

/** The spot, which lives in the address. */
export function useSpot(): Opened & { actions: SpotActions; dismissNotice: () => void } {
  const [opened] = useState(openAddress);
  const [spot, setSpot] = useState(opened.spot);
  const [notice, setNotice] = useState(opened.notice);
  const [steps] = useState(
    () => new SpotHistory(() => setNotice("The browser would not keep this spot in the address.")),
  );
  // Several events may come between two renders.
  const latest = useRef(spot);
  const lastGesture = useRef<string>();

  // In the task that read the address, so that no change of it is missed.
  useLayoutEffect(() => {
    const reopen = (): void => {
      const { spot, notice } = openAddress();
      steps.forget();
      lastGesture.current = undefined;
      setSpot((latest.current = spot));
      setNotice(notice);
    };
    if (location.hash === "") steps.amend(latest.current);
    addEventListener("popstate", reopen);
    return () => removeEventListener("popstate", reopen);
  }, [steps]);

  const actions = useMemo((): SpotActions => {
    const apply = (next: Spot, record: "push" | "amend"): boolean => {
      if (writeAddress(next) === writeAddress(latest.current)) return false;
      setSpot((latest.current = next));
      if (record === "push") setNotice(null);
      steps[record](next);
      return true;
    };
    return {
      change(update, gesture) {
        const goesOn = gesture !== undefined && gesture === lastGesture.current;
        if (apply(update(latest.current), goesOn ? "amend" : "push")) lastGesture.current = gesture;
      },
      endGesture() {
        lastGesture.current = undefined;
        steps.flush();
      },
      look(view) {
        apply({ ...latest.current, ...view }, "amend");
      },
    };
  }, [steps]);

  return { spot, notice, actions, dismissNotice: () => setNotice(null) };
}
