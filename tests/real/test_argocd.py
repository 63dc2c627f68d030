"""argocd/plugin.yaml on Argo CD's real plugin server, called over gRPC as the repo server does."""

import hashlib
import io
import json
import os
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import grpc
import pytest
import yaml

from manual import HELMS, ROOT, blocks

METHOD = "/plugin.ConfigManagementPluginService/GenerateManifest"
INVENTORY = {"PODPLACE_INVENTORY": "../hosts.ini"}


def varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def field(number, value):
    """One field of a protobuf message: an integer, text, or another message."""
    if isinstance(value, int):
        return varint(number << 3) + varint(value)
    data = value.encode() if isinstance(value, str) else value
    return varint(number << 3 | 2) + varint(len(data)) + data


def manifests(response):
    """Field 1 of a ManifestResponse, all of whose fields are text."""
    stream = io.BytesIO(response)
    while tag := stream.read(1):
        size, shift, byte = 0, 0, 128
        while byte & 128:
            (byte,) = stream.read(1)
            size, shift = size | (byte & 127) << shift, shift + 7
        text = stream.read(size)
        if tag[0] >> 3 == 1:
            yield json.loads(text)


@pytest.fixture(scope="module", params=[3, 4], ids=["helm3", "helm4"])
def server(request):
    # The path of a socket must be short.
    with tempfile.TemporaryDirectory(prefix="cmp-") as folder:
        env = {
            "PATH": f"{HELMS[request.param]}{os.pathsep}{os.environ['PATH']}",
            "HOME": folder,
            "KUBECONFIG": os.devnull,
            "ARGOCD_BINARY_NAME": "argocd-cmp-server",
            "ARGOCD_PLUGINSOCKFILEPATH": folder,
            "ARGOCD_CMP_WORKDIR": folder,
        }
        command = ["argocd", "--config-dir-path", ROOT / "argocd"]
        with (
            open(Path(folder, "log"), "wb") as log,
            subprocess.Popen(command, env=env, stdout=log, stderr=log) as process,
            grpc.insecure_channel(
                f"unix:{folder}/podplace.sock", [("grpc.default_authority", "localhost")]
            ) as channel,
        ):
            try:
                grpc.channel_ready_future(channel).result(timeout=60)
                yield channel.stream_unary(METHOD)
            finally:
                process.kill()  # it ignores SIGTERM


@pytest.fixture
def repository(tmp_path):
    return Path(shutil.copytree(ROOT / "examples", tmp_path / "repository"))


def generate(server, repository, variables, name="shop", path="chart"):
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:gz") as tar:
        for item in repository.iterdir():
            tar.add(item, item.name)
    data = archive.getvalue()
    env = {
        "ARGOCD_APP_NAME": name,
        "ARGOCD_APP_NAMESPACE": "shop",
        "ARGOCD_APP_SOURCE_PATH": path,
        "KUBE_VERSION": "1.34",
        "KUBE_API_VERSIONS": "v1,example.com/v1",
        **{f"ARGOCD_ENV_{key}": value for key, value in variables.items()},
    }
    metadata = field(1, name) + field(2, path) + field(3, hashlib.sha256(data).hexdigest())
    metadata += field(4, len(data))
    metadata += b"".join(field(5, field(1, key) + field(2, value)) for key, value in env.items())
    response = server(iter([field(1, metadata), field(2, field(1, data))]), timeout=120)
    return {f"{it['kind']}/{it['metadata']['name']}": it for it in manifests(response)}


def test_the_manuals_application_gives_what_the_pipe_gives(server, repository, podplace):
    source = yaml.safe_load(blocks("gitops.md", "Argo CD", "yaml")[1])
    variables = {entry["name"]: entry["value"] for entry in source["plugin"]["env"]}
    command = ["helm", "template", "shop", repository / "chart", "--kubeconfig", os.devnull]
    rendered = subprocess.check_output([*command, "-n", "shop"], text=True)
    options = ["-i", repository / "hosts.ini", "-n", "shop", "--kube-version", "1.34"]
    expected = [it for it in yaml.safe_load_all(podplace(*options, stdin=rendered).stdout) if it]
    assert expected != [it for it in yaml.safe_load_all(rendered) if it]
    placed = generate(server, repository, variables)
    assert len(placed) == len(expected)
    assert all(item in expected for item in placed.values())


def test_an_application_can_turn_recording_on(server, repository):
    variables = INVENTORY | {"PODPLACE_RECORD": "true", "PODPLACE_INSTALLER": "kubespray"}
    assert "podplace/placed" in str(generate(server, repository, variables))


def test_names_values_and_dependencies_reach_helm(server, repository):
    chart, library = repository / "chart", repository / "library"
    (library / "templates").mkdir(parents=True)
    (library / "Chart.yaml").write_text("{apiVersion: v2, name: library, version: 1.0.0}")
    (library / "templates/seen.yaml").write_text(
        "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: {{ .Release.Name }}}\n"
        "data: {{ toJson (omit .Values `global`) }}\n"
        "immutable: {{ .Capabilities.APIVersions.Has `example.com/v1` }}\n"
    )
    with open(chart / "Chart.yaml", "a") as file:
        file.write(
            "dependencies: [{name: library, version: 1.0.0, repository: 'file://../library'}]"
        )
    (repository / "site values.yaml").write_text("library: {a: file, b: file}")
    variables = {"VALUES_FILES": "../site values.yaml", "VALUES": "library: {b: $(false) `x`}"}
    seen = generate(server, repository, INVENTORY | variables, "team_store")["ConfigMap/store"]
    assert (seen["data"], seen["immutable"]) == ({"a": "file", "b": "$(false) `x`"}, True)


@pytest.mark.parametrize(
    ("variables", "template", "message"),
    [
        (INVENTORY, '{{ fail "a broken chart" }}', "a broken chart"),
        ({}, "", "does not know your nodes"),
        (INVENTORY | {"PODPLACE_ROUTER_SELECTOR": "no=such"}, "", "no-eligible-nodes"),
        (INVENTORY | {"PODPLACE_REPORT": "report.json"}, "", "has no variable PODPLACE_REPORT"),
        (INVENTORY | {"VALUES_FILES": "missing.yaml"}, "", "missing.yaml: No such file"),
        (
            INVENTORY | {"VALUES_FILES": str(ROOT / "examples/adopt.yaml")},
            "",
            "adopt.yaml is outside",
        ),
    ],
)
def test_a_failure_is_never_an_empty_success(server, repository, variables, template, message):
    (repository / "chart/templates/more.yaml").write_text(template)
    with pytest.raises(grpc.RpcError) as failure:
        generate(server, repository, variables)
    assert message in failure.value.details()
