"""The options that the module and the filter share."""


class ModuleDocFragment:
    DOCUMENTATION = """
options:
  inventory:
    description:
      - One or a list of these, instead of the play's inventory. The path of an inventory or
        snapshot on the controller; the text of a snapshot; Kubernetes objects; a result of
        C(kubernetes.core.k8s_info).
      - By default the nodes come from the policy's C(inventory) key, or else from the play's own
        inventory, with Jinja and vault resolved.
      - An empty list places without the play's inventory.
    type: raw
  installer:
    description: Whose groups and variables the inventory uses, where that cannot be detected.
    type: str
  policy:
    description:
      - The path of a policy on the controller, or a policy as a dict.
      - Of a list of them, the later wins.
    type: raw
  record:
    description:
      - Record in each changed object what was written, so that a later run can take it out.
      - The default is the policy's, or else true.
    type: bool
  namespace:
    description: The namespace of objects that name none. It is used for matching, never written.
    type: str
  role:
    description: The role of every workload that no policy rule or annotation gives one.
    type: str
  controller_selector:
    description: The controller nodes, as a kubectl label selector or a dict of labels.
    type: raw
  infra_selector:
    description: The infra nodes, as a kubectl label selector or a dict of labels.
    type: raw
  router_selector:
    description: The router nodes, as a kubectl label selector or a dict of labels.
    type: raw
  router_replicas:
    description: Give routers this many replicas instead of counting their nodes.
    type: int
  kube_version:
    description:
      - Write only fields that this version of Kubernetes has. Put it in quotes.
      - The default is the inventory's version, or else 1.31.
    type: raw
  strict:
    description: Fail on warnings.
    type: bool
    default: false
  allow:
    description: The ids of findings that are only notes.
    type: list
    elements: str
    default: []
  deny:
    description: The ids of notes that become warnings, unless they are allowed.
    type: list
    elements: str
    default: []
  executable:
    description: The podplace binary on the controller, as a path or a name on C(PATH).
    type: path
    default: podplace
requirements:
  - podplace, on the controller
notes:
  - Relative paths on the controller are looked up as the C(src) of M(ansible.builtin.copy) is.
  - The C(PODPLACE_*) environment variables have no effect.
"""
