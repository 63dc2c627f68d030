//! Label selectors: what they match, and kubectl's syntax for them.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Labels, check_key, check_value, nullable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Operator {
    /// `zone=a`, `zone in (a,b)`: the label is there, with one of the values.
    In,
    /// `zone!=a`, `zone notin (a,b)`: the label is absent, or has another value.
    NotIn,
    /// `zone`: the label is there, with any value.
    Exists,
    /// `!zone`: the label is absent.
    DoesNotExist,
    /// `cores>8`: the label is there, and a greater integer.
    Gt,
    /// `cores<8`: the label is there, and a smaller integer.
    Lt,
}

/// One entry of `matchExpressions`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(expecting = "a requirement with key and operator")]
pub struct Requirement {
    pub key: String,
    pub operator: Operator,
    #[serde(default, deserialize_with = "nullable", skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<String>,
}

impl Requirement {
    pub fn new(key: &str, operator: Operator, values: &[&str]) -> Self {
        let values = values.iter().map(|&value| value.to_owned()).collect();
        Self { key: key.to_owned(), operator, values }
    }

    pub fn equals(key: &str, value: &str) -> Self {
        Self::new(key, Operator::In, &[value])
    }

    pub fn exists(key: &str) -> Self {
        Self::new(key, Operator::Exists, &[])
    }

    /// The value that this demands, if `key=value` says the same.
    pub fn equality(&self) -> Option<&str> {
        match (self.operator, self.values.as_slice()) {
            (Operator::In, [value]) => Some(value),
            _ => None,
        }
    }

    pub fn matches(&self, labels: &Labels) -> bool {
        self.admits(labels.get(&self.key).map(String::as_str))
    }

    /// Whether the key may have this value; `None` is an absent label.
    pub fn admits(&self, value: Option<&str>) -> bool {
        let listed = || value.is_some_and(|value| self.values.iter().any(|v| v == value));
        let order = || Some(value?.parse::<i64>().ok()?.cmp(&self.bound()?));
        match self.operator {
            Operator::In => listed(),
            Operator::NotIn => !listed(),
            Operator::Exists => value.is_some(),
            Operator::DoesNotExist => value.is_none(),
            Operator::Gt => order().is_some_and(|order| order.is_gt()),
            Operator::Lt => order().is_some_and(|order| order.is_lt()),
        }
    }

    /// Whether `other` holds wherever this does. May miss a case, and never invents one.
    pub fn implies(&self, other: &Self) -> bool {
        self.key == other.key
            && match (self.operator, other.operator) {
                (Operator::In, _) => self.values.iter().all(|value| other.admits(Some(value))),
                (Operator::DoesNotExist, _) => other.admits(None),
                (_, Operator::Exists) => !self.admits(None),
                (Operator::NotIn, Operator::NotIn) => {
                    other.values.iter().all(|value| self.values.contains(value))
                }
                _ => self == other,
            }
    }

    /// Alternatives, one of which holds just where this does not. For `Gt` and `Lt` they miss
    /// labels that are not integers, which no operator can select.
    pub fn negation(&self) -> Vec<Self> {
        let with = |operator| Self { operator, ..self.clone() };
        let absent = Self::new(&self.key, Operator::DoesNotExist, &[]);
        let beyond = |operator, step: i64| {
            // A negative bound is no label value, and the API server rejects it.
            match self.bound().unwrap_or_default().checked_add(step) {
                None | Some(..0) => Self::exists(&self.key),
                Some(bound) => Self::new(&self.key, operator, &[&bound.to_string()]),
            }
        };
        match self.operator {
            Operator::In => vec![with(Operator::NotIn)],
            Operator::NotIn => vec![with(Operator::In)],
            Operator::Exists => vec![absent],
            Operator::DoesNotExist => vec![Self::exists(&self.key)],
            Operator::Gt => vec![absent, beyond(Operator::Lt, 1)],
            Operator::Lt => vec![absent, beyond(Operator::Gt, -1)],
        }
    }

    fn bound(&self) -> Option<i64> {
        self.values.first()?.parse().ok()
    }
}

impl FromStr for Requirement {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        if let Some(key) = text.strip_prefix('!') {
            check_key(key.trim_start())?;
            return Ok(Self::new(key.trim_start(), Operator::DoesNotExist, &[]));
        }
        let key_end = text.find(|c: char| c.is_whitespace() || "=!<>()".contains(c));
        let (key, rest) = text.split_at(key_end.unwrap_or(text.len()));
        check_key(key).map_err(|why| {
            if key.contains(':') { format!("{why}; write KEY=VALUE") } else { why }
        })?;
        let rest = rest.trim_start();
        let after = |sign| rest.strip_prefix(sign).map(str::trim_start);
        let set = |word| {
            let list = after(word)?.strip_prefix('(')?.strip_suffix(')')?;
            Some(list.split(',').map(str::trim).collect::<Vec<_>>())
        };
        let (operator, values) = if rest.is_empty() {
            (Operator::Exists, vec![])
        } else if let Some(value) = after("==").or_else(|| after("=")) {
            (Operator::In, vec![value])
        } else if let Some(value) = after("!=") {
            (Operator::NotIn, vec![value])
        } else if let Some(value) = after(">") {
            (Operator::Gt, vec![value])
        } else if let Some(value) = after("<") {
            (Operator::Lt, vec![value])
        } else if let Some(values) = set("in") {
            (Operator::In, values)
        } else if let Some(values) = set("notin") {
            (Operator::NotIn, values)
        } else {
            return Err(format!(
                "expected =, !=, <, >, in (...) or notin (...) after {key:?}, found {rest:?}"
            ));
        };
        values.iter().try_for_each(|value| check_value(value))?;
        let requirement = Self::new(key, operator, &values);
        if matches!(operator, Operator::Gt | Operator::Lt) && requirement.bound().is_none() {
            return Err(format!("{text:?} needs an integer after < or >"));
        }
        Ok(requirement)
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (key, values) = (&self.key, self.values.join(","));
        match (self.operator, self.values.len()) {
            (Operator::In, 1) => write!(f, "{key}={values}"),
            (Operator::In, _) => write!(f, "{key} in ({values})"),
            (Operator::NotIn, 1) => write!(f, "{key}!={values}"),
            (Operator::NotIn, _) => write!(f, "{key} notin ({values})"),
            (Operator::Exists, _) => write!(f, "{key}"),
            (Operator::DoesNotExist, _) => write!(f, "!{key}"),
            (Operator::Gt, _) => write!(f, "{key}>{values}"),
            (Operator::Lt, _) => write!(f, "{key}<{values}"),
        }
    }
}

/// Requirements that must all hold. With none, it matches everything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "LabelSelector", into = "LabelSelector")]
pub struct Selector(Arc<[Requirement]>);

impl Selector {
    pub fn requirements(&self) -> &[Requirement] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn matches(&self, labels: &Labels) -> bool {
        self.0.iter().all(|requirement| requirement.matches(labels))
    }
}

impl FromIterator<Requirement> for Selector {
    fn from_iter<I: IntoIterator<Item = Requirement>>(requirements: I) -> Self {
        Self(requirements.into_iter().collect())
    }
}

impl Extend<Requirement> for Selector {
    fn extend<I: IntoIterator<Item = Requirement>>(&mut self, requirements: I) {
        let mut more = requirements.into_iter().peekable();
        if more.peek().is_some() {
            self.0 = self.0.iter().cloned().chain(more).collect();
        }
    }
}

impl IntoIterator for Selector {
    type Item = Requirement;
    type IntoIter = std::vec::IntoIter<Requirement>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from(&*self.0).into_iter()
    }
}

impl From<&Labels> for Selector {
    fn from(labels: &Labels) -> Self {
        Self(labels.iter().map(|(key, value)| Requirement::equals(key, value)).collect())
    }
}

/// Refuses the empty selector: it is what an unset shell variable gives, and matches every node.
impl FromStr for Selector {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().is_empty() {
            return Err("the selector is empty".to_owned());
        }
        let mut in_set = false;
        let terms = text.split(|c| {
            in_set = (in_set || c == '(') && c != ')';
            c == ',' && !in_set
        });
        terms.map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Requirement::to_string).collect::<Vec<_>>().join(","))
    }
}

/// A `LabelSelector` on the wire.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a label selector")]
struct LabelSelector {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    match_labels: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    match_expressions: Vec<Requirement>,
}

impl From<LabelSelector> for Selector {
    fn from(wire: LabelSelector) -> Self {
        let labels = wire.match_labels.iter().map(|(key, value)| Requirement::equals(key, value));
        labels.chain(wire.match_expressions).collect()
    }
}

impl From<Selector> for LabelSelector {
    fn from(selector: Selector) -> Self {
        let mut wire = Self::default();
        for requirement in selector.requirements() {
            match requirement.equality() {
                Some(value) if !wire.match_labels.contains_key(&requirement.key) => {
                    wire.match_labels.insert(requirement.key.clone(), value.to_owned());
                }
                _ => wire.match_expressions.push(requirement.clone()),
            }
        }
        wire
    }
}

impl Selector {
    /// The same selector, in the order that it has once it is written and read again.
    pub fn normalized(&self) -> Self {
        LabelSelector::from(self.clone()).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels() -> Labels {
        let pairs = [("zone", "a"), ("cores", "8"), ("bare", "")];
        pairs.into_iter().map(|(key, value)| (key.into(), value.into())).collect()
    }

    #[test]
    fn matching_and_negation() {
        for (text, expected) in [
            ("zone=a", true),
            ("zone == b", false),
            ("zone!=a", false),
            ("absent!=a", true),
            ("zone in (b, a)", true),
            ("zone notin(a,b)", false),
            ("absent notin (a)", true),
            ("bare=", true),
            ("bare in ()", true),
            ("zone", true),
            ("! zone", false),
            ("!absent", true),
            ("cores>7", true),
            ("cores>8", false),
            ("cores<8", false),
            ("cores<0", false),
            ("absent<8", false),
        ] {
            let requirement: Requirement = text.parse().unwrap();
            assert_eq!(requirement.matches(&labels()), expected, "{text}");
            let negated = requirement.negation().iter().any(|r| r.matches(&labels()));
            assert_eq!(negated, !expected, "not {text}");
        }
    }

    #[test]
    fn prints_what_it_parses() {
        let text = "a=b,c in (d,e),!f,g,h!=,i notin (j,k),l>1,m<2";
        assert_eq!(text.parse::<Selector>().unwrap().to_string(), text);
    }

    #[test]
    fn bad_syntax_names_the_cause() {
        for (text, cause) in [
            (" ", "empty"),
            ("a=b,", "not a valid label key"),
            ("a: b", "not a valid label key"),
            ("a=b c=d", "not a valid label value"),
            ("a in (b", "expected =,"),
            ("a in b", "expected =,"),
            ("a>b", "integer"),
        ] {
            let error = text.parse::<Selector>().unwrap_err();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
