//! A parsed document: where each node stands in the text, and what it means.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use serde_json::{Map, Value, json};

use super::scan::is_equal;
use super::{Dialect, scalar};

/// The nodes lie in one array, each followed by its descendants, and most scalars point into the
/// text. That makes a tree small enough to keep for every workload of a stream.
#[derive(Debug, PartialEq, Eq)]
pub struct Tree<'a> {
    pub(super) text: &'a str,
    pub(super) dialect: Dialect,
    pub(super) is_json: bool,
    pub(super) slots: Vec<Slot>,
    /// Scalars that differ from their spelling. Offsets into it count on from the end of `text`.
    pub(super) unescaped: String,
    /// The slots of each long list's items, so that finding every one by number is not quadratic.
    pub(super) long_lists: BTreeMap<usize, Vec<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot {
    /// At the anchor or tag, if there is one.
    pub start: u32,
    /// After the last content, and so before any comment that follows.
    pub end: u32,
    pub line: u32,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Scalar {
        style: Style,
        meaning: Meaning,
        at: u32,
        len: u32,
    },
    Alias {
        target: u32,
    },
    /// `body` is the offset of the bracket, or of the first key or dash. `after` is the first slot
    /// that is no descendant.
    Collection {
        kind: Kind,
        is_flow: bool,
        body: u32,
        after: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Mapping,
    Sequence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Plain,
    SingleQuoted,
    DoubleQuoted,
    Block,
}

/// What quotes and tags say about a scalar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// Null, boolean, number or string, by its looks.
    Inferred,
    Text,
    Merge,
    Unsafe,
    Vault,
}

impl<'a> Tree<'a> {
    pub fn root(&self) -> Node<'_> {
        self.node(0)
    }

    /// How many keys and values are written in it.
    pub fn size(&self) -> usize {
        self.slots.len()
    }

    /// Whether any text but comments follows its root.
    pub fn has_excess(&self) -> bool {
        self.excess().is_some()
    }

    pub fn has_aliases(&self) -> bool {
        self.nodes().any(Node::is_alias)
    }

    /// A key that its mapping has had before, and its line.
    pub fn repeated_key(&self) -> Option<(String, usize)> {
        self.nodes().filter(|node| node.is(Kind::Mapping)).find_map(|mapping| {
            let mut seen = std::collections::HashSet::new();
            let (key, _) = mapping.pairs().find(|(key, _)| !seen.insert(key.key()))?;
            Some((key.key().into_owned(), key.line()))
        })
    }

    pub(super) fn node(&self, index: usize) -> Node<'_> {
        Node { tree: self, index }
    }

    /// A scalar's value, by the place that its slot gives.
    #[inline]
    pub(super) fn bytes(&self, at: u32, len: u32) -> &[u8] {
        let (at, len) = (at as usize, len as usize);
        match at.checked_sub(self.text.len()) {
            Some(at) => &self.unescaped.as_bytes()[at..at + len],
            None => &self.text.as_bytes()[at..at + len],
        }
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.slots.len()).map(|index| self.node(index))
    }
}

/// A place in a document. An alias reads as the node that it names.
#[derive(Clone, Copy)]
pub struct Node<'t> {
    pub(super) tree: &'t Tree<'t>,
    pub(super) index: usize,
}

pub struct Entry<'t> {
    pub key: String,
    /// The line of the key.
    pub line: usize,
    pub value: Node<'t>,
}

impl<'t> Node<'t> {
    /// Counted from 1.
    pub fn line(self) -> usize {
        self.slot().line as usize
    }

    /// All the text that gives this node its value: its own, and that behind its aliases.
    pub fn spans(self) -> Vec<Range<usize>> {
        let aliases = self.subtree().map(|index| self.tree.node(index)).filter(|n| n.is_alias());
        aliases.flat_map(|alias| alias.resolved().spans()).chain([self.span()]).collect()
    }

    #[inline]
    pub fn is_null(self) -> bool {
        let Shape::Scalar { meaning: Meaning::Inferred, at, len, .. } =
            self.resolved().slot().shape
        else {
            return false;
        };
        scalar::is_null(self.tree.bytes(at, len))
    }

    pub fn is_mapping(self) -> bool {
        self.resolved().is(Kind::Mapping)
    }

    pub fn is_list(self) -> bool {
        self.resolved().is(Kind::Sequence)
    }

    pub fn as_str(self) -> Option<&'t str> {
        match self.scalar()? {
            (text, Meaning::Inferred)
                if scalar::is_name(text) || scalar::infer(text, self.tree.dialect).is_none() =>
            {
                Some(text)
            }
            (text, Meaning::Text | Meaning::Merge) => Some(text),
            _ => None,
        }
    }

    /// A scalar's text, even where it reads as something else: `1.10` and `yes` stay as they are.
    pub fn text(self) -> Option<&'t str> {
        self.scalar().map(|(text, _)| text)
    }

    pub fn value(self) -> Value {
        self.value_where("", &|_, _| true)
    }

    /// The value, with only the entries that `keep` wants. It gets the key that an entry's mapping
    /// is under, lists aside, and the entry's own.
    pub fn value_where(self, under: &str, keep: &impl Fn(&str, &str) -> bool) -> Value {
        let node = self.resolved();
        match node.scalar() {
            Some((text, Meaning::Unsafe)) => json!({ "__ansible_unsafe": text }),
            Some((text, Meaning::Vault)) => json!({ "__ansible_vault": text }),
            Some((text, meaning)) => node.infer(text, meaning).unwrap_or_else(|| text.into()),
            None if node.is(Kind::Sequence) => {
                node.children().map(|item| item.value_where(under, keep)).collect()
            }
            None => {
                let mut map = Map::with_capacity(node.pairs().count());
                node.each_pair(&mut |key, value| {
                    let key = key.key();
                    if keep(under, &key) {
                        let value = value.value_where(&key, keep);
                        map.insert(key.into_owned(), value);
                    }
                });
                Value::Object(map)
            }
        }
    }

    /// A mapping's entries in document order, with merges and duplicates resolved.
    pub fn entries(self) -> Option<Vec<Entry<'t>>> {
        self.entries_by(Self::key)
    }

    /// The same, with each key as its [`text`](Self::text).
    pub fn text_entries(self) -> Option<Vec<Entry<'t>>> {
        self.entries_by(|key| key.text().unwrap_or_default().into())
    }

    fn entries_by(self, name: fn(Self) -> Cow<'t, str>) -> Option<Vec<Entry<'t>>> {
        let mapping = self.collection(Kind::Mapping)?;
        let (mut entries, mut positions) = (Vec::new(), HashMap::new());
        mapping.each_pair(&mut |key, value| {
            let (line, key) = (key.line(), name(key));
            let entry = Entry { key: key.to_string(), line, value };
            let position = *positions.entry(key).or_insert(entries.len());
            match entries.get_mut(position) {
                Some(earlier) => *earlier = entry,
                None => entries.push(entry),
            }
        });
        Some(entries)
    }

    pub fn entry(self, name: &str) -> Option<Entry<'t>> {
        let mut found = None;
        self.collection(Kind::Mapping)?.each_pair(&mut |key, value| {
            if key.key() == name {
                found = Some(Entry { key: name.to_owned(), line: key.line(), value });
            }
        });
        found
    }

    /// The value of a mapping's entry.
    pub fn get(self, name: &str) -> Option<Self> {
        let mapping = self.collection(Kind::Mapping)?;
        let in_full = || self.entry(name).map(|entry| entry.value);
        // A key such as `yes` or `0x1` has a name other than its spelling.
        if !scalar::is_name(name) {
            return in_full();
        }
        let slots = &self.tree.slots[..mapping.subtree().end];
        let (mut found, mut at) = (None, mapping.index + 1);
        while let Some([key, value, ..]) = slots.get(at..) {
            let Shape::Scalar { meaning: Meaning::Inferred | Meaning::Text, at: text, len, .. } =
                key.shape
            else {
                return in_full();
            };
            if len as usize == name.len() && is_equal(self.tree.bytes(text, len), name.as_bytes()) {
                found = Some(at + 1);
            }
            at = match value.shape {
                Shape::Collection { after, .. } => after as usize,
                _ => at + 2,
            };
        }
        found.map(|at| self.tree.node(at))
    }

    /// What is under these keys, one within the other. To Kubernetes a null is an absent field.
    pub fn at(self, keys: &[&str]) -> Option<Self> {
        keys.iter().try_fold(self, |node, key| node.get(key)).filter(|node| !node.is_null())
    }

    pub fn str_at(self, keys: &[&str]) -> Option<&'t str> {
        self.at(keys)?.as_str()
    }

    /// The items of the list under these keys, if there is one.
    pub fn items_at(self, keys: &[&str]) -> impl Iterator<Item = Self> + use<'t> {
        self.at(keys).into_iter().flat_map(Self::each_item)
    }

    /// A list's items. Any other node has none.
    pub fn each_item(self) -> impl Iterator<Item = Self> {
        self.collection(Kind::Sequence).into_iter().flat_map(Self::children)
    }

    pub fn items(self) -> Option<Vec<Self>> {
        Some(self.collection(Kind::Sequence)?.children().collect())
    }

    pub fn item(self, index: usize) -> Option<Self> {
        let list = self.collection(Kind::Sequence)?;
        match self.tree.long_lists.get(&list.index) {
            Some(slots) => slots.get(index).map(|&slot| self.tree.node(slot)),
            None => list.children().nth(index),
        }
    }

    /// Whether this reads as `value`, found without building a value.
    pub(super) fn equals(self, value: &Value) -> bool {
        let node = self.resolved();
        match value {
            Value::String(text) => node.as_str() == Some(text),
            Value::Array(items) if node.is(Kind::Sequence) => {
                node.children().count() == items.len()
                    && node.children().zip(items).all(|(node, item)| node.equals(item))
            }
            Value::Object(map) if node.is(Kind::Mapping) => {
                let (mut written, mut merges, mut is_in_order) = (0, false, true);
                let mut wanted = map.keys();
                for (key, _) in node.pairs() {
                    written += 1;
                    merges |= key.is_merge();
                    is_in_order = is_in_order && key.as_str() == wanted.next().map(String::as_str);
                }
                if !merges && written < map.len() {
                    return false;
                }
                if !merges && written == map.len() && is_in_order {
                    return node.pairs().zip(map.values()).all(|((_, a), b)| a.equals(b));
                }
                let entries = node.entries().unwrap_or_default();
                let same = |e: &Entry| map.get(&e.key).is_some_and(|value| e.value.equals(value));
                entries.len() == map.len() && entries.iter().all(same)
            }
            _ => node.scalar().is_some() && node.value() == *value,
        }
    }

    /// Calls `each` with a mapping's pairs, merged ones too, so that of equal keys the last wins.
    pub(super) fn each_pair(self, each: &mut dyn FnMut(Self, Self)) {
        // A merge overrides the keys before it in go-yaml, and never does in PyYAML.
        let in_place = self.tree.dialect == Dialect::Kubernetes;
        if !in_place {
            self.pairs().filter(|(key, _)| key.is_merge()).for_each(|(_, v)| v.each_merged(each));
        }
        for (key, value) in self.pairs() {
            if !key.is_merge() {
                each(key, value);
            } else if in_place {
                value.each_merged(each);
            }
        }
    }

    /// The same for the value of a `<<`, where the first mapping of a list wins.
    pub(super) fn each_merged(self, each: &mut dyn FnMut(Self, Self)) {
        for mapping in self.items().unwrap_or_else(|| vec![self]).into_iter().rev() {
            mapping.resolved().each_pair(each);
        }
    }

    /// A mapping's keys and values as they are written.
    pub(super) fn pairs(self) -> impl Iterator<Item = (Self, Self)> {
        let mut children = self.children();
        std::iter::from_fn(move || children.next().zip(children.next()))
    }

    pub(super) fn children(self) -> impl Iterator<Item = Self> {
        let Range { start, end } = self.subtree();
        let within = move |index| (index < end).then(|| self.tree.node(index));
        std::iter::successors(within(start + 1), move |child| within(child.subtree().end))
    }

    /// The slots of this node and its descendants.
    pub(super) fn subtree(self) -> Range<usize> {
        match self.slot().shape {
            Shape::Collection { after, .. } => self.index..after as usize,
            _ => self.index..self.index + 1,
        }
    }

    /// This scalar as a JSON key.
    pub(super) fn key(self) -> Cow<'t, str> {
        let (text, meaning) = self.scalar().unwrap_or(("", Meaning::Text));
        self.infer(text, meaning).map_or(text.into(), |value| value.to_string().into())
    }

    pub(super) fn slot(self) -> Slot {
        self.tree.slots[self.index]
    }

    pub(super) fn span(self) -> Range<usize> {
        self.slot().start as usize..self.slot().end as usize
    }

    /// The offset of a collection's bracket, or of its first key or dash.
    pub(super) fn body(self) -> usize {
        match self.slot().shape {
            Shape::Collection { body, .. } => body as usize,
            _ => self.span().start,
        }
    }

    /// How the scalar that is written here is quoted.
    pub(super) fn style(self) -> Option<Style> {
        match self.slot().shape {
            Shape::Scalar { style, .. } => Some(style),
            _ => None,
        }
    }

    pub(super) fn is_flow(self) -> bool {
        matches!(self.slot().shape, Shape::Collection { is_flow: true, .. })
    }

    /// The mapping in `[a: b]` has no braces to take a second entry.
    pub(super) fn is_lone_pair(self) -> bool {
        self.is_flow() && !self.tree.text[self.body()..].starts_with(['{', '['])
    }

    pub(super) fn resolved(self) -> Self {
        match self.slot().shape {
            Shape::Alias { target } => self.tree.node(target as usize),
            _ => self,
        }
    }

    /// Whether such a collection is written here, rather than an alias of one.
    pub(super) fn is(self, wanted: Kind) -> bool {
        matches!(self.slot().shape, Shape::Collection { kind, .. } if kind == wanted)
    }

    pub(super) fn is_alias(self) -> bool {
        matches!(self.slot().shape, Shape::Alias { .. })
    }

    pub(super) fn is_merge(self) -> bool {
        matches!(self.slot().shape, Shape::Scalar { meaning: Meaning::Merge, .. })
    }

    pub(super) fn collection(self, kind: Kind) -> Option<Self> {
        Some(self.resolved()).filter(|node| node.is(kind))
    }

    pub(super) fn scalar(self) -> Option<(&'t str, Meaning)> {
        let Shape::Scalar { meaning, at, len, .. } = self.resolved().slot().shape else {
            return None;
        };
        let (at, len) = (at as usize, len as usize);
        let text = match at.checked_sub(self.tree.text.len()) {
            Some(at) => &self.tree.unescaped[at..at + len],
            None => &self.tree.text[at..at + len],
        };
        Some((text, meaning))
    }

    /// The null, boolean or number that a scalar of this document is.
    fn infer(self, text: &str, meaning: Meaning) -> Option<Value> {
        let may_be_other = meaning == Meaning::Inferred && !scalar::is_name(text);
        may_be_other.then(|| scalar::infer(text, self.tree.dialect))?
    }
}
