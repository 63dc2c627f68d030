//! How each style of workload replaces its pods, as far as a lack of room can stop it.

use super::argo::{self, Steps};
use super::facts::Strategy;
use super::fields::{Fields, Read};
use super::parameter;
use crate::finding::Result;
use crate::k8s::Amount;
use crate::policy::UpdateStyle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Update {
    /// An old pod goes first, so no spare node is needed.
    Replace,
    /// A new pod comes first, and podplace cannot change that.
    Surge,
    /// All of the new pods come first.
    Double,
    Rolling {
        max_unavailable: Amount,
        /// With no surge either, controllers let one pod go rather than stand still.
        surges: bool,
        /// The map that holds `maxUnavailable`, unless that is in another object.
        params: Option<&'static str>,
        steps: Steps,
    },
}

impl Update {
    pub(super) fn read(style: UpdateStyle, fields: Fields<'_>) -> Result<Self> {
        let strategy = fields.text("/spec/strategy/type");
        let has = |pointer| fields.lookup(pointer).is_some();
        let params = match style {
            UpdateStyle::Replace => return Ok(Self::Replace),
            UpdateStyle::Surge => return Ok(Self::Surge),
            UpdateStyle::CloneSet if has("/spec/updateStrategy/rollingUpdate/maxSurge") => {
                "/spec/updateStrategy/rollingUpdate"
            }
            UpdateStyle::CloneSet if has("/spec/updateStrategy/maxSurge") => "/spec/updateStrategy",
            UpdateStyle::CloneSet => return Ok(Self::Replace),
            _ if strategy.is_some_and(|name| !parameter::is_known(name)) => return Ok(Self::Surge),
            _ if matches!(strategy, Some("Recreate" | "Custom")) => return Ok(Self::Replace),
            UpdateStyle::Deployment => "/spec/strategy/rollingUpdate",
            UpdateStyle::DeploymentConfig => "/spec/strategy/rollingParams",
            UpdateStyle::ArgoRollout
                if fields.get("/spec/strategy/canary/dynamicStableScale")? == Some(true) =>
            {
                return Ok(Self::Surge);
            }
            // Blue-green, and a canary with traffic routing, keep the old pods at full strength.
            UpdateStyle::ArgoRollout
                if !has("/spec/strategy/canary") || has("/spec/strategy/canary/trafficRouting") =>
            {
                return Ok(Self::Double);
            }
            // A node is free for a new pod only once all of its stable pods are gone.
            UpdateStyle::ArgoRollout if argo::avoids_stable_pods(fields) => return Ok(Self::Surge),
            UpdateStyle::ArgoRollout => "/spec/strategy/canary",
        };
        let usual = Amount::Percent(if style == UpdateStyle::CloneSet { 20 } else { 25 });
        Ok(match (style, Self::rolling(params, usual, fields)?) {
            // With no surge, a CloneSet rounds `maxUnavailable` up.
            (UpdateStyle::CloneSet, Self::Rolling { surges: false, .. }) => Self::Replace,
            (UpdateStyle::ArgoRollout, Self::Rolling { max_unavailable, surges, params, .. }) => {
                Self::Rolling { max_unavailable, surges, params, steps: Steps::read(fields)? }
            }
            (_, update) => update,
        })
    }

    /// Of the Deployment that an operator makes.
    pub(super) fn of_operator(strategy: &Strategy, fields: Fields<'_>) -> Result<Self> {
        let max_unavailable = strategy.max_unavailable.unwrap_or(Amount::Percent(25));
        match (strategy.r#type.and_then(|pointer| fields.text(pointer)), strategy.rolling_update) {
            (Some("Recreate"), _) => Ok(Self::Replace),
            (_, Some(params)) => Self::rolling(params, max_unavailable, fields),
            (_, None) => {
                let steps = Steps::default();
                Ok(Self::Rolling { max_unavailable, surges: true, params: None, steps })
            }
        }
    }

    /// `usual` is what `maxUnavailable` is while it is unset.
    fn rolling(params: &'static str, usual: Amount, fields: Fields<'_>) -> Result<Self> {
        let max_unavailable = match fields.read(&format!("{params}/maxUnavailable"))? {
            Read::Is(amount) => amount,
            Read::Absent => usual,
            Read::Parameter => return Ok(Self::Surge),
        };
        let max_surge: Option<Amount> = fields.get(&format!("{params}/maxSurge"))?;
        let surges = max_surge.is_none_or(|surge| surge.rounded_up(1) > 0);
        Ok(Self::Rolling { max_unavailable, surges, params: Some(params), steps: Steps::default() })
    }

    /// Whether a step of its canary waits for one more than so many pods.
    pub fn waits_for_extra_pod(self, pods: usize) -> bool {
        matches!(self, Self::Rolling { surges: true, steps, .. } if steps.ask_for_extra_pod(pods))
    }

    /// Whether, with so many pods, a new one must start before an old one may stop.
    pub fn starts_first(self, pods: usize) -> bool {
        match self {
            Self::Replace => false,
            Self::Surge | Self::Double => true,
            Self::Rolling { max_unavailable, surges, .. } => {
                surges && max_unavailable.rounded_down(pods) == 0 || self.waits_for_extra_pod(pods)
            }
        }
    }

    /// The same, for pods whose strategy is in another object.
    pub(super) fn read_only(self) -> Self {
        match self {
            Self::Rolling { max_unavailable, surges, steps, .. } => {
                Self::Rolling { max_unavailable, surges, params: None, steps }
            }
            other => other,
        }
    }
}

pub(super) fn revision_label(style: UpdateStyle) -> Option<&'static str> {
    match style {
        UpdateStyle::Deployment => Some("pod-template-hash"),
        UpdateStyle::ArgoRollout => Some(argo::REVISION_LABEL),
        _ => None,
    }
}
