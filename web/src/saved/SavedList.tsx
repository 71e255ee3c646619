import type { JSX } from "preact";
import { gameTitle } from "../poker/games";
import { IconButton } from "../ui/IconButton";
import type { SavedRange } from "./format";

interface Props {
  player: number;
  ranges: SavedRange[];
  onUse: (range: SavedRange) => void;
  onDelete: (range: SavedRange) => void;
}

export function SavedList({ player, ranges, onUse, onDelete }: Props): JSX.Element {
  if (ranges.length === 0) {
    return <p class="empty">Nothing is saved yet. Ranges stay in this browser.</p>;
  }
  return (
    <ul class="saved-list">
      {ranges.map((range) => (
        <li key={range.name}>
          <div>
            <p>
              <strong>{range.name}</strong> <span class="muted">{gameTitle(range.game)}</span>
            </p>
            <p class="saved-text">{range.text}</p>
          </div>
          <button
            class="button"
            aria-label={`Use ${range.name} for player ${player + 1}`}
            onClick={() => onUse(range)}
          >
            Use
          </button>
          <IconButton icon="bin" label={`Delete ${range.name}`} onClick={() => onDelete(range)} />
        </li>
      ))}
    </ul>
  );
}
