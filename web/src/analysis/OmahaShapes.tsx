import type { JSX } from "preact";
import { number } from "../ui/format";
import { Panel } from "../ui/Panel";
import type { View } from "../view";
import { Bar, BarHeads } from "./Bar";

export function OmahaShapes({ spot, answer: { summaries } }: View): JSX.Element | null {
  const range = summaries?.value[spot.selected]?.omahaRange;
  if (!range) return null;
  return (
    <Panel title="In this range" player={spot.selected} result={summaries}>
      {Object.entries({ Suits: range.suits, Pairs: range.pairs }).map(([title, counts]) => (
        <div key={title} class="bars wide-figures">
          <BarHeads title={title} heads={["Share", "Hands"]} />
          {Object.entries(counts)
            .filter(([, { combos }]) => combos > 0)
            .map(([name, { share, combos }]) => (
              <div key={name} class="bar-row">
                <Bar name={name} share={share} longest={1} figures={[number(combos)]} />
              </div>
            ))}
        </div>
      ))}
    </Panel>
  );
}
