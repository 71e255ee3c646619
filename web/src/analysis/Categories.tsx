import type { JSX } from "preact";
import type { PlayerEquity } from "primehand";
import { hasGridRange, isShowdown } from "../poker/layout";
import { isPossible } from "../ui/format";
import { Panel } from "../ui/Panel";
import type { View } from "../view";
import { Bar, BarHeads } from "./Bar";

type Shares = [name: string, share: number][];

/** The category that a low game's lows divide among them. */
const UNPAIRED = "high card";

/** Lists of hands, each under its title. Only hi-lo has two, or needs titles. */
function listsOf({ categories, lows }: PlayerEquity, isSplit: boolean): [string, Shares][] {
  const [high, low] = [Object.entries(categories), Object.entries(lows)];
  if (low.length === 0) return [["", high]];
  if (!isSplit) return [["", [...low, ...high.filter(([name]) => name !== UNPAIRED)]]];
  const noLow = low.reduce((rest, [, share]) => rest - share, 1);
  return [
    ["High", high],
    ["Low", [...low, ["no low", noLow]]],
  ];
}

export function Categories({ spot, layout, answer: { details } }: View): JSX.Element | null {
  if (hasGridRange(layout, spot.selected) || isShowdown(layout)) return null;
  const report = details?.value.report;
  const figures = report?.players[spot.selected];
  if (!figures || Object.keys(figures.categories).length === 0) return null;
  const lists = listsOf(figures, layout.game.isSplit);
  const longest = Math.max(...lists.flatMap(([, shares]) => shares.map(([, share]) => share)));
  return (
    <Panel
      title={report?.trials ? "Final hand, sampled" : "Final hand"}
      player={spot.selected}
      result={details}
    >
      {lists.map(([title, shares]) => (
        <div key={title} class="bars no-figures">
          {title && <BarHeads title={title} heads={[]} />}
          {shares
            .filter(([, share]) => isPossible(share))
            .map(([name, share]) => (
              <div key={name} class="bar-row">
                <Bar name={name} share={share} longest={longest} />
              </div>
            ))}
        </div>
      ))}
    </Panel>
  );
}
