//! Finds workloads by namespace and pod labels without looking at every one.
//!
//! An unknown namespace may be any, since Helm does not say where a release goes.

use std::collections::HashMap;

use super::Workload;
use crate::k8s::{Operator, PodTerm, Selector};

pub struct PodIndex<'a> {
    workloads: Vec<&'a Workload>,
    by_namespace: HashMap<Option<&'a str>, Vec<usize>>,
    by_label: HashMap<(&'a str, &'a str), Vec<usize>>,
}

impl<'a> PodIndex<'a> {
    pub fn new(workloads: impl IntoIterator<Item = &'a Workload>) -> Self {
        let (by_namespace, by_label) = Default::default();
        let mut index = Self { workloads: Vec::new(), by_namespace, by_label };
        for (at, workload) in workloads.into_iter().enumerate() {
            index.workloads.push(workload);
            index.by_namespace.entry(workload.namespace()).or_default().push(at);
            for (key, value) in &workload.pod_labels {
                index.by_label.entry((key, value)).or_default().push(at);
            }
        }
        index
    }

    /// The positions, ascending, of the workloads whose pods match.
    pub fn select(&self, namespace: Option<&str>, selector: &Selector) -> Vec<usize> {
        let mut found: Vec<_> = self.matching(namespace, selector).collect();
        found.sort_unstable();
        found.dedup();
        found
    }

    /// The workloads whose pods a term of `owner`'s may select, ascending.
    pub fn selected_by(&self, owner: &Workload, term: &PodTerm) -> Vec<usize> {
        let Some(selector) = term.selector_for(&owner.pod_labels) else { return Vec::new() };
        // The labels of namespaces are mostly unknown, so a selector on them may mean any.
        let namespaces: Vec<_> = match (&term.namespace_selector, term.namespaces.as_slice()) {
            (Some(_), _) => vec![None],
            (None, []) => vec![owner.namespace()],
            (None, named) => named.iter().map(|name| Some(name.as_str())).collect(),
        };
        let select = |namespace| self.select(namespace, &selector);
        let mut found: Vec<_> = namespaces.into_iter().flat_map(select).collect();
        found.sort_unstable();
        found.dedup();
        found
    }

    /// What [`Self::select`] finds, in any order, for a caller that may stop early.
    pub fn matching<'s>(
        &'s self,
        namespace: Option<&'s str>,
        selector: &'s Selector,
    ) -> impl Iterator<Item = usize> + 's {
        let by_label =
            selector.requirements().iter().filter(|r| r.operator == Operator::In).map(|wanted| {
                let labels =
                    wanted.values.iter().map(|value| (wanted.key.as_str(), value.as_str()));
                labels.filter_map(|label| self.by_label.get(&label)).collect::<Vec<_>>()
            });
        let by_namespace = namespace.map(|name| {
            [Some(name), None].iter().filter_map(|key| self.by_namespace.get(key)).collect()
        });
        let size = |lists: &Vec<&Vec<usize>>| lists.iter().map(|list| list.len()).sum::<usize>();
        let shortest = by_label.chain(by_namespace).min_by_key(size);
        let lists = shortest.unwrap_or_else(|| self.by_namespace.values().collect());
        lists.into_iter().flatten().copied().filter(move |&at| {
            let workload = self.workloads[at];
            may_be_same(namespace, workload.namespace()) && selector.matches(&workload.pod_labels)
        })
    }
}

pub fn may_be_same(one: Option<&str>, other: Option<&str>) -> bool {
    one.zip(other).is_none_or(|(one, other)| one == other)
}
