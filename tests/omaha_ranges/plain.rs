//! Random patterns, and a plain matcher that tries every card in every place.

use fastrand::Rng;
use primehand::Card;

const RANKS: &[u8] = b"23456789TJQKA";
const SUITS: &[u8] = b"cdhs";

#[derive(Clone)]
enum Place {
    /// A rank, letter or `*`; then a suit, letter or space.
    Card(u8, u8),
    /// Any one of these.
    List(Vec<(u8, u8)>),
}

pub struct Pattern {
    pub text: String,
    kind: Kind,
}

enum Kind {
    /// Any one of these runs.
    Runs(Vec<Vec<Place>>),
    Joined(Box<Pattern>, char, Box<Pattern>),
}

fn pick(random: &mut Rng, letters: &[u8]) -> u8 {
    letters[random.usize(..letters.len())]
}

fn spell(rank: u8, suit: u8) -> String {
    format!("{}{}", char::from(rank), char::from(suit)).trim().into()
}

fn spell_run(places: &[Place]) -> String {
    let place = |place: &Place| match place {
        Place::Card(rank, suit) => spell(*rank, *suit),
        Place::List(items) => {
            let items: Vec<String> =
                items.iter().map(|&(rank, suit)| spell(rank, suit).replace('*', "")).collect();
            format!("[{}]", items.join(","))
        }
    };
    places.iter().map(place).collect()
}

impl Pattern {
    /// The ranks that it names are among `ranks`.
    pub fn random(random: &mut Rng, ranks: &[u8], hole: usize, depth: usize) -> Self {
        if depth == 0 || random.u8(..4) == 0 {
            return if random.u8(..4) == 0 {
                Self::span(random, ranks)
            } else {
                Self::run(random, ranks, hole)
            };
        }
        let sign = char::from(pick(random, b",,:!"));
        let [left, right] = [(); 2].map(|()| Self::random(random, ranks, hole, depth - 1));
        let binding = |sign: char| ",:!".find(sign);
        let side = |side: &Self, is_right: bool| match side.kind {
            Kind::Joined(_, own, _)
                if binding(own) < binding(sign) || is_right && own == '!' && sign == '!' =>
            {
                format!("({})", side.text)
            }
            _ => side.text.clone(),
        };
        let text = format!("{}{sign}{}", side(&left, false), side(&right, true));
        Self { text, kind: Kind::Joined(left.into(), sign, right.into()) }
    }

    fn run(random: &mut Rng, ranks: &[u8], hole: usize) -> Self {
        let size = random.usize(1..=hole).min(random.usize(2..=hole + 1));
        let place = |_| match random.u8(..8) {
            0 => Place::List(vec![
                (pick(random, ranks), pick(random, b"  sh")),
                (pick(random, ranks), b' '),
            ]),
            1 => Place::List(vec![(b'*', pick(random, SUITS)), (pick(random, ranks), b' ')]),
            2 | 3 => Place::Card(pick(random, b"RRON"), pick(random, b"    xyzs")),
            4 => Place::Card(b'*', pick(random, b" wxxyysd")),
            _ => Place::Card(pick(random, ranks), pick(random, b"     xxysh")),
        };
        let places: Vec<Place> = (0..size).map(place).collect();
        Self { text: spell_run(&places), kind: Kind::Runs(vec![places]) }
    }

    fn span(random: &mut Rng, ranks: &[u8]) -> Self {
        let first: Vec<(u8, u8)> = (0..random.usize(1..=3))
            .map(|_| (pick(random, ranks), pick(random, b"     xys")))
            .collect();
        let moved = |by: isize| {
            let place = |&(rank, suit): &(u8, u8)| {
                let at = RANKS.iter().position(|&other| other == rank)?.checked_add_signed(by)?;
                Some(Place::Card(*RANKS.get(at)?, suit))
            };
            first.iter().map(place).collect::<Option<Vec<Place>>>()
        };
        let (way, steps) = (if random.bool() { 1 } else { -1 }, if random.bool() { 13 } else { 3 });
        let runs: Vec<Vec<Place>> = (0..steps).map_while(|step| moved(way * step)).collect();
        let end = match (steps, way) {
            (3, _) => format!("-{}", spell_run(&runs[runs.len() - 1])),
            (_, 1) => "+".into(),
            _ => "-".into(),
        };
        Self { text: spell_run(&runs[0]) + &end, kind: Kind::Runs(runs) }
    }

    pub fn matches(&self, hand: &[Card]) -> bool {
        match &self.kind {
            Kind::Runs(runs) => runs.iter().any(|places| fills(places, hand, &mut Vec::new())),
            Kind::Joined(left, ',', right) => left.matches(hand) || right.matches(hand),
            Kind::Joined(left, ':', right) => left.matches(hand) && right.matches(hand),
            Kind::Joined(left, _, right) => left.matches(hand) && !right.matches(hand),
        }
    }
}

/// Whether the places after those of the `chosen` cards can be filled too.
fn fills(places: &[Place], hand: &[Card], chosen: &mut Vec<Card>) -> bool {
    let Some(place) = places.get(chosen.len()) else { return true };
    hand.iter().any(|&card| {
        let mut earlier = places.iter().zip(chosen.iter());
        if !fits(place, card)
            || !earlier.all(|(other, &held)| held != card && agree(place, card, other, held))
        {
            return false;
        }
        chosen.push(card);
        let is_filled = fills(places, hand, chosen);
        chosen.pop();
        is_filled
    })
}

fn fits(place: &Place, card: Card) -> bool {
    let is = |rank: u8, suit: u8| {
        (!RANKS.contains(&rank) || rank == RANKS[card.rank() as usize])
            && (!SUITS.contains(&suit) || suit == SUITS[card.suit() as usize])
    };
    match place {
        Place::Card(rank, suit) => is(*rank, *suit),
        Place::List(items) => items.iter().any(|&(rank, suit)| is(rank, suit)),
    }
}

/// Two ranks, or suits, that are both written are the same just when their letters are.
fn agree(a: &Place, first: Card, b: &Place, second: Card) -> bool {
    let (&Place::Card(a_rank, a_suit), &Place::Card(b_rank, b_suit)) = (a, b) else { return true };
    (a_rank == b'*' || b_rank == b'*' || (a_rank == b_rank) == (first.rank() == second.rank()))
        && (a_suit == b' '
            || b_suit == b' '
            || (a_suit == b_suit) == (first.suit() == second.suit()))
}
