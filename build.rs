//! Checks the data files in `catalog/`, and compiles them into tables, so that a run need not read them all.

#[path = "build/components.rs"]
mod components;
#[path = "build/kinds.rs"]
mod kinds;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs, io};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() {
    println!("cargo::rerun-if-changed=catalog");
    if let Err(error) = generate() {
        println!("cargo::error={error}");
    }
}

fn generate() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("components.rs"), components::table(&files("catalog/components")?)?)?;
    fs::write(out.join("kinds.rs"), kinds::table(&files("catalog/kinds")?)?)?;
    Ok(())
}

/// A data file of the catalogue.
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
