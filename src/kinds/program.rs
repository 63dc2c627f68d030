//! Reads what a workload's containers run.

use super::fields::items;
use crate::k8s::Labels;
use crate::workload::Program;
use crate::yaml::Node;

const COMPONENT_LABELS: [&str; 2] = ["app.kubernetes.io/component", "component"];

impl Program {
    pub fn read(containers: Option<Node<'_>>, labels: &Labels, pod_labels: &Labels) -> Self {
        let containers = || containers.into_iter().flat_map(Node::each_item);
        let label = |key| pod_labels.get(key).or(labels.get(key)).map_or("", String::as_str);
        let component = fnv(COMPONENT_LABELS.into_iter().map(label));
        Self {
            // A sum, since the order of containers means nothing.
            digest: containers().map(|one| fnv(words(one))).fold(component, u32::wrapping_add),
            is_acme_client: containers().any(configures_acme),
        }
    }
}

/// The command and then the arguments, as the container runs them.
fn words(container: Node<'_>) -> impl Iterator<Item = &str> {
    items(container, "/command").chain(items(container, "/args")).filter_map(Node::as_str)
}

/// Traefik takes `--certificatesresolvers.NAME.acme.*` in any case, or the same as a variable.
fn configures_acme(container: Node<'_>) -> bool {
    let is_under = |text: &str, prefix: &str, infix: &str| {
        text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
            && text.to_ascii_lowercase().contains(infix)
    };
    let mut variables =
        items(container, "/env").filter_map(|variable| variable.get("name")?.as_str());
    words(container).any(|word| is_under(word, "--certificatesresolvers.", ".acme."))
        || variables.any(|name| is_under(name, "traefik_certificatesresolvers_", "_acme_"))
}

/// FNV-1a, spelled out so that a digest in a snapshot means the same to every later version.
fn fnv<'a>(words: impl Iterator<Item = &'a str>) -> u32 {
    let bytes = words.flat_map(|word| word.bytes().chain([0]));
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::yaml::Tree;

    fn read(containers: Value) -> Program {
        Program::read(Some(Tree::of(&containers).root()), &Labels::new(), &Labels::new())
    }

    #[test]
    fn the_digest_is_of_what_runs() {
        let digest = |containers| read(containers).digest;
        let plain = digest(json!([{"args": ["a", "b"]}, {}]));
        assert_eq!(plain, digest(json!([{"name": "x"}, {"command": ["a"], "args": ["b"]}])));
        assert_ne!(plain, digest(json!([{"args": ["ab"]}, {}])));
        assert_ne!(plain, digest(json!([{"args": ["b", "a"]}, {}])));
    }

    #[test]
    fn only_a_resolver_that_speaks_acme_counts() {
        for (argument, expected) in [
            ("--certificatesResolvers.le.acme.storage=/data/acme.json", true),
            ("--certificatesresolvers.vpn.tailscale=true", false),
            ("--entrypoints.web.http.tls.domains[0].main=www.acme.example", false),
        ] {
            assert_eq!(read(json!([{"args": [argument]}])).is_acme_client, expected, "{argument}");
        }
    }
}
