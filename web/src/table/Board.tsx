import type { JSX } from "preact";
import { openEditor } from "../editor/openEditor";
import { hasBoardField } from "../poker/layout";
import { withText } from "../state/spot";
import { Card, Cards } from "../ui/Card";
import { IconButton } from "../ui/IconButton";
import { Panel } from "../ui/Panel";
import type { View } from "../view";
import { TextField } from "./TextField";

const STREETS = ["Flop", "Flop", "Flop", "Turn", "River"];

export function Board(view: View): JSX.Element {
  const { spot, layout, actions } = view;
  const { game, board, dead } = layout;
  const pickBoard = (): void => openEditor(actions, { editor: "board" });
  const clearBoard = (): void =>
    actions.change((spot) => ({ ...withText(spot, "board", ""), classes: [] }));
  const clear = hasBoardField(layout) && (
    <button
      class="link"
      aria-label="Clear the board"
      disabled={spot.board === ""}
      onClick={clearBoard}
    >
      Clear
    </button>
  );
  return (
    <Panel
      title={game.boardSize > 0 ? "Board" : "Other cards"}
      id="board"
      tag={spot.isExample && spot.board !== "" && "Example"}
      aside={clear}
    >
      {game.boardSize > 0 && (
        <button class="slots" aria-label="Pick the board" onClick={pickBoard}>
          {STREETS.map((street, at) => {
            const card = board?.[at];
            return card ? (
              <Card key={at} card={card} />
            ) : (
              <span key={at} class="slot">
                {street}
              </span>
            );
          })}
        </button>
      )}
      {hasBoardField(layout) && (
        <div class="cards-row">
          <span>{game.boardSize > 0 ? "Board" : "Shared"}</span>
          <TextField {...view} field="board" label="Board" placeholder="No cards yet" />
          <IconButton icon="deck" label="Pick the board’s cards" onClick={pickBoard} />
        </div>
      )}
      <div class="cards-row">
        <span>Dead</span>
        <TextField {...view} field="dead" label="Dead cards" placeholder="Cards out of play" />
        <IconButton
          icon="deck"
          label="Pick dead cards"
          onClick={() => openEditor(actions, { editor: "dead" })}
        />
        {dead && dead.length > 0 && <Cards cards={dead} />}
      </div>
    </Panel>
  );
}
