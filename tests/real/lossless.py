"""What kubectl reads before and after placement, and the patches that should lie between."""

import copy
import json
import os
import subprocess


def kubectl_reads(source):
    """The objects in some bytes, or in the files of a folder."""
    path, text = ("-", source) if isinstance(source, bytes) else (source, b"")
    command = ["kubectl", "--kubeconfig", os.devnull, "patch", "--local", "-f", path]
    command += ["--type", "merge", "-p", "{}", "-o", "json"]
    done = subprocess.run(command, input=text, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads("[" + done.stdout.decode().replace("\n}\n{", "\n},\n{") + "]")


def patched(value, patch):
    value = copy.deepcopy(value)
    for operation in patch:
        steps = operation["path"].split("/")[1:]
        *parents, last = (step.replace("~1", "/").replace("~0", "~") for step in steps)
        parent = value
        for step in parents:
            parent = parent[int(step) if isinstance(parent, list) else step]
        if operation["op"] == "remove":
            del parent[last]
        elif last == "-":
            parent.append(operation["value"])
        else:
            assert operation["op"] == "add" or last in parent
            parent[last] = operation["value"]
    return value


def holds(item, workload):
    inner = item.get("objects", []) if item["kind"] == "Template" else [item]
    return any(
        (one["kind"], one["metadata"].get("name")) == (workload["kind"], workload["name"])
        and one["metadata"].get("namespace") == workload["namespace"]
        for one in inner
    )


def check_meaning(before, after, workloads):
    expected = kubectl_reads(before)
    for workload in workloads:
        (at,) = (at for at, item in enumerate(expected) if holds(item, workload))
        expected[at] = patched(expected[at], workload["patch"])
    assert kubectl_reads(after) == expected


def place(text, report, *args):
    done = subprocess.run(
        ["podplace", "--report", report, *args], input=text, capture_output=True, check=False
    )
    assert done.returncode == 0, done.stderr.decode()
    workloads = json.loads(report.read_text())["workloads"]
    return done.stdout, [workload for workload in workloads if workload["patch"]]
