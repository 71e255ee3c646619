import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deckOf } from "../poker/games";
import { hasNextCard } from "../poker/layout";
import { writeCards } from "../poker/reading";
import { Card } from "../ui/Card";
import { bySuit, rankOf, spoken, suitOf } from "../ui/cardNames";
import { percent, points } from "../ui/format";
import { type CellProps, Grid } from "../ui/Grid";
import { Panel } from "../ui/Panel";
import { PlayerBadge } from "../ui/PlayerBadge";
import { Suit } from "../ui/Suit";
import type { View } from "../view";
import { heat, HeatKey } from "./heat";
import { Readout } from "./Readout";

/** A change in equity of less than this never gets the strongest colour. */
const LEAST_SCALE = 0.08;

export function NextCards({ spot, layout, answer, actions }: View): JSX.Element | null {
  const [pointed, setPointed] = useState<string | null>(null);
  const { board } = layout;
  if (!board || !hasNextCard(layout) || (answer.halted && !answer.details)) return null;

  const report = answer.details?.value.report;
  const stale = answer.details?.stale ?? true;
  const next = new Map(report?.nextCards.map((next) => [next.card, next]));
  const now = report?.players[spot.selected]?.equity ?? 0;
  const after = (card: string): number | undefined => next.get(card)?.equities[spot.selected];
  const changes = [...next.keys()].map((card) => Math.abs((after(card) ?? now) - now));
  const scale = Math.max(LEAST_SCALE, ...changes);
  const deal = (card: string): void =>
    actions.change((spot) => ({ ...spot, board: writeCards([...board, card]) }));

  const draw = (card: string, cellProps: CellProps): JSX.Element => {
    const equity = board.includes(card) ? undefined : after(card);
    const isOff = equity === undefined;
    return (
      <button
        {...cellProps}
        class={isOff ? "absent" : "hot"}
        style={isOff ? {} : heat((equity - now) / scale)}
        aria-label={isOff ? spoken(card) : `Deal the ${spoken(card)}, ${percent(equity)}`}
        aria-disabled={isOff || stale}
        onClick={() => isOff || stale || deal(card)}
      >
        <small>
          {rankOf(card)}
          <Suit suit={suitOf(card)} />
        </small>
        {!isOff && points(equity)}
      </button>
    );
  };
  const detail = next.get(pointed ?? "");
  return (
    <Panel
      title={report?.trials ? "Next card, sampled" : "Next card"}
      id="next-cards"
      player={spot.selected}
      result={answer.details ?? null}
      aside={<HeatKey low="Worse" high="Better" />}
    >
      <Grid
        label="Equity after each next card"
        class="next"
        rows={bySuit(deckOf(layout.game))}
        cell={draw}
        onPoint={setPointed}
      />
      <Readout
        kind="players"
        room={1 + spot.players.length}
        hint="Equity in % after each card. Choose one to deal it."
      >
        {detail && <Card card={detail.card} />}
        {detail?.equities.map((equity, player) => (
          <span key={player}>
            <PlayerBadge player={player} /> {percent(equity)}
          </span>
        ))}
      </Readout>
    </Panel>
  );
}
