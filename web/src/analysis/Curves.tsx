import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { hasGridRange } from "../poker/layout";
import { Cards } from "../ui/Card";
import { percent } from "../ui/format";
import { Panel } from "../ui/Panel";
import { PlayerBadge } from "../ui/PlayerBadge";
import type { View } from "../view";
import { curveOf, pathOf, stepAt } from "./curve";
import { Readout } from "./Readout";

const TICKS = [0, 25, 50, 75, 100];

export function Curves({ spot, layout, answer }: View): JSX.Element | null {
  const report = answer.equity?.value.report;
  const all = useMemo(
    () =>
      (report?.players ?? []).map(({ combos }, player) => {
        const steps = curveOf(combos);
        return { player, steps, path: pathOf(steps) };
      }),
    [report],
  );
  const [place, setPlace] = useState(25);
  const ranged = spot.players.filter((_, player) => hasGridRange(layout, player));
  if (ranged.length === 0) return null;

  const curves = all.filter(({ player, steps }) => hasGridRange(layout, player) && steps.length);
  const readings = curves.flatMap(({ player, steps }) => {
    const step = stepAt(steps, place / 100);
    return step ? [{ player, ...step }] : [];
  });
  // The selected player's curve is the solid one, so that it is told by more than its colour.
  const solid = curves.find(({ player }) => player === spot.selected) ?? curves[0];
  const mark = (player: number): string => (player === solid?.player ? "solid" : "");
  const follow = (event: JSX.TargetedPointerEvent<HTMLElement>): void =>
    setPlace(Math.max(0, Math.min(100, (100 * event.offsetX) / event.currentTarget.clientWidth)));
  return (
    <Panel
      title={report?.trials ? "Equity curves, sampled" : "Equity curves"}
      id="curves"
      result={answer.equity ?? null}
    >
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="rule" d={TICKS.map((tick) => `M0 ${tick}H100`).join("")} />
          <path class="cursor" d={`M${place} 0V100`} />
          {curves.map(({ player, path }) => (
            <path key={player} class={`curve ${mark(player)}`} data-player={player} d={path} />
          ))}
        </svg>
        <div aria-hidden="true">
          {TICKS.map((tick) => (
            <span key={tick} class="tick" style={{ bottom: `${tick}%` }}>
              {tick}%
            </span>
          ))}
          {readings.map(({ player, equity }) => (
            <span
              key={player}
              class={`pin ${mark(player)}`}
              style={{ left: `${place}%`, bottom: `${100 * equity}%` }}
            >
              <PlayerBadge player={player} />
            </span>
          ))}
        </div>
        <input
          type="range"
          aria-label="Place in the ranges, from the best hands"
          value={place}
          onInput={(event) => setPlace(event.currentTarget.valueAsNumber)}
          onPointerMove={follow}
        />
      </div>
      <p class="axis" aria-hidden="true">
        <span>Best hands</span>
        <span>At {place.toFixed(0)}%</span>
        <span>Worst hands</span>
      </p>
      <Readout kind="players-combos" room={ranged.length}>
        {readings.map(({ player, name, equity }) => (
          <span key={player}>
            <PlayerBadge player={player} />
            <Cards cards={[name.slice(0, 2), name.slice(2)]} /> {percent(equity, 0)}
          </span>
        ))}
      </Readout>
    </Panel>
  );
}
