//! How a workload's controller gets from its installed pods to the new ones.

use super::CanaryWeights;
use crate::k8s::Amount;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpdateStrategy {
    /// The controller replaces no pod of its own accord, as with a Job or a ReplicaSet.
    Never,
    /// All old pods stop before the first new one starts.
    Recreate,
    /// Each old pod stops before its successor starts, as most operators have it.
    StopFirst,
    /// A StatefulSet's. It keeps the pods below `partition`.
    ByOrdinal { is_parallel: bool, partition: usize },
    /// A DaemonSet's. If it surges, a node's new pod starts beside the old one.
    ByNode { surges: bool, max_unavailable: Amount },
    /// A new pod starts before an old one stops, and podplace cannot change that.
    StartFirst,
    /// All of the new pods start before an old one stops.
    BlueGreen,
    /// A few pods at a time, as in a Deployment.
    Rolling(RollingUpdate),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RollingUpdate {
    pub max_unavailable: Amount,
    pub max_surge: Amount,
    /// Points to the map that holds those two, unless podplace cannot write there.
    pub pointer: Option<&'static str>,
    pub canary: CanaryWeights,
}

impl RollingUpdate {
    pub fn surges(self) -> bool {
        self.max_surge.rounded_up(1) > 0
    }
}

impl UpdateStrategy {
    /// Whether an update needs no spare node, whatever the number of pods. That holds for a
    /// DaemonSet even if it surges, since each of its new pods is for one node.
    pub fn stops_first(self) -> bool {
        !matches!(self, Self::StartFirst | Self::BlueGreen | Self::Rolling(_))
    }

    /// Whether, with so many pods, a new one must start on a spare node before an old one may stop.
    pub fn starts_first(self, pods: usize) -> bool {
        match self {
            Self::Rolling(_) => {
                self.max_unavailable(pods) == Some(0) || self.waits_for_extra_pod(pods)
            }
            _ => !self.stops_first(),
        }
    }

    /// Whether a step of its canary waits for one more than so many pods.
    pub fn waits_for_extra_pod(self, pods: usize) -> bool {
        let Self::Rolling(rolling) = self else { return false };
        rolling.surges() && rolling.canary.ask_for_extra_pod(pods)
    }

    /// Whether an update of so many pods may leave none of them ready.
    pub fn stops_all(self, pods: usize) -> bool {
        match self {
            Self::Never | Self::StartFirst | Self::BlueGreen => false,
            Self::Recreate => true,
            Self::StopFirst => pods == 1,
            Self::ByOrdinal { partition, .. } => pods == 1 && partition == 0,
            Self::ByNode { surges, max_unavailable } => {
                !surges && max_unavailable.rounded_up(pods) >= pods
            }
            Self::Rolling(_) => self.max_unavailable(pods) >= Some(pods),
        }
    }

    /// How many of so many installed pods a new template replaces.
    pub fn replaces(self, pods: usize) -> usize {
        match self {
            Self::Never => 0,
            Self::ByOrdinal { partition, .. } => pods.saturating_sub(partition),
            _ => pods,
        }
    }

    /// Whether podplace can set its `maxUnavailable` and `maxSurge`.
    pub fn is_adjustable(self) -> bool {
        matches!(self, Self::Rolling(RollingUpdate { pointer: Some(_), .. }))
    }

    /// How many of so many pods a rolling update may have down at once.
    pub fn max_unavailable(self, pods: usize) -> Option<usize> {
        let Self::Rolling(rolling) = self else { return None };
        let written = rolling.max_unavailable.rounded_down(pods);
        // With no surge either, controllers let one pod go rather than stand still.
        Some(if rolling.surges() { written } else { written.max(1) })
    }

    /// What the `maxUnavailable` of a rolling update, or its default, comes to with so many pods.
    pub fn written_max_unavailable(self, pods: usize) -> Option<usize> {
        let Self::Rolling(rolling) = self else { return None };
        Some(rolling.max_unavailable.rounded_down(pods))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::k8s::Amount::{Percent, Pods};

    fn rolling(max_unavailable: Amount, max_surge: Amount) -> UpdateStrategy {
        let canary = CanaryWeights::default();
        UpdateStrategy::Rolling(RollingUpdate { max_unavailable, max_surge, pointer: None, canary })
    }

    #[test]
    fn a_new_pod_starts_first_only_if_no_old_one_may_stop() {
        let cases = [
            ("25% of 3 pods is none", rolling(Percent(25), Percent(25)), 3, Some(0), true),
            ("25% of 4 pods is one", rolling(Percent(25), Percent(25)), 4, Some(1), false),
            ("with no surge, one pod goes", rolling(Percent(25), Pods(0)), 3, Some(1), false),
            ("blue-green", UpdateStrategy::BlueGreen, 3, None, true),
            ("recreate", UpdateStrategy::Recreate, 3, None, false),
            (
                "a surging DaemonSet",
                UpdateStrategy::ByNode { surges: true, max_unavailable: Pods(0) },
                3,
                None,
                false,
            ),
        ];
        for (name, strategy, pods, max_unavailable, starts_first) in cases {
            assert_eq!(strategy.max_unavailable(pods), max_unavailable, "{name}");
            assert_eq!(strategy.starts_first(pods), starts_first, "{name}");
        }
    }
}
