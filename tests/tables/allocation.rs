//! Dealing, settling and walking a river allocate nothing.

#![expect(unsafe_code, reason = "an allocator that counts")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use primehand::games::{Dealer, Game, Showdowns};
use primehand::pots::Pots;
use primehand::river::River;
use primehand::{Combo, parse_hand};

use crate::support::every_game;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: it hands every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static COUNTING: Counting = Counting;

#[test]
fn the_whole_loop_allocates_nothing() {
    for game in every_game() {
        let mut dealer = Dealer::new(game, 2, 1).unwrap();
        let (mut holes, mut boards) = dealer.deal(500);
        let (bets, mut payouts, mut strengths) = (vec![7; 1000], vec![0; 1000], vec![0; 1000]);
        let before = ALLOCATIONS.get();
        dealer.deal_into(&mut holes, &mut boards).unwrap();
        let showdowns = Showdowns::new(dealer.layout(), &holes, &boards).bets(&bets);
        showdowns.payouts(&mut payouts).strengths(&mut strengths).settle().unwrap();
        let one = Pots::new(&bets[..2]).settle(&strengths[..2]).unwrap();
        assert_eq!((ALLOCATIONS.get(), one.payouts().iter().sum()), (before, 14u64), "{game:?}");
    }
}

#[test]
fn a_river_allocates_nothing() {
    let [first, second] =
        ["Ks 9d 7c 4h 2s", "Ah 9h 7h 4h 4s"].map(|text| parse_hand(text).unwrap());
    let [mut win, mut tie, mut total] = [[0.0f32; Combo::COUNT]; 3];
    let before = ALLOCATIONS.get();
    let mut river = River::new(Game::HOLDEM, &first).unwrap();
    river.prepare(&second).unwrap();
    river.against(&[1.0; Combo::COUNT], &mut win, &mut tie, &mut total).unwrap();
    assert_eq!((ALLOCATIONS.get(), total.iter().sum()), (before, 1081.0 * 990.0));
}
