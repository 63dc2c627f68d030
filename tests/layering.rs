//! Holds the imports to the order of the table in `docs/architecture.md`, and keeps the files of
//! each module from importing each other in a circle.
#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

/// The first column of the table, from the top: `cli/`, `engine.rs`, and so on.
fn layers() -> Vec<String> {
    let manual = fs::read_to_string("docs/architecture.md").unwrap();
    let first_section = manual.split("\n## ").next().unwrap();
    let rows = first_section.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    rows.map(|module| module.trim_end_matches('/').to_owned()).collect()
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The names that `text` takes from the crate's root, which lies `depth` modules above it.
fn imports(text: &str, depth: usize) -> Vec<String> {
    let from_root = Regex::new(r"(crate::|(?:super::)+)(\{[^;]*|[a-z0-9_]+)").unwrap();
    let first_of_path = Regex::new(r"(?:^|[{,])\s*([a-z0-9_]+)").unwrap();
    let paths = from_root.captures_iter(text).map(|found| found.extract::<2>().1);
    paths
        .filter(|[start, _]| *start == "crate::" || start.matches("super").count() >= depth)
        .flat_map(|[_, names]| first_of_path.captures_iter(names).map(|it| it[1].to_owned()))
        .collect()
}

#[test]
fn every_way_to_import_is_seen() {
    let text = "use crate::a::X;\nuse crate::{\n b::Y,\n c,\n};\nsuper::super::d::f(super::e());";
    assert_eq!(imports(text, 2), ["a", "b", "c", "d"]);
}

#[test]
fn the_table_has_every_module() {
    let names = fs::read_dir("src").unwrap().map(|entry| entry.unwrap().file_name());
    let mut modules: BTreeSet<_> = names.map(|name| name.into_string().unwrap()).collect();
    modules.retain(|name| name != "lib.rs" && name != "main.rs");
    assert_eq!(modules, BTreeSet::from_iter(layers()));
}

#[test]
fn a_module_imports_only_from_those_below_it() {
    let layers = layers();
    for (at, layer) in layers.iter().enumerate() {
        for file in files(&Path::new("src").join(layer)) {
            let depth = file.iter().skip(1).filter(|part| *part != "mod.rs").count();
            for name in imports(&fs::read_to_string(&file).unwrap(), depth) {
                let is_above = layers[..at].iter().any(|it| it.trim_end_matches(".rs") == name);
                assert!(!is_above, "{} imports {name}", file.display());
            }
        }
    }
}

/// For each file or folder of a module, those beside it that it imports.
type Graph = BTreeMap<String, BTreeSet<String>>;

/// Without comments and unit tests, which may name anything.
fn code(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    Vec::from_iter(code.lines().filter(|line| !line.trim_start().starts_with("//"))).join("\n")
}

/// The first name of a path, or of each path in its braces.
fn first_names(paths: &str) -> Vec<String> {
    static FIRST: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?:^|[{,])[[:space:]]*([[:word:]]+)").unwrap());
    FIRST.captures_iter(paths).map(|found| found[1].to_owned()).collect()
}

/// The names that `text` takes from `module`, such as `crate::a::`, which lies `depth` above it.
fn names_from(module: &str, text: &str, depth: usize) -> Vec<String> {
    static PATH: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?-u:\b)(?:crate|super)::[[:word:]:]*(?:\{[^;]*)?").unwrap());
    let relative = "super::".repeat(depth);
    let mut names = Vec::new();
    for path in PATH.find_iter(text).map(|found| found.as_str()) {
        if let Some(rest) = path.strip_prefix(module).or(path.strip_prefix(&relative)) {
            let head = if rest.starts_with('{') { rest } else { rest.split("::").next().unwrap() };
            names.extend(first_names(head));
        }
    }
    names
}

/// The file or folder behind each name that a `mod.rs` declares or imports. What `mod.rs` defines
/// itself is left out, since a module and its files may well know each other.
fn homes(mod_rs: &str) -> BTreeMap<String, String> {
    let mut homes = BTreeMap::new();
    for found in Regex::new(r"(?-u:\b)mod ([[:word:]]+);").unwrap().captures_iter(mod_rs) {
        homes.insert(found[1].to_owned(), found[1].to_owned());
    }
    for found in
        Regex::new(r"(?-u:\b)use (?:self::)?([[:word:]]+)::([^;]+);").unwrap().captures_iter(mod_rs)
    {
        if homes.contains_key(&found[1]) {
            for name in first_names(&found[2]) {
                homes.entry(name).or_insert(found[1].to_owned());
            }
        }
    }
    homes
}

fn graph(folder: &Path) -> Graph {
    let homes = homes(&code(&folder.join("mod.rs")));
    let module = folder.to_str().unwrap().replacen("src", "crate", 1).replace('/', "::") + "::";
    let mut graph = Graph::new();
    for file in files(folder) {
        let within = file.strip_prefix(folder).unwrap();
        let depth = within.iter().filter(|part| *part != "mod.rs").count();
        if depth == 0 || file.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let own = within.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        for name in names_from(&module, &code(&file), depth) {
            if let Some(home) = homes.get(&name).filter(|home| *home != own) {
                graph.entry(own.to_owned()).or_default().insert(home.clone());
            }
        }
    }
    graph
}

/// The imports that lie on a circle, each as `a -> b`.
fn circular_imports(graph: &Graph) -> Vec<String> {
    let mut circular = Vec::new();
    for (file, imported) in graph {
        for other in imported.iter().filter(|other| reaches(graph, other, file)) {
            circular.push(format!("{file} -> {other}"));
        }
    }
    circular
}

fn reaches(graph: &Graph, from: &str, to: &str) -> bool {
    let (mut seen, mut waiting) = (BTreeSet::new(), vec![from]);
    while let Some(file) = waiting.pop() {
        if seen.insert(file) {
            waiting.extend(graph.get(file).into_iter().flatten().map(String::as_str));
        }
    }
    seen.contains(to)
}

#[test]
fn every_way_to_import_a_sibling_is_seen() {
    let text = "use super::a::{X, Y};\nuse super::{B, c};\ncrate::m::d::f(crate::n::e());";
    assert_eq!(names_from("crate::m::", text, 1), ["a", "B", "c", "d"]);
    assert_eq!(homes("mod b;\npub use b::{A, B};")["B"], "b");
}

#[test]
fn a_circle_is_found_and_a_way_into_it_is_not() {
    let imports = [("a", "b"), ("b", "c"), ("c", "a"), ("d", "a")];
    let graph = Graph::from(imports.map(|(from, to)| (from.into(), [to.into()].into())));
    assert_eq!(circular_imports(&graph), ["a -> b", "b -> c", "c -> a"]);
}

#[test]
fn the_files_of_a_module_import_each_other_in_no_circle() {
    let mut circles = Vec::new();
    for file in files(Path::new("src")).iter().filter(|file| file.ends_with("mod.rs")) {
        let folder = file.parent().unwrap();
        let circular = circular_imports(&graph(folder));
        if !circular.is_empty() {
            circles.push(format!("{}: {}", folder.display(), circular.join(", ")));
        }
    }
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}
