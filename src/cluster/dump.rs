//! Reads a dump of a cluster, or a snapshot. Only one pod of each cohort is read in full.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::{Mutex, PoisonError};

use serde::Deserialize;
use serde_json::Value;

use super::format::{self, has_ended, interest};
use super::managers::Managers;
use super::owner::{Name, Owner};
use super::resources::PODS;
use crate::finding::{Finding, Id, Result};
use crate::inventory::ListedNode;
use crate::k8s::Resources;
use crate::manifest::{self, Feed, Object, ObjectId};
use crate::record::InstalledRecord;
use crate::release::{Draft, Item, ObjectReader};
use crate::workload::{HELM_NAMESPACE, HELM_RELEASE, ROLE_ANNOTATION};
use crate::yaml::Node;

/// Each takes about 5 KB to the end of a run. Kubernetes supports 150,000 pods.
const MAX_WORKLOADS: usize = 400_000;

#[derive(Default)]
pub struct Dump {
    pub(super) pods: Vec<ListedPod>,
    pub(super) objects: Vec<Declared>,
    pub(super) stopping: Vec<Stopping>,
    /// Whether it lists pods, if only those that are over.
    has_pods: bool,
    /// What `podplace snapshot` could not list, if it has said so.
    pub(super) lacks: Option<Vec<String>>,
    /// The `data` of the ConfigMap that holds the cluster's policy.
    pub policy: Option<Value>,
}

/// A pod that runs, or waits to.
pub struct ListedPod {
    /// A hash of its namespace and name, since files may overlap.
    pub fingerprint: u64,
    /// A hash of what it shares with the others of its cohort.
    pub cohort: u64,
    pub name: Box<str>,
    pub node: Option<Box<str>>,
    pub is_ready: bool,
    pub refusal: Option<Box<str>>,
    /// The first pod of each cohort has one.
    pub sample: Option<Box<Sample>>,
}

/// A pod that is being deleted. It bears on no other, but its controller may wait for it.
#[derive(Debug)]
pub struct Stopping {
    pub(super) workload: Name,
    pub name: String,
    pub node: String,
}

/// What one pod shows of its cohort.
pub struct Sample {
    /// Itself, if it has no controller.
    pub owner: Owner,
    /// The workload behind that owner, going by its name.
    pub presumed: Owner,
    pub draft: Draft,
    pub revision: u64,
    pub overhead: Resources,
    pub priority: i32,
    /// Whether it comes from no manifest: a kubelet's static pod, or one of OpenShift's deployers.
    pub is_built_in: bool,
}

/// Any object but a node or a pod.
pub struct Declared {
    pub itself: Owner,
    pub owner: Option<Owner>,
    pub role_annotation: Option<String>,
    pub is_past_deadline: bool,
    pub is_of_older_snapshot: bool,
    pub traces: Traces,
    pub items: Vec<Item>,
}

/// What those who have written to an object have left on it.
#[derive(Debug)]
pub struct Traces {
    pub record: Option<InstalledRecord>,
    pub managers: Managers,
    pub helm_release: Option<String>,
    pub helm_namespace: Option<String>,
}

enum Entry {
    Node(Box<ListedNode>),
    /// `None` for a pod that is over.
    Pod(Option<ListedPod>),
    Stopping(Box<Stopping>),
    Declared(Box<Declared>),
    Lacks(Vec<String>),
    Policy(Box<Value>),
}

impl Dump {
    /// Its nodes, and all the rest.
    pub fn read(feeds: Vec<Feed<'_>>, reader: ObjectReader<'_>) -> Result<(Vec<ListedNode>, Self)> {
        let visitor = Visitor { reader, first_pods: Mutex::default() };
        let (mut nodes, mut dump, mut workloads) = (Vec::new(), Self::default(), 0);
        let keep = |entry| {
            match entry {
                Entry::Node(node) => nodes.push(*node),
                Entry::Pod(pod) => {
                    workloads += usize::from(pod.as_ref().is_some_and(|it| it.sample.is_some()));
                    dump.has_pods = true;
                    dump.pods.extend(pod);
                }
                Entry::Stopping(pod) => {
                    dump.has_pods = true;
                    dump.stopping.push(*pod);
                }
                Entry::Declared(object) => {
                    workloads += object.items.len();
                    dump.objects.push(*object);
                }
                Entry::Lacks(resources) => dump.lacks.get_or_insert_default().extend(resources),
                Entry::Policy(data) => dump.policy = Some(*data),
            }
            if workloads > MAX_WORKLOADS {
                let message = "the dump is over the limit of 400,000 workloads and related objects";
                return Err(Finding::new(Id::LimitExceeded, message).into());
            }
            Ok(())
        };
        manifest::scan_dumps(feeds, interest, |object| visitor.visit(object), keep)?;
        Ok((nodes, dump))
    }

    pub fn extend(&mut self, other: Self) {
        self.pods.extend(other.pods);
        self.objects.extend(other.objects);
        self.stopping.extend(other.stopping);
        self.has_pods |= other.has_pods;
        self.lacks = self.lacks.take().or(other.lacks);
        if let Some(lacks) = self.lacks.as_mut().filter(|_| self.has_pods) {
            lacks.retain(|resource| resource != PODS.name);
        }
        self.policy = self.policy.take().or(other.policy);
    }

    /// Whether `podplace snapshot` has said that it could not list them.
    pub fn lacks_pods(&self) -> bool {
        self.lacks.iter().flatten().any(|resource| resource == PODS.name)
    }

    /// Whether it has every pod, if only because the cluster has none.
    pub fn shows_pods(&self) -> bool {
        self.has_pods || self.lacks.is_some() && !self.lacks_pods()
    }

    pub fn is_empty(&self) -> bool {
        !self.has_pods && self.objects.is_empty() && self.lacks.is_none()
    }
}

fn is_deleted(pod: Node<'_>) -> bool {
    pod.at(&["metadata", "deletionTimestamp"]).is_some()
}

fn stopping(pod: &Object<'_>) -> Option<Stopping> {
    let value = Some(pod.node).filter(|&it| is_deleted(it) && !has_ended(it))?;
    Some(Stopping {
        workload: Owner::controller_of(pod)?.presumed_workload(value).name,
        name: value.str_at(&["metadata", "name"])?.to_owned(),
        node: value.str_at(&["spec", "nodeName"])?.to_owned(),
    })
}

struct Visitor<'a> {
    reader: ObjectReader<'a>,
    /// The earliest pod of each cohort that any thread has come to.
    first_pods: Mutex<HashMap<u64, ObjectId>>,
}

impl Visitor<'_> {
    fn visit(&self, object: &Object<'_>) -> Result<Option<Entry>> {
        if let Some(node) = ListedNode::read(object)? {
            return Ok(Some(Entry::Node(Box::new(node))));
        }
        let (itself, value) = (Owner::itself(object), object.node);
        if object.kind == "Pod" && itself.group.is_empty() {
            return Ok(Some(match stopping(object) {
                Some(pod) => Entry::Stopping(pod.into()),
                None => Entry::Pod(self.pod(object, itself)?),
            }));
        }
        if (object.api_version, object.kind) == format::MARKER {
            let lacks = Vec::deserialize(object.field("lacks")).unwrap_or_default();
            return Ok(Some(Entry::Lacks(lacks)));
        }
        if object.kind == "ConfigMap" {
            let policy = || Entry::Policy(object.value["data"].clone().into());
            return Ok(format::holds_policy(object).then(policy));
        }

        let owner = Owner::controller_of(object).or_else(|| Owner::first_of(object));
        // Of an operator's object a snapshot keeps only the name, so no more is read of it here.
        let is_read = format::keeps_spec(&itself.group, value)
            && !owner.as_ref().is_some_and(|it| itself.is_step_to(it));
        let mut items =
            if is_read { self.reader.read(object)?.unwrap_or_default() } else { Vec::new() };
        for item in &mut items {
            if let Item::Draft(draft) = item {
                format::restore_program(&mut draft.workload.program, value);
            }
        }
        let [role_annotation, helm_release, helm_namespace] =
            [ROLE_ANNOTATION, HELM_RELEASE, HELM_NAMESPACE]
                .map(|key| value.str_at(&["metadata", "annotations", key]).map(str::to_owned));
        let is_past_deadline =
            condition(value, "Progressing")("reason") == Some("ProgressDeadlineExceeded");
        let record = InstalledRecord::read(value, object.kind);
        let may_make_workloads = helm_release.is_some() && !itself.is_built_in();
        let is_annotated = role_annotation.is_some() || record.is_some() || may_make_workloads;
        if owner.is_none() && items.is_empty() && !is_annotated {
            return Ok(None);
        }
        Ok(Some(Entry::Declared(Box::new(Declared {
            itself,
            owner,
            role_annotation,
            is_past_deadline,
            is_of_older_snapshot: format::is_of_older_snapshot(value),
            traces: Traces {
                record,
                managers: Managers::read(value),
                helm_release,
                helm_namespace,
            },
            items,
        }))))
    }

    fn pod(&self, pod: &Object<'_>, itself: Owner) -> Result<Option<ListedPod>> {
        let value = pod.node;
        if !value.get("metadata").is_some_and(Node::is_mapping) {
            let error = Finding::new(Id::InvalidManifest, "this Pod has no `metadata`");
            return Err(error.at(pod.location("")).into());
        }
        if has_ended(value) || is_deleted(value) {
            return Ok(None);
        }

        let (fingerprint, name) = (hash(&itself.name), itself.name.name.as_str().into());
        let owner = Owner::controller_of(pod).filter(|it| it.name.kind != "Node").unwrap_or(itself);
        let label = value.at(&["metadata", "labels", "controller-revision-hash"]);
        let revision = hash((&owner.name, label.and_then(Node::text)));
        let each = |list, keys: &'static [&str]| {
            value.items_at(&["spec", list]).map(|item| item.at(keys).map(Node::value))
        };
        let claims =
            each("volumes", &["persistentVolumeClaim", "claimName"]).filter(Option::is_some);
        let requests = each("containers", &["resources", "requests"]);
        let cohort = requests.chain(claims).fold(revision, |so_far, part| hash((so_far, part)));
        let sample =
            if self.is_first(cohort, pod.id) { self.sample(pod, owner, revision)? } else { None };

        let scheduled = condition(value, "PodScheduled");
        let is_refused =
            scheduled("status") == Some("False") && scheduled("reason") != Some("SchedulingGated");
        let has_started = || value.str_at(&["status", "phase"]) != Some("Pending");
        Ok(Some(ListedPod {
            fingerprint,
            cohort,
            name,
            node: value
                .str_at(&["spec", "nodeName"])
                .filter(|name| !name.is_empty())
                .map(Box::from),
            is_ready: condition(value, "Ready")("status")
                .map_or_else(has_started, |is| is == "True"),
            refusal: is_refused
                .then(|| scheduled("message").unwrap_or("no reason is given").into()),
            sample,
        }))
    }

    fn sample(&self, pod: &Object<'_>, owner: Owner, revision: u64) -> Result<Option<Box<Sample>>> {
        let spec = |key| pod.node.at(&["spec", key]).map(Node::value).unwrap_or_default();
        let has = |map, key| pod.node.at(&["metadata", map, key]).is_some();
        let presumed = owner.presumed_workload(pod.node);
        let Some(mut draft) = presumed.sketch(pod, self.reader)? else { return Ok(None) };
        format::restore_program(&mut draft.workload.program, pod.node);
        Ok(Some(Box::new(Sample {
            owner,
            presumed,
            draft,
            revision,
            overhead: Resources::deserialize(spec("overhead")).unwrap_or_default(),
            priority: i32::deserialize(spec("priority")).unwrap_or(0),
            is_built_in: has("annotations", "kubernetes.io/config.mirror")
                || Owner::controller_of(pod).is_some_and(|owner| owner.name.kind == "Node")
                || has("labels", "openshift.io/deployer-pod-for.name"),
        })))
    }

    /// Whether no earlier pod of the cohort has been seen.
    fn is_first(&self, cohort: u64, pod: ObjectId) -> bool {
        let mut first_pods = self.first_pods.lock().unwrap_or_else(PoisonError::into_inner);
        let first = first_pods.entry(cohort).or_insert(pod);
        *first = pod.min(*first);
        *first == pod
    }
}

/// Gives the fields of the object's condition of this type, if it has one.
fn condition<'t>(object: Node<'t>, name: &str) -> impl Fn(&str) -> Option<&'t str> {
    let mut all = object.items_at(&["status", "conditions"]);
    let found = all.find(|condition| condition.str_at(&["type"]) == Some(name));
    move |key| found?.str_at(&[key])
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
