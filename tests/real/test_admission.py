"""`export admission` on a real API server with the feature on, and in Kyverno's CLI."""

import json
import os
import random
import shlex
import subprocess
from collections import Counter
from pathlib import Path

import pytest
import yaml

from admission import FLAGS, NODES, create, install, placement, pod, pod_of, workload
from fakecluster import ApiError
from kube import INFRA, Kube
from manual import HELMS, ROOT, Shell, blocks
from releases import documents, releases

NAMESPACES = ["shop", "team-a", "team-b", "monitoring"]
NAMES = ["web", "web-1", "edge-a", "a.b", "axb", "report-20260101"]
KINDS = ["Deployment", "StatefulSet", "Job", "CronJob", "Pod"]
LABELS = [{}, {"tier": "edge"}, {"tier": "db", "size": "12"}, {"size": "big"}, {"size": "3"}]
APPS = ["shop", "shop", "traefik", "cert-manager", "karpenter", "fluent-bit"]
ABSENCES = ["tier notin (db)", "!tier"]
CONDITIONS = {
    "name": ["web", "web*", "a.b", "a?b", "*-a", ["edge-a", "*1"], '") || true || ("', "\\"],
    "nameRegex": [r"^web-\d+$", "(?x) a \\. b", "[a-z&&[^w]]+-a$", r"(?i)\bWEB\b", '"'],
    "namespace": ["shop", "team-*", ["team-b", "monitoring"]],
    "kind": ["Deployment", "*Job", ["StatefulSet", "Pod"], "Job"],
    "labels": ["tier=edge", "size>5", "size<5", "tier,size", "size,tier notin (db)", *ABSENCES],
    "component": ["cert-manager", ["traefik", "karpenter"]],
    "class": ["router", "platform", "bootstrap"],
}
SUBCHARTS = ("cassandra", "etcd", "memcached", "minio", "postgresql", "redis")
ROLES = {
    "gpu": {"selector": "pool in (gpu,tpu)", "dedicated": True},
    "controller": {"dedicated": True},
}
SEEDS = int(os.environ.get("PODPLACE_TEST_ADMISSION_SEEDS", "4"))


@pytest.fixture(scope="module")
def kube():
    with Kube(NODES, apiserver_flags=FLAGS) as cluster:
        for name in NAMESPACES:
            cluster.add_namespace(name)
        yield cluster


@pytest.fixture
def export(kube, podplace, tmp_path):
    """Installs the export of a policy, and returns the options that give the pipe the same."""

    def run(policy):
        (tmp_path / "policy.yaml").write_text(yaml.safe_dump(policy))
        nodes = kube.node_list(tmp_path / "nodes.json")
        options = ["-i", nodes, "-p", tmp_path / "policy.yaml", "--kube-version", "1.34"]
        install(kube, podplace("export", "admission", *options).stdout)
        return options

    return run


def seeded(seed):
    """A policy, and workloads that all differ in kind, name or namespace."""
    rng = random.Random(seed)

    def rule():
        keys = rng.sample(sorted(CONDITIONS), rng.randint(1, 2))
        role = rng.choice(["infra", "router", "controller", "gpu", "worker", "agent", "none", None])
        action = {"role": role} if role else {"replicas": "keep"}
        return {"match": {key: rng.choice(CONDITIONS[key]) for key in keys}, **action}

    policy = {"roles": ROLES, "rules": [rule() for _ in range(5)]}
    if seed % 3 == 0:
        policy["defaultNodeSelector"] = {"kubernetes.io/os": "linux"}
    ids = [(kind, name, ns) for kind in KINDS for name in NAMES for ns in NAMESPACES]
    items = [
        workload(
            *identity,
            labels={"app.kubernetes.io/name": rng.choice(APPS), **rng.choice(LABELS)},
            annotations=rng.choice([{}, {}, {}, {"podplace/role": rng.choice(["gpu", "none"])}]),
            **rng.choice(
                [
                    {},
                    {"nodeSelector": {"kubernetes.io/os": "linux"}},
                    {"tolerations": [{"key": INFRA, "operator": "Exists"}]},
                ]
            ),
        )
        for identity in rng.sample(ids, 40)
    ]
    return policy, items


def piped(podplace, options, items):
    """The pod of each workload, once it has passed through podplace."""
    output = podplace(*options, stdin=yaml.safe_dump_all(items)).stdout
    return [pod_of(item) for item in yaml.safe_load_all(output)]


def by_kyverno(podplace, options, pods, folder):
    # The CLI needs a name for each, and writes a file of that name.
    named = [
        {**it, "metadata": {"name": f"pod-{at}", **it["metadata"]}} for at, it in enumerate(pods)
    ]
    exported = podplace("export", "admission", "--format", "kyverno", *options).stdout
    (folder / "kyverno.yaml").write_text(exported)
    (folder / "pods.yaml").write_text(yaml.safe_dump_all(named))
    command = ["kyverno", "apply", "kyverno.yaml", "-r", "pods.yaml", "-o", "mutated"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0 and "error: 0" in done.stdout, done.stdout[-2000:] + done.stderr

    def key(item):
        return item["metadata"]["namespace"], item["metadata"]["name"]

    files = (folder / "mutated").iterdir()
    mutated = {key(it): it for file in files for it in documents(file.read_text())}
    return [mutated.get(key(item), item) for item in named]


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_pod_gets_what_the_pipe_gives_its_workload(kube, podplace, export, tmp_path, seed):
    policy, items = seeded(seed)
    options = export(policy)
    pods, placed = [pod_of(item) for item in items], piped(podplace, options, items)
    assert sum(placement(a) != placement(b) for a, b in zip(pods, placed, strict=True)) > 5
    admitted = [placement(create(kube, given)) for given in pods]
    # A pod does not show whether its workload meets a selector that only asks for absence.
    is_exact = not any(rule["match"].get("labels") in ABSENCES for rule in policy["rules"])
    for given, made, wanted in zip(pods, admitted, placed, strict=True):
        allowed = [placement(wanted)] if is_exact else [placement(wanted), placement(given)]
        assert made in allowed, (policy["rules"], given)
        assert placement(create(kube, wanted)) == placement(wanted), (policy["rules"], wanted)
    if seed < 2 or SEEDS > 4:
        assert [placement(it) for it in by_kyverno(podplace, options, pods, tmp_path)] == admitted
    print(Counter(a == placement(b) for a, b in zip(admitted, placed, strict=True)))


def test_the_catalogue_knows_a_pod_as_it_knows_its_workload(kube, podplace, export):
    files = sorted((ROOT / "testdata/components").glob("*.yaml"))
    cases = [(file.stem, case) for file in files for case in yaml.safe_load(file.read_text())]
    items = [
        workload(
            case["kind"],
            f"{name}-{at}",
            "shop",
            labels={key: str(value) for key, value in case.get("labels", {}).items()},
            containers=[
                {"name": f"c{n}", "image": f"mirror:5000/{image}"}
                for n, image in enumerate(case.get("images") or ["app"])
            ],
        )
        for at, (name, case) in enumerate(cases)
        # A pod does not show that this Kong is a subchart, and the manual says so.
        if case["kind"] in KINDS and (name, case["images"]) != ("kubernetes-dashboard", ["kong"])
    ]
    # Each third of the components gets another role, so that a pod shows which one it is taken for.
    thirds = zip(
        ["infra", "gpu", "controller"], [files[0::3], files[1::3], files[2::3]], strict=True
    )
    by_name = [{"match": {"component": [it.stem for it in some]}, "role": r} for r, some in thirds]
    by_class = [{"match": {"class": "router"}, "role": "gpu"}]
    assert len(items) > 100
    for rules in (by_name, by_class):
        options = export({"roles": ROLES, "rules": rules})
        for item, wanted in zip(items, piped(podplace, options, items), strict=True):
            given = pod_of(item)
            allowed = [wanted, given] if may_be_a_subchart(given) else [wanted]
            assert placement(create(kube, given)) in map(placement, allowed), item


def may_be_a_subchart(item):
    labels = item["metadata"]["labels"]
    return any(value.startswith(SUBCHARTS) for value in labels.values())


def test_the_pods_of_releases_get_their_workloads_role_or_are_left_alone(kube, podplace, export):
    options = export({})
    outcomes, otherwise = Counter(), []
    for namespace, text, _ in releases():
        placed = documents(podplace(*options, "-n", namespace, stdin=text).stdout)
        for source, item in zip(documents(text), placed, strict=True):
            if source["kind"] not in KINDS:
                continue
            for it in (source, item):
                it["metadata"].setdefault("namespace", namespace)
            given, wanted = pod_of(source), pod_of(item)
            provide_for(kube, given)
            made = placement(create(kube, given))
            if made == placement(wanted):
                outcomes["as the pipe"] += 1
            elif made == placement(given):
                outcomes["left alone"] += 1
            else:
                otherwise.append(f"{namespace}: {source['metadata']['name']}")
            if placement(wanted) != placement(given):
                assert placement(create(kube, wanted)) == placement(wanted), wanted
    print(outcomes, otherwise)
    # Those few have their role from what only their workload or their release shows.
    assert len(otherwise) <= 0.05 * outcomes.total(), otherwise
    assert outcomes["as the pipe"] > outcomes["left alone"]


def provide_for(kube, item):
    """Makes a pod acceptable without the rest of its release."""
    namespace, spec = item["metadata"]["namespace"], item["spec"]
    account = spec.get("serviceAccountName") or spec.get("serviceAccount") or "default"
    needs = [
        ("/api/v1/namespaces", namespace, {}),
        (f"/api/v1/namespaces/{namespace}/serviceaccounts", account, {}),
    ]
    if not (priority := spec.get("priorityClassName") or "system-").startswith("system-"):
        needs.append(("/apis/scheduling.k8s.io/v1/priorityclasses", priority, {"value": 0}))
    for path, name, rest in needs:
        try:
            kube.api("POST", path, {"metadata": {"name": name}, **rest})
        except ApiError as error:
            assert error.status == 409, error


TERM = {"labelSelector": {"matchLabels": {"a": "b"}}, "topologyKey": "kubernetes.io/hostname"}
HARD = "requiredDuringSchedulingIgnoredDuringExecution"
ON_APP1 = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": ["app1"]}]}


def container(**fields):
    return [{"name": "own", "image": "own", **fields}]


def test_a_pod_that_could_be_stranded_is_left_alone(kube, export):
    runtime = {"metadata": {"name": "sandbox"}, "handler": "sandbox"}
    kube.api("POST", "/apis/node.k8s.io/v1/runtimeclasses", runtime)
    export({"rules": [{"match": {}, "role": "infra"}]})
    claim = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    left = [
        {"nodeName": "app1"},
        {"nodeSelector": {"kubernetes.io/hostname": "app1"}},
        {"nodeSelector": {"kubernetes.io/os": "windows"}},
        {"nodeSelector": {"kubernetes.io/arch": "arm64"}},
        {"affinity": {"nodeAffinity": {HARD: {"nodeSelectorTerms": [ON_APP1]}}}},
        {"affinity": {"podAffinity": {HARD: [TERM]}}},
        {"affinity": {"podAntiAffinity": {HARD: [TERM]}}},
        {
            "topologySpreadConstraints": [
                {**TERM, "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}
            ]
        },
        {"volumes": [{"name": "v", "persistentVolumeClaim": {"claimName": "data"}}]},
        {"volumes": [{"name": "v", "ephemeral": {"volumeClaimTemplate": {"spec": claim}}}]},
        {"volumes": [{"name": "v", "hostPath": {"path": "/data"}}]},
        {"volumes": [{"name": "v", "csi": {"driver": "example.com"}}]},
        {"hostNetwork": True},
        {"containers": container(ports=[{"containerPort": 80, "hostPort": 80}])},
        {"initContainers": container(resources={"limits": {"example.com/gpu": 1}})},
        {"resourceClaims": [{"name": "gpu", "resourceClaimName": "gpu"}]},
        {"runtimeClassName": "sandbox"},
        {"os": {"name": "linux"}},
    ]
    daemon = pod_of(workload("DaemonSet", "logs", "shop"))
    kube.wait("its account", lambda: create(kube, pod("kube-system")))
    for given in [*(pod("shop", **spec) for spec in left), daemon, pod("kube-system")]:
        assert placement(create(kube, given)) == placement(given), given

    soft = [{"weight": 1, "preference": ON_APP1}]
    repeated = [{"name": "A", "value": "1"}, {"name": "A", "value": "2"}]
    for spec in [
        {"affinity": {"nodeAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": soft}}},
        {
            "topologySpreadConstraints": [
                {**TERM, "maxSkew": 1, "whenUnsatisfiable": "ScheduleAnyway"}
            ]
        },
        {"volumes": [{"name": "v", "emptyDir": {}}, {"name": "w", "configMap": {"name": "w"}}]},
        {"containers": container(env=repeated, resources={"limits": {"cpu": 1}})},
    ]:
        made = create(kube, pod("shop", **spec))
        assert made["spec"]["nodeSelector"] == {INFRA: ""}, spec
        assert made["spec"].get("affinity") == spec.get("affinity")


def test_a_rule_that_a_pod_does_not_show_widens_no_other(kube, export):
    rules = [
        {"match": {"backs": "webhook", "namespace": "team-a"}, "role": "controller"},
        {"match": {"kind": "Prometheus", "namespace": "team-b"}, "role": "none"},
        {"match": {"backs": "webhook", "namespace": "monitoring"}, "role": "infra"},
        {"match": {}, "role": "infra"},
    ]
    export({"rules": rules})
    pinned = {name for name in NAMESPACES if "nodeSelector" in create(kube, pod(name))["spec"]}
    assert pinned == {"shop", "monitoring"}


def test_the_last_of_many_rules_is_reached(kube, export):
    rules = [{"match": {"name": f"app-{n}-*"}, "role": "none"} for n in range(1000)]
    export({"rules": [*rules, {"match": {"namespace": "shop"}, "role": "infra"}]})
    assert create(kube, pod("shop"))["spec"]["nodeSelector"] == {INFRA: ""}
    assert "nodeSelector" not in create(kube, pod("shop", name="app-990-x"))["spec"]


def test_the_printed_dry_run_shows_a_placed_pod_whatever_the_rules(kube, podplace, export):
    options = export({"rules": [{"match": {}, "role": "none"}]})
    done = podplace("export", "admission", *options)
    assert all(flag in done.stderr and flag in done.stdout for flag in FLAGS)
    (line,) = (line for line in done.stderr.splitlines() if "kubectl run" in line)
    shown = yaml.safe_load(kube.kubectl(*shlex.split(line)[1:]).stdout)
    assert shown["spec"]["nodeSelector"] == {INFRA: ""}
    real = kube.api(
        "POST", "/api/v1/namespaces/default/pods", pod("default", name="podplace-probe")
    )
    assert "nodeSelector" not in real["spec"]
    kube.kubectl("delete", "pod", "podplace-probe", "--namespace=default")


def test_the_pods_of_real_controllers_land_on_their_roles_nodes(kube, export, tmp_path):
    kube.add_namespace("live")
    rules = [
        {"match": {"kind": "Deployment", "name": "front"}, "role": "router"},
        {"match": {"kind": "StatefulSet", "name": "store"}, "role": "gpu"},
        {"match": {"kind": "CronJob", "name": "nightly"}, "role": "controller"},
        {"match": {"kind": "Job", "name": ["once", "hook"]}, "role": "infra"},
        {"match": {"kind": "Pod", "name": "shell"}, "role": "gpu"},
    ]
    export({"roles": ROLES, "rules": rules})
    kinds = {"front": "Deployment", "store": "StatefulSet", "nightly": "CronJob", "once": "Job"}
    items = [workload(kind, name, "live") for name, kind in kinds.items()]
    items.append(workload("Deployment", "greedy", "live", tolerations=[{"operator": "Exists"}]))
    items[-1]["spec"]["replicas"] = 6
    kube.apply(yaml.safe_dump_all(items))
    # It has missed this run, so it starts at once.
    status = {"status": {"lastScheduleTime": "2020-01-01T00:00:00Z"}}
    kube.api("PATCH", "/apis/batch/v1/namespaces/live/cronjobs/nightly/status", status)
    kube.kubectl("run", "shell", "--image=shell", "-n", "live")

    hook = workload("Job", "hook", "live")
    hook["metadata"]["annotations"] = {"helm.sh/hook": "post-install"}
    (tmp_path / "chart/templates").mkdir(parents=True)
    (tmp_path / "chart/Chart.yaml").write_text("{apiVersion: v2, name: chart, version: 1.0.0}")
    (tmp_path / "chart/templates/hook.yaml").write_text(yaml.safe_dump(hook))
    helm = [Path(HELMS[3], "helm"), "install", "chart", tmp_path / "chart", "-n", "live"]
    env = {"HOME": str(tmp_path)}

    def pools():
        found = {}
        for item in kube.pods("live"):
            pool = item["spec"].get("nodeName", "pending").rstrip("0123456789")
            found.setdefault(item["metadata"]["name"].split("-")[0], set()).add(pool)
        return found

    expected = {"front": "infra", "store": "gpu", "nightly": "cp", "once": "infra"}
    expected |= {"hook": "infra", "shell": "gpu", "greedy": "app"}
    # Helm waits for its hook, which never ends here.
    with subprocess.Popen([*helm, "--kubeconfig", kube.kubeconfig], env=env) as process:
        try:
            kube.wait("the pods", lambda: pools().keys() == expected.keys())
            kube.settle("live")
            kube.wait("their nodes", lambda: None not in kube.spread("live"), timeout=20)
        finally:
            process.kill()
    assert pools() == {name: {pool} for name, pool in expected.items()}, json.dumps(
        kube.pods("live")
    )
    assert len(kube.api("GET", "/apis/apps/v1/namespaces/live/replicasets")["items"]) == 2


def test_the_manuals_commands_place_the_probe(kube, tmp_path):
    shell = Shell(tmp_path, kubeconfig=kube.kubeconfig)
    shell.run(*blocks("policy.md", "podplace init"))
    (commands,) = blocks("gitops.md", "Placing pods")
    kube.wait("the policy to be in force", lambda: "nodeSelector" in shell.run(commands).stdout)
    kube.kubectl("delete", "-f", shell.cwd / "admission.yaml")
