//! Says what a file seems to be, so that one given in the wrong place can be named and not quoted.
//!
//! It goes by looks alone, so ask it only about a file that could not be read as it was meant.

use std::fmt;

use crate::finding::{Finding, Id, Location};
use crate::yaml::{self, Dialect, Node};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Policy,
    Manifests,
    /// From which the given command renders manifests.
    Unrendered(&'static str),
    NodeList,
    AnsibleInventory,
    Kubeconfig,
    /// What `podplace nodes` prints.
    NodesReport,
    /// What the named tool builds a cluster from.
    ClusterDefinition(&'static str),
    /// Key material, or lines of `NAME=value`.
    Credentials,
}

/// The API groups of the tools that build clusters, or nodes for them.
const TOOLS_BY_GROUP: [(&str, &str); 13] = [
    ("kind.x-k8s.io", "kind"),
    ("k3d.io", "k3d"),
    ("eksctl.io", "eksctl"),
    ("kops.k8s.io", "kOps"),
    ("kubeadm.k8s.io", "kubeadm"),
    ("k0sproject.io", "k0s"),
    ("kubeone.k8c.io", "KubeOne"),
    ("kubekey.kubesphere.io", "KubeKey"),
    ("cluster.x-k8s.io", "Cluster API"),
    ("karpenter.sh", "Karpenter"),
    ("karpenter.k8s.aws", "Karpenter"),
    ("machine.openshift.io", "OpenShift"),
    ("provisioning.cattle.io", "Rancher"),
];

/// The tools whose files have no API group, each with a path of keys that only its files have.
const TOOLS_BY_KEY: [(&[&str], &str); 5] = [
    (&["machine", "type"], "Talos"),
    (&["nodes", "ipAddress"], "Talos"),
    (&["nodes", "role"], "RKE"),
    (&["baseDomain"], "OpenShift"),
    (&["terraform_version"], "Terraform"),
];

pub fn content(text: &str) -> Option<Content> {
    let tree = yaml::parse(text, Dialect::Kubernetes).ok();
    let root = tree.as_ref().map(yaml::Tree::root).filter(|root| root.is_mapping());
    match root {
        _ if is_nodes_table(text) => Some(Content::NodesReport),
        Some(root) => of_mapping(root, text),
        None => of_lines(text),
    }
}

fn is_nodes_table(text: &str) -> bool {
    text.split_whitespace().take(4).eq(["ROLE", "NODES", "SELECTOR", "FROM"])
}

fn of_mapping(root: Node<'_>, text: &str) -> Option<Content> {
    let field = |key| root.entry(key).and_then(|entry| entry.value.as_str());
    let has = |path: &[&str]| has_path(root, path);
    let is_podplace = field("apiVersion").is_some_and(|version| version.starts_with("podplace"));
    let is_object = field("kind").is_some_and(|_| !is_podplace && has(&["apiVersion"]));
    let by_key = TOOLS_BY_KEY.iter().find(|(path, _)| has(path)).map(|(_, tool)| *tool);
    let first_kind = root.entry("items").and_then(|items| items.value.item(0)?.entry("kind"));
    // An empty List is most likely what kubectl printed for a selector that matched no node.
    let kind = first_kind.and_then(|kind| kind.value.as_str()).or(field("kind"));

    Some(if matches!(kind, Some("Node" | "NodeList" | "List")) {
        Content::NodeList
    } else if let Some(tool) = tool_by_group(text).or(by_key) {
        Content::ClusterDefinition(tool)
    } else if has(&["clusters", "cluster"]) {
        Content::Kubeconfig
    } else if is_kustomization(root) {
        Content::Unrendered("kustomize build")
    } else if is_object && !has(&["rules", "match"]) {
        Content::Manifests
    } else if is_podplace || has(&["rules"]) || has(&["roles", "*", "selector"]) {
        Content::Policy
    } else if has(&["nodes", "*", "schedulable"]) {
        Content::NodesReport
    } else if has(&["*", "hosts"]) || has(&["*", "children"]) {
        Content::AnsibleInventory
    } else if has(&["apiVersion"]) && has(&["name"]) && has(&["version"]) {
        Content::Unrendered("helm template")
    } else {
        return None;
    })
}

/// Its `apiVersion` and `kind` are optional. Flux has a `Kustomization` too, which is a manifest.
fn is_kustomization(root: Node<'_>) -> bool {
    let text = |pointer| root.find(pointer).and_then(Node::as_str);
    match text("/apiVersion") {
        Some(version) => version.starts_with("kustomize.config.k8s.io/"),
        None => text("/resources/0").is_some_and(|it| it.contains('/') || it.ends_with(".yaml")),
    }
}

/// A `*` in `path` is any key, and a list stands for its first item.
fn has_path(node: Node<'_>, path: &[&str]) -> bool {
    let Some((key, rest)) = path.split_first() else { return true };
    let entries = node.item(0).unwrap_or(node).entries().unwrap_or_default();
    entries.iter().any(|entry| (*key == "*" || *key == entry.key) && has_path(entry.value, rest))
}

/// Looks at every document and item, since a definition may open with a Namespace or a Secret.
fn tool_by_group(text: &str) -> Option<&'static str> {
    text.split("apiVersion").skip(1).find_map(|after| {
        let group = after.trim_start_matches([':', ' ', '"', '\'']).split(['/', '\n']).next()?;
        TOOLS_BY_GROUP.iter().find(|(known, _)| group.ends_with(known)).map(|(_, tool)| *tool)
    })
}

fn of_lines(text: &str) -> Option<Content> {
    let mut lines = text.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with('#'));
    let first = lines.clone().next()?;
    let is_header = |line: &str| {
        let title = line.strip_prefix('[').and_then(|line| line.strip_suffix(']'));
        title.is_some_and(|title| title.chars().all(|c| c.is_alphanumeric() || "_-:".contains(c)))
    };
    let is_assignment = |line: &str| {
        let name = line.strip_prefix("export ").unwrap_or(line).split_once('=');
        name.is_some_and(|(name, _)| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'))
    };
    let opens_block = |line: &str| {
        let openings = ["terraform {", "provider \"", "resource \"", "module \""];
        line.ends_with('{') && openings.iter().any(|opening| line.starts_with(opening))
    };
    // A manifest may quote Terraform's code.
    let is_terraform = || text.lines().any(opens_block) && !text.contains("apiVersion:");
    if first.starts_with("-----BEGIN ") || lines.clone().all(is_assignment) {
        Some(Content::Credentials)
    } else if is_header(first) || lines.any(|line| line.contains(" ansible_")) {
        Some(Content::AnsibleInventory)
    } else if is_terraform() {
        Some(Content::ClusterDefinition("Terraform"))
    } else {
        None
    }
}

impl Content {
    /// The error for `file`, which seems to hold this and was given as `wanted`.
    pub fn is_not(self, wanted: &str, id: Id, file: &str) -> Finding {
        let error = Finding::new(id, format!("this is not {wanted}: it seems to be {self}"));
        let advice = match self {
            Self::Policy => "a policy goes with -p",
            Self::Manifests => "manifests go on stdin or with -f",
            Self::Unrendered(command) => &format!("the output of `{command}` goes on stdin"),
            Self::NodeList | Self::AnsibleInventory => "the nodes go with -i",
            Self::Kubeconfig => "to read its cluster, give it with --kubeconfig",
            Self::NodesReport => "for a file that -i reads, run `podplace snapshot --nodes`",
            Self::ClusterDefinition(_) => "once the cluster runs, give --live",
            Self::Credentials => "check the path",
        };
        error.at(Location::file(file)).help(advice)
    }
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Policy => "a policy",
            Self::Manifests => "Kubernetes manifests",
            Self::Unrendered(command) => return write!(f, "an input of `{command}`"),
            Self::NodeList => "a node list",
            Self::AnsibleInventory => "an Ansible inventory",
            Self::Kubeconfig => "a kubeconfig",
            Self::NodesReport => "the output of `podplace nodes`",
            Self::ClusterDefinition(tool) => return write!(f, "a cluster definition for {tool}"),
            Self::Credentials => "a key, or a file of variables",
        })
    }
}
