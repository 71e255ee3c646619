import type { JSX } from "preact";
import { rankOf, spoken, suitOf } from "./cardNames";
import { Suit } from "./Suit";

export function Card({ card }: { card: string }): JSX.Element {
  return (
    <span class={`card suit-${suitOf(card)}`} role="img" aria-label={spoken(card)}>
      {rankOf(card)}
      <Suit suit={suitOf(card)} />
    </span>
  );
}

/** Small cards in a line, and the backs of any that are unknown. */
export function Cards(props: { cards: readonly string[]; unknown?: number }): JSX.Element {
  return (
    <span class="cards">
      {props.cards.map((card, at) => (
        <Card key={at} card={card} />
      ))}
      {Array.from({ length: props.unknown ?? 0 }, (_, at) => (
        <span key={`?${at}`} class="card back" role="img" aria-label="unknown card">
          ?
        </span>
      ))}
    </span>
  );
}
