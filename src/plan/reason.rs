//! Why a workload is placed as it is. `checks/reasons/` turns each of these into a finding.

use std::sync::Arc;

use crate::k8s::{Requirement, Selector};
use crate::policy::Replicas;
use crate::schedule::Shortage;

#[derive(Clone, Debug)]
pub enum Reason {
    NotMoved(NotMoved),
    Pin(PinNote),
    NotScaled(NotScaled),
    Spread(SpreadNote),
    HostPort(PortNote),
    Update(UpdateNote),
}

/// Why its nodes stay as they are.
#[derive(Clone, Debug)]
pub enum NotMoved {
    RoleIsNone,
    /// It is a worker, and there is nothing to keep it off.
    NoDedicatedNodes,
    RoleHasNoNodes,
    /// It is a worker, and all nodes beyond the control plane are dedicated.
    OnlyControlPlaneLeft,
    KindNeedsStatedRole,
    /// It needs an OS or an architecture that its role's nodes lack.
    OtherPlatform(Requirement),
    /// An entry of its own `nodeSelector` rules out its role's nodes.
    OwnSelector {
        key: String,
        value: String,
    },
    TooManyTerms,
    /// Only node affinity can say where it goes, and its kind has none.
    NoFieldForAffinity,
    /// It needs these node labels, of which the inventory knows nothing.
    UnknownLabels(Vec<String>),
    NoNode(NoNode),
    ProjectSelector(ProjectNodes),
    Tied(Tie),
    /// The judge found that the guess does harm.
    TakenBack(Arc<Harm>),
}

/// Something that the scheduler would not notice, and that keeps a guess from moving a workload.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tie {
    PrefersOtherNodes,
    /// This Service sends traffic only to local pods, and no load balancer reaches the new nodes.
    OutsideLoadBalancer {
        service: String,
    },
    WindowsNodes,
    NodesByParameter,
    RoomByParameter,
    AffinityToUnseenPods,
    /// Its anti-affinity may select its own pods, by a label that its operator adds.
    AntiAffinityByOperatorLabel,
    UnknownRuntimeClass(String),
    UnseenDevice,
    VolumeOutOfReach(String),
    UnseenVolumes,
    /// It is installed, and the API server would refuse another pod template.
    Immutable,
    /// The same, if it is installed, which the inputs do not show.
    PerhapsImmutable,
}

/// What a guess would have done.
#[derive(Clone, Debug)]
pub enum Harm {
    /// To the workload itself, even on empty nodes.
    OnEmptyNodes { trouble: Trouble, was_counted: bool },
    /// To the workload itself, on the cluster as it is now.
    OnClusterNow(Trouble),
    /// To the workload at this position.
    ToAnother { victim: usize, trouble: Trouble },
    /// To the release. There were too many guesses to find out which of them is to blame.
    NoRoomForRelease,
}

#[derive(Clone, Debug)]
pub enum Trouble {
    PodsPending(Arc<Shortage>),
    NoSpareNode,
    UpdateStalls(Arc<Shortage>),
    UpdateHasDowntime,
}

/// Why a pinned pod could run on none of its role's nodes.
#[derive(Clone, Debug)]
pub enum NoNode {
    /// No node could meet its selectors, whatever its labels.
    Contradiction,
    /// With the scheduler's account of the nodes.
    Refused(String),
}

/// How many of its nodes OpenShift 3's default selector would leave it.
#[derive(Clone, Copy, Debug)]
pub struct ProjectNodes {
    pub usable: usize,
    pub total: usize,
}

/// About a pin that was written.
#[derive(Clone, Debug)]
pub enum PinNote {
    SelectorReplaced {
        key: String,
        value: String,
    },
    NoFieldForTolerations,
    /// Its namespace forbids the tolerations with these keys. The empty key stands for every taint.
    TolerationsForbidden(Vec<String>),
    UnknownLabels(Vec<String>),
    NoNode(NoNode),
    /// The same, but only if the API server enforces its namespace's selector.
    NoNodeUnderNamespaceSelector(NoNode),
    RoomByParameter,
    ProjectSelector(ProjectNodes),
}

/// Why its replicas stay as they are.
#[derive(Clone, Debug)]
pub enum NotScaled {
    TakenBack(Arc<Harm>),
    KindHasNoReplicas,
    Autoscaled {
        by: String,
    },
    NoField,
    ScaledToZero,
    GuessWithVolumes,
    ElasticRole,
    NoInventory,
    NodesUncertain,
    /// A further pod could not share what this one keeps.
    KeepsState {
        state: State,
        wanted: Replicas,
    },
    GuessWouldLower {
        to: usize,
        wanted: Replicas,
    },
}

#[derive(Clone, Debug)]
pub enum State {
    ReadWriteOnceClaim(String),
    AcmeCertificates,
}

#[derive(Clone, Debug)]
pub enum SpreadNote {
    /// The required term was a guess, and is taken back.
    TakenBack,
    NoFieldForAntiAffinity,
    NoFieldForZones,
    NoFieldForAvoid,
    /// It gets preferred anti-affinity in place of the spread constraint that its rule asks for.
    NoConstraint(NoConstraint),
    /// No node has this topology key.
    KeyUnknown(String),
    /// Some of its nodes lack this topology key.
    KeyMissing(String),
    KindIsNeverSpread,
    /// This Kubernetes cannot select the pods to avoid in other namespaces.
    AvoidsInOwnNamespaceOnly(Selector),
    LacksGroupByLabel(String),
    CopiesShareNoLabel,
    NoLabels,
    /// Its pods share this ReadWriteOnce claim.
    SharedClaim(String),
}

#[derive(Clone, Debug)]
pub enum NoConstraint {
    KubernetesTooOld,
    NoField,
    /// It has one on this key already.
    KeyTaken(String),
}

/// About a spread by host port.
#[derive(Clone, Debug)]
pub enum PortNote {
    Held(u16),
    NoneFree,
    /// The scale group of the workload at this position has it.
    Taken {
        port: u16,
        by: usize,
    },
    UsedByContainer(u16),
    NoContainers,
    /// Its namespace enforces this Pod Security level.
    Forbidden {
        level: String,
    },
}

/// About its update strategy.
#[derive(Clone, Copy, Debug)]
pub enum UpdateNote {
    /// A step of its canary would wait for one more pod than there are nodes.
    NoSurge,
    /// `maxUnavailable: 1`, since its pods may fill its nodes.
    StopsOneFirst,
    /// `maxUnavailable` is raised to this, for the cluster as it is now.
    StopsMoreFirst(usize),
    Downtime(Downtime),
}

/// Why no pod may be up during an update.
#[derive(Clone, Copy, Debug)]
pub enum Downtime {
    OnlyPod,
    /// Its autoscaler may leave it one pod.
    AtMinimumScale,
    /// Its scale group is one node short of what its installed pods may require.
    GroupLacksNode,
    /// On the cluster as it is now, all old pods must be free to stop.
    AllPodsStop,
}

macro_rules! reason_from {
    ($($variant:ident($detail:ty)),*) => {$(
        impl From<$detail> for Reason {
            fn from(detail: $detail) -> Self {
                Self::$variant(detail)
            }
        }
    )*};
}

reason_from!(
    NotMoved(NotMoved),
    Pin(PinNote),
    NotScaled(NotScaled),
    Spread(SpreadNote),
    HostPort(PortNote),
    Update(UpdateNote)
);
