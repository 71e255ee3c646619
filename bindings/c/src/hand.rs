//! One hand: its strength, the cards that play, and its name.

use crate::buffers::{Buffer, write_one, write_text};
use crate::cards::checked;
use crate::guard::guard;
use crate::names::read_game;
use crate::status::{Failure, PRIMEHAND_BAD_ARGUMENT, PRIMEHAND_BAD_COUNT, PrimehandStatus};
use primehand::batch::Kernel;
use primehand::{Card, Category, EvalError, HandRank, best_five};
use std::ffi::c_char;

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

/// Finds the five that play, of 5 to 7 different cards, the most significant first.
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

/// Finds the category of a strength.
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
        let found = match rank(strength)?.category() {
            Category::HighCard => PrimehandCategory::HighCard,
            Category::OnePair => PrimehandCategory::OnePair,
            Category::TwoPair => PrimehandCategory::TwoPair,
            Category::ThreeOfAKind => PrimehandCategory::ThreeOfAKind,
            Category::Straight => PrimehandCategory::Straight,
            Category::Flush => PrimehandCategory::Flush,
            Category::FullHouse => PrimehandCategory::FullHouse,
            Category::FourOfAKind => PrimehandCategory::FourOfAKind,
            Category::StraightFlush => PrimehandCategory::StraightFlush,
            Category::RoyalFlush => PrimehandCategory::RoyalFlush,
        };
        // SAFETY: the caller vouches for the output.
        unsafe { write_one("category", category, found) }
    })
}

/// Says a strength in words.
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

fn from_strength<T>(
    strength: u16,
    most: u16,
    from_class: impl FnOnce(u16) -> Option<T>,
) -> Result<T, Failure> {
    (most + 1).checked_sub(strength).and_then(from_class).ok_or_else(|| {
        let message = format!("a strength runs from 1 to {most}, not {strength}");
        Failure::new(PRIMEHAND_BAD_ARGUMENT, message)
    })
}
