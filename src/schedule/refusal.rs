//! The scheduler's account of a pod that finds no node: how many nodes each filter turned down.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::eligibility::volume_binding;
use super::filters::Filter;
use super::model::Model;
use super::state::State;
use super::{Cause, Sets, Shortage};
use crate::cluster::{NodeSet, count};
use crate::finding::plural;

pub struct Refusal<'r, 'm> {
    pub model: &'m Model<'m>,
    pub state: &'r State<'m>,
    pub group: &'r Sets,
    pub set: usize,
    /// Whether the pod is of the set's next revision.
    pub is_successor: bool,
    /// How many pods of its workload have a node.
    pub running: usize,
    /// How many have none.
    pub pending: usize,
}

impl Refusal<'_, '_> {
    /// `nodes` are those that were tried for it.
    pub fn among(self, mut nodes: NodeSet) -> Shortage {
        let Self { model, state, set, running, pending, .. } = self;
        let filters: Vec<_> = model.filters(set, self.is_successor).collect();
        let (mut refusals, mut reasons) = (Vec::new(), BTreeMap::<_, usize>::new());
        let has_nodes = !nodes.is_clear();
        for filter in &filters {
            let before = count(&nodes);
            for closed in filter.closed(state) {
                if let Some(node) = nodes.intersection(&closed).next() {
                    *reasons.entry(filter.reason(state, node)).or_default() +=
                        nodes.intersection_count(&closed);
                    nodes.difference_with(&closed);
                }
            }
            if !filter.tells_all_closed(&model.tallies, &nodes) {
                for node in Vec::from_iter(nodes.ones().filter(|&node| !filter.admits(state, node)))
                {
                    *reasons.entry(filter.reason(state, node)).or_default() += 1;
                    nodes.remove(node);
                }
            }
            refusals.push(before - count(&nodes));
        }
        let refusing: Vec<(&Filter, usize)> =
            filters.into_iter().zip(refusals).filter(|&(_, nodes)| nodes > 0).collect();
        let rivals: Vec<_> =
            refusing.iter().flat_map(|(it, _)| it.rivals(&model.tallies)).cloned().collect();

        let (cause, why) = if has_nodes {
            let reasons = reasons.iter().map(|(it, nodes)| format!("{nodes} {}", it.concat()));
            let beside = rivals.iter().find_map(|sets| model.others(set, sets));
            let why = format!(
                "{}no node is left for {}: {}",
                beside.map(|others| format!("beside {others}, ")).unwrap_or_default(),
                match running {
                    0 => "its first pod".to_owned(),
                    running => format!("it after {}", plural(running, "pod")),
                },
                reasons.collect::<Vec<_>>().join(", "),
            );
            let most = refusing.iter().max_by_key(|(_, nodes)| nodes);
            (most.map_or(Cause::Spread, |(filter, _)| filter.cause(&model.tallies)), why)
        } else {
            without_nodes(model, set)
        };
        Shortage {
            cause,
            why,
            running,
            pending,
            is_in_usual_order: false,
            rivals,
            group: Arc::clone(self.group),
        }
    }
}

/// Why a set has no node to try.
pub fn without_nodes(model: &Model<'_>, set: usize) -> (Cause, String) {
    match model.sets[set].lost_volume {
        Some(volume) => {
            (Cause::Volume, format!("each of its nodes {} {}", volume_binding::REASON, volume.name))
        }
        None => (
            Cause::NoNode,
            "no node is left that is ready, not cordoned, and open to its selector and tolerations"
                .to_owned(),
        ),
    }
}
