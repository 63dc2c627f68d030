//! A policy's `kinds`: the rows that podplace suggests, and what it says of wrong ones.
#![allow(clippy::unwrap_used)]

/// Runs with `--role infra` and this policy. Returns the exit status, stdout and stderr.
fn place(policy: &str, manifests: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("policy.yaml"), policy).unwrap();
    let output = assert_cmd::cargo::cargo_bin_cmd!("podplace")
        .current_dir(folder.path())
        .env_clear()
        .args(["--role", "infra", "--infra-selector", "pool=infra", "-p", "policy.yaml"])
        .write_stdin(manifests)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn the_suggested_rows_place_every_pod_template_when_pasted() {
    let manifests = include_str!("../testdata/kinds/unknown/manifests.yaml");
    let (_, _, advice) = place("", manifests);
    let rows: Vec<_> = advice.lines().filter(|line| line.starts_with("  - ")).collect();
    let policy = format!("kinds:\n{}\n", rows.join("\n"));

    let (status, placed, stderr) = place(&policy, manifests);
    assert_eq!((status, placed.matches("pool: infra").count()), (0, 5), "{stderr}");
    assert!(!stderr.contains("kind-unknown"), "{stderr}");
    assert_eq!(place(&policy, &placed).1, placed);
}

#[test]
fn a_wrong_row_is_refused_with_its_line_and_cause() {
    let cases = [
        ("replicas: spec.count", "not a JSON pointer"),
        ("replica: /spec/count", "did you mean `replicas`?"),
        ("replicas: /spec/sets/*/count", "has a * where podSpec has none"),
        ("each: /a/*/b/*", "more than one *"),
        ("part: '{/sets/*/name}'", "has a * where podSpec has none"),
        ("operatorLabels: {app: '{/metadata/name'}", "lacks its }"),
        ("operatorLabels: {'a b': c}", "\"a b\""),
        ("podNamespace: My_Namespace", "\"My_Namespace\""),
        ("lacks: [nodeSelectors]", "did you mean `nodeSelector`?"),
        ("lacks: [tolerations]\n  paths: {tolerations: /t}", "in both lacks and paths"),
        ("runs: jobs\n  replicas: /n", "only with `runs: replicas`"),
        ("pods: 1\n  replicas: /n", "not both"),
        ("pods: /spec/size", "a whole number, or"),
        ("defaults: [{path: /a}]", "missing field `value`"),
        ("operatorAdds: [{spec: {toleration: []}}]", "may hold nodeSelector, tolerations"),
        ("operatorAdds: [{spec: {affinity: {nodeAffinity: {}}}}]", "only if the kind lacks"),
    ];
    let cases = cases.map(|(line, cause)| (format!("{line}\n  group: example.com"), cause));
    let versioned = ("group: example.com/v1".to_owned(), "has no version");
    for (lines, cause) in cases.into_iter().chain([versioned]) {
        let policy = format!("kinds:\n- kind: Shard\n  podSpec: /spec\n  {lines}\n");
        let (status, stdout, stderr) = place(&policy, "");
        assert_eq!((status, stdout.as_str()), (2, ""), "{lines}");
        assert!(stderr.contains("policy.yaml:4:") && stderr.contains(cause), "{lines}: {stderr}");
    }
}
