//! Why a workload is placed as it is. `checks/reasons/` turns each of these into a finding.

use std::sync::Arc;

use crate::cluster::ManagedField;
use crate::k8s::{Requirement, Selector};
use crate::policy::Replicas;
use crate::schedule::Shortage;

#[derive(Clone, Debug)]
pub enum Reason {
    NotMoved(NotMoved),
    /// It keeps its installed placement, which today's rules would not give it.
    Kept,
    /// The stated placement would break this.
    Breach(Breach),
    Pin(PinNote),
    NotScaled(NotScaled),
    /// It is counted on nodes that look like a pool which an autoscaler shrinks.
    HoldsPool,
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
    /// It runs, and is not shown to be free to move.
    Running(RunningTie),
    /// The edits would change none of its nodes, and are not worth a restart or a failed upgrade.
    Needless,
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
    /// It prefers its role's nodes already, and so wants to be able to run elsewhere.
    PrefersRoleNodes,
    /// It asks to be spread over this label, of which the new nodes have fewer values.
    FewerDomains(String),
    /// On a single node, this budget would stop every drain.
    LoneNodeUnderBudget(String),
    /// On a single node, a drain would leave its webhook down, and requests refused.
    LoneNodeUnderWebhook,
    NeedsControlPlane,
    /// Its traffic or its volumes need this agent, which a taint keeps off the new nodes.
    NeedsAgent(String),
    /// It makes pods itself, whose tolerations come from this setting.
    TolerationSetting(&'static str),
    /// Another workload mounts this ReadWriteOnce claim too.
    SharedClaim(String),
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

/// What keeps a guess from moving or restarting a workload that is installed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunningTie {
    Claims,
    HostPath,
    HostAddress,
    /// This Service's clients know its nodes.
    Service(String),
    /// Admission gives its pods rules of their own.
    Admission,
    /// This agent serves its nodes, and a taint keeps it off the new ones.
    Agent(String),
    Owner {
        field: ManagedField,
        manager: String,
    },
    /// This quota leaves no room for the pod that an update starts first.
    Quota(String),
    Downtime,
    /// The snapshot lacks this resource.
    Unseen(String),
    OlderSnapshot,
}

/// Harm by a stated placement, of a sort that the scheduler's model does not show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breach {
    /// Its data is in a path of a node that it must leave.
    DataLeftBehind,
    /// Its new pod must start while the old one holds this claim.
    ClaimHeld(String),
    /// Too few free volumes like this one are on its nodes.
    TooFewVolumes(String),
    /// Admission gives its pods this selector, which its nodes do not meet.
    InjectedSelector(String),
    AgentMissing(String),
    Conflict {
        field: ManagedField,
        manager: String,
    },
    /// This quota leaves no room for the pod that an update starts first.
    QuotaStallsUpdate(String),
    QuotaExceeded(String),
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
    CannotScale(Arc<Shortage>),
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
    /// This manager owns its replicas.
    OtherManager(String),
    /// This quota has no room for more.
    Quota(String),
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
    /// Nothing says that it works with more replicas.
    NotKnownToScale,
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
    /// Karpenter would give each of its many pods a node.
    NodeForEachPod,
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
    Breach(Breach),
    Pin(PinNote),
    NotScaled(NotScaled),
    Spread(SpreadNote),
    HostPort(PortNote),
    Update(UpdateNote)
);
