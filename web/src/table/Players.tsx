import type { JSX } from "preact";
import { cleared, MOST_PLAYERS, withNewPlayer } from "../state/spot";
import { capitalized } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { Panel } from "../ui/Panel";
import type { View } from "../view";
import { Method } from "./Method";
import { Player } from "./Player";

export function Players(view: View): JSX.Element {
  const { spot, answer, actions } = view;
  const fault = answer.faults?.value.find(({ field }) => field === null);
  const notes = answer.halted ? [] : (answer.equity?.value.report.notes ?? []);
  return (
    <Panel
      title="Players"
      id="players"
      tag={spot.isExample && "Example"}
      aside={<Method {...view} />}
    >
      {fault && <Notice>{capitalized(fault.message)}</Notice>}
      <ol class="players">
        {spot.players.map((_, player) => (
          // When one leaves, none of the others takes over the buttons that were just pressed.
          <Player key={`${player} of ${spot.players.length}`} {...view} player={player} />
        ))}
      </ol>
      {spot.isExample && (
        <p class="hint">
          This is an example. Type your own hands over it{spot.board && ", and its board goes too"}.
        </p>
      )}
      {notes.map((note) => (
        <p key={note} class="hint">
          {capitalized(note)}
        </p>
      ))}
      <div class="row">
        <button
          class="button quiet"
          disabled={spot.players.length >= MOST_PLAYERS}
          onClick={() => actions.change(withNewPlayer)}
        >
          <Icon name="plus" />
          Add a player
        </button>
        <button class="button" onClick={() => actions.change(cleared)}>
          Start over
        </button>
      </div>
    </Panel>
  );
}
