"""`export patches` before real kustomize, and its Flux form before an API server.

PODPLACE_TEST_MANIFESTS names a further folder, such as one of rendered charts. PODPLACE_TEST_CRDS
names one with Flux's HelmRelease CRD as a JSON file; without it, the judge is a cut-down schema.
"""

import copy
import json
import os
import subprocess
from pathlib import Path

import pytest
import yaml

from conftest import ROOT
from kube import INFRA, Kube
from lossless import kubectl_reads
from manual import Shell, blocks

TESTDATA = ROOT / "testdata"
CLUSTER = ["-i", TESTDATA / "clusters/zoned.yaml", "--allow=no-eligible-nodes,too-few-nodes"]
FILES = [*TESTDATA.glob("cases/*/manifests.yaml"), *TESTDATA.glob("kinds/*/manifests.yaml")]
if folder := os.environ.get("PODPLACE_TEST_MANIFESTS"):
    FILES += Path(folder).glob("*.yaml")


def build(folder, manifests, component):
    (folder / "placement").mkdir(exist_ok=True)
    (folder / "placement/kustomization.yaml").write_text(component)
    (folder / "rendered.yaml").write_text(manifests)
    (folder / "kustomization.yaml").write_text(
        "{resources: [rendered.yaml], components: [placement]}"
    )
    command = ["kustomize", "build", folder]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def objects(text):
    """By name, and without the empty annotations that kustomize drops."""
    found = {}
    for item in kubectl_reads(text.encode()):
        metadata = item["metadata"]
        metadata["annotations"] = metadata.get("annotations") or {}
        name = metadata.get("name", metadata.get("generateName"))
        found[item["apiVersion"], item["kind"], metadata.get("namespace"), name] = item
    return found


def check(podplace, folder, manifests, *args):
    piped = podplace(*CLUSTER, *args, stdin=manifests, check=False)
    exported = podplace("export", "patches", *CLUSTER, *args, stdin=manifests, check=False)
    assert exported.returncode == piped.returncode, exported.stderr
    if piped.returncode != 0:
        return
    built = build(folder, manifests, exported.stdout)
    if "kustomize refuses" in exported.stderr:
        assert "already registered" in built.stderr
        return
    if "missing metadata.name" in built.stderr:  # It refuses these without any patch, too.
        assert any(not it.get("metadata", {}).get("name") for it in yaml.safe_load_all(manifests))
        return
    assert built.returncode == 0, built.stderr
    expected, actual = objects(piped.stdout), objects(built.stdout)
    assert actual.keys() == expected.keys()
    for key in expected:
        is_warned = key[1] == "Template" and "in a Template cannot be" in exported.stderr
        assert is_warned or actual[key] == expected[key]


@pytest.mark.parametrize("path", sorted(FILES), ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_build_gives_the_objects_of_the_pipe(podplace, tmp_path, path):
    policy = [arg for it in path.parent.glob("policy.yaml") for arg in ("-p", it)]
    check(podplace, tmp_path, path.read_text(), *policy)
    if TESTDATA not in path.parents:
        check(podplace, tmp_path, path.read_text(), "--role=infra")


def deployment(name, role=None, **pod):
    labels = {"app": name, "tier": "a"}
    annotations = {"annotations": {"podplace/role": role}} if role else {}
    template = {
        "metadata": {"labels": {**labels, "app.kubernetes.io/version": "1"}},
        "spec": {"containers": [{"name": "main", "image": "main:1"}], **pod},
    }
    return {
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"name": name, "labels": {"team": "a"}} | annotations,
        "spec": {"replicas": 2, "selector": {"matchLabels": {"app": name}}, "template": template},
    }


def terms(*keys):
    listed = [{"matchExpressions": [{"key": key, "operator": "Exists"}]} for key in keys]
    required = {"nodeSelectorTerms": listed}
    return {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": required}}


OWN = {"key": "own", "operator": "Exists"}
OF_ROLE = {"key": INFRA, "operator": "Exists"}
CHART = {
    "web": deployment("web"),
    "api": deployment("api", affinity=terms("kubernetes.io/os")),
    "bare": deployment("bare", "infra"),
    "cache": deployment("cache", "infra", tolerations=[OWN]),
    "proxy": deployment("proxy", "infra", tolerations=[OF_ROLE]),
    "gate": deployment("gate", "router"),
    "logs": {
        "apiVersion": "elasticsearch.k8s.elastic.co/v1",
        "kind": "Elasticsearch",
        "metadata": {"name": "logs", "annotations": {"podplace/role": "infra"}},
        "spec": {"nodeSets": [{"name": "hot", "count": 1}]},
    },
}
POD, LABELS = "spec/template/spec", "spec/template/metadata/labels"
GONE = object()
HARMLESS = {
    "new image": (f"bare/{POD}/containers", [{"name": "main", "image": "main:2"}]),
    "new version": (
        f"bare/{LABELS}",
        {"app": "bare", "tier": "a", "app.kubernetes.io/version": "2"},
    ),
    "more tolerations": (f"cache/{POD}/tolerations", [{"key": "more", "operator": "Exists"}, OWN]),
    "more replicas of a worker": ("web/spec/replicas", 9),
    "workload removed": ("bare", GONE),
    "new Service": ("new", {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web"}}),
}
DECISIVE = {
    "first tolerations": (f"bare/{POD}/tolerations", [OWN]),
    "first selector": (f"bare/{POD}/nodeSelector", {"disk": "ssd"}),
    "first affinity": (f"web/{POD}/affinity", terms("disk")),
    "empty affinity": (f"web/{POD}/affinity", {}),
    "one more term": (f"api/{POD}/affinity", terms("kubernetes.io/os", "disk")),
    "tolerations gone": (f"cache/{POD}/tolerations", GONE),
    "the role's toleration gone": (f"proxy/{POD}/tolerations", [OWN]),
    "a worker gains an infra selector": (f"web/{POD}/nodeSelector", {INFRA: ""}),
    "selector changes": ("bare/spec/selector", {"matchLabels": {"tier": "a"}}),
    "pod label changes": (f"bare/{LABELS}/tier", "b"),
    "own label changes": ("bare/metadata/labels", {"team": "b"}),
    "a role on the object": ("web/metadata/annotations", {"podplace/role": "infra"}),
    "a role on the pods": ("web/spec/template/metadata/annotations", {"podplace/role": "infra"}),
    "replicas left to an autoscaler": ("gate/spec/replicas", GONE),
    "renamed": ("bare/metadata/name", "other"),
    "another kind": ("bare/kind", "StatefulSet"),
    "new workload": ("new", deployment("new")),
    "new Pod": ("new", {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "new"}}),
    "new node set": ("logs/spec/nodeSets", [{"name": "hot", "count": 1}, {"name": "cold"}]),
}


def later_chart(path, value):
    chart = parent = copy.deepcopy(CHART)
    *steps, last = path.split("/")
    for step in steps:
        parent = parent[step]
    parent[last] = value
    if value is GONE:
        del parent[last]
    return yaml.safe_dump_all(chart.values())


@pytest.fixture(scope="module")
def component(podplace):
    return podplace("export", "patches", *CLUSTER, stdin=yaml.safe_dump_all(CHART.values())).stdout


@pytest.mark.parametrize("change", HARMLESS)
def test_a_harmless_change_to_the_chart_is_placed_right(podplace, tmp_path, component, change):
    later = later_chart(*HARMLESS[change])
    built = build(tmp_path, later, component)
    assert built.returncode == 0, built.stderr
    assert objects(built.stdout) == objects(podplace(*CLUSTER, stdin=later).stdout)


@pytest.mark.parametrize("change", DECISIVE)
def test_a_change_that_bears_on_placement_fails_the_build(tmp_path, component, change):
    built = build(tmp_path, later_chart(*DECISIVE[change]), component)
    assert (built.returncode, built.stdout) == (1, "")
    assert "test" in built.stderr or "add operation does not apply" in built.stderr


def test_names_and_values_stay_text(podplace, tmp_path):
    odd = {"key": "a/b~c", "operator": "Equal", "value": '<&é" # {x}: \\n\u2028'}
    chart = [deployment(name, role) for name, role in [("a.b", "infra"), ("a-b", "worker")]]
    chart += [deployment("no", "infra", nodeSelector={"a/b~c": odd["value"]}, tolerations=[odd])]
    chart += [deployment("1e3", "infra"), deployment("(a|b", "infra")]
    namesake = deployment("a.b", "worker")
    namesake["metadata"]["namespace"] = "other"
    manifests = "".join(f"---\n{json.dumps(item)}\n" for item in [*chart, namesake])
    assert podplace(*CLUSTER, stdin=manifests).stdout != manifests
    check(podplace, tmp_path, manifests)


@pytest.mark.parametrize("record", ["--record=true", "--record=false"])
def test_recorded_input_is_patched_to_its_new_placement(podplace, tmp_path, record):
    source = yaml.safe_dump_all(CHART.values())
    recorded = podplace(*CLUSTER, "--record", stdin=source).stdout
    check(podplace, tmp_path, recorded, record, "--role=infra", "--infra-selector=kubernetes.io/os")


def test_the_commands_of_the_manual(tmp_path):
    shell = Shell(tmp_path)
    piped = "helm template shop ./chart --namespace shop | podplace -i hosts.ini --namespace shop"
    built = shell.run(*blocks("gitops.md", "A kustomize Component"))
    assert objects(built.stdout) == objects(shell.run(piped).stdout)

    (checking,) = blocks("gitops.md", "Checking in CI")
    shell.run(*blocks("gitops.md", "A HelmRelease"))
    assert shell.run(checking).stdout == ""
    stale = shell.run(checking, check=False, PODPLACE_ROLE="infra")
    assert stale.returncode == 1
    assert "\n+" in stale.stdout


def test_the_flux_form_is_a_helm_release_with_the_same_patches(podplace, tmp_path, component):
    chart = yaml.safe_dump_all(CHART.values())
    exported = podplace("export", "patches", "--format=flux", *CLUSTER, stdin=chart).stdout
    own = {
        "apiVersion": "helm.toolkit.fluxcd.io/v2",
        "kind": "HelmRelease",
        "metadata": {"name": "shop"},
        "spec": {"interval": "5m", "chartRef": {"kind": "OCIRepository", "name": "shop"}},
    }
    (tmp_path / "placement.yaml").write_text(exported)
    (tmp_path / "release.yaml").write_text(json.dumps(own))
    (tmp_path / "kustomization.yaml").write_text(*blocks("gitops.md", "A HelmRelease", "yaml"))
    release = subprocess.check_output(["kustomize", "build", tmp_path], encoding="utf-8")

    crd = TESTDATA / "exports/helm-release-crd.yaml"
    if crds := os.environ.get("PODPLACE_TEST_CRDS"):
        (crd,) = Path(crds).glob("*helmreleases.json")
    with Kube() as kube:
        kube.kubectl("create", "-f", crd)
        kube.kubectl("wait", "--for=condition=Established", "crd", "--all")
        kube.apply(release)
        stored = json.loads(kube.kubectl("get", "helmrelease", "shop", "-o", "json").stdout)
    (renderer,) = stored["spec"]["postRenderers"]
    assert renderer == {"kustomize": {"patches": yaml.safe_load(component)["patches"]}}
