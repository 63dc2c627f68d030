//! What `podplace drill` prints: a row for each loss, the worst first, and the findings.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::Screen;
use super::json::{self, Entry};
use crate::checks::drill::{Drill, Scenario};
use crate::finding::plural;

/// More than these would bury the worst; the JSON has all.
const ROWS_SHOWN: usize = 16;
const NAMES_SHOWN: usize = 3;

#[derive(Serialize)]
struct Report<'a> {
    version: u32,
    scenarios: &'a [Scenario],
    findings: Vec<Entry<'a>>,
}

pub fn json(drill: &Drill) -> String {
    let findings = drill.findings.iter().map(Entry::from).collect();
    json::render(&Report { version: 1, scenarios: &drill.scenarios, findings })
}

pub fn text(screen: Screen, drill: &Drill) -> String {
    let mut alike = BTreeMap::<_, Vec<&str>>::new();
    for Scenario { lose, roles, down, stranded, blocked } in &drill.scenarios {
        let harm = [down, stranded, blocked];
        let apart = roles.is_none().then_some(lose);
        alike.entry((Reverse(harm.map(Vec::len)), apart, roles, harm)).or_default().push(lose);
    }
    let hidden: usize = alike.values().skip(ROWS_SHOWN).map(Vec::len).sum();
    let rows = alike.into_iter().take(ROWS_SHOWN).map(|((_, _, roles, harm), losses)| {
        let lose = match losses.as_slice() {
            [only] => (*only).to_owned(),
            all => format!("any of {}", plural(all.len(), "node")),
        };
        let names = (losses.len() > 1).then(|| first(&losses)).into_iter().flatten();
        let roles = roles.iter().filter(|roles| !roles.is_empty()).map(|roles| roles.join(", "));
        let head = [
            [lose].into_iter().chain(names.map(|name| format!("  {name}"))).collect(),
            roles.collect(),
        ];
        head.into_iter().chain(harm.map(|names| first(names))).collect()
    });
    let mut table = screen.table(&["LOSE", "ROLES", "DOWN", "STRANDED", "BLOCKED"], rows);
    if hidden > 0 {
        table += &format!("\n{hidden} more are no worse than these; -o json shows them.\n");
    }
    let summary = match drill.scenarios.len() {
        1 => "Tried 1 loss".to_owned(),
        losses => format!("Tried {losses} losses"),
    };
    format!("{table}\n{}", screen.verdict(&summary, &drill.findings))
}

/// A line for each of the first names, and one for the rest.
fn first(names: &[impl AsRef<str>]) -> Vec<String> {
    let rest =
        (names.len() > NAMES_SHOWN).then(|| format!("and {} more", names.len() - NAMES_SHOWN));
    names.iter().take(NAMES_SHOWN).map(|name| name.as_ref().to_owned()).chain(rest).collect()
}
