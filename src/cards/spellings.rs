//! What single characters and words mean to the card reader, and what a bad one may have meant.

use super::parse_error::Hint;
use super::{Card, InlineText, Rank, Suit};
use core::fmt::Write;

include!(concat!(env!("OUT_DIR"), "/spellings.rs"));

/// Whether a word, in lower case, is one that hand histories put before cards.
pub fn is_label(word: &str) -> bool {
    LABELS.contains(word)
}

#[inline]
pub fn is_separator(character: char) -> bool {
    /// A bit for each, since a `match` would mispredict between digits and letters.
    const ASCII: u128 = {
        let (separators, mut bits, mut place) = (b" \t\n\x0b\x0c\r,;|/[](){}\"'", 0, 0);
        while place < separators.len() {
            bits |= 1 << separators[place];
            place += 1;
        }
        bits
    };
    match character {
        '\0'..='\x7f' => ASCII >> u32::from(character) & 1 == 1,
        '‘' | '’' | '“' | '”' | '\u{200b}' | '\u{feff}' => true,
        _ => character.is_whitespace(),
    }
}

pub fn suit_symbol(symbol: char) -> Option<Suit> {
    SUIT_SYMBOLS.get(&symbol).map(|&suit| Suit::ALL[usize::from(suit)])
}

/// Unicode gives each suit a row of 16: the ace, two to jack, a knight, the queen and the king.
pub fn playing_card(symbol: char) -> Option<Card> {
    let place = (symbol as usize).checked_sub(0x1f0a0)?;
    let suit = Suit::ALL[3usize.checked_sub(place / 16)?];
    let rank = match place % 16 {
        1 => Rank::Ace,
        pips @ 2..=11 => Rank::ALL[pips - 2],
        court @ 13..=14 => Rank::ALL[court - 3],
        _ => return None,
    };
    Some(Card::new(rank, suit))
}

/// How many characters spell the joker that text starts with, if it does: `Jk`, `Joker` or `🃏`.
pub fn joker(text: impl Iterator<Item = char> + Clone) -> Option<usize> {
    let mut text = text.map(|character| character.to_ascii_lowercase());
    if text.clone().take(5).eq("joker".chars()) {
        return Some(5);
    }
    match [(); 3].map(|()| text.next().unwrap_or(' ')) {
        // "JKs" and "JKo" are a jack and a king.
        ['j', 'k', next] if next != 'o' && Suit::from_char(next).is_none() => Some(2),
        ['🃏' | '🂿' | '🃟', next, _] => Some(1 + usize::from(is_style_selector(next))),
        _ => None,
    }
}

/// Whether a character only says if the symbol before it is drawn as text or as an emoji.
pub fn is_style_selector(character: char) -> bool {
    matches!(character, '\u{fe0e}' | '\u{fe0f}')
}

/// The best guess at what is wrong with a token that is no card.
pub fn hint(token: impl Iterator<Item = char>) -> Hint {
    let mut token = token.map(|character| character.to_ascii_lowercase());
    let [a, b, c] = [(); 3].map(|()| token.next().unwrap_or(' '));
    let suit = |letter: char| Suit::from_char(letter).or_else(|| suit_symbol(letter));
    let is_rank = |x: char, y: char| Rank::from_char(x).is_some() || (x, y) == ('1', '0');
    let slip = |letters: &[char]| {
        let mut text = InlineText::<8>::EMPTY;
        letters.iter().try_for_each(|&letter| text.write_char(letter)).ok()?;
        RANK_SLIPS.get(text.as_str()).map(|&rank| Rank::ALL[usize::from(rank)])
    };
    let slipped = slip(&[a, b]).map(|rank| (rank, c)).or_else(|| Some((slip(&[a])?, b)));
    // A card written suit first is followed by another or by nothing, unlike the "ha" of "hands".
    let is_suit_first =
        suit(a).is_some() && is_rank(b, c) && (" 0".contains(c) || suit(c).is_some());
    let slipped_after_suit = suit(a).zip(slip(&[b, c]).or_else(|| slip(&[b])));
    match (slipped, slipped_after_suit) {
        _ if is_suit_first || is_rank(a, b) && suit(if a == '1' { c } else { b }).is_some() => {
            Hint::Order
        }
        _ if is_rank(a, b) => Hint::Suit,
        (Some((rank, next)), _) => {
            suit(next).map_or(Hint::RankAndSuit(rank), |suit| Hint::Meant(Card::new(rank, suit)))
        }
        (_, Some((suit, rank))) => Hint::Meant(Card::new(rank, suit)),
        _ if ('\u{1f0a0}'..='\u{1f0ff}').contains(&a) => Hint::NotInDeck,
        _ => Hint::Form,
    }
}
