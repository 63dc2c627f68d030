//! The objects of a stream that hold pods, and those that bear on them.

mod acme;
mod admission;
mod argo;
mod basis;
mod canary;
mod component;
mod controller;
mod csi;
mod facts;
mod fields;
mod given;
mod index;
mod indirect;
mod kinds;
mod layout;
mod links;
mod needs;
mod operator;
mod operator_accounts;
pub mod parameter;
mod pod;
mod pool;
mod program;
mod read;
mod related;
mod release;
mod select;
mod spec;
mod strategy;
mod surroundings;
mod unknown;
mod update;
mod volume;
mod write;

use std::fmt;

pub use admission::Admission;
pub use basis::INCIDENTAL_LABELS;
pub use canary::CanaryWeights;
pub use component::Recognition;
pub use controller::Controller;
pub use index::PodIndex;
pub use kinds::Kinds;
pub use layout::Layout;
pub use links::{Links, Scaler};
pub use needs::Needs;
pub use program::Program;
pub use read::{Item, ObjectReader};
pub use release::Release;
pub use select::Match;
pub use spec::Spec;
pub use surroundings::{Surroundings, Volume};
pub use update::{RollingUpdate, UpdateStrategy};
pub use write::{Edit, patch};

use crate::finding::{Finding, Id, Location};
use crate::k8s::{Labels, PodSpec, Selector, SpreadConstraint};
use crate::manifest::ObjectId;
use crate::policy::{self, Field, Policy, Runs};
use crate::yaml::Node;

pub const ROLE_ANNOTATION: &str = "podplace/role";

/// An unknown namespace may be any, since Helm does not say where a release goes.
pub fn may_be_same(one: Option<&str>, other: Option<&str>) -> bool {
    one.zip(other).is_none_or(|(one, other)| one == other)
}

/// Names an object, and says where it is.
#[derive(Clone, Debug)]
pub struct Identity {
    pub kind: String,
    /// Its own, else `--namespace`, else unknown.
    pub namespace: Option<String>,
    pub name: String,
    /// Which of the object's workloads this is, where it has several.
    pub part: Option<String>,
    pub location: Location,
}

impl Identity {
    /// `namespace` is for an object that names none.
    pub fn of(kind: &str, object: Node<'_>, namespace: Option<&str>, location: Location) -> Self {
        let text = |pointer| fields::text(object, pointer);
        let name = text("/metadata/name").or(text("/metadata/generateName"));
        let own_namespace = text("/metadata/namespace").filter(|name| !name.is_empty());
        Self {
            kind: kind.to_owned(),
            namespace: own_namespace.or(namespace).map(str::to_owned),
            name: name.unwrap_or_default().to_owned(),
            part: None,
            location,
        }
    }

    pub fn finding(&self, id: Id, message: impl Into<String>) -> Finding {
        Finding::new(id, message).about(self).at(self.location.clone())
    }

    /// Whether both may name one workload, wherever each is written.
    pub fn is_same(&self, other: &Self) -> bool {
        (&self.name, &self.kind, &self.part) == (&other.name, &other.kind, &other.part)
            && may_be_same(self.namespace.as_deref(), other.namespace.as_deref())
    }

    /// That its annotation names a role which the policy lacks.
    pub fn unknown_role(&self, id: Id, name: &str, policy: &Policy) -> Finding {
        let Finding { message, details, .. } = policy::unknown_role(id, name, policy.role_names());
        let message = format!("has an {message} in its annotation {ROLE_ANNOTATION}");
        self.finding(id, message).details(details)
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.kind)?;
        if let Some(namespace) = &self.namespace {
            write!(f, "{namespace}/")?;
        }
        f.write_str(&self.name)?;
        self.part.iter().try_for_each(|part| write!(f, "[{part}]"))
    }
}

/// One set of like pods. Most objects that hold pods are one workload.
#[derive(Clone, Debug)]
pub struct Workload {
    pub id: Identity,
    pub object: ObjectId,
    pub layout: Layout,
    pub labels: Labels,
    pub role_annotation: Option<Box<str>>,
    /// Whether Helm keeps it from one upgrade to the next, as it does not keep a hook.
    pub in_helm_release: bool,
    /// Whether Helm makes it anew for each install or upgrade.
    pub is_hook: bool,
    pub pod_labels: Labels,
    pub selector: Option<Selector>,
    /// Their repositories, sorted.
    pub images: Box<[String]>,
    pub program: Program,
    hides_rules: bool,
    pub has_volumes: bool,
    pub controller: Controller,
    pub links: Links,
    /// `None` for an application, and for all until [`Release::recognize`] has run.
    pub recognition: Option<Recognition>,
    /// What the catalogue says that its operator gives the pods, if anything.
    given: Option<Box<given::Given>>,
    /// Whether its operator refuses a new placement once it is installed.
    pub is_immutable: bool,
    pub needs: Needs,
    pub admission: Admission,
    pub spec: Spec,
}

/// How many pods a workload may have at once, an update aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pods {
    pub min: usize,
    pub max: usize,
}

impl Pods {
    /// More than any cluster has nodes, and safe to add up.
    const MANY: usize = 1 << 20;

    pub fn exactly(pods: usize) -> Self {
        Self { min: pods, max: pods }
    }
}

impl Workload {
    pub fn runs(&self) -> Runs {
        self.layout.kind().runs
    }

    /// Whether pods that the stream does not show may have the same labels as its own.
    pub fn shares_labels(&self) -> bool {
        self.layout.facts().shares_labels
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
