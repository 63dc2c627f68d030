//! Links workloads to the objects that own the number of their pods: autoscalers, and the Argo
//! Rollouts that run their pod templates.

use super::directory::Directory;
use super::draft::Draft;
use super::related::{Autoscaler, ReferringRollout, Target};
use crate::finding::{Finding, Id};
use crate::kinds::strategy::ROLLOUT_REVISION_LABEL;
use crate::operators::argo;
use crate::workload::{Identity, Pods, Scaler, Workload};

/// Returns how each of the Rollouts is placed.
pub fn link(
    autoscalers: &[(Identity, Autoscaler)],
    rollouts: &[(Identity, ReferringRollout)],
    drafts: &mut [Draft],
) -> Vec<Finding> {
    let mut scalers = Directory::new();
    for (id, Autoscaler { target, pods }) in autoscalers {
        scalers.insert(&target.kind, &target.name, id.namespace.as_deref(), (id, *pods));
    }
    let mut referrers = Directory::new();
    for (at, (id, ReferringRollout { target, .. })) in rollouts.iter().enumerate() {
        referrers.insert(&target.kind, &target.name, id.namespace.as_deref(), at);
    }

    let mut placed_through = vec![None; rollouts.len()];
    for Draft { workload, .. } in drafts {
        if let Some(scaler) = scaler_of(&workload.id, &scalers) {
            workload.links.scaler = Some(scaler);
        }
        let own = &workload.id;
        let mut avoids_stable_pods = false;
        for at in referrers.find(&own.kind, &own.name, own.namespace.as_deref()) {
            let (id, rollout) = &rollouts[at];
            let pods =
                scaler_of(id, &scalers).map_or(Pods::exactly(rollout.replicas), |it| it.pods);
            hand_over(workload, id, rollout, pods);
            avoids_stable_pods |= rollout.avoids_stable_pods;
            placed_through[at] = Some(workload.id.to_string());
        }
        if avoids_stable_pods {
            let term = argo::term_against_stable_pods(&workload.pod_labels);
            workload.additions.get_or_insert_default().anti_affinity.push(term);
        }
    }

    let mut findings = Vec::new();
    for ((id, rollout), through) in rollouts.iter().zip(placed_through) {
        findings.push(match through {
            Some(workload) => id.finding(Id::Skipped, format!("is placed through {workload}")),
            None => lacks_template(id, &rollout.target),
        });
    }
    findings
}

fn scaler_of(id: &Identity, scalers: &Directory<'_, (&Identity, Pods)>) -> Option<Scaler> {
    let (scaler, pods) = *scalers.find(&id.kind, &id.name, id.namespace.as_deref()).first()?;
    Some(Scaler { name: scaler.to_string(), pods })
}

/// The Rollout's `pods` count as the workload's, beside any that it runs itself.
fn hand_over(workload: &mut Workload, id: &Identity, rollout: &ReferringRollout, pods: Pods) {
    let own = workload.pods(&workload.spec);
    let pods = Pods { min: pods.min + own.min, max: pods.max + own.max };
    workload.links.scaler = Some(Scaler { name: id.to_string(), pods });
    workload.controller.update = rollout.update;
    workload.controller.revision_label = Some(ROLLOUT_REVISION_LABEL);
    if workload.role_annotation.is_none() {
        workload.role_annotation = rollout.role.as_deref().map(Box::from);
    }
}

fn lacks_template(rollout: &Identity, Target { kind, name }: &Target) -> Finding {
    let why = format!("its template is in {kind} {name}, which is not in the stream");
    rollout.finding(Id::CannotExpress, format!("is not placed: {why}"))
}
