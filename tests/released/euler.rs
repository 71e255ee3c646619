//! Project Euler's file.

use crate::{card, hand};
use primehand::batch::Kernel;
use primehand::euler::{self, Deal, ReadError, ScoreError, Scorer, Tally};

const FILE: &[u8] = b"Deals
5H 5C 6S 7S KD 2C 3S 8S 8D TD
5D 8C 9S JS AC 2C 5C 7D 8S QH
2H 3D 4S 5C 7H 2D 3S 4C 5H 7D
";
const SHARED: &[u8] = b"AS KS QS JS TS AS 2C 3C 4C 7D\n";

#[test]
fn a_file_is_scored_from_bytes_or_a_reader() {
    // A literal, as `Tally` has no hidden fields.
    const TALLY: Tally = Tally { player1: 1, player2: 1, ties: 1 };
    assert_eq!((euler::score(FILE), const { TALLY.deals() }), (Ok(TALLY), 3));
    assert_eq!(euler::score_reader(FILE).unwrap(), TALLY);
    assert_eq!(Scorer::default().kernel(Kernel::SCALAR).score_reader(FILE).unwrap(), TALLY);
    assert_eq!(Scorer::new().multi_deck(true).score(SHARED).unwrap().player1, 1);
}

#[test]
fn titles_and_deals_are_reported() {
    let (mut titles, mut deals) = (Vec::<u64>::new(), Vec::<Deal>::new());
    let (mut title, mut deal) = (|line| titles.push(line), |deal: &Deal| deals.push(deal.clone()));
    Scorer::new().on_title(&mut title).on_deal(&mut deal).score(FILE).unwrap();
    let Deal { line, hands, ranks, .. } = deals[0];
    assert_eq!((titles, deals.len(), line), (vec![1], 3, 2u64));
    assert_eq!(hands, [hand("5H 5C 6S 7S KD"), hand("2C 3S 8S 8D TD")]);
    assert_eq!(ranks, hands.each_ref().map(primehand::eval5));
}

#[test]
fn an_error_names_its_place() {
    let error: ScoreError = euler::score(SHARED).unwrap_err();
    assert_eq!((error.line(), error.column(), error.shared_card()), (1, 16, Some(card("As"))));
    // No other arm, as `ReadError` has no hidden variants.
    match euler::score_reader(SHARED).unwrap_err() {
        ReadError::Score(read) => assert_eq!(read, error),
        ReadError::Io(error) => panic!("{:?}", error.kind()),
    }
}
