"""The filter podplace.core.place."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import Any

from ansible.errors import AnsibleFilterError
from jinja2 import Undefined, pass_context
from jinja2.runtime import Context

from ..plugin_utils.failure import Failure
from ..plugin_utils.options import checked
from ..plugin_utils.podplace import Podplace, as_json, encode

DOCUMENTATION = """
name: place
short_description: Put Kubernetes workloads on the right nodes
version_added: 0.1.0
author: The podplace maintainers
description:
  - Runs podplace on the controller, as the module M(podplace.core.place) does.
  - It runs each time that the expression is evaluated.
  - It cannot see the variables of a play or role, and warns of those that bear on the nodes.
extends_documentation_fragment:
  - podplace.core.options
options:
  _input:
    description: Manifests as text, one object, or a list of objects.
    type: raw
    required: true
"""

EXAMPLES = """
- name: Apply the router, placed
  kubernetes.core.k8s:
    apply: true  # Else the old placement is merged into the new one.
    definition: "{{ lookup('file', 'router.yaml') | podplace.core.place(strict=true) }}"
"""

RETURN = """
_value:
  description: The placed manifests, as text, an object or a list, like the input.
  type: raw
"""


@pass_context
def place(context: Context, manifests: Any, **options: Any) -> Any:
    for value in (manifests, *options.values()):
        if isinstance(value, Undefined):
            value._fail_with_undefined_error()
    try:
        with Podplace.open(checked(options), context, task=None) as podplace:
            if isinstance(manifests, Mapping):
                return json.loads(podplace.place(stdin=as_json(manifests))[0])
            if isinstance(manifests, list):
                items = [item for item in manifests if item is not None]
                whole = {"apiVersion": "v1", "kind": "List", "items": items}
                return json.loads(podplace.place(stdin=as_json(whole))[0])["items"]
            return podplace.place(stdin=encode(manifests))[0].decode()
    except Failure as failure:
        raise AnsibleFilterError(str(failure)) from None


class FilterModule:
    def filters(self) -> dict[str, Callable[..., Any]]:
        return {"place": place}
