//! Quantities, as Kubernetes writes them: `250m`, `1.5Gi`, `129e6`.

use std::str::FromStr;

use serde::Deserialize;
use serde_json::Value;

/// Never negative. Kept in thousandths, rounded up, as the API server stores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Value")]
pub struct Quantity(u128);

const EXPECTED: &str = "expected a quantity, such as 250m, 2 or 512Mi";

impl Quantity {
    pub fn thousandths(self) -> u64 {
        self.0.try_into().unwrap_or(u64::MAX)
    }

    /// Rounded up.
    pub fn whole(self) -> u64 {
        self.0.div_ceil(1000).try_into().unwrap_or(u64::MAX)
    }
}

impl FromStr for Quantity {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let end = unsigned.find(|c: char| !c.is_ascii_digit() && c != '.');
        let (number, suffix) = unsigned.split_at(end.unwrap_or(unsigned.len()));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        if whole.len() + fraction.len() == 0 || fraction.contains('.') {
            return Err(EXPECTED);
        }
        // Kubernetes keeps nine decimal places, and an exponent can move only so many more.
        let fraction = &fraction[..fraction.len().min(18)];
        let digit =
            |sum: u128, digit: u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
        let digits = whole.bytes().chain(fraction.bytes()).fold(0, digit);
        if text.starts_with('-') && digits > 0 {
            return Err("a quantity here cannot be negative");
        }

        let (twos, tens) = scale(suffix).ok_or(EXPECTED)?;
        let scaled = digits.saturating_mul(1 << twos);
        let tens = i64::from(tens) + 3 - fraction.len() as i64;
        let power = 10_u128.saturating_pow(tens.unsigned_abs().min(99) as u32);
        Ok(Self(if tens < 0 { scaled.div_ceil(power) } else { scaled.saturating_mul(power) }))
    }
}

/// The powers of 2 and of 10 that a suffix stands for.
fn scale(suffix: &str) -> Option<(usize, i32)> {
    let binary = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"].iter().position(|it| *it == suffix);
    let decimal =
        ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"].iter().position(|it| *it == suffix);
    match (binary, decimal) {
        (Some(at), _) => Some((10 * (at + 1), 0)),
        (_, Some(at)) => Some((0, 3 * (at as i32 - 3))),
        _ => Some((0, suffix.strip_prefix(['e', 'E'])?.parse().ok()?)),
    }
}

impl TryFrom<&Value> for Quantity {
    type Error = &'static str;

    fn try_from(value: &Value) -> Result<Self, Self::Error> {
        match value {
            Value::String(text) => text.parse(),
            Value::Number(number) => number.to_string().parse(),
            // To Kubernetes, a resource that is named with no value is zero.
            Value::Null => Ok(Self(0)),
            _ => Err(EXPECTED),
        }
    }
}

impl TryFrom<Value> for Quantity {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        Self::try_from(&value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_notation() {
        for (text, thousandths) in [
            ("2", 2000),
            ("250m", 250),
            ("0.5", 500),
            (".5", 500),
            ("5.", 5000),
            ("+1k", 1_000_000),
            ("1.5Ki", 1_536_000),
            ("129e6", 129_000_000_000),
            ("1E3", 1_000_000),
            ("12e-1", 1200),
            ("100u", 1),
            ("-0", 0),
            (" 1 ", 1000),
            ("1E", u64::MAX),
            ("9e2000000000", u64::MAX),
        ] {
            assert_eq!(text.parse().map(Quantity::thousandths), Ok(thousandths), "{text}");
        }
        assert_eq!("1Ei".parse().map(Quantity::whole), Ok(1 << 60));
    }

    #[test]
    fn what_the_api_server_refuses() {
        for text in
            ["", "Gi", "1GB", "1K", "1 Gi", "1gi", "1.2.3", "-1", "1e", "1e1.5", "½", "0x10"]
        {
            assert!(text.parse::<Quantity>().is_err(), "{text}");
        }
    }
}
