//! Variables, and reading their values without Jinja or a vault password.
//!
//! Only the parts of a value that are read must be plain: a token beside the labels does no harm.

use std::borrow::Cow;
use std::net::IpAddr;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::{USE_MODULE, invalid, literal};
use crate::finding::{Finding, Id, Location, Result, Sourced};

/// Stands for an expression in [`Var::masked`]; a plain word both to a shell and to YAML.
const MASK: &str = "__jinja__";

static STATEMENT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?s)\{%.*?%\}|\{#.*?#\}").expect("the pattern is valid"));

const DEFINE_IT: &str = "define what it uses in the inventory, as an extra variable or as a fact \
    of that host; the variables of a play or role do not count";

/// The kind of place that sets a group's variable, weakest first. Files carry the number of
/// their inventory source, since a later source beats a stronger group.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Inline,
    FileForAll(usize),
    File(usize),
}

pub struct Variable {
    pub name: &'static str,
    pub value: Value,
    pub tier: Tier,
    pub location: Location,
}

/// A variable's value, or a part of it, for one host.
#[derive(Clone, Copy)]
pub struct Var<'a> {
    variable: &'a Variable,
    host: &'a str,
    value: &'a Value,
    /// Under `!unsafe`, where braces are only text.
    verbatim: bool,
    /// Why Ansible failed on this template, where the collection has handed it over.
    failure: Option<&'a str>,
}

impl<'a> Var<'a> {
    pub fn new(variable: &'a Variable, host: &'a str) -> Self {
        let value = &variable.value;
        Self { variable, host, value, verbatim: false, failure: None }.part(value)
    }

    /// A value inside this one, or parsed from its text.
    pub fn part(self, value: &'a Value) -> Self {
        if let Some(template) = value.get("__podplace_unresolved") {
            return Self { value: template, failure: value["why"].as_str(), ..self };
        }
        match value.get("__ansible_unsafe") {
            Some(value) => Self { verbatim: true, ..self }.part(value),
            None => Self { value, ..self },
        }
    }

    pub fn if_set(self) -> Option<Self> {
        (!self.value.is_null()).then_some(self)
    }

    pub fn name(self) -> &'static str {
        self.variable.name
    }

    /// The same for all hosts that get it from one place.
    pub fn identity(self) -> *const Variable {
        self.variable
    }

    pub fn value(self) -> &'a Value {
        self.value
    }

    /// The value, or the list or dict that quoting has left as a Python literal in its text.
    pub fn unquoted(self) -> Cow<'a, Value> {
        let literal = self.value.as_str().and_then(literal::parse);
        literal.map_or(Cow::Borrowed(self.value), Cow::Owned)
    }

    /// A scalar, as the installer would print it.
    pub fn text(self) -> Result<String> {
        if self.is_templated() { Err(self.templated()) } else { self.masked() }
    }

    /// Whether it is a text that only Ansible can work out.
    pub fn is_templated(self) -> bool {
        let has_statement = !self.verbatim && self.value.as_str().is_some_and(has_statement);
        has_statement || self.masked().is_ok_and(|text| Self::is_masked(&text))
    }

    /// As [`Self::text`], with a mask over each expression that podplace cannot work out.
    pub fn masked(self) -> Result<String> {
        self.refuse_vault()?;
        let text = literal::print(self.value);
        let text = text.ok_or_else(|| self.invalid("holds a list or dict where text belongs"))?;
        if self.verbatim || !text.contains('{') {
            return Ok(text);
        }
        // Whichever branch Ansible takes, none that lacks these words gives a label or a taint.
        if has_statement(&text) && ["label", "taint"].iter().any(|word| text.contains(word)) {
            return Err(self.templated());
        }
        let text = STATEMENT.replace_all(&text, "");
        let (mut done, mut rest) = (String::new(), &*text);
        while let Some((before, after)) = rest.split_once("{{") {
            let (expression, after) = after.split_once("}}").ok_or_else(|| self.templated())?;
            done.extend([before, self.evaluate(expression.trim()).unwrap_or(MASK)]);
            rest = after;
        }
        Ok(done + rest)
    }

    pub fn is_masked(text: &str) -> bool {
        text.contains(MASK)
    }

    fn evaluate(self, expression: &str) -> Option<&'a str> {
        match expression {
            "inventory_hostname" => Some(self.host),
            "inventory_hostname_short" if self.host.parse::<IpAddr>().is_ok() => Some(self.host),
            "inventory_hostname_short" => self.host.split('.').next(),
            _ => None,
        }
    }

    /// The items, if this is a list.
    pub fn items(self) -> Result<Option<Vec<Self>>> {
        match self.value {
            Value::Array(items) => Ok(Some(items.iter().map(|item| self.part(item)).collect())),
            _ => self.other_shape(),
        }
    }

    /// The entries, if this is a dict.
    pub fn entries(self) -> Result<Option<Vec<(&'a str, Self)>>> {
        self.refuse_vault()?;
        match self.value {
            Value::Object(map) if map.keys().any(|k| k.contains("{{") || Self::is_masked(k)) => {
                Err(self.templated())
            }
            Value::Object(map) => Ok(Some(map.iter().map(|(k, v)| (&**k, self.part(v))).collect())),
            _ => self.other_shape(),
        }
    }

    /// One entry of what must be a dict.
    pub fn get(self, key: &str) -> Result<Option<Self>> {
        let entries = self.entries()?.ok_or_else(|| self.invalid("needs a dict here"))?;
        Ok(entries.into_iter().find(|entry| entry.0 == key).and_then(|entry| entry.1.if_set()))
    }

    /// An empty text is an empty list or dict; a template or a vault value might give either.
    fn other_shape<T>(self) -> Result<Option<Vec<T>>> {
        self.refuse_vault()?;
        Ok((self.value.is_string() && self.text()?.is_empty()).then(Vec::new))
    }

    fn refuse_vault(self) -> Result<()> {
        match self.value.get("__ansible_vault") {
            Some(_) => Err(self.invalid("is encrypted with vault").help(USE_MODULE).into()),
            None => Ok(()),
        }
    }

    pub fn templated(self) -> Box<Finding> {
        Box::new(match self.failure {
            Some(why) => self.invalid(&format!("cannot be resolved: {why}")).help(DEFINE_IT),
            None => self
                .invalid("holds a Jinja template, which only Ansible can resolve")
                .help(USE_MODULE),
        })
    }

    /// An error that reads `VARIABLE of host HOST <problem>`.
    pub fn invalid(self, problem: &str) -> Finding {
        invalid(format!("{} of host {} {problem}", self.name(), self.host), &self.variable.location)
    }

    /// Turns the complaint of a label, taint or selector check into an error.
    pub fn check<T>(self, result: std::result::Result<T, String>) -> Result<T> {
        result.map_err(|why| self.invalid(&format!("is wrong: {why}")).into())
    }

    /// A warning that reads `VARIABLE <problem>`. It names no host, as many may share it.
    pub fn warning(self, id: Id, problem: &str) -> Finding {
        Finding::new(id, format!("{} {problem}", self.name())).at(self.variable.location.clone())
    }

    pub fn sourced<T>(self, value: T) -> Sourced<T> {
        Sourced { value, source: format!("{} ({})", self.name(), self.variable.location) }
    }
}

fn has_statement(text: &str) -> bool {
    text.contains("{%") || text.contains("{#")
}
