//! Turns placements into the placed stream: takes recorded edits out, and puts the new ones in.

use std::collections::BTreeMap;
use std::ops::Range;

use json_patch::Patch;
use serde_json::Value;

use crate::checks;
use crate::finding::{Finding, Id, Result};
use crate::kinds::{self, FieldEdit};
use crate::manifest::{Change, Interest, ObjectId, Rewritten, Source, Stream};
use crate::plan::Placement;
use crate::record::{self, Obstacle, Recorded, RecordedRole};
use crate::yaml::{Node, Tree};

pub struct Rewriter<'r> {
    pub stream: &'r Stream<'r>,
    pub recorded: &'r [Recorded],
    pub placements: &'r [Placement<'r>],
    /// Whether each changed object gets a record.
    pub records: bool,
}

pub struct Rewrite {
    pub placed: Rewritten,
    /// If asked for, one for each placement. Together they turn the input into `placed`.
    pub patches: Vec<Patch>,
    pub findings: Vec<Finding>,
    /// `not-placed`, for each recorded object whose edits are no longer the right ones.
    pub outdated: Vec<Finding>,
}

/// An object that may change.
struct Job<'r> {
    recorded: Option<&'r Recorded>,
    /// Positions among the placements.
    workloads: Range<usize>,
}

/// What is to be said of one object.
struct Account {
    patches: Vec<(usize, Patch)>,
    unrecorded: Option<Finding>,
    outdated: Option<Finding>,
}

impl Account {
    fn is_empty(&self) -> bool {
        self.patches.is_empty() && self.unrecorded.is_none() && self.outdated.is_none()
    }
}

impl Rewriter<'_> {
    pub fn rewrite(&self, with_patches: bool) -> Result<Rewrite> {
        let (ids, jobs) = self.jobs(|p| p.is_changed());
        let (placed, accounts) = self.stream.rewrite(&ids, |at, object| {
            let (change, account) = self.change(&jobs[at], object, with_patches);
            (change, (!account.is_empty()).then_some(account))
        })?;
        let patches = vec![Patch::default(); if with_patches { self.placements.len() } else { 0 }];
        let mut rewrite = Rewrite { placed, patches, findings: Vec::new(), outdated: Vec::new() };
        for Account { patches, unrecorded, outdated } in accounts {
            patches.into_iter().for_each(|(at, patch)| rewrite.patches[at] = patch);
            rewrite.findings.extend(unrecorded);
            rewrite.outdated.extend(outdated);
        }
        Ok(rewrite)
    }

    /// Visits each object that holds workloads, with those and with the patch that places it.
    pub fn each_object<T: Send>(
        &self,
        visit: impl Fn(&Value, &[&Placement<'_>], &Patch) -> T + Sync,
    ) -> Result<Vec<T>> {
        let (ids, jobs) = self.jobs(|_| true);
        let visit = |at: usize, object: Node<'_>| {
            let (job, value) = (&jobs[at], object.value());
            let patch = match self.change(job, object, false).0 {
                Change { reset: None, patch } => patch,
                Change { reset: Some(source), patch } => {
                    json_patch::diff(&value, &patched(source, &patch))
                }
            };
            let placements: Vec<_> = job.workloads.clone().map(|at| &self.placements[at]).collect();
            (Change::default(), Some(visit(&value, &placements, &patch)))
        };
        Ok(self.stream.rewrite(&ids, visit)?.1)
    }

    /// The objects that have a record or a wanted placement, in the stream's order.
    fn jobs(&self, is_wanted: fn(&Placement<'_>) -> bool) -> (Vec<ObjectId>, Vec<Job<'_>>) {
        let all = self.placements;
        let wanted = all.iter().filter(|p| is_wanted(p)).map(|p| p.workload.object);
        let mut ids = Vec::with_capacity(all.len());
        ids.extend(wanted.chain(self.recorded.iter().map(|it| it.object)));
        ids.sort();
        ids.dedup();
        let job = |id: &ObjectId| {
            let found = self.recorded.binary_search_by_key(id, |it| it.object);
            let recorded = found.ok().map(|at| &self.recorded[at]);
            let start = all.partition_point(|p| p.workload.object < *id);
            let own = || all[start..].iter().take_while(|p| p.workload.object == *id);
            // Findings name a job's first workload, which should be one that changes.
            let unwanted = own().take_while(|p| recorded.is_none() && !is_wanted(p)).count();
            Job { recorded, workloads: start + unwanted..start + own().count() }
        };
        let jobs = ids.iter().map(job).collect();
        (ids, jobs)
    }

    fn change(&self, job: &Job<'_>, object: Node<'_>, with_patches: bool) -> (Change, Account) {
        match job.recorded {
            None => self.change_source(job, object, with_patches),
            Some(recorded) => self.change_recorded(job, recorded, object, with_patches),
        }
    }

    fn change_source(
        &self,
        job: &Job<'_>,
        source: Node<'_>,
        with_patches: bool,
    ) -> (Change, Account) {
        let mut patch = kinds::patch(source, job.workloads.clone().flat_map(|at| self.edits(at)));
        let records = match self.records {
            true => record::of(source, &patch, |base| self.role_at(job, base)),
            false => Ok(Vec::new()),
        };
        let unrecorded = self.first(job).zip(records.as_ref().err()).map(|(p, obstacle)| {
            let why = match obstacle {
                Obstacle::Parameter => "a template parameter holds the annotations",
                Obstacle::TooLarge => {
                    "its annotations would pass the API server's limit of 256 KiB"
                }
            };
            p.workload.id.finding(Id::CannotExpress, format!("gets no record: {why}"))
        });
        let records = records.unwrap_or_default();

        let mut patches = if with_patches { self.shares(job, source, &patch) } else { Vec::new() };
        if let Some((_, first)) = patches.first_mut() {
            first.0.extend_from_slice(&records);
        }
        patch.0.extend(records);
        (patch.into(), Account { patches, unrecorded, outdated: None })
    }

    /// The role that all of the job's workloads in the object at `base` have.
    fn role_at(&self, job: &Job<'_>, base: &str) -> Option<RecordedRole> {
        let all = &self.placements[job.workloads.clone()];
        // A Template's objects are in order, and may be thousands.
        let order = |it: &str| (it.len(), it.to_owned());
        let start = all.partition_point(|p| order(&p.workload.layout.base) < order(base));
        let own = all[start..].iter().take_while(|p| *p.workload.layout.base == *base);
        let mut roles = own.map(Placement::recorded_role);
        let first = roles.next()?;
        roles.all(|role| role == first).then_some(first)
    }

    fn edits(&self, at: usize) -> Vec<FieldEdit> {
        self.placements[at].workload.edits(&self.placements[at].spec)
    }

    /// A patch for each of an object's workloads. Applied in their order, they do what `whole` does.
    fn shares(&self, job: &Job<'_>, source: Node<'_>, whole: &Patch) -> Vec<(usize, Patch)> {
        let share = |at, of: Node<'_>| (at, kinds::patch(of, self.edits(at)));
        let apart = Vec::from_iter(job.workloads.clone().map(|at| share(at, source)));
        if apart.iter().map(|(_, patch)| patch.len()).sum::<usize>() == whole.len() {
            return apart;
        }
        // Several would add one absent parent, and each wipe out the other's.
        let mut object = source.value();
        let in_turn = job.workloads.clone().map(|at| {
            let (at, patch) = share(at, Tree::of(&object).root());
            object = patched(object.take(), &patch);
            (at, patch)
        });
        in_turn.collect()
    }

    fn change_recorded(
        &self,
        job: &Job<'_>,
        recorded: &Recorded,
        object: Node<'_>,
        with_patches: bool,
    ) -> (Change, Account) {
        let (before, source) = (object.value(), record::source(object));
        let (Change { patch, .. }, mut account) =
            self.change_source(job, Tree::of(&source).root(), false);
        let after = patched(source.clone(), &patch);
        // An object that is still right keeps its text, however it has been formatted since.
        if after == before {
            return (Change::default(), account);
        }
        let (now, wanted) = (record::forget(object), record::forget(Tree::of(&after).root()));
        // Admission appends tolerations to a pod's, so podplace's need not be the last.
        if in_order(&now) != in_order(&wanted) {
            let due = json_patch::diff(&now, &wanted);
            account.outdated = Some(checks::outdated(&recorded.id, self.first(job), &due));
        }
        let reported = job.workloads.clone().next().filter(|_| with_patches);
        account.patches.extend(reported.map(|at| (at, json_patch::diff(&before, &after))));
        (Change { reset: Some(source), patch }, account)
    }

    /// The placement that stands for its object in findings.
    fn first(&self, job: &Job<'_>) -> Option<&Placement<'_>> {
        self.placements[job.workloads.clone()].first()
    }
}

fn patched(mut object: Value, patch: &Patch) -> Value {
    json_patch::patch_unsafe(&mut object, patch).expect("a patch fits its own object");
    object
}

/// With the items of each list sorted, for comparisons in which their order does not count.
fn in_order(value: &Value) -> Value {
    match value {
        Value::Array(items) => {
            let mut items: Vec<_> = items.iter().map(in_order).collect();
            items.sort_by_cached_key(Value::to_string);
            items.into()
        }
        Value::Object(map) => {
            let sorted: BTreeMap<_, _> = map.iter().collect();
            sorted.into_iter().map(|(key, value)| (key.as_str(), in_order(value))).collect()
        }
        scalar => scalar.clone(),
    }
}

/// The stream without the edits that its records list.
pub fn undo(sources: &[Source<'_>], namespace: Option<&str>) -> Result<(Rewritten, Vec<Finding>)> {
    let interest = |_: &str| Interest::IfItMentions(&[record::ANNOTATION]);
    let (stream, found) = Stream::read(sources, interest, |object| {
        Ok(record::read(object, namespace)?.map(|source| (object.id, source.findings)))
    })?;
    let (ids, findings): (Vec<_>, Vec<_>) = found.into_iter().unzip();
    let reset = |_, object: Node<'_>| {
        (Change { reset: Some(record::source(object)), ..Change::default() }, None::<()>)
    };
    Ok((stream.rewrite(&ids, reset)?.0, findings.concat()))
}
