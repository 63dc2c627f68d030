//! Folds a dump's pods into the workloads that podplace would have been given.

use std::collections::{HashMap, HashSet};

use super::dump::{Declared, Dump, Sample};
use super::owner::{Name, Owner};
use crate::inventory::Node;
use crate::policy::Runs;
use crate::workload::{Item, Kinds, Release, Workload};

/// What the cluster shows of a workload.
#[derive(Default)]
pub struct Live {
    /// The node of each pod that has one in the dump.
    pub nodes: Vec<usize>,
    /// Those that wait for a node too.
    pub pods: usize,
    /// Those on a node that the dump lacks.
    pub lost: usize,
    /// Whether its replicas are a count of pods, taken in the middle of an update.
    pub is_miscounted: bool,
    /// The object that makes it, if podplace cannot place that kind.
    pub foreign_operator: Option<Owner>,
}

struct Folded {
    name: Name,
    workload: Workload,
    /// Its controller; or, if it is known only by its pods, itself.
    operator: Option<Owner>,
    is_declared: bool,
    /// The `nodeSelector` of the pods of each of its revisions.
    selectors: Vec<Vec<(String, String)>>,
    live: Live,
}

/// The release, and a [`Live`] for each of its workloads.
pub fn fold(dump: Dump, nodes: &[Node], kinds: &Kinds) -> (Release, Vec<Live>) {
    let mut folder = Folder::default();
    dump.objects.into_iter().for_each(|object| folder.declare(object));

    let (mut seen, mut by_owner) = (HashSet::new(), HashMap::new());
    for pod in dump.pods.into_iter().filter(|pod| seen.insert(pod.fingerprint)) {
        let at = match (by_owner.get(&pod.owner), pod.sample) {
            (Some(&at), _) => at,
            (None, Some(sample)) => {
                let at = folder.adopt(&pod.owner, dump.steps.get(&pod.owner.name), *sample);
                *by_owner.entry(pod.owner).or_insert(at)
            }
            (None, None) => continue,
        };
        let find = |name: Box<str>| nodes.binary_search_by(|node| (*node.name).cmp(&name)).ok();
        let live = &mut folder.all[at].live;
        live.pods += 1;
        match pod.node.map(find) {
            Some(Some(node)) => live.nodes.push(node),
            Some(None) => live.lost += 1,
            None => {}
        }
    }
    folder.finish(kinds)
}

#[derive(Default)]
struct Folder {
    all: Vec<Folded>,
    positions: HashMap<Name, usize>,
    role_annotations: HashMap<Name, String>,
    related: Vec<Item>,
}

impl Folder {
    fn declare(&mut self, Declared { name, controller, items }: Declared) {
        let mut workloads = Vec::new();
        for item in items {
            match item {
                Item::Workload(workload) => workloads.push(*workload),
                related => self.related.push(related),
            }
        }
        let role = workloads.first().and_then(|workload| workload.role_annotation.clone());
        self.role_annotations.extend(role.map(|role| (name.clone(), role)));
        // Of an object with several workloads, only its pods can say which is theirs.
        if let Ok([workload]) = <[_; 1]>::try_from(workloads)
            && !self.positions.contains_key(&name)
        {
            self.add(name, workload, controller, true);
        }
    }

    /// Finds or makes the workload of an owner's pods. `parent` is that owner's own controller.
    fn adopt(&mut self, owner: &Owner, parent: Option<&Owner>, sample: Sample) -> usize {
        let Sample { owner: presumed, mut workload } = sample;
        let is_declared = self.positions.contains_key(&owner.name);
        let top = parent.unwrap_or(if is_declared { owner } else { &presumed });
        let selector = workload.spec.pod.node_selector.clone();
        let at = self.positions.get(&top.name).copied().unwrap_or_else(|| {
            (workload.id.kind, workload.id.name) = (top.name.kind.clone(), top.name.name.clone());
            self.add(top.name.clone(), workload, Some(top.clone()), false)
        });
        self.all[at].selectors.push(selector);
        at
    }

    fn add(&mut self, name: Name, workload: Workload, by: Option<Owner>, declared: bool) -> usize {
        let (selectors, live) = Default::default();
        self.positions.insert(name.clone(), self.all.len());
        self.all.push(Folded {
            name,
            workload,
            operator: by,
            is_declared: declared,
            selectors,
            live,
        });
        self.all.len() - 1
    }

    fn finish(mut self, kinds: &Kinds) -> (Release, Vec<Live>) {
        let operators: HashSet<_> =
            self.all.iter().filter_map(|f| Some(f.operator.as_ref()?.name.clone())).collect();
        // Without pods, a Job is over, and an operator's object is there as what it has made.
        self.all.retain(|f| {
            f.live.pods > 0 || f.workload.runs() == Runs::Replicas && !operators.contains(&f.name)
        });
        self.all.iter_mut().for_each(Folded::learn_from_pods);

        let split = |f: Folded| (Item::Workload(Box::new(f.workload)), (f.operator, f.live));
        let (workloads, rest): (Vec<_>, Vec<_>) = self.all.into_iter().map(split).unzip();
        let mut release = Release::new(workloads.into_iter().chain(self.related));
        let finish = |(workload, (operator, live)): (&mut Workload, (Option<Owner>, Live))| {
            let Some(operator) = operator else { return live };
            if !kinds.knows(&operator.group, &operator.name.kind) {
                return Live { foreign_operator: Some(operator), ..live };
            }
            if let Some(role) = self.role_annotations.get(&operator.name) {
                workload.role_annotation = Some(role.clone());
            }
            workload.is_named_only = kinds.must_be_named(&operator.group, &operator.name.kind);
            // Rules name the object that goes through podplace.
            let (id, Name { kind, name, .. }) = (&mut workload.id, operator.name);
            if id.kind != kind {
                id.part = Some(std::mem::replace(&mut id.name, name));
                id.kind = kind;
            }
            live
        };
        let live = release.workloads.iter_mut().zip(rest).map(finish).collect();
        (release, live)
    }
}

impl Folded {
    fn learn_from_pods(&mut self) {
        if !self.is_declared && self.workload.runs() == Runs::Replicas {
            self.workload.spec.replicas = Some(self.live.pods);
            self.live.is_miscounted = self.selectors.len() > 1;
        }
        // What all of its pods select, and it does not, comes from their namespace or a webhook.
        let own = &mut self.workload.spec.pod.node_selector;
        for entry in self.selectors.first().into_iter().flatten() {
            if own.iter().all(|(key, _)| *key != entry.0)
                && self.selectors.iter().all(|selector| selector.contains(entry))
            {
                own.push(entry.clone());
            }
        }
    }
}
