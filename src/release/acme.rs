//! Finds the Traefiks whose ACME resolver is set in a ConfigMap, where their arguments do not show it.

use super::draft::Draft;
use crate::manifest::{Object, Stream};
use crate::workload::may_be_same;

/// It does not ask which Traefik mounts the ConfigMap: a wrong yes only keeps its replicas.
pub fn mark_clients(drafts: &mut [Draft], stream: &Stream<'_>) {
    if !drafts.iter().any(is_traefik) {
        return;
    }
    let namespaces = stream.revisit("ConfigMap", |map| {
        let namespace = map.node.str_at(&["metadata", "namespace"]);
        sets_resolver(map).then(|| namespace.map(str::to_owned))
    });
    for Draft { workload, .. } in drafts.iter_mut().filter(|draft| is_traefik(draft)) {
        if namespaces.iter().any(|it| may_be_same(it.as_deref(), workload.namespace())) {
            workload.program.is_acme_client = true;
        }
    }
}

fn is_traefik(draft: &Draft) -> bool {
    draft.workload.images.iter().any(|image| image.ends_with("traefik"))
}

/// As a file in YAML or TOML, or as a variable.
fn sets_resolver(map: &Object<'_>) -> bool {
    let entries = map.node.get("data").and_then(|data| data.entries()).unwrap_or_default();
    entries.iter().any(|entry| {
        let text = [&entry.key, entry.value.text().unwrap_or_default()].concat().to_lowercase();
        text.contains("certificatesresolvers") && text.contains("acme")
    })
}
