//! One run: manifests and settings in; placements, findings and the placed stream out.

use json_patch::Patch;

use crate::checks::{self, Purpose};
use crate::finding::{Finding, Id, Result};
use crate::manifest::{Rewritten, Source, Stream};
use crate::plan::{self, Context, Placement};
use crate::policy::Policy;
use crate::rules::{self, Assignment};
use crate::settings::Settings;
use crate::workload::{self, Kinds, ObjectReader, Release};

pub struct Manifests<'a> {
    pub stream: Stream<'a>,
    pub release: Release,
}

impl<'a> Manifests<'a> {
    /// Reads the stream. Returns with it the policy in force: the given one, or the stream's own.
    pub fn read(
        sources: &'a [Source<'a>],
        policy: Option<Policy>,
        namespace: Option<&str>,
    ) -> Result<(Self, Option<Policy>)> {
        let manifests = Self::read_by(sources, policy.as_ref(), namespace)?;
        Ok(match embedded_policy(&manifests.stream, policy.is_some())? {
            None => (manifests, policy),
            Some(own) if Kinds::new(&own).is_default() => (manifests, Some(own)),
            Some(own) => (Self::read_by(sources, Some(&own), namespace)?, Some(own)),
        })
    }

    /// Adds what waits for the settings: what operators and admission take from the cluster and, if a rule asks,
    /// which workloads are the platform's.
    pub fn complete(&mut self, settings: &Settings) {
        let nodes = settings.inventory.as_ref().map(|inventory| inventory.nodes.len());
        self.release.fit_to(nodes, settings.kube_version);
        settings.snapshot.iter().for_each(|snapshot| snapshot.admit(&mut self.release));
        if let Some(components) = settings.components() {
            self.release.recognize(components, Some(&self.stream));
        }
    }

    fn read_by(
        sources: &'a [Source<'a>],
        policy: Option<&Policy>,
        namespace: Option<&str>,
    ) -> Result<Self> {
        let kinds = policy.map(Kinds::new).unwrap_or_default();
        let reader = ObjectReader { kinds: &kinds, namespace };
        let (stream, items) =
            Stream::read(sources, |kind| kinds.interest(kind), |o| reader.read(o))?;
        Ok(Self { stream, release: Release::new(items.into_iter().flatten()) })
    }
}

/// Each workload's role. Placements borrow from it.
pub struct Run<'a> {
    cx: &'a Context<'a>,
    assignments: Vec<Assignment<'a>>,
    of_rules: Vec<Finding>,
}

pub struct Outcome<'a> {
    /// One for each workload, in the stream's order.
    pub placements: Vec<Placement<'a>>,
    pub findings: Vec<Finding>,
}

impl<'a> Run<'a> {
    pub fn new(cx: &'a Context<'a>) -> Result<Self> {
        let (assignments, of_rules) = rules::assign(cx.settings, &cx.roles, &cx.release.workloads)?;
        Ok(Self { cx, assignments, of_rules })
    }

    pub fn outcome(&self, purpose: Purpose) -> Outcome<'_> {
        let cx = self.cx;
        let mut plan = plan::plan(cx, &self.assignments);
        let of_roles = checks::review(cx, &mut plan, purpose);
        let mut placements = plan.placements;

        let mut findings = checks::of_the_stream(cx, purpose);
        findings.extend(placements.iter_mut().flat_map(|p| std::mem::take(&mut p.findings)));
        findings.extend(of_roles);
        findings.extend(self.of_rules.iter().cloned());
        if purpose == Purpose::Check {
            findings.extend(placements.iter().filter_map(checks::not_placed));
        }
        Outcome { placements, findings: cx.settings.findings(findings) }
    }
}

/// Kustomize passes the file that declares the function as its `functionConfig`.
fn embedded_policy(stream: &Stream<'_>, has_policy: bool) -> Result<Option<Policy>> {
    let Some((config, location)) = stream.function_config() else { return Ok(None) };
    let mut keys = config.as_object().into_iter().flat_map(|config| config.keys());
    if keys.all(|key| matches!(key.as_str(), "apiVersion" | "kind" | "metadata")) {
        return Ok(None);
    }
    if has_policy {
        let message = "the functionConfig is a policy, and so is --policy: give only one";
        return Err(Finding::new(Id::Usage, message).at(location).into());
    }
    Policy::from_value(&config, &location).map(Some).map_err(|mut error| {
        error.details.insert(0, "in the functionConfig: the policy that kustomize passes".into());
        error
    })
}

/// The placed stream and, if `with_patches`, each workload's patch.
pub fn rewrite(
    stream: &Stream<'_>,
    all: &[Placement<'_>],
    with_patches: bool,
) -> Result<(Rewritten, Vec<Patch>)> {
    let changed: Vec<_> = (all.iter().enumerate())
        .filter(|(_, p)| p.is_changed())
        .map(|(at, p)| (at, p.workload, &p.spec))
        .collect();
    let objects: Vec<_> = changed.chunk_by(|a, b| a.1.object == b.1.object).collect();
    let ids: Vec<_> = objects.iter().map(|workloads| workloads[0].1.object).collect();
    let (placed, reported) = stream.rewrite(&ids, |index, object| {
        let (mut edits, mut reported) = (Vec::new(), Vec::new());
        for &(at, workload, spec) in objects[index] {
            let own = workload.edits(spec);
            reported.extend(with_patches.then(|| (at, workload::patch(object, own.clone()))));
            edits.extend(own);
        }
        (workload::patch(object, edits), reported)
    })?;
    let mut patches = vec![Patch::default(); if with_patches { all.len() } else { 0 }];
    reported.into_iter().flatten().for_each(|(at, patch)| patches[at] = patch);
    Ok((placed, patches))
}
