//! Node objects, as `kubectl get nodes` prints them.

use jsonptr::Token;
use serde_json::Value;

use super::ansible::invalid;
use super::{Growth, Inventory, MAX_HOSTS, Node, Variables, too_many_hosts};
use crate::finding::{Location, Result, Sourced};
use crate::k8s::taint_keys::{NOT_READY, UNREACHABLE};
use crate::k8s::{Labels, Quantity, Resources, Taint, Version, check_key, check_value};
use crate::manifest::{self, Interest, Object, Source};

/// A Node object: the node, and what only the inventory as a whole needs of it.
pub struct ListedNode {
    pub node: Node,
    kubelet: Option<Version>,
    pub(super) location: Location,
}

impl ListedNode {
    /// `None` for any other object, such as Longhorn's own kind of Node.
    pub fn read(object: &Object) -> Result<Option<Self>> {
        if object.kind != "Node" || object.api_version.contains('/') {
            return Ok(None);
        }
        let kubelet = object.value["status"]["nodeInfo"]["kubeletVersion"].as_str();
        let kubelet = kubelet.and_then(|version| version.parse().ok());
        Ok(Some(Self { node: node_from(object)?, kubelet, location: object.location("") }))
    }
}

pub(super) fn read(file: &Location, text: &str) -> Result<Vec<ListedNode>> {
    let interest = |kind: &str| if kind == "Node" { Interest::Always } else { Interest::Never };
    manifest::scan(&[Source::new(&file.file, text.as_bytes())?], interest, ListedNode::read)
}

impl Inventory {
    /// `at` is where the nodes were looked for.
    pub fn from_listed(mut nodes: Vec<ListedNode>, at: &Location) -> Result<Self> {
        if nodes.is_empty() {
            return Err(invalid("the inventory has no nodes", at).into());
        }
        if nodes.len() > MAX_HOSTS {
            return Err(too_many_hosts(at));
        }
        nodes.sort_by(|a, b| a.node.name.cmp(&b.node.name));
        // Lists that overlap are fine, as long as they agree.
        nodes.dedup_by(|a, b| a.node == b.node);
        if let Some([a, b]) = nodes.windows(2).find(|pair| pair[0].node.name == pair[1].node.name) {
            let message = format!("node {} is also at {}, and differs", b.node.name, a.location);
            return Err(invalid(message, &b.location).into());
        }
        let kubelets = nodes.iter().filter_map(|listed| Some((listed.kubelet?, listed)));
        let kube_version = kubelets.min_by_key(|kubelet| kubelet.0).map(|(value, listed)| {
            let source = format!("the kubelet of {} ({})", listed.node.name, listed.location);
            Sourced { value, source }
        });
        let variables = Variables { kube_version, ..Variables::default() };
        let nodes = nodes.into_iter().map(|listed| listed.node).collect();
        Ok(Self { nodes, variables, ..Self::default() })
    }

    /// These live nodes, with what another inventory says beyond its own.
    pub fn with_variables_of(self, given: &Self) -> Self {
        let kube_version = self.variables.kube_version.or(given.variables.kube_version.clone());
        let variables = Variables { kube_version, ..given.variables.clone() };
        Self { variables, findings: given.findings.clone(), ..self }
    }
}

pub fn node_from(object: &Object) -> Result<Node> {
    let name = field(object, "/metadata/name", |name| match text(name)? {
        name if name.is_empty() => Err("a Node needs a name".to_owned()),
        name => Ok(name),
    })?;
    let cordoned = field(object, "/spec/unschedulable", |value| match value {
        Value::Null | Value::Bool(_) => Ok(value == true),
        _ => Err("spec.unschedulable must be true or false".to_owned()),
    })?;
    let (labels, allocatable) = (labels(object)?, allocatable(object, &name)?);
    let growth = Growth::of(&labels, &object.value["metadata"]["annotations"]);
    let mut taints = taints(object)?;
    // The taint follows the condition only after a moment, and a list that was typed may lack it.
    let is_down = |it: &Value| {
        it["type"] == "Ready" && matches!(it["status"].as_str(), Some("False" | "Unknown"))
    };
    let is_tainted =
        taints.iter().any(|taint| [NOT_READY, UNREACHABLE].contains(&taint.key.as_str()));
    if !is_tainted
        && object.value["status"]["conditions"]
            .as_array()
            .is_some_and(|all| all.iter().any(is_down))
    {
        taints.push(Taint::no_schedule(NOT_READY));
    }
    Ok(Node { name, labels, taints, schedulable: !cordoned, allocatable, growth })
}

type Checked<T> = std::result::Result<T, String>;

fn field<T>(object: &Object, pointer: &str, read: impl Fn(&Value) -> Checked<T>) -> Result<T> {
    read(object.value.pointer(pointer).unwrap_or(&Value::Null))
        .map_err(|why| invalid(why, &object.location(pointer)).into())
}

fn labels(object: &Object) -> Result<Labels> {
    let labels = match &object.value["metadata"]["labels"] {
        Value::Null => return Ok(Labels::new()),
        Value::Object(labels) => labels,
        _ => {
            let at = object.location("/metadata/labels");
            return Err(invalid("labels must be a mapping", &at).into());
        }
    };
    let label = |(key, value): (&String, &Value)| {
        let value = check_key(key).and_then(|()| text(value));
        let value = value.and_then(|value| check_value(&value).map(|()| value)).map_err(|why| {
            invalid(
                why,
                &object.location(&format!("/metadata/labels/{}", Token::new(key).encoded())),
            )
        })?;
        Ok((key.clone(), value))
    };
    labels.iter().map(label).collect()
}

fn taints(object: &Object) -> Result<Vec<Taint>> {
    let count = field(object, "/spec/taints", |taints| match taints {
        Value::Null => Ok(0),
        Value::Array(taints) => Ok(taints.len()),
        _ => Err("taints must be a list".to_owned()),
    })?;
    let taint = |taint: &Value| {
        let [key, value, effect] = ["key", "value", "effect"].map(|name| text(&taint[name]));
        format!("{}={}:{}", key?, value?, effect?).parse()
    };
    (0..count).map(|index| field(object, &format!("/spec/taints/{index}"), taint)).collect()
}

fn allocatable(object: &Object, node: &str) -> Result<Resources> {
    let bad = |field: &str, why: &str| {
        invalid(
            format!("node {node} has a bad status.allocatable{field}: {why}"),
            &object.location("/status/allocatable"),
        )
    };
    let mut resources = Resources::default();
    match &object.value["status"]["allocatable"] {
        Value::Null => {}
        Value::Object(written) => {
            for (name, value) in written {
                resources.set(
                    name,
                    Quantity::try_from(value).map_err(|why| bad(&format!(".{name}"), why))?,
                );
            }
        }
        _ => return Err(bad("", "expected a map").into()),
    }
    Ok(resources)
}

/// People who type a node list leave `true` and `3` unquoted. `1.10` would lose its zero.
fn text(value: &Value) -> Checked<String> {
    match value {
        Value::Null => Ok(String::new()),
        Value::String(text) => Ok(text.clone()),
        Value::Bool(_) | Value::Number(_) if !value.is_f64() => Ok(value.to_string()),
        _ => Err("expected text here: put the value in quotes".to_owned()),
    }
}
