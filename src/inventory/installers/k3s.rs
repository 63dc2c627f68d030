//! k3s-ansible, which has no label variable: labels ride in flags, or in the text of a config file.

use serde_json::{Map, Value};

use super::cluster::Cluster;
use super::{Profile, rancher};
use crate::finding::Result;
use crate::inventory::ansible::{Hosts, Var};
use crate::yaml::{self, Dialect};

const NODES: &[&str] = &["server", "agent", "master", "node"];
const SERVERS: &[&str] = &["server", "master"];
const VARIABLES: &[&str] = &[
    "agent_config_yaml",
    "extra_agent_args",
    "extra_server_args",
    "k3s_version",
    "server_config_yaml",
];

/// Flags that take a value, often a template. After any other flag, a template might hold flags.
const TAKE_A_VALUE: &[&str] = &[
    "advertise-address",
    "bind-address",
    "cluster-cidr",
    "cluster-dns",
    "cluster-domain",
    "data-dir",
    "datastore-endpoint",
    "flannel-iface",
    "node-external-ip",
    "node-ip",
    "server",
    "service-cidr",
    "tls-san",
    "token",
];

pub const PROFILE: Profile = Profile {
    groups: NODES,
    variables: VARIABLES,
    recognises: |hosts| {
        hosts.has_any(&["k3s_cluster"])
            || hosts.has_any(&["server"]) && hosts.has_any(&["agent"])
            || hosts.sets_any(VARIABLES)
    },
    read,
};

fn read(hosts: &Hosts, cluster: &mut Cluster) -> Result<()> {
    for host in hosts.in_any(NODES) {
        let (config, args) = if host.is_in(SERVERS) {
            ("server_config_yaml", "extra_server_args")
        } else {
            ("agent_config_yaml", "extra_agent_args")
        };
        let mut node = rancher::node(&host, host.is_in(SERVERS));
        if let Some(var) = host.var(config) {
            rancher::configure(&mut node, var.part(&config_file(var)?))?;
        }
        // k3s's manual says that flags replace the file's lists, but its parser appends them.
        if let Some(var) = host.var(args) {
            rancher::configure(&mut node, var.part(&flags(var)?))?;
        }
        cluster.kube_version(host.var("k3s_version"));
        cluster.add(&host, node)?;
    }
    Ok(())
}

fn config_file(var: Var) -> Result<Value> {
    if var.value().is_object() {
        return Ok(var.value().clone());
    }
    let text = var.masked()?;
    match yaml::parse(&text, Dialect::Ansible).map(|tree| tree.root().value()) {
        Ok(Value::Null) => Ok(Map::new().into()),
        Ok(config @ Value::Object(_)) => Ok(config),
        _ if Var::is_masked(&text) => Err(var.templated()),
        _ => Err(var.invalid("is not the text of a YAML mapping").into()),
    }
}

/// The flags that matter, as the configuration that says the same.
fn flags(var: Var) -> Result<Value> {
    let words = shlex::split(&var.masked()?).ok_or_else(|| var.invalid("leaves a quote open"))?;
    let mut words = words.iter().map(String::as_str);
    let (mut name, mut labels, mut taints) = (None, Vec::new(), Vec::new());
    while let Some(word) = words.next() {
        let (flag, value) = word.split_once('=').map_or((word, None), |(f, v)| (f, Some(v)));
        if Var::is_masked(flag) {
            return Err(var.templated());
        }
        let Some(flag) = flag.strip_prefix("--") else { continue };
        let mut value = || {
            let missing = || Box::new(var.invalid(&format!("has no value for --{flag}")));
            value.or_else(|| words.next()).ok_or_else(missing)
        };
        match flag {
            "node-name" => name = Some(value()?),
            "node-label" => labels.push(value()?),
            "node-taint" => taints.push(value()?),
            _ if TAKE_A_VALUE.contains(&flag) => _ = value(),
            _ => {}
        }
    }
    Ok(rancher::KEYS.into_iter().zip([Value::from(name), labels.into(), taints.into()]).collect())
}
