//! Cards to and from text.

use crate::buffers::{Buffer, read_text, write_text};
use crate::guard::guard;
use crate::status::{Failure, PRIMEHAND_BAD_CARD, PrimehandStatus};
use primehand::{Card, ParseCardError, parse_cards};
use std::ffi::c_char;

/// Reads any number of cards, such as "As Kd 10h", and sets `count`, also on `PRIMEHAND_NO_ROOM`.
/// A repeated card is let through: evaluation refuses it.
///
/// # Safety
///
/// `text` ends in a NUL, `cards` has room for `capacity` cards, and `count` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_parse_cards(
    text: *const c_char,
    cards: *mut u8,
    capacity: usize,
    count: *mut usize,
) -> PrimehandStatus {
    let read = |text: &str| parse_cards(text).map(|card| card.map(Card::index)).collect();
    // SAFETY: the caller vouches for every pointer.
    guard(|| unsafe { parse(text, cards, capacity, count, read) })
}

/// # Safety
///
/// As for [`primehand_parse_cards`].
pub unsafe fn parse(
    text: *const c_char,
    cards: *mut u8,
    capacity: usize,
    count: *mut usize,
    read: fn(&str) -> Result<Vec<u8>, ParseCardError>,
) -> Result<(), Failure> {
    // SAFETY: the caller vouches for the NUL.
    let text = unsafe { read_text("text", text) }?;
    let (cards, count) = (Buffer::new("cards", cards, capacity)?, Buffer::new("count", count, 1)?);
    let found = read(&text)?;
    // SAFETY: the caller vouches for both outputs, and the text was copied.
    unsafe { count.write(&[found.len()]).and(cards.write(&found)) }
}

/// Writes cards as text, such as "As Kd Th". That takes three bytes a card, and one for no cards.
///
/// # Safety
///
/// `cards` holds `count` cards, and `text` has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_format_cards(
    cards: *const u8,
    count: usize,
    text: *mut c_char,
    capacity: usize,
) -> PrimehandStatus {
    guard(|| {
        let cards = Buffer::new("cards", cards, count)?;
        // SAFETY: the caller vouches for the cards, and they are read before any write.
        let cards = checked(unsafe { cards.read() })?;
        let words = cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ");
        // SAFETY: the caller vouches for the room, and the cards are no longer in use.
        unsafe { write_text(words, text, capacity) }
    })
}

pub fn checked(indices: &[u8]) -> Result<Vec<Card>, Failure> {
    indices.iter().zip(1..).map(|(&index, place)| card(index, place)).collect()
}

/// As [`checked`], with no allocation.
pub fn checked_array<const N: usize>(indices: [u8; N]) -> Result<[Card; N], Failure> {
    let mut cards = [Card::ALL[0]; N];
    for (place, index) in indices.into_iter().enumerate() {
        cards[place] = card(index, place + 1)?;
    }
    Ok(cards)
}

/// # Safety
///
/// `cards` is null or holds `N` cards.
pub unsafe fn read_exactly<const N: usize>(
    name: &'static str,
    cards: *const u8,
) -> Result<[Card; N], Failure> {
    // SAFETY: the caller vouches for the cards, which are copied.
    checked_array(unsafe { Buffer::new(name, cards.cast::<[u8; N]>(), 1)?.read()[0] })
}

fn card(index: u8, place: usize) -> Result<Card, Failure> {
    Card::from_index(index).ok_or_else(|| no_card(index, place))
}

pub fn no_card(index: u8, place: usize) -> Failure {
    let message = format!("card {place} is {index}, but card indices run from 0 to 51");
    Failure::new(PRIMEHAND_BAD_CARD, message)
}
