//! Strimzi's node pools that have no pod template of their own, and so run their Kafka's.
//! Writing one into such a pool would cut it off from all that it inherits.

use super::fields::{Fields, escape, lookup};
use super::index::may_be_same;
use super::{Identity, Pods, ROLE_ANNOTATION, Scaler, Workload};
use crate::finding::{Finding, Id, Result};

#[derive(Debug)]
pub struct Pool {
    cluster: String,
    replicas: usize,
    /// Why its Kafka's placement may not be what it needs.
    doubt: Option<&'static str>,
}

/// `None` for a pool with its own pod template, which is a workload.
pub(super) fn read(fields: Fields<'_>) -> Result<Option<Pool>> {
    let has = |pointer: &str| lookup(fields.value, pointer).is_some();
    if has("/spec/template/pod") {
        return Ok(None);
    }
    let doubt = if has(&format!("/metadata/annotations/{}", escape(ROLE_ANNOTATION))) {
        Some("it has a role of its own, but its Kafka's pod template")
    } else {
        has("/spec/template")
            .then_some("with a template, older Strimzi gives it none of its Kafka's")
    };
    Ok(Some(Pool {
        cluster: fields.get("/metadata/labels/strimzi.io~1cluster")?.unwrap_or_default(),
        replicas: fields.get::<u32>("/spec/replicas")?.map_or(1, |number| number as usize),
        doubt,
    }))
}

impl Pool {
    /// Counts its pods as its Kafka's, and says how it is placed.
    pub(super) fn link(&self, id: &Identity, workloads: &mut [Workload]) -> Finding {
        let is_its_kafka = |Workload { id: own, .. }: &&mut Workload| {
            own.kind == "Kafka"
                && own.name == self.cluster
                && own.part.as_deref() == Some("kafka")
                && may_be_same(own.namespace.as_deref(), id.namespace.as_deref())
        };
        let kafka = workloads.iter_mut().find(is_its_kafka).map(|kafka| {
            let pods = kafka.scaler.as_ref().map_or(0, |pools| pools.pods.min) + self.replicas;
            kafka.scaler = Some(Scaler { name: id.to_string(), pods: Pods::exactly(pods) });
            &kafka.id
        });
        let finding = match (kafka, self.doubt) {
            (Some(kafka), None) => id.finding(Id::Skipped, format!("is placed through {kafka}")),
            (_, doubt) => {
                let why =
                    doubt.unwrap_or("its pod template is in a Kafka that is not in the stream");
                id.finding(Id::CannotExpress, format!("is not placed: {why}"))
            }
        };
        finding
            .help("to place it on its own, give it a spec.template.pod, which replaces the Kafka's")
    }
}
