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
        Some(match letter.to_ascii_uppercase() {
            digit @ '2'..='9' => Self::ALL[digit as usize - '2' as usize],
            'T' => Self::Ten,
            'J' => Self::Jack,
            'Q' => Self::Queen,
            'K' => Self::King,
            'A' => Self::Ace,
            _ => return None,
        })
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
        Some(match letter.to_ascii_lowercase() {
            'c' => Self::Clubs,
            'd' => Self::Diamonds,
            'h' => Self::Hearts,
            's' => Self::Spades,
            _ => return None,
        })
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(char::from(Self::LETTERS[*self as usize]).encode_utf8(&mut [0; 4]))
    }
}
