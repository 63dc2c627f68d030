//! What `podplace drill` prints: a row for each loss, the worst first, and the findings.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::Screen;
use super::json::{self, Entry};
use crate::finding::plural;
use crate::survey::drill::{Drill, RollingEnd, Scenario};

/// More than these would bury the worst; the JSON has all.
const LINES_SHOWN: usize = 28;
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
    let (table, summary) = match drill.scenarios.as_slice() {
        [only @ Scenario { rolling: Some(end), .. }] => (
            of_upgrade(screen, only, end),
            format!("Tried an upgrade of {}", plural(end.nodes, "node")),
        ),
        [_] => (of_losses(screen, drill), "Tried 1 loss".to_owned()),
        all => (of_losses(screen, drill), format!("Tried {} losses", all.len())),
    };
    format!("{table}\n{}", screen.verdict(&summary, &drill.findings))
}

fn of_upgrade(screen: Screen, scenario: &Scenario, end: &RollingEnd) -> String {
    let answer = match (&end.at, end.is_certain) {
        (Some(node), true) => format!("The upgrade would stop at {node}."),
        (Some(node), false) => {
            format!("The upgrade may stop at {node}, depending on where pods land.")
        }
        (None, _) if scenario.stranded.is_empty() => {
            "The upgrade would finish, with no pod left Pending.".to_owned()
        }
        (None, _) => "The upgrade would finish, but may leave pods Pending.".to_owned(),
    };
    let lists = [&scenario.down, &scenario.stranded, &scenario.blocked, &end.piled];
    let table = screen
        .table(&["DOWN", "STRANDED", "BLOCKED", "PILED UP"], [lists.map(|it| first(it)).into()]);
    format!("{}\n{table}", screen.sentence(&answer))
}

fn of_losses(screen: Screen, drill: &Drill) -> String {
    let mut alike = BTreeMap::<_, Vec<&str>>::new();
    for Scenario { lose, roles, down, stranded, blocked, .. } in &drill.scenarios {
        let harm = [down, stranded, blocked];
        let apart = roles.is_none().then_some(lose);
        alike.entry((Reverse(harm.map(Vec::len)), apart, roles, harm)).or_default().push(lose);
    }
    let (mut rows, mut lines, mut hidden) = (Vec::new(), 0, 0);
    for ((_, _, roles, harm), losses) in alike {
        if lines >= LINES_SHOWN {
            hidden += losses.len();
            continue;
        }
        let mut lose = first(&losses);
        if losses.len() > 1 {
            lose = lose.iter().map(|name| format!("  {name}")).collect();
            lose.insert(0, format!("any of {}", plural(losses.len(), "node")));
        }
        let roles = roles.iter().filter(|roles| !roles.is_empty()).map(|roles| roles.join(", "));
        let row =
            Vec::from_iter([lose, roles.collect()].into_iter().chain(harm.map(|it| first(it))));
        lines += row.iter().map(Vec::len).max().unwrap_or(1);
        rows.push(row);
    }
    let mut table = screen.table(&["LOSE", "ROLES", "DOWN", "STRANDED", "BLOCKED"], rows);
    if hidden > 0 {
        table += &format!("\n{hidden} more are no worse than these; -o json shows them.\n");
    }
    table
}

/// A line for each of the first names, and one for the rest.
fn first(names: &[impl AsRef<str>]) -> Vec<String> {
    let rest =
        (names.len() > NAMES_SHOWN).then(|| format!("and {} more", names.len() - NAMES_SHOWN));
    names.iter().take(NAMES_SHOWN).map(|name| name.as_ref().to_owned()).chain(rest).collect()
}
