//! The platform components that podplace knows, and how to tell one's workloads from the rest.
//!
//! `build.rs` checks the files in `catalog/components/` and compiles them into the tables here.

mod class;
mod sign;
mod subject;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

pub use class::Class;
pub use sign::Sign;
pub use subject::{APP_KEYS, CHART_KEYS, Life, RELEASE_KEYS, Subject};

// `COMPONENTS` is sorted by name. `INDEX` is sorted by word, and gives positions in `COMPONENTS`.
include!(concat!(env!("OUT_DIR"), "/components.rs"));

/// A product that serves a cluster, such as cert-manager or an ingress controller.
#[derive(Debug)]
pub struct Component {
    pub name: &'static str,
    /// Charts that its own chart may bring along, and that applications use too, such as Redis.
    pub subcharts: &'static [&'static str],
    /// Whether applications bring it along for their own use, as they do Grafana.
    pub bundled: bool,
    /// Whether it has a router that works with more replicas, as it is installed by default.
    pub scales: bool,
    /// The setting from which the pods that its agent makes take their tolerations.
    pub toleration_setting: Option<&'static str>,
    /// The first that a workload shows gives its class.
    pub signs: &'static [Sign],
}

impl Component {
    /// Sorted by name.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        COMPONENTS.iter()
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::all().map(|component| component.name)
    }

    pub fn has_subcharts(&self) -> bool {
        !self.subcharts.is_empty()
    }

    /// Whether `subject` is from a chart that this component's chart may bring along.
    pub fn may_bring(&self, subject: &Subject<'_>) -> bool {
        subject.apps().any(|app| self.subcharts.contains(&app))
    }
}

/// Whether `subject` is from a chart that any component's chart may bring along.
pub fn is_subchart(subject: &Subject<'_>) -> bool {
    subject.apps().any(|app| SUBCHARTS.contains(&app))
}

/// The component that `subject` belongs to, and its class there.
///
/// Of two components, the one with the more telling sign wins: a CSI driver's own labels count
/// for more than the sidecars that all drivers run.
pub fn recognize(subject: &Subject<'_>) -> Option<(&'static Component, Class)> {
    let listed = |word| INDEX.binary_search_by_key(&word, |&(word, _)| word).ok();
    let positions = subject.words().filter_map(listed).flat_map(|at| INDEX[at].1);
    let shown = positions.map(|&at| &COMPONENTS[at]).filter_map(|component| {
        Some((component, component.signs.iter().find(|sign| sign.is_shown_by(subject))?))
    });
    let (component, sign) = shown.min_by_key(|(of, sign)| (Reverse(sign.weight()), of.name))?;
    Some((component, sign.class.for_life(subject.life)))
}
