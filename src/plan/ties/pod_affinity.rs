//! A required term that selects no pod of the stream cannot be judged, and fewer nodes may break it.

use super::proposed::Move;
use crate::k8s::PodTerm;
use crate::plan::reason::Tie;

pub fn tie(proposed: &Move<'_>) -> Option<Tie> {
    let Move { workload, pod, .. } = proposed;
    if !proposed.narrows() {
        return None;
    }
    if pod.affinity.iter().any(|term| selects_no_known_pod(proposed, term)) {
        return Some(Tie::AffinityToUnseenPods);
    }
    let may_repel_itself = workload.is_labelled_by_operator()
        && pod.anti_affinity.iter().any(|term| selects_no_known_pod(proposed, term));
    may_repel_itself.then_some(Tie::AntiAffinityByOperatorLabel)
}

fn selects_no_known_pod(Move { cx, workload, .. }: &Move<'_>, term: &PodTerm) -> bool {
    !workload.is_selected_by(term) && cx.index.selected_by(workload, term).is_empty()
}
