//! Writes CEL. Whatever a user typed enters an expression through [`string`] or [`literal`].

use std::fmt;

use serde::Serialize;
use serde_json::Value;

use super::re2;
use crate::finding::{Finding, Id, Result};
use crate::k8s::{Operator, Requirement};

/// The longest expression that the API server parses.
const MAX_CHARS: usize = 100_000;

/// An entry of a policy's `variables`, which later entries read as `variables.NAME`.
#[derive(Clone, Debug, Serialize)]
pub struct Variable {
    name: String,
    expression: String,
}

impl Variable {
    pub fn new(name: impl Into<String>, expression: impl fmt::Display) -> Self {
        Self { name: name.into(), expression: expression.to_string() }
    }

    pub fn reference(&self) -> String {
        format!("variables.{}", self.name)
    }
}

pub fn check_lengths(variables: &[Variable]) -> Result<()> {
    if variables.iter().all(|variable| variable.expression.chars().count() <= MAX_CHARS) {
        return Ok(());
    }
    let message = "a rule is over the API server's limit of 100,000 characters for an expression";
    Err(Finding::new(Id::LimitExceeded, message).help("split its list of names").into())
}

/// A boolean expression. Constants are folded away, so that the output stays readable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    Is(bool),
    /// Binds at least as tightly as `==`.
    Test(String),
    All(Vec<Self>),
    Any(Vec<Self>),
    Not(Box<Self>),
}

impl Condition {
    pub fn test(text: impl Into<String>) -> Self {
        Self::Test(text.into())
    }

    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(parts, true, Self::All)
    }

    pub fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(parts, false, Self::Any)
    }

    /// `neutral` is the constant that makes no difference to the result.
    fn joined(
        parts: impl IntoIterator<Item = Self>,
        neutral: bool,
        join: fn(Vec<Self>) -> Self,
    ) -> Self {
        let mut parts = Vec::from_iter(parts.into_iter().filter(|it| *it != Self::Is(neutral)));
        parts.dedup();
        match parts.len() {
            _ if parts.contains(&Self::Is(!neutral)) => Self::Is(!neutral),
            0 => Self::Is(neutral),
            1 => parts.remove(0),
            _ => join(parts),
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Is(value) => Self::Is(!value),
            other => Self::Not(other.into()),
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let operand = |part: &Self| match part {
            Self::Any(_) => format!("({part})"),
            _ => part.to_string(),
        };
        match self {
            Self::Is(value) => value.fmt(f),
            Self::Test(text) => f.write_str(text),
            Self::All(parts) => f.write_str(&join(parts.iter().map(operand), " && ")),
            Self::Any(parts) => f.write_str(&join(parts.iter().map(Self::to_string), " || ")),
            Self::Not(part) => write!(f, "!({part})"),
        }
    }
}

pub fn join(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    Vec::from_iter(parts).join(separator)
}

/// CEL reads every escape that JSON writes.
pub fn string(text: &str) -> String {
    Value::from(text).to_string()
}

pub fn strings(texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    format!("[{}]", join(texts.into_iter().map(|text| string(text.as_ref())), ", "))
}

/// The values of a map literal must be of one type, so each goes into `dyn()`.
pub fn literal(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", join(items.iter().map(literal), ", ")),
        Value::Object(entries) => {
            let entry =
                |(key, value): (&String, _)| format!("{}: dyn({})", string(key), literal(value));
            format!("{{{}}}", join(entries.iter().map(entry), ", "))
        }
        scalar => scalar.to_string(),
    }
}

/// Whether the string `value` is one of `choices`.
pub fn is_among(value: &str, choices: &[impl AsRef<str>]) -> Condition {
    match choices {
        [] => Condition::Is(false),
        [only] => Condition::Test(format!("{value} == {}", string(only.as_ref()))),
        _ => Condition::Test(format!("{value} in {}", strings(choices))),
    }
}

pub fn matches(value: &str, expression: &str) -> Condition {
    Condition::Test(format!("{value}.matches({})", string(expression)))
}

/// Whether the string `value` matches one of `globs`.
pub fn matches_glob(value: &str, globs: &[impl AsRef<str>]) -> Condition {
    let is_plain = |glob: &&str| !glob.contains(['*', '?']);
    let (names, wild): (Vec<_>, Vec<_>) = globs.iter().map(AsRef::as_ref).partition(is_plain);
    let wild = wild.into_iter().map(|glob| match glob.strip_suffix('*').filter(is_plain) {
        Some("") => Condition::Is(true),
        Some(prefix) => Condition::Test(format!("{value}.startsWith({})", string(prefix))),
        None => matches(value, &re2::of_glob(glob)),
    });
    Condition::any([is_among(value, &names)].into_iter().chain(wild))
}

/// Whether the map `labels` has `key`, with a value of which `holds` is true.
pub fn has_label(labels: &str, key: &str, holds: impl Fn(&str) -> Condition) -> Condition {
    let key = string(key);
    Condition::all([
        Condition::Test(format!("{key} in {labels}")),
        holds(&format!("{labels}[{key}]")),
    ])
}

pub fn meets(labels: &str, Requirement { key, operator, values }: &Requirement) -> Condition {
    let listed = || has_label(labels, key, |value| is_among(value, values));
    let exists = || has_label(labels, key, |_| Condition::Is(true));
    let compared = |sign| {
        let bound: i64 = values.first().and_then(|it| it.parse().ok()).unwrap_or_default();
        // `int()` fails on other text, and on more digits than fit.
        has_label(labels, key, |value| {
            let order = Condition::Test(format!("int({value}) {sign} {bound}"));
            Condition::all([matches(value, "^0*[0-9]{1,18}$"), order])
        })
    };
    match operator {
        Operator::In => listed(),
        Operator::NotIn => listed().negated(),
        Operator::Exists => exists(),
        Operator::DoesNotExist => exists().negated(),
        Operator::Gt => compared(">"),
        Operator::Lt => compared("<"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glob_takes_the_simplest_form() {
        for (globs, expected) in [
            (&["web"][..], r#"n == "web""#),
            (&["a", "b", "kube-*"], r#"n in ["a", "b"] || n.startsWith("kube-")"#),
            (&["*.v?"], r#"n.matches("^.*\\.v.$")"#),
            (&["web", "*"], "true"),
            (&[r#"" || true || "\"#], r#"n == "\" || true || \"\\""#),
        ] {
            assert_eq!(matches_glob("n", globs).to_string(), expected);
        }
    }

    #[test]
    fn alternatives_keep_their_parentheses() {
        let either = Condition::any([Condition::test("a"), Condition::test("b")]);
        let both = Condition::all([either, Condition::Is(true), Condition::test("c").negated()]);
        assert_eq!(both.to_string(), "(a || b) && !(c)");
    }
}
