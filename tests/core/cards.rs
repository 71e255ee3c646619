//! `Card` and `CardSet`.

use std::collections::BTreeSet;

use fastrand::Rng;
use primehand::{Card, CardSet, Hand, Rank, Suit};

use crate::support::deal;

#[test]
fn a_card_is_one_byte_four_times_its_rank_plus_its_suit() {
    assert_eq!(size_of::<Card>(), 1);
    for index in 0..52 {
        let (card, rank, suit) = (Card::ALL[index], index / 4, index % 4);
        let text = [&"23456789TJQKA"[rank..=rank], &"cdhs"[suit..=suit]].concat();
        assert_eq!(Card::new(Rank::ALL[rank], Suit::ALL[suit]), card);
        assert_eq!((card.rank() as usize, card.suit() as usize), (rank, suit));
        assert_eq!((usize::from(card.index()), text.parse()), (index, Ok(card)));
        assert_eq!(card.to_string(), text);
        assert_eq!(CardSet::from(card).bits(), 1 << (16 * suit + rank));
    }
    for index in 0..=u8::MAX {
        assert_eq!(Card::from_index(index), Card::ALL.get(usize::from(index)).copied());
    }
}

#[test]
fn only_the_bits_of_cards_make_a_set() {
    for bit in 0..64 {
        let set = CardSet::from_bits(1 << bit);
        assert_eq!(set.map(CardSet::bits), (bit % 16 < 13).then_some(1 << bit));
    }
}

#[test]
fn a_set_behaves_as_the_standard_librarys() {
    let mut rng = Rng::with_seed(1);
    let model = |set: CardSet| BTreeSet::from_iter(set);
    for _ in 0..5000 {
        let [x, y] = [rng.usize(..=52), rng.usize(..=52)]
            .map(|size| BTreeSet::from_iter(deal(&mut rng, &Card::ALL, size)));
        let (a, b) = (CardSet::from_iter(&x), CardSet::from_iter(&y));
        assert_eq!([a | b, a & b, a ^ b, a - b].map(model), [&x | &y, &x & &y, &x ^ &y, &x - &y]);
        assert_eq!(model(!a), &BTreeSet::from(Card::ALL) - &x);
        assert_eq!([a.len(), a.iter().len(), a.iter().count()], [x.len(); 3]);
        assert_eq!((a.is_empty(), a.is_disjoint(b)), (x.is_empty(), x.is_disjoint(&y)));
        assert_eq!(a.to_string().parse(), Ok(a));
        assert_eq!(Hand::from(a).cards(), a);

        let (card, mut changed) = (Card::ALL[rng.usize(..52)], [a; 3]);
        assert_eq!(
            [a.contains(card), !changed[0].insert(card), changed[1].remove(card)],
            [x.contains(&card); 3]
        );
        changed[2].extend(b);
        assert_eq!(changed, [a | card, a - card, a | b]);
    }
}

#[test]
fn printing_honours_a_width() {
    let (card, set) = (Card::ALL[51], CardSet::from_iter(&Card::ALL[3..5]));
    assert_eq!(format!("{card:>3}|{set:<6}|"), " As|3c 2s |");
    assert_eq!(format!("{:>3}|{:<2}|", card.rank(), card.suit()), "  A|s |");
}
