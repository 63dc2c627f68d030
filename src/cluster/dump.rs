//! Reads a dump of a cluster, or a snapshot. Only one pod of each cohort is read in full.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::{Mutex, PoisonError};

use serde::Deserialize;
use serde_json::Value;

use super::owner::{Name, Owner};
use super::trim;
use crate::finding::{Finding, Id, Result};
use crate::inventory::ListedNode;
use crate::k8s::Resources;
use crate::manifest::{self, Interest, Object, ObjectId, Source};
use crate::workload::{Item, ObjectReader, ROLE_ANNOTATION, Workload};

#[derive(Default)]
pub struct Dump {
    pub(super) pods: Vec<Pod>,
    pub(super) objects: Vec<Declared>,
    /// Whether it lists pods, if only those that are over.
    pub has_pods: bool,
    /// What `podplace snapshot` could not list, if it has said so.
    pub(super) lacks: Option<Vec<String>>,
}

/// A pod that runs, or waits to.
pub struct Pod {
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

/// What one pod shows of its cohort.
pub struct Sample {
    /// Itself, if it has no controller.
    pub owner: Owner,
    /// The workload behind that owner, going by its name.
    pub presumed: Owner,
    pub workload: Workload,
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
    pub items: Vec<Item>,
}

enum Entry {
    Node(Box<ListedNode>),
    /// `None` for a pod that is over.
    Pod(Option<Pod>),
    Declared(Box<Declared>),
    Lacks(Vec<String>),
}

impl Dump {
    /// Its nodes, and all the rest.
    pub fn read(
        sources: &[Source<'_>],
        reader: ObjectReader<'_>,
    ) -> Result<(Vec<ListedNode>, Self)> {
        let visitor = Visitor { reader, first_pods: Mutex::default() };
        let (mut nodes, mut dump) = (Vec::new(), Self::default());
        for entry in manifest::scan(sources, interest, |object| visitor.visit(object))? {
            match entry {
                Entry::Node(node) => nodes.push(*node),
                Entry::Pod(pod) => {
                    dump.has_pods = true;
                    dump.pods.extend(pod);
                }
                Entry::Declared(object) => dump.objects.push(*object),
                Entry::Lacks(resources) => dump.lacks.get_or_insert_default().extend(resources),
            }
        }
        Ok((nodes, dump))
    }

    pub fn extend(&mut self, other: Self) {
        self.pods.extend(other.pods);
        self.objects.extend(other.objects);
        self.has_pods |= other.has_pods;
        self.lacks = self.lacks.take().or(other.lacks);
    }

    pub fn is_empty(&self) -> bool {
        !self.has_pods && self.objects.is_empty() && self.lacks.is_none()
    }
}

pub(super) fn interest(kind: &str) -> Interest {
    if trim::NEVER_KEPT.contains(&kind) { Interest::Never } else { Interest::Always }
}

/// Whether a pod has ended, or is about to, so that it bears on no other.
pub(super) fn is_over(pod: &Value) -> bool {
    matches!(pod["status"]["phase"].as_str(), Some("Succeeded" | "Failed"))
        || !pod["metadata"]["deletionTimestamp"].is_null()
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
        let (itself, value) = (Owner::itself(object), object.value);
        if object.kind == "Pod" && itself.group.is_empty() {
            return Ok(Some(Entry::Pod(self.pod(object, itself)?)));
        }
        if (object.api_version, object.kind) == trim::MARKER {
            return Ok(Some(Entry::Lacks(Vec::deserialize(&value["lacks"]).unwrap_or_default())));
        }

        let owner = Owner::controller_of(object).or_else(|| Owner::first_of(object));
        // Of an operator's object a snapshot keeps only the name, so no more is read of it here.
        let is_read = trim::keeps_spec(&itself.group, value)
            && !owner.as_ref().is_some_and(|it| itself.is_step_to(it));
        let mut items =
            if is_read { self.reader.read(object)?.unwrap_or_default() } else { Vec::new() };
        for item in &mut items {
            if let Item::Workload(workload) = item {
                trim::restore_program(&mut workload.program, value);
            }
        }
        let role_annotation =
            value["metadata"]["annotations"][ROLE_ANNOTATION].as_str().map(str::to_owned);
        let is_past_deadline =
            condition(value, "Progressing")["reason"] == "ProgressDeadlineExceeded";
        let matters = owner.is_some() || role_annotation.is_some() || !items.is_empty();
        let declared = || Declared { itself, owner, role_annotation, is_past_deadline, items };
        Ok(matters.then(|| Entry::Declared(Box::new(declared()))))
    }

    fn pod(&self, pod: &Object<'_>, itself: Owner) -> Result<Option<Pod>> {
        let (metadata, spec) = (&pod.value["metadata"], &pod.value["spec"]);
        if !metadata.is_object() {
            let error = Finding::new(Id::InvalidManifest, "this Pod has no `metadata`");
            return Err(error.at(pod.location("")).into());
        }
        if is_over(pod.value) {
            return Ok(None);
        }

        let (fingerprint, name) = (hash(&itself.name), itself.name.name.as_str().into());
        let owner = Owner::controller_of(pod).filter(|it| it.name.kind != "Node").unwrap_or(itself);
        let revision = hash((&owner.name, &metadata["labels"]["controller-revision-hash"]));
        let each = |list: &str, key: &'static str| {
            spec[list].as_array().into_iter().flatten().map(move |it| &it[key])
        };
        let claims = each("volumes", "persistentVolumeClaim")
            .map(|it| &it["claimName"])
            .filter(|it| !it.is_null());
        let requests = each("containers", "resources").map(|it| &it["requests"]);
        let cohort = requests.chain(claims).fold(revision, |so_far, part| hash((so_far, part)));
        let sample =
            if self.is_first(cohort, pod.id) { self.sample(pod, owner, revision)? } else { None };

        let scheduled = condition(pod.value, "PodScheduled");
        let is_refused = scheduled["status"] == "False" && scheduled["reason"] != "SchedulingGated";
        let ready = &condition(pod.value, "Ready")["status"];
        Ok(Some(Pod {
            fingerprint,
            cohort,
            name,
            node: spec["nodeName"].as_str().filter(|name| !name.is_empty()).map(Box::from),
            is_ready: *ready == "True"
                || ready.is_null() && pod.value["status"]["phase"] != "Pending",
            refusal: is_refused
                .then(|| scheduled["message"].as_str().unwrap_or("no reason is given").into()),
            sample,
        }))
    }

    fn sample(&self, pod: &Object<'_>, owner: Owner, revision: u64) -> Result<Option<Box<Sample>>> {
        let (metadata, spec) = (&pod.value["metadata"], &pod.value["spec"]);
        let presumed = owner.presumed_workload(pod.value);
        let Some(mut workload) = presumed.sketch(pod, self.reader)? else { return Ok(None) };
        trim::restore_program(&mut workload.program, pod.value);
        Ok(Some(Box::new(Sample {
            owner,
            presumed,
            workload,
            revision,
            overhead: Resources::deserialize(&spec["overhead"]).unwrap_or_default(),
            priority: i32::deserialize(&spec["priority"]).unwrap_or(0),
            is_built_in: !metadata["annotations"]["kubernetes.io/config.mirror"].is_null()
                || Owner::controller_of(pod)
                    .is_some_and(|Owner { name: Name { kind, .. }, .. }| kind == "Node")
                || !metadata["labels"]["openshift.io/deployer-pod-for.name"].is_null(),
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

/// Null if the object has none of this type.
fn condition<'v>(object: &'v Value, name: &str) -> &'v Value {
    let mut all = object["status"]["conditions"].as_array().into_iter().flatten();
    all.find(|condition| condition["type"] == name).unwrap_or(&Value::Null)
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
