"""The parts of the benchmark that have a running cluster in view."""

import argparse
import functools
import json
import subprocess
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import control_plane
import inputs
import instructions
from inputs import write
from measure import Command, side_by_side
from mixed_cluster import Cluster
from table import expect, header, row

ROOT = Path(__file__).resolve().parents[1]
SIZES = (50, 500, 5000)


def _generate(nodes: int, load: float, dump: Path, upgrades: Path) -> str:
    cluster = Cluster(nodes, load)
    write(dump, cluster.dump())
    write(upgrades, cluster.upgrades())
    return f"{nodes:,} nodes, {cluster.pods():,} pods"


@functools.cache
def files(nodes: int, load: float = 0.7) -> tuple[str, Path, Path]:
    """A name, the dump, and the manifests. Another process makes them, so this one stays small."""
    dump, upgrades = (Path(f"{name}-{nodes}-{load}.json") for name in ("dump", "upgrades"))
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(_generate, nodes, load, dump, upgrades).result(), dump, upgrades


def snapshot(_: argparse.Namespace) -> None:
    header("One chart, with", "Snapshot", "Just its nodes", "All of it", "Added")
    (name, dump, _upgrades), chart = files(500), write(Path("chart"), inputs.chart())
    for file, options in (("nodes", ["--nodes"]), ("snapshot", [])):
        with Path(file).open("wb") as output:
            words = ["podplace", "snapshot", "-f", str(dump), *options]
            subprocess.run(words, stdout=output, check=True)
    bare, full = side_by_side(
        *(Command(["podplace", "-i", it], chart) for it in ("nodes", "snapshot"))
    )
    added, size = full.seconds - bare.seconds, Path("snapshot").stat().st_size / 1e6
    row(name, f"{size:.0f} MB", bare, full, f"{added * 1000:.0f} ms")
    expect(added <= 0.25, "a snapshot: at most 250 ms added to a chart")


def live(_: argparse.Namespace) -> None:
    with control_plane.running(nodes=100, pods=3000) as kubeconfig:
        get = ["kubectl", "get", "pods,nodes", "-A", "-o", "json", "--cache-dir=cache"]
        own, kubectl = side_by_side(
            Command(["podplace", "snapshot", "--strict", f"--kubeconfig={kubeconfig}"]),
            Command([*get, f"--kubeconfig={kubeconfig}"]),
        )
        helm: list[str | Path] = [ROOT / ".tools/helm3/bin/helm", "upgrade", "--install", "shop"]
        helm += [ROOT / "examples/starter", f"--kubeconfig={kubeconfig}", "--create-namespace"]
        plain, placed = side_by_side(
            Command([*helm, "--namespace=plain"]),
            Command([*helm, "--namespace=placed", "--post-renderer=podplace"]),
        )
    header("On 100 nodes with 3,000 pods", "Without podplace", "With it")
    row("Reading the cluster", f"{kubectl} (`kubectl get pods,nodes`)", f"{own} (`snapshot`)")
    row("`helm upgrade`", plain, placed)
    expect(3 * own.seconds <= kubectl.seconds, "snapshot: at least 3 times kubectl")


def growth(_: argparse.Namespace) -> None:
    last = "Growth of memory, instructions"
    header("Command", "Cluster", "Time", "CPU", "Memory", "Instructions", last)
    for what in ("placing", "audit", "drill", "plan"):
        commands = []
        for _name, dump, upgrades in map(files, SIZES):
            words = ["-i", dump, "-f", upgrades] if what == "placing" else [what, "-f", dump]
            commands.append(Command(["podplace", *words], statuses=(0, 1)))
        costs = side_by_side(*commands)
        counts = [instructions.count(command) for command in commands]
        for at, (cost, count) in enumerate(zip(costs, counts, strict=True)):
            ratios = [cost.megabytes / costs[at - 1].megabytes, count / counts[at - 1]] * (at > 0)
            spent = f"{cost.cpu_seconds:.2f} s", f"{cost.megabytes:.0f} MB", f"{count / 1e9:.1f} G"
            grown = ", ".join(f"x{it:.1f}" for it in ratios) or "-"
            row(what, files(SIZES[at])[0], cost, *spent, grown)
            expect(max(ratios, default=0) <= 13, f"{what}: at most 13 times for ten times")
        expect(costs[-1].megabytes < 1500, f"{what}: under 1.5 GB")


def released(_: argparse.Namespace) -> None:
    name, dump, _upgrades = files(SIZES[-1])
    header(f"CPU time at {name}", "0.2.0", "Now", "Share")
    for what in ("audit", "drill"):
        old, new = side_by_side(
            Command(["podplace-released", what, "--edition=2", "-f", dump], statuses=(1,)),
            Command(["podplace", what, "-f", dump], statuses=(1,)),
        )
        share = new.cpu_seconds / old.cpu_seconds
        row(what, f"{old.cpu_seconds:.1f} s", f"{new.cpu_seconds:.1f} s", f"{share:.0%}")
        expect(share <= 1 / 3, f"{what}: at most a third of the CPU time of 0.2.0")


def _not_judged(dump: Path, objects: list[object]) -> int:
    manifests = json.dumps({"apiVersion": "v1", "kind": "List", "items": objects})
    words = ["podplace", "explain", "--output=json", f"--inventory={dump}"]
    done = subprocess.run(words, input=manifests, capture_output=True, text=True, check=False)
    return sum(it["id"] == "not-judged" for it in json.loads(done.stdout)["findings"])


def verdicts(_: argparse.Namespace) -> None:
    header("`not-judged` on 50 nodes", "Workloads", "Each updated alone", "Eight at once")
    for load in (0.7, 0.92):
        _name, dump, upgrades = files(50, load)
        items, shares = json.loads(upgrades.read_text())["items"], []
        workloads = sum(item["apiVersion"] == "apps/v1" for item in items)
        for key in ("name", "namespace"):
            streams = defaultdict(list)
            for item in items:
                streams[item["metadata"][key]].append(item)
            with ThreadPoolExecutor(2) as pool:
                found = pool.map(functools.partial(_not_judged, dump), streams.values())
            shares.append(sum(found) / workloads)
        row(f"{load:.0%} of the CPU requested", workloads, *(f"{it:.1%}" for it in shares))
        expect(load > 0.7 or shares[0] < 0.03, "not-judged: under 3% of updates")
