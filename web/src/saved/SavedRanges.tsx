import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { gameTitle, readsRangesAlike } from "../poker/games";
import { selectedText, withText } from "../state/spot";
import { Dialog } from "../ui/Dialog";
import { causeOf, count } from "../ui/format";
import { Notice } from "../ui/Notice";
import type { View } from "../view";
import { exportRanges, importRanges } from "./files";
import { merge, type SavedRange } from "./format";
import { ImportButton } from "./ImportButton";
import { SavedList } from "./SavedList";
import { SaveForm } from "./SaveForm";
import { type Loss, restored } from "./undo";
import { useSavedRanges } from "./useSavedRanges";

/** Saves the selected player's text, or gives that player a saved range. */
export function SavedRanges({ spot, answer, dialog, actions }: View): JSX.Element {
  const [{ ranges, problem }, changeRanges] = useSavedRanges();
  const [outcome, setOutcome] = useState<{ words: string; failed?: boolean } | null>(null);
  const [losses, setLosses] = useState<Loss[]>([]);
  const { game, selected } = spot;
  const text = selectedText(spot);
  const fault = answer.faults?.value.find(({ field }) => field === selected && text.trim());

  /** Takes out the range of a name. Undo can bring it back. */
  const takeOut = (name: string, replacement?: SavedRange): void =>
    changeRanges((ranges) => {
      const at = ranges.findIndex((range) => range.name === name);
      const range = ranges[at];
      if (range) setLosses([...losses, { range, at, replacement }]);
      const verb = !replacement ? "Deleted" : range ? "Replaced" : "Added";
      setOutcome({ words: `${verb} “${name}”.` });
      const others = ranges.filter((other) => other !== range);
      return replacement ? [replacement, ...others] : others;
    });
  const undo = (loss: Loss): void => {
    changeRanges((ranges) => restored(ranges, loss));
    setLosses(losses.slice(0, -1));
    setOutcome({ words: `Brought back “${loss.range.name}”.` });
  };
  const add = async (file: File): Promise<void> => {
    try {
      const imported = await importRanges(file);
      changeRanges((ranges) => {
        const merged = merge(ranges, imported);
        setOutcome({ words: `Imported ${count(merged.length - ranges.length, "new range")}.` });
        return merged;
      });
    } catch (error) {
      setOutcome({ words: `${file.name} was not imported: ${causeOf(error)}.`, failed: true });
    }
  };
  const close = (): void => {
    setOutcome(null);
    actions.closeDialog();
  };
  const use = (range: SavedRange): void => {
    actions.change((spot) => withText(spot, selected, range.text));
    close();
    if (readsRangesAlike(range.game, game)) return;
    const [there, here] = [gameTitle(range.game), gameTitle(game)];
    actions.warn(`“${range.name}” was saved for ${there}. In ${here} it may mean other hands.`);
  };

  const lastLoss = losses.at(-1);
  return (
    <Dialog title="Saved ranges" open={dialog === "saved ranges"} onClose={close}>
      {problem && <Notice>{problem}</Notice>}
      <SaveForm
        player={selected}
        text={text}
        ranges={ranges}
        onSave={(name) => takeOut(name, { name, game, text })}
      />
      {fault && <Notice>This range cannot be used as it is: {fault.message}</Notice>}
      <SavedList
        player={selected}
        ranges={ranges}
        onUse={use}
        onDelete={({ name }) => takeOut(name)}
      />
      {outcome?.failed && <Notice>{outcome.words}</Notice>}
      <footer class="saved-foot">
        <p role="status">{outcome?.failed ? "" : outcome?.words}</p>
        <button
          class="button"
          disabled={!lastLoss}
          title={lastLoss && `Bring back “${lastLoss.range.name}”`}
          onClick={() => lastLoss && undo(lastLoss)}
        >
          Undo
        </button>
        <ImportButton onFile={(file) => void add(file)} />
        <button class="button" disabled={ranges.length === 0} onClick={() => exportRanges(ranges)}>
          Export
        </button>
      </footer>
    </Dialog>
  );
}
