#!/usr/bin/python
"""The target's part of podplace.core.place: puts the file that the action plugin sent in place.

`copy` would start Python twice, which takes longer than all else, and its diff shows Secrets.
"""

import base64
import os
from pathlib import Path

from ansible.module_utils.basic import AnsibleModule

DOCUMENTATION = """
module: place
short_description: Put Kubernetes workloads on the right nodes
version_added: 0.1.0
author: The podplace maintainers
description:
  - Gives each workload in the manifests its node selector, tolerations, replicas and spread, for
    the nodes of the play's inventory. Every other byte stays as it is.
  - podplace runs on the controller and contacts no cluster. Its warnings become Ansible's, and
    its errors fail the task and leave O(dest) as it was.
extends_documentation_fragment:
  - podplace.core.options
  - ansible.builtin.files
options:
  src:
    description: A file of manifests. It is not a template. Give either this or O(content).
    type: str
  remote_src:
    description: Read O(src) on the target instead of the controller.
    type: bool
    default: false
  content:
    description: Manifests as text, one object, or a list of objects.
    type: raw
  dest:
    description:
      - The file on the target to write, atomically and only if it would change.
      - Without it, the task returns RV(manifests) and changes nothing.
    type: str
  backup:
    description: Keep a copy of O(dest) before changing it.
    type: bool
    default: false
  follow:
    description: Write through O(dest) if it is a link, instead of replacing the link.
    type: bool
    default: false
attributes:
  check_mode:
    description: Reports whether O(dest) would change, without writing it.
    support: full
  diff_mode:
    description: Shows how O(dest) changes, with the lines of Secrets hidden.
    support: full
"""

EXAMPLES = """
- name: Place an add-on for k3s to apply
  podplace.core.place:
    src: ingress.yaml
    dest: /var/lib/rancher/k3s/server/manifests/ingress.yaml
    mode: "0600"
  run_once: true

- name: Keep Elasticsearch's pods apart
  podplace.core.place:
    content: "{{ lookup('template', 'logging.yaml.j2') }}"
    policy:
      rules:
        - match: {labels: component=es}
          role: infra
          spread: {by: host-port, groupBy: [component]}
    strict: true
  register: logging
  no_log: true  # The result holds the manifests, and so their Secrets.
"""

RETURN = """
report:
  description: podplace's JSON report, with the keys C(workloads) and C(findings).
  type: dict
  returned: whenever podplace came to write one, on failure too
manifests:
  description: The placed manifests, Secrets included.
  type: str
  returned: on success, without O(dest)
dest:
  description: The file that holds the placed manifests.
  type: str
  returned: on success, with O(dest)
backup_file:
  description: The copy of the former O(dest).
  type: str
  returned: when O(backup=true) and O(dest) was replaced
"""


def main() -> None:
    module = AnsibleModule(
        argument_spec={
            "src": {"type": "path", "required": True},
            "dest": {"type": "path", "required": True},
            "backup": {"type": "bool", "default": False},
            "follow": {"type": "bool", "default": False},
        },
        add_file_common_args=True,
        supports_check_mode=True,
    )
    params = module.params
    if not os.path.basename(params["dest"]) or os.path.isdir(params["dest"]):
        module.fail_json(msg="dest must name a file, not a folder")
    resolve = os.path.realpath if params["follow"] else os.path.abspath
    dest = Path(resolve(params["dest"]))
    # In check mode, an earlier task may only have pretended to create it.
    if not dest.parent.is_dir() and not module.check_mode:
        module.fail_json(msg=f"the folder {dest.parent} does not exist")
    try:
        before = dest.read_bytes() if dest.exists() else None
    except OSError as error:
        module.fail_json(msg=f"cannot read {dest}: {error.strerror}")

    result = {"dest": str(dest)}
    changed = before != Path(params["src"]).read_bytes()
    if changed and module._diff:
        result["before"] = base64.b64encode(before or b"").decode()
    if changed and not module.check_mode:
        if params["backup"] and before is not None:
            result["backup_file"] = module.backup_local(str(dest))
        module.atomic_move(params["src"], str(dest), unsafe_writes=params["unsafe_writes"])
    if dest.exists():
        attributes = module.load_file_common_arguments(params, path=str(dest))
        changed = module.set_fs_attributes_if_different(attributes, changed)
    module.exit_json(changed=changed, **result)


if __name__ == "__main__":
    main()
