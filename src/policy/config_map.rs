//! The cluster's policy: a ConfigMap with one policy file for each key.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Value, json};

use super::Policy;
use crate::finding::{Finding, Id, Location, Result};

pub const NAMESPACE: &str = "kube-system";
pub const NAME: &str = "podplace";

pub fn holding(data: Value) -> Value {
    let metadata = json!({"name": NAME, "namespace": NAMESPACE});
    json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data})
}

/// The ConfigMap for these files. Its keys sort in their order.
pub fn write(files: &[(&Path, &str)]) -> Result<Value> {
    let policy = Policy::parse_all(files)?;
    policy.check_roles()?;
    refuse_inventories(files)?;
    let mut data = json!({});
    for (number, (_, text)) in (1..).zip(files) {
        let key = match files.len() {
            1 => "policy.yaml".to_owned(),
            _ => format!("policy-{number:03}.yaml"),
        };
        data[key] = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").into();
    }
    Ok(holding(data))
}

/// The policy in the ConfigMap's `data`.
pub fn read(data: &Value) -> Result<Policy> {
    let name = format!("ConfigMap {NAMESPACE}/{NAME}");
    let Ok(texts) = Option::<BTreeMap<&str, &str>>::deserialize(data) else {
        let error = Finding::new(Id::InvalidPolicy, "its data must be a map of texts");
        return Err(error.at(Location::file(name)).into());
    };
    let texts = texts.unwrap_or_default();
    let paths = Vec::from_iter(texts.keys().map(|key| PathBuf::from(format!("{name} {key}"))));
    let files = Vec::from_iter(paths.iter().map(PathBuf::as_path).zip(texts.into_values()));
    refuse_inventories(&files)?;
    Policy::parse_all(&files)
}

/// Whoever can write the ConfigMap must not choose the files that podplace reads on a user's machine.
fn refuse_inventories(files: &[(&Path, &str)]) -> Result<()> {
    for &(path, text) in files {
        if !Policy::parse_all(&[(path, text)])?.inventory.is_empty() {
            let error = Finding::new(Id::InvalidPolicy, "the cluster's policy may name no file");
            let error = error.at(Location::file(path.display().to_string()));
            return Err(error.help("remove its `inventory`").into());
        }
    }
    Ok(())
}
