//! The idiom for a simulator: what do pocket aces win, all in with a short stack against five
//! random hands?
//!
//! A `Dealer` fills arrays with many tables, and `Showdowns` ranks them and pays their pots. The
//! arrays are used again, so the loop allocates nothing.

use primehand::games::{Dealer, Game, Showdowns};
use primehand::parse_hand;
use primehand::pots::PlayerSet;

const HERO: usize = 0;
const BETS: [u64; 6] = [40, 100, 100, 100, 200, 200];
/// A few thousand tables a call stay in the cache.
const TABLES: usize = 4000;
const CALLS: usize = 250;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let aces = parse_hand::<2>("As Ah")?;
    let mut dealer = Dealer::builder(Game::HOLDEM, BETS.len()).known(HERO, &aces).build(54)?;
    let (mut holes, mut boards) = dealer.deal(TABLES);
    let bets = BETS.repeat(TABLES);
    let (mut winners, mut payouts) = (vec![PlayerSet::EMPTY; TABLES], vec![0; bets.len()]);

    let (mut wins, mut chips) = (0, 0);
    for _ in 0..CALLS {
        dealer.deal_into(&mut holes, &mut boards)?;
        Showdowns::new(dealer.layout(), &holes, &boards)
            .bets(&bets)
            .winners(&mut winners)
            .payouts(&mut payouts)
            .settle()?;
        wins += winners.iter().filter(|winners| winners.contains(HERO)).count();
        chips += payouts.chunks(BETS.len()).map(|table| table[HERO]).sum::<u64>();
    }

    let tables = (TABLES * CALLS) as f64;
    println!("aces win or share {:.1}% of {tables} main pots", 100.0 * wins as f64 / tables);
    println!("a bet of {} brings back {:.1}", BETS[HERO], chips as f64 / tables);
    Ok(())
}
