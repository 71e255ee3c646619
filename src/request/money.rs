//! Amounts of chips or of money. The library counts whole chips, and money is converted here.

use super::Error;
use super::number::{decimal, has_point};
use crate::equity::EquityError;
use crate::games::GameError;
use core::fmt;
use core::str::FromStr;
use rust_decimal::Decimal;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::format;
use std::string::{String, ToString};

/// Money has no more digits than this, so that it survives as a number in JSON and JavaScript.
const MOST_DIGITS: u32 = f64::DIGITS;

/// A whole number of chips, or an exact amount of money.
///
/// Chips serialize as an integer. Money does as a real number or, for a serializer that is not
/// "human readable", as its text in a newtype named `Decimal`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Amount(Decimal);

/// What the library's count of 1 stands for, by its decimal places: 0 for whole chips, and 2 or
/// more for money.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Unit(u32);

impl Unit {
    pub const CENT: Self = Self(2);

    /// The largest unit in which all of these amounts are whole.
    pub fn for_all<'a>(amounts: impl Iterator<Item = &'a Amount> + Clone) -> Result<Self, Error> {
        let unit = amounts.clone().map(|amount| Self(amount.0.scale())).max().unwrap_or_default();
        let total = amounts.fold(0u64, |total, &amount| total.saturating_add(unit.count(amount)));
        if unit != Self::default() && total >= 10u64.pow(MOST_DIGITS) {
            return Err(Error::argument(format!(
                "with {} decimal places, the amounts add up to more than {MOST_DIGITS} digits: \
                 round them, or count whole chips",
                unit.0
            )));
        }
        Ok(unit)
    }

    /// The same for real numbers, where 0.1 + 0.2 is 30 cents. A third of a blind is whole in no
    /// unit, and gets the smallest that fits.
    pub fn for_reals(amounts: impl Iterator<Item = f64> + Clone, is_money: bool) -> Self {
        let (mut unit, total) = (Self::CENT, amounts.clone().sum::<f64>());
        let are_chips = !is_money && amounts.clone().all(|amount| amount == amount as u64 as f64);
        if are_chips || total >= Self(MOST_DIGITS).in_one() {
            return Self::default();
        }
        let is_whole = |count: f64| (count - nearest(count) as f64).abs() <= 1e-13 * count;
        while unit.0 < MOST_DIGITS
            && total * unit.in_one() < Self(MOST_DIGITS - 1).in_one()
            && !amounts.clone().all(|amount| is_whole(amount * unit.in_one()))
        {
            unit.0 += 1;
        }
        unit
    }

    /// How many units make an amount that [`for_all`](Self::for_all) was given.
    pub fn count(self, amount: Amount) -> u64 {
        let count = amount.0.mantissa() * 10i128.pow(self.0 - amount.0.scale());
        count.try_into().unwrap_or(u64::MAX)
    }

    pub fn count_real(self, amount: f64) -> u64 {
        nearest(amount * self.in_one())
    }

    /// What so many units are worth.
    pub fn times(self, count: u64) -> Amount {
        Amount(Decimal::from_i128_with_scale(count.into(), self.0))
    }

    pub fn times_real(self, count: f64) -> f64 {
        count / self.in_one()
    }

    fn in_one(self) -> f64 {
        10u64.pow(self.0) as f64
    }

    /// One of the library's errors, with its amounts as they were given.
    pub fn error(self, error: GameError) -> Error {
        let GameError::Pots(error) = error else { return error.into() };
        let mut cause = String::new();
        error.write(&mut cause, |count| self.times(count)).expect("a string takes any text");
        Error::argument(cause)
    }

    pub fn equity_error(self, error: EquityError) -> Error {
        if let EquityError::Game(error) = error { self.error(error) } else { error.into() }
    }
}

/// The whole number nearest to one that is not negative.
fn nearest(count: f64) -> u64 {
    // From 2⁵² on every real number is whole, and adding a half could round it up.
    if count < 2f64.powi(52) { (count + 0.5) as u64 } else { count as u64 }
}

impl Amount {
    /// Whether it is money rather than whole chips.
    pub fn is_money(self) -> bool {
        self.0.scale() > 0
    }

    /// The number of chips, or of money's smallest units.
    pub fn units(self) -> u64 {
        self.0.mantissa() as u64
    }

    /// Whether it is nothing.
    pub fn is_zero(self) -> bool {
        self.0.is_zero()
    }
}

impl From<u64> for Amount {
    fn from(chips: u64) -> Self {
        Self(chips.into())
    }
}

impl FromStr for Amount {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let number = decimal(text.strip_prefix(['$', '€', '£']).unwrap_or(text));
        let mut number = number.ok_or_else(|| {
            Error::argument("expected a whole number of chips, or money such as 2.50")
        })?;
        if number.scale() > 0 || has_point(text) {
            number.rescale(number.scale().max(Unit::CENT.0));
        }
        match number.scale() <= MOST_DIGITS && u64::try_from(number.mantissa()).is_ok() {
            true => Ok(Self(number)),
            false => Err(Error::argument(format!(
                "money has at most {MOST_DIGITS} digits: round {text}"
            ))),
        }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !self.is_money() {
            serializer.serialize_u64(self.units())
        } else if serializer.is_human_readable() {
            // Both numbers are exact, so the quotient is the one nearest to the decimal.
            serializer.serialize_f64(self.0.mantissa() as f64 / 10u64.pow(self.0.scale()) as f64)
        } else {
            serializer.serialize_newtype_struct("Decimal", &self.to_string())
        }
    }
}

/// From text or from a number, which stands for the shortest decimal that gives it.
impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected an amount, as a number or as text")]
        enum Written {
            Whole(u64),
            Real(f64),
            Text(String),
        }
        let amount = match Written::deserialize(deserializer)? {
            Written::Whole(chips) => Ok(chips.into()),
            Written::Real(number) => number.to_string().parse(),
            Written::Text(text) => text.parse(),
        };
        amount.map_err(de::Error::custom)
    }
}
