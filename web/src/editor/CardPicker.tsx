import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CARDS } from "primehand";
import { deckOf } from "../poker/games";
import { cardsInUse, type Layout } from "../poker/layout";
import { isBlank, writeCards } from "../poker/reading";
import { type Editor, selectedText, type Spot, withText } from "../state/spot";
import { bySuit, rankOf, spoken, suitOf } from "../ui/cardNames";
import { count } from "../ui/format";
import { Grid } from "../ui/Grid";
import { Suit } from "../ui/Suit";
import type { View } from "../view";

type Target = Exclude<Editor, "range">;

/** Cards in order. One that is put back leaves a gap, so a flop card can be swapped after the turn. */
type Places = (string | null)[];

const cardsIn = (places: Places): string[] => places.filter((card) => card !== null);

function toggled(places: Places, card: string): Places {
  if (places.includes(card)) return places.with(places.indexOf(card), null);
  return places.includes(null) ? places.with(places.indexOf(null), card) : [...places, card];
}

function withCards(spot: Spot, { game, hole }: Layout, target: Target, cards: string[]): Spot {
  if (target !== "cards") return withText(spot, target, writeCards(cards));
  const unknown = cards.length === 0 || game.fillsShortHands ? 0 : Math.max(0, hole - cards.length);
  return withText(spot, spot.selected, writeCards(cards, unknown));
}

export function CardPicker(props: View & { target: Target }): JSX.Element {
  const { spot, layout, answer, actions, target } = props;
  const deck = deckOf(layout.game);
  const read = target === "cards" ? layout.holdings[spot.selected]?.hand?.cards : layout[target];
  const picked = read ?? [];
  const [arranged, setArranged] = useState<Places>([]);
  const places = String(cardsIn(arranged)) === String(picked) ? arranged : picked;
  // An example's board is about to go.
  const inUse = cardsInUse(
    spot.isExample && target === "cards" ? { ...layout, board: [] } : layout,
  );
  // Cards from another game's deck are shown, so that they can be put back.
  const hasStrays = picked.some((card) => !deck.includes(card));
  const [hadStrays] = useState(hasStrays);
  const room = { cards: layout.hole, board: layout.game.boardSize || 1, dead: deck.length }[target];
  const isFull = picked.length >= room;
  // Picking writes the text anew, which would lose whatever could not be read.
  const field = target === "cards" ? spot.selected : target;
  const hasTypo =
    !read && answer.faults?.value.some((fault) => fault.field === field && fault.typo);

  const arrange = (places: Places): void => {
    setArranged(places);
    actions.change((spot) => withCards(spot, layout, target, cardsIn(places)));
  };

  const advice = (): string => {
    if (hasTypo) return "Mend the typo in the text, or clear it, to pick cards.";
    if (target === "dead") return `${count(picked.length, "card")} out of play.`;
    if (places.slice(0, picked.length).includes(null)) return "The next card takes its place.";
    const holdsRange = !layout.holdings[spot.selected]?.hand && !isBlank(selectedText(spot));
    if (target === "cards" && holdsRange) return "Picked cards take the place of the range.";
    return `${picked.length} of ${room} picked.${isFull ? " Pick one again to put it back." : ""}`;
  };
  return (
    <>
      <Grid
        label="Deck"
        class="deck"
        rows={bySuit(hasStrays || hadStrays ? CARDS : deck)}
        cell={(card, cellProps) => {
          const isPicked = picked.includes(card);
          const isUsed = !isPicked && inUse.includes(card);
          const isOff = hasTypo || (!isPicked && (isUsed || isFull || !deck.includes(card)));
          return (
            <button
              {...cellProps}
              class={`suit-${suitOf(card)} ${isUsed ? "used" : ""}`}
              aria-label={spoken(card) + (isUsed ? ", in use" : "")}
              aria-pressed={isPicked}
              aria-disabled={isOff}
              onClick={() => isOff || arrange(toggled(places, card))}
            >
              {rankOf(card)}
              <Suit suit={suitOf(card)} />
            </button>
          );
        }}
      />
      <div class="row">
        <p class="hint">{advice()}</p>
        <button class="button" onClick={() => arrange([])}>
          Clear
        </button>
      </div>
    </>
  );
}
