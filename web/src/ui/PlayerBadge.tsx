import type { JSX } from "preact";

export function PlayerBadge({ player }: { player: number }): JSX.Element {
  return (
    <span class="badge" data-player={player} role="img" aria-label={`Player ${player + 1}`}>
      {player + 1}
    </span>
  );
}
