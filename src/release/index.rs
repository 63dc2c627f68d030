//! Finds workloads by namespace and pod labels without looking at every one.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::OnceLock;

use crate::k8s::{Operator, PodTerm, Selector};
use crate::workload::{Added, Match, Workload, may_be_same};

pub struct PodIndex<'a> {
    workloads: Vec<&'a Workload>,
    by_namespace: HashMap<Option<&'a str>, Vec<usize>>,
    /// The hashes of all pod labels, sorted, and for each the position of the workload that has it.
    /// Most labels belong to one workload, so a map with a list for each would be far larger.
    /// Built on first use, since many runs look no label up.
    by_label: OnceLock<(Vec<u64>, Vec<usize>)>,
}

impl<'a> PodIndex<'a> {
    pub fn new(workloads: impl IntoIterator<Item = &'a Workload>) -> Self {
        let workloads = Vec::from_iter(workloads);
        let mut by_namespace = HashMap::<_, Vec<_>>::new();
        for (at, workload) in workloads.iter().enumerate() {
            by_namespace.entry(workload.namespace()).or_default().push(at);
        }
        Self { workloads, by_namespace, by_label: OnceLock::new() }
    }

    fn hash_labels(&self) -> (Vec<u64>, Vec<usize>) {
        let mut labels = Vec::new();
        for (at, workload) in self.workloads.iter().enumerate() {
            let own = workload.pod_labels.iter().map(|(key, value)| (&**key, Some(&**value)));
            let added = workload.added_labels().filter_map(|(key, value)| match value {
                Added::Is(value) => Some((key, Some(value))),
                Added::PerPod => Some((key, None)),
                Added::Revision => None,
            });
            labels.extend(own.chain(added).map(|(key, value)| (hash(key, value), at)));
        }
        labels.sort_unstable();
        labels.into_iter().unzip()
    }

    /// The positions, ascending, of the workloads whose pod templates match.
    pub fn select(&self, namespace: Option<&str>, selector: &Selector) -> Vec<usize> {
        ascending(self.matching(namespace, selector).collect())
    }

    /// The same in any order, for a caller that may stop early.
    pub fn matching<'s>(
        &'s self,
        namespace: Option<&'s str>,
        selector: &'s Selector,
    ) -> impl Iterator<Item = usize> + 's {
        self.candidates(namespace, selector).filter(move |&at| {
            let workload = self.workloads[at];
            may_be_same(namespace, workload.namespace()) && selector.matches(&workload.pod_labels)
        })
    }

    /// The workloads whose pods a term of `owner`'s may select, ascending.
    pub fn selected_by(&self, owner: &Workload, term: &PodTerm) -> Vec<usize> {
        self.matches(owner, term).into_iter().map(|(at, _)| at).collect()
    }

    /// The same, each with how sure that is.
    pub fn matches(&self, owner: &Workload, term: &PodTerm) -> Vec<(usize, Match)> {
        let Some(selector) = term.selector_for(&owner.pod_labels) else { return Vec::new() };
        let namespace = owner.namespace().filter(|_| term.is_for_own_namespace());
        let judged = self
            .candidates(namespace, &selector)
            .map(|at| (at, owner.selects(term, &selector, self.workloads[at])));
        ascending(judged.filter(|&(_, it)| it != Match::No).collect())
    }

    /// The shortest of the lists that each hold every match.
    fn candidates<'s>(
        &'s self,
        namespace: Option<&'s str>,
        selector: &'s Selector,
    ) -> impl Iterator<Item = usize> + 's {
        let by_label =
            selector.requirements().iter().filter(|r| r.operator == Operator::In).map(|wanted| {
                let values = wanted.values.iter().map(|value| Some(value.as_str())).chain([None]);
                values.map(|value| self.with_label(&wanted.key, value)).collect::<Vec<_>>()
            });
        let by_namespace = namespace.map(|name| {
            [Some(name), None]
                .iter()
                .filter_map(|key| Some(&**self.by_namespace.get(key)?))
                .collect()
        });
        let size = |lists: &Vec<&[usize]>| lists.iter().map(|list| list.len()).sum::<usize>();
        let shortest = by_label.chain(by_namespace).min_by_key(size);
        let lists =
            shortest.unwrap_or_else(|| self.by_namespace.values().map(Vec::as_slice).collect());
        lists.into_iter().flatten().copied()
    }

    /// The workloads that have this label, or another with the same hash.
    fn with_label(&self, key: &str, value: Option<&str>) -> &[usize] {
        let (hashes, positions) = self.by_label.get_or_init(|| self.hash_labels());
        let wanted = hash(key, value);
        let start = hashes.partition_point(|&it| it < wanted);
        &positions[start..hashes.partition_point(|&it| it <= wanted)]
    }
}

/// A label without a value is one whose value differs from pod to pod.
fn hash(key: &str, value: Option<&str>) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one((key, value))
}

fn ascending<T: Ord>(mut found: Vec<T>) -> Vec<T> {
    found.sort_unstable();
    found.dedup();
    found
}
