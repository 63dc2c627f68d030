#!/usr/bin/python
"""The target's part of podplace.core.place: reads a remote `src`, or puts placed files in place.

`copy` would start Python twice, which takes longer than all else, and its diff shows Secrets.
"""

import base64
import os
import shlex
from pathlib import Path
from typing import Any, Dict, List, Optional

from ansible.module_utils.basic import AnsibleModule

from ..module_utils.manifests import walk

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
    description:
      - A file of manifests, a folder, or a list of them, which are placed as one stream.
      - Of a folder and its subfolders, the C(.yaml), C(.yml) and C(.json) files are read.
      - Give either this or O(content).
    type: raw
  template:
    description:
      - Render each file of O(src) with Jinja first. They are looked up in C(templates/).
      - A folder's C(.j2) files are read too, and are written without that ending.
    type: bool
    default: false
    version_added: 0.2.0
  remote_src:
    description: Read O(src) on the target instead of the controller.
    type: bool
    default: false
  content:
    description: Manifests as text, one object, or a list of objects.
    type: raw
  dest:
    description:
      - The file or folder on the target. Each file is written atomically, if it would change.
      - Several files are each written under it, unless it ends in C(.yaml), C(.yml) or C(.json).
        As in M(ansible.builtin.copy), a folder that is named without a final C(/) is itself put
        under it.
      - Without it, the task returns RV(manifests) and changes nothing.
    type: str
  validate:
    description:
      - A command that must accept each changed file, whose path replaces C(%s).
      - If it refuses one, none is written. Check mode does not run it.
    type: str
    version_added: 0.2.0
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

- name: Place the templates of an add-on together, and write each under dest
  podplace.core.place:
    src: metrics/
    template: true
    dest: /etc/kubernetes/addons/metrics/
    mode: preserve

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
  returned: on success; when podplace refuses, with only the errors, warnings and their workloads
manifests:
  description: The placed manifests, Secrets included.
  type: str
  returned: on success, without O(dest)
dest:
  description: The file or folder that holds the placed manifests.
  type: str
  returned: on success, with O(dest)
files:
  description: Each file, with its C(dest), whether it C(changed), and any C(backup_file).
  type: list
  elements: dict
  returned: on success, with O(dest)
backup_file:
  description: The copy of the former O(dest).
  type: str
  returned: when O(backup=true) and O(dest) was replaced
"""


class File:
    """One placed file, and what is at its destination now."""

    def __init__(self, module: Any, sent: Dict[str, Any]) -> None:
        self.module, self.src, self.mode = module, sent["src"], sent["mode"]
        params = module.params
        dest = params["dest"]
        self.is_in_folder = params["in_folder"] or dest.endswith("/") or os.path.isdir(dest)
        if self.is_in_folder and sent["name"] is None:
            module.fail_json(msg="with content, dest must name a file, not a folder")
        resolve = os.path.realpath if params["follow"] else os.path.abspath
        self.dest = Path(resolve(os.path.join(dest, sent["name"]) if self.is_in_folder else dest))
        # In check mode, an earlier task may only have pretended to create it.
        if not (self.is_in_folder or self.dest.parent.is_dir() or module.check_mode):
            module.fail_json(msg=f"the folder {self.dest.parent} does not exist")
        if params["mode"] == "preserve" and self.mode is None:
            module.fail_json(msg="mode: preserve needs src")
        self.before: Optional[bytes] = self.dest.read_bytes() if self.dest.exists() else None
        self.differs = self.before != Path(self.src).read_bytes()

    def validate(self, command: str) -> None:
        status, _, stderr = self.module.run_command(command.replace("%s", shlex.quote(self.src)))
        if status != 0:
            self.module.fail_json(msg=f"validate refused {self.dest}", rc=status, stderr=stderr)

    def write(self) -> Dict[str, Any]:
        module, params, dest = self.module, self.module.params, str(self.dest)
        result: Dict[str, Any] = {"dest": dest, "changed": self.differs}
        attributes = module.load_file_common_arguments(params, path=dest)
        if self.differs and not module.check_mode:
            for folder in [it for it in reversed(self.dest.parents) if not it.exists()]:
                folder.mkdir()
                owned = {**attributes, "path": str(folder), "mode": None, "attributes": None}
                module.set_fs_attributes_if_different(owned, True)
            if params["backup"] and self.before is not None:
                result["backup_file"] = module.backup_local(dest)
            module.atomic_move(self.src, dest, unsafe_writes=params["unsafe_writes"])
        if self.dest.exists():
            if params["mode"] == "preserve":
                attributes["mode"] = self.mode
            result["changed"] = module.set_fs_attributes_if_different(attributes, self.differs)
        return result


def write(module: Any) -> Dict[str, Any]:
    params = module.params
    if params["validate"] and "%s" not in params["validate"]:
        module.fail_json(msg="validate must hold %s, for the path of the file")
    files = [File(module, sent) for sent in params["files"]]
    for file in files:
        if params["validate"] and file.differs and not module.check_mode:
            file.validate(params["validate"])
    written = [file.write() for file in files]
    result = {"dest": os.path.abspath(params["dest"])} if params["in_folder"] else dict(written[0])
    result.update(files=written, changed=any(file["changed"] for file in written))
    if module._diff:
        changed = [(number, file) for number, file in enumerate(files) if file.differs]
        result["replaced"] = [(n, str(it.dest), encoded(it.before or b"")) for n, it in changed]
    return result


def read(paths: List[str]) -> Dict[str, Any]:
    files = []
    for src in paths:
        for path, name, mode in walk(src, src.endswith("/"), False):
            files.append((encoded(Path(path).read_bytes()), name, mode, os.path.isdir(src)))
    return {"files": files}


def encoded(data: bytes) -> str:
    return base64.b64encode(data).decode()


def main() -> None:
    module = AnsibleModule(
        argument_spec={
            "read": {"type": "list", "elements": "path"},
            "files": {"type": "list", "elements": "dict"},
            "dest": {"type": "path"},
            "in_folder": {"type": "bool", "default": False},
            "backup": {"type": "bool", "default": False},
            "follow": {"type": "bool", "default": False},
            "validate": {"type": "str"},
        },
        add_file_common_args=True,
        supports_check_mode=True,
    )
    try:
        result = read(module.params["read"]) if module.params["read"] else write(module)
    except (OSError, ValueError) as error:
        module.fail_json(msg=str(error))
    module.exit_json(**result)


if __name__ == "__main__":
    main()
