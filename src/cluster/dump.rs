//! Reads a dump of a cluster. Only one pod of each owner is read in full.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex, PoisonError};

use super::owner::{Name, Owner};
use crate::finding::{Finding, Id, Location, Result};
use crate::inventory::{Inventory, ListedNode};
use crate::manifest::{self, Interest, Object, ObjectId, Source};
use crate::workload::{Item, ObjectReader, Workload};

pub const COMMAND: &str = "kubectl get nodes,all,apiservices -A -o json";

#[derive(Default)]
pub struct Dump {
    pub pods: Vec<Pod>,
    /// From a ReplicaSet and its like to the workload that it stands for.
    pub steps: HashMap<Name, Owner>,
    pub objects: Vec<Declared>,
}

/// A pod that runs, or waits to.
pub struct Pod {
    /// A hash of its namespace and name, since files may overlap.
    pub fingerprint: u64,
    /// Itself, if it has no controller.
    pub owner: Arc<Owner>,
    pub node: Option<Box<str>>,
    /// The first pod of each owner has one.
    pub sample: Option<Box<Sample>>,
}

/// The workload of a pod, as far as the pod shows it.
pub struct Sample {
    pub owner: Owner,
    pub workload: Workload,
}

/// A workload, or an object that bears on some.
pub struct Declared {
    pub name: Name,
    pub controller: Option<Owner>,
    pub items: Vec<Item>,
}

enum Entry {
    Node(Box<ListedNode>),
    /// `None` for a pod that is not audited.
    Pod(Option<Pod>),
    Step(Box<(Name, Owner)>),
    Declared(Box<Declared>),
}

/// The live nodes, and all the rest.
pub fn read(
    sources: &[Source<'_>],
    at: &Location,
    reader: ObjectReader<'_>,
) -> Result<(Inventory, Dump)> {
    let interest = |kind: &str| match kind {
        "Node" => Interest::Always,
        "Template" => Interest::Never,
        _ => reader.kinds.interest(kind),
    };
    let visitor = Visitor { reader, first_pods: Mutex::default() };
    let (mut nodes, mut dump, mut has_pods) = (Vec::new(), Dump::default(), false);
    for entry in manifest::scan(sources, interest, |object| visitor.visit(object))? {
        match entry {
            Entry::Node(node) => nodes.push(*node),
            Entry::Pod(pod) => {
                has_pods = true;
                dump.pods.extend(pod);
            }
            Entry::Step(step) => dump.steps.extend([*step]),
            Entry::Declared(object) => dump.objects.push(*object),
        }
    }
    let missing = match (nodes.is_empty(), has_pods) {
        (false, true) => return Ok((Inventory::from_listed(nodes, at)?, dump)),
        (false, false) => "no pods",
        (true, true) => "no nodes",
        (true, false) => "no nodes and no pods",
    };
    let error = Finding::new(Id::InvalidManifest, format!("the dump has {missing}"));
    Err(error.at(at.clone()).help(format!("run: {COMMAND} | podplace audit")).into())
}

struct Visitor<'a> {
    reader: ObjectReader<'a>,
    /// The earliest pod of each owner that any thread has come to.
    first_pods: Mutex<HashMap<Arc<Owner>, ObjectId>>,
}

impl Visitor<'_> {
    fn visit(&self, object: &Object<'_>) -> Result<Option<Entry>> {
        if let Some(node) = ListedNode::read(object)? {
            return Ok(Some(Entry::Node(Box::new(node))));
        }
        let (itself, controller) = (Owner::itself(object), Owner::controller_of(object));
        Ok(match controller {
            _ if object.kind == "Pod" && itself.group.is_empty() => {
                Some(Entry::Pod(self.pod(object, itself, controller)?))
            }
            Some(parent) if itself.is_step_to(&parent) => {
                Some(Entry::Step(Box::new((itself.name, parent))))
            }
            _ => self.reader.read(object)?.map(|items| {
                Entry::Declared(Box::new(Declared { name: itself.name, controller, items }))
            }),
        })
    }

    fn pod(&self, pod: &Object<'_>, itself: Owner, owner: Option<Owner>) -> Result<Option<Pod>> {
        let metadata = &pod.value["metadata"];
        if !metadata.is_object() {
            let error = Finding::new(Id::InvalidManifest, "this Pod has no `metadata`");
            return Err(error.at(pod.location("")).into());
        }
        let is_over = matches!(pod.value["status"]["phase"].as_str(), Some("Succeeded" | "Failed"))
            || !metadata["deletionTimestamp"].is_null();
        // These come from no manifest: a kubelet's static pods, and OpenShift's deployers.
        let is_built_in = !metadata["annotations"]["kubernetes.io/config.mirror"].is_null()
            || owner.as_ref().is_some_and(|owner| owner.name.kind == "Node")
            || !metadata["labels"]["openshift.io/deployer-pod-for.name"].is_null();
        if is_over || is_built_in {
            return Ok(None);
        }

        let fingerprint = BuildHasherDefault::<DefaultHasher>::new().hash_one(&itself.name);
        let (owner, is_first) = self.meet(owner.unwrap_or(itself), pod.id);
        let mut sample = None;
        if is_first {
            let owner = owner.presumed_workload(pod.value);
            let workload = owner.sketch(pod, self.reader)?;
            sample = workload.map(|workload| Box::new(Sample { owner, workload }));
        }
        let node = pod.value["spec"]["nodeName"].as_str().filter(|name| !name.is_empty());
        Ok(Some(Pod { fingerprint, owner, node: node.map(Box::from), sample }))
    }

    /// The one copy of an owner, and whether no earlier pod of its has been seen.
    fn meet(&self, owner: Owner, pod: ObjectId) -> (Arc<Owner>, bool) {
        let mut first_pods = self.first_pods.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = first_pods.entry(Arc::new(owner));
        let owner = Arc::clone(entry.key());
        let first = entry.or_insert(pod);
        *first = pod.min(*first);
        (owner, *first == pod)
    }
}
