//! What a document is to become, kept as its differences from the tree.
//!
//! Placement adds a few members to a document of hundreds of nodes. The rest is never turned into
//! a value: the editor passes over it, and verification compares it tree to tree.

use json_patch::{AddOperation, PatchOperation, ReplaceOperation};
use jsonptr::{Pointer, PointerBuf};
use litemap::LiteMap;
use serde_json::Value;

use super::emit::Member;
use super::pointer::first_step;
use super::scan::is_equal;
use super::tree::{Kind, Node, Shape, Tree};

pub struct Draft<'t> {
    pub(super) tree: &'t Tree<'t>,
    pub(super) root: Change,
}

pub(super) enum Change {
    Becomes(Value),
    /// A collection whose members all stay, in their order.
    Within {
        /// By the slot of the member's value.
        changed: LiteMap<usize, Change>,
        appended: Vec<(Option<String>, Value)>,
    },
}

impl<'t> Draft<'t> {
    pub fn new(tree: &'t Tree<'t>) -> Self {
        // An edit may reach any place through an alias, so there the editor must see every place.
        let root = match tree.has_aliases() {
            true => Change::Becomes(tree.root().value()),
            false => Change::none(),
        };
        Self { tree, root }
    }

    /// Applies an operation to the object at `base`. The error says why it cannot be applied.
    pub fn apply(&mut self, base: &str, mut operation: PatchOperation) -> Result<(), String> {
        let mut path = std::mem::take(path_of(&mut operation));
        if !base.is_empty() {
            path = Pointer::parse(base).map_err(|error| error.to_string())?.concat(&path);
        }
        self.root.apply(self.tree.root(), path.as_str(), operation)
    }
}

impl Change {
    fn none() -> Self {
        Self::Within { changed: LiteMap::new(), appended: Vec::new() }
    }

    fn apply(&mut self, node: Node, path: &str, mut op: PatchOperation) -> Result<(), String> {
        if let Self::Within { changed, appended } = self {
            let Some((step, rest)) = first_step(path) else {
                return self.apply_to_value(node, path, op);
            };
            let is_mapping = node.is(Kind::Mapping);
            // Where a list both grows and changes, the editor has to work out which item is which.
            match (node.child(&step), &mut op) {
                _ if !node.can_grow() => {}
                (None, PatchOperation::Add(AddOperation { value, .. })) if rest.is_empty() => {
                    let key = is_mapping.then(|| step.to_string());
                    let is_last = match is_mapping {
                        true => appended.iter().all(|(other, _)| *other != key),
                        false => step == "-" && changed.is_empty(),
                    };
                    if is_last {
                        appended.push((key, value.take()));
                        return Ok(());
                    }
                }
                (Some(_), _) if !is_mapping && !appended.is_empty() => {}
                (Some(child), PatchOperation::Replace(ReplaceOperation { value, .. }))
                    if rest.is_empty() =>
                {
                    changed.insert(child.index, Self::Becomes(value.take()));
                    return Ok(());
                }
                (Some(child), _) if !rest.is_empty() => {
                    let change = changed.entry(child.index).or_insert_with(Self::none);
                    return change.apply(child, rest, op);
                }
                _ => {}
            }
        }
        self.apply_to_value(node, path, op)
    }

    fn apply_to_value(
        &mut self,
        node: Node,
        path: &str,
        mut operation: PatchOperation,
    ) -> Result<(), String> {
        *path_of(&mut operation) = PointerBuf::parse(path).map_err(|error| error.to_string())?;
        let mut value = std::mem::replace(self, Self::none()).into_value(node);
        let applied = json_patch::patch_unsafe(&mut value, &[operation]);
        *self = Self::Becomes(value);
        applied.map_err(|error| error.to_string())
    }

    fn into_value(self, node: Node) -> Value {
        let (mut changed, appended) = match self {
            Self::Becomes(value) => return value,
            Self::Within { changed, appended } if changed.is_empty() && appended.is_empty() => {
                return node.value();
            }
            Self::Within { changed, appended } => (changed, appended.into_iter()),
        };
        let mut value_of = |child: Node| match changed.get_mut(&child.index) {
            Some(change) => std::mem::replace(change, Self::none()).into_value(child),
            None => child.value(),
        };
        if node.is(Kind::Sequence) {
            return node.children().map(value_of).chain(appended.map(|(_, item)| item)).collect();
        }
        let own = node.pairs().map(|(key, child)| (key.key().into_owned(), value_of(child)));
        own.chain(appended.map(|(key, value)| (key.unwrap_or_default(), value))).collect()
    }

    /// Whether `new` is what `old` was to become.
    pub(super) fn is_made(&self, old: Node, new: Node) -> bool {
        let (changed, appended) = match self {
            Self::Becomes(value) => return new.equals(value),
            Self::Within { changed, appended } => (changed, appended),
        };
        let (mut children, mut changed) = (new.children(), changed.iter().peekable());
        let mut is_next = |is_right: &dyn Fn(Node) -> bool| children.next().is_some_and(is_right);
        let is_kind = [Kind::Mapping, Kind::Sequence].iter().any(|&it| old.is(it) && new.is(it));
        let mut own = old.children().zip([old.is(Kind::Mapping), false].into_iter().cycle());
        let stay = own.all(|(old, is_key)| match changed.next_if(|(at, _)| **at == old.index) {
            Some((_, change)) => is_next(&|new| change.is_made(old, new)),
            None => is_next(&|new| is_same(old, new) || is_respelled(old, new, is_key)),
        });
        let follow = members(appended).all(|Member { key, value }| {
            key.is_none_or(|key| is_next(&|new| !new.is_merge() && new.as_str() == Some(key)))
                && is_next(&|new| new.equals(value))
        });
        is_kind && stay && follow && children.next().is_none()
    }
}

pub(super) fn members(appended: &[(Option<String>, Value)]) -> impl Iterator<Item = Member<'_>> {
    appended.iter().map(|(key, value)| Member { key: key.as_deref(), value })
}

impl Node<'_> {
    /// Whether a member can be written after this collection's last, and then means just that.
    fn can_grow(self) -> bool {
        let is_plain = match self.is(Kind::Mapping) {
            true => self.pairs().all(|(key, _)| !key.is_merge()),
            false => self.is(Kind::Sequence),
        };
        is_plain && self.children().next().is_some() && !self.is_lone_pair()
    }
}

/// Whether two nodes without aliases hold the same scalars in the same collections.
fn is_same(old: Node, new: Node) -> bool {
    let (old_slots, new_slots) = (&old.tree.slots[old.subtree()], &new.tree.slots[new.subtree()]);
    let is_alike = |(one, other)| match (one, other) {
        (
            Shape::Scalar { meaning, at, len, .. },
            Shape::Scalar { meaning: new_meaning, at: new_at, len: new_len, .. },
        ) => {
            meaning == new_meaning
                && is_equal(old.tree.bytes(at, len), new.tree.bytes(new_at, new_len))
        }
        (
            Shape::Collection { kind, after, .. },
            Shape::Collection { kind: new_kind, after: new_after, .. },
        ) => kind == new_kind && after as usize - old.index == new_after as usize - new.index,
        _ => false,
    };
    old_slots.len() == new_slots.len()
        && old_slots.iter().zip(new_slots).map(|(a, b)| (a.shape, b.shape)).all(is_alike)
}

/// The key of `{'a'}` or `{1}` is written anew when it gets a value. Only as keys are `1` and `"1"`
/// the same.
fn is_respelled(old: Node, new: Node, is_key: bool) -> bool {
    let text = if is_key { Some(old.key()) } else { old.as_str().map(Into::into) };
    text.is_some() && text.as_deref() == new.as_str() && old.is_merge() == new.is_merge()
}

fn path_of(operation: &mut PatchOperation) -> &mut PointerBuf {
    match operation {
        PatchOperation::Add(it) => &mut it.path,
        PatchOperation::Remove(it) => &mut it.path,
        PatchOperation::Replace(it) => &mut it.path,
        PatchOperation::Test(it) => &mut it.path,
        PatchOperation::Move(_) | PatchOperation::Copy(_) => {
            unreachable!("podplace neither moves nor copies")
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::yaml::{Dialect, parse};

    #[test]
    fn a_bare_key_that_is_no_string_can_get_a_value() {
        for (text, key) in [("{a: 1, 43}", "43"), ("{yes, a: 1}", "true"), ("{0x10}", "16")] {
            let tree = parse(text, Dialect::Kubernetes).unwrap();
            let mut draft = Draft::new(&tree);
            let operation = json!({"op": "replace", "path": format!("/{key}"), "value": "b"});
            draft.apply("", serde_json::from_value(operation).unwrap()).unwrap();
            let edited = crate::yaml::apply(text, &draft.splices().unwrap());
            assert_eq!(parse(&edited, Dialect::Kubernetes).unwrap().root().value()[key], "b");
        }
    }

    #[test]
    fn verification_sees_any_other_difference() {
        let read = |text| parse(text, Dialect::Kubernetes).unwrap();
        let old = read("{a: [1, [x], y], b: {c: 1}}");
        let mut draft = Draft::new(&old);
        let operation = json!({"op": "add", "path": "/b/d", "value": "e"});
        draft.apply("", serde_json::from_value(operation).unwrap()).unwrap();
        let is_made = |text| draft.root.is_made(old.root(), read(text).root());

        assert!(is_made("{a: [1, [x], y], b: {c: 1, d: e}}"));
        for wrong in [
            "{a: [1, [x], y], b: {c: 1}}",
            "{a: [1, [x], y], b: {c: 1}, d: e}",
            "{a: [1, [x], y], b: {c: 1, d: f}}",
            "{a: [1, [x], y], b: {c: 1, f: e}}",
            "{a: [1, [x], y], b: [c, 1, d, e]}",
            "{a: [1, [x], y], b: {c: 1, d: e}, f: 1}",
            "{a: ['1', [x], y], b: {c: 1, d: e}}",
            "{a: [1, [x, y]], b: {c: 1, d: e}}",
            "{a: [1, [z], y], b: {c: 1, d: e}}",
        ] {
            assert!(!is_made(wrong), "{wrong}");
        }
    }
}
