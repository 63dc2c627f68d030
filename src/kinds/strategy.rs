//! Reads an update strategy, from wherever the kind's `update` style says that it is.

use serde::Deserialize;

use super::fields::{Fields, Read};
use super::row::{Row, StrategyFields};
use crate::finding::Result;
use crate::k8s::Amount;
use crate::policy::{Runs, UpdateStyle};
use crate::workload::{CanaryWeights, RollingUpdate, UpdateStrategy, parameter};

/// What a Deployment's `maxUnavailable` and `maxSurge` are while they are unset.
const DEFAULT_LIMIT: Amount = Amount::Percent(25);
const CLONE_SET_MAX_UNAVAILABLE: Amount = Amount::Percent(20);

pub const ROLLOUT_REVISION_LABEL: &str = "rollouts-pod-template-hash";

pub fn read(row: &Row, fields: Fields<'_>) -> Result<UpdateStrategy> {
    let kind = &row.kind;
    let by_style = match &row.facts.strategy {
        Some(strategy) => of_operator(strategy, kind.update, fields)?,
        None => of_style(kind.update, fields)?,
    };
    Ok(match (kind.runs, fields.id.kind.as_str()) {
        (Runs::Jobs | Runs::Once, _) => UpdateStrategy::Never,
        (_, "ReplicaSet" | "ReplicationController") => UpdateStrategy::Never,
        (Runs::PerNode, _) => of_daemon_set(fields),
        (_, "StatefulSet") => of_stateful_set(fields),
        _ => by_style,
    })
}

/// Of an Argo Rollout that runs another object's pod template. Edits go to that other object, so
/// podplace cannot adjust this strategy.
pub fn of_referring_rollout(fields: Fields<'_>) -> Result<UpdateStrategy> {
    let mut strategy = of_style(UpdateStyle::ArgoRollout, fields)?;
    if let UpdateStrategy::Rolling(rolling) = &mut strategy {
        rolling.pointer = None;
    }
    Ok(strategy)
}

/// The label that tells one revision's pods from another's.
pub fn revision_label(style: UpdateStyle) -> Option<&'static str> {
    match style {
        UpdateStyle::Deployment => Some("pod-template-hash"),
        UpdateStyle::ArgoRollout => Some(ROLLOUT_REVISION_LABEL),
        _ => None,
    }
}

fn of_style(style: UpdateStyle, fields: Fields<'_>) -> Result<UpdateStrategy> {
    let name = fields.text("/spec/strategy/type").unwrap_or_default();
    match style {
        UpdateStyle::Replace => Ok(UpdateStrategy::StopFirst),
        UpdateStyle::Surge => Ok(UpdateStrategy::StartFirst),
        UpdateStyle::CloneSet => of_clone_set(fields),
        _ if !parameter::is_known(name) => Ok(UpdateStrategy::StartFirst),
        _ if matches!(name, "Recreate" | "Custom") => Ok(recreate(style)),
        UpdateStyle::Deployment => rolling("/spec/strategy/rollingUpdate", DEFAULT_LIMIT, fields),
        UpdateStyle::DeploymentConfig => {
            rolling("/spec/strategy/rollingParams", DEFAULT_LIMIT, fields)
        }
        UpdateStyle::ArgoRollout => of_argo_rollout(fields),
    }
}

/// Only these two controllers are known to wait until all old pods are gone.
fn recreate(style: UpdateStyle) -> UpdateStrategy {
    match style {
        UpdateStyle::Deployment | UpdateStyle::DeploymentConfig => UpdateStrategy::Recreate,
        _ => UpdateStrategy::StopFirst,
    }
}

fn of_daemon_set(fields: Fields<'_>) -> UpdateStrategy {
    if is_on_delete(fields) {
        return UpdateStrategy::Never;
    }
    let max_surge = valid_amount("/spec/updateStrategy/rollingUpdate/maxSurge", fields);
    let max_unavailable = valid_amount("/spec/updateStrategy/rollingUpdate/maxUnavailable", fields);
    UpdateStrategy::ByNode {
        surges: max_surge.is_some_and(|surge| surge.rounded_up(1) > 0),
        max_unavailable: max_unavailable.unwrap_or(Amount::Pods(1)),
    }
}

fn of_stateful_set(fields: Fields<'_>) -> UpdateStrategy {
    let partition = match valid_amount("/spec/updateStrategy/rollingUpdate/partition", fields) {
        _ if is_on_delete(fields) => usize::MAX,
        Some(Amount::Pods(partition)) => partition,
        _ => 0,
    };
    let is_parallel = fields.text("/spec/podManagementPolicy") == Some("Parallel");
    UpdateStrategy::ByOrdinal { is_parallel, partition }
}

fn is_on_delete(fields: Fields<'_>) -> bool {
    fields.text("/spec/updateStrategy/type") == Some("OnDelete")
}

/// A bad value counts as absent: it is for the API server to refuse.
fn valid_amount(pointer: &str, fields: Fields<'_>) -> Option<Amount> {
    fields.get(pointer).ok().flatten()
}

fn of_clone_set(fields: Fields<'_>) -> Result<UpdateStrategy> {
    for pointer in ["/spec/updateStrategy/rollingUpdate", "/spec/updateStrategy"] {
        if fields.lookup(&format!("{pointer}/maxSurge")).is_none() {
            continue;
        }
        return Ok(match rolling(pointer, CLONE_SET_MAX_UNAVAILABLE, fields)? {
            // With no surge, a CloneSet rounds `maxUnavailable` up.
            UpdateStrategy::Rolling(rolling) if !rolling.surges() => UpdateStrategy::StopFirst,
            strategy => strategy,
        });
    }
    Ok(UpdateStrategy::StopFirst)
}

fn of_argo_rollout(fields: Fields<'_>) -> Result<UpdateStrategy> {
    if fields.get("/spec/strategy/canary/dynamicStableScale")? == Some(true) {
        return Ok(UpdateStrategy::StartFirst);
    }
    // Blue-green, and a canary with traffic routing, keep the old pods at full strength.
    if fields.lookup("/spec/strategy/canary").is_none()
        || fields.lookup("/spec/strategy/canary/trafficRouting").is_some()
    {
        return Ok(UpdateStrategy::BlueGreen);
    }
    // A node is free for a new pod only once all of its stable pods are gone.
    if avoids_stable_pods(fields) {
        return Ok(UpdateStrategy::StartFirst);
    }
    let mut strategy = rolling("/spec/strategy/canary", DEFAULT_LIMIT, fields)?;
    if let UpdateStrategy::Rolling(rolling) = &mut strategy {
        let steps: Vec<CanaryStep> = fields.read("/spec/strategy/canary/steps")?.or_default();
        rolling.canary = steps.iter().filter_map(|step| step.set_weight).collect();
    }
    Ok(strategy)
}

/// Whether Argo keeps a Rollout's new pods off every node that has a stable one.
pub fn avoids_stable_pods(fields: Fields<'_>) -> bool {
    ["blueGreen", "canary"].iter().any(|strategy| {
        let rule = fields.lookup(&format!("/spec/strategy/{strategy}/antiAffinity"));
        let has = |key| rule.is_some_and(|rule| rule.get(key).is_some_and(|it| !it.is_null()));
        // OperatorAdditions both, Argo takes the preferred one.
        has("requiredDuringSchedulingIgnoredDuringExecution")
            && !has("preferredDuringSchedulingIgnoredDuringExecution")
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a step")]
struct CanaryStep {
    set_weight: Option<u32>,
}

/// Of the Deployment that an operator makes.
fn of_operator(
    strategy: &StrategyFields,
    style: UpdateStyle,
    fields: Fields<'_>,
) -> Result<UpdateStrategy> {
    if strategy.r#type.and_then(|pointer| fields.text(pointer)) == Some("Recreate") {
        return Ok(recreate(style));
    }
    let max_unavailable = strategy.max_unavailable.unwrap_or(DEFAULT_LIMIT);
    match strategy.rolling_update {
        Some(pointer) => rolling(pointer, max_unavailable, fields),
        None => Ok(UpdateStrategy::Rolling(RollingUpdate {
            max_unavailable,
            max_surge: DEFAULT_LIMIT,
            pointer: None,
            canary: CanaryWeights::default(),
        })),
    }
}

/// `pointer` leads to the map that holds `maxUnavailable` and `maxSurge`.
fn rolling(
    pointer: &'static str,
    default_max_unavailable: Amount,
    fields: Fields<'_>,
) -> Result<UpdateStrategy> {
    let max_unavailable = match fields.read(&format!("{pointer}/maxUnavailable"))? {
        Read::Is(amount) => amount,
        Read::Absent => default_max_unavailable,
        Read::Parameter => return Ok(UpdateStrategy::StartFirst),
    };
    Ok(UpdateStrategy::Rolling(RollingUpdate {
        max_unavailable,
        max_surge: fields.get(&format!("{pointer}/maxSurge"))?.unwrap_or(DEFAULT_LIMIT),
        pointer: Some(pointer),
        canary: CanaryWeights::default(),
    }))
}
