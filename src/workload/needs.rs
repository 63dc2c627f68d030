//! What a pod asks of its node beyond labels and taints. Placing never changes it.

use serde::Deserialize;
use serde_json::Value;

use super::Layout;
use super::fields::{Fields, child, lookup};
use crate::finding::Result;
use crate::k8s::{Phase, PodResources, Resources};
use crate::policy::Field;

#[derive(Debug, Default)]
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

pub(super) fn read(layout: &Layout, fields: Fields<'_>) -> Result<Needs> {
    let at = layout.bind(&layout.kind().pod_spec);
    let Some(spec) = lookup(fields.value, &at) else { return Ok(Needs::default()) };
    let resources = |owner: &Value, pointer: &dyn Fn() -> String| -> Result<Written> {
        match child(owner, "resources") {
            Some(_) => Ok(fields.get(&(pointer() + "/resources"))?.unwrap_or_default()),
            None => Ok(Written::default()),
        }
    };

    let mut containers = Vec::new();
    let main = (!layout.kind().lacks.contains(&Field::Containers))
        .then(|| layout.pointer(Field::Containers));
    let init = child(spec, "initContainers").map(|_| format!("{at}/initContainers"));
    for (list, phase) in [(init, Phase::Init), (main, Phase::Main)] {
        let Some(list) = list else { continue };
        let all = items(fields.value, &list);
        containers.reserve_exact(all.len());
        for (index, container) in all.iter().enumerate() {
            let requests = resources(container, &|| format!("{list}/{index}"))?.requested();
            let is_sidecar = phase == Phase::Init && container["restartPolicy"] == "Always";
            containers.push((if is_sidecar { Phase::Sidecar } else { phase }, requests));
        }
    }
    let Written { requests, limits } = resources(spec, &|| at.clone())?;

    let text = |pointer| lookup(spec, pointer)?.as_str().filter(|it| !it.is_empty()).map(Box::from);
    let names = |list: &[Value], pointer| {
        list.iter().filter_map(|item| Some(lookup(item, pointer)?.as_str()?.to_owned())).collect()
    };
    Ok(Needs {
        resources: PodResources { containers, requests, limits },
        has_resource_claims: !items(spec, "/resourceClaims").is_empty(),
        os: text("/os/name"),
        runtime_class: text("/runtimeClassName"),
        priority_class: text("/priorityClassName"),
        claims: names(items(spec, "/volumes"), "/persistentVolumeClaim/claimName"),
        claim_templates: names(items(fields.value, "/spec/volumeClaimTemplates"), "/metadata/name"),
    })
}

fn items<'v>(value: &'v Value, pointer: &str) -> &'v [Value] {
    lookup(value, pointer).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}
