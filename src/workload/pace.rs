//! How a controller goes from its installed pods to the new ones, beyond what [`Update`] says.

use super::Update;
use super::fields::Fields;
use crate::k8s::Amount;
use crate::policy::{Runs, UpdateStyle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// It replaces no pod of its own accord.
    Never,
    /// All old pods stop first.
    Recreate,
    /// A few pods at a time.
    Rolling { max_surge: Amount },
    /// A StatefulSet. It keeps the pods below `partition`.
    ByOrdinal { is_parallel: bool, partition: usize },
    /// A DaemonSet. If it surges, a node's new pod starts beside the old one.
    ByNode { surges: bool },
}

impl Pace {
    /// A bad value counts as absent: it is for the API server to refuse.
    pub(super) fn read(runs: Runs, style: UpdateStyle, update: Update, fields: Fields<'_>) -> Self {
        let amount = |pointer: &str| fields.get::<Amount>(pointer).ok().flatten();
        let is_on_delete = || fields.text("/spec/updateStrategy/type") == Some("OnDelete");
        match (runs, fields.id.kind.as_str(), update) {
            (Runs::Jobs | Runs::Once, ..) | (_, "ReplicaSet" | "ReplicationController", _) => {
                Self::Never
            }
            (Runs::PerNode, ..) if is_on_delete() => Self::Never,
            (Runs::PerNode, ..) => {
                let surge = amount("/spec/updateStrategy/rollingUpdate/maxSurge");
                Self::ByNode { surges: surge.is_some_and(|it| it.rounded_up(1) > 0) }
            }
            (_, "StatefulSet", _) => Self::ByOrdinal {
                is_parallel: fields.text("/spec/podManagementPolicy") == Some("Parallel"),
                partition: match amount("/spec/updateStrategy/rollingUpdate/partition") {
                    _ if is_on_delete() => usize::MAX,
                    Some(Amount::Pods(partition)) => partition,
                    _ => 0,
                },
            },
            (_, _, Update::Replace)
                if matches!(style, UpdateStyle::Deployment | UpdateStyle::DeploymentConfig) =>
            {
                Self::Recreate
            }
            (_, _, Update::Rolling { params: Some(params), .. }) => Self::Rolling {
                max_surge: amount(&format!("{params}/maxSurge")).unwrap_or(Amount::Percent(25)),
            },
            _ => Self::Rolling { max_surge: Amount::Percent(25) },
        }
    }
}
