//! Reads what a pod asks of its node beyond labels and taints.

use serde::Deserialize;

use super::fields::{Fields, items, lookup, text};
use super::pod::PREFERRED;
use super::volume::{claim, csi, holds_data};
use crate::finding::Result;
use crate::k8s::{Phase, PodResources, Resources};
use crate::policy::Field;
use crate::workload::{KindLayout, Needs};
use crate::yaml::Node;

#[derive(Default, Deserialize)]
#[serde(default, expecting = "requests and limits")]
pub struct ResourceRequirements {
    requests: Resources,
    limits: Resources,
}

impl ResourceRequirements {
    /// A container requests its limit of each resource that it has no request for.
    pub fn requested(self) -> Resources {
        self.requests.or(&self.limits)
    }
}

pub fn read(layout: &KindLayout, at: &str, fields: Fields<'_>) -> Result<Needs> {
    // An earlier release did not read these terms, so a bad one is no error.
    let preferred = fields.get(&(layout.pointer(Field::NodeAffinity) + PREFERRED)).ok().flatten();
    let preferred_nodes = preferred.filter(|_| layout.has(Field::NodeAffinity)).unwrap_or_default();
    let Some(spec) = fields.lookup(at) else {
        return Ok(Needs { preferred_nodes, ..Needs::default() });
    };

    let mut containers = Containers::default();
    if spec.get("initContainers").is_some() {
        containers.add(&format!("{at}/initContainers"), Phase::Init, fields)?;
    }
    if !layout.kind().lacks.contains(&Field::Containers) {
        containers.add(&layout.pointer(Field::Containers), Phase::Main, fields)?;
    }
    let ResourceRequirements { requests, limits } = match spec.get("resources") {
        Some(_) => fields.read(&format!("{at}/resources"))?.or_default(),
        None => ResourceRequirements::default(),
    };

    let mut claim_templates = Vec::new();
    for template in fields.items("/spec/volumeClaimTemplates") {
        claim_templates
            .extend(text(template, "/metadata/name").map(|it| (it.to_owned(), claim(template))));
    }
    let volumes = || items(spec, "/volumes");
    Ok(Needs {
        limits: limits.clone().or(&containers.limits),
        resources: PodResources { containers: containers.requests, requests, limits },
        scheduler: name(spec, "/schedulerName").filter(|name| &**name != "default-scheduler"),
        has_resource_claims: items(spec, "/resourceClaims").next().is_some(),
        os: name(spec, "/os/name"),
        runtime_class: name(spec, "/runtimeClassName"),
        priority_class: name(spec, "/priorityClassName"),
        claims: text_of_each(spec, "/volumes", "/persistentVolumeClaim/claimName"),
        claim_templates,
        ephemeral_claims: volumes()
            .filter_map(|it| lookup(it, "/ephemeral/volumeClaimTemplate"))
            .map(claim)
            .collect(),
        has_host_path: volumes().any(|volume| lookup(volume, "/hostPath").is_some()),
        has_empty_dir: volumes()
            .any(|volume| volume.get("emptyDir").is_some_and(|it| !it.is_null())),
        has_host_pid: spec.get("hostPID").is_some_and(|it| it.value() == true),
        has_unclaimed_data: volumes().any(|volume| {
            lookup(volume, "/persistentVolumeClaim").is_none()
                && holds_data(volume, layout.kind().runs)
        }),
        csi: csi(volumes()),
        preferred_nodes,
    })
}

#[derive(Default)]
struct Containers {
    /// What each one requests, and when it runs.
    requests: Vec<(Phase, Resources)>,
    /// Of those that keep running, together.
    limits: Resources,
}

impl Containers {
    /// Adds those of the list at `pointer`.
    fn add(&mut self, pointer: &str, phase: Phase, fields: Fields<'_>) -> Result<()> {
        for (index, container) in fields.items(pointer).enumerate() {
            let resources: ResourceRequirements = match container.get("resources") {
                Some(_) => fields.read(&format!("{pointer}/{index}/resources"))?.or_default(),
                None => ResourceRequirements::default(),
            };
            let is_sidecar =
                phase == Phase::Init && text(container, "/restartPolicy") == Some("Always");
            let phase = if is_sidecar { Phase::Sidecar } else { phase };
            if phase != Phase::Init {
                self.limits.add(&resources.limits);
            }
            self.requests.push((phase, resources.requested()));
        }
        Ok(())
    }
}

/// An empty name is none.
fn name(spec: Node<'_>, pointer: &str) -> Option<Box<str>> {
    text(spec, pointer).filter(|name| !name.is_empty()).map(Box::from)
}

/// The text at `pointer` in each item of the `list` that has one.
fn text_of_each(owner: Node<'_>, list: &str, pointer: &str) -> Vec<String> {
    items(owner, list).filter_map(|item| text(item, pointer)).map(str::to_owned).collect()
}
