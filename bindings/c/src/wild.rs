//! Wild cards and jokers.

use crate::arrays::Arrays;
use crate::buffers::{Buffer, read_text, write_one, write_text};
use crate::guard::{guard, guard_rows};
use crate::hand::{PrimehandCategory, check_hand_size, from_strength};
use crate::handles::{free, hand_over, shared};
use crate::layout::PrimehandLayout;
use crate::status::{Failure, PrimehandStatus};
use primehand::games::Game;
use primehand::request::{self, wild_strengths};
use primehand::wild::{self, CardOrJoker, WildRank, WildRowError, Wilds};
use std::ffi::c_char;

/// The first joker, where cards are wild. The second is 53.
pub const PRIMEHAND_JOKER: u8 = 52;
const _: () = assert!(PRIMEHAND_JOKER == CardOrJoker::JOKERS[0].index());

/// Which cards are wild. It never changes, so threads may share one.
pub struct PrimehandWilds(pub(crate) Wilds);

/// Reads a list of wild cards, with commas: ranks ("2"), cards ("Jh,Js"), and "joker" or "bug". On
/// failure `wilds` gets null.
///
/// # Safety
///
/// `list` ends in a NUL, and `wilds` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_wilds_new(
    list: *const c_char,
    wilds: *mut *mut PrimehandWilds,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for the text and the place.
    guard(|| unsafe {
        hand_over("wilds", wilds, || {
            Ok(PrimehandWilds(request::wilds(&read_text("list", list)?, Game::HOLDEM)?))
        })
    })
}

/// Frees them. Null is allowed.
///
/// # Safety
///
/// `wilds` is null, or came from `primehand_wilds_new` and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_wilds_free(wilds: *mut PrimehandWilds) {
    // SAFETY: the caller vouches for the handle.
    unsafe { free(wilds) }
}

/// As `primehand_parse_cards`, and a joker is "Jk" or "Joker". The first in the text is 52, and the
/// second 53.
///
/// # Safety
///
/// `text` ends in a NUL, `cards` has room for `capacity` cards, and `count` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_wild_parse_cards(
    text: *const c_char,
    cards: *mut u8,
    capacity: usize,
    count: *mut usize,
) -> PrimehandStatus {
    let read =
        |text: &str| wild::parse_cards(text).map(|card| card.map(CardOrJoker::index)).collect();
    // SAFETY: the caller vouches for every pointer.
    guard(|| unsafe { crate::cards::parse(text, cards, capacity, count, read) })
}

/// As `primehand_evaluate`, with wild cards.
///
/// # Safety
///
/// `wilds` is live, `cards` holds `count` cards, and `strength` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_wild_evaluate(
    wilds: *const PrimehandWilds,
    cards: *const u8,
    count: usize,
    strength: *mut u16,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for every pointer, and the cards are read before the write.
    guard(|| unsafe {
        check_hand_size(count)?;
        let found =
            strength_of(&shared("wilds", wilds)?.0, Buffer::new("cards", cards, count)?.read())?;
        write_one("strength", strength, found)
    })
}

/// Finds the five that play, the most significant first, and what each plays as. Of the choices that
/// tie, it is one with the fewest wild cards.
///
/// # Safety
///
/// `wilds` is live, `cards` holds `count` cards, and `best` and `plays_as` have room for five each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_wild_best_five(
    wilds: *const PrimehandWilds,
    cards: *const u8,
    count: usize,
    best: *mut u8,
    plays_as: *mut u8,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for every pointer, and the cards are copied before any write.
    guard(|| unsafe {
        check_hand_size(count)?;
        let (wilds, indices) = (&shared("wilds", wilds)?.0, Buffer::new("cards", cards, count)?);
        let (best, plays_as) =
            (Buffer::new("best", best, 5)?, Buffer::new("plays_as", plays_as, 5)?);
        // That checks the indices.
        strength_of(wilds, indices.read())?;
        let cards = indices.read().iter().filter_map(|&index| CardOrJoker::from_index(index));
        let five = wilds.best_five(&Vec::from_iter(cards))?;
        best.write(&five.map(|played| played.card.index()))?;
        plays_as.write(&five.map(|played| played.plays_as.index()))
    })
}

/// Says in words a strength from 1 to 7475.
///
/// # Safety
///
/// `text` has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_wild_describe(
    strength: u16,
    text: *mut c_char,
    capacity: usize,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for the room.
    guard(|| unsafe { write_text(rank(strength)?.to_string(), text, capacity) })
}

/// Finds the category of such a strength.
///
/// # Safety
///
/// `category` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_wild_category(
    strength: u16,
    category: *mut PrimehandCategory,
) -> PrimehandStatus {
    guard(|| {
        let found = PrimehandCategory::named(rank(strength)?.category().name());
        // SAFETY: the caller vouches for the output.
        unsafe { write_one("category", category, found) }
    })
}

/// Checks and ranks the hands of many tables of "holdem" or "stud". A seat whose cards are all
/// missing has a strength of 0. To rank hands alone, make each a table of one player. `bad_row` gets
/// the first bad table.
///
/// # Safety
///
/// `wilds` is live, and `layout` is filled in. `holes` is shaped (tables, players, hole cards),
/// `boards` (tables, boards, board cards), and `strengths` (tables, boards, players).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_wild_evaluate_many(
    wilds: *const PrimehandWilds,
    layout: *const PrimehandLayout,
    tables: usize,
    holes: *const u8,
    boards: *const u8,
    strengths: *mut u16,
    bad_row: *mut usize,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for every pointer, and the shapes here are those stated above.
    unsafe {
        guard_rows(bad_row, || {
            let (wilds, mut arrays) = (shared("wilds", wilds)?.0.clone(), Arrays::default());
            let layout = shared("layout", layout)?.read()?;
            let holes = arrays.input("holes", holes, &[tables, layout.holes_len()])?;
            let boards = arrays.input("boards", boards, &[tables, layout.boards_len()])?;
            let hands = &[tables, layout.boards(), layout.players()];
            let strengths = arrays.output("strengths", strengths, hands)?;
            Ok(wild_strengths(&wilds, layout, [holes, boards], strengths, false)?)
        })
    }
}

fn rank(strength: u16) -> Result<WildRank, Failure> {
    from_strength(strength, WildRank::MAX.strength(), WildRank::from_class)
}

/// Takes five to seven indices.
#[inline]
fn strength_of(wilds: &Wilds, indices: &[u8]) -> Result<u16, Failure> {
    let mut strength = [0];
    let ranked = match indices.len() {
        5 => wilds.eval_indices::<5>(indices.as_chunks().0, &mut strength),
        6 => wilds.eval_indices::<6>(indices.as_chunks().0, &mut strength),
        _ => wilds.eval_indices::<7>(indices.as_chunks().0, &mut strength),
    };
    ranked.map(|()| strength[0]).map_err(|WildRowError { cause, .. }| cause.into())
}
