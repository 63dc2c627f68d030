//! Folds a dump's pods into cohorts, and those into the workloads that podplace would have been given.

use std::collections::{HashMap, HashSet};

use super::cohort::{Cohort, CohortPod, Phase};
use super::dump::{Declared, Dump, ListedPod, Sample, Traces};
use super::owner::{Name, Owner};
use super::snapshot::{Snapshot, WorkloadStatus};
use crate::inventory::Node;
use crate::kinds::Kinds;
use crate::policy::Runs;
use crate::release::{Draft, Environment, Item, Maker, Release};
use crate::workload::Workload;

/// Owners may name each other in a ring.
const MOST_OWNERS: usize = 8;

impl Dump {
    /// `nodes` are sorted by name.
    pub fn fold(self, nodes: &[Node], kinds: &Kinds, environment: Environment<'_>) -> Snapshot {
        let shows_pods = self.shows_pods();
        let mut folder = Folder::default();
        let is_older = self.objects.iter().any(|object| object.is_of_older_snapshot);
        for object in self.objects {
            folder.declare(object);
        }

        let (mut seen, mut positions) = (HashSet::new(), HashMap::new());
        for mut pod in self.pods {
            if !seen.insert(pod.fingerprint) {
                continue;
            }
            let at = match (positions.get(&pod.cohort), pod.sample.take()) {
                (Some(&at), _) => at,
                (None, Some(sample)) => {
                    *positions.entry(pod.cohort).or_insert(folder.adopt(sample))
                }
                (None, None) => continue,
            };
            folder.cohorts[at].pods.push(locate(pod, nodes));
        }
        let (lacks, stopping) = (self.lacks.unwrap_or_default(), self.stopping);
        Snapshot { shows_pods, is_older, lacks, stopping, ..folder.finish(kinds, environment) }
    }
}

fn locate(ListedPod { name, node, is_ready, refusal, .. }: ListedPod, nodes: &[Node]) -> CohortPod {
    let phase = match node.map(|name| nodes.binary_search_by(|node| (*node.name).cmp(&name))) {
        Some(Ok(node)) => Phase::Bound { node, is_ready },
        Some(Err(_)) => Phase::Lost,
        None => Phase::Pending { refusal },
    };
    CohortPod { name, phase }
}

/// A workload that the dump declares, or that its pods show.
struct Found {
    name: Name,
    draft: Box<Draft>,
    /// Its controller; or, if it is known only by its pods, itself.
    operator: Option<Owner>,
    status: WorkloadStatus,
}

/// A cohort whose workload is not made yet.
struct SampledPods {
    sample: Box<Sample>,
    pods: Vec<CohortPod>,
}

#[derive(Default)]
struct Folder {
    found: Vec<Found>,
    /// In `found`.
    positions: HashMap<Name, usize>,
    cohorts: Vec<SampledPods>,
    owners: HashMap<Name, Owner>,
    role_annotations: HashMap<Name, String>,
    traces: HashMap<Name, Traces>,
    related: Vec<Item>,
}

impl Folder {
    fn declare(&mut self, declared: Declared) {
        let Declared { itself, owner, role_annotation, is_past_deadline, traces, items, .. } =
            declared;
        let (is_operators, name) = (!itself.is_built_in(), itself.name);
        let mut drafts = Vec::new();
        for item in items {
            match item {
                Item::Draft(draft) => drafts.push(draft),
                Item::Finding(_) => {}
                related => self.related.push(related),
            }
        }
        if !drafts.is_empty() || traces.record.is_some() || is_operators {
            self.traces.entry(name.clone()).or_insert(traces);
        }
        if let Some(role) = role_annotation {
            self.role_annotations.insert(name.clone(), role);
        }
        if let Some(owner) = &owner {
            self.owners.insert(name.clone(), owner.clone());
        }
        // Of an object with several workloads, only its pods can say which is theirs.
        if let Ok([draft]) = <[_; 1]>::try_from(drafts)
            && !self.positions.contains_key(&name)
        {
            let status =
                WorkloadStatus { is_declared: true, is_past_deadline, ..WorkloadStatus::default() };
            self.add(Found { name, draft, operator: owner, status });
        }
    }

    /// Starts a cohort, and gives it to its workload. Returns the cohort's position.
    fn adopt(&mut self, sample: Box<Sample>) -> usize {
        let at = self.cohorts.len();
        if !sample.is_built_in {
            let workload = self.workload_of(&sample);
            self.found[workload].status.cohorts.push(at);
        }
        self.cohorts.push(SampledPods { sample, pods: Vec::new() });
        at
    }

    /// The position of a pod's workload, which is made from the pod if the dump lacks it.
    fn workload_of(&mut self, sample: &Sample) -> usize {
        let owner = &sample.owner;
        let top = match self.owners.get(&owner.name) {
            Some(parent) if owner.is_step_to(parent) => parent,
            _ if self.positions.contains_key(&owner.name) => owner,
            _ => &sample.presumed,
        };
        if let Some(&at) = self.positions.get(&top.name) {
            return at;
        }
        let mut draft = Box::new(sample.draft.clone());
        draft.workload.id.kind.clone_from(&top.name.kind);
        draft.workload.id.name.clone_from(&top.name.name);
        let (name, operator) = (top.name.clone(), Some(top.clone()));
        self.add(Found { name, draft, operator, status: WorkloadStatus::default() })
    }

    fn add(&mut self, found: Found) -> usize {
        self.positions.insert(found.name.clone(), self.found.len());
        self.found.push(found);
        self.found.len() - 1
    }

    fn finish(mut self, kinds: &Kinds, environment: Environment<'_>) -> Snapshot {
        let operators = self.found.iter().filter_map(|found| found.operator.as_ref());
        let operators: HashSet<_> = operators.map(|operator| operator.name.clone()).collect();

        let (mut items, mut live, mut idle) = (Vec::new(), Vec::new(), Vec::new());
        for mut found in std::mem::take(&mut self.found) {
            // Without pods, a Job is over, and an operator's object is there as what it has made.
            let needs_pods =
                found.draft.workload.runs() == Runs::Replicas && !operators.contains(&found.name);
            if found.status.cohorts.is_empty() && !needs_pods {
                idle.push(found.draft.workload);
                continue;
            }
            found.learn_from_pods(&self.cohorts);
            self.find_maker(&mut found, kinds);
            items.push(Item::Draft(found.draft));
            live.push(found.status);
        }
        items.extend(self.related);
        let release = Release::new(items, environment);

        let cohorts = finish_cohorts(self.cohorts, &release, &live);
        let traces = self.traces;
        let mut snapshot = Snapshot { release, live, cohorts, idle, traces, ..Snapshot::default() };
        snapshot.index_names();
        snapshot
    }

    /// Rules name the object that goes through podplace: the highest owner of a kind that it
    /// places. If there is none, the highest owner of all is a foreign operator.
    fn find_maker(&self, found: &mut Found, kinds: &Kinds) {
        let chain = std::iter::successors(found.operator.as_ref(), |it| self.owners.get(&it.name));
        let chain: Vec<_> = chain.take(MOST_OWNERS).collect();
        let workload = &mut found.draft.workload;
        let maker =
            maker_by_labels(&chain, workload).or_else(|| maker_by_kind(&chain, workload, kinds));
        let Some(maker) = maker else {
            found.status.foreign_operator = chain.last().copied().cloned();
            return;
        };
        if let Some(role) = self.role_annotations.get(&maker) {
            workload.role_annotation = Some(role.as_str().into());
        }
        found.draft.maker = Some(Maker { kind: maker.kind, name: maker.name });
    }
}

fn maker_by_labels(owners: &[&Owner], workload: &Workload) -> Option<Name> {
    owners.iter().find_map(|owner| {
        let (kind, name) = Kinds::maker(&owner.group, &workload.pod_labels)?;
        Some(Name { kind: kind.to_owned(), name, namespace: owner.name.namespace.clone() })
    })
}

fn maker_by_kind(owners: &[&Owner], workload: &Workload, kinds: &Kinds) -> Option<Name> {
    for owner in owners.iter().rev() {
        // The workload may be its own first owner, which says nothing of who makes it.
        let is_itself = owners.len() > 1 && owner.name.kind == workload.id.kind;
        if !is_itself && kinds.knows(&owner.group, &owner.name.kind) {
            return Some(owner.name.clone());
        }
    }
    None
}

/// `statuses` has one for each workload of the release.
fn finish_cohorts(
    all: Vec<SampledPods>,
    release: &Release,
    statuses: &[WorkloadStatus],
) -> Vec<Cohort> {
    let mut owners = vec![None; all.len()];
    for (owner, status) in statuses.iter().enumerate() {
        for &at in &status.cohorts {
            owners[at] = Some(owner);
        }
    }
    let mut cohorts = Vec::with_capacity(all.len());
    for (SampledPods { sample, pods }, owner) in all.into_iter().zip(owners) {
        let Sample { draft, overhead, priority, .. } = *sample;
        let mut workload = draft.into_running(&release.surroundings, &overhead, priority);
        if let Some(owner) = owner {
            workload.id = release.workloads[owner].id.clone();
        }
        cohorts.push(Cohort { workload, pods, owner });
    }
    cohorts
}

impl Found {
    fn learn_from_pods(&mut self, all: &[SampledPods]) {
        let (workload, status) = (&mut self.draft.workload, &mut self.status);
        let cohorts: Vec<_> = status.cohorts.iter().map(|&at| &all[at]).collect();
        let pods = cohorts.iter().flat_map(|cohort| &cohort.pods);
        status.nodes = pods.clone().filter_map(CohortPod::node).collect();
        status.revisions =
            cohorts.iter().map(|it| it.sample.revision).collect::<HashSet<_>>().len();
        if !status.is_declared && workload.runs() == Runs::Replicas {
            workload.spec.replicas = Some(pods.count());
        }

        // What all of its pods select, and it does not, comes from their namespace or a webhook.
        let Some(first) = cohorts.first() else { return };
        let own = &mut workload.spec.pod.node_selector;
        for entry in first.node_selector() {
            if own.iter().all(|(key, _)| *key != entry.0)
                && cohorts.iter().all(|cohort| cohort.node_selector().contains(entry))
            {
                own.push(entry.clone());
                status.added_selector.push(entry.clone());
            }
        }
    }
}

impl SampledPods {
    fn node_selector(&self) -> &[(String, String)] {
        &self.sample.draft.workload.spec.pod.node_selector
    }
}
