//! Finds the Traefiks whose ACME resolver is set in a ConfigMap, where their arguments do not show it.

use super::{Release, Workload, may_be_same};
use crate::manifest::{Object, Stream};

impl Release {
    /// It does not ask which Traefik mounts the ConfigMap: a wrong yes only keeps its replicas.
    pub fn find_acme_clients(&mut self, stream: &Stream<'_>) {
        let is_traefik = |it: &Workload| it.images.iter().any(|image| image.ends_with("traefik"));
        if !self.workloads.iter().any(|it| is_traefik(it)) {
            return;
        }
        let namespaces = stream.revisit("ConfigMap", |map| {
            let namespace = map.node.str_at(&["metadata", "namespace"]);
            sets_resolver(map).then(|| namespace.map(str::to_owned))
        });
        for workload in self.workloads.iter_mut().filter(|it| is_traefik(it)) {
            let is_near = |of: &Option<String>| may_be_same(of.as_deref(), workload.namespace());
            workload.program.is_acme_client |= namespaces.iter().any(is_near);
        }
    }
}

/// As a file in YAML or TOML, or as a variable.
fn sets_resolver(map: &Object<'_>) -> bool {
    let entries = map.node.get("data").and_then(|data| data.entries()).unwrap_or_default();
    entries.iter().any(|entry| {
        let text = [&entry.key, entry.value.text().unwrap_or_default()].concat().to_lowercase();
        text.contains("certificatesresolvers") && text.contains("acme")
    })
}
