//! One hand: its strength, the cards that play, and its name.

use crate::buffers::{Buffer, write_one, write_text};
use crate::cards::checked;
use crate::guard::guard;
use crate::layout::PRIMEHAND_MISSING;
use crate::names::read_game;
use crate::status::{
    Failure, PRIMEHAND_BAD_ARGUMENT, PRIMEHAND_BAD_COUNT, PrimehandStatus, check_count,
};
use primehand::batch::Kernel;
use primehand::wild::CardOrJoker;
use primehand::{Card, EvalError, HandRank, best_five, request};
use std::ffi::c_char;
use std::sync::LazyLock;

/// A capacity that holds any text from `primehand_describe` or `primehand_describe_in`, in this and
/// later releases.
#[expect(dead_code, reason = "only the header needs it")]
pub const PRIMEHAND_DESCRIPTION_SIZE: usize = 128;

/// The kind of a hand.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum PrimehandCategory {
    HighCard = 0,
    OnePair = 1,
    TwoPair = 2,
    ThreeOfAKind = 3,
    Straight = 4,
    Flush = 5,
    FullHouse = 6,
    FourOfAKind = 7,
    StraightFlush = 8,
    RoyalFlush = 9,
    /// Badugi's hands go by how many cards play.
    OneCard = 10,
    TwoCards = 11,
    ThreeCards = 12,
    FourCards = 13,
    /// Only where cards are wild.
    FiveOfAKind = 14,
}

impl PrimehandCategory {
    /// In the order of [`request::categories`].
    const ALL: &[Self] = {
        use PrimehandCategory::*;
        &[
            HighCard,
            OnePair,
            TwoPair,
            ThreeOfAKind,
            Straight,
            Flush,
            FullHouse,
            FourOfAKind,
            StraightFlush,
            RoyalFlush,
            OneCard,
            TwoCards,
            ThreeCards,
            FourCards,
            FiveOfAKind,
        ]
    };

    pub fn named(name: &str) -> Self {
        static NAMES: LazyLock<Vec<&str>> = LazyLock::new(request::categories);
        Self::ALL[NAMES.iter().position(|&known| known == name).expect("a category of a game")]
    }
}

/// Finds the strength of the best five of 5 to 7 different cards.
///
/// # Safety
///
/// `cards` holds `count` cards, and `strength` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_evaluate(
    cards: *const u8,
    count: usize,
    strength: *mut u16,
) -> PrimehandStatus {
    guard(|| {
        let cards = hand(cards, count)?;
        // SAFETY: the caller vouches for the cards, and they are read before any write.
        let cards = unsafe { cards.read() };
        let found = match count {
            5 => strength_of::<5>(cards),
            6 => strength_of::<6>(cards),
            _ => strength_of::<7>(cards),
        }?;
        // SAFETY: the caller vouches for the output, and the cards are no longer in use.
        unsafe { write_one("strength", strength, found) }
    })
}

/// Finds the five that play, of 5 to 7 different cards in the standard ranking, the most significant
/// first.
///
/// # Safety
///
/// `cards` holds `count` cards, and `best` has room for five.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_best_five(
    cards: *const u8,
    count: usize,
    best: *mut u8,
) -> PrimehandStatus {
    guard(|| {
        let cards = hand(cards, count)?;
        // SAFETY: the caller vouches for the cards, and they are read before any write.
        let five = best_five(&checked(unsafe { cards.read() })?)?;
        // SAFETY: the caller vouches for the output, and the cards are no longer in use.
        unsafe { Buffer::new("best", best, 5)?.write(&five.map(Card::index)) }
    })
}

/// The same in any game, for a hand and a board, which may have no cards. In a split game they are
/// the high's. Where fewer than five play, the rest of `best` is `PRIMEHAND_MISSING`.
///
/// # Safety
///
/// `hole` holds `hole_count` cards, `board` holds `board_count`, and `best` has room for five.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_best_five_in(
    game: *const c_char,
    rules: *const c_char,
    hole: *const u8,
    hole_count: usize,
    board: *const u8,
    board_count: usize,
    best: *mut u8,
) -> PrimehandStatus {
    guard(|| {
        let cards = |name, cards, count| {
            check_count("cards", count, 0..=Card::ALL.len())?;
            let cards = Buffer::new(name, cards, count)?;
            // SAFETY: this is only given the caller's arrays with their counts, and they are copied.
            checked(unsafe { cards.read() })
        };
        let (hole, board) = (cards("hole", hole, hole_count)?, cards("board", board, board_count)?);
        // SAFETY: the caller vouches for the strings.
        let played = unsafe { read_game(game, rules) }?.evaluate(&hole, &board)?.hand;
        // SAFETY: the caller vouches for the output, and the cards are no longer in use.
        unsafe { Buffer::new("best", best, 5)?.write(&padded(&played.best)) }
    })
}

/// Finds the category of a strength of the standard ranking.
///
/// # Safety
///
/// `category` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_category(
    strength: u16,
    category: *mut PrimehandCategory,
) -> PrimehandStatus {
    guard(|| {
        let found = PrimehandCategory::ALL[rank(strength)?.category() as usize];
        // SAFETY: the caller vouches for the output.
        unsafe { write_one("category", category, found) }
    })
}

/// The same for a strength of any game, such as `primehand_showdown_many` gives.
///
/// # Safety
///
/// `category` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_category_in(
    game: *const c_char,
    rules: *const c_char,
    strength: u16,
    category: *mut PrimehandCategory,
) -> PrimehandStatus {
    guard(|| {
        // SAFETY: the caller vouches for the strings.
        let ranking = unsafe { read_game(game, rules) }?.ranking();
        let name = from_strength(strength, ranking.classes(), |class| ranking.category(class))?;
        // SAFETY: the caller vouches for the output.
        unsafe { write_one("category", category, PrimehandCategory::named(name)) }
    })
}

/// Says a strength of the standard ranking in words.
///
/// # Safety
///
/// `text` has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_describe(
    strength: u16,
    text: *mut c_char,
    capacity: usize,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for the room.
    guard(|| unsafe { write_text(rank(strength)?.to_string(), text, capacity) })
}

/// Says in words a strength of any game, such as `primehand_showdown_many` gives. For a low, the game
/// is "razz".
///
/// # Safety
///
/// `text` has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_describe_in(
    game: *const c_char,
    rules: *const c_char,
    strength: u16,
    text: *mut c_char,
    capacity: usize,
) -> PrimehandStatus {
    guard(|| {
        // SAFETY: the caller vouches for the strings.
        let ranking = unsafe { read_game(game, rules) }?.ranking();
        let words = from_strength(strength, ranking.classes(), |class| ranking.description(class))?;
        // SAFETY: the caller vouches for the room.
        unsafe { write_text(words.to_string(), text, capacity) }
    })
}

/// The indices of up to five cards that play, and then missing ones.
pub fn padded(cards: &[impl Copy + Into<CardOrJoker>]) -> [u8; 5] {
    std::array::from_fn(|place| {
        cards.get(place).map_or(PRIMEHAND_MISSING, |&card| card.into().index())
    })
}

#[inline]
pub fn check_hand_size(count: usize) -> Result<(), Failure> {
    match count {
        5..=7 => Ok(()),
        _ => Err(Failure::new(
            PRIMEHAND_BAD_COUNT,
            format_args!("a hand has 5 to 7 cards, not {count}"),
        )),
    }
}

#[inline(always)]
fn hand(cards: *const u8, count: usize) -> Result<Buffer<u8>, Failure> {
    check_hand_size(count)?;
    Buffer::new("cards", cards, count)
}

/// A batch of one row, as a size known at compile time makes the checks and the sums much quicker.
#[inline]
fn strength_of<const N: usize>(cards: &[u8]) -> Result<u16, EvalError> {
    let mut strength = [0];
    let rows = cards.as_chunks::<N>().0;
    Kernel::SCALAR.eval_indices(rows, &mut strength).map_err(|error| error.cause)?;
    Ok(strength[0])
}

fn rank(strength: u16) -> Result<HandRank, Failure> {
    from_strength(strength, HandRank::MAX.strength(), HandRank::from_class)
}

pub fn from_strength<T>(
    strength: u16,
    most: u16,
    from_class: impl FnOnce(u16) -> Option<T>,
) -> Result<T, Failure> {
    (most + 1).checked_sub(strength).and_then(from_class).ok_or_else(|| {
        let message = format!("a strength runs from 1 to {most}, not {strength}");
        Failure::new(PRIMEHAND_BAD_ARGUMENT, message)
    })
}
