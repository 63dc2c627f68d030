"""The README, the tutorial and each way to install podplace, typed in a fresh clone of HEAD."""

import contextlib
import os
import re
import shutil
import struct
import tarfile
import tomllib
from pathlib import Path

import pytest
import yaml

from kube import Kube, kubeadm_nodes
from manual import HELMS, ROOT, Shell, Terminal, assert_shows, blocks, transcript

PACKAGE = tomllib.loads((ROOT / "Cargo.toml").read_text())["package"]
TARGET = ROOT / "target/packaging"
# As in elf.h.
ET_DYN, PT_LOAD, PT_INTERP = 3, 1, 3

# One unoptimised build of the dependencies serves every test, and the next run.
CARGO = {
    "CARGO_HOME": os.environ.get("CARGO_HOME", str(Path.home() / ".cargo")),
    "RUSTUP_HOME": os.environ.get("RUSTUP_HOME", str(Path.home() / ".rustup")),
    "CARGO_TARGET_DIR": str(TARGET),
    "CARGO_PROFILE_RELEASE_OPT_LEVEL": "0",
    "CARGO_PROFILE_RELEASE_LTO": "off",
    "CARGO_PROFILE_RELEASE_CODEGEN_UNITS": "16",
}


@pytest.fixture
def shell(tmp_path):
    """Has no podplace on its PATH but the one that a test installs."""
    shell = Shell(tmp_path)
    others = [path for path in os.get_exec_path() if not shutil.which("podplace", path=path)]
    cargo = Path(shutil.which("cargo"))
    (tmp_path / "rust").mkdir()
    for tool in ("cargo", "rustc"):
        (tmp_path / "rust" / tool).symlink_to(cargo.with_name(tool))
    path = [tmp_path / ".local/bin", tmp_path / "rust", HELMS[4], *others]
    # The caller's variables say how Cargo reaches its registry.
    shell.env = os.environ | shell.env | CARGO
    shell.env["PATH"] = os.pathsep.join(map(str, path))
    shell.env["CARGO_INSTALL_ROOT"] = str(tmp_path / ".local")
    return shell


@pytest.fixture
def checkout(shell):
    checkout = shell.home / "checkout"
    shell.run('git clone --quiet "$ROOT" ~/checkout', ROOT=str(ROOT))
    TARGET.mkdir(parents=True, exist_ok=True)
    (checkout / "target").symlink_to(TARGET)
    (checkout / ".tools").symlink_to(ROOT / ".tools")
    # Cargo goes by file times, and would take an earlier test's build for this one's.
    shell.run("cargo clean --release --package podplace; rm -rf target/package", cwd=checkout)
    return checkout


def assert_places_a_chart(shell, checkout):
    shutil.rmtree(checkout)
    assert shell.run("podplace --version").stdout == f"podplace {PACKAGE['version']}\n"
    for script in (
        "helm template shop ./chart | podplace",
        "helm template shop ./chart --post-renderer podplace",
    ):
        placed = yaml.safe_load_all(shell.run(script, PODPLACE_INVENTORY="hosts.ini").stdout)
        (router,) = (item for item in placed if item["metadata"]["name"] == "router")
        assert router["spec"]["replicas"] == 2


def assert_static_and_position_independent(binary):
    """Reads the headers of a 64-bit little-endian ELF file."""
    assert binary.startswith(b"\x7fELF\x02\x01")
    file_type, table, entry_size, entries = struct.unpack_from("<16xH14xQ14xHH", binary)
    offsets = range(table, table + entries * entry_size, entry_size)
    segments = {struct.unpack_from("<I", binary, offset)[0] for offset in offsets}
    assert file_type == ET_DYN, "the kernel can load it only at a fixed address"
    assert PT_LOAD in segments
    assert PT_INTERP not in segments, "it needs a dynamic loader"


def follow_the_readme(shell, checkout):
    use, install, demo = blocks("../README.md")
    (picture,) = blocks("../README.md", language="text")
    # `cargo test` has a step of its own in CI. The demo shares the install's build.
    demo, tests = demo.splitlines()
    assert f"step {tests} " in (ROOT / ".ci/run").read_text()
    placed = shell.run(demo.replace("cargo run", "cargo run --release"), cwd=checkout).stdout

    shell.run(install, cwd=checkout)
    with Kube(kubeadm_nodes(infra=2)) as kube:
        assert len(use.splitlines()) == 1
        shell.run(use, cwd=checkout, KUBECONFIG=kube.kubeconfig)
        assert (
            "no findings" in shell.run("podplace audit --live", KUBECONFIG=kube.kubeconfig).stdout
        )
        assert_is_drawn(kube.pods("default"), picture)
        for shown in blocks("../README.md", language="console"):
            command, _, output = shown.removeprefix("$ ").partition("\n")
            assert shell.run(command, cwd=checkout).stdout == output
        kube.add_namespace("piped")
        kube.apply(placed, "-n", "piped")
        kube.settle("piped")
        assert_is_drawn(kube.pods("piped"), picture)


def assert_is_drawn(pods, picture):
    running = {(pod["spec"]["nodeName"], pod["metadata"]["name"].split("-")[0]) for pod in pods}
    header, *rows = picture.splitlines()
    column = header.index("With podplace")
    drawn = [(row.split()[0], name) for row in rows for name in re.findall(r"\w+", row[column:])]
    assert (set(drawn), len(drawn)) == (running, len(pods))


def follow_the_tutorial(shell, checkout):
    (sandbox, _), *steps = transcript("tutorial.md")
    statuses = []
    with contextlib.closing(Terminal(["bash", "-c", sandbox], checkout, shell.env)) as terminal:
        for block, shown in steps:
            output, failed = terminal.type(block)
            statuses += [(failed, output)] if failed else []
            if shown:
                assert_shows(output, shown)
    # The refusal, the audit that finds something, and the second drill.
    assert [failed for failed, _ in statuses] == ["1", "1", "1"], statuses


def test_a_newcomer_follows_the_readme_and_then_the_tutorial(shell, checkout):
    follow_the_readme(shell, checkout)
    follow_the_tutorial(shell, checkout)


def test_cargo_installs_from_git(shell, checkout):
    shell.run(*blocks("start.md", "From git"), REPOSITORY=checkout.as_uri())
    assert_places_a_chart(shell.set_up_helm(), checkout)


def test_cargo_installs_the_packaged_crate(shell, checkout):
    package, install = blocks("start.md", "From the crate")
    shell.run(package, cwd=checkout)
    shutil.copy(checkout / f"target/package/podplace-{PACKAGE['version']}.crate", shell.cwd)
    shell.run(install)
    assert_places_a_chart(shell.set_up_helm(), checkout)


def test_the_release_archive_is_complete_static_and_installs(shell, checkout):
    release, install = blocks("start.md", "From a release archive")
    archive = checkout / shell.run(release, cwd=checkout).stdout.strip()
    assert archive.name.startswith(f"podplace-{PACKAGE['version']}-")
    with tarfile.open(archive) as tar:
        files = {item.name.split("/", 1)[1] for item in tar if item.isfile() and item.size}
        binary = tar.extractfile(archive.name.removesuffix(".tar.gz") + "/podplace").read()
    assert_static_and_position_independent(binary)
    completions = {f"completions/{n}" for n in ("podplace.bash", "_podplace", "podplace.fish")}
    assert files == {"podplace", "helm/plugin.yaml", "argocd/plugin.yaml", "LICENSE", *completions}

    shutil.copytree(archive.parent, shell.cwd, dirs_exist_ok=True)
    shell.run(install)
    shell.run("helm plugin install ./helm", cwd=shell.home / ".local/share/podplace")
    assert shell.run("kubectl podplace version").stdout == f"podplace {PACKAGE['version']}\n"
    assert_places_a_chart(shell, checkout)
    (complete,) = blocks("start.md", "Completions")
    assert "-F _podplace" in shell.run(complete + "complete -p podplace").stdout


def test_the_docs_state_the_minimum_rust_version():
    assert f"Rust {PACKAGE['rust-version']} or later" in (ROOT / "docs/start.md").read_text()
    assert f" rust={PACKAGE['rust-version']}." in (ROOT / "scripts/install-tools").read_text()


@pytest.mark.parametrize("path", ["helm/plugin.yaml", "ansible/galaxy.yml"])
def test_the_plugin_and_the_collection_have_the_crates_version(path):
    assert yaml.safe_load((ROOT / path).read_text())["version"] == PACKAGE["version"]
