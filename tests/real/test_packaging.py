"""Each way to install podplace, from a fresh clone of HEAD, by the commands in the docs."""

import os
import shutil
import tarfile
import tomllib
from pathlib import Path

import pytest
import yaml

from manual import HELMS, ROOT, Shell, blocks

PACKAGE = tomllib.loads((ROOT / "Cargo.toml").read_text())["package"]
TARGET = ROOT / "target/packaging"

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


def test_cargo_installs_from_git(shell, checkout):
    shell.run(*blocks("install.md", "From git"), REPOSITORY=checkout.as_uri())
    assert_places_a_chart(shell.set_up_helm(), checkout)


def test_cargo_installs_the_packaged_crate(shell, checkout):
    package, install = blocks("install.md", "From the crate")
    shell.run(package, cwd=checkout)
    shutil.copy(checkout / f"target/package/podplace-{PACKAGE['version']}.crate", shell.cwd)
    shell.run(install)
    assert_places_a_chart(shell.set_up_helm(), checkout)


def test_the_release_archive_is_complete_and_installs(shell, checkout):
    release, install = blocks("install.md", "From a release archive")
    archive = checkout / shell.run(release, cwd=checkout).stdout.strip()
    assert archive.name.startswith(f"podplace-{PACKAGE['version']}-")
    with tarfile.open(archive) as tar:
        files = {item.name.split("/", 1)[1] for item in tar if item.isfile() and item.size}
    completions = {f"completions/{n}" for n in ("podplace.bash", "_podplace", "podplace.fish")}
    assert files == {"podplace", "helm/plugin.yaml", "argocd/plugin.yaml", "LICENSE", *completions}

    shutil.copytree(archive.parent, shell.cwd, dirs_exist_ok=True)
    shell.run(install)
    shell.run(*blocks("install.md", "The Helm 4 plugin"), cwd=shell.home / ".local/share/podplace")
    assert_places_a_chart(shell, checkout)
    (complete,) = blocks("install.md", "Completions")
    assert "-F _podplace" in shell.run(complete + "complete -p podplace").stdout


def test_the_docs_state_the_minimum_rust_version():
    assert f"Rust {PACKAGE['rust-version']} or later" in (ROOT / "docs/install.md").read_text()
