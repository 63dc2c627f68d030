//! Editing. Each row is a text, the new value (in flow style) and the exact text that results.

use serde_json::{Value, json};

use crate::yaml::Dialect::Kubernetes;
use crate::yaml::fuzz::{assert_editable, whole};
use crate::yaml::{apply, parse, parse_json};

fn edit(text: &str, value: &Value) -> String {
    let splices = whole(&parse(text, Kubernetes).unwrap(), value.clone()).splices();
    apply(text, &splices.unwrap_or_else(|error| panic!("{text:?}: {error:?}")))
}

/// Checks each row with CRLF too.
#[track_caller]
fn check(rows: &[(&str, &str, &str)]) {
    for (before, value, after) in rows {
        let value = parse(value, Kubernetes).unwrap().root().value();
        assert_eq!(edit(before, &value), *after, "{before:?}");
        if before.contains('\n') {
            let [before, after] = [before, after].map(|text| text.replace('\n', "\r\n"));
            assert_eq!(edit(&before, &value), after);
        }
    }
}

#[test]
fn new_keys_follow_the_last_content() {
    check(&[
        ("a: 1\n", "{a: 1, b: x}", "a: 1\nb: x\n"),
        ("a: 1", "{a: 1, b: x}", "a: 1\nb: x"),
        ("\u{feff}a: 1", "{a: 1, b: x}", "\u{feff}a: 1\nb: x"),
        ("  a: é # c\n", "{a: é, b: x}", "  a: é # c\n  b: x\n"),
        (
            "a:\n  b: 1 # own\n\n# next\nd: 1\n",
            "{a: {b: 1, c: 2}, d: 1}",
            "a:\n  b: 1 # own\n  c: 2\n\n# next\nd: 1\n",
        ),
        ("a:\n  b: 1\n", "{a: {b: 1, c: 2}, d: 3}", "a:\n  b: 1\n  c: 2\nd: 3\n"),
        ("- a: 1\n- b\n", "[{a: 1, c: 2}, b]", "- a: 1\n  c: 2\n- b\n"),
        ("a: &x\n  b: 1\n", "{a: {b: 1, c: 2}}", "a: &x\n  b: 1\n  c: 2\n"),
        ("a:\n-\n# c\n", "{a: [~, 1], b: 2}", "a:\n-\n- 1\nb: 2\n# c\n"),
        ("? a\n: 1\n? b\n# c\n", "{a: 1, b: ~, c: 2}", "? a\n: 1\n? b\nc: 2\n# c\n"),
        ("a: 1\n...\nb: 5\n", "{a: 1, b: 2}", "a: 1\nb: 2\n...\nb: 5\n"),
        ("a: 1\n \t\n", "{a: 1, b: {c: 2}}", "a: 1\n \t\nb:\n  c: 2\n"),
        ("a: 1\rb: 2\r", "{a: 1, b: 2, c: 3}", "a: 1\rb: 2\nc: 3\r"),
    ]);
}

#[test]
fn comments_stay_put_when_every_key_is_replaced() {
    check(&[
        (
            "a: # k\n  # c\n  b: 1 # d\ne: 1\n",
            "{a: {x: 2}, e: 1}",
            "a: # k\n  # c\n  x: 2 # d\ne: 1\n",
        ),
        ("a:\n    b: 1 # c\n    d: 1\n", "{a: {x: 2, z: 3}}", "a:\n    # c\n    x: 2\n    z: 3\n"),
        ("a: &n\n  b: 1\nc: *n\n", "{a: {x: 2}, c: {x: 2}}", "a: &n\n  x: 2\nc: *n\n"),
    ]);
}

#[test]
fn block_scalars_keep_their_value() {
    check(&[
        ("a: |\n  x\n\n# c\n", r#"{a: "x\n", b: 1}"#, "a: |\n  x\nb: 1\n\n# c\n"),
        ("a: |+\n  x\n\n# c\n", r#"{a: "x\n\n", b: 1}"#, "a: |+\n  x\n\nb: 1\n# c\n"),
        ("a: &x |2+\n  x\n  ", r#"{a: "x\n\n", b: 1}"#, "a: &x |2+\n  x\n  \nb: 1"),
        ("a: >\n  x", r#"{a: "x\n", b: 1}"#, "a: >\n  x\nb: 1"),
        ("a: |\n  x\n   \n", r#"{a: "x\n \n", b: 1}"#, "a: |\n  x\n   \nb: 1\n"),
        ("a: |+\n  x\n\nb: 1", r#"{a: "x\n\n"}"#, "a: |+\n  x\n\n"),
        ("a:\n|\n x\n", "{a: 1}", "a: 1\n"),
        ("a: | # c\n  # x\nb: 1\n", "{a: z, b: 1}", "a: z # c\nb: 1\n"),
        ("a: |+\n  x\nb: 1\n\n   # c\n", r#"{a: "x\n", d: 1}"#, "a: |+\n  x\n# c\nd: 1\n"),
    ]);
}

#[test]
fn an_empty_line_after_a_bare_cr_stays() {
    let value = json!({"a": "x\n\n", "b": 1});
    assert_eq!(edit("a: |+\r  x\r\r", &value), "a: |+\r  x\r\r\nb: 1");
    assert_eq!(edit("a: |+\r  x\r\r# c\n", &value), "a: |+\r  x\r\r\nb: 1\r# c\n");
    assert_eq!(edit("# c\r\na: |+\r  x\r\r", &value), "# c\r\na: |+\r  x\r\r\nb: 1");
}

#[test]
fn nothing_moves_up_into_a_block_scalar() {
    check(&[
        ("a: |\n x\nb:\n  ", r#"{a: "x\n"}"#, "a: |\n x"),
        ("a: |\n x\nb:\n  # c", r#"{a: "x\n"}"#, "a: |\n x\n# c"),
        ("a: |\n x\nb: |\n ", r#"{a: "x\n"}"#, "a: |\n x"),
        ("? |\n x\nb:\n  # c\n", r#"{"x\n": ~}"#, "? |\n x\n# c\n"),
    ]);
    assert_eq!(edit("a: |\n x\nb: |+\n\r", &json!({"a": "x\n"})), "a: |\n x");
}

#[test]
fn a_key_without_a_colon_takes_edits() {
    check(&[
        ("{a}", "{a: ~, b: 1}", "{a, b: 1}"),
        ("{-}", "{'-': ~, b: 1}", "{-, b: 1}"),
        ("a: &x b\nc: {*x}", "{a: d, c: {b: 1}}", "a: d\nc: {b: 1}"),
    ]);
}

#[test]
fn a_second_byte_order_mark_takes_a_column() {
    check(&[("\u{feff}\u{feff}a:", "{a: [1]}", "\u{feff}\u{feff}a:\n - 1")]);
}

#[test]
fn a_spelling_that_stops_an_edit_is_named() {
    for (text, value, line, cause) in [
        ("a:\nb: 1\n \t", "{a: ~}", 3, "a tab"),
        ("a: '\t'\nb: [{}\n\t]", "{a: '\t', b: [{}, x]}", 3, "a tab"),
        ("a: 1\nb: [?,]", "{a: 1, b: [{~: ~}, x]}", 2, "without a key"),
        ("a: 1\nb: [c:,d ]", "{a: 1, b: ['c:']}", 2, "quote it"),
        ("a: 1\nb: [-,d ]", "{a: 1, b: ['-']}", 2, "quote it"),
        ("a: [\nb,--- ]", "{a: ['---']}", 2, "quote it"),
        ("a: [\nb,\u{feff}]", "{a: ['\u{feff}']}", 2, "quote it"),
        ("a: |\n x\nb:\u{2028}", r#"{a: "x\n"}"#, 3, "U+2028"),
        ("a: |+\r\rb:\nc: 1", r#"{a: "\n", c: 1}"#, 1, "a lone CR"),
    ] {
        let [tree, value] = [text, value].map(|text| parse(text, Kubernetes).unwrap());
        let error = whole(&tree, value.root().value()).splices().unwrap_err();
        assert!(error.line == line && error.message.contains(cause), "{text:?}: {error:?}");
    }
}

#[test]
fn new_lines_follow_the_documents_indentation() {
    let value = "{a: {b: [1]}, c: {d: [{e: 1, f: [2]}]}}";
    check(&[
        ("a:\n  b:\n  - 1\n", value, "a:\n  b:\n  - 1\nc:\n  d:\n  - e: 1\n    f:\n    - 2\n"),
        (
            "a:\n    b:\n      - 1\n",
            value,
            "a:\n    b:\n      - 1\nc:\n    d:\n      - e: 1\n        f:\n          - 2\n",
        ),
    ]);
}

#[test]
fn empty_values_become_blocks() {
    check(&[
        ("a: {}\n", "{a: {b: 1}}", "a:\n  b: 1\n"),
        ("a: []  # c\n  # - 5\n", "{a: [1]}", "a:  # c\n- 1\n  # - 5\n"),
        ("a:\n  {}\nc: 1\n", "{a: {b: 1}, c: 1}", "a:\n  b: 1\nc: 1\n"),
        ("a: # c\n  { } # d\n", "{a: {b: 1}}", "a: # c\n # d\n  b: 1\n"),
        ("a:\nc: 1\n", "{a: {b: 1}, c: 1}", "a:\n  b: 1\nc: 1\n"),
        ("a:   \n", "{a: {b: 1}, c: 1}", "a:   \n  b: 1\nc: 1\n"),
        ("a: # c\n", "{a: 1}", "a: 1 # c\n"),
        ("a: !!null ~\n", "{a: [{}]}", "a:\n- {}\n"),
        ("- {}\n-\n", "[{a: 1, b: 2}, [3]]", "- a: 1\n  b: 2\n- - 3\n"),
        ("? a # c\nb: 1\n", "{a: {c: 1}, b: 1}", "? a # c\n:\n  c: 1\nb: 1\n"),
        ("? a\n: {}\n", "{a: [1]}", "? a\n:\n- 1\n"),
    ]);
}

#[test]
fn scalars_keep_their_comment_and_quotes() {
    check(&[
        ("a: 1  # c\n", "{a: 3}", "a: 3  # c\n"),
        ("a: 'x' # c\n", r#"{a: "it's"}"#, "a: 'it''s' # c\n"),
        ("a: 'x'\n", r#"{a: "\n"}"#, "a: \"\\n\"\n"),
        ("a: \"x\"\n", "{a: z}", "a: \"z\"\n"),
        ("a: \"25%\"# c\n", "{a: 1}", "a: 1 # c\n"),
        ("a: x\n  y\n", "{a: 'true'}", "a: \"true\"\n"),
        ("a: !!str # c\n  1\n", "{a: 1}", "a: 1 # c\n"),
        ("a:\n  b: 1 # c\n  d: '#'\n", "{a: 1}", "a: 1 # c\n"),
    ]);
}

#[test]
fn an_empty_explicit_key_takes_edits() {
    for member in ["?", "? ", "? # c\n", "? : ", "? : b", "?  , b: 1", "? ,"] {
        for text in ["{M}", "{a: 1, M}", "{a: , M}", "{a: {M}}"] {
            // The length decides which values are edited.
            for blanks in 0..6 {
                let text = text.replace('M', member) + &" ".repeat(blanks);
                assert_editable(&parse(&text, Kubernetes).unwrap());
            }
        }
    }
}

#[test]
fn flow_collections_stay_flow() {
    check(&[
        ("a: { b: 1 }\n", "{a: {b: 1, c: [x, {d: 2}]}}", "a: { b: 1, c: [x, {d: 2}] }\n"),
        ("a: {b: 1}\n", "{a: {c: 1}}", "a: {c: 1}\n"),
        ("[1,]", "[0, 1, 2, 3]", "[0, 1, 2, 3,]"),
        ("{a: {}# c\n}", "{a: {}, b: x}", "{a: {}, b: x # c\n}"),
        ("['a'# c\n]", "[a, 1]", "['a', 1 # c\n]"),
        ("[\n  1 # c\n]", "[1, 2, 3]", "[\n  1, # c\n  2,\n  3\n]"),
        ("[\n  1, # c\n  # d\n]", "[1, 2]", "[\n  1, # c\n  2,\n  # d\n]"),
        ("[1,\n 2]", "[1, 5, 2, 3]", "[1,\n 5,\n 2,\n 3]"),
        ("{a, b: , c: {}}", "{a: 1, b: 2, c: {d: 3}}", "{a: 1, b: 2 , c: {d: 3}}"),
        ("{a: }", "{a: ~, b: 1}", "{a: , b: 1 }"),
        ("{a: }", "{a: 2, b: 1}", "{a: 2 , b: 1 }"),
        ("{a: !!null }", "{a: ~, b: 1}", "{a: !!null , b: 1 }"),
        ("{a\n b}", "{a b: 1}", "{\"a b\": 1,}"),
        ("[a: 1]", "[{a: 1, b: 2}, 3]", "[{a: 1, b: 2}, 3]"),
    ]);
}

#[test]
fn items_are_inserted_where_they_belong() {
    check(&[
        ("- a\n# b\n- b\n", "[w, a, x, b, z]", "- w\n- a\n- x\n# b\n- b\n- z\n"),
        ("- a: 1 # c\n", "[{b: 2}, {a: 1, c: 3}]", "- b: 2\n- a: 1 # c\n  c: 3\n"),
        ("- - a\n", "[[x, a]]", "- - x\n  - a\n"),
    ]);
}

#[test]
fn removals_keep_comments() {
    check(&[
        ("a: 1\nb: 2\n\nc: 3\n", "{a: 1, c: 3}", "a: 1\n\nc: 3\n"),
        ("a: 1\nb: # c\n  x: 2 # d\n", "{a: 1}", "a: 1\n# c\n# d\n"),
        ("- a: 1 # c\n  b: 2\n  d: 3\n", "[{d: 3}]", "- # c\n  d: 3\n"),
        ("a:\n- 1\n- 2\n- 3\n", "{a: [2]}", "a:\n- 2\n"),
        ("a:\n  b: 1\n", "{a: {}}", "a: {}\n"),
        ("a: 1\nb: 2\na: 3\n", "{b: 2}", "b: 2\n"),
        ("{a: 1, b: 2, c: 3, d: 4}", "{b: 2, e: 5}", "{b: 2, e: 5}"),
        ("{a: , b: 2}", "{a: ~}", "{a: }"),
        ("[1, # c\n 2]", "[1]", "[1 # c\n ]"),
    ]);
}

#[test]
fn the_last_duplicate_is_edited() {
    check(&[("a: {b: 1}\na: {}\n", "{a: {c: 2}}", "a: {b: 1}\na:\n  c: 2\n")]);
}

#[test]
fn no_edit_travels_through_an_anchor() {
    let shared = "a: &x\n  b: 1\nc: *x # d\n";
    check(&[
        (shared, "{a: {b: 1}, c: {b: 1, e: 2}}", "a: &x\n  b: 1\nc: # d\n  b: 1\n  e: 2\n"),
        (shared, "{a: {b: 2}, c: {b: 1}, e: 3}", "a: &x\n  b: 2\nc: # d\n  b: 1\ne: 3\n"),
        (shared, "{a: {b: 2}, c: {b: 2}}", "a: &x\n  b: 2\nc: *x # d\n"),
        (shared, "{c: {b: 1}}", "c: # d\n  b: 1\n"),
        ("a: &x 1\nb: [*x]\n*x : 2\n", "{a: 3, b: [1], 1: 2}", "a: 3\nb: [1]\n\"1\" : 2\n"),
        ("[&x [1], &z [*x], *z]", "[[1, 2], [[1]], [[1]]]", "[&x [1, 2], &z [[1]], *z]"),
        ("[&x [&z 1, 2], *z]", "[[1, 3], 1]", "[&x [&z 1, 3], *z]"),
        ("[&x [1], &x [2], *x]", "[[3], [2], [2]]", "[&x [3], &x [2], *x]"),
    ]);
}

#[test]
fn merged_keys_are_overridden() {
    let merged = "- &x {a: [1]}\n- !!merge <<: *x\n";
    check(&[
        (merged, "[{a: [1]}, {a: [1], b: 2}]", "- &x {a: [1]}\n- !!merge <<: *x\n  b: 2\n"),
        (
            merged,
            "[{a: [1]}, {a: [1, 2]}]",
            "- &x {a: [1]}\n- !!merge <<: *x\n  a:\n  - 1\n  - 2\n",
        ),
        (merged, "[{a: 2}, {a: [1]}]", "- &x {a: 2}\n- !!merge <<:\n    a:\n    - 1\n"),
        ("a: 2\n<<: {a: 1}\n", "{a: 3}", "<<: {a: 1}\na: 3\n"),
        ("c: 3\n<<: [{a: 1}, {b: 2}]\n", "{c: 3, b: 2}", "c: 3\nb: 2\n"),
    ]);
}

#[test]
fn json_stays_json() {
    let value = json!({"a": {"b": ["x"]}, "c": [1, {"d": true}], "e": {}});
    let before = json!({"a": {}, "c": [1]});
    let tabs = |value| format!("{value:#}").replace("  ", "\t");
    for (before, after) in [
        (before.to_string(), value.to_string()),
        (format!("{before:#}"), format!("{value:#}")),
        (tabs(&before), tabs(&value)),
        (
            r#"{"a": null, "c": [1]}"#.into(),
            r#"{"a": {"b": ["x"]}, "c": [1, {"d": true}], "e": {}}"#.into(),
        ),
    ] {
        assert_eq!(
            apply(&before, &whole(&parse_json(&before).unwrap(), value.clone()).splices().unwrap()),
            after
        );
        assert_eq!(edit(&format!("# c\n{before}"), &value), format!("# c\n{after}"));
    }
}

#[test]
fn strings_stay_text() {
    for text in [
        "",
        "yes",
        "N",
        "Off",
        "null",
        "~",
        "0644",
        "1_000",
        "1e3",
        "1:30",
        ".inf",
        "2020-01-02",
        "=",
        "<<",
        "a: b",
        "a #b",
        "a?b",
        "a,b",
        "- a",
        "*a",
        "!a",
        " a",
        "'\"\\",
        "a\n---\nb",
        "\u{1b}[0m",
        "\u{85}\u{2028}\u{feff}\0\u{7f}",
        "{{ a }}",
        "😀",
    ] {
        let edited = edit("a: 1", &json!({"a": 1, text: text}));
        let quoted = edited.lines().nth(1).unwrap();
        let as_json: Value = serde_json::from_str(&format!("{{{quoted}}}")).unwrap();
        assert_eq!(as_json, json!({text: text}));
        assert!(!quoted.contains(char::is_control));
    }
    let label = json!({"a": 1, "node-role.kubernetes.io/infra": "NoSchedule"});
    assert_eq!(edit("a: 1", &label), "a: 1\nnode-role.kubernetes.io/infra: NoSchedule");
}

#[test]
fn an_edit_that_does_not_read_back_is_an_error() {
    // A key this long needs a `?`.
    let value = json!({"a": 1, "k".repeat(2000): 1});
    let error = whole(&parse("a: 1", Kubernetes).unwrap(), value).splices().unwrap_err();
    assert!(error.message.contains("could not be edited"));
}
