"""Measures podplace beside its peers, prints Markdown tables, and fails if a bound is missed."""

import argparse
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from itertools import chain, count, islice
from pathlib import Path

import inputs
from dump import dump
from inputs import write
from measure import Command, side_by_side

HERE = Path(__file__).resolve().parent
MB = 1_000_000
PIN = ["podplace", "--role", "infra", "--infra-selector", "region=infra"]
missed: list[str] = []


def header(*names: str) -> None:
    print()
    row(*names)
    print("|---" * len(names) + "|")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def expect(holds: bool, what: str) -> None:
    if not holds:
        missed.append(what)


def kustomization(manifests: Path) -> Command:
    folder = Path(tempfile.mkdtemp(dir="."))
    (folder / "all.yaml").write_bytes(manifests.read_bytes())
    toleration = {"key": inputs.INFRA, "operator": "Exists", "effect": "NoSchedule"}
    pod = {"nodeSelector": {"region": "infra"}, "tolerations": [toleration]}
    head = {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "any"}}
    patch = json.dumps({**head, "spec": {"template": {"spec": pod}}})
    patches = [{"target": {"kind": "Deployment|StatefulSet|Job"}, "patch": patch}]
    (folder / "kustomization.yaml").write_text(
        json.dumps({"resources": ["all.yaml"], "patches": patches})
    )
    return Command(["kustomize", "build", folder])


def compare(name: str, path: Path, with_kustomize: bool, least: int | None = None) -> None:
    """With `least`, podplace must be so many times faster than yq, and within its memory."""
    commands = [["cat"], PIN, ["yq", "--from-file", str(HERE / "pin.yq")]]
    cat, own, yq = side_by_side(*(Command(words, path) for words in commands))
    kustomize = side_by_side(kustomization(path))[0] if with_kustomize else "-"
    size, times = path.stat().st_size / MB, yq.seconds / own.seconds
    row(
        name,
        cat,
        own,
        yq,
        kustomize,
        f"{times:.1f}",
        f"{own.megabytes:.0f} MB" if size > 5 else "-",
    )
    if least:
        expect(times >= least, f"{name}: at least {least} times yq")
        expect(size < 5 or own.megabytes < 6 * size + 20, f"{name}: memory")


def peers(args: argparse.Namespace) -> None:
    header("Input", "cat", "podplace", "yq", "kustomize", "Times yq", "Peak memory")
    with_kustomize = not args.no_kustomize
    if args.folder:
        for path in sorted(Path().glob("given/*.y*ml")):
            compare(path.name, path, with_kustomize)
        return
    for name, pieces, least in (
        ("One chart, 40 KB", inputs.chart(), 8),
        ("10 MB, mostly CRDs", inputs.mostly_crds(), 50),
        ("10 MB of workloads", inputs.workloads(), 8),
    ):
        compare(name, write(Path("input.yaml"), pieces, 10 * MB), with_kustomize, least)
    bare = write(Path("input.yaml"), map(inputs.small_deployment, count()), 10 * MB)
    compare("10 MB of bare workloads", bare, with_kustomize=False)


def placing(workloads: int = 500, services: int = 0, rules: int = 0, nodes: int = 5) -> Command:
    name = f"{workloads}-{services}-{rules}-{nodes}"
    objects = chain(
        islice(inputs.workloads(), workloads),
        (inputs.service(n) + inputs.api_service(n) for n in range(services)),
    )
    inventory = write(Path(f"{name}.json"), inputs.node_list(nodes))
    policy = write(Path(f"{name}.policy"), inputs.rules(rules))
    words: list[str | Path] = ["podplace", "-i", inventory, "-p", policy, "--role", "infra"]
    return Command(words, write(Path(f"{name}.yaml"), objects))


def scaling(_: argparse.Namespace) -> None:
    header("Ten times the", "Before", "After", "Time", "Memory")
    for what, size in (("workloads", 2000), ("services", 2000), ("rules", 1000), ("nodes", 2000)):
        small, large = side_by_side(placing(**{what: size}), placing(**{what: size * 10}))
        time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
        row(f"{what} ({size} to {size * 10})", small, large, f"x{time:.1f}", f"x{memory:.1f}")
        expect(max(time, memory) <= 13, f"ten times the {what}: at most 13 times the cost")

    header("5,000 workloads on 5 nodes", "On 5,000 nodes", "Loading those nodes")
    wide = placing(workloads=5000, nodes=5000)
    few, many, loading = side_by_side(placing(workloads=5000), wide, Command(wide.words))
    row(few, many, loading)
    expect(many.seconds <= 2 * few.seconds + loading.seconds, "5,000 workloads on 5,000 nodes")


def inventory(_: argparse.Namespace) -> None:
    header("5,000 hosts", "podplace", "ansible-inventory --list", "Times", "Peak memory")
    hosts = write(Path("hosts.ini"), inputs.ansible_inventory(5000))
    own, real = side_by_side(
        Command(["podplace", "nodes", "-i", hosts, "-o", "json"]),
        Command(["ansible-inventory", "-i", hosts, "--list"]),
    )
    row("INI", own, real, f"{real.seconds / own.seconds:.0f}", f"{own.megabytes:.0f} MB")
    expect(real.seconds >= 50 * own.seconds and own.megabytes < 100, "loading 5,000 hosts")


def audit(_: argparse.Namespace) -> None:
    header("5,000 nodes, 150,000 pods", "podplace audit", "jq empty", "Memory", "jq's memory")
    path = write(Path("dump.json"), dump(5000, 150_000))
    # Its pods are on random nodes, so audit has thousands of findings to print.
    own, jq = side_by_side(Command(["podplace", "audit"], path, 1), Command(["jq", "empty"], path))
    size = f"{path.stat().st_size / MB:.0f} MB of JSON"
    row(size, own, jq, f"{own.megabytes:.0f} MB", f"{jq.megabytes:.0f} MB")
    expect(own.seconds <= 2 * jq.seconds and own.megabytes <= jq.megabytes, "audit")


def ansible(_: argparse.Namespace) -> None:
    header("A play with 100 hosts", "Without the module", "With it", "Added")
    shutil.copytree(HERE.parent / "ansible", "home/collections/ansible_collections/podplace/core")
    home = Path("home").resolve()
    os.environ.update(ANSIBLE_HOME=str(home), ANSIBLE_REMOTE_TMP=str(home / "remote"))
    os.environ["ANSIBLE_PYTHON_INTERPRETER"] = sys.executable
    hosts = write(Path("play.ini"), inputs.ansible_inventory(100))
    source = {"src": str(write(Path("src.yaml"), inputs.chart()).resolve())}

    def play(name: str, *tasks: object) -> Command:
        hello = {"ansible.builtin.debug": {"msg": "hello"}}
        book = [{"hosts": "all", "gather_facts": False, "run_once": True, "tasks": [hello, *tasks]}]
        path = write(Path(f"{name}.yml"), [json.dumps(book)])
        return Command(["ansible-playbook", "--connection=local", "-i", hosts, path])

    # A new name each time, so that every run writes the file.
    dest = {"dest": str(home / "placed-{{ 1000000000 | random }}.yaml")}
    without, *others = side_by_side(
        play("without"),
        play("returned", {"podplace.core.place": source}),
        play("written", {"podplace.core.place": source | dest}),
    )
    for name, cost in zip(("Manifests returned", "Written to `dest`"), others, strict=True):
        row(name, without, cost, f"{cost.seconds - without.seconds:.2f} s")
        expect(cost.seconds - without.seconds < 1, f"the Ansible module: {name}")


PARTS: dict[str, Callable[[argparse.Namespace], None]] = {
    part.__name__: part for part in (peers, scaling, inventory, audit, ansible)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--folder", type=Path, help="compare the peers on these manifests instead")
    parser.add_argument("--no-kustomize", action="store_true", help="it takes minutes on 10 MB")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    folder = args.folder and args.folder.resolve()
    with tempfile.TemporaryDirectory(prefix="podplace-bench-") as scratch:
        os.chdir(scratch)
        if folder:
            Path("given").symlink_to(folder)
        for name in args.parts or (["peers"] if folder else PARTS):
            PARTS[name](args)
    for what in missed:
        print(f"missed: {what}")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
