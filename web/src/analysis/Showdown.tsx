import type { JSX } from "preact";
import type { Hand } from "primehand";
import { isShowdown } from "../poker/layout";
import { Card } from "../ui/Card";
import { capitalized, shortPercent } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Panel } from "../ui/Panel";
import { PlayerBadge } from "../ui/PlayerBadge";
import type { View } from "../view";

export function Showdown({ layout, answer: { showdown, halted } }: View): JSX.Element | null {
  if (!showdown || halted || !isShowdown(layout)) return null;
  const { reason, players, pots } = showdown.value;
  const { isSplit, boardSize } = layout.game;
  const titleOf = (player: number, half: string, winners: number[] = []): string | null =>
    isSplit && winners.includes(player) ? `Best ${half}` : null;
  return (
    <Panel title="Showdown" id="showdown" result={showdown}>
      <p class="reason">{capitalized(reason)}</p>
      <ol class="seats">
        {players.map(({ hand, cards, share }, player) => (
          <li key={player} class={share > 0 ? "winner" : ""}>
            <PlayerBadge player={player} />
            <div>
              {hand && (
                <Played hand={hand} own={cards} title={titleOf(player, "high", pots[0]?.winners)} />
              )}
              {hand?.low && (
                <Played
                  hand={hand.low}
                  own={cards}
                  title={titleOf(player, "low", pots[0]?.lowWinners)}
                />
              )}
              {isSplit && !hand?.low && <p class="hint">No low</p>}
            </div>
            <span class="verdict">
              {share > 0 && <Icon name="check" />}
              {share === 0 ? "Loses" : share === 1 ? "Wins" : `Wins ${shortPercent(share)}`}
            </span>
          </li>
        ))}
      </ol>
      {boardSize > 0 && <p class="hint">Raised cards are the player’s own.</p>}
    </Panel>
  );
}

interface PlayedProps {
  hand: Hand;
  own: string[];
  /** The half of the pot that it takes, in a hi-lo game. */
  title: string | null;
}

function Played({ hand, own, title }: PlayedProps): JSX.Element {
  return (
    <div class="played">
      <span class="cards">
        {hand.best.map((card) => (
          <span key={card} class={own.includes(card) ? "own" : ""}>
            <Card card={card} />
          </span>
        ))}
      </span>
      <p>
        {title && <b>{title}: </b>}
        {title ? hand.description : capitalized(hand.description)}
      </p>
    </div>
  );
}
