//! openshift-ansible 3.9: each host has its own labels.

use super::cluster::{Cluster, label_dict};
use super::openshift::{self, COMPUTE, MASTERS, NODES};
use super::{Installer, Profile};
use crate::finding::{Finding, Id, Result};
use crate::inventory::ansible::{Hosts, Var};
use crate::k8s::{Labels, Version, well_known};

const VARIABLES: &[&str] = openshift::variables!["openshift_hostname", "openshift_node_labels"];

pub const PROFILE: Profile = Profile {
    groups: NODES,
    variables: VARIABLES,
    recognises: |hosts| {
        (hosts.has_any(&["OSEv3"]) || hosts.sets_any(VARIABLES))
            && !openshift::has_node_groups(hosts)
    },
    read,
};

fn read(hosts: &Hosts, cluster: &mut Cluster) -> Result<()> {
    openshift::read_variables(hosts, cluster, 9)?;
    if let Some(version) = &cluster.variables.kube_version
        && version.value < Version::v1(9)
    {
        let message = format!("{} is older than 3.9, whose rules podplace uses", version.source);
        let help = "its nodes may lack the role labels: give `oc get nodes -o yaml` instead";
        cluster.warn(Finding::new(Id::VariableIgnored, message).help(help));
    }
    let infra = cluster.variables.infra_selector.clone().map(|selector| selector.value);
    let infra = infra.or(Installer::OpenShift39.default_infra_selector()).unwrap_or_default();
    let all_in_one = hosts.in_any(&[NODES, MASTERS].concat()).count() == 1;
    for host in hosts.in_any(NODES) {
        let mut node = openshift::node(&host, "openshift_hostname", cluster)?;
        if let Some(var) = host.var("openshift_node_labels") {
            node.labels = labels(var)?;
        }
        if host.is_in(MASTERS) {
            node.label(well_known::MASTER, "true");
        }
        // The installer negates each term, so one that matches keeps the label off.
        let is_infra = infra.requirements().iter().any(|term| term.matches(&node.labels));
        if all_in_one || !host.is_in(MASTERS) && !is_infra {
            node.label(COMPUTE, "true");
        }
        cluster.add(&host, node)?;
    }
    Ok(())
}

fn labels(var: Var) -> Result<Labels> {
    label_dict(var.part(&var.unquoted()))?.ok_or_else(|| {
        let example = r#"openshift_node_labels="{'region': 'infra'}""#;
        var.invalid("is not a dict").help(format!("quote keys and values: {example}")).into()
    })
}
