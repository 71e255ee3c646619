//! Each peer at its best: its own card type, its fastest calls, and no checks.

use primehand::Card;

pub mod pokers {
    use ::pokers::{CARDS, Hand};

    #[inline(always)]
    pub fn add(hand: Hand, card: u8) -> Hand {
        // SAFETY: every card here is the index of a `primehand::Card`, so below 52.
        hand + unsafe { *CARDS.get_unchecked(usize::from(card)) }
    }

    #[inline(always)]
    pub fn hand(cards: &[u8]) -> Hand {
        cards.iter().fold(Hand::default(), |hand, &card| add(hand, card))
    }

    #[inline(always)]
    pub fn rank<const N: usize>(cards: &[u8; N]) -> u16 {
        hand(cards).evaluate()
    }
}

pub mod rs_poker {
    use ::rs_poker::core::{Card, Rank, SevenCardAccum};

    pub fn card(card: super::Card) -> Card {
        Card::from(13 * card.suit() as u8 + card.rank() as u8)
    }

    #[inline(always)]
    pub fn rank<const N: usize>(cards: &[Card; N]) -> Rank {
        let mut hand = SevenCardAccum::new();
        cards.iter().for_each(|&card| hand.add(card));
        hand.rank()
    }
}

pub mod aya {
    use aya_poker::base::{Card, Hand};

    pub fn card(card: super::Card) -> Card {
        card.to_string().parse().expect("aya_poker spells cards as we do")
    }

    #[inline(always)]
    pub fn hand(cards: &[Card]) -> Hand {
        let mut hand = Hand::new();
        cards.iter().for_each(|card| hand.insert_unchecked(card));
        hand
    }

    pub fn each_board(board: Hand, missing: usize, deck: &[Card], visit: &mut impl FnMut(&Hand)) {
        for (place, card) in deck.iter().enumerate() {
            let mut board = board;
            board.insert_unchecked(card);
            if missing == 1 {
                visit(&board)
            } else {
                each_board(board, missing - 1, &deck[..place], visit)
            }
        }
    }
}

pub fn poker_card(card: Card) -> poker::Card {
    card.to_string().parse().expect("poker spells cards as we do")
}
