//! Writes one value in any of the layouts that Kubernetes reads as that value.
//!
//! A tape of random bytes makes every choice, and 0 always makes the plain one, so a failing layout
//! shrinks to the oddities that matter. Every comment is unique and reads `# note N.`.

use serde_json::{Map, Value, json};

pub struct Renderer {
    tape: std::vec::IntoIter<u8>,
    mapping_indent: usize,
    list_indent: usize,
    anchors: Vec<Value>,
    notes: usize,
}

/// A key as it is spelled, and its value.
type Pair = (String, Value);

impl Renderer {
    pub fn new(tape: Vec<u8>) -> Self {
        let tape = tape.into_iter();
        let mut this = Self { tape, mapping_indent: 2, list_indent: 0, anchors: vec![], notes: 0 };
        this.mapping_indent = [2, 4, 3, 1][this.choose(4)];
        this.list_indent = [0, 2, 4][this.choose(3)];
        this
    }

    pub fn choose(&mut self, choices: usize) -> usize {
        usize::from(self.tape.next().unwrap_or(0)) % choices
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.choose(chances) == chances - 1
    }

    /// A YAML document that ends with a newline.
    pub fn document(&mut self, value: &Value) -> String {
        self.anchors.clear();
        let column = if self.one_in(6) { 2 } else { 0 };
        let text = match self.choose(12) {
            9 => value.to_string(),
            10 => format!("{value:#}"),
            11 => self.flow_collection(value, Some(column)),
            _ => self.block(value, column),
        };
        format!("{}{text}\n", " ".repeat(column))
    }

    /// The same text with other line ends, or without the last.
    pub fn save(&mut self, mut text: String) -> String {
        if self.one_in(4) && !text.ends_with("\n\n") {
            text.pop();
        }
        if self.one_in(4) { text.replace('\n', "\r\n") } else { text }
    }

    fn comment(&mut self) -> String {
        self.notes += 1;
        if self.one_in(7) { format!(" # note {}.", self.notes) } else { String::new() }
    }

    /// A block collection from its first key or dash on.
    fn block(&mut self, value: &Value, column: usize) -> String {
        let mut text = String::new();
        for (key, value) in self.members(value) {
            if !text.is_empty() {
                text += &self.gap(column, &text);
            }
            text += &match key.as_str() {
                "" => format!("-{}", self.after_indicator(&value, column, None)),
                _ if self.one_in(25) => match value {
                    Value::Null => format!("? {key}"),
                    _ => format!("? {key}{}:{}", line(column), self.after_colon(&value, column)),
                },
                _ => format!("{key}:{}", self.after_colon(&value, column)),
            };
        }
        text
    }

    /// What parts two members. A block scalar would take an empty line or a deep comment for its own.
    fn gap(&mut self, column: usize, before: &str) -> String {
        let may_follow_block = before.rsplit('\n').take(4).any(|line| line.contains('|'));
        let comment = self.comment();
        let extra = match comment.trim_start() {
            "" if !may_follow_block && self.one_in(12) => "\n".to_owned(),
            "" => String::new(),
            comment if may_follow_block => format!("\n{comment}"),
            comment => line(self.choose(column + 4)) + comment,
        };
        extra + &line(column)
    }

    fn after_colon(&mut self, value: &Value, column: usize) -> String {
        let indent = if value.is_array() { self.list_indent } else { self.mapping_indent };
        self.after_indicator(value, column, Some(column + indent))
    }

    /// A value in block context. A block collection starts a line at `below`, or follows its dash.
    fn after_indicator(&mut self, value: &Value, column: usize, below: Option<usize>) -> String {
        if let Some(alias) = self.alias(value) {
            return format!(" {alias}{}", self.comment());
        }
        let inner = column + 2;
        let has_members = value.as_object().is_some_and(|map| !map.is_empty())
            || value.as_array().is_some_and(|items| !items.is_empty());
        let anchor = self.wants_anchor(value);
        match value {
            _ if has_members && !self.one_in(7) => match below {
                None if !anchor && !self.one_in(8) => format!(" {}", self.block(value, inner)),
                _ => {
                    let (at, comment) = (below.unwrap_or(inner), self.comment());
                    let text = format!("{comment}{}{}", line(at), self.block(value, at));
                    self.anchored(anchor, value, text)
                }
            },
            Value::String(text) if text.ends_with('\n') && !self.one_in(4) => {
                let header = if text.ends_with("\n\n") || self.one_in(2) { "|+" } else { "|" };
                let indent = |l: &str| if l.is_empty() { "\n".into() } else { line(inner) + l };
                let lines: String = text.lines().map(indent).collect();
                let text = format!(" {header}{}{lines}", self.comment());
                self.anchored(anchor, value, text)
            }
            Value::Null if !self.one_in(2) => {
                let comment = self.comment();
                self.anchored(anchor, value, comment)
            }
            _ => {
                let lead = if self.one_in(10) { self.comment() + &line(inner) } else { " ".into() };
                let multiline = self.one_in(2).then_some(inner);
                let text = lead + &self.inline(value, multiline) + &self.comment();
                self.anchored(anchor, value, text)
            }
        }
    }

    fn flow(&mut self, value: &Value, column: Option<usize>) -> String {
        self.alias(value).map(|alias| format!(" {alias}")).unwrap_or_else(|| {
            let anchor = self.wants_anchor(value);
            let text = format!(" {}", self.inline(value, column));
            self.anchored(anchor, value, text)
        })
    }

    fn inline(&mut self, value: &Value, column: Option<usize>) -> String {
        match value {
            Value::Object(_) | Value::Array(_) => self.flow_collection(value, column),
            Value::String(text) => self.string(text),
            Value::Null => ["null", "~"][self.choose(2)].into(),
            _ => value.to_string(),
        }
    }

    /// With a line for each member if there is a `column`.
    fn flow_collection(&mut self, value: &Value, column: Option<usize>) -> String {
        let (open, close) = if value.is_array() { ('[', ']') } else { ('{', '}') };
        let (mut text, members) = (String::from(open), self.members(value));
        let inner = column.map(|column| column + 2);
        for (position, (key, value)) in members.iter().enumerate() {
            text += &inner.map_or(" ".into(), line);
            text += &match value {
                _ if key.is_empty() => self.flow(value, inner)[1..].to_owned(),
                Value::Null if self.one_in(2) => key.clone() + ["", ": "][self.choose(2)],
                _ => format!("{key}:{}", self.flow(value, inner)),
            };
            if position + 1 < members.len() || self.one_in(4) {
                text.push(',');
            }
            if column.is_some() {
                text += &self.comment();
            }
        }
        let last = column.filter(|_| !members.is_empty() || self.one_in(6));
        format!("{text}{}{close}", last.map_or(String::new(), line))
    }

    fn string(&mut self, text: &str) -> String {
        let is_word = text.len() > 4 && text.bytes().all(|b| b.is_ascii_alphabetic());
        match self.choose(12) {
            0..=8 if is_word => text.into(),
            9 if is_word => format!("!!str {text}"),
            10 if !text.contains(['\n', '\'']) => format!("'{text}'"),
            _ => Value::from(text).to_string(),
        }
    }

    /// A list's items have no keys.
    fn members(&mut self, value: &Value) -> Vec<Pair> {
        match value {
            Value::Object(map) => self.pairs(map),
            _ => {
                value.as_array().into_iter().flatten().map(|v| (String::new(), v.clone())).collect()
            }
        }
    }

    /// Entries, with some hidden by duplicates and some moved into a merge.
    fn pairs(&mut self, map: &Map<String, Value>) -> Vec<Pair> {
        let mut pairs = Vec::new();
        let mut merged = Map::new();
        if !map.is_empty() && self.one_in(10) {
            merged = map.clone();
            merged.retain(|_, _| !self.one_in(3));
        }
        for (key, value) in map.iter().filter(|(key, _)| !merged.contains_key(*key)) {
            if self.one_in(30) {
                pairs.insert(0, (self.string(key), Value::from("hidden")));
            }
            pairs.push((self.string(key), value.clone()));
        }
        if !merged.is_empty() {
            let key = ["<<", "!!merge <<"][self.choose(2)].to_owned();
            let value = if self.one_in(3) { json!([merged, {}]) } else { merged.into() };
            pairs.insert(self.choose(pairs.len() + 1), (key, value));
        }
        pairs
    }

    fn alias(&mut self, value: &Value) -> Option<String> {
        let anchor = self.anchors.iter().rposition(|anchored| anchored == value)?;
        // go-yaml takes no alias for the list of a merge.
        let is_merge_list = value[1] == json!({});
        (!is_merge_list && self.choose(4) > 0).then(|| format!("*a{anchor}"))
    }

    fn wants_anchor(&mut self, value: &Value) -> bool {
        self.one_in(if value.is_object() { 6 } else { 20 })
    }

    fn anchored(&mut self, anchor: bool, value: &Value, text: String) -> String {
        if !anchor {
            return text;
        }
        self.anchors.push(value.clone());
        format!(" &a{}{text}", self.anchors.len() - 1)
    }
}

fn line(column: usize) -> String {
    format!("\n{}", " ".repeat(column))
}

/// The comments that a renderer wrote, in any order.
pub fn notes(text: &str) -> Vec<&str> {
    let mut notes: Vec<_> =
        text.split("# note ").skip(1).flat_map(|s| s.split('.').next()).collect();
    notes.sort_unstable();
    notes
}
