//! Holds the imports to the order of the table in `docs/architecture.md`.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::Path;

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn a_module_imports_only_from_those_below_it() {
    let manual = fs::read_to_string("docs/architecture.md").unwrap();
    let rows = manual.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    let modules: Vec<_> = rows.collect();
    assert!(modules.contains(&"cli/"));
    let import = regex::Regex::new(r"crate::([a-z0-9_]+|\{[^;]*)").unwrap();
    for (at, module) in modules.iter().enumerate() {
        let text = source(&Path::new("src").join(module));
        let imported = import.captures_iter(&text).map(|found| found.extract::<1>().1[0]);
        for name in imported.flat_map(|names| names.split(['{', '}', ',', ' ', ':'])) {
            let is_above = |above: &&str| above.split(['/', '.']).next() == Some(name);
            assert!(!modules[..at].iter().any(is_above), "{module} imports {name}");
        }
    }
}
