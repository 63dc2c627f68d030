//! What each of Kubernetes' controllers may do next, on its way from the installed pods to the new ones.
//!
//! A pod is taken to be ready as soon as it has a node.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::workload::UpdateStrategy;

/// A pod that was there before the simulation began.
#[derive(Clone, Copy, Debug)]
pub struct InstalledPod<'a> {
    pub name: &'a str,
    pub ordinal: usize,
    /// The set that it counts in, or that it will count in once it has a node.
    pub set: usize,
    pub status: PodStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PodStatus {
    Pending,
    NotReady { node: usize },
    Ready { node: usize },
    Deleted,
}

impl PodStatus {
    pub fn node(self) -> Option<usize> {
        match self {
            Self::NotReady { node } | Self::Ready { node } => Some(node),
            Self::Pending | Self::Deleted => None,
        }
    }

    pub fn is_ready(self) -> bool {
        matches!(self, Self::Ready { .. })
    }
}

/// `pod` is a position in the controller's installed pods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A new pod looks for a node.
    Start {
        ordinal: usize,
    },
    /// An installed pod that is Pending looks for a node.
    Retry {
        pod: usize,
    },
    Stop {
        pod: usize,
    },
}

#[derive(Clone)]
pub struct Controller<'a> {
    /// What the caller knows it by. The controllers of a DaemonSet's nodes share this.
    pub id: usize,
    pub strategy: UpdateStrategy,
    pub replicas: usize,
    /// The set of its new pods, but for those in `sets_by_ordinal`.
    pub set: usize,
    /// A new pod with volumes of its own is a set of one.
    pub sets_by_ordinal: Rc<BTreeMap<usize, usize>>,
    /// A DaemonSet acts on each node by itself.
    pub only_node: Option<usize>,
    pub installed: Vec<InstalledPod<'a>>,
    /// The ordinals of the new pods that have a node.
    pub started: Vec<usize>,
}

/// How a StatefulSet, or an operator that works like one, goes through its pods.
#[derive(Clone, Copy)]
pub struct OrdinalRules {
    pub is_parallel: bool,
    /// Pods below this ordinal are kept.
    pub partition: usize,
}

/// What a controller whose pods are interchangeable may do now.
struct Allowance {
    may_start: bool,
    may_stop: bool,
}

impl<'a> Controller<'a> {
    /// One that only starts so many pods of a set.
    pub fn starting(id: usize, set: usize, replicas: usize) -> Self {
        Self {
            id,
            strategy: UpdateStrategy::Never,
            replicas,
            set,
            sets_by_ordinal: Rc::default(),
            only_node: None,
            installed: Vec::new(),
            started: Vec::new(),
        }
    }

    /// The same controller if its pod template has not changed, so that it only scales.
    pub fn with_unchanged_template(&self) -> Self {
        let strategy = match self.ordinal_rules() {
            Some(OrdinalRules { is_parallel, .. }) => {
                UpdateStrategy::ByOrdinal { is_parallel, partition: usize::MAX }
            }
            None => UpdateStrategy::Never,
        };
        Self { strategy, ..self.clone() }
    }

    /// `None` if its pods are interchangeable.
    pub fn ordinal_rules(&self) -> Option<OrdinalRules> {
        match self.strategy {
            UpdateStrategy::ByOrdinal { is_parallel, partition } => {
                Some(OrdinalRules { is_parallel, partition })
            }
            UpdateStrategy::StopFirst => Some(OrdinalRules { is_parallel: true, partition: 0 }),
            _ => None,
        }
    }

    /// The set of the pod that an action is about.
    pub fn set_of(&self, action: Action) -> usize {
        match action {
            Action::Start { ordinal } => *self.sets_by_ordinal.get(&ordinal).unwrap_or(&self.set),
            Action::Retry { pod } | Action::Stop { pod } => self.installed[pod].set,
        }
    }

    /// What it may do next. That depends on its own pods alone.
    pub fn actions(&self) -> Vec<Action> {
        match self.ordinal_rules() {
            Some(rules) => self.with_all_retries(self.actions_by_ordinal(rules)),
            None => self.actions_by_count(),
        }
    }

    /// The scheduler knows nothing of ordinals, so a later pod may take the node that an earlier one needs.
    fn with_all_retries(&self, mut actions: Vec<Action>) -> Vec<Action> {
        let pending =
            self.installed.iter().enumerate().filter(|(_, it)| it.status == PodStatus::Pending);
        let retries = pending.map(|(pod, _)| Action::Retry { pod });
        actions.extend(Vec::from_iter(retries.filter(|retry| !actions.contains(retry))));
        actions
    }

    fn actions_by_count(&self) -> Vec<Action> {
        let (new, old) = (self.started.len(), self.remaining().count());
        let Allowance { may_start, may_stop } = self.allowance(new, old);
        let mut actions = Vec::new();
        if may_start {
            let kept = if self.strategy == UpdateStrategy::Never { old } else { 0 };
            actions.push(Action::Start { ordinal: kept + new });
        }
        let are_all_ready = self.remaining().all(|pod| pod.status.is_ready());
        for (pod, InstalledPod { status, .. }) in self.installed.iter().enumerate() {
            if *status == PodStatus::Deleted {
                continue;
            }
            // Pods that are not ready go first.
            if may_stop && (are_all_ready || !status.is_ready()) {
                actions.push(Action::Stop { pod });
            }
            if *status == PodStatus::Pending {
                actions.push(Action::Retry { pod });
            }
        }
        actions
    }

    fn allowance(&self, new: usize, old: usize) -> Allowance {
        let (replicas, total) = (self.replicas, new + old);
        match self.strategy {
            UpdateStrategy::Never => {
                Allowance { may_start: total < replicas, may_stop: total > replicas }
            }
            UpdateStrategy::Recreate => {
                Allowance { may_start: new < replicas && old == 0, may_stop: true }
            }
            _ => Allowance {
                may_start: new < replicas && total < replicas + self.max_surge(),
                may_stop: total > replicas.saturating_sub(self.max_unavailable()),
            },
        }
    }

    /// Whether it goes below its replicas before it waits for a new pod.
    pub fn stops_a_pod_first(&self) -> bool {
        matches!(self.strategy, UpdateStrategy::Never | UpdateStrategy::Recreate)
            || self.max_unavailable() > 0
    }

    /// How many pods it may have beyond its replicas.
    fn max_surge(&self) -> usize {
        match self.strategy {
            UpdateStrategy::Rolling(rolling) => rolling.max_surge.rounded_up(self.replicas),
            UpdateStrategy::BlueGreen => self.replicas,
            UpdateStrategy::StartFirst | UpdateStrategy::ByNode { surges: true, .. } => 1,
            _ => 0,
        }
    }

    /// How many of its replicas it may lack.
    fn max_unavailable(&self) -> usize {
        match self.strategy {
            UpdateStrategy::ByNode { surges: false, .. } => 1,
            strategy => strategy.max_unavailable(self.replicas).unwrap_or(0),
        }
    }

    /// A StatefulSet first fills its ordinals from the bottom, then removes those past its end, and
    /// then replaces pods from the top. Unless it is parallel, each action waits for all pods below.
    fn actions_by_ordinal(&self, rules: OrdinalRules) -> Vec<Action> {
        let mut old_by_ordinal = BTreeMap::new();
        for (at, pod) in self.installed.iter().enumerate() {
            if pod.status != PodStatus::Deleted {
                old_by_ordinal.insert(pod.ordinal, at);
            }
        }
        let mut is_new = vec![false; self.replicas];
        for &ordinal in &self.started {
            is_new[ordinal] = true;
        }

        let mut actions = Vec::new();
        for ordinal in (0..self.replicas).filter(|&ordinal| !is_new[ordinal]) {
            match old_by_ordinal.get(&ordinal) {
                None => actions.push(Action::Start { ordinal }),
                Some(&pod) => match self.installed[pod].status {
                    PodStatus::Ready { .. } => continue,
                    PodStatus::Pending => actions.push(Action::Retry { pod }),
                    PodStatus::NotReady { .. } | PodStatus::Deleted => {}
                },
            }
            if !rules.is_parallel {
                return actions;
            }
        }

        if let Some((_, &pod)) = old_by_ordinal.range(self.replicas..).next_back() {
            actions.push(Action::Stop { pod });
        } else if let Some(highest) = is_new.iter().rposition(|&is_new| !is_new)
            && highest >= rules.partition
            && let Some(&pod) = old_by_ordinal.get(&highest)
        {
            actions.push(Action::Stop { pod });
        }
        actions
    }

    /// The installed pods that it has not stopped.
    pub fn remaining(&self) -> impl Iterator<Item = &InstalledPod<'a>> {
        self.installed.iter().filter(|pod| pod.status != PodStatus::Deleted)
    }

    fn keeps(&self, pod: &InstalledPod<'_>) -> bool {
        match self.ordinal_rules() {
            Some(rules) => pod.ordinal < rules.partition.min(self.replicas),
            None => self.strategy == UpdateStrategy::Never,
        }
    }

    /// How many of the pods that it should end with have no node.
    pub fn pending(&self) -> usize {
        let kept = self.remaining().filter(|pod| self.keeps(pod) && pod.status.node().is_some());
        self.replicas.saturating_sub(self.started.len() + kept.count())
    }

    /// How many installed pods it has yet to stop.
    pub fn outdated(&self) -> usize {
        self.remaining().filter(|pod| !self.keeps(pod)).count()
    }

    /// How many of its pods are ready, old and new.
    pub fn ready(&self) -> usize {
        self.started.len() + self.remaining().filter(|pod| pod.status.is_ready()).count()
    }

    pub fn is_finished(&self) -> bool {
        self.pending() == 0 && self.outdated() == 0
    }
}
