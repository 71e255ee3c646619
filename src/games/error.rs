//! Why cards or bets do not make sense in a game.

use super::wild::WILD_GAMES;
use super::{Game, Rules};
use crate::cards::Card;
use crate::pots::PotError;
use crate::wild::WildError;
use core::fmt;
use std::string::String;
use std::vec::Vec;

/// Where a card lies.
///
/// ```
/// assert_eq!(primehand::games::Place::Player(0).to_string(), "player 1's hand");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// In the only hand.
    Hand,
    /// In the hand of this player, counted from 0.
    Player(usize),
    /// On the board.
    Board,
    /// Among the dead cards.
    Dead,
    /// On this one of several boards, counted from 0.
    NthBoard(usize),
}

impl Place {
    /// One of so many boards.
    pub(super) const fn board(board: usize, boards: usize) -> Self {
        if boards > 1 { Self::NthBoard(board) } else { Self::Board }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hand => f.write_str("the hand"),
            Self::Player(player) => write!(f, "player {}'s hand", player + 1),
            Self::Board => f.write_str("the board"),
            Self::Dead => f.write_str("the dead cards"),
            Self::NthBoard(board) => write!(f, "board {}", board + 1),
        }
    }
}

/// Something that a game's rules do not allow. Players and positions count from 0 here, and from
/// 1 in the message.
///
/// ```
/// use primehand::{games::Game, parse_hand};
///
/// let error = Game::HOLDEM.evaluate(&parse_hand::<2>("As Ks")?, &parse_hand::<3>("2c 7d As")?);
/// assert_eq!(
///     error.unwrap_err().to_string(),
///     "As appears twice: as card 3 of the board and as card 1 of the hand",
/// );
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum GameError {
    /// `name` is none of the `known` names of a `kind`: "game" or "rules".
    #[non_exhaustive]
    UnknownName { kind: &'static str, name: String, known: Vec<&'static str> },
    /// These rules mean nothing in this game.
    #[non_exhaustive]
    Pairing { game: Game, rules: Rules },
    /// The game, or its house rule, is not played with wild cards.
    #[non_exhaustive]
    NoWilds { game: Game },
    /// A joker in this place may not play, or a number there is neither a card nor a joker.
    #[non_exhaustive]
    Wild { place: Place, cause: WildError },
    /// A card lies in two places, at these positions in them.
    #[non_exhaustive]
    Repeated { card: Card, places: [Place; 2], positions: [usize; 2] },
    /// A card is not in the game's deck.
    #[non_exhaustive]
    NotInDeck { card: Card, place: Place },
    /// A hand has a number of cards that the game does not deal.
    #[non_exhaustive]
    HandSize { game: Game, place: Place, found: usize },
    /// A hand in an equity query, with its unknown cards, is not of a size that the game deals.
    #[non_exhaustive]
    NotDealt { game: Game, player: usize, found: usize },
    /// Two players have different numbers of hole cards.
    #[non_exhaustive]
    UnevenHands { players: [usize; 2], sizes: [usize; 2] },
    /// The board has a number of cards that the game does not deal.
    #[non_exhaustive]
    BoardSize { game: Game, found: usize },
    /// There are fewer players than `least`, or more than ten.
    #[non_exhaustive]
    PlayerCount { least: usize, found: usize },
    /// There is not one bet for each player.
    #[non_exhaustive]
    BetCount { bets: usize, players: usize },
    /// The bets add up to more than 64 bits hold.
    BetsTooLarge,
    /// A player who is not at the table has folded.
    #[non_exhaustive]
    NoSuchPlayer { player: usize, players: usize },
    /// A player is listed twice among those who have folded, as in a mask of zeros and ones.
    #[non_exhaustive]
    FoldedTwice { player: usize },
    /// A player has neither cards nor folded.
    #[non_exhaustive]
    NoCards { player: usize },
    /// Nobody is left to win.
    AllFolded,
    /// There is dead money or a rake, or payouts are wanted, but there are no bets.
    NoBets,
    /// There are more than four boards, or none.
    #[non_exhaustive]
    BoardCount { found: usize },
    /// The first board and this one have different numbers of cards.
    #[non_exhaustive]
    UnevenBoards { board: usize, sizes: [usize; 2] },
    /// A hand is full already, and so cannot take stud's common card.
    #[non_exhaustive]
    CommonCard { place: Place },
    /// A hand has too few cards to have a strength.
    #[non_exhaustive]
    Incomplete { place: Place, found: usize },
    /// A number is neither a card's index nor the mark of a missing card.
    #[non_exhaustive]
    BadIndex { index: u8, place: Place, position: usize },
    /// More cards are to be dealt than are left.
    #[non_exhaustive]
    DeckTooSmall { needed: usize, left: usize },
    /// A dealer is asked for hands of a size that the game does not deal.
    #[non_exhaustive]
    HoleCount { game: Game, found: usize },
    /// More cards are known in a place than are dealt there.
    #[non_exhaustive]
    TooManyKnown { place: Place, found: usize, dealt: usize },
    /// Cards are known for a player who is not at the table.
    #[non_exhaustive]
    NoSuchSeat { player: usize, players: usize },
    /// An `array` has `found` items, and not `each` for each of the `tables`.
    #[non_exhaustive]
    Length { array: &'static str, found: usize, each: usize, tables: usize },
    /// The rake, the chip or the button cannot be, or some strengths make no table.
    Pots(PotError),
}

impl From<PotError> for GameError {
    fn from(error: PotError) -> Self {
        match error {
            PotError::PlayerCount { least, found } => Self::PlayerCount { least, found },
            PotError::BetCount { bets, players } => Self::BetCount { bets, players },
            PotError::BoardCount { found } => Self::BoardCount { found },
            PotError::BetsTooLarge => Self::BetsTooLarge,
            PotError::NoSuchPlayer { player, players } => Self::NoSuchSeat { player, players },
            PotError::AllFolded => Self::AllFolded,
            error => Self::Pots(error),
        }
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownName { kind, name, known } => {
                write!(f, "unknown {kind} {name:?}: choose from {}", known.join(", "))
            }
            Self::Pairing { game, rules } => {
                let having = Game::ALL.iter().filter(|game| game.has_rules(*rules));
                let names: Vec<_> = having.map(|game| game.name()).collect();
                write!(
                    f,
                    "the {rules} rule means nothing in {game}: it is for {}",
                    names.join(", ")
                )
            }
            Self::NoWilds { game } => {
                match (game.rules(), WILD_GAMES.map(Game::name).join(" and ")) {
                    (Rules::Standard, games) => {
                        write!(f, "{} takes no wild cards: they are for {games}", game.name())
                    }
                    (rules, games) => write!(
                        f,
                        "{} with the {rules} rule takes no wild cards: they are for {games}, under the standard rules",
                        game.name()
                    ),
                }
            }
            Self::Wild { place, cause } => write!(f, "{place}, {cause}"),
            Self::Repeated { card, places: [Place::Dead, Place::Dead], .. } => {
                write!(f, "{card} appears twice among the dead cards")
            }
            Self::Repeated { card, places, positions } => {
                let [first, second] = [0, 1].map(|at| match places[at] {
                    Place::Dead => "among the dead cards".into(),
                    place => std::format!("as card {} of {place}", positions[at] + 1),
                });
                write!(f, "{card} appears twice: {first} and {second}")
            }
            Self::NotInDeck { card, place } => {
                write!(f, "{card} is in {place}, but a short deck runs from six to ace")
            }
            Self::HandSize { game, place, found } => {
                write!(
                    f,
                    "{place} has {found} card{}, but {}",
                    plural(*found),
                    game.constants().dealing.rule
                )
            }
            Self::NotDealt { game, player, found } => {
                let (rule, least) = (deals(*game), *game.hole_sizes().start());
                write!(f, "player {} has {found} card{}, but {rule}", player + 1, plural(*found))?;
                if *found < least { f.write_str(": write ? for an unknown card") } else { Ok(()) }
            }
            Self::HoleCount { game, found } => write!(f, "{}, not {found}", deals(*game)),
            Self::UnevenHands { players: [a, b], sizes: [x, y] } => write!(
                f,
                "player {} has {x} cards and player {} has {y}, but all are dealt the same number",
                a + 1,
                b + 1
            ),
            Self::BoardSize { game, found } => match (game.constants().dealing.has_board, found) {
                (false, _) if game.constants().dealing.has_common_card => {
                    write!(f, "{game} is played with no board, but for one common card")
                }
                (false, _) => write!(f, "{game} is played with no board"),
                (true, 0) => {
                    write!(f, "there is no board, but in {game} exactly three of its cards play")
                }
                (true, _) => write!(f, "a board has 3, 4 or 5 cards, not {found}"),
            },
            &Self::PlayerCount { least, found } => PotError::PlayerCount { least, found }.fmt(f),
            &Self::BetCount { bets, players } => PotError::BetCount { bets, players }.fmt(f),
            Self::BetsTooLarge => PotError::BetsTooLarge.fmt(f),
            Self::Pots(error) => error.fmt(f),
            Self::NoSuchPlayer { player, players } => {
                write!(
                    f,
                    "player {} cannot fold: there are {players} players",
                    player.saturating_add(1)
                )
            }
            Self::FoldedTwice { player } => {
                write!(f, "player {} folds twice: list the numbers of those who fold", player + 1)
            }
            Self::NoCards { player } => {
                write!(f, "player {} shows no cards, but has not folded", player + 1)
            }
            Self::AllFolded => PotError::AllFolded.fmt(f),
            Self::NoBets => {
                f.write_str("dead money, a rake and payouts need bets: give one for each player")
            }
            &Self::BoardCount { found } => PotError::BoardCount { found }.fmt(f),
            Self::UnevenBoards { board, sizes: [first, other] } => write!(
                f,
                "board 1 has {first} cards and board {} has {other}, but all are dealt as far",
                board + 1
            ),
            Self::CommonCard { place } => {
                write!(f, "{place} is full, but the common card takes the place of its last")
            }
            Self::Incomplete { place, found } => {
                write!(
                    f,
                    "{place} comes to {found} card{}, but a strength takes five",
                    plural(*found)
                )
            }
            Self::BadIndex { index, place, position } => write!(
                f,
                "card {} of {place} is {index}, but card indices run from 0 to 51",
                position + 1
            ),
            Self::DeckTooSmall { needed, left } => {
                write!(f, "{needed} more cards must be dealt, but the deck has only {left} left")
            }
            Self::TooManyKnown { place, found, dealt } => {
                write!(f, "{found} cards are known of {place}, but it is dealt {dealt}")
            }
            &Self::NoSuchSeat { player, players } => {
                PotError::NoSuchPlayer { player, players }.fmt(f)
            }
            Self::Length { array, found, each, tables } => write!(
                f,
                "the {array} have a length of {found}, not {each} for each of {tables} table{}",
                plural(*tables)
            ),
        }
    }
}

impl core::error::Error for GameError {}

fn deals(game: Game) -> String {
    match game.hole_sizes().into_inner() {
        (least, most) if least < most => {
            std::format!("{game} deals {least} to {most} to each player")
        }
        (_, cards) => std::format!("{game} deals {cards} to each player"),
    }
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
