//! Evidence for telling a title or a header from data with a typo.

use super::Suit;
use super::scanner::{Order, Scanner};

/// A line with this many legible cards is data.
pub const CARDS_IN_DATA: usize = 3;

/// How many cards a reader would see in the text.
///
/// Cards run together count though one of them is misspelt; the "as" in "dataset" does not.
pub fn legible_cards(text: impl Iterator<Item = char> + Clone) -> usize {
    let (mut scanner, mut total) = (Scanner::new(text), 0);
    while scanner.skip_separators() {
        let suit_first = legible_in_word(&mut scanner.clone(), Order::SuitFirst);
        total += legible_in_word(&mut scanner, Order::RankFirst).max(suit_first);
    }
    total
}

fn legible_in_word(word: &mut Scanner<impl Iterator<Item = char> + Clone>, order: Order) -> usize {
    let (start, mut cards, mut typos, mut in_typo) = (word.column(), 0, 0, false);
    loop {
        if word.card_in(order).is_some() {
            (cards, in_typo) = (cards + 1, false);
        } else if word.eat_in_word().is_some() {
            (typos, in_typo) = (typos + usize::from(!in_typo), true);
        } else {
            break;
        }
    }
    // Suit first, English is full of cards: "hand2card3" has four.
    let is_mostly_cards = cards >= CARDS_IN_DATA
        && 3 * cards >= word.column() - start
        && (order == Order::RankFirst || typos == 1);
    if typos == 0 || is_mostly_cards { cards } else { 0 }
}

/// Whether all that looks like cards is numbered column names, as in `id,c1,c2,c3` or `S1,C1,S2,C2`.
///
/// Each letter counts up, from 2 at most or from where the name before it stopped, and may start
/// again for a second hand.
pub fn is_numbered(text: impl Iterator<Item = char> + Clone) -> bool {
    let mut scanner = Scanner::new(text);
    let (mut last_by_suit, mut last, mut steps, mut cards) = ([None; 4], 0, 0, 0);
    while scanner.skip_separators() {
        let mut word = scanner.clone();
        let Some((suit, number)) = numbered_name(&mut word) else {
            cards += legible_in_word(&mut scanner.clone(), Order::SuitFirst)
                .max(legible_in_word(&mut scanner, Order::RankFirst));
            continue;
        };
        match last_by_suit[suit as usize].replace(number) {
            Some(before) if number == before + 1 => steps += 1,
            Some(before) if number <= 1 && before > number => {}
            None if number <= 2 || number == last + 1 => {}
            _ => return false,
        }
        (scanner, last) = (word, number);
    }
    // One other name may be a card by chance, as "ts" is.
    cards <= 1 && steps >= last_by_suit.iter().flatten().count().max(1 + cards)
}

/// Consumes a word that is a suit's letter and a number.
fn numbered_name(word: &mut Scanner<impl Iterator<Item = char> + Clone>) -> Option<(Suit, u32)> {
    let suit = Suit::from_char(word.eat_in_word()?)?;
    let mut number: u16 = word.eat_in_word()?.to_digit(10)? as u16;
    while let Some(digit) = word.eat_in_word() {
        number = number.checked_mul(10)?.checked_add(digit.to_digit(10)? as u16)?;
    }
    Some((suit, number.into()))
}

/// Whether a word could be cards run together, rank first, with the first or a later one mistyped.
#[cfg(feature = "std-base")]
pub fn may_be_typo(word: &str) -> bool {
    const LONGEST_CARD: usize = "10h".len();
    let after = |skipped: usize| Scanner::new(word.chars().skip(skipped));
    let is_cards_after = |skipped: usize| {
        let mut rest = after(skipped);
        while rest.card_in(Order::RankFirst).is_some() {}
        rest.eat_in_word().is_none()
    };
    after(0).card_in(Order::RankFirst).is_some() || (1..=LONGEST_CARD).any(is_cards_after)
}
