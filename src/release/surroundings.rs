//! The objects that the API server and the scheduler consult for a pod: its Namespace and that
//! one's LimitRanges and quotas, its classes, and its volumes.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;

use super::quota;
use super::storage::{self, Storage, StorageObject};
use crate::finding::Result;
use crate::k8s::{Labels, Resources};
use crate::kinds::Fields;
use crate::workload::{Identity, Namespace, Priority, Quota, RuntimeClass};

#[derive(Debug)]
pub enum Surrounding {
    Namespace(Namespace),
    /// What a container requests of a resource that it does not name.
    LimitRange(Resources),
    RuntimeClass(RuntimeClass),
    PriorityClass {
        priority: Priority,
        is_default: bool,
    },
    Quota(Quota),
    Storage(StorageObject),
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a limit")]
struct Limit {
    r#type: String,
    default_request: Resources,
    default: Resources,
    max: Resources,
    min: Resources,
}

pub fn read(group: &str, kind: &str, fields: Fields<'_>) -> Result<Option<Surrounding>> {
    Ok(Some(match (group, kind) {
        ("", "Namespace") | ("" | "project.openshift.io", "Project") => {
            Surrounding::Namespace(namespace(fields)?)
        }
        ("", "LimitRange") => {
            let limits: Vec<Limit> = fields.read("/spec/limits")?.or_default();
            // The API server fills in each of these from the next.
            let requests = |it: Limit| it.default_request.or(&it.default).or(&it.max).or(&it.min);
            let of_containers =
                limits.into_iter().filter(|it| it.r#type == "Container").map(requests);
            Surrounding::LimitRange(of_containers.fold(Resources::default(), |all, it| it.or(&all)))
        }
        ("node.k8s.io", "RuntimeClass") => Surrounding::RuntimeClass(RuntimeClass {
            node_selector: fields.labels("/scheduling/nodeSelector")?.or_default(),
            tolerations: fields.read("/scheduling/tolerations")?.or_default(),
            overhead: fields.read("/overhead/podFixed")?.or_default(),
        }),
        ("scheduling.k8s.io", "PriorityClass") => Surrounding::PriorityClass {
            priority: Priority {
                value: fields.read("/value")?.or_default(),
                never_preempts: fields.text("/preemptionPolicy") == Some("Never"),
            },
            is_default: fields.read("/globalDefault")?.or_default(),
        },
        ("", "ResourceQuota") => return Ok(quota::read(fields).map(Surrounding::Quota)),
        _ => return Ok(storage::read(group, kind, fields)?.map(Surrounding::Storage)),
    }))
}

fn namespace(fields: Fields<'_>) -> Result<Namespace> {
    let project = fields.annotation("openshift.io/node-selector");
    let by_plugin = fields.annotation("scheduler.alpha.kubernetes.io/node-selector");
    let terms = [project, by_plugin].into_iter().flatten().flat_map(|text| text.split(','));
    let pairs = terms.filter_map(|term| term.split_once('='));
    let node_selector: Labels = pairs.map(|(k, v)| (k.trim().into(), v.trim().into())).collect();
    let whitelist = fields.annotation("scheduler.alpha.kubernetes.io/tolerationsWhitelist");
    Ok(Namespace {
        toleration_whitelist: (whitelist.and_then(|json| serde_json::from_str(json).ok()))
            .unwrap_or_default(),
        labels: fields.labels("/metadata/labels")?.or_default(),
        needs_plugin: project.is_none_or(str::is_empty) && !node_selector.is_empty(),
        node_selector,
        has_project_selector: project.is_some(),
    })
}

#[derive(Debug, Default)]
pub struct Surroundings {
    pub namespaces: HashMap<String, Arc<Namespace>>,
    pub runtime_classes: HashMap<String, Arc<RuntimeClass>>,
    pub priorities: HashMap<String, Priority>,
    pub default_priority: Option<Priority>,
    limit_ranges: HashMap<Option<String>, Resources>,
    quotas: HashMap<Option<String>, Vec<Arc<Quota>>>,
    pub(super) storage: Storage,
}

impl Surroundings {
    pub fn insert(&mut self, id: Identity, object: Surrounding) {
        let (name, namespace) = (id.name.clone(), id.namespace.clone());
        match object {
            Surrounding::Namespace(it) => _ = self.namespaces.insert(name, it.into()),
            Surrounding::RuntimeClass(it) => _ = self.runtime_classes.insert(name, it.into()),
            Surrounding::LimitRange(requests) => {
                let known = self.limit_ranges.entry(namespace).or_default();
                *known = std::mem::take(known).or(&requests);
            }
            Surrounding::PriorityClass { priority, is_default } => {
                self.priorities.insert(name, priority);
                self.default_priority = self.default_priority.or(is_default.then_some(priority));
            }
            Surrounding::Quota(quota) => {
                self.quotas.entry(namespace).or_default().push(quota.into())
            }
            Surrounding::Storage(object) => self.storage.insert(id, object),
        }
    }

    /// What the LimitRanges of a namespace give a container.
    pub fn default_requests(&self, namespace: Option<&str>) -> Option<&Resources> {
        let of = |namespace: Option<&str>| self.limit_ranges.get(&namespace.map(str::to_owned));
        (!self.limit_ranges.is_empty()).then(|| of(namespace).or_else(|| of(None))).flatten()
    }

    pub fn quotas(&self, namespace: Option<&str>) -> &[Arc<Quota>] {
        let of = |namespace: Option<&str>| self.quotas.get(&namespace.map(str::to_owned));
        let found = (!self.quotas.is_empty()).then(|| of(namespace).or_else(|| of(None))).flatten();
        found.map_or(&[], Vec::as_slice)
    }
}
