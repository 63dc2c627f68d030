//! How many pods the steps of an Argo Rollout's canary ask for.

/// The weights of a canary's steps, where no router splits the traffic. Bit 10 stands for 10%.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CanaryWeights(u128);

impl FromIterator<u32> for CanaryWeights {
    fn from_iter<I: IntoIterator<Item = u32>>(weights: I) -> Self {
        let mut bits = 0;
        for weight in weights {
            if weight < 100 {
                bits |= 1 << weight;
            }
        }
        Self(bits)
    }
}

impl CanaryWeights {
    pub const NONE: Self = Self(0);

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
