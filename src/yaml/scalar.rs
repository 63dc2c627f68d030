//! What an unquoted scalar means to each reader.

use serde_json::{Number, Value};

use super::Dialect;

/// The null, boolean or number that `text` spells, or `None` for a string. Dates stay strings, as
/// do infinities, which JSON lacks.
pub fn infer(text: &str, dialect: Dialect) -> Option<Value> {
    let is_go = dialect == Dialect::Kubernetes;
    match text {
        // Most keys and values, and longer than any of the words below.
        _ if text.len() > 5 && text.as_bytes()[0].is_ascii_alphabetic() => None,
        _ if is_null(text.as_bytes()) => Some(Value::Null),
        "true" | "True" | "TRUE" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => Some(true.into()),
        "false" | "False" | "FALSE" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => {
            Some(false.into())
        }
        "y" | "Y" if is_go => Some(true.into()),
        "n" | "N" if is_go => Some(false.into()),
        _ if !matches!(text.as_bytes()[0], b'0'..=b'9' | b'+' | b'-' | b'.') => None,
        _ if is_go => go_number(text).map(Value::Number),
        _ => python_number(text).map(Value::Number),
    }
}

pub fn is_null(text: &[u8]) -> bool {
    matches!(text, b"" | b"~" | b"null" | b"Null" | b"NULL")
}

/// Whether `text` is a string to every reader, and is also how no other scalar prints.
#[inline(always)]
pub fn is_name(text: &str) -> bool {
    match text.as_bytes() {
        [first, ..] if !first.is_ascii_alphabetic() => false,
        _ if text.len() > "false".len() => true,
        [b'n' | b'N' | b't' | b'T' | b'f' | b'F' | b'y' | b'Y' | b'o' | b'O', ..] | [] => {
            infer(text, Dialect::Kubernetes).is_none()
        }
        _ => true,
    }
}

fn go_number(text: &str) -> Option<Number> {
    if let Ok(number @ 1..) = text.parse::<u64>()
        && !text.starts_with(['0', '+'])
    {
        return Some(number.into());
    }
    // After a leading point, go-yaml allows an underscore only between digits.
    let is_bounded = |part: &str| part.starts_with(is_digit) && part.ends_with(is_digit);
    if text.starts_with('.') && text.contains('_') && !text[1..].split('_').all(is_bounded) {
        return None;
    }
    let plain = text.replace('_', "").to_ascii_lowercase();
    let (sign, digits) = split_sign(&plain);
    let whole = match digits.split_at_checked(2) {
        Some(("0x", digits)) => integer(sign, digits, 16),
        Some(("0o", digits)) => integer(sign, digits, 8),
        Some(("0b", digits)) => integer(sign, digits, 2),
        _ => integer(sign, digits, if digits.starts_with('0') { 8 } else { 10 }),
    };
    whole.or_else(|| {
        // On the way through JSON, 3.0 becomes 3.
        let float: f64 = plain.parse().ok()?;
        let is_whole = float.fract() == 0.0 && float.abs() < 2f64.powi(63);
        if is_whole { Some((float as i64).into()) } else { Number::from_f64(float) }
    })
}

fn python_number(text: &str) -> Option<Number> {
    let (sign, unsigned) = split_sign(text);
    let is_fraction = text.strip_prefix('.').is_some_and(|rest| rest.starts_with(is_digit));
    if !unsigned.starts_with(is_digit) && !is_fraction {
        return None;
    }
    let digits = unsigned.replace('_', "");
    if let Some((whole, fraction)) = digits.split_once('.') {
        let exponent = unsigned.split_once(['e', 'E']).map(|(_, exponent)| exponent);
        let float = match exponent {
            Some(exponent) if !exponent.starts_with(['+', '-']) || exponent.contains('_') => None,
            None if whole.contains(':') => {
                format!("{}.{fraction}", base_sixty(unsigned.split('.').next()?)?).parse().ok()
            }
            _ => digits.parse::<f64>().ok(),
        };
        return Number::from_f64(float? * sign as f64);
    }
    match unsigned.as_bytes() {
        [b'0', b'x', ..] => integer(sign, &digits[2..], 16),
        [b'0', b'b', ..] => integer(sign, &digits[2..], 2),
        [b'0', ..] => integer(sign, &digits, 8),
        _ => Number::from_i128(sign * base_sixty(unsigned)?),
    }
}

/// Reads `1:30` as 90, and a plain decimal as itself.
fn base_sixty(text: &str) -> Option<i128> {
    let mut parts = text.split(':');
    let first = parts.next()?.replace('_', "").parse().ok()?;
    parts.try_fold(first, |sum: i128, part| {
        let digit = integer(1, part, 10)?.as_i128().filter(|&n| n < 60 && part.len() <= 2)?;
        sum.checked_mul(60)?.checked_add(digit)
    })
}

fn integer(sign: i128, digits: &str, radix: u32) -> Option<Number> {
    let magnitude = u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?;
    Number::from_i128(sign * i128::from(magnitude))
}

fn split_sign(text: &str) -> (i128, &str) {
    match text.strip_prefix('-') {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}
