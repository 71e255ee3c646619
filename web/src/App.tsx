import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Categories } from "./analysis/Categories";
import { Classes } from "./analysis/Classes";
import { Curves } from "./analysis/Curves";
import { HeatMap } from "./analysis/HeatMap";
import { NextCards } from "./analysis/NextCards";
import { OmahaShapes } from "./analysis/OmahaShapes";
import { Showdown } from "./analysis/Showdown";
import { Editor } from "./editor/Editor";
import type { Engine } from "./engine/Engine";
import { useAnswer } from "./engine/useAnswer";
import { Header } from "./header/Header";
import { layOut } from "./poker/layout";
import { isBlank } from "./poker/reading";
import { SavedRanges } from "./saved/SavedRanges";
import { FEWEST_PLAYERS } from "./state/spot";
import { useSpot } from "./state/useSpot";
import { Board } from "./table/Board";
import { EquityStrip } from "./table/EquityStrip";
import { Players } from "./table/Players";
import { Notice } from "./ui/Notice";
import type { View } from "./view";

/** With this many players, their list is the longest column. */
const CROWD = 5;

export function App({ engine }: { engine: Engine }): JSX.Element {
  const { spot, dialog, notice, actions } = useSpot();
  const layout = useMemo(() => layOut(spot), [spot]);
  const answer = useAnswer(engine, spot);
  const view: View = { spot, layout, answer, dialog, actions };

  // The curves go in whichever outer column is the shorter.
  const curvesGoFirst = spot.players.length === FEWEST_PLAYERS && !isBlank(spot.board);

  return (
    <>
      <Header {...view} />
      {notice && <Notice onDismiss={() => actions.warn(null)}>{notice}</Notice>}
      <main class={spot.players.length >= CROWD ? "crowded" : undefined}>
        <div class="column">
          <Players {...view} />
          <Board {...view} />
          {curvesGoFirst && <Curves {...view} />}
        </div>
        <div class="column">
          <Editor {...view} />
          <NextCards {...view} />
        </div>
        <div class="column analysis">
          <Showdown {...view} />
          <Classes {...view} />
          <HeatMap {...view} />
          <OmahaShapes {...view} />
          <Categories {...view} />
          {!curvesGoFirst && <Curves {...view} />}
        </div>
      </main>
      <footer class="foot">Everything is worked out in this browser. Back undoes a step.</footer>
      <EquityStrip {...view} />
      <SavedRanges {...view} />
    </>
  );
}
