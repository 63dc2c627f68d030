//! Finds what refers to an object by its kind and name.

use std::collections::{BTreeMap, HashMap};

/// Things filed under an object's kind, name and namespace, where an unknown namespace may be any.
pub struct Directory<'a, T>(HashMap<(&'a str, &'a str), ByNamespace<'a, T>>);

type ByNamespace<'a, T> = BTreeMap<Option<&'a str>, Vec<T>>;

impl<'a, T: Copy> Directory<'a, T> {
    pub fn new() -> Self {
        Self(HashMap::new())
    }

    pub fn insert(&mut self, kind: &'a str, name: &'a str, namespace: Option<&'a str>, item: T) {
        self.0.entry((kind, name)).or_default().entry(namespace).or_default().push(item);
    }

    /// Those of this very namespace come before those of an unknown one.
    pub fn find(&self, kind: &str, name: &str, namespace: Option<&str>) -> Vec<T> {
        let Some(all) = self.0.get(&(kind, name)) else { return Vec::new() };
        if namespace.is_none() {
            return all.values().flatten().copied().collect();
        }
        [all.get(&namespace), all.get(&None)].into_iter().flatten().flatten().copied().collect()
    }
}
