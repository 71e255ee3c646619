//! The two halves of a card.

use core::fmt;

/// A card's rank, from the deuce (0) to the ace (12).
///
/// ```
/// use primehand::Rank;
///
/// assert!(Rank::Ace > Rank::King);
/// assert_eq!((Rank::Ten as u8, Rank::Ten.to_string()), (8, "T".into()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
}

impl Rank {
    /// Every rank, rising.
    ///
    /// ```
    /// # use primehand::Rank;
    /// assert_eq!(Rank::ALL[12], Rank::Ace);
    /// ```
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace]
    };

    pub(crate) const LETTERS: &[u8; 13] = b"23456789TJQKA";

    /// Reads one letter or digit, in either case.
    #[inline]
    pub(crate) const fn from_char(letter: char) -> Option<Self> {
        let place = place_of(letter, const { &places(Self::LETTERS) });
        if place < 13 { Some(Self::ALL[place]) } else { None }
    }

    /// The rank as an English word.
    ///
    /// ```
    /// assert_eq!(primehand::Rank::Queen.name(), "queen");
    /// ```
    pub const fn name(self) -> &'static str {
        const NAMES: [&str; 13] = [
            "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
            "queen", "king", "ace",
        ];
        NAMES[self as usize]
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(char::from(Self::LETTERS[*self as usize]).encode_utf8(&mut [0; 4]))
    }
}

/// A card's suit: clubs (0), diamonds, hearts, spades (3). No suit beats another.
///
/// ```
/// use primehand::Suit;
///
/// assert_eq!((Suit::Hearts as u8, Suit::Hearts.to_string()), (2, "h".into()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// Every suit, in the order of their numbers.
    ///
    /// ```
    /// # use primehand::Suit;
    /// assert_eq!(Suit::ALL[3], Suit::Spades);
    /// ```
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    pub(crate) const LETTERS: &[u8; 4] = b"cdhs";

    /// Reads one letter, in either case.
    #[inline]
    pub(crate) const fn from_char(letter: char) -> Option<Self> {
        let place = place_of(letter, const { &places(Self::LETTERS) });
        if place < 4 { Some(Self::ALL[place]) } else { None }
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(char::from(Self::LETTERS[*self as usize]).encode_utf8(&mut [0; 4]))
    }
}

/// Each ASCII character's place among some letters, in either case, or 255. A `match` would
/// mispredict on every other card.
const fn places(letters: &[u8]) -> [u8; 128] {
    let (mut places, mut place) = ([u8::MAX; 128], 0);
    while place < letters.len() {
        places[letters[place].to_ascii_lowercase() as usize] = place as u8;
        places[letters[place].to_ascii_uppercase() as usize] = place as u8;
        place += 1;
    }
    places
}

#[inline]
const fn place_of(letter: char, places: &[u8; 128]) -> usize {
    if letter.is_ascii() { places[letter as usize] as usize } else { usize::MAX }
}
