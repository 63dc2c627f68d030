//! Links Strimzi's node pools to their Kafka.
//!
//! A pool with no pod template of its own runs its Kafka's, and writing one into it would cut it
//! off from all that it inherits. So it is placed through the Kafka, where its pods count.

use std::collections::BTreeMap;

use super::draft::Draft;
use crate::finding::{Finding, Id, Result};
use crate::k8s::{Phase, Resources};
use crate::kinds::{Fields, ResourceRequirements};
use crate::workload::{Identity, Pods, ROLE_ANNOTATION, Scaler, Workload};

#[derive(Debug)]
pub struct Pool {
    cluster: String,
    replicas: usize,
    requests: Resources,
    has_brokers: bool,
    /// Whether it has its own pod template, which makes it a workload.
    has_template: bool,
    /// Why its Kafka's placement may not be what it needs.
    doubt: Option<&'static str>,
}

pub fn read(fields: Fields<'_>) -> Result<Pool> {
    let has = |pointer: &str| fields.lookup(pointer).is_some();
    let doubt = if fields.has_annotation(ROLE_ANNOTATION) {
        Some("it has a role of its own, but its Kafka's pod template")
    } else {
        has("/spec/template")
            .then_some("with a template, older Strimzi gives it none of its Kafka's")
    };
    let roles: Vec<String> = fields.read("/spec/roles")?.or_default();
    Ok(Pool {
        cluster: fields.get("/metadata/labels/strimzi.io~1cluster")?.unwrap_or_default(),
        replicas: fields.get::<u32>("/spec/replicas")?.map_or(1, |number| number as usize),
        requests: fields.read::<ResourceRequirements>("/spec/resources")?.or_default().requested(),
        has_brokers: roles.iter().any(|role| role == "broker"),
        has_template: has("/spec/template/pod"),
        doubt,
    })
}

/// Returns how each pool without a pod template is placed.
pub fn link(pools: &[(Identity, Pool)], drafts: &mut [Draft]) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut by_kafka: BTreeMap<usize, Vec<(&Identity, &Pool)>> = BTreeMap::new();
    for (id, pool) in pools {
        let kafka = Identity {
            kind: "Kafka".to_owned(),
            name: pool.cluster.clone(),
            part: Some("kafka".to_owned()),
            ..id.clone()
        };
        let kafka = position(drafts, &kafka);
        if !pool.has_template {
            findings.push(pool.account(id, kafka.map(|at| &drafts[at].workload.id)));
            if let Some(kafka) = kafka {
                by_kafka.entry(kafka).or_default().push((id, pool));
            }
        } else if pool.has_brokers
            && let Some(kafka) = kafka
            && let Some(own) = position(drafts, id)
        {
            // Brokers need their Kafka's rack label, whichever pod template they run.
            let rack = drafts[kafka].workload.additions.get_or_insert_default().nodes.clone();
            drafts[own].workload.additions.get_or_insert_default().nodes.extend(rack);
        }
    }
    for (kafka, pools) in by_kafka {
        take_in(&mut drafts[kafka].workload, &pools);
    }
    findings
}

fn position(drafts: &[Draft], id: &Identity) -> Option<usize> {
    drafts.iter().position(|draft| draft.workload.id.is_same(id))
}

/// Makes the pods of these pools, which run the Kafka's pod template, the Kafka's own.
fn take_in(kafka: &mut Workload, pools: &[(&Identity, &Pool)]) {
    let pods = Pods::exactly(pools.iter().map(|(_, pool)| pool.replicas).sum());
    kafka.links.scaler = pools.last().map(|(id, _)| Scaler { name: id.to_string(), pods });
    if pools.iter().all(|(_, pool)| !pool.has_brokers) {
        kafka.additions.get_or_insert_default().nodes.clear();
    }
    // A workload's pods are all alike. The smallest pool's requests show no shortage that is not real.
    let requests = || pools.iter().map(|(_, pool)| &pool.requests);
    let least = requests().find(|own| requests().all(|other| own.is_within(other)));
    if let Some(least) = least.filter(|least| !least.is_empty()) {
        kafka.needs.resources.containers = vec![(Phase::Main, least.clone())];
    }
}

impl Pool {
    fn account(&self, id: &Identity, kafka: Option<&Identity>) -> Finding {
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
