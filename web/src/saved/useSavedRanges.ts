import { useEffect, useState } from "preact/hooks";
import { merge, type SavedRange } from "./format";
import { loadRanges, type Stored, storeRanges } from "./storage";

type Update = (ranges: SavedRange[]) => SavedRange[];

/** The named ranges, in step with the browser's storage and so with other tabs. */
export function useSavedRanges(): [Stored, (update: Update) => void] {
  const [stored, setStored] = useState(loadRanges);

  useEffect(() => {
    const reload = (): void =>
      setStored((ours) => {
        const theirs = loadRanges();
        // Ranges that could not be stored are nowhere else.
        return ours.problem ? { ...ours, ranges: merge(theirs.ranges, ours.ranges) } : theirs;
      });
    addEventListener("storage", reload);
    return () => removeEventListener("storage", reload);
  }, []);

  // Word of another tab's change may be late, so an update starts from the storage itself.
  const change = (update: Update): void =>
    setStored(storeRanges(update((stored.problem ? stored : loadRanges()).ranges)));
  return [stored, change];
}
