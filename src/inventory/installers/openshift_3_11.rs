//! openshift-ansible 3.10 and 3.11: a host names a node group, and the group has the labels.

use super::Profile;
use super::cluster::Cluster;
use super::openshift::{self, NODES};
use crate::finding::{Finding, Result, nearest};
use crate::inventory::Node;
use crate::inventory::ansible::{Hosts, Var, invalid};

const VARIABLES: &[&str] = openshift::variables![
    "openshift_kubelet_name_override",
    "openshift_node_group_name",
    "openshift_node_groups"
];

/// The node groups that exist unless the inventory has its own, with their roles.
const BUILT_IN: &[(&str, &[&str])] = &[
    ("node-config-master", &["master"]),
    ("node-config-infra", &["infra"]),
    ("node-config-compute", &["compute"]),
    ("node-config-master-infra", &["master", "infra"]),
    ("node-config-all-in-one", &["master", "infra", "compute"]),
];

pub const PROFILE: Profile =
    Profile { groups: NODES, variables: VARIABLES, recognises: openshift::has_node_groups, read };

fn read(hosts: &Hosts, cluster: &mut Cluster) -> Result<()> {
    openshift::read_variables(hosts, cluster, 11)?;
    for host in hosts.in_any(NODES) {
        let mut node = openshift::node(&host, "openshift_kubelet_name_override", cluster)?;
        let name = host.var("openshift_node_group_name").ok_or_else(|| {
            invalid(format!("host {} has no openshift_node_group_name", host.name), host.location)
                .help("from OpenShift 3.10 on every node needs one, such as node-config-compute")
        })?;
        match host.var("openshift_node_groups") {
            Some(groups) => label_from(groups.part(&groups.unquoted()), name, &mut node)?,
            None => label_built_in(name, &mut node)?,
        }
        cluster.add(&host, node)?;
    }
    Ok(())
}

fn label_from(groups: Var, name: Var, node: &mut Node) -> Result<()> {
    let (wanted, mut known) = (name.text()?, Vec::new());
    for group in groups.items()?.ok_or_else(|| groups.invalid("is not a list"))? {
        let name = group.get("name")?.ok_or_else(|| groups.invalid("has a group without a name"));
        let name = name?.text()?;
        if name == wanted {
            return node.add_labels(group.get("labels")?);
        }
        known.push(name);
    }
    Err(unknown(name, &wanted, known.iter().map(String::as_str).collect()))
}

fn label_built_in(name: Var, node: &mut Node) -> Result<()> {
    let wanted = name.text()?;
    let twin = wanted.strip_suffix("-crio");
    let Some((_, roles)) = BUILT_IN.iter().find(|group| group.0 == twin.unwrap_or(&wanted)) else {
        return Err(unknown(name, &wanted, BUILT_IN.iter().map(|group| group.0).collect()));
    };
    for role in *roles {
        node.label(&format!("node-role.kubernetes.io/{role}"), "true");
    }
    if twin.is_some() {
        node.label("runtime", "cri-o");
    }
    Ok(())
}

fn unknown(name: Var, wanted: &str, known: Vec<&str>) -> Box<Finding> {
    let error = name.invalid(&format!("is {wanted:?}, which is not in openshift_node_groups"));
    let error = error.detail(format!("the node groups are {}", known.join(", ")));
    Box::new(match nearest(wanted, known) {
        Some(meant) => error.help(format!("did you mean {meant}?")),
        None => error,
    })
}
