//! Finds workloads by namespace and pod labels without looking at every one.
//!
//! An unknown namespace may be any, since Helm does not say where a release goes.

use std::collections::HashMap;

use super::Workload;
use crate::k8s::{Operator, Selector};

pub struct PodIndex<'a> {
    workloads: &'a [Workload],
    by_namespace: HashMap<Option<&'a str>, Vec<usize>>,
    by_label: HashMap<(&'a str, &'a str), Vec<usize>>,
}

impl<'a> PodIndex<'a> {
    pub fn new(workloads: &'a [Workload]) -> Self {
        let mut index = Self { workloads, by_namespace: HashMap::new(), by_label: HashMap::new() };
        for (at, workload) in workloads.iter().enumerate() {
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

    /// The same in any order, for a caller that may stop early.
    pub fn matching<'s>(
        &'s self,
        namespace: Option<&'s str>,
        selector: &'s Selector,
    ) -> impl Iterator<Item = usize> + 's {
        let by_label = selector.0.iter().filter(|r| r.operator == Operator::In).map(|wanted| {
            let labels = wanted.values.iter().map(|value| (wanted.key.as_str(), value.as_str()));
            labels.filter_map(|label| self.by_label.get(&label)).collect::<Vec<_>>()
        });
        let by_namespace = namespace.map(|name| {
            [Some(name), None].iter().filter_map(|key| self.by_namespace.get(key)).collect()
        });
        let size = |lists: &Vec<&Vec<usize>>| lists.iter().map(|list| list.len()).sum::<usize>();
        let shortest = by_label.chain(by_namespace).min_by_key(size);
        let lists = shortest.unwrap_or_else(|| self.by_namespace.values().collect());
        lists.into_iter().flatten().copied().filter(move |&at| {
            let workload = &self.workloads[at];
            may_be_same(namespace, workload.namespace()) && selector.matches(&workload.pod_labels)
        })
    }
}

pub fn may_be_same(one: Option<&str>, other: Option<&str>) -> bool {
    one.zip(other).is_none_or(|(one, other)| one == other)
}
