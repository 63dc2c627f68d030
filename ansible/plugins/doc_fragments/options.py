"""The options that the module and the filter share."""


class ModuleDocFragment:
    DOCUMENTATION = """
options:
  inventory:
    description:
      - Inventories or node lists on the controller, for podplace to read by itself.
      - By default the nodes come from the policy's C(inventory) key, or else from the play's own
        inventory, with Jinja and vault resolved.
      - An empty list places without the play's inventory.
    type: list
    elements: path
  policy:
    description: The path of a policy on the controller, or a policy as a dict.
    type: raw
  namespace:
    description: The namespace of objects that name none. It is used for matching, never written.
    type: str
  role:
    description: The role of every workload that no policy rule or annotation gives one.
    type: str
  controller_selector:
    description: The controller nodes, as a kubectl label selector.
    type: str
  infra_selector:
    description: The infra nodes, as a kubectl label selector.
    type: str
  router_selector:
    description: The router nodes, as a kubectl label selector.
    type: str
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
