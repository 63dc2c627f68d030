//! Works out what the API server will add to a workload's pods, and where their volumes are.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::surroundings::{Claim, Surroundings};
use crate::k8s::Resources;
use crate::workload::{Admission, Namespace, Priority, Volume, Workload};

/// The two classes that every cluster has.
const SYSTEM_PRIORITIES: [(&str, i32); 2] =
    [("system-cluster-critical", 2_000_000_000), ("system-node-critical", 2_000_001_000)];
/// The claims of a StatefulSet's later pods are not looked for.
const MOST_ORDINALS: usize = 1000;

/// Each object is looked for in `known`, from first to last.
pub fn of_template(workload: &Workload, known: &[&Surroundings]) -> Admission {
    let needs = &workload.needs;
    let lookup = Lookup { known, namespace: workload.namespace() };

    let runtime_class =
        known.iter().find_map(|it| it.runtime_classes.get(needs.runtime_class.as_deref()?));
    let defaults = known.iter().find_map(|it| it.default_requests(lookup.namespace));
    let mut requests = needs.resources.total(defaults.unwrap_or(&Resources::default()));
    if let Some(class) = runtime_class {
        requests.add(&class.overhead);
    }

    let mut volumes: Vec<_> = needs.claims.iter().filter_map(|it| lookup.volume(it)).collect();
    let ordinals =
        if needs.claim_templates.is_empty() { 0 } else { workload.pods(&workload.spec).min };
    let own_volumes = lookup.volumes_by_ordinal(workload, ordinals);
    let found = volumes.len() + own_volumes.values().map(Vec::len).sum::<usize>();
    let claims = needs.claims.len() + ordinals * needs.claim_templates.len();
    if found == 0 {
        volumes = lookup.volumes_to_be_made(workload);
    }

    let single_node_claims = needs.claims.iter().filter(|claim| lookup.is_for_one_node(claim));
    Admission {
        namespace: known.iter().find_map(|it| it.namespaces.get(lookup.namespace?)).cloned(),
        runtime_class: runtime_class.cloned(),
        requests,
        priority: lookup.priority(needs.priority_class.as_deref()).unwrap_or_default(),
        volumes,
        own_volumes,
        knows_claims: found > 0 && found == claims,
        single_node_claims: single_node_claims.cloned().collect(),
    }
}

/// Of a pod that is admitted already, so that its own spec says what it requests and selects.
pub fn of_pod(
    workload: &Workload,
    known: &Surroundings,
    overhead: &Resources,
    priority: i32,
) -> Admission {
    let mut requests = workload.needs.resources.total(&Resources::default());
    requests.add(overhead);
    let anew = of_template(workload, &[known]);
    let namespace = anew.namespace.map(without_node_selector);
    Admission { namespace, runtime_class: None, requests, priority: priority.into(), ..anew }
}

fn without_node_selector(namespace: Arc<Namespace>) -> Arc<Namespace> {
    if namespace.node_selector.is_empty() {
        return namespace;
    }
    Arc::new(Namespace { labels: namespace.labels.clone(), ..Namespace::default() })
}

/// Finds the objects that the pods of one namespace name.
struct Lookup<'a> {
    known: &'a [&'a Surroundings],
    namespace: Option<&'a str>,
}

impl Lookup<'_> {
    fn priority(&self, class: Option<&str>) -> Option<Priority> {
        let Some(class) = class else {
            return self.known.iter().find_map(|it| it.default_priority);
        };
        if let Some(priority) = self.known.iter().find_map(|it| it.priorities.get(class)) {
            return Some(*priority);
        }
        let (_, value) = SYSTEM_PRIORITIES.into_iter().find(|(name, _)| *name == class)?;
        Some(value.into())
    }

    fn volume(&self, claim: &str) -> Option<Arc<Volume>> {
        let name = self.known.iter().find_map(|it| it.volume_name(self.namespace, claim))?;
        self.known.iter().find_map(|it| it.volume(name)).cloned()
    }

    /// The known volumes of the first `pods` pods of a StatefulSet.
    fn volumes_by_ordinal(
        &self,
        workload: &Workload,
        pods: usize,
    ) -> BTreeMap<usize, Vec<Arc<Volume>>> {
        let mut volumes = BTreeMap::<_, Vec<_>>::new();
        for ordinal in 0..pods.min(MOST_ORDINALS) {
            for template in &workload.needs.claim_templates {
                let claim = format!("{template}-{}-{ordinal}", workload.id.name);
                if let Some(volume) = self.volume(&claim) {
                    volumes.entry(ordinal).or_default().push(volume);
                }
            }
        }
        volumes
    }

    /// What StorageClasses will make for the claims that have no volume yet.
    fn volumes_to_be_made(&self, workload: &Workload) -> Vec<Arc<Volume>> {
        let mut classes = Vec::new();
        for claim in &workload.needs.claims {
            classes.extend(
                self.known.iter().find_map(|it| it.class_of_unbound(self.namespace, claim)),
            );
        }
        classes.extend(workload.needs.template_classes.iter().map(String::as_str));
        let mut volumes = Vec::new();
        for class in classes {
            volumes.extend(self.known.iter().find_map(|it| it.new_volume(class)).cloned());
        }
        volumes
    }

    fn is_for_one_node(&self, claim: &str) -> bool {
        let claim = self.known.iter().find_map(|it| it.claim(self.namespace, claim));
        claim.is_some_and(Claim::is_for_one_node)
    }
}
