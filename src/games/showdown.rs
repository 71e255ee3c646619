//! The showdown, for every game.

use super::seen::{SeenCards, check_player_count};
use super::{Evaluation, Game, GameError, Outcome, Place, Pot, Seat, pots, reason};
use crate::cards::{Card, CardSet};
use std::vec::Vec;

/// Up to ten players' cards, and optionally their bets. Players count from 0, in seat order.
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
    board: Vec<Card>,
    hands: Vec<Vec<Card>>,
    bets: Option<Vec<u64>>,
    folded: Vec<usize>,
    multi_deck: bool,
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

    /// Sets the flop, turn or river. With no board, each player shows a whole hand.
    ///
    /// ```
    /// let flop = primehand::games::Showdown::default().board(&primehand::parse_hand::<3>("Kd 9h 2c")?);
    /// # Ok::<(), primehand::ParseCardError>(())
    /// ```
    pub fn board(self, cards: &[Card]) -> Self {
        Self { board: cards.into(), ..self }
    }

    /// Seats the next player. One who has folded may show no cards.
    ///
    /// ```
    /// let table = primehand::games::Showdown::default().player(&primehand::parse_hand::<2>("Qs 5c")?);
    /// # Ok::<(), primehand::ParseCardError>(())
    /// ```
    pub fn player(mut self, cards: &[Card]) -> Self {
        self.hands.push(cards.into());
        self
    }

    /// Sets the chips that each player has put in, over the whole hand.
    ///
    /// ```
    /// let short_stack_all_in = primehand::games::Showdown::default().bets([50, 100, 100]);
    /// ```
    pub fn bets(self, bets: impl IntoIterator<Item = u64>) -> Self {
        Self { bets: Some(bets.into_iter().collect()), ..self }
    }

    /// Sets the players who have folded. Their chips stay in, as far as a live player matched them.
    ///
    /// ```
    /// let first_two_out = primehand::games::Showdown::default().folded([0, 1]);
    /// ```
    pub fn folded(self, players: impl IntoIterator<Item = usize>) -> Self {
        Self { folded: players.into_iter().collect(), ..self }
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
        let live = self.live_players()?;
        let evaluations = self.evaluate(CardSet::EMPTY)?.0;
        let hands: Vec<Option<&Evaluation>> = evaluations.iter().map(Option::as_ref).collect();
        let bets = self.bets.clone().unwrap_or_else(|| std::vec![0; hands.len()]);
        let total = bets
            .iter()
            .try_fold(0u64, |sum, &bet| sum.checked_add(bet))
            .ok_or(GameError::BetsTooLarge)?;
        let fraction = |chips: u64| chips as f64 / total.max(1) as f64;

        let matched = pots::matched(&bets, &live);
        let seat = |player: usize| {
            let (evaluation, returned) =
                (evaluations[player].clone(), bets[player] - matched[player]);
            Seat {
                evaluation,
                folded: !live.contains(&player),
                share: fraction(returned),
                payout: returned,
                returned,
            }
        };
        let mut players: Vec<Seat> = (0..hands.len()).map(seat).collect();
        let pots = pots::build(&matched, &live, &hands);
        for pot in &pots {
            pot.pay(fraction(pot.chips), &mut players);
        }
        // With no pot, either nobody bet, or no live player's bet was matched.
        let most = live.iter().map(|&player| bets[player]).max();
        let in_for_most = live.iter().copied().filter(|&player| Some(bets[player]) == most);
        let main =
            pots.first().cloned().unwrap_or_else(|| Pot::among(in_for_most.collect(), 0, &hands));
        if total == 0 {
            main.pay(1.0, &mut players);
        }

        let contenders: Vec<&Evaluation> =
            main.players.iter().filter_map(|&player| hands[player]).collect();
        let reason = reason::explain(&contenders, &self.board, self.game.is_split());
        Ok(Outcome { winners: main.all_winners(), reason, players, pots })
    }

    fn live_players(&self) -> Result<Vec<usize>, GameError> {
        let players = self.hands.len();
        check_player_count(1, players)?;
        if let Some(bets) = self.bets.as_ref().filter(|bets| bets.len() != players) {
            return Err(GameError::BetCount { bets: bets.len(), players });
        }
        for (place, &player) in self.folded.iter().enumerate() {
            if player >= players {
                return Err(GameError::NoSuchPlayer { player, players });
            }
            if self.folded[..place].contains(&player) {
                return Err(GameError::FoldedTwice { player });
            }
        }
        let live: Vec<usize> =
            (0..players).filter(|player| !self.folded.contains(player)).collect();
        if live.is_empty() { Err(GameError::AllFolded) } else { Ok(live) }
    }

    /// Checks the cards. Returns each shown hand's evaluation, and the cards that nobody has seen.
    pub(crate) fn evaluate(
        &self,
        dead: CardSet,
    ) -> Result<(Vec<Option<Evaluation>>, CardSet), GameError> {
        let mut table = SeenCards::new(self.game, &self.board, dead)?;
        let mut evaluations = Vec::new();
        for (player, cards) in self.hands.iter().enumerate() {
            if cards.is_empty() && !self.folded.contains(&player) {
                return Err(GameError::NoCards { player });
            }
            if !cards.is_empty() {
                table.check_size(Place::Player(player), cards.len())?;
            }
            let own_deck = &mut table.clone();
            (if self.multi_deck { own_deck } else { &mut table })
                .lay(Place::Player(player), cards)?;
            evaluations.push((!cards.is_empty()).then(|| self.game.play(cards, &self.board)));
        }
        table.check_even(
            self.hands.iter().map(Vec::len).enumerate().filter(|&(_, size)| size > 0),
        )?;
        Ok((evaluations, table.unseen()))
    }
}
