use std::path::Path;

use super::*;
use crate::finding::Location;

#[test]
fn errors_give_the_line_and_what_was_meant() {
    for (text, line, cause) in [
        ("rules: []\nrulez: []", 2, "did you mean `rules`?"),
        ("rules:\n- match:\n    nmae: a", 3, "did you mean `name`?"),
        ("rules:\n- match: {}\n  role: infar", 3, "did you mean `infra`?"),
        ("rules:\n- role: zzz", 2, "the roles are controller, infra"),
        ("rules:\n- spread:\n    by: hostport", 3, "did you mean `host-port`?"),
        ("rules:\n- role: infra\n  replicas: node", 3, "did you mean `nodes`?"),
        ("rules:\n- replicas:\n    min: 1\n    maxx: 2", 4, "did you mean `max`?"),
        ("rules:\n- role: infra\n  replicas: {min: 3, max: 2}", 3, "min is greater than max"),
        ("rules:\n- role: infra\n  replicas: -1", 3, "-1"),
        ("rules:\n- role: infra\n  spread: {port: 80}", 3, "port needs `by: host-port`"),
        ("rules:\n- role: infra\n  spread: {mode: required}", 3, "mode and topologyKey need"),
        ("rules:\n- role: infra\n  spread: host-port", 3, "a map such as {by:"),
        ("rules:\n- spread: {by: host-port, port: 70000}", 2, "70000"),
        ("rules:\n- spread:\n    avoid: [{labels: a>1}]", 2, "cannot use < or >"),
        ("rules:\n- role: none\n  replicas: 1", 2, "takes no replicas"),
        ("rules:\n- match:\n    nameRegex: '('", 3, "unclosed group"),
        ("rules:\n- match:\n    name: a,b", 3, "only * and ?"),
        ("rules:\n- match:\n    name: []", 3, "the list is empty"),
        ("rules:\n- match:\n    backs: api", 3, "did you mean `apiservice`?"),
        // A condition that lost its value must not come to match everything.
        ("rules:\n- match:\n    labels:\n  role: infra", 3, "labels"),
        ("rules:\n- match:\n    backs:\n  role: infra", 3, "backs"),
        ("rules:\n- match:\n    nameRegex:\n  role: infra", 3, "nameRegex"),
        ("rules:\n- match:\n    name:\n  role: infra", 3, "name"),
        ("rules:\n- match:\n  role: infra", 2, "match"),
        ("rules:\n- match: {name: a}\n  role:", 3, "role"),
        ("roles:\n  infra:\n    selector: 'a b'", 3, "expected =,"),
        ("roles:\n  infra:\n    selector: {a: b c}", 3, "not a valid label value"),
        ("roles:\n  infar: {dedicated: false}", 2, "did you mean `infra`?"),
        ("roles:\n  infra:\n    tolerations: [{key: a, efect: x}]", 3, "did you mean `effect`?"),
        ("roles:\n  infra:\n    tolerations: [{value: a}]", 2, "needs operator Exists"),
        ("roles:\n  gpu: {selector: a}\n  gpu: {selector: b}", 3, "`gpu` is given twice"),
        ("allow:\n- single-nod", 2, "did you mean `single-node`?"),
        ("allow:\n- single-node\n- io", 3, "cannot be allowed"),
        ("deny:\n- skiped", 2, "did you mean `skipped`?"),
        ("deny:\n- usage", 2, "cannot be denied"),
        ("rules:\n- replicas: 1\n  guess: true", 3, "it has none"),
        ("defaultNodeSelector:\n  a: b c", 2, "not a valid label value"),
        ("rules:\n- [{}, infra]", 2, "rules[0]: expected a rule"),
        ("\ninstaller: kubesprey", 2, "did you mean `kubespray`?"),
        ("apiVersion: podplace/v2", 1, "did you mean `podplace/v1`?"),
        ("rules: []\nrules: []", 2, "`rules` is given twice"),
        ("rules:\n- a: [", 3, "invalid YAML"),
        ("- role: infra", 1, "a policy"),
    ] {
        let error = Policy::parse("p.yaml", text).map(drop).expect_err(text);
        let said = format!("{} {:?}", error.headline(), error.details);
        assert!(said.starts_with(&format!("p.yaml:{line}: ")), "{text}\n{said}");
        assert!(said.contains(cause), "{text}\n{said}");
    }
}

#[test]
fn a_second_document_is_refused() {
    let error = Policy::parse("p.yaml", "rules: []\n---\nallow: []").map(drop).unwrap_err();
    assert_eq!(error.headline(), "p.yaml:2: expected one YAML document, not several");
}

#[test]
fn merge_keys_are_applied_and_never_override() {
    let text = "rules:\n- &r {match: {name: a}, role: infra}\n- match: {name: web}\n  <<: *r";
    let rule = &Policy::parse("p.yaml", text).unwrap().rules[1];
    assert_eq!(rule.role.as_deref(), Some(INFRA));
    assert!(rule.matcher.name.admits("web") && !rule.matcher.name.admits("a"));
}

#[test]
fn names_that_yaml_could_take_for_something_else_are_names() {
    for name in ["no", "y", "on", "010", "7"] {
        let policy = Policy::parse("p.yaml", &format!("rules: [match: {{namespace: {name}}}]"));
        assert!(policy.unwrap().rules[0].matcher.namespace.admits(name), "{name}");
    }
}

#[test]
fn a_null_is_empty_by_every_route() {
    let json = serde_json::json!({"roles": {
        "infra": {"selector": {"a": null}, "tolerations": [{"key": "a", "value": null}]},
        "router": null,
    }});
    let yaml =
        "roles:\n  router:\n  infra:\n    selector: {a: ~}\n    tolerations: [{key: a, value: }]";
    for policy in [Policy::from_value(&json, &Location::file("x")), Policy::parse("p", yaml)] {
        let infra = &policy.unwrap().roles[INFRA];
        assert_eq!(infra.selector.as_ref().unwrap().0.to_string(), "a=");
        assert_eq!(infra.tolerations().next().unwrap().value, "");
    }
}

#[test]
fn a_later_file_wins_key_by_key_and_its_rules_come_first() {
    let base = "{inventory: hosts, allow: [single-node], deny: [skipped], builtinRules: false,
        defaultNodeSelector: {a: 1, b: 1}, rules: [role: infra, role: edge],
        roles: {gpu: {selector: gpu, dedicated: true}},
        kinds: [{group: g, kind: A, podSpec: /old}, {group: g, kind: B, podSpec: /kept}]}";
    let site = "{allow: [], defaultNodeSelector: {b: 2}, rules: [role: gpu],
        roles: {gpu: {dedicated: false}, edge: {selector: edge}},
        kinds: [{group: g, kind: A, podSpec: /new}]}";
    let files = [(Path::new("base/p.yaml"), base), (Path::new("site/p.yaml"), site)];
    let policy = Policy::parse_all(&files).unwrap();

    assert_eq!(policy.inventories(), [Path::new("base/hosts")]);
    assert_eq!(policy.allowed().count(), 0);
    assert_eq!(Vec::from_iter(policy.denied()), [Id::Skipped]);
    assert!(!policy.uses_built_in_rules());
    assert_eq!(Vec::from_iter(policy.default_node_selector()), [("a", "1"), ("b", "2")]);
    let roles = policy.rules.iter().map(|rule| rule.role.as_deref().unwrap());
    assert_eq!(Vec::from_iter(roles), ["gpu", "infra", "edge"]);
    let gpu = &policy.roles["gpu"];
    assert_eq!(gpu.dedicated(), Some(false));
    assert_eq!(gpu.location.as_ref().unwrap().to_string(), "base/p.yaml:3");
    assert_eq!(Vec::from_iter(policy.kinds.iter().map(|k| &*k.pod_spec)), ["/new", "/kept"]);
}

#[test]
fn unquoted_scalars_are_their_text() {
    let text = "roles:\n  infra:\n    selector: {a: true, b: 1, c: 1.10, d: yes, e: 010, f: }";
    let policy = Policy::parse("p.yaml", text).unwrap();
    let selector = policy.roles[INFRA].selector.as_ref().unwrap();
    assert_eq!(selector.0.to_string(), "a=true,b=1,c=1.10,d=yes,e=010,f=");
}

#[test]
fn switches_take_the_words_that_ansible_users_type() {
    let policy = Policy::parse("p.yaml", "builtinRules: no\nroles: {infra: {dedicated: 'true'}}");
    let policy = policy.unwrap();
    assert_eq!(
        (policy.uses_built_in_rules(), policy.roles[INFRA].dedicated()),
        (false, Some(true))
    );
}

#[test]
fn an_empty_policy_is_one() {
    for text in ["", "# nothing yet\n", "---\n", "rules:\nroles:\nallow:\nkinds:\n"] {
        assert!(Policy::parse("p.yaml", text).unwrap().rules.is_empty());
    }
}
