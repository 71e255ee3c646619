import type { JSX } from "preact";
import { percent } from "../ui/format";
import type { View } from "../view";

/** What stands beside the equity. In hi-lo nearly every pot is shared, so ties would say little. */
const PARTS = { Win: "win", Tie: "tie" } as const;
const SPLIT_PARTS = { Scoop: "win", High: "high", Low: "low" } as const;
const SPLIT_MEANING =
  "Scoop is how often the whole pot is won. High and low are the two parts of the equity.";

/** A player's equity, and what it is made of. It takes the same room while there is no result. */
export function Figures({ layout, answer, player }: View & { player: number }): JSX.Element {
  const { equity, halted } = answer;
  const figures = halted ? undefined : equity?.value.report.players[player];
  const words = (fraction?: number | null): string =>
    typeof fraction === "number" ? percent(fraction, 2) : "–";
  const { isSplit } = layout.game;
  const error = figures?.stdError ?? null;
  return (
    <span id={`figures-${player}`} class={`figures ${figures && equity?.stale ? "stale" : ""}`}>
      <span class="equity">
        <strong
          class={figures ? "" : "muted"}
          data-equity={equity?.stale ? undefined : figures?.equity}
        >
          {words(figures?.equity)}
        </strong>
        {error !== null && <span class="error">± {words(Math.max(error, 1e-4))}</span>}
      </span>
      <span class="parts" title={isSplit ? SPLIT_MEANING : undefined}>
        {Object.entries(isSplit ? SPLIT_PARTS : PARTS).map(([name, part]) => (
          <span key={name}>
            {name} <b>{words(figures?.[part])}</b>
          </span>
        ))}
      </span>
      <span class="bar" style={{ "--share": figures?.equity ?? 0 }} />
    </span>
  );
}
