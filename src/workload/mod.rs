//! The model of a workload: all that podplace knows of one set of like pods.
//!
//! Nothing here reads a manifest. `release/` makes each workload, and nothing changes it afterwards.

mod additions;
mod admission;
mod canary;
mod controller;
mod identity;
mod layout;
mod links;
mod needs;
pub mod parameter;
mod program;
mod quota;
mod recognition;
mod select;
mod spec;
mod update;
mod volume;
mod written;

pub use additions::OperatorAdditions;
pub use admission::{Admission, Namespace, Priority, RuntimeClass};
pub use canary::CanaryWeights;
pub use controller::{Controller, Pods};
pub use identity::{Identity, ROLE_ANNOTATION, may_be_same};
pub use layout::{ActiveDefault, KindLayout};
pub use links::{Links, Scaler};
pub use needs::{Csi, Needs};
pub use program::Program;
pub use quota::Quota;
pub use recognition::{Evidence, Recognition};
pub use select::{Added, Match};
pub use spec::Spec;
pub use update::{RollingUpdate, UpdateStrategy};
pub use volume::{Claim, Origin, Volume};
pub use written::Written;

use crate::catalog::Component;
use crate::k8s::{Labels, PodSpec, Selector, SpreadConstraint};
use crate::manifest::ObjectId;
use crate::policy::{Field, Runs};

/// The annotation in which Helm names the release of an object that it has installed.
pub const HELM_RELEASE: &str = "meta.helm.sh/release-name";
pub const HELM_NAMESPACE: &str = "meta.helm.sh/release-namespace";

/// Labels that say nothing of which pods belong together. On a version a selector would miss the
/// old pods, and on a tool's name it would take in other releases'.
pub const INCIDENTAL_LABELS: &[&str] = &[
    "app.kubernetes.io/managed-by",
    "app.kubernetes.io/version",
    "chart",
    "helm.sh/chart",
    "heritage",
    "revision",
    "version",
];

/// One set of like pods. Most objects that hold pods are one workload.
#[derive(Clone, Debug)]
pub struct Workload {
    pub id: Identity,
    pub object: ObjectId,
    pub layout: KindLayout,
    pub labels: Labels,
    pub role_annotation: Option<Box<str>>,
    /// Whether Helm keeps it from one upgrade to the next, as it does not keep a hook.
    pub in_helm_release: bool,
    /// The release that has installed it. Only a cluster's objects show that.
    pub helm_release: Option<Box<str>>,
    /// Whether Helm makes it anew for each install or upgrade.
    pub is_hook: bool,
    pub pod_labels: Labels,
    pub selector: Option<Selector>,
    /// Their repositories, sorted.
    pub images: Box<[String]>,
    /// A hash of their tags, by which an upgrade shows that it restarts the pods.
    pub image_tags: u64,
    pub program: Program,
    /// Whether a Template's parameter may hold a host port, or a rule about other pods.
    pub hides_rules: bool,
    /// Whether pods that the stream does not show may have the same labels as its own.
    pub shares_labels: bool,
    /// Whether an operator labels its pods, perhaps with more labels than podplace knows of.
    pub has_operator_labels: bool,
    pub has_volumes: bool,
    pub controller: Controller,
    pub links: Links,
    /// `None` for an application, and for all if no rule asks for the catalogue.
    pub recognition: Option<Recognition>,
    /// What the catalogue says that its operator gives the pods, if anything.
    pub additions: Option<Box<OperatorAdditions>>,
    /// Whether its operator refuses a new placement once it is installed.
    pub is_immutable: bool,
    pub needs: Needs,
    pub admission: Admission,
    pub spec: Spec,
}

impl Workload {
    pub fn runs(&self) -> Runs {
        self.layout.kind().runs
    }

    /// Whether pods that the stream does not show may have the same labels as its own.
    pub fn shares_labels(&self) -> bool {
        self.shares_labels
    }

    /// Its entry in the catalogue.
    pub fn component(&self) -> Option<&'static Component> {
        self.recognition?.component()
    }

    /// The namespace of its pods, if known.
    pub fn namespace(&self) -> Option<&str> {
        let of_kind = self.layout.kind().pod_namespace.as_ref().map(|name| name.0.as_str());
        of_kind.or(self.id.namespace.as_deref())
    }

    /// Whether a Template's parameter has a say in which nodes `pod` may run on.
    pub fn selects_by_parameter(&self, pod: &PodSpec) -> bool {
        let is_hidden = |field| self.layout.locked.contains(&field);
        [Field::NodeSelector, Field::NodeAffinity].into_iter().any(is_hidden)
            || pod
                .node_requirements()
                .any(|requirement| !parameter::is_known_requirement(&requirement))
            || pod.node_name.as_ref().is_some_and(|name| !parameter::is_known(name))
    }

    /// Whether a Template's parameter has a say in how many nodes its pods need.
    pub fn needs_room_by_parameter(&self) -> bool {
        let pod = &self.spec.pod;
        let has_hard_rules = || {
            !pod.anti_affinity.is_empty()
                || pod.constraints.iter().any(SpreadConstraint::is_hard)
                || pod.host_ports().next().is_some()
        };
        self.hides_rules || self.layout.replicas_locked && has_hard_rules()
    }

    /// How many pods it has with this spec. A DaemonSet's depend on the nodes, and count as one.
    pub fn pods(&self, spec: &Spec) -> Pods {
        let pods = match (&self.links.scaler, self.runs()) {
            // Applying a written `replicas` sets the count, until the autoscaler next changes it.
            (Some(Scaler { pods, .. }), _) => {
                let written = spec.replicas.unwrap_or(0);
                Pods { min: pods.min.max(written), max: pods.max.max(written) }
            }
            (None, Runs::Replicas) if self.layout.has_replicas() => {
                Pods::exactly(spec.replicas.unwrap_or(1))
            }
            (None, Runs::Replicas) => {
                self.controller.fixed_pods.map_or(Pods { min: 1, max: Pods::MANY }, Pods::exactly)
            }
            (None, _) => Pods::exactly(1),
        };
        let total = |pods: usize| pods.saturating_mul(self.controller.shards).min(Pods::MANY);
        Pods { min: total(pods.min), max: total(pods.max) }
    }
}
