//! The showdown, for every game.

use super::account::{Account, ShownBoard};
use super::betting::{Betting, betting};
use super::seen::{SeenCards, ShownCards};
use super::wild::WildPlay;
use super::{Evaluation, Game, GameError, Outcome, Place};
use crate::cards::{Card, CardOrJoker, CardSet};
use crate::pots::PlayerSet;
use crate::wild::Wilds;
use std::string::String;
use std::vec::Vec;

/// Up to ten players' cards, and optionally their bets. Players count from 0, in seat order.
///
/// It explains its result in words, which takes microseconds. Simulators use
/// [`Showdowns`](super::Showdowns), and engines [`Pots`](crate::pots::Pots).
///
/// ```
/// use primehand::{games::{Game, Showdown}, parse_hand};
///
/// let outcome = Showdown::new(Game::HOLDEM)
///     .board(&parse_hand::<5>("Kd Kc 9h 9s Ad")?)
///     .player(&parse_hand::<2>("Qs 5c")?)
///     .player(&parse_hand::<2>("Jh 4d")?)
///     .settle()?;
/// assert_eq!(outcome.reason, "split: the board plays");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Showdown {
    game: Game,
    /// Empty, or one for each board.
    boards: Vec<Vec<CardOrJoker>>,
    hands: Vec<Vec<CardOrJoker>>,
    pub(crate) betting: Betting,
    multi_deck: bool,
    wild: Option<WildPlay>,
}

impl Showdown {
    /// An empty table.
    ///
    /// ```
    /// # use primehand::games::{Game, Showdown};
    /// assert!(Showdown::new(Game::RAZZ).settle().is_err());
    /// ```
    pub fn new(game: Game) -> Self {
        Self { game, ..Self::default() }
    }

    /// Sets the flop, turn or river, or stud's common card. With no board, each player shows a
    /// whole hand.
    pub fn board(self, cards: &[Card]) -> Self {
        self.boards([cards])
    }

    /// Sets up to four boards, for a hand that is run twice or a double board. They may share
    /// their first cards.
    ///
    /// ```
    /// use primehand::{games::Showdown, parse_hand};
    ///
    /// let outcome = Showdown::default()
    ///     .boards([parse_hand::<5>("9c 7d 2s Kd 3h")?, parse_hand("9c 7d 2s 4h 8s")?])
    ///     .player(&parse_hand::<2>("As Ad")?)
    ///     .player(&parse_hand::<2>("Kh Kc")?)
    ///     .settle()?;
    /// assert_eq!((outcome.players[0].share, &outcome.boards[0].winners[..]), (0.5, &[1][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn boards(self, boards: impl IntoIterator<Item: AsRef<[Card]>>) -> Self {
        Self { boards: boards.into_iter().map(|cards| widened(cards.as_ref())).collect(), ..self }
    }

    /// Seats the next player. One who has folded, or to whom all others have, may show no cards.
    ///
    /// ```
    /// let walk = primehand::games::Showdown::default().player(&[]).player(&[]).folded([0]);
    /// assert_eq!(walk.bets([1, 2]).settle()?.players[1].payout, 3);
    /// # Ok::<(), primehand::games::GameError>(())
    /// ```
    pub fn player(mut self, cards: &[Card]) -> Self {
        self.hands.push(widened(cards));
        self
    }

    /// Makes these cards wild, in hold'em or stud. Each hand that contests a pot then needs five
    /// cards, the board's included, and its class is a [`WildRank`](crate::wild::WildRank)'s.
    ///
    /// ```
    /// use primehand::{games::Showdown, wild::parse_cards};
    ///
    /// let cards = |text| parse_cards(text).collect::<Result<Vec<_>, _>>();
    /// let outcome = Showdown::default()
    ///     .wilds(&"2,joker".parse()?)
    ///     .boards_with_jokers([cards("Jk Qs Js 9d 9c")?])
    ///     .player_with_jokers(&cards("As Ks")?)
    ///     .player_with_jokers(&cards("2h Jk")?)
    ///     .settle()?;
    /// assert_eq!(outcome.reason, "five of a kind beats royal flush");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn wilds(self, wilds: &Wilds) -> Self {
        Self { wild: Some(WildPlay::new(wilds)), ..self }
    }

    /// As [`boards`](Self::boards), where the [`wilds`](Self::wilds) have jokers.
    pub fn boards_with_jokers(self, boards: impl IntoIterator<Item: AsRef<[CardOrJoker]>>) -> Self {
        Self { boards: boards.into_iter().map(|cards| cards.as_ref().into()).collect(), ..self }
    }

    /// As [`player`](Self::player), where the [`wilds`](Self::wilds) have jokers.
    pub fn player_with_jokers(mut self, cards: &[CardOrJoker]) -> Self {
        self.hands.push(cards.into());
        self
    }

    betting!();

    /// Sets the player who has the button, by default the last. Odd chips start with the next seat.
    pub fn button(mut self, player: usize) -> Self {
        self.betting.button = Some(player);
        self
    }

    /// Whether two players may hold the same card. One player, with the board, never holds a card
    /// twice.
    ///
    /// ```
    /// let cards = primehand::parse_hand::<5>("Kd Kc 9h 9s Ad")?;
    /// let showdown = primehand::games::Showdown::default().player(&cards).player(&cards);
    /// assert_eq!(showdown.multi_deck(true).settle()?.winners, [0, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn multi_deck(self, multi_deck: bool) -> Self {
        Self { multi_deck, ..self }
    }

    /// Checks everything, ranks the hands and divides the chips.
    ///
    /// ```
    /// let cards = primehand::parse_hand::<5>("Kd Kc 9h 9s Ad")?;
    /// let outcome = primehand::games::Showdown::default().player(&cards).settle()?;
    /// assert_eq!(outcome.players[0].share, 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn settle(&self) -> Result<Outcome, GameError> {
        let live = self.betting.live_players(self.hands.len())?;
        self.check_cards(live, CardSet::EMPTY)?;
        let account = Account::new(&self.betting, self.hands.len(), live)?;
        let shown = |cards| ShownBoard { cards, hands: self.evaluate_on(cards) };
        let boards = self.each_board().into_iter().map(shown).collect();
        let mut outcome = account.outcome(boards, self.game.is_split());
        outcome.notes.extend(self.note_on_cards_to_come(live));
        Ok(outcome)
    }

    /// Whoever gives bets on a flop may want what each player can expect, and not who leads.
    fn note_on_cards_to_come(&self, live: PlayerSet) -> Option<String> {
        let board = self.each_board()[0].len();
        let is_short = |player: usize| self.hands[player].len() + board < self.game.usual_hole();
        let is_early = match self.game.board_size() {
            0 => live.iter().any(is_short),
            full => (1..full).contains(&board),
        };
        let advice = if self.wild.is_some() { "" } else { ", or ask for equity to play them out" };
        (is_early && live.len() > 1 && self.betting.bets.is_some()).then(|| {
            std::format!(
                "the pots are paid as the cards lie, though more are to come; give the rest{advice}"
            )
        })
    }

    fn each_board(&self) -> Vec<&[CardOrJoker]> {
        (0..self.boards.len().max(1)).map(|at| self.boards.get(at).map_or(&[][..], |b| b)).collect()
    }

    fn check_cards(&self, live: PlayerSet, dead: CardSet) -> Result<SeenCards, GameError> {
        let hands: Vec<&[CardOrJoker]> = self.hands.iter().map(Vec::as_slice).collect();
        let (boards, multi_deck) = (&self.each_board(), self.multi_deck);
        let shown = ShownCards { game: self.game, hands: &hands, boards, live, dead, multi_deck };
        let seen = shown.check_with(self.wild.as_ref().map(|wild| &*wild.wilds))?;

        // Wild cards give no order to hands of fewer than five cards, which stud may show.
        let size = |player: usize| hands[player].len() + boards[0].len();
        match live.iter().find(|&player| size(player) < 5) {
            Some(player) if self.wild.is_some() && !shown.is_uncontested() => {
                Err(GameError::Incomplete { place: Place::Player(player), found: size(player) })
            }
            _ => Ok(seen),
        }
    }

    /// What each player's checked cards make, if they make a hand yet.
    fn evaluate_on(&self, board: &[CardOrJoker]) -> Vec<Option<Evaluation>> {
        let dealing = self.game.constants().dealing;
        let evaluate = |cards: &Vec<CardOrJoker>| match &self.wild {
            _ if !dealing.can_show(cards.len(), board.len()) => None,
            Some(wild) => wild.play(cards, board),
            None => Some(self.game.play(&narrowed(cards), &narrowed(board))),
        };
        self.hands.iter().map(evaluate).collect()
    }

    /// Checks the cards. Returns each shown hand's evaluation, and the cards that nobody has seen.
    pub(crate) fn evaluate(
        &self,
        dead: CardSet,
    ) -> Result<(Vec<Option<Evaluation>>, CardSet), GameError> {
        let seen = self.check_cards(self.betting.live_players(self.hands.len())?, dead)?;
        Ok((self.evaluate_on(self.each_board()[0]), seen.unseen()))
    }
}

fn widened(cards: &[Card]) -> Vec<CardOrJoker> {
    cards.iter().map(|&card| card.into()).collect()
}

/// Takes cards that have been checked to hold no joker.
fn narrowed(cards: &[CardOrJoker]) -> Vec<Card> {
    cards.iter().filter_map(|card| card.card()).collect()
}
