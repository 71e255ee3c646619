//! Amounts of chips or of money. The library counts whole chips, and money is converted here.

use super::Error;
use super::number::Decimal;
use core::fmt;
use core::str::FromStr;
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
pub struct Amount {
    chips: u64,
    chip: Chip,
}

/// The smallest unit in play, by its decimal places: 0 for whole chips, and 2 or more for money.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Chip(u32);

impl Chip {
    const HUNDREDTH: Self = Self(2);

    /// The largest chip in which all of these amounts are whole.
    pub fn for_all<'a>(amounts: impl Iterator<Item = &'a Amount> + Clone) -> Result<Self, Error> {
        let chip = amounts.clone().map(|amount| amount.chip).max().unwrap_or_default();
        let total = amounts.fold(0u64, |total, &amount| total.saturating_add(chip.count(amount)));
        if chip != Self::default() && total >= 10u64.pow(MOST_DIGITS) {
            return Err(Error::argument(format!(
                "with {} decimal places, the amounts add up to more than {MOST_DIGITS} digits: \
                 round them, or count whole chips",
                chip.0
            )));
        }
        Ok(chip)
    }

    /// How many of these chips make an amount that [`for_all`](Self::for_all) was given.
    pub fn count(self, amount: Amount) -> u64 {
        amount.chips.saturating_mul(10u64.pow(self.0 - amount.chip.0))
    }

    /// What so many of these chips are worth.
    pub fn times(self, chips: u64) -> Amount {
        Amount { chips, chip: self }
    }
}

impl Amount {
    /// Whether it is money rather than whole chips.
    pub fn is_money(self) -> bool {
        self.chip != Chip::default()
    }

    /// Whether it is nothing.
    pub fn is_zero(self) -> bool {
        self.chips == 0
    }
}

impl From<u64> for Amount {
    fn from(chips: u64) -> Self {
        Chip::default().times(chips)
    }
}

impl FromStr for Amount {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let number = Decimal::parse(text.strip_prefix(['$', '€', '£']).unwrap_or(text));
        let Decimal { digits, places, has_point } = number.ok_or_else(|| {
            Error::argument("expected a whole number of chips, or money such as 2.50")
        })?;
        if places == 0 && !has_point {
            return Ok(digits.into());
        }
        let chip = Chip(places).max(Chip::HUNDREDTH);
        let chips = digits.checked_mul(10u64.pow(chip.0 - places));
        chips.filter(|_| places <= MOST_DIGITS).map(|chips| chip.times(chips)).ok_or_else(|| {
            Error::argument(format!("money has at most {MOST_DIGITS} digits: round it"))
        })
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (one, places) = (10u64.pow(self.chip.0), self.chip.0 as usize);
        write!(f, "{}", self.chips / one)?;
        if self.is_money() { write!(f, ".{:0places$}", self.chips % one) } else { Ok(()) }
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !self.is_money() {
            serializer.serialize_u64(self.chips)
        } else if serializer.is_human_readable() {
            // Both numbers are exact, so the quotient is the one nearest to the decimal.
            serializer.serialize_f64(self.chips as f64 / 10u64.pow(self.chip.0) as f64)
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
