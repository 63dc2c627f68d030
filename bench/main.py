"""Measures podplace beside its peers, prints Markdown tables, and fails if a bound is missed."""

import argparse
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from itertools import count
from pathlib import Path

import clusters
import inputs
from inputs import write
from measure import Command, side_by_side
from shapes import SHAPES, json_deployments, placing
from table import expect, header, missed, row

HERE = Path(__file__).resolve().parent
MB = 1_000_000
PIN = ["podplace", "--role", "infra", "--infra-selector", "region=infra"]


def memory_bound(path: Path) -> float:
    """In megabytes."""
    return 25 * path.stat().st_size / MB + 50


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


def compare(args: argparse.Namespace, name: str, path: Path, least: int | None = None) -> None:
    """With `least`, podplace must be so many times faster than yq, and within its memory."""
    yq = Command(["yq", "--from-file", HERE / "pin.yq"], path)
    own, cat, by_yq = side_by_side(Command(PIN, path), Command(["cat"], path), yq)
    size, times = path.stat().st_size / MB, by_yq.seconds / own.seconds
    kustomize = side_by_side(kustomization(path))[0] if size < 1 or args.kustomize else "-"
    peak = f"{own.megabytes:.0f} MB" if size > 5 else "-"
    row(name, cat, own, by_yq, kustomize, f"{times:.1f}", least or "-", peak)
    if least:
        expect(times >= least, f"{name}: at least {least} times yq")
        expect(own.megabytes < memory_bound(path), f"{name}: memory")


def peers(args: argparse.Namespace) -> None:
    header("Input", "cat", "podplace", "yq", "kustomize", "Times yq", "Floor", "Peak memory")
    if args.folder:
        for path in sorted(Path().glob("given/*.y*ml")):
            compare(args, path.name, path)
        return
    for name, pieces, least in (
        ("One chart, 40 KB", inputs.chart(), 7),
        ("10 MB, mostly CRDs", inputs.mostly_crds(), 60),
        ("10 MB of workloads", inputs.workloads(), 15),
    ):
        compare(args, name, write(Path("input.yaml"), pieces, 10 * MB), least)


def memory(_: argparse.Namespace) -> None:
    header("Bare Deployments", "Time", "Peak memory", "Bound")
    bare = write(Path("bare.yaml"), map(inputs.small_deployment, count()), 10 * MB)
    flow = write(Path("flow.yaml"), inputs.flow_list(31_500))
    as_json = write(Path("bare.json"), json_deployments(), 10 * MB)
    judging = ["podplace", "-i", str(write(Path("nodes.yaml"), inputs.node_list(5)))]
    chart = write(Path("chart.yaml"), inputs.chart())
    for name, own in (
        ("10 MB of documents", Command(PIN, bare)),
        ("The same, with a second file", Command([*PIN, "-f", "-", "-f", chart], bare)),
        ("The same, for Helm 4", Command([*PIN, "--as-helm4-plugin"], bare)),
        ("The same, judged on 5 nodes", Command(judging, bare)),
        ("9 MB as a List in flow style", Command(PIN, flow)),
        ("10 MB of JSON, with a YAML file", Command([*PIN, "-f", "-", "-f", chart], as_json)),
    ):
        (cost,), bound = side_by_side(own), memory_bound(own.stdin)
        row(name, cost, f"{cost.megabytes:.0f} MB", f"{bound:.0f} MB")
        expect(cost.megabytes < bound, f"{name}: memory")


def scaling(_: argparse.Namespace) -> None:
    header("Ten times the", "From", "Before", "After", "Time", "Memory")
    for what, size, make in SHAPES:
        small, large = side_by_side(make(size), make(size * 10))
        time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
        row(what, f"{size:,}", small, large, f"x{time:.1f}", f"x{memory:.1f}")
        expect(max(time, memory) <= 13, f"ten times the {what}: at most 13 times the cost")


def nodes(_: argparse.Namespace) -> None:
    header("5,000 workloads on 5 nodes", "On 5,000 nodes", "Loading those nodes")
    name, wide = "5,000 workloads on 5,000 nodes", placing(workloads=5000, nodes=5000)
    few, many, loading = side_by_side(placing(workloads=5000), wide, Command(wide.words))
    row(few, many, loading)
    expect(many.seconds <= 2 * few.seconds + loading.seconds, name)


def report(_: argparse.Namespace) -> None:
    header("Workloads and nodes", "Report", "Time", "Peak memory")
    sizes, files = (1500, 5000), [Path("small.json"), Path("large.json")]
    runs = (
        placing(n, nodes=n).with_words(f"--report={to}") for n, to in zip(sizes, files, strict=True)
    )
    costs, megabytes = side_by_side(*runs), [file.stat().st_size / MB for file in files]
    for size, cost, written in zip(sizes, costs, megabytes, strict=True):
        row(f"{size:,} of each", f"{written:.0f} MB", cost, f"{cost.megabytes:.0f} MB")
    rates = [cost.seconds / written for cost, written in zip(costs, megabytes, strict=True)]
    expect(rates[1] <= 1.3 * rates[0], "a report: time linear in its size")
    expect(costs[1].megabytes < megabytes[1], "a report: less memory than its size")


def inventory(_: argparse.Namespace) -> None:
    header("5,000 hosts", "podplace", "ansible-inventory --list", "Times", "Peak memory")
    name, hosts = "loading 5,000 hosts", write(Path("hosts.ini"), inputs.ansible_inventory(5000))
    own, real = side_by_side(
        Command(["podplace", "nodes", "-i", hosts, "-o", "json"]),
        Command(["ansible-inventory", "-i", hosts, "--list"]),
    )
    row("INI", own, real, f"{real.seconds / own.seconds:.0f}", f"{own.megabytes:.0f} MB")
    expect(real.seconds >= 50 * own.seconds and own.megabytes < 100, name)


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
    part.__name__: part
    # A child's peak memory is at least this process's, so the parts that make that grow come last.
    for part in (
        clusters.growth,
        peers,
        memory,
        scaling,
        nodes,
        report,
        inventory,
        clusters.snapshot,
        clusters.released,
        clusters.verdicts,
        clusters.live,
        ansible,
    )
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--folder", type=Path, help="compare the peers on these manifests instead")
    parser.add_argument("--kustomize", action="store_true", help="run it on 10 MB too: minutes")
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
