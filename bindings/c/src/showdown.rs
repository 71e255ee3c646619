//! One table of any game, accounted for in full.

use crate::betting::{self, PrimehandBetting};
use crate::buffers::{Buffer, check_size, read_sized};
use crate::cards::no_card;
use crate::guard::{guard, set_message};
use crate::hand::{PrimehandCategory, padded};
use crate::handles::shared;
use crate::layout::{PRIMEHAND_MISSING, PrimehandLayout};
use crate::status::{Failure, PrimehandStatus, check_count};
use crate::wild::PrimehandWilds;
use primehand::games::Place;
use primehand::pots::MOST_BOARDS;
use primehand::request::{
    Cards, HandResult, PotResult, SeatResult, ShowdownRequest, ShowdownResult,
};
use primehand::wild::CardOrJoker;
use std::array::from_fn;
use std::ffi::c_char;

/// The most players at a table, and so the most pots.
pub const PRIMEHAND_MOST_PLAYERS: usize = 10;
const _: () = assert!(PRIMEHAND_MOST_PLAYERS == primehand::pots::MOST_PLAYERS);

/// The room for a showdown's reason.
pub const PRIMEHAND_REASON_SIZE: usize = 512;

/// The cards of one table. Zero it, set `size`, `layout` and the cards.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PrimehandTable {
    /// `sizeof(PrimehandTable)`, so that later releases can add fields at the end.
    pub size: usize,
    /// The game, and the shape of the table.
    pub layout: PrimehandLayout,
    /// (players, hole cards). Those that were not dealt or not shown are `PRIMEHAND_MISSING`.
    pub holes: *const u8,
    /// (boards, board cards).
    pub boards: *const u8,
    /// Not 0 if two players may hold the same card.
    pub multi_deck: usize,
    /// The wild cards, or null for none.
    pub wilds: *const PrimehandWilds,
}

/// The cards that play, and what they are worth.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PrimehandPlayed {
    /// For `primehand_describe_in`, or with wild cards `primehand_wild_describe`. It is 0 for no hand,
    /// and for one with too few cards.
    pub strength: u16,
    /// The kind of hand, if there is one.
    pub category: PrimehandCategory,
    /// The most significant first, and then `PRIMEHAND_MISSING`: all five of those for no hand.
    pub best: [u8; 5],
    /// What each of those plays as: itself, unless it is wild.
    pub plays_as: [u8; 5],
}

/// One player's result.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PrimehandSeat {
    /// What the cards make, if they were shown; in a split game, the high.
    pub hand: PrimehandPlayed,
    /// In a split game, the low if there is one, as razz ranks it.
    pub low: PrimehandPlayed,
    /// The fraction of all the chips put in, before odd ones are rounded.
    pub share: f64,
    /// The chips received, returned ones included.
    pub payout: u64,
    /// The part of the player's own bet that nobody matched.
    pub returned: u64,
}

/// The main pot, or a side pot. A set of players has bit n for player n.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct PrimehandPot {
    /// Its size, before the rake.
    pub chips: u64,
    /// What the house takes from it.
    pub rake: u64,
    /// What it pays to each player.
    pub payouts: [u64; PRIMEHAND_MOST_PLAYERS],
    /// Those who could win it.
    pub players: u16,
    /// Those with the best hand; in a split game, the best high.
    pub winners: u16,
    /// Those with the best low, if there is one.
    pub low_winners: u16,
}

/// Who won what, and why. Set `size`; the rest is written.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PrimehandOutcome {
    /// `sizeof(PrimehandOutcome)`, so that later releases can add fields at the end.
    pub size: usize,
    /// Those who get part of the main pot, with bit n for player n.
    pub winners: u16,
    /// Why they do, such as "kicker: queen over jack".
    pub reason: [c_char; PRIMEHAND_REASON_SIZE],
    /// Each player's result.
    pub seats: [PrimehandSeat; PRIMEHAND_MOST_PLAYERS],
    /// How many pots there are: none without bets.
    pub pot_count: usize,
    /// The main pot, then the side pots.
    pub pots: [PrimehandPot; PRIMEHAND_MOST_PLAYERS],
}

/// Settles one table of any game, and says why. It takes microseconds: for many tables, call
/// `primehand_showdown_many`. `betting` may be null.
///
/// `count` is 1, or with several boards one more than their number. The first outcome has the
/// winners and amounts over all the boards, and otherwise describes the first board. Each of the
/// others is what is won on one board. Only the first outcome's `size` need be set.
///
/// On success, `primehand_message` has a note if chips were paid with cards to come, or "".
///
/// # Safety
///
/// `table` is filled in, `betting` is null or filled in, each of their arrays has its shape, and
/// `outcomes` has room for `count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_showdown(
    table: *const PrimehandTable,
    betting: *const PrimehandBetting,
    outcomes: *mut PrimehandOutcome,
    count: usize,
) -> PrimehandStatus {
    guard(|| {
        // SAFETY: the caller vouches for all three, and the inputs are copied.
        let request = unsafe {
            check_size("outcomes", outcomes, &[])?;
            read(table, betting)?
        };
        let result = request.run()?;
        check_count("outcomes", count, 1..=1 + result.boards.len())?;
        let all = [&result].into_iter().chain(&result.boards).take(count);
        set_message(&result.notes.join("\n"));
        let outcomes = Buffer::new("outcomes", outcomes, count)?;
        // SAFETY: the caller vouches for the room, and no input is still in use.
        unsafe { outcomes.write(&Vec::from_iter(all.map(outcome))) }
    })
}

/// # Safety
///
/// As for [`primehand_showdown`].
unsafe fn read(
    table: *const PrimehandTable,
    betting: *const PrimehandBetting,
) -> Result<ShowdownRequest, Failure> {
    // SAFETY: the caller vouches for the struct, of which zeros are the defaults, and its strings.
    let (table, layout) = unsafe {
        let table = read_sized("table", table, &[])?;
        (table, table.layout.read()?)
    };
    let (players, boards, game) = (layout.players(), layout.boards(), layout.game());
    check_count("players", players, 1..=PRIMEHAND_MOST_PLAYERS)?;
    check_count("boards", boards, 1..=MOST_BOARDS)?;
    check_count("hole cards", layout.hole_cards(), 0..=game.most_cards())?;
    check_count("board cards", layout.board_cards(), 0..=5)?;
    let lists = |name, start, count: usize, each: usize, place: &dyn Fn(usize) -> Place| {
        let all = Buffer::new(name, start, count * each)?;
        // SAFETY: this is only given the table's arrays with their shapes, and they are copied.
        let all = unsafe { all.read() };
        let list = |at: usize| present(&all[at * each..][..each]).map_err(|it| it.at(place(at)));
        (0..count).map(list).collect::<Result<Vec<_>, Failure>>()
    };
    Ok(ShowdownRequest {
        hands: lists("table.holes", table.holes, players, layout.hole_cards(), &Place::Player)?,
        boards: Some(lists(
            "table.boards",
            table.boards,
            boards,
            layout.board_cards(),
            &Place::NthBoard,
        )?),
        // SAFETY: the caller vouches for it.
        betting: unsafe { betting::read(betting, players) }?,
        multi_deck: table.multi_deck != 0,
        game: Some(game.name().into()),
        rules: Some(game.rules().name().into()),
        // SAFETY: the caller vouches for the handle.
        wild: (!table.wilds.is_null())
            .then(|| unsafe { shared("table.wilds", table.wilds) })
            .transpose()?
            .map(|wilds| wilds.0.to_string()),
        ..ShowdownRequest::default()
    })
}

/// The request refuses a joker that may not play.
fn present(indices: &[u8]) -> Result<Cards, Failure> {
    let there = indices.iter().zip(1..).filter(|&(&index, _)| index != PRIMEHAND_MISSING);
    let cards = there
        .map(|(&index, place)| CardOrJoker::from_index(index).ok_or_else(|| no_card(index, place)));
    cards.collect::<Result<_, _>>().map(Cards::List)
}

fn outcome(result: &ShowdownResult) -> PrimehandOutcome {
    let mut reason = [0; PRIMEHAND_REASON_SIZE];
    for (place, byte) in reason[..PRIMEHAND_REASON_SIZE - 1].iter_mut().zip(result.reason.bytes()) {
        *place = byte as c_char;
    }
    PrimehandOutcome {
        size: size_of::<PrimehandOutcome>(),
        winners: bits(&result.winners),
        reason,
        seats: from_fn(|player| seat(result.players.get(player))),
        pot_count: result.pots.len(),
        pots: from_fn(|number| result.pots.get(number).map(pot).unwrap_or_default()),
    }
}

fn seat(seat: Option<&SeatResult>) -> PrimehandSeat {
    let hand = seat.and_then(|seat| seat.hand.as_ref());
    PrimehandSeat {
        hand: played(hand),
        low: played(hand.and_then(|hand| hand.low.as_deref())),
        share: seat.map_or(0.0, |seat| seat.share),
        payout: seat.map_or(0, |seat| seat.payout.units()),
        returned: seat.map_or(0, |seat| seat.returned.units()),
    }
}

fn played(hand: Option<&HandResult>) -> PrimehandPlayed {
    let best = padded(hand.map_or(&[][..], |hand| &hand.best));
    PrimehandPlayed {
        strength: hand.and_then(|hand| hand.rank).map_or(0, |rank| rank.strength()),
        category: hand
            .map_or(PrimehandCategory::HighCard, |it| PrimehandCategory::named(it.category)),
        best,
        plays_as: hand.and_then(|hand| hand.plays_as.as_deref()).map_or(best, padded),
    }
}

fn pot(pot: &PotResult) -> PrimehandPot {
    PrimehandPot {
        chips: pot.chips.units(),
        rake: pot.rake.units(),
        payouts: from_fn(|player| pot.payouts.get(player).map_or(0, |paid| paid.units())),
        players: bits(&pot.players),
        winners: bits(&pot.winners),
        low_winners: bits(&pot.low_winners),
    }
}

fn bits(players: &[usize]) -> u16 {
    players.iter().map(|player| 1 << player).sum()
}
