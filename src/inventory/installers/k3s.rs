//! k3s-ansible, which has no label variable: labels ride in flags, or in the text of a config file.

use std::collections::HashSet;

use serde_json::Value;

use super::cluster::{Cluster, named_group};
use super::{Profile, rancher};
use crate::finding::{Id, Result};
use crate::inventory::ansible::{Hosts, Var};

const NODES: &[&str] = &["server", "agent", "master", "node"];
const SERVERS: &[&str] = &["server", "master"];
const SERVER: [&str; 2] = ["server_config_yaml", "extra_server_args"];
const AGENT: [&str; 2] = ["agent_config_yaml", "extra_agent_args"];
const MARKS: &[&str] = &[AGENT[0], AGENT[1], SERVER[0], SERVER[1], "k3s_version"];
const VARIABLES: &[&str] = &[
    "agent_config_yaml",
    "agent_group",
    "extra_agent_args",
    "extra_install_envs",
    "extra_server_args",
    "group_name_master",
    "k3s_version",
    "server_config_yaml",
    "server_group",
];

const NAME_IN_ENVIRONMENT: &str = "K3S_NODE_NAME";

/// The last words of the flags that take a value, often a template. After any other flag, a
/// template might hold flags.
const TAKE_A_VALUE: &[&str] = &[
    "address",
    "arg",
    "backend",
    "cidr",
    "dir",
    "disable",
    "dns",
    "domain",
    "endpoint",
    "file",
    "iface",
    "ip",
    "kubeconfig",
    "mode",
    "path",
    "port",
    "range",
    "registry",
    "san",
    "server",
    "token",
];
/// Switches that end in such a word.
const SWITCHES: &[&str] =
    &["disable-default-registry-endpoint", "embedded-registry", "flannel-external-ip"];

pub const PROFILE: Profile = Profile {
    groups: NODES,
    variables: VARIABLES,
    recognises: |hosts| {
        hosts.has_any(&["k3s_cluster"])
            || hosts.has_any(&["server"]) && hosts.has_any(&["agent"])
            || hosts.sets_any(MARKS)
    },
    read,
};

fn read(hosts: &Hosts, cluster: &mut Cluster) -> Result<()> {
    // The roles take other names for the groups, and the playbooks keep the usual ones.
    let own_servers = named_group(hosts, &["server_group", "group_name_master"])?;
    let own_agents = named_group(hosts, &["agent_group"])?;
    let servers: Vec<_> = SERVERS.iter().copied().chain(own_servers.as_deref()).collect();
    let own = own_servers.iter().chain(&own_agents).map(String::as_str);
    let own: Vec<_> = own.filter(|name| !NODES.contains(name)).collect();
    cluster.groups.extend(own.iter().map(|&name| name.to_owned()));

    // Where each host has a copy of its groups' variables, only the name says what is shared.
    let origin = |var: Var| (var.name(), (!hosts.is_flattened).then(|| var.identity()));
    let (mut used, mut passed_over) = (HashSet::new(), Vec::new());
    for host in hosts.in_any(&[NODES, &own].concat()) {
        let is_server = host.is_in(&servers);
        let (own, other) = if is_server { (SERVER, AGENT) } else { (AGENT, SERVER) };
        used.extend(own.iter().filter_map(|name| host.var(name)).map(origin));
        passed_over.extend(other.iter().filter_map(|name| host.var(name)));

        let [config, args] = own;
        let mut node = rancher::node(&host, is_server);
        if let Some(var) = host.var(config) {
            rancher::configure(&mut node, var.part(&config_file(var)?), cluster)?;
        }
        let environment = host.var("extra_install_envs");
        if let Some(var) = environment.filter(|var| var.value().get(NAME_IN_ENVIRONMENT).is_some())
        {
            node.rename(var.get(NAME_IN_ENVIRONMENT)?)?;
        }
        // k3s's manual says that flags replace the file's lists, but its parser appends them.
        if let Some(var) = host.var(args) {
            rancher::configure(&mut node, var.part(&flags(var)?), cluster)?;
        }
        cluster.kube_version(host.var("k3s_version"));
        cluster.add(&host, node)?;
    }
    // One that is set for all hosts is meant for those that read it.
    for var in passed_over.into_iter().filter(|var| used.insert(origin(*var))) {
        if rancher::mentions_a_key(var) {
            let problem = "is ignored: k3s reads a server's variables on servers only, and an \
                agent's on agents";
            cluster.warn(var.warning(Id::VariableIgnored, problem));
        }
    }
    Ok(())
}

fn config_file(var: Var) -> Result<Value> {
    if var.value().is_object() {
        return Ok(var.value().clone());
    }
    rancher::parse(var, &var.masked()?)
}

/// The flags, as the configuration that says the same. Only those that matter have a value.
fn flags(var: Var) -> Result<Value> {
    let words = shlex::split(&var.masked()?).ok_or_else(|| var.invalid("leaves a quote open"))?;
    let mut words = words.iter().map(String::as_str);
    let (mut name, mut labels, mut taints) = (None, Vec::new(), Vec::new());
    let (mut for_kubelet, mut others) = (Vec::new(), Vec::new());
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
            "kubelet-arg" => for_kubelet.extend(value().ok()),
            _ if takes_a_value(flag) => _ = value(),
            _ => others.push((flag, Value::Null)),
        }
    }
    others.push(("kubelet-arg", for_kubelet.into()));
    let values = [Value::from(name), labels.into(), taints.into()];
    Ok(rancher::KEYS.into_iter().zip(values).chain(others).collect())
}

fn takes_a_value(flag: &str) -> bool {
    flag.rsplit('-').next().is_some_and(|word| TAKE_A_VALUE.contains(&word))
        && !SWITCHES.contains(&flag)
}
