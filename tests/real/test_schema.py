"""The policy's JSON Schema, before a real validator."""

import json
import re

import jsonschema
import pytest
import yaml

from conftest import ROOT


@pytest.fixture(scope="module")
def validator(podplace):
    schema = json.loads(podplace("schema").stdout)
    kind = jsonschema.validators.validator_for(schema)
    kind.check_schema(schema)
    return kind(schema)


def test_it_accepts_what_podplace_does(validator, podplace, tmp_path):
    example, _ = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/policy.md").read_text(), re.DOTALL)
    files = [*ROOT.glob("testdata/**/policy.yaml"), *ROOT.glob("examples/spread*.yaml")]
    policy, accepted = tmp_path / "policy.yaml", []
    for text in [example, podplace("defaults").stdout, *(path.read_text() for path in files)]:
        policy.write_text(text)
        nodes = ROOT / "testdata/clusters/kubeadm.yaml"
        if podplace("-p", policy, "-i", nodes, check=False).returncode == 0:
            validator.validate(yaml.safe_load(text))
            accepted.append(text)
    assert example in accepted


@pytest.mark.parametrize(
    "text",
    [
        "rulez: []",
        "rules: [{match: {nmae: a}}]",
        "rules: [{replicas: node}]",
        "rules: [{spread: {by: hostport}}]",
        "allow: [single-nod]",
        "kinds: [{kind: Shard}]",
    ],
)
def test_it_refuses_a_typo(validator, text):
    assert not validator.is_valid(yaml.safe_load(text))
