import type { JSX } from "preact";
import { hasGridRange, isShowdown } from "../poker/layout";
import { Panel } from "../ui/Panel";
import type { View } from "../view";
import { Bar } from "./Bar";

export function Categories({ spot, layout, answer: { details } }: View): JSX.Element | null {
  if (hasGridRange(layout, spot.selected) || isShowdown(layout)) return null;
  const report = details?.value.report;
  const categories = report?.players[spot.selected]?.categories ?? {};
  const shares = Object.entries(categories).filter(([, share]) => share > 0);
  if (shares.length === 0) return null;
  const longest = Math.max(...shares.map(([, share]) => share));
  return (
    <Panel
      title={report?.trials ? "Final hand, sampled" : "Final hand"}
      player={spot.selected}
      result={details}
    >
      <div class="bars no-figures">
        {shares.map(([name, share]) => (
          <div key={name} class="bar-row">
            <Bar name={name} share={share} longest={longest} />
          </div>
        ))}
      </div>
    </Panel>
  );
}
