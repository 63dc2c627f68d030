//! Turns `catalog/kinds/` into the table of `src/kinds/table.rs`. `src/policy/kind.rs` has the format.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{File, Result};

/// A row as JSON: the part that a policy could hold too, and the facts about its operator.
type Row = (String, String);

/// The rows under each kind and group, sorted, as the text of a Rust static.
pub fn table(files: &[File]) -> Result<String> {
    let mut table: BTreeMap<(String, String), (&str, Vec<Row>)> = BTreeMap::new();
    for file in files {
        let located = |error| format!("{}: {error}", file.path.display());
        for mut row in rows(&file.text).map_err(located)? {
            let names = check(&row).map_err(located)?;
            let facts = row.as_object_mut().and_then(|row| row.shift_remove("operator"));
            let facts = facts.map_or_else(|| "{}".to_owned(), |facts| facts.to_string());
            for name in names {
                let (owner, rows) = table.entry(name.clone()).or_insert((&file.name, Vec::new()));
                if *owner != file.name {
                    return Err(located(format!("{owner}.yaml has {} too", name.0).into()).into());
                }
                rows.push((row.to_string(), facts.clone()));
            }
        }
    }
    let entry = |((kind, group), (_, rows)): (&(String, String), &(&str, Vec<Row>))| {
        format!("BuiltIn::new({kind:?}, {group:?}, &{rows:?}),\n")
    };
    let entries: String = table.iter().map(entry).collect();
    Ok(format!("static BUILT_IN: [BuiltIn; {}] = [\n{entries}];\n", table.len()))
}

fn rows(text: &str) -> Result<Vec<Value>> {
    let mut rows: serde_yaml::Value = serde_yaml::from_str(text)?;
    rows.apply_merge()?;
    Ok(serde_yaml::from_value(rows)?)
}

/// Returns each kind and group that the row is for.
fn check(row: &Value) -> Result<Vec<(String, String)>> {
    let names = |key| -> Result<Vec<String>> {
        let one = row[key].as_str().map(|name| vec![name.to_owned()]);
        let many = || serde_json::from_value(row[key].clone()).ok();
        Ok(one.or_else(many).ok_or(format!("a row's `{key}` must be a name or a list of names"))?)
    };
    let (kinds, groups) = (names("kind")?, names("group")?);
    if !row["podSpec"].as_str().is_some_and(|pointer| pointer.starts_with('/')) {
        return Err(format!("the row of {kinds:?} has no pointer for `podSpec`").into());
    }
    let is_closed = |rest: &str| rest.split('"').next().is_some_and(|text| text.contains('}'));
    if !row.to_string().split("{/").skip(1).all(is_closed) {
        return Err(format!("in the row of {kinds:?}, a {{/pointer}} lacks its }}").into());
    }
    let in_groups = |kind| groups.iter().map(move |group| (String::clone(kind), group.clone()));
    Ok(kinds.iter().flat_map(in_groups).collect())
}
