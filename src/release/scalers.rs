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
    let scalers = by_target(autoscalers);
    let mut referrers = Directory::new();
    for (at, (id, ReferringRollout { target, .. })) in rollouts.iter().enumerate() {
        referrers.insert(&target.kind, &target.name, id.namespace.as_deref(), at);
    }

    let mut placed_through = vec![None; rollouts.len()];
    for Draft { workload, .. } in drafts {
        // An autoscaler says how many pods there may be, so it goes before a Canary.
        let found = targeting(&workload.id, &scalers);
        if let Some(found) = found.iter().min_by_key(|(_, it)| it.pods.is_none()) {
            workload.links.scaler = Some(scaler(workload, found));
        }
        let own = &workload.id;
        let mut avoids_stable_pods = false;
        for at in referrers.find(&own.kind, &own.name, own.namespace.as_deref()) {
            let (id, rollout) = &rollouts[at];
            let scaled = targeting(id, &scalers).first().and_then(|(_, it)| it.pods);
            let pods = scaled.unwrap_or(Pods::exactly(rollout.replicas));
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

/// Links the workloads that have no scaler yet to those of the cluster. `helm_release` gives the
/// release that has installed a workload: Helm is about to delete a scaler of that same release.
pub fn link_outside<'r>(
    autoscalers: &[(Identity, Autoscaler)],
    drafts: &mut [Draft],
    helm_release: impl Fn(&Workload) -> Option<&'r str>,
) {
    let scalers = by_target(autoscalers);
    for Draft { workload, .. } in drafts.iter_mut().filter(|it| it.workload.links.scaler.is_none())
    {
        let stays = |(_, it): &&(Identity, Autoscaler)| {
            it.release.is_none() || it.release.as_deref() != helm_release(workload)
        };
        if let Some(found) = targeting(&workload.id, &scalers).into_iter().find(stays) {
            workload.links.scaler = Some(scaler(workload, found));
        }
    }
}

type ByTarget<'a> = Directory<'a, &'a (Identity, Autoscaler)>;

fn by_target(autoscalers: &[(Identity, Autoscaler)]) -> ByTarget<'_> {
    let mut scalers = Directory::new();
    for entry @ (id, Autoscaler { target, .. }) in autoscalers {
        scalers.insert(&target.kind, &target.name, id.namespace.as_deref(), entry);
    }
    scalers
}

fn targeting<'a>(id: &Identity, scalers: &ByTarget<'a>) -> Vec<&'a (Identity, Autoscaler)> {
    scalers.find(&id.kind, &id.name, id.namespace.as_deref())
}

fn scaler(workload: &Workload, (id, autoscaler): &(Identity, Autoscaler)) -> Scaler {
    let pods = autoscaler.pods.unwrap_or_else(|| workload.pods(&workload.spec));
    Scaler { name: id.to_string(), pods }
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
