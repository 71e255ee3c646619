// Cards are the package's names, such as "As". Here is how they are laid out and spoken.

const RANK_WORDS: Record<string, string> = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };
export const SUIT_WORDS: Record<string, string> = {
  s: "spades",
  h: "hearts",
  d: "diamonds",
  c: "clubs",
};
export const SUITS = Object.keys(SUIT_WORDS);

export const rankOf = (card: string): string => card.charAt(0);
export const suitOf = (card: string): string => card.charAt(1);

export function spoken(card: string): string {
  return `${RANK_WORDS[rankOf(card)] ?? rankOf(card)} of ${SUIT_WORDS[suitOf(card)]}`;
}

/** The ranks of a deck, from the highest. The package lists cards from the lowest. */
export function ranksOf(deck: readonly string[]): string[] {
  return [...new Set(deck.map(rankOf))].reverse();
}

/** A deck in rows, one for each suit. */
export function bySuit(deck: readonly string[]): string[][] {
  return SUITS.map((suit) => ranksOf(deck).map((rank) => rank + suit));
}
