{
  "apiVersion": "v1",
  "kind": "List",
  "items": [
    {
      "apiVersion": "v1",
      "kind": "Node",
      "metadata": {
        "labels": {
          "kubernetes.io/hostname": "app1",
          "kubernetes.io/os": "linux",
          "topology.kubernetes.io/zone": "a"
        },
        "name": "app1"
      },
      "spec": {}
    },
    {
      "apiVersion": "v1",
      "kind": "Node",
      "metadata": {
        "labels": {
          "kubernetes.io/hostname": "app2",
          "kubernetes.io/os": "linux",
          "topology.kubernetes.io/zone": "b"
        },
        "name": "app2"
      },
      "spec": {}
    },
    {
      "apiVersion": "v1",
      "kind": "Node",
      "metadata": {
        "labels": {
          "kubernetes.io/hostname": "cp1",
          "kubernetes.io/os": "linux",
          "node-role.kubernetes.io/control-plane": ""
        },
        "name": "cp1"
      },
      "spec": {
        "taints": [
          {
            "effect": "NoSchedule",
            "key": "node-role.kubernetes.io/control-plane",
            "value": ""
          }
        ]
      }
    },
    {
      "apiVersion": "v1",
      "kind": "Node",
      "metadata": {
        "labels": {
          "kubernetes.io/hostname": "infra1",
          "kubernetes.io/os": "linux",
          "node-role.kubernetes.io/infra": "",
          "topology.kubernetes.io/zone": "a"
        },
        "name": "infra1"
      },
      "spec": {
        "taints": [
          {
            "effect": "NoSchedule",
            "key": "node-role.kubernetes.io/infra",
            "value": ""
          }
        ]
      }
    },
    {
      "apiVersion": "v1",
      "kind": "Node",
      "metadata": {
        "labels": {
          "kubernetes.io/hostname": "infra2",
          "kubernetes.io/os": "linux",
          "node-role.kubernetes.io/infra": "",
          "topology.kubernetes.io/zone": "b"
        },
        "name": "infra2"
      },
      "spec": {
        "taints": [
          {
            "effect": "NoSchedule",
            "key": "node-role.kubernetes.io/infra",
            "value": ""
          }
        ]
      }
    },
    {
      "apiVersion": "v1",
      "kind": "Node",
      "metadata": {
        "labels": {
          "kubernetes.io/hostname": "infra3",
          "kubernetes.io/os": "linux",
          "node-role.kubernetes.io/infra": "",
          "topology.kubernetes.io/zone": "c"
        },
        "name": "infra3"
      },
      "spec": {
        "taints": [
          {
            "effect": "NoSchedule",
            "key": "node-role.kubernetes.io/infra",
            "value": ""
          }
        ]
      }
    }
  ]
}
