"""kubectl's verdict on the random YAML layouts of tests/layouts.rs."""

import os
import subprocess

from conftest import ROOT
from lossless import kubectl_reads, patched, place

ARGS = ["--role", "infra", "--infra-selector", "region=infra"]


def read_all(texts, folder):
    """One kubectl for all, since starting it takes longer than reading a layout."""
    folder.mkdir()
    for name, text in texts.items():
        (folder / name).write_bytes(text)
    found = kubectl_reads(folder)
    assert len(found) == 4 * len(texts)
    return {name: found[4 * at : 4 * at + 4] for at, name in enumerate(sorted(texts))}


def test_each_layout_reads_as_its_input_with_the_reported_patch(tmp_path):
    layouts = tmp_path / "layouts"
    env = {**os.environ, "PODPLACE_TEST_LAYOUTS_DIR": str(layouts)}
    subprocess.run(
        ["cargo", "test", "--locked", "--test", "layouts"], cwd=ROOT, env=env, check=True
    )
    inputs = {path.name: path.read_bytes() for path in layouts.iterdir()}
    assert len(inputs) >= 100

    outputs, patches = {}, {}
    for name, text in inputs.items():
        outputs[name], workloads = place(text, tmp_path / "report.json", *ARGS)
        patches[name] = {workload["name"]: workload["patch"] for workload in workloads}
        assert list(patches[name]) == ["empty", "filled"], name

    before, after = read_all(inputs, tmp_path / "before"), read_all(outputs, tmp_path / "after")
    for name, objects in before.items():
        expected = [patched(one, patches[name].get(one["metadata"]["name"], [])) for one in objects]
        assert after[name] == expected, name
