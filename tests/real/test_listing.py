"""How podplace lists through the real kubectl, from an API server that misbehaves."""

import json
import os
import pty
import select
import shutil
import signal
import socket
import ssl
import subprocess
import time
from pathlib import Path

import pytest

from conftest import BINARY
from fakecluster import Node
from mock_api import MockApi, kubeconfig

PODS, NODES, CLAIMS = "/api/v1/pods", "/api/v1/nodes", "/api/v1/persistentvolumeclaims"
POD_COUNT = 1200


def pod(number, **metadata):
    spec = {"nodeName": "app1", "containers": [{"name": "main", "image": "app"}]}
    return {"metadata": {"name": f"p{number}", "namespace": "shop", **metadata}, "spec": spec}


def lists():
    claims = [{"metadata": {"name": f"c{n}", "namespace": "shop"}} for n in range(600)]
    return {
        NODES: ("Node", [Node(f"app{n}").manifest() for n in range(1, 601)]),
        PODS: ("Pod", [pod(n) for n in range(POD_COUNT)]),
        CLAIMS: ("PersistentVolumeClaim", claims),
    }


@pytest.fixture
def server():
    with MockApi(lists()) as server:
        yield server


def config_of(server, folder):
    return kubeconfig(folder / "config", {"mock": ({"server": server.url}, {})}, "mock")


@pytest.fixture
def snapshot(podplace, server, tmp_path):
    def take(*args):
        return podplace("snapshot", "--kubeconfig", config_of(server, tmp_path), *args, check=False)

    return take


def names(done, kind):
    assert done.returncode == 0, done.stderr
    return [it["metadata"]["name"] for it in json.loads(done.stdout)["items"] if it["kind"] == kind]


TROUBLES = {
    "cut off": lambda request, path: request.answer(200, request.page(path, 1), share=0.5),
    "shorter than it says": lambda request, path: request.answer(
        200, request.page(path, 1), {"Content-Length": "9999999"}, share=0.5
    ),
    "no answer": lambda request, _: True,
    "no list": lambda request, _: request.answer(200, {"kind": "Status"}),
    "expired": lambda request, _: request.refuse(410, "too old"),
    "throttled": lambda request, _: request.refuse(429, "slow down", {"Retry-After": "0"}),
    "failing": lambda request, _: request.refuse(500, "etcd is down"),
}


def on_second_page(server, wanted, trouble, times):
    def misbehave(request, path, page, tries):
        return (path, page) == (wanted, 1) and tries <= times and trouble(request, path)

    server.trouble = misbehave


@pytest.mark.parametrize("trouble", TROUBLES)
def test_trouble_that_passes_costs_no_pod_and_doubles_none(server, snapshot, trouble):
    on_second_page(server, PODS, TROUBLES[trouble], times=2)
    done = snapshot("--strict")
    assert names(done, "Pod") == [f"p{number}" for number in range(POD_COUNT)]
    assert server.requests.count((PODS, 1)) == 3


@pytest.mark.parametrize("path", [NODES, PODS])
@pytest.mark.parametrize("trouble", TROUBLES)
def test_a_part_of_the_nodes_or_the_pods_is_an_error(server, snapshot, trouble, path):
    on_second_page(server, path, TROUBLES[trouble], times=99)
    done = snapshot()
    assert (done.returncode, done.stdout) == (2, "")
    assert f"error[io]: cannot list the cluster's {Path(path).name}" in done.stderr


def forbid(request, path):
    return request.refuse(403, f"{Path(path).name} is forbidden")


@pytest.mark.parametrize("trouble", [*TROUBLES.values(), forbid], ids=[*TROUBLES, "forbidden"])
def test_a_part_of_another_kind_is_left_out_whole_with_a_warning(server, snapshot, trouble):
    on_second_page(server, CLAIMS, trouble, times=99)
    done = snapshot()
    assert names(done, "PersistentVolumeClaim") == []
    assert len(names(done, "Pod")) == POD_COUNT
    assert '"lacks":["persistentvolumeclaims"]' in done.stdout
    assert "warning[snapshot-incomplete]: the snapshot lacks persistentvolumeclaims" in done.stderr


def test_pods_that_become_forbidden_are_left_out_whole(server, snapshot):
    on_second_page(server, PODS, forbid, times=99)
    done = snapshot()
    assert names(done, "Pod") == []
    assert '"lacks":["pods"]' in done.stdout
    assert snapshot("--strict").returncode == 1


def test_a_policy_that_cannot_be_read_is_an_error(server, snapshot):
    server.trouble = lambda request, path, *_: "configmaps" in path and request.refuse(500, "down")
    done = snapshot()
    assert (done.returncode, done.stdout) == (2, "")


def test_a_forbidden_kind_does_not_hide_that_the_pods_are_cut_off(server, snapshot):
    def misbehave(request, path, page, _):
        if path == CLAIMS:
            return forbid(request, path)
        return (path, page) == (PODS, 1) and TROUBLES["cut off"](request, path)

    server.trouble = misbehave
    assert snapshot().returncode == 2


@pytest.mark.parametrize("is_down", [False, True])
def test_the_kind_of_an_operator_is_listed_if_it_can_be(server, snapshot, is_down):
    owner = {
        "apiVersion": "db.example/v1beta1",
        "kind": "Store",
        "name": "main",
        "controller": True,
    }
    server.lists[PODS] = ("Pod", [pod(0, ownerReferences=[owner])])
    store = {"apiVersion": "db.example/v1", "kind": "Store"}
    store["metadata"] = {"name": "main", "namespace": "shop"}
    answers = {
        "/apis/db.example": {"preferredVersion": {"version": "v1"}, "versions": []},
        "/apis/db.example/v1": {
            "resources": [{"name": name, "kind": "Store"} for name in ("stores/status", "stores")]
        },
        "/apis/db.example/v1/stores": {"apiVersion": "v1", "kind": "List", "items": [store]},
    }

    def serve(request, path, *_):
        if is_down and path.endswith("/stores"):
            return request.refuse(500, "conversion webhook failed")
        return path in answers and request.answer(200, answers[path])

    server.trouble = serve
    done = snapshot()
    assert (names(done, "Pod"), names(done, "Store")) == (["p0"], [] if is_down else ["main"])
    assert ("conversion webhook failed" in done.stderr) == is_down


def test_the_path_of_a_servers_url_says_which_cluster(podplace, tmp_path):
    with MockApi(lists(), prefix="/k8s/clusters/c-1") as server:
        done = podplace("snapshot", "--strict", "--kubeconfig", config_of(server, tmp_path))
    assert len(names(done, "Pod")) == POD_COUNT


@pytest.mark.parametrize("silent", [NODES, PODS])
def test_a_silent_server_is_an_error(server, snapshot, silent):
    server.trouble = lambda request, path, *_: path == silent and request.stay_silent()
    done = snapshot("--request-timeout=1")
    assert (done.returncode, done.stdout) == (2, "")
    assert "no answer within 1 s" in done.stderr


def processes_that_name(folder):
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            found += [path.parent.name] if str(folder).encode() in path.read_bytes() else []
        except OSError:
            continue
    return found


def wait_until(what, done):
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline, what
        time.sleep(0.02)


@pytest.fixture
def waiting(server, tmp_path, tmp_path_factory):
    """A podplace that waits for the pods, and its folder for temporary files. Its `kubectl` is a
    script that runs the real one as a child, as some distributions have it."""
    server.trouble = lambda request, path, *_: path == PODS and request.stay_silent()
    (tmp_path / "kubectl").write_text(f'#!/bin/sh\n{shutil.which("kubectl")} "$@"\nexit $?\n')
    (tmp_path / "kubectl").chmod(0o755)
    temporary = tmp_path_factory.mktemp("t")
    env = os.environ | {"TMPDIR": str(temporary), "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    command = [BINARY, "snapshot", "--kubeconfig", config_of(server, tmp_path)]
    with subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL) as run:
        wait_until("the request for pods", lambda: (PODS, 0) in server.requests)
        yield run, temporary
        run.terminate()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_nothing_behind(waiting, number):
    run, temporary = waiting
    assert len(processes_that_name(temporary)) == 2
    run.send_signal(number)
    assert run.wait() == -number
    assert list(temporary.iterdir()) == []
    wait_until("kubectl to end", lambda: not processes_that_name(temporary))


def test_the_proxy_is_private_and_accepts_only_gets_of_its_lists(waiting):
    (folder,) = waiting[1].iterdir()
    assert folder.stat().st_mode & 0o777 == 0o700

    def status(method, path):
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(str(folder / "s"))
            connection.sendall(f"{method} {path} HTTP/1.0\r\nHost: localhost\r\n\r\n".encode())
            return int(connection.makefile().readline().split()[1])

    assert status("GET", NODES) == 200
    assert status("GET", "/api/v1/secrets") == status("GET", "/api/v1/configmaps") == 403
    assert {status(method, NODES) for method in ("POST", "PUT", "PATCH", "DELETE")} == {403}


def test_a_login_prompt_reaches_the_user_and_comes_once(tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "cert.pem"
    request = ["openssl", "req", "-x509", "-newkey=rsa:2048", "-nodes", "-subj=/CN=mock"]
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    version = "client.authentication.k8s.io/v1"
    credential = {"apiVersion": version, "kind": "ExecCredential", "status": {"token": "ok"}}
    script = f"printf 'Code: ' >&2; read code; [ $code = 1234 ] && echo '{json.dumps(credential)}'"
    login = {"apiVersion": version, "command": "sh", "args": ["-c", script]}
    user = {"name": "me", "user": {"exec": login | {"interactiveMode": "Always"}}}

    with MockApi(lists(), tls=tls) as server:
        cluster = {"server": server.url, "insecure-skip-tls-verify": True}
        config = kubeconfig(tmp_path / "config", {"a": (cluster, {"user": "me"})}, "a", [user])
        ours, theirs = pty.openpty()
        with (tmp_path / "snapshot").open("w") as output:
            command = ["setsid", "--ctty", "--wait", BINARY, "snapshot", "--kubeconfig", config]
            run = subprocess.Popen(command, stdin=theirs, stderr=theirs, stdout=output)
        seen = b""
        while b"Code: " not in seen:
            assert select.select([ours], [], [], 60)[0], seen
            seen += os.read(ours, 4096)
        os.write(ours, b"1234\n")
        assert run.wait(60) == 0
    assert (tmp_path / "snapshot").read_text().count('"kind":"Pod"') == POD_COUNT
