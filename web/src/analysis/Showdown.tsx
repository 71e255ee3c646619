import type { JSX } from "preact";
import type { Hand } from "primehand";
import { isShowdown } from "../poker/layout";
import { Card } from "../ui/Card";
import { capitalized, percent } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Panel } from "../ui/Panel";
import { PlayerBadge } from "../ui/PlayerBadge";
import type { View } from "../view";

export function Showdown({ layout, answer: { showdown, halted } }: View): JSX.Element | null {
  if (!showdown || halted || !isShowdown(layout)) return null;
  const { reason, players } = showdown.value;
  return (
    <Panel title="Showdown" id="showdown" stale={showdown.stale}>
      <p class="reason">{capitalized(reason)}</p>
      <ol class="seats">
        {players.map(({ hand, cards, share }, player) => (
          <li key={player} class={share > 0 ? "winner" : ""}>
            <PlayerBadge player={player} />
            <div>
              {hand && <Played hand={hand} own={cards} />}
              {hand?.low && <Played hand={hand.low} own={cards} />}
            </div>
            <span class="verdict">
              {share > 0 && <Icon name="check" />}
              {share === 0 ? "Loses" : share === 1 ? "Wins" : `Wins ${percent(share, 0)}`}
            </span>
          </li>
        ))}
      </ol>
      {layout.game.boardSize > 0 && <p class="hint">Raised cards are the player’s own.</p>}
    </Panel>
  );
}

function Played({ hand, own }: { hand: Hand; own: string[] }): JSX.Element {
  return (
    <div class="played">
      <span class="cards">
        {hand.best.map((card) => (
          <span key={card} class={own.includes(card) ? "own" : ""}>
            <Card card={card} />
          </span>
        ))}
      </span>
      <p>{capitalized(hand.description)}</p>
    </div>
  );
}
