//! What a pod asks of its node beyond labels and taints. Placing never changes it.

use serde::Deserialize;

use super::Layout;
use super::csi::Csi;
use super::fields::{Fields, items, lookup, text};
use super::pod::PREFERRED;
use super::volume::holds_data;
use crate::finding::Result;
use crate::k8s::{Phase, PodResources, PreferredTerm, Resources};
use crate::policy::Field;
use crate::yaml::Node;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Needs {
    pub resources: PodResources,
    /// Whether it asks for a device through a ResourceClaim.
    pub has_resource_claims: bool,
    pub os: Option<Box<str>>,
    pub runtime_class: Option<Box<str>>,
    pub priority_class: Option<Box<str>>,
    /// The PersistentVolumeClaims that all of its pods mount.
    pub claims: Vec<String>,
    /// A StatefulSet's, from which each pod gets a claim of its own.
    pub claim_templates: Vec<String>,
    /// The StorageClasses that those name.
    pub template_classes: Vec<String>,
    /// Whether it keeps data in a volume that no claim stands for, such as a path on its node.
    pub has_unclaimed_data: bool,
    pub csi: Csi,
    /// Its preferred node affinity.
    pub preferred_nodes: Vec<PreferredTerm>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "requests and limits")]
pub(super) struct Written {
    requests: Resources,
    limits: Resources,
}

impl Written {
    /// A container requests its limit of each resource that it has no request for.
    pub(super) fn requested(self) -> Resources {
        self.requests.or(&self.limits)
    }
}

pub(super) fn read(layout: &Layout, at: &str, fields: Fields<'_>) -> Result<Needs> {
    // An earlier release did not read these terms, so a bad one is no error.
    let preferred = fields.get(&(layout.pointer(Field::NodeAffinity) + PREFERRED)).ok().flatten();
    let preferred_nodes = preferred.filter(|_| layout.has(Field::NodeAffinity)).unwrap_or_default();
    let Some(spec) = fields.lookup(at) else {
        return Ok(Needs { preferred_nodes, ..Needs::default() });
    };
    let resources = |owner: Node<'_>, pointer: &dyn Fn() -> String| -> Result<Written> {
        match owner.get("resources") {
            Some(_) => Ok(fields.get(&(pointer() + "/resources"))?.unwrap_or_default()),
            None => Ok(Written::default()),
        }
    };

    let mut containers = Vec::new();
    let main = (!layout.kind().lacks.contains(&Field::Containers))
        .then(|| layout.pointer(Field::Containers));
    let init = spec.get("initContainers").map(|_| format!("{at}/initContainers"));
    for (list, phase) in [(init, Phase::Init), (main, Phase::Main)] {
        let Some(list) = list else { continue };
        for (index, container) in fields.items(&list).enumerate() {
            let requests = resources(container, &|| format!("{list}/{index}"))?.requested();
            let is_sidecar =
                phase == Phase::Init && text(container, "/restartPolicy") == Some("Always");
            containers.push((if is_sidecar { Phase::Sidecar } else { phase }, requests));
        }
    }
    let Written { requests, limits } = resources(spec, &|| at.to_owned())?;

    let names = |owner, list, pointer| {
        items(owner, list).filter_map(|item| Some(text(item, pointer)?.to_owned())).collect()
    };
    let text = |pointer| text(spec, pointer).filter(|it| !it.is_empty()).map(Box::from);
    Ok(Needs {
        resources: PodResources { containers, requests, limits },
        has_resource_claims: items(spec, "/resourceClaims").next().is_some(),
        os: text("/os/name"),
        runtime_class: text("/runtimeClassName"),
        priority_class: text("/priorityClassName"),
        claims: names(spec, "/volumes", "/persistentVolumeClaim/claimName"),
        claim_templates: names(fields.value, "/spec/volumeClaimTemplates", "/metadata/name"),
        template_classes: names(
            fields.value,
            "/spec/volumeClaimTemplates",
            "/spec/storageClassName",
        ),
        has_unclaimed_data: items(spec, "/volumes").any(|volume| {
            lookup(volume, "/persistentVolumeClaim").is_none()
                && holds_data(volume, layout.kind().runs)
        }),
        csi: Csi::read(lookup(spec, "/volumes")),
        preferred_nodes,
    })
}
