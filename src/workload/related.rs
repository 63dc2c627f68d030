//! Objects that hold no pods, but bear on where and how many there are.

use serde::Deserialize;

use super::fields::Fields;
use super::pool::{self, Pool};
use super::surroundings::{self, Surrounding};
use super::{Pods, ROLE_ANNOTATION, UpdateStrategy, argo, strategy};
use crate::finding::Result;
use crate::k8s::{Amount, Selector};
use crate::policy::Backs;
use crate::yaml::escape;

pub const KINDS: &[&str] = &[
    "APIService",
    "HorizontalPodAutoscaler",
    "LimitRange",
    "MutatingWebhookConfiguration",
    "Namespace",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "PodDisruptionBudget",
    "PriorityClass",
    "Project",
    "RuntimeClass",
    "ScaledObject",
    "Service",
    "StorageClass",
    "ValidatingWebhookConfiguration",
];

#[derive(Debug)]
pub enum Related {
    Service {
        selector: Selector,
        /// Whether it is a load balancer that sends traffic only to the nodes of its pods.
        is_local_balancer: bool,
    },
    Caller(Backs, Vec<ServiceRef>),
    Autoscaler(Target, Pods),
    /// An Argo Rollout that runs another object's pod template.
    Borrower {
        target: Target,
        replicas: usize,
        update: UpdateStrategy,
        avoids_stable_pods: bool,
        role: Option<String>,
    },
    Pool(Pool),
    Budget(Budget),
    Surrounding(Surrounding),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, expecting = "a service's name and namespace")]
pub struct ServiceRef {
    pub name: String,
    pub namespace: Option<String>,
}

#[derive(Debug, Deserialize)]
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
#[derive(Debug)]
pub struct Budget {
    pub selector: Selector,
    pub min_available: Option<Amount>,
    pub max_unavailable: Option<Amount>,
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
    let number = |pointer, default| -> Result<usize> {
        Ok(fields.get::<u32>(pointer)?.map_or(default, |number| number as usize))
    };
    let annotation = |key| fields.text(&format!("/metadata/annotations/{}", escape(key)));
    let autoscaler = |min: usize, max: usize| -> Result<_> {
        // One that scales to zero must still be able to start a pod.
        let pods = Pods { min: min.max(1), max: max.max(min) };
        Ok(fields.get("/spec/scaleTargetRef")?.map(|target| Related::Autoscaler(target, pods)))
    };
    Ok(match (group, kind) {
        ("", "Service") => {
            let labels = fields.labels("/spec/selector")?.or_default();
            let is_local_balancer = fields.text("/spec/type") == Some("LoadBalancer")
                && fields.text("/spec/externalTrafficPolicy") == Some("Local");
            let selector = Selector::from(&labels);
            (!labels.is_empty()).then_some(Related::Service { selector, is_local_balancer })
        }
        ("apiregistration.k8s.io", "APIService") => fields
            .get("/spec/service")?
            .map(|service| Related::Caller(Backs::ApiService, vec![service])),
        ("admissionregistration.k8s.io", _) if kind.ends_with("WebhookConfiguration") => {
            let mut services = Vec::new();
            for index in 0..fields.len("/webhooks")?.or_default() {
                services.extend(fields.get(&format!("/webhooks/{index}/clientConfig/service"))?);
            }
            Some(Related::Caller(Backs::Webhook, services))
        }
        ("autoscaling", "HorizontalPodAutoscaler") => {
            autoscaler(number("/spec/minReplicas", 1)?, number("/spec/maxReplicas", Pods::MANY)?)?
        }
        ("keda.sh", "ScaledObject") => {
            autoscaler(number("/spec/minReplicaCount", 0)?, number("/spec/maxReplicaCount", 100)?)?
        }
        ("argoproj.io", "Rollout") => match fields.get("/spec/workloadRef")? {
            Some(target) => Some(Related::Borrower {
                target,
                replicas: number("/spec/replicas", 1)?,
                update: strategy::of_referring_rollout(fields)?,
                avoids_stable_pods: argo::avoids_stable_pods(fields),
                role: annotation(ROLE_ANNOTATION).map(str::to_owned),
            }),
            None => None,
        },
        ("kafka.strimzi.io", "KafkaNodePool") => Some(Related::Pool(pool::read(fields)?)),
        ("policy", "PodDisruptionBudget") => {
            let min_available = fields.get("/spec/minAvailable")?;
            // A bad value counts as absent: it is for the API server to refuse.
            let max_unavailable = fields.get("/spec/maxUnavailable").ok().flatten();
            let budget =
                |selector| Related::Budget(Budget { selector, min_available, max_unavailable });
            fields.get("/spec/selector")?.map(budget)
        }
        _ => surroundings::read(group, kind, fields)?.map(Related::Surrounding),
    })
}
