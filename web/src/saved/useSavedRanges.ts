import { useEffect, useState } from "preact/hooks";
import { merge, type SavedRange } from "./format";
import { loadRanges, type Stored, storeRanges } from "./storage";

/** The named ranges, in step with the browser's storage and so with other tabs. */
export function useSavedRanges(): [Stored, (ranges: SavedRange[]) => void] {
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

  return [stored, (ranges) => setStored(storeRanges(ranges))];
}
