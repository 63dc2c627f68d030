//! The rules that a row's `operatorAdds` puts on the pods, whatever else is written.

use crate::finding::Result;
use crate::k8s::PodSpec;
use crate::kinds::{Fields, pod};
use crate::policy::Field;
use crate::workload::KindLayout;
use crate::yaml::Tree;

/// Puts the operator's additions in `pod`. They are never written, since edits only append.
pub fn add(layout: &mut KindLayout, fields: Fields<'_>, pod: &mut PodSpec) -> Result<()> {
    let specs: Vec<_> = (layout.kind().operator_adds.iter())
        .filter(|addition| layout.meets(&addition.when, fields.value))
        .filter_map(|addition| layout.fill_all(&addition.spec, fields.value))
        .collect();
    for spec in specs.iter().map(Tree::of) {
        let added = pod::read(None, "", fields.of(spec.root())).map_err(|error| {
            error.detail("this is in what its kind's operatorAdds gives the pods")
        })?;
        layout.locked.extend(added.locked.iter().filter(|field| **field == Field::NodeSelector));
        let added = added.spec;
        for (key, value) in added.node_selector {
            pod.node_selector.retain(|(own, _)| *own != key);
            layout.imposed.push(key.clone());
            pod.node_selector.push((key, value));
        }
        let terms = added.node_terms.into_iter();
        pod.node_terms.extend(terms.filter(|term| !term.match_expressions.is_empty()));
        pod.tolerations.extend(added.tolerations);
        pod.affinity.extend(added.affinity);
        pod.anti_affinity.extend(added.anti_affinity);
        pod.preferred_anti_affinity.extend(added.preferred_anti_affinity);
        pod.constraints.extend(added.constraints);
        pod.host_network |= added.host_network;
        pod.ports.extend(added.ports);
    }
    Ok(())
}
