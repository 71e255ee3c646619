//! Numbers as people type them: `1000000`, `1_000_000`, `1,000,000` and `1e6`.

use super::Error;
use std::format;

/// A number that is not negative, read exactly: `digits` ÷ 10 ^ `places`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Decimal {
    pub digits: u64,
    /// As few as will do.
    pub places: u32,
    /// Whether it was written with a decimal point, and not in powers of ten.
    pub has_point: bool,
}

impl Decimal {
    /// `None` for text that is no such number, or has more digits than 64 bits hold.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let text = text.strip_prefix('+').unwrap_or(text);
        let (number, exponent) = match text.split_once(['e', 'E']) {
            Some((number, exponent)) => (number, Some(exponent.parse::<i16>().ok()?)),
            None => (text, None),
        };
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let is_empty = whole.is_empty() && fraction.is_empty();
        if is_empty || !is_digits(fraction) || !is_grouped_well(whole) {
            return None;
        }
        let fraction = fraction.trim_end_matches('0');
        let mut figures = whole.bytes().chain(fraction.bytes()).filter(u8::is_ascii_digit);
        let mut digits = figures.try_fold(0u64, |digits, figure| {
            digits.checked_mul(10)?.checked_add(u64::from(figure - b'0'))
        })?;
        let mut places = i64::try_from(fraction.len()).ok()? - i64::from(exponent.unwrap_or(0));
        while places < 0 {
            (digits, places) = (digits.checked_mul(10)?, places + 1);
        }
        while places > 0 && digits % 10 == 0 {
            (digits, places) = (digits / 10, places - 1);
        }
        let has_point = exponent.is_none() && number.contains('.');
        Some(Self { digits, places: places.try_into().ok()?, has_point })
    }
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Underscores may stand between any digits. The other marks stand only between thousands, since
/// `2,5` may be a fraction or two numbers.
fn is_grouped_well(whole: &str) -> bool {
    if whole.contains('_') {
        return whole.split('_').all(|group| !group.is_empty() && is_digits(group));
    }
    let mut groups = whole.split([',', ' ', '\'', '\u{a0}', '\u{202f}']);
    let first = groups.next().unwrap_or_default();
    let may_lead = (1..=3).contains(&first.len()) && !first.starts_with('0');
    is_digits(first) && groups.all(|group| may_lead && group.len() == 3 && is_digits(group))
}

/// Reads a whole number that is not negative.
pub fn whole_number(text: &str) -> Result<u64, Error> {
    let thousandths = text.trim().split_once('.').is_some_and(|(_, after)| after.len() == 3);
    match Decimal::parse(text) {
        Some(Decimal { has_point: true, .. }) if thousandths => Err(Error::argument(
            "the point may mark thousands or a fraction: write a whole number without it",
        )),
        Some(Decimal { digits, places: 0, .. }) => Ok(digits),
        _ => Err(Error::argument(format!(
            "expected a whole number from 0 to {}, such as 1000000, 1,000,000 or 1e6",
            u64::MAX
        ))),
    }
}
