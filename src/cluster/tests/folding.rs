use super::{Pod, object, pod, snapshot};
use crate::cluster::Phase;

const REPLICA_SET: &str = "apps/v1 ReplicaSet web-abc";
const STATEFUL_SET: &str = "apps/v1 StatefulSet db";

/// Each workload, with the names of its pods.
fn folded(objects: &[String]) -> String {
    let snapshot = snapshot(objects);
    let mut workloads = Vec::new();
    for (workload, status) in snapshot.release.workloads.iter().zip(&snapshot.live) {
        let pods = Vec::from_iter(status.pods(&snapshot.cohorts).map(|pod| &*pod.name));
        workloads.push(format!("{} ({})", workload.id, pods.join(" ")));
    }
    workloads.join(", ")
}

#[test]
fn pods_fold_into_the_workload_that_podplace_would_be_given() {
    let cases = [
        (
            "a ReplicaSet leads to its Deployment",
            vec![
                object("Deployment", "site", ""),
                object("ReplicaSet", "web-abc", "apps/v1 Deployment site"),
                pod("p", REPLICA_SET).yaml(),
            ],
            "Deployment shop/site (p)",
        ),
        (
            "the template's hash tells the name of a Deployment that the dump lacks",
            vec![Pod { labels: "pod-template-hash: abc", ..pod("p", REPLICA_SET) }.yaml()],
            "Deployment shop/web (p)",
        ),
        (
            "without that hash, a ReplicaSet stands alone",
            vec![pod("p", REPLICA_SET).yaml()],
            "ReplicaSet shop/web-abc (p)",
        ),
        (
            "a timestamp tells a CronJob",
            vec![pod("p", "batch/v1 Job backup-29000000").yaml()],
            "CronJob shop/backup (p)",
        ),
        ("a pod without an owner is its own", vec![pod("p", "").yaml()], "Pod shop/p (p)"),
        ("a static pod is of no workload", vec![pod("p", "v1 Node a").yaml()], ""),
        (
            "a pod that is listed twice counts once",
            vec![pod("p", STATEFUL_SET).yaml(), pod("p", STATEFUL_SET).yaml()],
            "StatefulSet shop/db (p)",
        ),
        (
            "pods that are over or being deleted do not count",
            vec![
                object("StatefulSet", "db", ""),
                Pod { phase: "Failed", ..pod("p", STATEFUL_SET) }.yaml(),
                Pod { is_deleted: true, ..pod("q", STATEFUL_SET) }.yaml(),
            ],
            "StatefulSet shop/db ()",
        ),
        (
            "what a known operator makes is a part of its resource",
            vec![
                object("StatefulSet", "db", "monitoring.coreos.com/v1 Prometheus main"),
                pod("p", STATEFUL_SET).yaml(),
            ],
            "Prometheus shop/main[db] (p)",
        ),
        (
            "what an unknown operator makes keeps its name",
            vec![
                object("StatefulSet", "db", "example.com/v1 Database main"),
                pod("p", STATEFUL_SET).yaml(),
            ],
            "StatefulSet shop/db (p)",
        ),
    ];
    for (name, objects, expected) in cases {
        assert_eq!(folded(&objects), expected, "{name}");
    }
}

#[test]
fn replicas_are_counted_only_if_the_dump_lacks_the_object() {
    let pods = ["p", "q", "r"].map(|name| pod(name, STATEFUL_SET).yaml());
    let declared = [&pods[..], &[object("StatefulSet", "db", "")]].concat();
    assert_eq!(snapshot(&pods).release.workloads[0].spec.replicas, Some(3));
    assert_eq!(snapshot(&declared).release.workloads[0].spec.replicas, Some(2));
}

#[test]
fn a_pod_is_bound_pending_or_lost_by_its_node() {
    let pods = [("p", "b"), ("q", ""), ("r", "gone")];
    let snapshot =
        snapshot(&pods.map(|(name, node)| Pod { node, ..pod(name, STATEFUL_SET) }.yaml()));
    let phases = Vec::from_iter(snapshot.cohorts[0].pods.iter().map(|pod| &pod.phase));
    assert!(
        matches!(phases[..], [Phase::Bound { node: 1, .. }, Phase::Pending { .. }, Phase::Lost]),
        "{phases:?}"
    );
}
