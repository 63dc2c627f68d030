//! Checks the data files in `catalog/`, and compiles them into tables, so that a run need not read them all.

#[path = "build/components.rs"]
mod components;
#[path = "build/kinds.rs"]
mod kinds;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs, io};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const EDITIONS: &str = "src/policy/editions";

fn main() {
    println!("cargo::rerun-if-changed={EDITIONS}");
    println!("cargo::rerun-if-changed=catalog");
    if let Err(error) = generate() {
        println!("cargo::error={error}");
    }
}

fn generate() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("components.rs"), components::table(&files("catalog/components")?)?)?;
    fs::write(out.join("kinds.rs"), kinds::table(&files("catalog/kinds")?)?)?;
    // Their anchors need the full YAML parser, which would be a fifth of a chart's run.
    for File { name, text, .. } in files(EDITIONS)? {
        let mut policy: serde_yaml::Mapping = serde_yaml::from_str(&text)?;
        let rules = serde_json::to_string(&policy.remove("rules"))?;
        fs::write(out.join(format!("edition-{name}.json")), serde_json::to_string(&policy)?)?;
        fs::write(out.join(format!("rules-{name}.json")), rules)?;
    }
    Ok(())
}

/// A data file: of the catalogue, or an edition.
struct File {
    path: PathBuf,
    /// Without its extension.
    name: String,
    text: String,
}

/// The YAML files of a folder, sorted by name.
fn files(folder: &str) -> io::Result<Vec<File>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".yaml")) {
            files.push(File { name: name.to_owned(), text: fs::read_to_string(&path)?, path });
        }
    }
    files.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(files)
}
