//! The RKE2 role of Labyrinth Labs, `lablabs.rke2`.

use serde_json::Value;

use super::cluster::{Cluster, is_true, named_group};
use super::{Profile, kubelet, rancher};
use crate::finding::{Id, Result, Severity};
use crate::inventory::Node;
use crate::inventory::ansible::{Host, Hosts, Var};

const TAINTS: [&str; 2] = ["rke2_server_node_taints", "rke2_agent_node_taints"];
const VARIABLES: &[&str] = &[
    "k8s_node_label",
    "rke2_agent_node_taints",
    "rke2_agent_options",
    "rke2_agents_group_name",
    "rke2_group_name_master",
    "rke2_kubelet_arg",
    "rke2_node_name",
    "rke2_server_node_taints",
    "rke2_server_options",
    "rke2_server_taint",
    "rke2_servers_group_name",
    "rke2_type",
    "rke2_version",
    // Last, as the only one that other installers have too.
    "node_taints",
];

pub const PROFILE: Profile = Profile {
    groups: &["masters", "workers"],
    variables: VARIABLES,
    recognises: |hosts| hosts.sets_any(&VARIABLES[..VARIABLES.len() - 1]),
    read,
};

fn read(hosts: &Hosts, cluster: &mut Cluster) -> Result<()> {
    let servers = named_group(hosts, &["rke2_servers_group_name", "rke2_group_name_master"])?;
    let agents = named_group(hosts, &["rke2_agents_group_name"])?;
    let groups = [servers.as_deref().unwrap_or("masters"), agents.as_deref().unwrap_or("workers")];
    cluster.groups = groups.map(str::to_owned).into();
    // Until 2023 the role had one list of taints, and a switch for its servers.
    let is_old = hosts.sets_any(&["rke2_server_taint"]) && !hosts.sets_any(&TAINTS);

    for host in hosts.in_any(&groups) {
        let is_server = host.is_in(&groups[..1]);
        let mut node = rancher::node(&host, is_server);
        let options =
            host.var(if is_server { "rke2_server_options" } else { "rke2_agent_options" });
        let options = options.filter(|var| is_read(*var, cluster));
        let config = options.map(config_of).transpose()?.unwrap_or_default();
        // The options come last in the file, where a key replaces the role's own.
        let unless_given = |key: &str, name| host.var(name).filter(|_| config.get(key).is_none());

        node.rename(host.var("rke2_node_name"))?;
        kubelet::add_labels(&mut node, unless_given("node-label", "k8s_node_label"), cluster)?;
        node.add_taints(unless_given("node-taint", TAINTS[usize::from(!is_server)]))?;
        if is_old {
            add_old_taints(&mut node, &host, is_server)?;
        } else if let Some(var) = host.var("node_taints") {
            let warning = var.warning(Id::VariableIgnored, "is ignored, as by the role since 2023");
            cluster.warn(warning.help(format!("use {}", TAINTS.join(" or "))));
        }
        if let Some(var) = options {
            rancher::configure(&mut node, var.part(&config), cluster)?;
        }
        kubelet::add_flags(&mut node, host.var("rke2_kubelet_arg"), cluster)?;
        cluster.kube_version(host.var("rke2_version"));
        cluster.add(&host, node)?;
    }
    Ok(())
}

fn add_old_taints(node: &mut Node, host: &Host, is_server: bool) -> Result<()> {
    node.add_taints(host.var("node_taints"))?;
    let switch = host.var("rke2_server_taint").filter(|_| is_server);
    if is_true(switch)? {
        let taint = "CriticalAddonsOnly=true:NoExecute".into();
        node.add_taints(switch.map(|var| var.part(&taint)))?;
    }
    Ok(())
}

/// Most options are about other things, and a template in those must not stop a run.
fn is_read(options: Var, cluster: &mut Cluster) -> bool {
    if rancher::mentions_a_key(options) {
        return true;
    }
    let is_plain = config_of(options).is_ok_and(|config| options.part(&config).entries().is_ok());
    if !is_plain {
        let problem = "cannot be read in full, and is taken to hold no label or taint";
        cluster.warn(options.warning(Id::VariableIgnored, problem).severity(Severity::Note));
    }
    is_plain
}

/// Each option is some lines of `config.yaml`, or a dict of its keys.
fn config_of(options: Var) -> Result<Value> {
    let mut lines = Vec::new();
    for option in options.items()?.ok_or_else(|| options.invalid("is not a list"))? {
        match option.value() {
            Value::Object(entries) if option.entries().is_ok() => {
                lines.extend(entries.iter().map(|(key, value)| format!("{key}: {value}")));
            }
            _ => lines.push(option.masked()?),
        }
    }
    rancher::parse(options, &lines.join("\n"))
}
