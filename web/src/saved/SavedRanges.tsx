import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { causeOf, count } from "../ui/format";
import { Notice } from "../ui/Notice";
import { exportRanges, importRanges } from "./files";
import { merge, type SavedRange } from "./format";
import { ImportButton } from "./ImportButton";
import { SavedList } from "./SavedList";
import { SaveForm } from "./SaveForm";
import { useSavedRanges } from "./useSavedRanges";

interface Props {
  open: boolean;
  /** The player whose text is saved, and who is given a saved range. */
  player: number;
  game: string;
  text: string;
  onUse: (text: string) => void;
  onClose: () => void;
}

interface Outcome {
  words: string;
  failed?: boolean;
  /** What was deleted or replaced, and can be brought back. */
  lost?: SavedRange;
}

export function SavedRanges({ open, player, game, text, onUse, onClose }: Props): JSX.Element {
  const [{ ranges, problem }, setRanges] = useSavedRanges();
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  const save = (name: string): void => {
    const lost = ranges.find((range) => range.name === name);
    setRanges([{ name, game, text }, ...ranges.filter((range) => range !== lost)]);
    setOutcome({ words: `${lost ? "Replaced" : "Added"} “${name}”.`, lost });
  };
  const remove = (lost: SavedRange): void => {
    setRanges(ranges.filter((range) => range !== lost));
    setOutcome({ words: `Deleted “${lost.name}”.`, lost });
  };
  const restore = (lost: SavedRange): void => {
    setRanges([lost, ...ranges.filter((range) => range.name !== lost.name)]);
    setOutcome({ words: `Brought back “${lost.name}”.` });
  };
  const add = async (file: File): Promise<void> => {
    try {
      const merged = merge(ranges, await importRanges(file));
      setRanges(merged);
      setOutcome({ words: `Imported ${count(merged.length - ranges.length, "new range")}.` });
    } catch (error) {
      setOutcome({ words: `${file.name} was not imported: ${causeOf(error)}.`, failed: true });
    }
  };
  const close = (): void => {
    setOutcome(null);
    onClose();
  };

  const lost = outcome?.lost;
  return (
    <Dialog title="Saved ranges" open={open} onClose={close}>
      {problem && <Notice>{problem}</Notice>}
      <SaveForm player={player} text={text} ranges={ranges} onSave={save} />
      <SavedList player={player} ranges={ranges} onUse={onUse} onDelete={remove} />
      {outcome?.failed && <Notice>{outcome.words}</Notice>}
      <footer class="saved-foot">
        <p role="status">
          {outcome?.failed ? "" : outcome?.words}{" "}
          {lost && (
            <button class="link" onClick={() => restore(lost)}>
              Undo
            </button>
          )}
        </p>
        <ImportButton onFile={(file) => void add(file)} />
        <button class="button" disabled={ranges.length === 0} onClick={() => exportRanges(ranges)}>
          Export
        </button>
      </footer>
    </Dialog>
  );
}
