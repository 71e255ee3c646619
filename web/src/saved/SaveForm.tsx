import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SavedRange } from "./format";

interface Props {
  player: number;
  text: string;
  ranges: SavedRange[];
  onSave: (name: string) => void;
}

export function SaveForm({ player, text, ranges, onSave }: Props): JSX.Element {
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const submit = (event: Event): void => {
    event.preventDefault();
    onSave(name);
    setTyped("");
  };
  return (
    <form class="save-form" onSubmit={submit}>
      <label for="range-name">Save player {player + 1}’s range as</label>
      <input
        id="range-name"
        type="text"
        placeholder="A name, such as Button open"
        autocomplete="off"
        autoCorrect="off"
        autofocus
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button class="button primary" disabled={name === "" || text.trim() === ""}>
        {ranges.some((range) => range.name === name) ? "Replace" : "Save"}
      </button>
      <p class="saved-text">{text.trim() || "This player has no range yet."}</p>
    </form>
  );
}
