//! Finds workloads by namespace and pod labels without looking at every one.

use std::collections::HashMap;

use super::select::{Added, Match};
use super::{Workload, may_be_same};
use crate::k8s::{Operator, PodTerm, Selector};

pub struct PodIndex<'a> {
    workloads: Vec<&'a Workload>,
    by_namespace: HashMap<Option<&'a str>, Vec<usize>>,
    /// A label without a value is one whose value differs from pod to pod.
    by_label: HashMap<(&'a str, Option<&'a str>), Vec<usize>>,
}

impl<'a> PodIndex<'a> {
    pub fn new(workloads: impl IntoIterator<Item = &'a Workload>) -> Self {
        let (by_namespace, by_label) = Default::default();
        let mut index = Self { workloads: Vec::new(), by_namespace, by_label };
        for (at, workload) in workloads.into_iter().enumerate() {
            index.workloads.push(workload);
            index.by_namespace.entry(workload.namespace()).or_default().push(at);
            let own = workload.pod_labels.iter().map(|(key, value)| (&**key, Some(&**value)));
            let added = workload.added_labels().filter_map(|(key, value)| match value {
                Added::Is(value) => Some((key, Some(value))),
                Added::PerPod => Some((key, None)),
                Added::Revision => None,
            });
            own.chain(added).for_each(|label| index.by_label.entry(label).or_default().push(at));
        }
        index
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
                values
                    .filter_map(|value| self.by_label.get(&(wanted.key.as_str(), value)))
                    .collect::<Vec<_>>()
            });
        let by_namespace = namespace.map(|name| {
            [Some(name), None].iter().filter_map(|key| self.by_namespace.get(key)).collect()
        });
        let size = |lists: &Vec<&Vec<usize>>| lists.iter().map(|list| list.len()).sum::<usize>();
        let shortest = by_label.chain(by_namespace).min_by_key(size);
        let lists = shortest.unwrap_or_else(|| self.by_namespace.values().collect());
        lists.into_iter().flatten().copied()
    }
}

fn ascending<T: Ord>(mut found: Vec<T>) -> Vec<T> {
    found.sort_unstable();
    found.dedup();
    found
}
