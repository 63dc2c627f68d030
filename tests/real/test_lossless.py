"""The lossless promises, with kubectl as the judge, on every manifest of some folders.

PODPLACE_TEST_MANIFESTS names a further folder, such as one of rendered charts.
"""

import os
import re
from pathlib import Path

import pytest

from conftest import ROOT
from lossless import check_meaning, place

CASES = ROOT / "testdata/cases"
INVENTORIES = sorted([*CASES.glob("*/hosts.ini"), *CASES.glob("*/nodes.yaml")])
FILES = sorted(CASES.glob("*/manifests.yaml"))
if folder := os.environ.get("PODPLACE_TEST_MANIFESTS"):
    further = sorted(p for p in Path(folder).iterdir() if p.suffix in (".yaml", ".yml", ".json"))
    assert further, f"there are no manifests in {folder}"
    FILES += further
every_file = pytest.mark.parametrize("path", FILES, ids=lambda p: f"{p.parent.name}/{p.name}")


def check_text(before, after, workloads):
    old, new = (re.split(r"(?m)^(?=---)", text.decode()) for text in (before, after))
    assert len(old) == len(new)
    changed = [(a, b) for a, b in zip(old, new, strict=True) if a != b]
    assert len(changed) <= len(workloads), "an untouched document changed"

    # A line may go only if it holds a key on the path of an operation, or an empty value.
    operations = [operation for workload in workloads for operation in workload["patch"]]
    keys = {s.replace("~1", "/") for op in operations for s in op["path"].split("/")[-2:]}
    for a, b in changed:
        rest = iter(b.splitlines())
        for line in a.splitlines():
            key, _, value = line.split(" #")[0].strip().partition(":")
            is_edited = key in ("{}", "[]") or (key in keys and value.strip() != "")
            assert is_edited or line.rstrip() in map(str.rstrip, rest), f"lost: {line}"
            assert "#" not in line or line[line.index("#") :] in b, f"lost a comment: {line}"


@every_file
@pytest.mark.parametrize("role", [[], ["--role", "infra"]], ids=["built-in", "infra"])
def test_only_the_reported_patch_is_applied(path, role, tmp_path):
    # A stated role may be refused, which is no matter here.
    args = ["-i", ROOT / "testdata/clusters/kubeadm.yaml", "--allow", "no-eligible-nodes", *role]
    before = path.read_bytes()
    after, workloads = place(before, tmp_path / "report.json", *args)
    check_text(before, after, workloads)
    check_meaning(before, after, workloads)
    assert place(after, tmp_path / "report.json", *args) == (after, [])


@every_file
def test_built_in_rules_never_fail_a_run(path, tmp_path):
    for inventory in INVENTORIES:
        after, _ = place(path.read_bytes(), tmp_path / "report.json", "-i", inventory)
        assert place(after, tmp_path / "report.json", "-i", inventory) == (after, [])
