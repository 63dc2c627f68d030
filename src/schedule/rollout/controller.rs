//! The steps by which each of Kubernetes' controllers gets from the installed pods to the new ones.
//!
//! A pod is taken to be ready as soon as it has a node.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Blocker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steps {
    /// A Deployment's: at most `surge` pods over the number wanted, and `unavailable` under it.
    Rolling { surge: usize, unavailable: usize },
    /// All old pods stop before the first new one starts.
    Recreate,
    /// A StatefulSet's. Pods below `partition` are kept.
    Ordinal { is_parallel: bool, partition: usize },
    /// No pod is replaced: only their number changes.
    Scale,
}

/// An installed pod.
#[derive(Clone, Copy, Debug)]
pub struct Old<'a> {
    pub name: &'a str,
    pub ordinal: usize,
    /// The set that it counts in, or that it will count in once it has a node.
    pub set: usize,
    pub life: Life,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Pending,
    /// On this node, but not ready.
    Down(usize),
    Up(usize),
    Gone,
}

impl Life {
    pub fn node(self) -> Option<usize> {
        if let Self::Down(node) | Self::Up(node) = self { Some(node) } else { None }
    }

    pub fn is_up(self) -> bool {
        matches!(self, Self::Up(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The new pod with this ordinal looks for a node.
    Start(usize),
    /// The old pod at this position, which is Pending, looks for a node.
    Retry(usize),
    Stop(usize),
}

#[derive(Clone)]
pub struct Controller<'a> {
    /// What the caller knows it by. The controllers of a DaemonSet's nodes share this.
    pub id: usize,
    pub steps: Steps,
    pub wanted: usize,
    /// The set of its new pods, but for those that `own_sets` has by their ordinal.
    pub set: usize,
    pub own_sets: Arc<BTreeMap<usize, usize>>,
    /// A DaemonSet acts on each node by itself.
    pub only_node: Option<usize>,
    pub old: Vec<Old<'a>>,
    /// The ordinals of the new pods that have a node.
    pub started: Vec<usize>,
}

impl<'a> Controller<'a> {
    /// One that only starts so many pods.
    pub fn new(id: usize, set: usize, wanted: usize) -> Self {
        let (own_sets, old, started) = Default::default();
        Self { id, steps: Steps::Scale, wanted, set, own_sets, only_node: None, old, started }
    }

    pub fn has_ordinals(&self) -> bool {
        matches!(self.steps, Steps::Ordinal { .. })
    }

    /// The set of the pod that a step starts or stops.
    pub fn set_of(&self, step: Step) -> usize {
        match step {
            Step::Start(ordinal) => self.own_sets.get(&ordinal).copied().unwrap_or(self.set),
            Step::Retry(at) | Step::Stop(at) => self.old[at].set,
        }
    }

    /// What it may do next.
    pub fn next_steps(&self) -> Vec<Step> {
        let (new, old) = (self.started.len(), self.living().count());
        let down = self.living().filter(|(_, pod)| !pod.life.is_up()).count();
        let (may_start, may_stop) = match self.steps {
            Steps::Ordinal { is_parallel, partition } => {
                return self.by_ordinal(is_parallel, partition);
            }
            Steps::Rolling { surge, unavailable } => (
                new < self.wanted && new + old < self.wanted + surge,
                new + old > self.wanted.saturating_sub(unavailable),
            ),
            Steps::Recreate => (new < self.wanted && old == 0, true),
            Steps::Scale => (new + old < self.wanted, new + old > self.wanted),
        };
        let ordinal = if self.steps == Steps::Scale { new + old } else { new };
        let mut steps = Vec::from_iter(may_start.then_some(Step::Start(ordinal)));
        for (at, pod) in self.living() {
            // Pods that are down go first.
            if may_stop && (down == 0 || !pod.life.is_up()) {
                steps.push(Step::Stop(at));
            }
            steps.extend((pod.life == Life::Pending).then_some(Step::Retry(at)));
        }
        steps
    }

    /// A StatefulSet first fills its ordinals from the bottom, then removes those past its end, and
    /// then replaces pods from the top. Unless it is parallel, each step waits for all pods below.
    fn by_ordinal(&self, is_parallel: bool, partition: usize) -> Vec<Step> {
        let old: BTreeMap<_, _> = self.living().map(|(at, pod)| (pod.ordinal, at)).collect();
        let mut is_new = vec![false; self.wanted];
        self.started.iter().for_each(|&ordinal| is_new[ordinal] = true);
        let unfinished = || (0..self.wanted).filter(|&ordinal| !is_new[ordinal]);

        let mut steps = Vec::new();
        for ordinal in unfinished() {
            match old.get(&ordinal).map(|&at| (at, self.old[at].life)) {
                Some((_, Life::Up(_))) => continue,
                Some((at, Life::Pending)) => steps.push(Step::Retry(at)),
                Some(_) => {}
                None => steps.push(Step::Start(ordinal)),
            }
            if !is_parallel {
                return steps;
            }
        }
        let surplus = old.range(self.wanted..).next_back().map(|(_, at)| at);
        let outdated = unfinished().next_back().filter(|&last| last >= partition);
        steps.extend(surplus.or_else(|| old.get(&outdated?)).map(|&at| Step::Stop(at)));
        steps
    }

    fn living(&self) -> impl Iterator<Item = (usize, &Old<'a>)> {
        self.old.iter().enumerate().filter(|(_, pod)| pod.life != Life::Gone)
    }

    fn keeps(&self, pod: &Old<'_>) -> bool {
        match self.steps {
            Steps::Rolling { .. } | Steps::Recreate => false,
            Steps::Ordinal { partition, .. } => pod.ordinal < partition.min(self.wanted),
            Steps::Scale => true,
        }
    }

    /// How many of the pods that it wants have no node.
    pub fn pending(&self) -> usize {
        let kept = self.living().filter(|(_, pod)| self.keeps(pod) && pod.life != Life::Pending);
        self.wanted.saturating_sub(self.started.len() + kept.count())
    }

    /// How many old pods it has yet to remove.
    pub fn outdated(&self) -> usize {
        self.living().filter(|(_, pod)| !self.keeps(pod)).count()
    }

    /// How many of its pods are ready, old and new.
    pub fn up(&self) -> usize {
        self.started.len() + self.living().filter(|(_, pod)| pod.life.is_up()).count()
    }

    pub fn blocker(&self) -> Option<Blocker> {
        let is_ordered = matches!(self.steps, Steps::Ordinal { is_parallel: false, .. });
        let pods = || self.living().map(|(_, pod)| pod).filter(|_| is_ordered);
        let down = pods().filter(|pod| !pod.life.is_up() && pod.ordinal < self.wanted);
        let first = down.min_by_key(|pod| pod.ordinal)?;
        let surplus = pods().filter(|pod| {
            first.life == Life::Pending && pod.life.is_up() && pod.ordinal >= self.wanted
        });
        let to_delete = surplus.max_by_key(|pod| pod.ordinal).unwrap_or(first);
        Some(Blocker { waits_for: first.name.to_owned(), to_delete: to_delete.name.to_owned() })
    }
}
