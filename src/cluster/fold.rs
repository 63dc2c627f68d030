//! Folds a dump's pods into cohorts, and those into the workloads that podplace would have been given.

use std::collections::{HashMap, HashSet};

use super::cohort::{Cohort, Phase, Pod};
use super::dump::{self, Declared, Dump, Sample};
use super::owner::{Name, Owner};
use super::{Live, Snapshot};
use crate::inventory::Node;
use crate::k8s::Resources;
use crate::policy::Runs;
use crate::workload::{Admission, Item, Kinds, Release, Workload};

/// Owners may name each other in a ring.
const MOST_OWNERS: usize = 8;

struct Folded {
    name: Name,
    workload: Workload,
    /// Its controller; or, if it is known only by its pods, itself.
    operator: Option<Owner>,
    live: Live,
}

impl Dump {
    /// `nodes` are sorted by name.
    pub fn fold(self, nodes: &[Node], kinds: &Kinds) -> Snapshot {
        let shows_pods = self.has_pods || self.lacks.is_some() && !self.lacks_pods();
        let mut folder = Folder::default();
        self.objects.into_iter().for_each(|object| folder.declare(object));

        let (mut seen, mut positions) = (HashSet::new(), HashMap::new());
        for mut pod in self.pods.into_iter().filter(|pod| seen.insert(pod.fingerprint)) {
            let at = match (positions.get(&pod.cohort), pod.sample.take()) {
                (Some(&at), _) => at,
                (None, Some(sample)) => {
                    *positions.entry(pod.cohort).or_insert(folder.adopt(*sample))
                }
                (None, None) => continue,
            };
            folder.cohorts[at].pods.push(locate(pod, nodes));
        }
        let (lacks, stopping) = (self.lacks.unwrap_or_default(), self.stopping);
        Snapshot { shows_pods, lacks, stopping, ..folder.finish(kinds) }
    }
}

fn locate(dump::Pod { name, node, is_ready, refusal, .. }: dump::Pod, nodes: &[Node]) -> Pod {
    let phase = match node.map(|name| nodes.binary_search_by(|node| (*node.name).cmp(&name))) {
        Some(Ok(node)) => Phase::Bound { node, is_ready },
        Some(Err(_)) => Phase::Lost,
        None => Phase::Pending { refusal },
    };
    Pod { name, phase }
}

#[derive(Default)]
struct Folder {
    all: Vec<Folded>,
    positions: HashMap<Name, usize>,
    cohorts: Vec<Cohort>,
    /// For each cohort, its pods' overhead and priority.
    admitted: Vec<(Resources, i32)>,
    owners: HashMap<Name, Owner>,
    role_annotations: HashMap<Name, String>,
    related: Vec<Item>,
}

impl Folder {
    fn declare(&mut self, declared: Declared) {
        let Declared {
            itself: Owner { name, .. },
            owner,
            role_annotation,
            is_past_deadline,
            items,
        } = declared;
        let mut workloads = Vec::new();
        for item in items {
            match item {
                Item::Workload(workload) => workloads.push(*workload),
                Item::Finding(_) => {}
                related => self.related.push(related),
            }
        }
        self.role_annotations.extend(role_annotation.map(|role| (name.clone(), role)));
        self.owners.extend(owner.clone().map(|owner| (name.clone(), owner)));
        // Of an object with several workloads, only its pods can say which is theirs.
        if let Ok([workload]) = <[_; 1]>::try_from(workloads)
            && !self.positions.contains_key(&name)
        {
            let live = Live { is_declared: true, is_past_deadline, ..Live::default() };
            self.add(Folded { name, workload, operator: owner, live });
        }
    }

    /// Starts a cohort, and finds or makes its workload. Returns the cohort's position.
    fn adopt(&mut self, sample: Sample) -> usize {
        let Sample { owner, presumed, workload, revision, overhead, priority, is_built_in } =
            sample;
        let at = self.cohorts.len();
        if !is_built_in {
            let parent = self.owners.get(&owner.name).filter(|parent| owner.is_step_to(parent));
            let is_declared = self.positions.contains_key(&owner.name);
            let top = parent.cloned().unwrap_or(if is_declared { owner } else { presumed });
            let of = self.positions.get(&top.name).copied().unwrap_or_else(|| {
                let (name, mut workload) = (top.name.clone(), workload.clone());
                (workload.id.kind, workload.id.name) = (name.kind.clone(), name.name.clone());
                self.add(Folded { name, workload, operator: Some(top), live: Live::default() })
            });
            self.all[of].live.cohorts.push(at);
        }
        self.cohorts.push(Cohort { workload, pods: Vec::new(), owner: None, revision });
        self.admitted.push((overhead, priority));
        at
    }

    fn add(&mut self, folded: Folded) -> usize {
        self.positions.insert(folded.name.clone(), self.all.len());
        self.all.push(folded);
        self.all.len() - 1
    }

    fn finish(mut self, kinds: &Kinds) -> Snapshot {
        let operators: HashSet<_> =
            self.all.iter().filter_map(|f| Some(f.operator.as_ref()?.name.clone())).collect();
        // Without pods, a Job is over, and an operator's object is there as what it has made.
        let (mut all, idle): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.all).into_iter().partition(|f| {
                !f.live.cohorts.is_empty()
                    || f.workload.runs() == Runs::Replicas && !operators.contains(&f.name)
            });
        all.iter_mut().for_each(|folded| folded.learn_from_pods(&self.cohorts));

        let split = |f: Folded| (Item::Workload(Box::new(f.workload)), (f.operator, f.live));
        let (workloads, rest): (Vec<_>, Vec<_>) = all.into_iter().map(split).unzip();
        let mut release =
            Release::new(workloads.into_iter().chain(std::mem::take(&mut self.related)));
        let named =
            |(workload, (operator, mut live)): (&mut Box<Workload>, (Option<Owner>, Live))| {
                live.foreign_operator =
                    operator.and_then(|it| self.name_after(it, workload, kinds).err());
                live
            };
        let live: Vec<Live> = release.workloads.iter_mut().zip(rest).map(named).collect();

        for (cohort, (overhead, priority)) in self.cohorts.iter_mut().zip(&self.admitted) {
            cohort.workload.admission =
                Admission::of_pod(&cohort.workload, &release.surroundings, overhead, *priority);
        }
        for (owner, (workload, live)) in release.workloads.iter().zip(&live).enumerate() {
            for &at in &live.cohorts {
                (self.cohorts[at].owner, self.cohorts[at].workload.id) =
                    (Some(owner), workload.id.clone());
            }
        }
        let idle: Vec<_> = idle.into_iter().map(|folded| folded.workload).collect();
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for (at, workload) in release.workloads.iter().map(Box::as_ref).chain(&idle).enumerate() {
            by_name.entry(workload.id.name.clone()).or_default().push(at);
        }
        Snapshot { release, live, cohorts: self.cohorts, idle, by_name, ..Snapshot::default() }
    }

    /// Rules name the object that goes through podplace: the highest owner of a kind that it
    /// places. If there is none, the error is the highest owner of all.
    fn name_after(
        &self,
        first: Owner,
        workload: &mut Workload,
        kinds: &Kinds,
    ) -> Result<(), Owner> {
        let chain = std::iter::successors(Some(&first), |owner| self.owners.get(&owner.name));
        let chain: Vec<_> = chain.take(MOST_OWNERS).collect();
        let top = chain[chain.len() - 1];
        let by_labels = chain.iter().find_map(|owner| {
            let (group, kind, name) = Kinds::maker(&owner.group, &workload.pod_labels)?;
            Some(Owner {
                group: group.into(),
                name: Name { kind: kind.into(), name, ..owner.name.clone() },
            })
        });
        // The workload may be its own first owner, which says nothing of who makes it.
        let is_maker = |owner: &&Owner| {
            kinds.knows(&owner.group, &owner.name.kind)
                && (chain.len() == 1 || owner.name.kind != workload.id.kind)
        };
        let known = by_labels.as_ref().or(chain.iter().copied().rfind(is_maker));
        let Some(Owner { name, .. }) = known else { return Err(top.clone()) };

        if let Some(role) = self.role_annotations.get(name) {
            workload.role_annotation = Some(role.as_str().into());
        }
        let id = &mut workload.id;
        if id.kind != name.kind {
            id.part = Some(std::mem::replace(&mut id.name, name.name.clone()));
            id.kind.clone_from(&name.kind);
        }
        Ok(())
    }
}

impl Folded {
    fn learn_from_pods(&mut self, all: &[Cohort]) {
        let Self { workload, live, .. } = self;
        let cohorts = || live.cohorts.iter().map(|&at| &all[at]);
        live.nodes = cohorts().flat_map(Cohort::nodes).collect();
        live.revisions = cohorts().map(|cohort| cohort.revision).collect::<HashSet<_>>().len();
        if !live.is_declared && workload.runs() == Runs::Replicas {
            workload.spec.replicas = Some(cohorts().map(|cohort| cohort.pods.len()).sum());
        }
        // What all of its pods select, and it does not, comes from their namespace or a webhook.
        let own = &mut workload.spec.pod.node_selector;
        let selectors = || cohorts().map(|cohort| &cohort.workload.spec.pod.node_selector);
        for entry in selectors().next().into_iter().flatten() {
            if own.iter().all(|(key, _)| *key != entry.0)
                && selectors().all(|it| it.contains(entry))
            {
                own.push(entry.clone());
            }
        }
    }
}
