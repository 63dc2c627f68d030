//! Placement as kustomize's JSON patches, for tools that cannot run podplace.
//!
//! The patches are made for one rendering of a chart, and then applied to later ones. So each first
//! tests what its edits rest on, and a last one fails on any workload that none of them knew.
//! None is a strategic merge, which would replace tolerations and drop ports that share a number.

mod guard;
mod target;

use std::collections::{BTreeMap, BTreeSet};

use json_patch::Patch;
use serde_json::{Value, json};

use super::Export;
use crate::finding::{Finding, Id, Result};
use crate::kinds::Kinds;
use crate::manifest::{self, Interest, Object, Source};
use crate::plan::Placement;
use crate::rewrite::Rewriter;
use crate::workload::Identity;
use crate::yaml;
use target::{Target, Watched};

/// The annotation that the known objects have while the patches are applied.
const MARK: &str = "podplace/seen";
const MARK_PATH: &str = "/metadata/annotations/podplace~1seen";
/// Kustomize shows nothing of a failed test but its path, so the path is the message.
const TRIPWIRE: &str = "/a workload is new or renamed: export the podplace patches again";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A Component
    Kustomize,
    /// A HelmRelease's postRenderers
    Flux,
}

/// One entry of a kustomization's `patches`.
struct Entry {
    target: Value,
    operations: Vec<Value>,
}

pub fn export(
    sources: &[Source<'_>],
    rewriter: &Rewriter<'_>,
    kinds: &Kinds,
    format: Format,
) -> Result<Export> {
    let watched = Watched::new(kinds.all());
    let (known, mut findings) = known_objects(sources, &watched)?;
    let mut operations = BTreeMap::new();
    for placed in rewriter.each_object(operations_on)? {
        match placed {
            Ok((target, own)) => _ = operations.insert(target, own),
            Err(unplaced) => findings.extend(unplaced),
        }
    }

    let namespaced: BTreeSet<_> = known.iter().filter_map(Target::in_any_namespace).collect();
    let entry = |target: &Target| {
        let mut operations = operations.remove(target).unwrap_or_default();
        operations.push(json!({"op": "add", "path": MARK_PATH, "value": "1"}));
        Entry { target: target.selector(namespaced.contains(target)), operations }
    };
    let entries: Vec<_> = known.iter().map(entry).chain(tripwire(&watched)).collect();
    Ok(Export { text: format.render(&entries), findings, advice: String::new() })
}

/// The stream's objects of the watched kinds, whether or not they hold pods.
fn known_objects(
    sources: &[Source<'_>],
    watched: &Watched<'_>,
) -> Result<(Vec<Target>, Vec<Finding>)> {
    let interest = |kind: &str| match watched.has_kind(kind) {
        true => Interest::Always,
        false => Interest::Never,
    };
    let visit = |object: &Object<'_>| {
        let value = object.node.value();
        let target = Target::of(&value).filter(|it| watched.matches(it));
        Ok(target.map(|it| (it, Identity::of(object.kind, object.node, None, object.location("")))))
    };
    let (mut known, mut seen, mut findings) = (Vec::new(), BTreeSet::new(), Vec::new());
    for (target, id) in manifest::scan(sources, interest, visit)? {
        match seen.insert(target.clone()) {
            true => known.push(target),
            false => findings.push(id.finding(
                Id::CannotExpress,
                "is in the stream twice, and kustomize refuses that with any patch",
            )),
        }
    }
    Ok((known, findings))
}

/// The error has a warning for each change to an object that no patch can reach.
fn operations_on(
    object: &Value,
    placements: &[&Placement<'_>],
    patch: &Patch,
) -> std::result::Result<(Target, Vec<Value>), Vec<Finding>> {
    let is_template = placements.iter().any(|p| p.workload.is_in_template());
    let why = match Target::of(object) {
        _ if is_template => "an object in a Template cannot be a patch's target",
        None => "a patch's target needs an apiVersion, a kind and a name",
        Some(target) => return Ok((target, guard::operations(object, placements, patch))),
    };
    let changed = placements.iter().filter(|p| p.is_changed());
    Err(changed
        .map(|p| p.workload.id.finding(Id::CannotExpress, format!("is not placed: {why}")))
        .collect())
}

/// Fails on each object of a watched kind that lacks the mark, and then takes the marks off.
/// Helm's hooks are exempt, since many have another name in each rendering.
fn tripwire(watched: &Watched<'_>) -> Vec<Entry> {
    let unknown = |mut target: Value| {
        target["annotationSelector"] = format!("!{MARK},!helm.sh/hook").into();
        Entry { target, operations: vec![json!({"op": "test", "path": TRIPWIRE, "value": 1})] }
    };
    let unmark = Entry {
        target: json!({"annotationSelector": MARK}),
        operations: vec![json!({"op": "remove", "path": MARK_PATH})],
    };
    watched.selectors().into_iter().map(unknown).chain([unmark]).collect()
}

impl Format {
    fn render(self, entries: &[Entry]) -> String {
        let (head, indent) = match self {
            Self::Kustomize => (include_str!("component.yaml"), "  "),
            Self::Flux => (include_str!("helm-release.yaml"), "          "),
        };
        let mut text = head.to_owned();
        for Entry { target, operations } in entries {
            text += &format!("{indent}- target: {}\n{indent}  patch: |\n", yaml::flow(target));
            text.extend(operations.iter().map(|it| format!("{indent}    - {}\n", yaml::flow(it))));
        }
        text
    }
}
