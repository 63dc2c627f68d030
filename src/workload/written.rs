//! What podplace adds to a pod template, apart from the template itself.

use super::parameter;
use crate::k8s::{NodeTerm, PodSpec, Requirement};

/// Each list holds only the additions. Of its `node_terms`, a pod must meet one.
#[derive(Clone, Debug, Default)]
pub struct Written {
    pub pod: PodSpec,
    /// The keys that were taken out of the `nodeSelector`.
    pub removed_labels: Vec<String>,
}

impl Written {
    /// What `placed` has, and `own` does not.
    pub fn between(own: &PodSpec, placed: &PodSpec) -> Self {
        let known = Vec::from_iter(own.node_terms.iter().flat_map(|term| &term.match_expressions));
        let mut node_terms = Vec::new();
        for term in &placed.node_terms {
            let added = term.match_expressions.iter().filter(|it| !known.contains(it));
            node_terms.push(NodeTerm {
                match_expressions: added.cloned().collect(),
                ..NodeTerm::default()
            });
        }
        let is_removed = |key: &&String| placed.node_selector.iter().all(|(kept, _)| kept != *key);
        let removed = own.node_selector.iter().map(|(key, _)| key).filter(is_removed);
        let mut written = Self {
            pod: PodSpec { node_terms, ..placed.clone() },
            removed_labels: removed.cloned().collect(),
        };
        written.retain(own, false);
        written
    }

    /// Leaves only what `pod` has too.
    pub fn shared_with(mut self, pod: &PodSpec) -> Self {
        self.retain(pod, true);
        self.removed_labels.retain(|key| pod.node_selector.iter().all(|(own, _)| own != key));
        self
    }

    /// Leaves only what `pod` lacks.
    pub fn lacking_in(mut self, pod: &PodSpec) -> Self {
        self.retain(pod, false);
        self.removed_labels.retain(|key| pod.node_selector.iter().any(|(own, _)| own == key));
        self
    }

    /// Whether it takes a pod to some nodes, or keeps it off them.
    pub fn selects_nodes(&self) -> bool {
        let pod = &self.pod;
        !(pod.node_selector.is_empty()
            && pod.node_terms.is_empty()
            && self.removed_labels.is_empty())
    }

    pub fn has_tolerations(&self) -> bool {
        !self.pod.tolerations.is_empty()
    }

    /// Whether it has a rule that can leave a pod Pending.
    pub fn has_hard_spread(&self) -> bool {
        let pod = &self.pod;
        !pod.anti_affinity.is_empty()
            || !pod.ports.is_empty()
            || pod.constraints.iter().any(|it| it.is_hard())
    }

    pub fn has_spread(&self) -> bool {
        let pod = &self.pod;
        self.has_hard_spread()
            || !pod.preferred_anti_affinity.is_empty()
            || !pod.constraints.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        !(self.selects_nodes() || self.has_tolerations() || self.has_spread())
    }

    pub fn add_selection_to(&self, pod: &mut PodSpec) {
        pod.node_selector.retain(|(key, _)| !self.removed_labels.contains(key));
        for entry in &self.pod.node_selector {
            pod.node_selector.retain(|own| own.0 != entry.0 || own == entry);
            add_new(&mut pod.node_selector, std::slice::from_ref(entry));
        }
        let mut alternatives: Vec<Vec<Requirement>> = Vec::new();
        for term in &self.pod.node_terms {
            add_new(&mut alternatives, std::slice::from_ref(&term.match_expressions));
        }
        if !alternatives.is_empty() {
            pod.require_any(&alternatives, parameter::is_known_requirement);
        }
    }

    pub fn add_tolerations_to(&self, pod: &mut PodSpec) {
        add_new(&mut pod.tolerations, &self.pod.tolerations);
    }

    pub fn add_spread_to(&self, pod: &mut PodSpec) {
        add_new(&mut pod.anti_affinity, &self.pod.anti_affinity);
        add_new(&mut pod.preferred_anti_affinity, &self.pod.preferred_anti_affinity);
        add_new(&mut pod.constraints, &self.pod.constraints);
        add_new(&mut pod.ports, &self.pod.ports);
    }

    pub fn add_to(&self, pod: &mut PodSpec) {
        self.add_selection_to(pod);
        self.add_tolerations_to(pod);
        self.add_spread_to(pod);
    }

    /// Gives an installed template back the form that it had in its source, as far as that is known.
    pub fn remove_from(&self, pod: &mut PodSpec) {
        // A term that podplace has multiplied is recorded whole, with the source's own requirements.
        let terms_with = |terms: &[NodeTerm], wanted: &Requirement| {
            terms.iter().filter(|term| term.match_expressions.contains(wanted)).count()
        };
        let mut node_terms = Vec::new();
        for mut term in pod.node_terms.clone() {
            term.match_expressions.retain(|it| {
                terms_with(&pod.node_terms, it) > terms_with(&self.pod.node_terms, it)
            });
            if !term.is_empty() {
                add_new(&mut node_terms, &[term]);
            }
        }
        let rest = Self { pod: std::mem::take(pod), removed_labels: Vec::new() };
        *pod = PodSpec { node_terms, ..rest.lacking_in(&self.pod).pod };
    }

    pub fn without_hard_spread(mut self) -> Self {
        self.pod.anti_affinity.clear();
        self.pod.ports.clear();
        self.pod.constraints.retain(|it| !it.is_hard());
        self
    }

    /// Keeps the items that `other` has, or those that it lacks.
    fn retain(&mut self, other: &PodSpec, is_there: bool) {
        let own = &mut self.pod;
        own.node_selector.retain(|it| other.node_selector.contains(it) == is_there);
        own.tolerations.retain(|it| other.tolerations.contains(it) == is_there);
        own.anti_affinity.retain(|it| other.anti_affinity.contains(it) == is_there);
        own.preferred_anti_affinity
            .retain(|it| other.preferred_anti_affinity.contains(it) == is_there);
        own.constraints.retain(|it| other.constraints.contains(it) == is_there);
        // The API server fills in a port's protocol.
        let has_port = |name: &str, number| {
            other.ports.iter().any(|it| it.name == name && it.host_port == number)
        };
        own.ports.retain(|it| has_port(&it.name, it.host_port) == is_there);
        let required = Vec::from_iter(other.node_requirements());
        own.node_terms.retain(|term| {
            let wanted = &term.match_expressions;
            !wanted.is_empty() && wanted.iter().all(|it| required.contains(it)) == is_there
        });
    }
}

fn add_new<T: Clone + PartialEq>(list: &mut Vec<T>, items: &[T]) {
    for item in items {
        if !list.contains(item) {
            list.push(item.clone());
        }
    }
}
