//! What is written into a pod to keep it on a role's nodes: a `nodeSelector`, and node affinity.

use std::slice;

use crate::k8s::{PodSpec, Requirement, Selector};

/// The cap on terms of node affinity, once the selectors are multiplied out. To stay off a role's
/// nodes, a pod may miss any one of its labels, so each role with two labels doubles the terms.
pub const MAX_TERMS: usize = 64;

/// A pod must meet one of these, and each is a list of requirements that must all hold.
pub type Alternatives = Vec<Vec<Requirement>>;

#[derive(Clone, Debug, Default)]
pub struct Pin {
    /// The part of it that a `nodeSelector` can say.
    pub labels: Vec<(String, String)>,
    /// The rest of it. A pod must meet every entry.
    pub affinity: Vec<Alternatives>,
    /// The same in fewer terms: it avoids each role by one label, where one tells its nodes apart.
    short_affinity: Vec<Alternatives>,
    /// Labels that select just its nodes today, for kinds that have no node affinity.
    pub exact_labels: Option<Vec<(String, String)>>,
}

impl Pin {
    pub fn to_labels(labels: Vec<(String, String)>) -> Self {
        Self { labels, ..Self::default() }
    }

    /// To the nodes that any of the selectors matches.
    pub(super) fn to_selectors(selectors: &[Selector]) -> Self {
        let mut pin = Self::default();
        match selectors {
            [] => {}
            [only] => pin.require_all(only),
            several => pin.require(several.iter().map(|it| it.requirements().to_vec()).collect()),
        }
        pin
    }

    fn require_all(&mut self, selector: &Selector) {
        let mut rest = Vec::new();
        for wanted in selector.requirements() {
            let is_free = self.labels.iter().all(|(key, _)| *key != wanted.key);
            match wanted.equality() {
                Some(value) if is_free => self.labels.push((wanted.key.clone(), value.to_owned())),
                _ => rest.push(wanted.clone()),
            }
        }
        if !rest.is_empty() {
            self.require(vec![rest]);
        }
    }

    fn require(&mut self, alternatives: Alternatives) {
        self.short_affinity.push(alternatives.clone());
        self.affinity.push(alternatives);
    }

    /// Keeps pods off a selector's nodes. `equivalent` is one requirement that selects the same ones.
    pub(super) fn avoid(&mut self, selector: &Selector, equivalent: Option<&Requirement>) {
        let all = selector.requirements();
        self.affinity.push(ways_to_miss(all));
        self.short_affinity.push(ways_to_miss(equivalent.map_or(all, slice::from_ref)));
    }

    /// Adds its node affinity to the pod's. Returns false if that would take too many terms.
    /// `trusts` says whether one of the pod's own requirements may be relied on.
    pub fn add_affinity(&self, pod: &mut PodSpec, trusts: fn(&Requirement) -> bool) -> bool {
        let own = pod.node_terms.clone();
        if add_within_cap(&self.affinity, pod, trusts) {
            return true;
        }
        pod.node_terms = own;
        add_within_cap(&self.short_affinity, pod, trusts)
    }
}

/// To miss a selector, it is enough to miss one of its requirements.
fn ways_to_miss(requirements: &[Requirement]) -> Alternatives {
    requirements.iter().flat_map(Requirement::negation).map(|it| vec![it]).collect()
}

fn add_within_cap(
    affinity: &[Alternatives],
    pod: &mut PodSpec,
    trusts: fn(&Requirement) -> bool,
) -> bool {
    let cap = pod.node_terms.len().max(MAX_TERMS);
    for alternatives in affinity {
        pod.require_any(alternatives, trusts);
        if pod.node_terms.len() > cap {
            return false;
        }
    }
    true
}
