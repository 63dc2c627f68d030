use super::{Pod, object, pod, snapshot};
use crate::workload::Workload;

const STATEFUL_SET: &str = "apps/v1 StatefulSet db";

/// A workload with two replicas that is about to be applied.
fn applied(kind: &str, name: &str, namespace: Option<&str>) -> Workload {
    let mut workload = snapshot(&[object(kind, name, "")]).release.workloads.remove(0);
    workload.id.namespace = namespace.map(str::to_owned);
    workload
}

#[test]
fn a_workload_is_found_by_its_kind_name_and_namespace() {
    let names = ["shop/web", "blog/web", "shop/api"];
    let cluster = snapshot(&names.map(|name| object("Deployment", name, "")));
    let cases = [
        ("all three agree", "Deployment", "web", Some("blog"), Some("Deployment blog/web")),
        ("another kind", "StatefulSet", "web", Some("blog"), None),
        ("another namespace", "Deployment", "api", Some("blog"), None),
        ("no namespace, and a unique name", "Deployment", "api", None, Some("Deployment shop/api")),
        ("no namespace, and two of that name", "Deployment", "web", None, None),
    ];
    for (case, kind, name, namespace, expected) in cases {
        let installed = cluster.installed(&applied(kind, name, namespace));
        let found = installed.map(|installed| installed.workloads[0].id.to_string());
        assert_eq!(found.as_deref(), expected, "{case}");
    }
}

#[test]
fn it_is_settled_while_its_pods_are_of_one_revision() {
    let (old, new) = ("controller-revision-hash: old", "controller-revision-hash: new");
    let cases = [
        ("one revision", old, false, true, 0),
        ("two revisions", new, false, false, 0),
        ("the other revision is being deleted", new, true, true, 1),
    ];
    for (case, labels, is_deleted, is_settled, stopping) in cases {
        let cluster = snapshot(&[
            Pod { labels: old, ..pod("p", STATEFUL_SET) }.yaml(),
            Pod { labels, is_deleted, ..pod("q", STATEFUL_SET) }.yaml(),
        ]);
        let installed = cluster.installed(&applied("StatefulSet", "db", None)).expect(case);
        assert_eq!(installed.is_settled, is_settled, "{case}");
        assert_eq!(installed.stopping.len(), stopping, "{case}");
    }
}

#[test]
fn an_autoscalers_count_lasts_unless_replicas_are_written() {
    let autoscaler = "{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler,
        metadata: {name: web, namespace: shop}, spec: {scaleTargetRef: {name: web}, maxReplicas: 9}}";
    let plain = snapshot(&[object("Deployment", "web", "")]);
    let scaled = snapshot(&[object("Deployment", "web", ""), autoscaler.to_owned()]);
    let cases = [
        ("written", &scaled, Some(5), 5),
        ("left to the autoscaler", &scaled, None, 2),
        ("left to the default", &plain, None, 1),
    ];
    for (case, cluster, replicas, expected) in cases {
        let mut web = applied("Deployment", "web", Some("shop"));
        web.spec.replicas = replicas;
        assert_eq!(
            cluster.installed(&web).expect(case).pods_after(&web, &web.spec),
            expected,
            "{case}"
        );
    }
}
