//! Objects that hold no pods, but bear on where and how many there are.

use serde::Deserialize;

use super::access::{self, Access};
use super::kafka_pools::{self, Pool};
use super::surroundings::{self, Surrounding};
use crate::finding::Result;
use crate::k8s::{Amount, Selector};
use crate::kinds::{Fields, strategy};
use crate::policy::Backs;
use crate::workload::{HELM_RELEASE, Pods, ROLE_ANNOTATION, UpdateStrategy};

pub const WEB_PORTS: [u16; 2] = [80, 443];

pub const KINDS: &[&str] = &[
    "APIService",
    "Canary",
    "HorizontalPodAutoscaler",
    "LimitRange",
    "MutatingWebhookConfiguration",
    "Namespace",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "PodDisruptionBudget",
    "PriorityClass",
    "Project",
    "ResourceQuota",
    "RuntimeClass",
    "ScaledObject",
    "Service",
    "StorageClass",
    "ValidatingWebhookConfiguration",
];

#[derive(Debug)]
pub enum Related {
    Service(Service),
    Caller(Caller),
    Autoscaler(Autoscaler),
    Rollout(ReferringRollout),
    Pool(Pool),
    Budget(Budget),
    Access(Access),
    Surrounding(Surrounding),
}

#[derive(Clone, Debug)]
pub struct Service {
    pub selector: Selector,
    /// Whether it is a load balancer that sends traffic only to the nodes of its pods.
    pub is_local_balancer: bool,
    /// Whether clients must know its pods' nodes: it has external IPs, or any traffic stays local.
    pub is_node_bound: bool,
    /// Whether clients outside the cluster can reach it.
    pub is_outer: bool,
    /// Whether they can on port 80 or 443.
    pub is_outer_web: bool,
}

/// An APIService or a webhook configuration, which has the API server call these Services.
#[derive(Clone, Debug)]
pub struct Caller {
    pub backs: Backs,
    pub services: Vec<ServiceRef>,
}

#[derive(Clone, Debug)]
pub struct Autoscaler {
    pub target: Target,
    /// `None` for a Flagger Canary, which scales its target between none and its own number.
    pub pods: Option<Pods>,
    /// The Helm release that has installed it.
    pub release: Option<String>,
}

/// An Argo Rollout that runs another object's pod template.
#[derive(Debug)]
pub struct ReferringRollout {
    pub target: Target,
    pub replicas: usize,
    pub update: UpdateStrategy,
    pub avoids_stable_pods: bool,
    pub role: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, expecting = "a service's name and namespace")]
pub struct ServiceRef {
    pub name: String,
    pub namespace: Option<String>,
    /// Whether the API server refuses requests while it gets no answer from there.
    #[serde(skip)]
    pub fails_closed: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, expecting = "a kind and a name")]
pub struct Target {
    pub kind: String,
    pub name: String,
}

impl Default for Target {
    fn default() -> Self {
        Self { kind: "Deployment".to_owned(), name: String::new() }
    }
}

/// A PodDisruptionBudget.
#[derive(Clone, Debug)]
pub struct Budget {
    pub selector: Selector,
    pub min_available: Option<Amount>,
    pub max_unavailable: Option<Amount>,
    /// Whether a pod that is not ready may be evicted even while too few others are.
    pub lets_unready_go: bool,
}

impl Budget {
    /// How many of the `expected` pods must stay ready.
    pub fn needs(&self, expected: usize) -> usize {
        match (self.min_available, self.max_unavailable) {
            (Some(least), _) => least.rounded_up(expected),
            (None, Some(most)) => expected.saturating_sub(most.rounded_up(expected)),
            (None, None) => 0,
        }
    }
}

pub fn read(group: &str, kind: &str, fields: Fields<'_>) -> Result<Option<Related>> {
    Ok(match (group, kind) {
        ("", "Service") => service(fields)?.map(Related::Service),
        ("apiregistration.k8s.io", "APIService") => api_service(fields)?.map(Related::Caller),
        ("admissionregistration.k8s.io", _) if kind.ends_with("WebhookConfiguration") => {
            Some(Related::Caller(webhooks(fields)?))
        }
        ("autoscaling", "HorizontalPodAutoscaler") => {
            let min = number("/spec/minReplicas", 1, fields)?;
            let max = number("/spec/maxReplicas", Pods::MANY, fields)?;
            autoscaler(min, max, fields)?.map(Related::Autoscaler)
        }
        ("keda.sh", "ScaledObject") => {
            let min = number("/spec/minReplicaCount", 0, fields)?;
            let max = number("/spec/maxReplicaCount", 100, fields)?;
            autoscaler(min, max, fields)?.map(Related::Autoscaler)
        }
        ("flagger.app", "Canary") => {
            scaler("/spec/targetRef", None, fields)?.map(Related::Autoscaler)
        }
        ("argoproj.io", "Rollout") => referring_rollout(fields)?.map(Related::Rollout),
        ("kafka.strimzi.io", "KafkaNodePool") => Some(Related::Pool(kafka_pools::read(fields)?)),
        ("policy", "PodDisruptionBudget") => budget(fields)?.map(Related::Budget),
        _ if access::KINDS.contains(&kind) => {
            access::read(group, kind, fields).map(Related::Access)
        }
        _ => surroundings::read(group, kind, fields)?.map(Related::Surrounding),
    })
}

fn number(pointer: &str, default: usize, fields: Fields<'_>) -> Result<usize> {
    Ok(fields.get::<u32>(pointer)?.map_or(default, |number| number as usize))
}

fn service(fields: Fields<'_>) -> Result<Option<Service>> {
    let labels = fields.labels("/spec/selector")?.or_default();
    if labels.is_empty() {
        return Ok(None);
    }
    let is_local = |policy| fields.text(policy) == Some("Local");
    let is_external_local = is_local("/spec/externalTrafficPolicy");
    let has_external_ips = fields.items("/spec/externalIPs").next().is_some();
    let is_outer =
        has_external_ips || matches!(fields.text("/spec/type"), Some("LoadBalancer" | "NodePort"));
    let mut ports =
        fields.items("/spec/ports").filter_map(|it| it.get("port")?.text()?.parse().ok());
    Ok(Some(Service {
        is_outer,
        is_outer_web: is_outer && ports.any(|port| WEB_PORTS.contains(&port)),
        selector: Selector::from(&labels),
        is_local_balancer: is_external_local && fields.text("/spec/type") == Some("LoadBalancer"),
        is_node_bound: is_external_local
            || is_local("/spec/internalTrafficPolicy")
            || has_external_ips,
    }))
}

fn api_service(fields: Fields<'_>) -> Result<Option<Caller>> {
    let Some(service) = fields.get("/spec/service")? else { return Ok(None) };
    Ok(Some(Caller { backs: Backs::ApiService, services: vec![service] }))
}

fn webhooks(fields: Fields<'_>) -> Result<Caller> {
    let mut services = Vec::new();
    for index in 0..fields.len("/webhooks")?.or_default() {
        let service = fields.get(&format!("/webhooks/{index}/clientConfig/service"))?;
        let fails_closed =
            fields.text(&format!("/webhooks/{index}/failurePolicy")) != Some("Ignore");
        services.extend(service.map(|it| ServiceRef { fails_closed, ..it }));
    }
    Ok(Caller { backs: Backs::Webhook, services })
}

fn autoscaler(min: usize, max: usize, fields: Fields<'_>) -> Result<Option<Autoscaler>> {
    // One that scales to zero must still be able to start a pod.
    scaler("/spec/scaleTargetRef", Some(Pods { min: min.max(1), max: max.max(min) }), fields)
}

fn scaler(target: &str, pods: Option<Pods>, fields: Fields<'_>) -> Result<Option<Autoscaler>> {
    let release = fields.annotation(HELM_RELEASE).map(str::to_owned);
    Ok(fields.get(target)?.map(|target| Autoscaler { target, pods, release }))
}

fn referring_rollout(fields: Fields<'_>) -> Result<Option<ReferringRollout>> {
    let Some(target) = fields.get("/spec/workloadRef")? else { return Ok(None) };
    Ok(Some(ReferringRollout {
        target,
        replicas: number("/spec/replicas", 1, fields)?,
        update: strategy::of_referring_rollout(fields)?,
        avoids_stable_pods: strategy::avoids_stable_pods(fields),
        role: fields.annotation(ROLE_ANNOTATION).map(str::to_owned),
    }))
}

fn budget(fields: Fields<'_>) -> Result<Option<Budget>> {
    let min_available = fields.get("/spec/minAvailable")?;
    // A bad value counts as absent: it is for the API server to refuse.
    let max_unavailable = fields.get("/spec/maxUnavailable").ok().flatten();
    let Some(selector) = fields.get("/spec/selector")? else { return Ok(None) };
    let lets_unready_go = fields.text("/spec/unhealthyPodEvictionPolicy") == Some("AlwaysAllow");
    Ok(Some(Budget { selector, min_available, max_unavailable, lets_unready_go }))
}
