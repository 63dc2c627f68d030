//! What the catalogue looks at in a workload. Its name and namespace are left out on purpose: they
//! are the choice of whoever installs it.

use crate::k8s::Labels;

/// The labels in which charts and plain manifests name their application.
pub const APP_KEYS: [&str; 4] = ["app.kubernetes.io/name", "app", "k8s-app", "name"];
/// The labels in which charts give their own name and version. `nameOverride` leaves them alone.
pub const CHART_KEYS: [&str; 2] = ["helm.sh/chart", "chart"];
/// The labels in which charts give the name of their release.
pub const RELEASE_KEYS: [&str; 2] = ["app.kubernetes.io/instance", "release"];

pub struct Subject<'a> {
    pub kind: &'a str,
    pub life: Life,
    /// The object's and its pods'.
    pub labels: [&'a Labels; 2],
    /// One for each container, without tag or digest.
    pub images: &'a [String],
}

/// How long a workload's pods live, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    /// They keep running, on some nodes.
    Service,
    /// They keep running, one on each node.
    PerNode,
    /// They end when their work is done.
    Task,
}

impl<'a> Subject<'a> {
    /// The Helm release that it says it is from.
    pub fn release(&self) -> Option<&'a str> {
        RELEASE_KEYS.into_iter().find_map(|key| self.values(key).next())
    }

    /// Its chart's name or, without a chart, the product that it says it is a part of.
    pub fn product(&self) -> Option<&'a str> {
        self.charts().chain(self.values("app.kubernetes.io/part-of")).next()
    }

    pub(super) fn values(&self, key: &str) -> impl Iterator<Item = &'a str> {
        self.labels.into_iter().filter_map(move |labels| labels.get(key)).map(String::as_str)
    }

    /// The names that its labels give to its application and to its chart.
    pub(super) fn apps(&self) -> impl Iterator<Item = &'a str> {
        APP_KEYS.into_iter().flat_map(|key| self.values(key)).chain(self.charts())
    }

    /// All that a sign may be indexed under.
    pub(super) fn words(&self) -> impl Iterator<Item = &'a str> {
        let values = self.labels.into_iter().flat_map(Labels::values).map(String::as_str);
        let images = self.images.iter().filter_map(|image| image.rsplit('/').next());
        values.chain(self.charts()).chain(images).chain([self.kind])
    }

    fn charts(&self) -> impl Iterator<Item = &'a str> {
        CHART_KEYS.into_iter().flat_map(|key| self.values(key)).map(without_version)
    }
}

/// `cert-manager` for `cert-manager-v1.19.0` or `cert-manager-1.5.0-rc.1`.
fn without_version(chart: &str) -> &str {
    let starts_version = |&at: &usize| {
        let rest = &chart[at + 1..];
        let major = rest.strip_prefix('v').unwrap_or(rest).split_once('.');
        major.is_some_and(|(major, _)| major.parse::<u64>().is_ok())
    };
    let mut dashes = chart.match_indices('-').map(|(at, _)| at);
    &chart[..dashes.find(starts_version).unwrap_or(chart.len())]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chart_label_loses_only_its_version() {
        for (label, name) in [
            ("cert-manager-v1.19.0", "cert-manager"),
            ("longhorn-1.6.1-rc.3", "longhorn"),
            ("traefik-2-auth-0.1.0", "traefik-2-auth"),
            ("consul-helm", "consul-helm"),
            ("odd-", "odd-"),
        ] {
            assert_eq!(without_version(label), name);
        }
    }
}
