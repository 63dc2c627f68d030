use super::*;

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
    assert_eq!(error.headline(), "p.yaml: a policy is one YAML document, not several");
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
