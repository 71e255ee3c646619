//! One table's bets, folds and rake.

use crate::arguments::{amount, natural};
use primehand::request::BettingRequest;
use pyo3::prelude::*;

/// The package's `_betting.Betting`.
#[derive(FromPyObject)]
struct Given<'py> {
    bets: Option<Vec<Bound<'py, PyAny>>>,
    dead_money: Bound<'py, PyAny>,
    folded: Vec<Bound<'py, PyAny>>,
    rake: Bound<'py, PyAny>,
    rake_by_pot: Option<Vec<Bound<'py, PyAny>>>,
    chip: Option<Bound<'py, PyAny>>,
    button: Option<Bound<'py, PyAny>>,
}

/// `None` is a table with no chips and no folds.
pub fn read(betting: Option<&Bound<'_, PyAny>>) -> PyResult<BettingRequest> {
    let Some(betting) = betting else { return Ok(BettingRequest::default()) };
    let Given { bets, dead_money, folded, rake, rake_by_pot, chip, button } = betting.extract()?;
    Ok(BettingRequest {
        bets: bets.map(|bets| each(&bets, "bets", amount)).transpose()?,
        dead_money: amount(&dead_money, "dead_money")?,
        folded: each(&folded, "folded", natural)?,
        rake: amount(&rake, "rake")?,
        rake_by_pot: rake_by_pot.map(|rakes| each(&rakes, "rake", amount)).transpose()?,
        chip: chip.map(|chip| amount(&chip, "chip")).transpose()?,
        button: button.map(|button| natural(&button, "button")).transpose()?,
        first_player: 0,
    })
}

/// Reads each item of a list, which errors name as `name[index]`.
fn each<T>(
    values: &[Bound<'_, PyAny>],
    name: &str,
    read: impl Fn(&Bound<'_, PyAny>, &str) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    values.iter().zip(0..).map(|(value, at)| read(value, &format!("{name}[{at}]"))).collect()
}
