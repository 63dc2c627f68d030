//! Holds the imports to the order of the table in `docs/architecture.md`.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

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
