//! Reading. The values are those that kubectl and Ansible give.

use serde_json::{Value, json};

use crate::finding::Id;
use crate::yaml::Dialect::{Ansible, Kubernetes};
use crate::yaml::{Dialect, parse, parse_json};

fn read(text: &str, dialect: Dialect) -> Value {
    parse(text, dialect).unwrap().root().value()
}

#[test]
fn scalars_follow_the_dialect() {
    for (text, kubernetes, ansible) in [
        ("", json!(null), json!(null)),
        ("~", json!(null), json!(null)),
        ("yes", json!(true), json!(true)),
        ("'yes'", json!("yes"), json!("yes")),
        ("oFF", json!("oFF"), json!("oFF")),
        ("n", json!(false), json!("n")),
        ("0644", json!(420), json!(420)),
        ("0o17", json!(15), json!("0o17")),
        ("089", json!(89), json!("089")),
        ("-0x1F", json!(-31), json!(-31)),
        ("0b11", json!(3), json!(3)),
        ("1_000", json!(1000), json!(1000)),
        ("3.0", json!(3), json!(3.0)),
        ("1e3", json!(1000), json!("1e3")),
        ("-.5", json!(-0.5), json!("-.5")),
        ("1:30", json!("1:30"), json!(90)),
        ("1.2.3", json!("1.2.3"), json!("1.2.3")),
        ("+inf", json!("+inf"), json!("+inf")),
        ("2020-01-02", json!("2020-01-02"), json!("2020-01-02")),
        ("!!str 1", json!("1"), json!("1")),
        ("!!int '1'", json!(1), json!(1)),
        ("! 1", json!("1"), json!(1)),
        ("!!binary aGk=", json!("hi"), json!("hi")),
        ("\"a\\tb\"", json!("a\tb"), json!("a\tb")),
        ("|\n  a", json!("a\n"), json!("a")),
        ("!unsafe x", json!("x"), json!({"__ansible_unsafe": "x"})),
        ("!unsafe [x, 1]", json!(["x", 1]), json!([{"__ansible_unsafe": "x"}, 1])),
        ("!vault |\n  x\n", json!("x\n"), json!({"__ansible_vault": "x\n"})),
    ] {
        let text = format!("a: {text}");
        assert_eq!(read(&text, Kubernetes)["a"], kubernetes, "{text}");
        assert_eq!(read(&text, Ansible)["a"], ansible, "{text}");
    }
}

#[test]
fn only_kubernetes_takes_an_escaped_apostrophe() {
    let text = r#"["\'a\' \\'", 'b\', c\']"#;
    assert_eq!(read(text, Kubernetes), json!(["'a' \\'", "b\\", "c\\'"]));
    assert!(parse(text, Ansible).is_err());
}

#[test]
fn to_kubernetes_a_colon_before_a_comma_or_bracket_is_text() {
    for (text, expected) in [
        ("{a: b, c:, d: e_}", json!({"a": "b", "c:": null, "d": "e_"})),
        ("{c:}", json!({"c:": null})),
        ("[a:, b :, 1:]", json!(["a:", "b :", "1:"])),
        ("{a: b:, c: http://x:}", json!({"a": "b:", "c": "http://x:"})),
        ("{'a':, b: 1}", json!({"a": null, "b": 1})),
    ] {
        assert_eq!(read(text, Kubernetes), expected, "{text}");
    }
    assert!(parse("{a:[1]}", Kubernetes).is_err());
}

#[test]
fn merges_and_duplicates_follow_the_dialect() {
    for (text, kubernetes, ansible) in [
        ("{a: 1, a: 2}", 2, 2),
        ("{<<: {a: 1}, a: 2}", 2, 2),
        ("{a: 2, <<: {a: 1}}", 1, 2),
        ("{<<: [{a: 1}, {a: 2}]}", 1, 1),
        ("{<<: {a: 1}, <<: {a: 2}}", 2, 2),
        ("{x: &x {<<: {a: 1}}, !!merge <<: *x}", 1, 1),
        ("{a: 2, '<<': {a: 1}}", 2, 2),
    ] {
        assert_eq!(read(text, Kubernetes)["a"], kubernetes, "{text}");
        assert_eq!(read(text, Ansible)["a"], ansible, "{text}");
    }
}

#[test]
fn entries_know_their_lines() {
    let text = "\u{feff}# hosts\r\nb: &x\r\n  c: 1\r\n1:\r\nyes: *x\r\nb: [1, 2]";
    let tree = parse(text, Ansible).unwrap();
    let entries = tree.root().entries().unwrap();
    let lines: Vec<_> = entries.iter().map(|entry| (&*entry.key, entry.line)).collect();
    assert_eq!(lines, [("b", 6), ("1", 4), ("true", 5)]);
    assert_eq!(entries[0].value.items().unwrap().len(), 2);
    assert!(entries[1].value.is_null());
    assert_eq!(entries[2].value.entry("c").unwrap().line, 3);
}

#[test]
fn only_ansible_minds_what_follows_the_document() {
    assert_eq!(read("# nothing\n", Ansible), json!(null));
    assert_eq!(read("a: 1\n...\n] junk", Kubernetes), json!({"a": 1}));
    assert_eq!(parse("a: 1\n---\nb: 2", Ansible).unwrap_err().line, 2);
}

#[test]
fn errors_name_line_and_cause() {
    for (text, line, cause) in [
        ("a: 1\n\tb: 2", 2, "tab"),
        ("a:\n\tb: 2", 2, "not tabs"),
        ("a: 1\nb:\u{a0}secret\nc: 3", 2, "no-break space"),
        ("a: 1\nb: 'secret\n\nc: 3\n", 2, "quoted scalar"),
        ("a: 1\nsecret\n\nc: 3\n", 2, "expected ':'"),
        ("a: 1\nb: \u{1b}secret", 2, "control characters"),
        ("a: 1\nb: *secret", 2, "no anchor"),
        ("a: &x\n  b: *x", 2, "inside the node"),
        ("a: 1\nb: {{ secret }}", 2, "unrendered"),
        ("a: 1\n<<: secret", 2, "`<<` takes"),
        ("a: 1\n\u{feff}secret: 2", 2, "byte-order mark"),
        ("a: [!, secret]", 1, "comma"),
        ("a: \"secret\\", 1, "quoted scalar"),
    ] {
        let error = parse(text, Kubernetes).unwrap_err();
        assert_eq!(error.line, line, "{text}");
        assert!(error.message.contains(cause) && !error.message.contains("secret"), "{error:?}");
        assert_eq!(error.into_finding(Id::InvalidManifest, "f").id, Id::InvalidManifest);
    }
}

#[test]
fn limits_hold_before_anything_expands() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    let chain = |count, link: fn(usize) -> String| {
        let links = (1..count).map(|n| format!("a{n}: &a{n} [{}]\n", link(n - 1)));
        format!("a0: &a0 []\n{}", links.collect::<String>())
    };
    assert!(parse(&nested(256), Kubernetes).is_ok());
    for (text, cause) in [
        (nested(257), "nesting"),
        ("[".repeat(1_000_000), "nesting"),
        (chain(300, |n| format!("*a{n}")), "nesting"),
        (chain(30, |n| format!("*a{n},").repeat(9)), "aliases"),
        (format!("a: &a {}\nb: [{}]", "x".repeat(20_000), "*a,".repeat(4000)), "aliases"),
        (" ".repeat((64 << 20) + 1), "64 MiB"),
    ] {
        let finding = parse(&text, Kubernetes).unwrap_err().into_finding(Id::Usage, "f");
        assert_eq!(finding.id, Id::LimitExceeded);
        assert!(finding.message.contains(cause), "{finding:?}");
    }
    assert_eq!(parse_json(&nested(257)).unwrap_err().cause, crate::yaml::Cause::Limit);
}

#[test]
fn json_that_is_not_yaml() {
    let text =
        "\t{\"a\"\n:\"\\ud83d\\ude00\\/\\\\\",\"b\":[\"\u{7f}\u{85}\",-1.5e0,2.0,null,\"\"]}";
    let value = parse_json(text).unwrap().root().value();
    assert_eq!(value, json!({"a": "😀/\\", "b": ["\u{7f}\u{85}", -1.5, 2, null, ""]}));
    assert_eq!(parse_json("{\n\"a\": 1,\n}").unwrap_err().line, 3);
}
