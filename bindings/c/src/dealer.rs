//! A seeded dealer of whole tables.

use crate::arrays::Arrays;
use crate::buffers::{Buffer, read_optional_text, read_sized, write_one};
use crate::guard::{guard, guard_rows};
use crate::handles::{exclusive, free, hand_over, shared};
use crate::layout::PrimehandLayout;
use crate::names::read_game;
use crate::status::{Failure, PrimehandStatus, check_count};
use primehand::Card;
use primehand::games::{Dealer, MOST_PLAYERS, Place};
use primehand::pots::MOST_BOARDS;
use primehand::request::Cards;
use std::ffi::c_char;

/// Deals many tables at once, with no bias. It is for one thread at a time.
///
/// It is for simulation. For real play, shuffle a zeroed `deck` with the system's generator:
/// `for (uint8_t i = 0, j; i < 52; i++) j = arc4random_uniform(i + 1), deck[i] = deck[j], deck[j] = i;`
pub struct PrimehandDealer(Dealer);

/// What a dealer deals. Zero it, set `size` and `players`, then set what you need.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PrimehandDealerOptions {
    /// `sizeof(PrimehandDealerOptions)`, so that later releases can add fields at the end.
    pub size: usize,
    /// By default, "holdem".
    pub game: *const c_char,
    /// By default, "standard".
    pub rules: *const c_char,
    /// 2 to 10.
    pub players: usize,
    /// The cards in a hand. By default four in Omaha, five in deuce to seven, three in best five.
    pub hole_cards: usize,
    /// The boards at a table: up to 4, and by default 1.
    pub boards: usize,
    /// Null, or for each player the cards that start the hand at every table, or null for none.
    pub known_hands: *const *const c_char,
    /// Likewise for each board. Boards that start alike are a hand that is run more than once.
    pub known_boards: *const *const c_char,
    /// Cards that are out of play.
    pub dead: *const c_char,
    /// A seed gives the same tables in every release, however they are cut into calls.
    pub seed: u64,
    /// One of the seed's unrelated streams. Give each thread or machine its own.
    pub stream: u64,
}

/// Makes a dealer, which `primehand_dealer_free` frees. On failure `*dealer` is null.
///
/// # Safety
///
/// `options` is filled in, every string ends in a NUL, and `dealer` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_dealer_new(
    options: *const PrimehandDealerOptions,
    dealer: *mut *mut PrimehandDealer,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for both.
    guard(|| unsafe { hand_over("dealer", dealer, || build(options).map(PrimehandDealer)) })
}

/// Gives the shape of a dealer's tables. Its strings are static. Where a stud deck cannot give each
/// player a seventh card, a hand is six, and the board is the common card.
///
/// # Safety
///
/// `dealer` has not been freed, and `layout` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_dealer_layout(
    dealer: *const PrimehandDealer,
    layout: *mut PrimehandLayout,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for both.
    guard(|| unsafe { write_one("layout", layout, shared("dealer", dealer)?.0.layout().into()) })
}

/// Deals the next so many tables. In a game with no board, `boards` may be null.
///
/// # Safety
///
/// `dealer` has not been freed, and the arrays have room for the tables, as its layout shapes them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_deal(
    dealer: *mut PrimehandDealer,
    tables: usize,
    holes: *mut u8,
    boards: *mut u8,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for the dealer and for both arrays.
    guard(|| unsafe {
        let (dealer, mut arrays) = (&mut exclusive("dealer", dealer)?.0, Arrays::default());
        let holes = arrays.output("holes", holes, &[tables, dealer.layout().holes_len()])?;
        let boards = arrays.output("boards", boards, &[tables, dealer.layout().boards_len()])?;
        Ok(dealer.deal_into(holes, boards)?)
    })
}

/// Finishes tables in place: each `PRIMEHAND_MISSING` is dealt from the cards that its table lacks,
/// less the dead ones. The dealer's known cards play no part. On failure nothing has changed.
///
/// # Safety
///
/// `dealer` has not been freed, and the arrays hold the tables, as its layout shapes them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_dealer_complete(
    dealer: *mut PrimehandDealer,
    tables: usize,
    holes: *mut u8,
    boards: *mut u8,
    bad_row: *mut usize,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for every pointer.
    unsafe {
        guard_rows(bad_row, || {
            let (dealer, mut arrays) = (&mut exclusive("dealer", dealer)?.0, Arrays::default());
            let holes = arrays.changed("holes", holes, &[tables, dealer.layout().holes_len()])?;
            let boards =
                arrays.changed("boards", boards, &[tables, dealer.layout().boards_len()])?;
            Ok(dealer.complete(holes, boards)?)
        })
    }
}

/// Frees a dealer. Null is let through.
///
/// # Safety
///
/// `dealer` is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_dealer_free(dealer: *mut PrimehandDealer) {
    // SAFETY: the caller gives it up.
    unsafe { free(dealer) }
}

/// # Safety
///
/// As for `primehand_dealer_new`.
unsafe fn build(options: *const PrimehandDealerOptions) -> Result<Dealer, Failure> {
    // SAFETY: the caller vouches for the struct, and zeros are its fields' defaults.
    let options = unsafe { read_sized("options", options, &[]) }?;
    let (players, boards) = (options.players, options.boards.max(1));
    check_count("players", players, 2..=MOST_PLAYERS)?;
    check_count("boards", boards, 1..=MOST_BOARDS)?;
    let board = |number| if boards == 1 { Place::Board } else { Place::NthBoard(number) };
    // SAFETY: the caller vouches for the strings, and for a list of each of these lengths.
    let (game, hands, boards, dead) = unsafe {
        (
            read_game(options.game, options.rules)?,
            read_known("options.known_hands", options.known_hands, players, Place::Player)?,
            read_known("options.known_boards", options.known_boards, boards, board)?,
            Cards::from(read_optional_text("options.dead", options.dead)?.as_deref())
                .read_dead()?,
        )
    };
    let mut builder = Dealer::builder(game, players).boards(boards).dead(dead);
    for (player, cards) in hands.iter().enumerate() {
        builder = builder.known(player, cards);
    }
    if options.hole_cards > 0 {
        builder = builder.hole_cards(options.hole_cards);
    }
    Ok(builder.stream(options.stream).build(options.seed)?)
}

/// # Safety
///
/// `texts` is null or holds `count` strings, each of which is null or ends in a NUL.
unsafe fn read_known(
    name: &'static str,
    texts: *const *const c_char,
    count: usize,
    place: impl Fn(usize) -> Place,
) -> Result<Vec<Vec<Card>>, Failure> {
    if texts.is_null() {
        return Ok(vec![Vec::new(); count]);
    }
    let cards = |(number, &text): (usize, &*const c_char)| {
        // SAFETY: the caller vouches for each string.
        let text = unsafe { read_optional_text(&format!("{name}[{number}]"), text) }?;
        Ok(Cards::from(text.as_deref()).read(place(number))?)
    };
    let texts = Buffer::new(name, texts, count)?;
    // SAFETY: the caller vouches for the list.
    unsafe { texts.read() }.iter().enumerate().map(cards).collect()
}
