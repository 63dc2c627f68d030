//! `spread.avoid`: preferred terms against other workloads' pods.

use crate::k8s::well_known::HOSTNAME;
use crate::k8s::{PodTerm, Selector, Version, WeightedTerm};
use crate::plan::change::{Authority, Edit};
use crate::plan::context::Context;
use crate::plan::placement::Placement;
use crate::plan::reason::SpreadNote;
use crate::policy::{Field, Runs};

/// Lower than that of a spread, so that staying away from others never piles a group up.
const WEIGHT: u32 = 50;

pub fn avoid(cx: &Context<'_>, p: &mut Placement<'_>) {
    let Some(spread) = p.assignment.spread else { return };
    if p.workload.runs() != Runs::Replicas {
        return p.note(SpreadNote::KindIsNeverSpread);
    }
    let can_select_namespaces = cx.settings.kube_version >= Version::NAMESPACE_SELECTOR;
    for avoid in &spread.avoid {
        if !p.workload.layout.has(Field::PodAntiAffinity) {
            return p.note(SpreadNote::NoFieldForAvoid);
        }
        let is_anywhere = avoid.namespace.is_none();
        if is_anywhere && !can_select_namespaces {
            p.note(SpreadNote::AvoidsInOwnNamespaceOnly(avoid.labels.0.clone()));
        }
        let term = PodTerm {
            label_selector: Some(avoid.labels.0.normalized()),
            namespaces: avoid.namespace.iter().map(|name| name.0.clone()).collect(),
            namespace_selector: (is_anywhere && can_select_namespaces).then(Selector::default),
            topology_key: HOSTNAME.to_owned(),
            ..PodTerm::default()
        };
        if p.spec.pod.preferred_anti_affinity.iter().all(|own| own.pod_affinity_term != term) {
            let weighted = WeightedTerm { weight: WEIGHT, pod_affinity_term: term };
            p.change(Edit::SoftSpread, Authority::Stated)
                .pod
                .preferred_anti_affinity
                .push(weighted);
        }
    }
}
