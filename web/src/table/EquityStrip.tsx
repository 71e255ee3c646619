import type { JSX } from "preact";
import { percent } from "../ui/format";
import { PlayerBadge } from "../ui/PlayerBadge";
import type { View } from "../view";

/** On a narrow screen, keeps the equities in sight while the players are scrolled away. */
export function EquityStrip({ spot, answer: { equity, halted } }: View): JSX.Element {
  return (
    <div class="strip" aria-hidden="true">
      {spot.players.map((_, player) => {
        const figures = halted ? undefined : equity?.value.report.players[player];
        const sign = figures?.stdError === null ? "" : "≈";
        return (
          <span key={player} class={equity?.stale ? "stale" : ""}>
            <PlayerBadge player={player} />
            {figures ? sign + percent(figures.equity) : "–"}
          </span>
        );
      })}
    </div>
  );
}
