//! Which files a run reads, that it writes to none of them, and what it says of a wrong one.
#![allow(clippy::unwrap_used)]

mod common;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use common::{Run, case, podplace};
use serde_json::json;

const NODES: &str = include_str!("../testdata/clusters/kubeadm.yaml");
const POLICY: &str = "inventory: nodes.yaml\n";

/// A temporary folder that holds `files`.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn run(&self, args: &str) -> Run {
        podplace(&args.split(' ').collect::<Vec<_>>()).folder(self.path())
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }
}

#[test]
fn the_report_never_replaces_an_input() {
    let app = case("replicas/counted");
    let files = [
        ("app/app.yaml", &*app),
        ("nodes.yaml", NODES),
        ("policy.yaml", POLICY),
        ("broken.yaml", "inventory: nodes.yaml\nrulez: []\n"),
        ("site/hosts", "a\n"),
        ("site/group_vars/all.yml", "x: 1\n"),
    ];
    let folder = Folder::with(&files);
    for (args, cause) in [
        ("-i nodes.yaml -f app --report nodes.yaml", "to the inventory"),
        ("-i nodes.yaml -f absent --report app/../nodes.yaml", "to the inventory"),
        ("audit -i nodes.yaml --report nodes.yaml", "to the inventory"),
        ("-p policy.yaml -f app --report nodes.yaml", "to the inventory"),
        ("-p policy.yaml -f app --report policy.yaml", "to the policy"),
        ("-p policy.yaml -f app/app.yaml --report ./app/app.yaml", "manifests"),
        ("-p policy.yaml -f app --report app/report.json", "a folder of manifests"),
        ("-i site -f app --report site/report.json", "a folder of the inventory"),
        ("-i site/hosts -f app --report site/group_vars/all.yml", "a folder of the inventory"),
        ("-p broken.yaml -f app --report nodes.yaml", "did you mean `rules`?"),
    ] {
        let stderr = folder.run(args).fails(2);
        assert!(stderr.contains(cause), "{args}: {stderr}");
        files.iter().for_each(|(name, text)| assert_eq!(folder.read(name), *text, "{args}"));
    }
    folder.run("-i site/hosts -f app/app.yaml --report site/report.json").succeeds();
    assert!(folder.read("site/report.json").contains("\"findings\""));
}

#[test]
fn redirected_streams_count_as_files() {
    let app = case("replicas/counted");
    let folder = Folder::with(&[("app.yaml", &app)]);
    let open = || fs::File::options().read(true).append(true).open(folder.path().join("app.yaml"));
    for (args, stdin, stdout) in [
        (["--report", "app.yaml"], open().unwrap().into(), Stdio::null()),
        (["-f", "app.yaml"], Stdio::null(), open().unwrap().into()),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_podplace"));
        command.current_dir(folder.path()).env_clear().arg("--role=infra").args(args);
        let output = command.stdin(stdin).stdout(stdout).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{args:?}");
        assert_eq!(folder.read("app.yaml"), app);
    }
}

#[test]
fn a_folder_is_read_as_kubectl_reads_it() {
    let [first, second] = ["pin/null-fields", "replicas/counted"].map(case);
    let folder = Folder::with(&[
        ("app/b.yml", &second),
        ("app/a.yaml", &first),
        ("app/README.md", "# Not YAML: ["),
        ("app/more/c.yaml", &first),
        ("empty/more/c.yaml", &first),
        ("nodes.yaml", NODES),
    ]);
    let by_name = folder.run("-i nodes.yaml -f app/a.yaml -f app/b.yml").succeeds();
    assert_eq!(folder.run("-i nodes.yaml -f app").succeeds(), by_name);
    let notes = |args: &str| folder.run(&format!("explain -i nodes.yaml {args}")).succeeds();
    assert!(notes("-f app").contains("app/more: this subfolder is not read"));
    assert!(!notes("-f app -f app/more").contains("subfolder"));
    let tree = Folder::with(&[("app/ns.yaml", "kind: Namespace"), ("app/more/web.yaml", "")]);
    assert!(tree.run("check --role infra -f app").fails(1).contains("subfolder is not read"));
    let stderr = folder.run("-i nodes.yaml -f empty").fails(2);
    assert!(stderr.contains("empty: this folder has no .yaml"), "{stderr}");
}

#[test]
fn of_several_policies_the_last_decides_first() {
    let folder = Folder::with(&[
        ("base/nodes.yaml", NODES),
        ("base/p.yaml", "inventory: nodes.yaml\nrules: [{role: infra, replicas: 2}]"),
        ("site.yaml", "rules: [{match: {name: traefik}, role: controller}]"),
    ]);
    let role = |run: Run| run.stdin(case("replicas/counted")).json()["workloads"][0].clone();
    let placed = role(folder.run("explain -o json -p base/p.yaml -p site.yaml"));
    assert_eq!(
        (&placed["role"], &placed["eligibleNodes"]),
        (&json!("controller"), &json!(["cp1"]))
    );
    let by_variable = folder.run("explain -o json").env("PODPLACE_POLICY", "site.yaml,base/p.yaml");
    assert_eq!(role(by_variable)["role"], "infra");
}

/// Each file holds a secret, and what it must be taken for.
const WRONG_FILES: &[(&str, &str)] = &[
    ("h1 ansible_password=hunter2\nh2 ansible_become_pass=hunter2\n", "an Ansible inventory"),
    ("[web]\nh1 password=hunter2\n", "an Ansible inventory"),
    ("all:\n  hosts:\n    h1: {password: hunter2}\n", "an Ansible inventory"),
    (
        "apiVersion: v1\nkind: Secret\nstringData: {a: hunter2}\n---\nkind: X\n",
        "Kubernetes manifests",
    ),
    (
        "kind: Config\napiVersion: v1\nclusters: [cluster: {}]\nusers: [token: hunter2]",
        "a kubeconfig",
    ),
    ("resources: [hunter2.yaml]\n", "an input of `kustomize build`"),
    ("apiVersion: v2\nname: hunter2\nversion: 1.0.0\n", "an input of `helm template`"),
    ("rules:\n- match: {name: hunter2}\n", "a policy"),
    ("# Database\nexport PASSWORD=hunter2\nUSER=a\n", "a key, or a file of variables"),
    ("PASSWORD=hunter2\n", "a key, or a file of variables"),
    ("-----BEGIN PRIVATE KEY-----\nhunter2\n-----END PRIVATE KEY-----\n", "a key"),
];

#[test]
fn a_wrong_file_is_named_and_never_quoted() {
    for &(text, seems) in WRONG_FILES {
        let folder = Folder::with(&[("wrong", text)]);
        let takes = [
            ("-p", &["a policy"][..]),
            ("-i", &["an Ansible inventory"]),
            ("-f", &["Kubernetes manifests", "a kubeconfig"]),
        ];
        for (flag, _) in takes.iter().filter(|(_, right)| !right.contains(&seems)) {
            let stderr = folder.run(&format!("--role=infra {flag} wrong")).fails(2);
            assert!(stderr.contains(&format!("it seems to be {seems}")), "{flag} {text}\n{stderr}");
            assert!(!stderr.contains("hunter2"), "{flag} {text}\n{stderr}");
        }
    }
    let kustomization = "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n";
    let stderr = Folder::with(&[("wrong", kustomization)]).run("-i wrong").fails(2);
    assert!(stderr.contains("it seems to be an input of `kustomize build`"), "{stderr}");
    for text in [
        "resources: [hunter2]",
        "hunter2",
        "- hunter2",
        "a password=hunter2 b: c",
        "rules: hunter2",
    ] {
        let stderr = Folder::with(&[("wrong", text)]).run("-p wrong").fails(2);
        assert!(stderr.contains("wrong:1: ") && !stderr.contains("hunter2"), "{text}\n{stderr}");
    }
}

#[test]
fn another_tools_cluster_definition_points_to_the_cluster() {
    let namespace = "apiVersion: v1\nkind: Namespace\nmetadata: {name: a}\n---\n";
    for (text, tool) in [
        ("kind: Cluster\napiVersion: kind.x-k8s.io/v1alpha4\nnodes: [role: worker]", "kind"),
        ("apiVersion: eksctl.io/v1alpha5\nkind: ClusterConfig\nmetadata: {name: a}", "eksctl"),
        ("version: v1alpha1\nmachine: {type: worker, token: hunter2}\ncluster: {}", "Talos"),
        ("clusterName: a\nnodes: [{hostname: a, ipAddress: 10.0.0.1}]", "Talos"),
        ("machine: {type: worker}\n---\napiVersion: v1alpha1\nkind: HostnameConfig", "Talos"),
        (&format!("{namespace}apiVersion: cluster.x-k8s.io/v1beta1\nkind: Cluster"), "Cluster API"),
        (
            r#"{"kind": "List", "items": [{"apiVersion": "karpenter.sh/v1", "kind": "NodePool"}]}"#,
            "Karpenter",
        ),
        ("# EKS\r\nmodule \"eks\" {\r\n  token = \"hunter2\"\r\n}\r\n", "Terraform"),
        ("nodes:\n- {address: 10.0.0.1, role: [worker]}", "RKE"),
        ("apiVersion: v1\nbaseDomain: example.com\npullSecret: hunter2", "OpenShift"),
    ] {
        let folder = Folder::with(&[("cluster.yaml", text), ("nodes.yaml", NODES)]);
        for args in ["-i cluster.yaml", "-i nodes.yaml -i cluster.yaml"] {
            let stderr = folder.run(args).fails(2);
            assert!(stderr.contains(&format!("a cluster definition for {tool}\n")), "{stderr}");
            assert!(stderr.contains("give --live") && !stderr.contains("hunter2"), "{stderr}");
        }
    }
}

#[test]
fn a_folder_may_hold_other_files_beside_its_inventory() {
    let patch = "apiVersion: kubeadm.k8s.io/v1beta4\nkind: ClusterConfiguration\n";
    let folder = Folder::with(&[("site/hosts", "a\n"), ("site/patch.yaml", patch)]);
    assert!(folder.run("nodes -i site -o json").json()["nodes"]["a"].is_object());
}

#[test]
fn summaries_of_nodes_are_no_inventory() {
    let printed =
        |format| podplace(&["nodes", "-i", "testdata/clusters/kubeadm.yaml", "-o", format]);
    for (text, advice) in [
        ("node/infra0\nnode/app0\n".to_owned(), "-o yaml"),
        ("NAME\ninfra0\n".to_owned(), "-o yaml"),
        ("infra0   Ready,SchedulingDisabled   infra   3d   v1.34.1\n".to_owned(), "-o yaml"),
        ("Name:    infra0\nRoles:   infra\n".to_owned(), "-o yaml"),
        (printed("json").succeeds(), "podplace snapshot --nodes"),
        (printed("text").succeeds(), "podplace snapshot --nodes"),
    ] {
        let stderr = Folder::with(&[("nodes", &text)]).run("-i nodes").fails(2);
        assert!(stderr.contains(advice), "{text}\n{stderr}");
    }
}

#[test]
fn snapshot_and_init_may_write_the_files_that_the_variables_name() {
    let folder = Folder::with(&[("nodes.yaml", NODES)]);
    for (args, variable, file) in [
        (["snapshot", "-f", "nodes.yaml"], "PODPLACE_INVENTORY", "cluster.json"),
        (["init", "-i", "cluster.json"], "PODPLACE_POLICY", "policy.yaml"),
    ] {
        let stdout = fs::File::create(folder.path().join(file)).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_podplace"));
        command.env_clear().env(variable, file).current_dir(folder.path()).args(args);
        assert!(command.stdout(stdout).status().unwrap().success(), "{args:?}");
    }
}

#[test]
fn a_report_never_replaces_the_file_that_an_export_checks() {
    let folder = Folder::with(&[("nodes.yaml", NODES), ("guard.yaml", "kind: List")]);
    let run = folder.run("export guard -i nodes.yaml --check guard.yaml --report guard.yaml");
    assert!(run.fails(2).contains("the file of --check"));
}
