//! Walks text card by card.

use super::parse_error::Hint;
use super::spellings::{
    hint, is_label, is_separator, is_style_selector, joker, playing_card, suit_symbol,
};
use super::{Card, CardOrJoker, InlineText, ParseCardError, Rank, Suit};
use core::fmt::Write;

/// Which of a card's two letters comes first. Cards that are run together agree on it, or else
/// "cats" and many a typo would be cards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    RankFirst,
    SuitFirst,
}

/// Yields each card with its column, counted in characters from 1. After an error it goes on at
/// the next word, or straight after a joker.
#[derive(Clone)]
pub(crate) struct Scanner<I> {
    rest: I,
    /// How many characters have been read.
    read: usize,
    /// The text from the start of the current word.
    word: I,
    /// The order of the cards so far in the current word.
    order: Option<Order>,
}

impl<I: Iterator<Item = char> + Clone> Scanner<I> {
    pub fn new(text: I) -> Self {
        Self { rest: text.clone(), read: 0, word: text, order: None }
    }

    /// The column of the next character.
    pub fn column(&self) -> usize {
        self.read + 1
    }

    /// Moves to the next word or card, and tells whether there is one.
    #[inline]
    pub fn skip_separators(&mut self) -> bool {
        while self.eat_if(is_separator) {
            (self.word, self.order) = (self.rest.clone(), None);
        }
        self.rest.clone().next().is_some()
    }

    /// Consumes the next character if it belongs to the current word.
    pub fn eat_in_word(&mut self) -> Option<char> {
        self.eat(|next| (!is_separator(next)).then_some(next))
    }

    /// Consumes a card if one starts here whose letters are in this order.
    pub fn card_in(&mut self, order: Order) -> Option<Card> {
        self.order = Some(order);
        self.attempt(Self::card)
    }

    /// Consumes a card if one starts here whose spelling is not common in other text, as the suit
    /// first ("st", "c2") and the ten as 0 ("50s") are.
    pub fn plain_card(&mut self) -> Option<Card> {
        self.rest.clone().next().filter(|&first| first != '0')?;
        self.card_in(Order::RankFirst)
    }

    /// Yields jokers too, if they are allowed. They come out as the two by turns, however many there are.
    pub fn with_jokers(
        self,
        are_allowed: bool,
    ) -> impl Iterator<Item = Result<(CardOrJoker, usize), ParseCardError>> {
        let mut jokers = 0;
        self.map(move |found| match found {
            Ok((card, column)) => Ok((card.into(), column)),
            Err(error) if are_allowed && error.is_joker() => {
                jokers += 1;
                Ok((CardOrJoker::JOKERS[(jokers - 1) % 2], error.column()))
            }
            Err(error) => Err(error),
        })
    }

    /// Consumes the next character if `read` makes something of it.
    #[inline(always)]
    fn eat<T>(&mut self, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut after = self.rest.clone();
        let value = read(after.next()?)?;
        (self.rest, self.read) = (after, self.read + 1);
        Some(value)
    }

    #[inline(always)]
    fn eat_if(&mut self, is_wanted: impl FnOnce(char) -> bool) -> bool {
        self.eat(|next| is_wanted(next).then_some(())).is_some()
    }

    /// Consumes nothing unless `read` succeeds.
    #[inline(always)]
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = (self.rest.clone(), self.read);
        let value = read(self);
        if value.is_none() {
            (self.rest, self.read) = before;
        }
        value
    }

    fn card(&mut self) -> Option<Card> {
        self.attempt(Self::rank_then_suit).or_else(|| {
            match self.suit_letter(Order::SuitFirst).or_else(|| self.symbol(suit_symbol)) {
                Some(suit) => Some(Card::new(self.rank()?, suit)),
                None => self.symbol(playing_card),
            }
        })
    }

    #[inline]
    fn rank_then_suit(&mut self) -> Option<Card> {
        let rank = self.rank().or_else(|| self.eat_if(|next| next == '0').then_some(Rank::Ten))?;
        let suit = self.suit_letter(Order::RankFirst).or_else(|| self.symbol(suit_symbol))?;
        Some(Card::new(rank, suit))
    }

    #[inline]
    fn rank(&mut self) -> Option<Rank> {
        self.eat(Rank::from_char).or_else(|| {
            let ten = self.rest.clone().take(2).eq(['1', '0']);
            ten.then(|| self.eat(Some).and(self.eat(Some))).map(|_| Rank::Ten)
        })
    }

    #[inline]
    fn suit_letter(&mut self, order: Order) -> Option<Suit> {
        if self.order.is_some_and(|so_far| so_far != order) {
            return None;
        }
        self.eat(Suit::from_char).inspect(|_| self.order = Some(order))
    }

    /// A symbol, and the selector of text or emoji style that may follow it.
    fn symbol<T>(&mut self, read: fn(char) -> Option<T>) -> Option<T> {
        let value = self.eat(read)?;
        self.eat_if(is_style_selector);
        Some(value)
    }

    /// Reads what is not a card with its rank first: a card with its suit first, the card after a
    /// label, or else an error, which skips the word.
    #[inline(never)]
    fn unusual(&mut self) -> Result<(Card, usize), ParseCardError> {
        // A label comes first, since "hand" and "cards" start like cards.
        let mut ahead = self.clone();
        if self.order.is_none() && ahead.skip_label().is_some() {
            *self = ahead;
        }
        let column = self.column();
        let mut ahead = self.clone();
        // The "ha" of "hands" is no card, so that an error points at the whole word.
        if let Some(card) =
            ahead.card().filter(|_| ahead.order != Some(Order::SuitFirst) || ahead.at_suit_or_end())
        {
            *self = ahead;
            return Ok((card, column));
        }
        if let Some(length) = joker(self.rest.clone()) {
            let written = (0..length).filter_map(|_| self.eat(Some));
            return Err(ParseCardError::unknown(written, Hint::Joker, column).with_length(length));
        }
        let in_word = |next: &char| !is_separator(*next);
        let hint = hint(self.rest.clone().take_while(in_word));
        let error = ParseCardError::unknown(self.word.clone().take_while(in_word), hint, column);
        while self.eat_in_word().is_some() {}
        Err(error.with_length(self.column() - column))
    }

    fn at_suit_or_end(&self) -> bool {
        let next = self.rest.clone().next();
        next.is_none_or(|next| !next.is_ascii_alphabetic() || Suit::from_char(next).is_some())
    }

    /// Consumes `*** FLOP ***`, `Board:` or `Dealt to Ann [`. With nothing after it a
    /// label is an error, so that a lone "flop" is never taken for an empty board.
    fn skip_label(&mut self) -> Option<()> {
        const MOST_WORDS: usize = 4;
        const LONGEST_NAME: usize = 40;
        let skip_marks = |text: &mut Self| {
            // What divides a table's cells ends no label: `hand,c2` is a header.
            let is_mark =
                |next| matches!(next, '*' | ':') || is_separator(next) && !",;\t|".contains(next);
            while text.eat_if(is_mark) {}
            (text.word, text.order) = (text.rest.clone(), None);
        };
        while self.eat_if(|next| next == '*') {}
        self.eat_if(|next| next == ' ');
        for _ in 0..MOST_WORDS {
            let word = self.letters()?;
            if word.as_str() == "dealt" && self.eat_if(|next| next == ' ') {
                (self.letters()?.as_str() == "to").then_some(())?;
                let name = self.rest.clone().take(LONGEST_NAME).position(|next| next == '[')?;
                (0..name).try_for_each(|_| self.eat(Some).map(drop))?;
            } else if !is_label(word.as_str()) {
                return None;
            }
            skip_marks(self);
            // The next word of a label may start like a card: "cards".
            if !self
                .clone()
                .letters()
                .is_some_and(|next| is_label(next.as_str()) || next.as_str() == "dealt")
            {
                return self.rest.clone().next().filter(|&next| !is_separator(next)).map(drop);
            }
        }
        None
    }

    /// Consumes a short word, and gives it in lower case.
    fn letters(&mut self) -> Option<InlineText<12>> {
        let mut word = InlineText::EMPTY;
        while let Some(letter) = self.eat(|next| next.is_ascii_alphanumeric().then_some(next)) {
            word.write_char(letter.to_ascii_lowercase()).ok()?;
        }
        Some(word)
    }
}

impl<I: Iterator<Item = char> + Clone> Iterator for Scanner<I> {
    type Item = Result<(Card, usize), ParseCardError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if !self.skip_separators() {
            return None;
        }
        let column = self.column();
        Some(match self.attempt(Self::rank_then_suit) {
            Some(card) => Ok((card, column)),
            None => self.unusual(),
        })
    }
}
