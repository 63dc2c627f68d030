//! The objects expected here are those that kubectl finds.

use serde_json::json;

use super::*;

fn interest(kind: &str) -> Interest {
    match kind {
        "Secret" => Interest::Never,
        "Custom" => Interest::IfItMentions(&["containers"]),
        _ => Interest::Always,
    }
}

fn sources<'a>(texts: &[&'a str]) -> Vec<Source<'a>> {
    texts.iter().map(|text| Source::new("in", text.as_bytes()).unwrap()).collect()
}

/// Each object as `apiVersion/kind:line`, or the error.
fn objects(text: &str) -> String {
    let describe = |o: &Object| {
        Ok(Some(format!("{}/{}:{}", o.api_version, o.kind, o.location("").line.unwrap())))
    };
    scan(&sources(&[text]), interest, describe).map_or_else(|e| e.headline(), |all| all.join(" "))
}

/// The output when every Pod gets `x: 1`.
fn patched(sources: &[Source]) -> String {
    let pods = |object: &Object| Ok((object.kind == "Pod").then_some(object.id));
    let (stream, ids) = Stream::read(sources, interest, pods).unwrap();
    assert!(ids.is_sorted());
    let patch = json!([{"op": "add", "path": "/x", "value": 1}]);
    let patch: json_patch::Patch = serde_json::from_value(patch).unwrap();
    let edit = |index, _: crate::yaml::Node| (patch.clone().into(), Some(index));
    let (output, indices) = stream.rewrite(&ids, edit).unwrap();
    assert!(indices.into_iter().eq(0..ids.len()));
    String::from_utf8(output.joined(sources).unwrap().to_vec()).unwrap()
}

#[track_caller]
fn check(rows: &[(&str, &str)]) {
    for (text, expected) in rows {
        assert_eq!(objects(text), *expected, "{text:?}");
        assert_eq!(objects(&text.replace('\n', "\r\n")), *expected, "{text:?} with CRLF");
    }
}

#[test]
fn documents_split_as_in_kubectl() {
    check(&[
        ("", ""),
        ("---\n# c\n---\nnull\n---", ""),
        ("--- # c\n# d\nkind: A\n---#c\n  kind: B", "/A:3 /B:5"),
        ("kind: A\n...\nkind: B\n---\n\u{feff}{kind: C}", "/A:1 /C:5"),
        ("{\"kind\":\"A\"}{\"kind\":\"B\"} null\n{\"kind\":\"C\"}", "/A:1 /B:1 /C:2"),
        ("\n{\"kind\":\"A\"}\n---\nkind: B", "/A:2 /B:4"),
        ("{\"kind\":\"A\"} \nkind: B", "/A:1 /B:2"),
        ("---\n{\"kind\":\"A\"}\n{\"kind\":\"B\"}", "/A:2"),
        ("  {kind: A}\n---\n{kind: B}", "/A:1 /B:3"),
    ]);
}

#[test]
fn lists_are_flattened() {
    check(&[
        ("kind: List\nitems:\n- kind: A\n# c\n-\n  kind: B\nmetadata: {}", "/A:3 /B:6"),
        ("items: # c\n  - a: 1\n  - kind: Secret\napiVersion: v1\nkind: PodList", "v1/Pod:2"),
        (
            "kind: Secret\nitems: [{kind: List, items: [{kind: A}]}, {kind: B, items: ~}]",
            "/A:2 /B:2",
        ),
        ("{\"items\":[\n{},\n{\"kind\":\"Secret\"}],\"kind\":\"PodList\"}", "/Pod:2"),
        ("{\"kind\":\"Secret\",\"it\\u0065ms\":[{\"kind\":\"A\"}]}", "/A:1"),
        ("kind: Pod\nitems:\n---\n{kind: List, items: []}", ""),
        // Each of these only looks as if it could be cut at its dashes.
        ("kind: List\nitems:\n- &a {kind: A}\n- *a", "/A:3 /A:4"),
        ("kind: List\nitems:\n- kind: A\n  a: '\n- kind: B\n  b: '", "/A:3"),
        ("kind: List\nitems:\n- kind: A\nitems:\n- kind: B", "/B:5"),
        ("kind: A\na: '\nitems:\n- kind: B\nb: '", "/A:1"),
        ("kind: List\nitems:\n- kind: A\r- kind: B", "/A:3 /B:4"),
    ]);
}

#[test]
fn faults_name_their_line() {
    check(&[
        ("kind: A\n---\n# c\na: 1", "in:4: this object has no `kind`"),
        ("kind: List\nitems:\n- kind: A\n- a: 1", "in:4: this object has no `kind`"),
        ("---\n- a", "in:2: expected a Kubernetes object: a mapping with `apiVersion` and `kind`"),
        ("a: 1\nkind: [A]", "in:2: `kind` must be a string"),
        ("kind: A\nitems: 3", "in:2: `items` must be a list"),
        ("kind: A\n--- {kind: B}", "in:2: only a comment may follow `---` on its line"),
        ("a: 1\n----", "in:1: this object has no `kind`"),
        ("{\"kind\":\"A\"}\n{\"kind\":\"B\"}\n# c", "in:3: invalid JSON: expected value"),
        ("{\"kind\":\"A\",\n\"a\":[", "in:2: invalid JSON: EOF while parsing a list"),
        (
            "kind: A\n---\nkind: List\nitems:\n- kind: A\n- a: b: c",
            "in:6: invalid YAML: mapping values are not allowed in this context",
        ),
    ]);
}

#[test]
fn only_what_is_certainly_of_no_interest_is_skipped() {
    check(&[
        // Broken, so not parsed.
        ("# c\nkind: 'Secret' # c\na:\n- ]\n  b", ""),
        ("kind: Custom\na: ]", ""),
        ("kind: Custom\ncontainers:", "/Custom:1"),
        ("kind: Custom\n\"\\x63ontainers\":", "/Custom:1"),
        ("kind: Custom\na: {\"\\x63ontainers\": 1}", "/Custom:1"),
        ("kind: Custom\na: \"cont\\\n  ainers\"", "/Custom:1"),
        ("kind: Custom\na: !!binary Y29udGFpbmVycw==", "/Custom:1"),
        ("kind: Secret\nkind: Pod", "/Pod:1"),
        ("kind: Secret\n'kind': Pod", "/Pod:1"),
        ("kind: Secret\nkind : Pod", "/Pod:1"),
        ("kind: Secret\n? kind\n: Pod", "/Pod:1"),
        ("kind: Secret\n<<: {kind: Pod}", "/Pod:1"),
        ("kind: Secret\n  Pod", "/Secret Pod:1"),
        ("kind: Secret\na: 1\rkind: Pod", "/Pod:1"),
        ("kind: Secret\n# c\u{2028}kind: Pod", "/Pod:1"),
        ("kind: Secret\na: 1\u{85}kind: Pod", "/Pod:1"),
        ("  kind: Pod\n  a: '\nkind: Secret\nb: '", "/Pod:1"),
        ("{\"kind\":\"Secret\",\"kind\":\"Pod\"}", "/Pod:1"),
    ]);
}

#[test]
fn helms_comment_comes_first_and_names_a_file() {
    for (opening, expected) in [
        ("# Source: a.yaml\n", true),
        ("---\r\n\r\n# Source: a.yaml\r\n", true),
        ("# Source: \n", false),
        ("# Mine\n# Source: a.yaml\n", false),
    ] {
        let text = format!("{opening}kind: Pod");
        let found = scan(&sources(&[&text]), interest, |it| Ok(Some(it.has_helm_source())));
        assert_eq!(found.unwrap(), [expected], "{opening:?}");
    }
}

#[test]
fn a_location_is_the_deepest_node_that_exists() {
    let text = "kind: A\n---\n# c\nkind: B\nspec:\n  a/b:\n  - 1\n  - c: 2\n";
    let pointers = ["", "/x", "/spec/x", "/spec/a~1b", "/spec/a~1b/1/c/d", "/spec/a~1b/2"];
    let lines = |o: &Object| Ok(Some(pointers.map(|p| o.location(p).line.unwrap())));
    assert_eq!(scan(&sources(&[text]), interest, lines).unwrap()[1], [4, 4, 5, 6, 8, 6]);
}

#[test]
fn objects_are_patched_in_place() {
    for (before, after) in [
        ("\u{feff}kind: Pod\n--- # c\nkind: A", "\u{feff}kind: Pod\nx: 1\n--- # c\nkind: A"),
        (
            "kind: PodList\nitems:\n  - a: 1\n  # c\n  - {b: 2}\nz: 1\n",
            "kind: PodList\nitems:\n  - a: 1\n    x: 1\n  # c\n  - {b: 2, x: 1}\nz: 1\n",
        ),
        (
            "kind: List\nitems:\n- &a {kind: Pod}\n- *a\n- {<<: *a, kind: A}",
            "kind: List\nitems:\n- &a {kind: Pod, x: 1}\n- *a\n- {<<: {kind: Pod}, kind: A}",
        ),
        (
            r#"{"kind":"Pod"} {"kind":"List","items":[{"kind":"A"},{"kind":"Pod"}]}"#,
            r#"{"kind":"Pod","x":1} {"kind":"List","items":[{"kind":"A"},{"kind":"Pod","x":1}]}"#,
        ),
    ] {
        assert_eq!(patched(&sources(&[before])), after);
    }
}

#[test]
fn utf16_comes_out_as_utf8() {
    let bytes: Vec<_> = "\u{feff}kind: Pod # é".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(patched(&[Source::new("in", &bytes).unwrap()]), "kind: Pod # é\nx: 1");
}

#[test]
fn sources_are_joined_into_one_stream() {
    let (a, b) = (r#"{"kind":"A"}"#, r#"{"kind":"B","b":"\/\ud83d\ude00"}"#);
    for (texts, expected) in [
        (vec!["kind: A", "", "\u{feff}kind: Pod\n"], "kind: A\n---\nkind: Pod\nx: 1\n".into()),
        (vec!["kind: A\r\n#", "---\r\nkind: B"], "kind: A\r\n#\r\n---\r\nkind: B".into()),
        (vec!["\u{feff}", "kind: Pod", "kind: A"], "\u{feff}kind: Pod\nx: 1\n---\nkind: A".into()),
        (vec!["kind: Pod\nx: |\n  a", "kind: A"], "kind: Pod\nx: 1\n---\nkind: A".into()),
        (vec![a, b], format!("{a}\n{b}")),
        (
            vec![&format!("{a}{b}\n"), "kind: C"],
            format!("---\n{a}\n---\n{{\"kind\":\"B\",\"b\":\"/😀\"}}\n---\nkind: C"),
        ),
        (vec!["kind: C", &format!("{a}\nkind: D")], format!("kind: C\n---\n{a}\n---\nkind: D")),
    ] {
        assert_eq!(patched(&sources(&texts)), expected);
    }
}

#[test]
fn threads_keep_the_order() {
    let padding = "#".repeat(1000);
    let stream = |extra: &str| {
        let items = (0..200).map(|n| format!("- kind: Pod\n  name: {n} {padding}\n{extra}"));
        format!("kind: List\nitems:\n{}---\n", items.collect::<String>()).repeat(2)
    };
    assert_eq!(patched(&sources(&[&stream("")])), stream("  x: 1\n"));
    assert_eq!(objects(&stream("- 1\n")).split(": ").next(), Some("in:5"));
}

#[test]
fn a_resource_list_gives_its_function_config() {
    let head = "apiVersion: config.kubernetes.io/v1\nkind: ResourceList\n";
    for (rest, line) in [("items:\n- kind: A\n", 5), ("items: []\n", 4), ("", 3)] {
        let text = format!("{head}{rest}functionConfig:\n  a: 1\n");
        let sources = sources(&[&text]);
        let (stream, _) = Stream::read(&sources, |_| Interest::Never, |_| Ok(Some(()))).unwrap();
        assert_eq!(stream.function_config(), Some((json!({"a": 1}), Location::new("in", line))));
    }
    let sources = sources(&["kind: List\nitems: []\nfunctionConfig: {}"]);
    let (stream, _) = Stream::read(&sources, interest, |_| Ok(Some(()))).unwrap();
    assert!(stream.function_config().is_none());
}

/// As [`objects`], through a buffer of this step. Returns too how much had been read at most when
/// the first object was kept.
fn streamed(text: &str, step: usize) -> (String, usize) {
    struct Counted<'a>(&'a [u8], &'a std::cell::Cell<usize>);
    impl std::io::Read for Counted<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(buffer).inspect(|read| self.1.set(self.1.get() + read))
        }
    }
    let describe = |o: &Object| {
        Ok(Some(format!("{}/{}:{}", o.api_version, o.kind, o.location("").line.unwrap())))
    };
    let (read, mut all, mut at_first) = (0.into(), Vec::new(), None);
    let feed =
        Feed { name: "in".into(), bytes: Box::new(Counted(text.as_bytes(), &read)), size: 0 };
    let keep = |one| {
        at_first.get_or_insert(read.get());
        all.push(one);
        Ok(())
    };
    let sizes = streaming::Sizes { step, whole_yaml: 0 };
    let end = streaming::scan_by(sizes, vec![feed], &Reader::scanning(&interest, &describe), keep);
    (end.map_or_else(|error| error.headline(), |()| all.join(" ")), at_first.unwrap_or(0))
}

#[test]
fn a_dump_reads_in_pieces_as_it_does_whole() {
    let pods = vec![json!({"apiVersion": "v1", "kind": "Pod", "name": "é \"]}"}); 30];
    let list = json!({"apiVersion": "v1", "items": pods, "kind": "List"});
    let typed = json!({"kind": "PodList", "apiVersion": "v1", "items": vec![json!({"a": 1}); 90]});
    let block =
        format!("apiVersion: v1\nitems:\n{}kind: List\n", "- kind: Pod\n  a: é\n".repeat(30));
    for text in [
        format!("{list:#}\n"),
        format!("{BOM}{list}\n{list:#}\n---\nkind: Node\n"),
        format!("{BOM}{list:#}\n---\nkind: Node\n"),
        format!("{typed:#}"),
        // With no indentation, the objects of a nested list look like items.
        format!("{:#}", json!({"kind": "PodList", "items": vec![json!({"a": [{}, {}]}); 60]}))
            .replace("  ", ""),
        format!("{:#}\n", pods[0]).repeat(30),
        format!("{block}---\n{block}").replace('\n', "\r\n"),
        "kind: Pod\n---\nkind: Secret\n---\n".repeat(30),
        format!("{list:#}").replace("\"List\"", "List,,"),
        block.replace("kind: List", "- kind: [Pod]\n- kind: Pod\nkind: List"),
    ] {
        for step in [1, 7, 100] {
            let (seen, read_at_first) = streamed(&text, step);
            assert_eq!(seen, objects(&text), "{text}");
            assert!(read_at_first < text.len() / 2, "{text}");
        }
    }
}

#[test]
fn items_wait_for_the_kind_of_their_list() {
    let list = json!({"apiVersion": "v1", "items": [{}, {}, {}, {}], "kind": "PodList"});
    assert_eq!(streamed(&list.to_string(), 1).0, ["v1/Pod:1"; 4].join(" "));
}

#[test]
fn a_large_flow_list_is_edited_an_item_at_a_time() {
    let item = format!("{{kind: Pod, a: 'it''s }}', b: \"\\\"}}\", c: [{}]", "x".repeat(1000));
    let list = |end| {
        format!("kind: List\nitems: [\n{}\n]\n", vec![format!("{item}{end}"); 1100].join(",\n"))
    };
    let text = list("}");
    let sources = sources(&[&text]);
    let cut = list::cut(&split::split(0, &sources[0]).0[0]).unwrap();
    assert_eq!(cut.items.len(), 1100);
    assert!(patched(&sources) == list(", x: 1}"));
}
