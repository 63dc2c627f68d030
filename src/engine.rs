//! One run: manifests and settings in; placements, findings and the placed stream out.

use json_patch::Patch;

use crate::checks::{self, Purpose};
use crate::finding::{Finding, Id, Result};
use crate::kinds::Kinds;
use crate::manifest::{Object, Rewritten, Source, Stream};
use crate::plan::{self, Context, Placement};
use crate::policy::Policy;
use crate::record::{self, Recorded};
use crate::release::{Environment, Item, ObjectReader, Release, RunningCluster};
use crate::rewrite::{Rewrite, Rewriter};
use crate::rules::Assignment;
use crate::settings::Settings;

pub struct Manifests<'a> {
    pub stream: Stream<'a>,
    /// Its objects are read without the edits that their records list.
    pub release: Release,
    /// In the stream's order.
    pub recorded: Vec<Recorded>,
}

impl Manifests<'_> {
    pub fn rewriter<'r>(
        &'r self,
        placements: &'r [Placement<'r>],
        settings: &Settings,
    ) -> Rewriter<'r> {
        let Self { stream, recorded, .. } = self;
        Rewriter { stream, recorded, placements, records: settings.records }
    }
}

/// Manifests whose objects are read, each by itself. The stream may hold the policy, so this
/// comes before the settings.
pub struct ParsedManifests<'a> {
    pub stream: Stream<'a>,
    items: Vec<Item>,
    recorded: Vec<Recorded>,
    sources: &'a [Source<'a>],
    namespace: Option<&'a str>,
    kinds: Kinds,
}

impl<'a> ParsedManifests<'a> {
    /// Reads the stream. Returns with it the policy in force: the given one, or the stream's own.
    pub fn read(
        sources: &'a [Source<'a>],
        policy: Option<Policy>,
        namespace: Option<&'a str>,
    ) -> Result<(Self, Option<Policy>)> {
        let kinds = policy.as_ref().map(Kinds::new).unwrap_or_default();
        let manifests = Self::read_by(sources, kinds, namespace)?;
        let embedded = embedded_policy(&manifests.stream, policy.is_some())?;
        Ok((manifests, policy.or(embedded)))
    }

    /// Makes the workloads, in which the settings have a say.
    pub fn complete(mut self, settings: &Settings) -> Result<Manifests<'a>> {
        // The stream's policy or the cluster's may teach kinds that were not known at first.
        let kinds = Kinds::new(&settings.policy);
        if kinds.extends(&self.kinds) {
            self = Self::read_by(self.sources, kinds, self.namespace)?;
        }
        let Self { stream, items, recorded, .. } = self;
        let environment = Environment {
            stream: Some(&stream),
            nodes: settings.inventory.as_ref().map(|inventory| inventory.nodes.len()),
            version: Some(settings.kube_version),
            cluster: settings.snapshot.as_ref().map(|it| it as &dyn RunningCluster),
            uses_catalog: settings.uses_catalog,
            known_roles: None,
        };
        let release = Release::new(items, environment);
        Ok(Manifests { stream, release, recorded })
    }

    fn read_by(
        sources: &'a [Source<'a>],
        kinds: Kinds,
        namespace: Option<&'a str>,
    ) -> Result<Self> {
        let reader = ObjectReader { kinds: &kinds, namespace };
        let (stream, found) =
            Stream::read(sources, |kind| reader.interest(kind), |o| read_source(reader, o))?;
        let (mut items, mut recorded) = (Vec::new(), Vec::new());
        for (of_object, record) in found {
            items.extend(of_object);
            recorded.extend(record.map(|it| *it));
        }
        Ok(Self { stream, items, recorded, sources, namespace, kinds })
    }
}

/// What an object holds, and its record if it has one.
type Found = (Vec<Item>, Option<Box<Recorded>>);

fn read_source(reader: ObjectReader<'_>, object: &Object<'_>) -> Result<Option<Found>> {
    let Some(source) = record::read(object, reader.namespace)? else {
        return Ok(reader.read(object)?.map(|items| (items, None)));
    };
    let record::Source { recorded, value, findings } = source;
    let mut items = reader.read_as(object, (object.api_version, object.kind), &value)?;
    items.extend(findings.into_iter().map(Item::from));
    Ok(Some((items, Some(recorded.into()))))
}

/// Each workload's role. Placements borrow from it.
pub struct Run<'a> {
    cx: &'a Context<'a>,
    assignments: Vec<Assignment<'a>>,
}

pub struct Outcome<'a> {
    /// One for each workload, in the stream's order.
    pub placements: Vec<Placement<'a>>,
    pub findings: Vec<Finding>,
    pub placed: Rewritten,
    /// If asked for, one for each placement.
    pub patches: Vec<Patch>,
}

impl<'a> Run<'a> {
    pub fn new(cx: &'a Context<'a>) -> Result<Self> {
        let assignments = plan::assign(cx)?;
        Ok(Self { cx, assignments })
    }

    pub fn outcome(
        &self,
        manifests: &Manifests<'_>,
        purpose: Purpose,
        with_patches: bool,
    ) -> Result<Outcome<'_>> {
        let cx = self.cx;
        let plan = plan::plan(cx, &self.assignments);
        let mut findings = checks::of_the_stream(cx, purpose);
        findings.extend(checks::of_workloads(cx, &plan, purpose).into_iter().flatten());
        findings.extend(checks::of_the_run(cx, &plan.placements));

        let placements = plan.placements;
        let Rewrite { placed, patches, findings: of_records, outdated } =
            manifests.rewriter(&placements, cx.settings).rewrite(with_patches)?;
        findings.extend(of_records);
        if purpose == Purpose::Check {
            let has_no_record = |p: &&Placement<'_>| {
                manifests.recorded.binary_search_by_key(&p.workload.object, |it| it.object).is_err()
            };
            findings.extend(placements.iter().filter(has_no_record).filter_map(checks::not_placed));
            findings.extend(outdated);
        }
        Ok(Outcome { placements, findings: cx.settings.findings(findings), placed, patches })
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
