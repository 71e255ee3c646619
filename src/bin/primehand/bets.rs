//! The flags for a table's bets, folds and rake.

use crate::output::note;
use primehand::request::{Amount, BettingRequest, Error};
use std::str::FromStr;

#[derive(clap::Args)]
pub struct BetArgs {
    /// What each player has put in: whole chips, or money such as 2.50
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', allow_hyphen_values = true)]
    bets: Option<Vec<Listed>>,

    /// What is in the main pot but is nobody's bet, such as a big-blind ante
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    dead_money: Option<Amount>,

    /// The players who have folded, counted from 1
    #[arg(long, value_name = "I,J", value_delimiter = ',', value_parser = player)]
    folded: Vec<usize>,

    /// What the house takes: one amount, or one for each pot with the main pot first
    #[arg(long, value_name = "A[,B…]", value_delimiter = ',', allow_hyphen_values = true)]
    rake: Vec<Listed>,

    /// The smallest amount that can be paid or raked, such as 25 [default: 1, or for money 0.01]
    #[arg(long, value_name = "C", allow_hyphen_values = true)]
    chip: Option<Amount>,
}

/// One of the amounts that commas part.
#[derive(Clone, Copy)]
struct Listed {
    amount: Amount,
    /// Whether it looks like the end of `1,000`.
    may_end_thousands: bool,
}

impl FromStr for Listed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let may_end_thousands = text.starts_with('0') && text.find('.').unwrap_or(text.len()) == 3;
        Ok(Self { amount: text.parse()?, may_end_thousands })
    }
}

pub fn player(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().map_err(|_| "count the players from 1")
}

impl BetArgs {
    /// The request, with a note wherever a comma may have been meant to mark thousands.
    pub fn read(&self) -> BettingRequest {
        let (rake, rake_by_pot) = match amounts(&self.rake, "--rake", "pot's rake")[..] {
            [] => Default::default(),
            [rake] => (rake, None),
            ref rakes => (Amount::default(), Some(rakes.into())),
        };
        BettingRequest {
            bets: self.bets.as_ref().map(|bets| amounts(bets, "--bets", "bet")),
            dead_money: self.dead_money.unwrap_or_default(),
            folded: self.folded.clone(),
            rake,
            rake_by_pot,
            chip: self.chip,
            button: None,
            first_player: 1,
        }
    }
}

fn amounts(list: &[Listed], flag: &str, item: &str) -> Vec<Amount> {
    if list.iter().skip(1).any(|listed| listed.may_end_thousands) {
        note(format_args!(
            "each comma in {flag} starts another {item}; write a thousand as 1000 or 1_000"
        ));
    }
    list.iter().map(|listed| listed.amount).collect()
}
