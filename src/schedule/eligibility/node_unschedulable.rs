//! NodeUnschedulable: a node that the inventory declares unschedulable takes no new pod.
//! A cordon in a node list is a passing state, and is not held against a node here.

use super::screening::Screening;
use crate::cluster::Cluster;
use crate::policy::Runs;

/// The DaemonSet controller lets its pods tolerate it.
pub fn screen(cluster: &Cluster<'_>, runs: Runs) -> Option<Screening<'static>> {
    let applies = runs != Runs::PerNode && !cluster.closed.is_clear();
    applies.then(|| Screening::new(cluster.open(&cluster.all()), "were unschedulable"))
}

#[cfg(test)]
mod tests {
    use crate::schedule::scene::{Scene, app};

    #[test]
    fn only_a_daemon_set_uses_an_unschedulable_node() {
        for (kind, open) in [("Deployment", "open"), ("DaemonSet", "closed open")] {
            let mut scene =
                Scene::new(&["closed", "open"], &[app("web", 1, "").replace("Deployment", kind)]);
            scene.inventory.nodes[0].schedulable = false;
            scene.inventory.installer = Some(crate::inventory::Installer::Kubespray);
            assert_eq!(scene.open_to_first(&[]), open, "{kind}");
        }
    }
}
