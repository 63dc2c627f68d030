//! What Argo Rollouts does during an update that a Deployment's controller does not.

use serde::Deserialize;

use super::Workload;
use super::fields::Fields;
use crate::finding::Result;
use crate::k8s::well_known::HOSTNAME;
use crate::k8s::{PodTerm, Selector};

pub(super) const REVISION_LABEL: &str = "rollouts-pod-template-hash";

/// Whether Argo keeps a Rollout's new pods off every node that has a stable one.
pub(super) fn avoids_stable_pods(fields: Fields<'_>) -> bool {
    ["blueGreen", "canary"].iter().any(|strategy| {
        let rule = fields.lookup(&format!("/spec/strategy/{strategy}/antiAffinity"));
        let has = |key| rule.is_some_and(|rule| rule.get(key).is_some_and(|it| !it.is_null()));
        // Given both, Argo takes the preferred one.
        has("requiredDuringSchedulingIgnoredDuringExecution")
            && !has("preferredDuringSchedulingIgnoredDuringExecution")
    })
}

impl Workload {
    pub(super) fn avoid_stable_pods(&mut self) {
        let term = PodTerm {
            label_selector: Some(Selector::from(&self.pod_labels)),
            mismatch_label_keys: vec![REVISION_LABEL.to_owned()],
            topology_key: HOSTNAME.to_owned(),
            ..PodTerm::default()
        };
        self.given.get_or_insert_default().anti_affinity.push(term);
    }
}

/// The weights of a canary's steps, where no router splits the traffic. Bit 10 stands for 10%.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steps(u128);

impl Steps {
    pub(super) fn read(fields: Fields<'_>) -> Result<Self> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase", expecting = "a step")]
        struct Step {
            set_weight: Option<u32>,
        }
        let steps: Vec<Step> = fields.read("/spec/strategy/canary/steps")?.or_default();
        let weights = steps.iter().filter_map(|step| step.set_weight).filter(|&it| it < 100);
        Ok(Self(weights.fold(0, |bits, weight| bits | 1 << weight)))
    }

    /// Whether a step asks for one more pod than `replicas`, if Argo may surge.
    pub(super) fn ask_for_extra_pod(self, replicas: usize) -> bool {
        self.0 != 0 && (1..100).any(|it| self.0 >> it & 1 == 1 && asks_for_extra_pod(replicas, it))
    }
}

/// Argo meets a step's weight with pods. If one more pod than `replicas` comes closer to the
/// weight, it asks for that pod and waits for it, whatever `maxUnavailable` allows. With 3 replicas
/// and `setWeight: 10`, 1 new pod of 4 is closer than 1 of 3.
fn asks_for_extra_pod(replicas: usize, weight: usize) -> bool {
    if replicas == 0 || weight == 0 || weight >= 100 {
        return false;
    }
    let share = replicas * weight;
    let (fewer, more) = (share / 100, share.div_ceil(100));
    let is_halfway = |total: usize| total * weight % 100 == 50;
    // Each side keeps a pod, and a share that is halfway between two counts is rounded up.
    let counts = |total| {
        let fewer = Some(fewer).filter(|&new| new > 0 && !is_halfway(total));
        [Some(more).filter(|&new| new < total), fewer].into_iter().flatten()
    };
    // The distance from the weight, times `total`, which keeps it a whole number.
    let miss = |total| counts(total).map(|new: usize| (new * 100).abs_diff(total * weight)).min();
    match (miss(replicas), miss(replicas + 1)) {
        (Some(without), Some(with)) => with * replicas < without * (replicas + 1),
        (without, _) => without.is_none(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pod_is_added_only_where_it_comes_closer_to_the_weight() {
        let cases = [
            ("1 of 4 is closer than 1 of 3", 3, 10, true),
            ("1 of 3 is closer than 1 of 4", 3, 33, false),
            ("2 of 4 is exact", 3, 50, true),
            ("1 of 2 is exact", 2, 50, false),
            ("one pod cannot be on both sides", 1, 50, true),
            ("3 of 4 is closer than 2 of 3", 3, 90, true),
            ("2 of 10 is exact", 10, 20, false),
            ("no new pod", 3, 0, false),
            ("no old pod", 3, 100, false),
        ];
        for (name, replicas, weight, expected) in cases {
            assert_eq!(asks_for_extra_pod(replicas, weight), expected, "{name}");
        }
    }
}
