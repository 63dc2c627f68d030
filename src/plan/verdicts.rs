//! What the judge expects of one workload.

use crate::schedule::{RolloutVerdict, Shortage, Verdict};
use crate::workload::{Spec, Workload};

/// Until a workload is judged, and without an inventory, all of these are good.
#[derive(Clone, Debug, Default)]
pub struct Verdicts {
    /// Whether all of its pods get a node.
    pub install: Verdict,
    /// Whether a surge pod would get one beside them.
    pub update: Verdict,
    /// What applying it to the cluster as it is now would come to, beyond what `install` says.
    pub rollout: RolloutVerdict,
    /// Whether podplace's edits bring its trouble about, or make it worse.
    pub is_worsened: bool,
    /// The same for the lack of a spare node in an update.
    pub is_update_worsened: bool,
    /// Whether it lacked nodes for its autoscaler's maximum as it came, too.
    pub could_not_scale: bool,
    /// Whether its trouble may pass by itself, or is there already. Such trouble fails no run.
    pub is_transient_or_preexisting: bool,
}

impl Verdicts {
    /// The lack of a spare node, if an update with this spec would wait for one.
    pub fn missing_spare_node(&self, workload: &Workload, spec: &Spec) -> Option<&Shortage> {
        let shortage = self.update.shortage()?;
        let is_adjusted = spec.max_unavailable.is_some() || spec.max_surge.is_some();
        let pods = workload.pods(spec);
        let running = shortage.running.clamp(pods.min, pods.max);
        (!is_adjusted && workload.controller.update.starts_first(running)).then_some(shortage)
    }
}
