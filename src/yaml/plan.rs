//! Decides which members of a collection stay, change, go and come. Knows nothing of the text.

use std::collections::{HashMap, HashSet};

use serde_json::{Map, Value};

use super::emit::Member;
use super::tree::{Kind, Node};

#[derive(Clone, Copy)]
pub enum Fate<'v> {
    Keep,
    Become(&'v Value),
    Remove,
}

impl Fate<'_> {
    pub fn stays(&self) -> bool {
        !matches!(self, Self::Remove)
    }
}

#[derive(Default)]
pub struct Plan<'v> {
    /// One for each member as written.
    pub fates: Vec<Fate<'v>>,
    /// New members, each with the position of the member that it goes before.
    pub inserted: Vec<(usize, Member<'v>)>,
    pub appended: Vec<Member<'v>>,
}

impl<'v> Plan<'v> {
    /// `None` if nothing of `node` would be left, so that it is better written anew.
    pub fn new(node: Node, new: &'v Value) -> Option<Self> {
        let plan = match new {
            Value::Object(map) if node.is(Kind::Mapping) => Self::for_mapping(node, map),
            Value::Array(items) if node.is(Kind::Sequence) => Self::for_list(node, items),
            _ => return None,
        };
        plan.fates.iter().any(Fate::stays).then_some(plan)
    }

    fn for_mapping(node: Node, new: &'v Map<String, Value>) -> Self {
        // Nearly always, the keys stay as they are written and others follow them.
        let mut entries = new.iter();
        let in_step = node.pairs().map(|(key, _)| {
            let (wanted, value) = entries.next()?;
            (!key.is_merge() && key.as_str() == Some(wanted)).then_some(Fate::Become(value))
        });
        if let Some(fates) = in_step.collect() {
            let appended = entries.map(|(key, value)| Member { key: Some(key), value }).collect();
            return Self { fates, inserted: Vec::new(), appended };
        }

        let mut winners = HashMap::new();
        node.each_pair(&mut |key, value| _ = winners.insert(key.key(), value));
        let own: HashSet<_> = node.pairs().map(|(_, value)| value.index).collect();

        // A merged key can be overridden, but only by giving up the merges can it be removed.
        let mut keeps_merges = true;
        for (_, merged) in node.pairs().filter(|(key, _)| key.is_merge()) {
            merged.each_merged(&mut |key, _| keeps_merges &= new.contains_key(&*key.key()));
        }
        let is_appended = |key: &str, value| match winners.get(key) {
            Some(old) => !(own.contains(&old.index) || (keeps_merges && old.equals(value))),
            None => true,
        };

        let fates = node.pairs().map(|(key, old)| {
            if key.is_merge() {
                return if keeps_merges { Fate::Keep } else { Fate::Remove };
            }
            let key = key.key();
            match new.get(&*key) {
                Some(value) if winners[&key].index == old.index => Fate::Become(value),
                // Hidden by a later duplicate or merge.
                Some(value) if !is_appended(&key, value) => Fate::Keep,
                _ => Fate::Remove,
            }
        });
        let appended = new.iter().filter(|(key, value)| is_appended(key, value));
        Self {
            fates: fates.collect(),
            inserted: Vec::new(),
            appended: appended.map(|(key, value)| Member { key: Some(key), value }).collect(),
        }
    }

    /// Pairs each item of the shorter list with the likeliest that is left of the longer.
    fn for_list(node: Node, mut new: &'v [Value]) -> Self {
        let old: Vec<_> = node.children().collect();
        let item = |value| Member { key: None, value };
        let mut plan = Self::default();
        while let (left @ [node, ..], [value, ..]) = (&old[plan.fates.len()..], new) {
            let choices = left.len().abs_diff(new.len()) + 1;
            if left.len() < new.len() {
                let skipped = likeliest(new[..choices].iter().map(|value| (*node, value)));
                plan.inserted.extend(new[..skipped].iter().map(|v| (plan.fates.len(), item(v))));
                new = &new[skipped..];
            } else if choices > 1 {
                let skipped = likeliest(left[..choices].iter().map(|node| (*node, value)));
                plan.fates.resize(plan.fates.len() + skipped, Fate::Remove);
            }
            plan.fates.push(Fate::Become(&new[0]));
            new = &new[1..];
        }
        plan.fates.resize(old.len(), Fate::Remove);
        plan.appended.extend(new.iter().map(item));
        plan
    }
}

/// The position of the first pair that is equal, else of the first with the most equal entries.
fn likeliest<'a>(pairs: impl Iterator<Item = (Node<'a>, &'a Value)>) -> usize {
    let (mut best, mut most) = (0, 0);
    for (position, (old, new)) in pairs.enumerate() {
        if old.equals(new) {
            return position;
        }
        let entries = old.entries().into_iter().flatten();
        let same = entries.filter(|e| new.get(&e.key).is_some_and(|v| e.value.equals(v))).count();
        if same > most {
            (best, most) = (position, same);
        }
    }
    best
}
