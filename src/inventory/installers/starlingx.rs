//! StarlingX's groups. Its labels live in its own database, so a node list says more.

use super::cluster::Cluster;
use super::{Profile, plain};
use crate::finding::Result;
use crate::inventory::Node;
use crate::inventory::ansible::{Hosts, Var};
use crate::k8s::Taint;
use crate::k8s::well_known::CONTROL_PLANE;

const NODES: &[&str] = &["controllers", "workers"];

pub const PROFILE: Profile = Profile {
    groups: NODES,
    variables: &["system_type"],
    recognises: |hosts| {
        hosts.has_any(&["controllers"])
            && (hosts.sets_any(&["system_type"]) || !hosts.sets_any(plain::VARIABLES))
    },
    read,
};

fn read(hosts: &Hosts, cluster: &mut Cluster) -> Result<()> {
    for host in hosts.in_any(NODES) {
        let mut node = Node::new(&host);
        if host.is_in(&["controllers"]) {
            node.label(CONTROL_PLANE, "");
            let system_type = host.var("system_type").map(Var::text).transpose()?;
            if system_type.as_deref() != Some("All-in-one") {
                node.taints.push(Taint::no_schedule(CONTROL_PLANE));
            }
        }
        cluster.add(&host, node)?;
    }
    Ok(())
}
