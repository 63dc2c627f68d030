//! What all releases of openshift-ansible 3 share: groups, selectors and schedulability.

use std::collections::BTreeSet;

use super::cluster::{Cluster, is_true, label_dict, version_text};
use crate::finding::{Id, Result, Sourced};
use crate::inventory::Node;
use crate::inventory::ansible::{Host, Hosts, Var};
use crate::k8s::{Requirement, Selector, Version};

pub const NODES: &[&str] = &["nodes", "new_nodes"];
pub const MASTERS: &[&str] = &["masters", "new_masters"];
pub const COMPUTE: &str = "node-role.kubernetes.io/compute";

/// The variables that every release reads, and the given ones.
macro_rules! variables {
    ($($own:literal),*) => {
        &[
            "openshift_hosted_infra_selector",
            "openshift_hosted_registry_selector",
            "openshift_hosted_router_replicas",
            "openshift_hosted_router_selector",
            "openshift_hosted_routers",
            "openshift_registry_selector",
            "openshift_release",
            "openshift_router_selector",
            "openshift_schedulable",
            "osm_default_node_selector",
            $($own),*
        ]
    };
}
pub(super) use variables;

/// Whether nodes get their labels from node groups, as they do from 3.10 on.
pub fn has_node_groups(hosts: &Hosts) -> bool {
    let releases = hosts.in_any(NODES).filter_map(|host| host.var("openshift_release"));
    match releases.take(1).find_map(|var| kubernetes_of(&version_text(var)?)) {
        Some(version) => version >= Version::v1(10),
        None => hosts.sets_any(&["openshift_node_group_name", "openshift_node_groups"]),
    }
}

/// OpenShift 3.N is Kubernetes 1.N.
fn kubernetes_of(release: &str) -> Option<Version> {
    format!("1.{}", release.trim_start_matches('v').strip_prefix("3.")?).parse().ok()
}

/// Reads the variables that are about the whole cluster. `release` is the N of 3.N.
pub fn read_variables(hosts: &Hosts, cluster: &mut Cluster, release: u32) -> Result<()> {
    // The installer sets up the router and the registry from its first master.
    let hosts: Vec<_> = hosts.in_any(MASTERS).chain(hosts.in_any(NODES)).collect();
    for host in &hosts {
        cluster.version(host.var("openshift_release"), kubernetes_of);
    }
    if let Some(var) = hosts.iter().find_map(|host| host.var("openshift_hosted_routers")) {
        let warning =
            var.warning(Id::VariableIgnored, "is ignored, with its selectors and replicas");
        cluster.warn(warning.help("give each router a role and a rule in the policy"));
    }
    let mut selector = |names: &[&str]| setting(&hosts, cluster, names, selector);
    let infra = selector(&["openshift_hosted_infra_selector"])?;
    let router = selector(&["openshift_hosted_router_selector", "openshift_router_selector"])?;
    let registry =
        selector(&["openshift_hosted_registry_selector", "openshift_registry_selector"])?;
    let project = selector(&["osm_default_node_selector"])?;
    let replicas = setting(&hosts, cluster, &["openshift_hosted_router_replicas"], count)?;

    let source = format!("the default of OpenShift 3.{release}");
    let compute = Selector::from_iter([Requirement::equals(COMPUTE, "true")]);
    let project = project.unwrap_or_else(|| Sourced { value: compute, source: source.clone() });
    let selects = |selector: &Sourced<Selector>| !selector.value.is_empty();
    let variables = &mut cluster.variables;
    variables.kube_version.get_or_insert(Sourced { value: Version::v1(release), source });
    variables.infra_selector = infra.filter(selects);
    variables.router_selector = router.filter(selects);
    variables.registry_selector = registry.filter(selects);
    variables.project_selector = Some(project).filter(selects);
    variables.router_replicas = replicas;
    Ok(())
}

/// The first of `names` on the first host that has it, with a warning for any that disagrees.
fn setting<T: std::fmt::Display>(
    hosts: &[Host],
    cluster: &mut Cluster,
    names: &[&str],
    parse: fn(Var) -> Result<T>,
) -> Result<Option<Sourced<T>>> {
    let mut vars: Vec<_> =
        hosts.iter().flat_map(|h| names.iter().filter_map(|n| h.var(n))).collect();
    let Some(first) = vars.first().copied() else { return Ok(None) };
    let winner = first.sourced(parse(first)?);
    let terms =
        |value: &T| -> BTreeSet<_> { value.to_string().split(',').map(str::to_owned).collect() };
    vars.retain(|var| var.value() != first.value());
    for var in vars {
        // A loser that cannot be read does no harm, nor does another order of terms.
        if let Some(value) = parse(var).ok().filter(|value| terms(value) != terms(&winner.value)) {
            let Sourced { value: won, source } = &winner;
            let problem = format!("says {value}, but {source} says {won} and wins");
            cluster.warn(var.warning(Id::VariableConflict, &problem));
        }
    }
    Ok(Some(winner))
}

fn selector(var: Var) -> Result<Selector> {
    match label_dict(var)? {
        Some(labels) => Ok(Selector::from(&labels)),
        None => var.check(var.text()?.parse()),
    }
}

fn count(var: Var) -> Result<u32> {
    let count = var.text()?.parse::<i32>().ok().and_then(|count| count.try_into().ok());
    count.ok_or_else(|| var.invalid("must be a whole number, 0 or more").into())
}

/// The host as a node, without labels.
pub fn node(host: &Host, name_variable: &str, cluster: &mut Cluster) -> Result<Node> {
    let mut node = Node::new(host);
    node.rename(host.var(name_variable))?;
    node.name = node.name.to_lowercase();
    if let Some(var) = host.var("openshift_schedulable") {
        let word = var.text()?.to_lowercase();
        node.schedulable = is_true(Some(var))?;
        if !node.schedulable && !["false", "no", "off", "0"].contains(&&*word) {
            let problem = format!("is {word:?}, which Ansible takes for false");
            cluster.warn(var.warning(Id::VariableMisspelled, &problem).help("write true or false"));
        }
    }
    Ok(node)
}
