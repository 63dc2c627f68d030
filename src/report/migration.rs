//! What `podplace plan` prints: each role's room, the upgrades in their order, and what is held.

use serde::Serialize;
use serde_json::{Value, json};

use super::json::{self, Entry};
use super::{Screen, bars, printable};
use crate::cluster::load::Amounts;
use crate::finding::plural;
use crate::survey::migration::{Migration, Room};
use crate::survey::upgrades::{self, Action, Step, Upgrade};

/// Of each table. The JSON has all.
const ROWS_SHOWN: usize = 150;

#[derive(Serialize)]
struct Report<'a> {
    version: u32,
    releases: &'a [Upgrade],
    room: Vec<Value>,
    findings: Vec<Entry<'a>>,
}

pub fn json(migration: &Migration) -> String {
    let amounts = |[cpu, memory]: Amounts| json!({"milliCpu": cpu, "memory": memory});
    let room = migration.rooms.iter().map(|room| {
        let [allocatable, before, after] = [room.allocatable, room.before, room.after].map(amounts);
        json!({"roles": room.roles, "nodes": room.nodes, "allocatable": allocatable, "before": before, "after": after})
    });
    let findings = migration.findings.iter().map(Entry::from).collect();
    json::render(&Report {
        version: 1,
        releases: &migration.upgrades,
        room: room.collect(),
        findings,
    })
}

pub fn text(screen: Screen, migration: &Migration) -> String {
    let steps = upgrades::last_steps(&migration.upgrades);
    let held = Vec::from_iter(steps.iter().copied().filter(|it| it.action == Action::Hold));
    let parts = [
        chart(screen, &migration.rooms),
        Some(order(screen, &migration.upgrades)),
        holds(screen, &held),
        rules(screen, &held),
        Some(screen.verdict(&summary(&steps), &migration.findings)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("\n")
}

fn chart(screen: Screen, rooms: &[Room]) -> Option<String> {
    let mut text = bars::header();
    for Room { roles, nodes, allocatable, before, after } in rooms {
        let name = format!("{} ({})", roles.join(", "), plural(*nodes, "node"));
        text += &bars::row(&format!("{name:32}   now"), bars::percents(*before, *allocatable));
        text += &bars::row(&format!("{:32} after", ""), bars::percents(*after, *allocatable));
    }
    (!rooms.is_empty()).then(|| screen.block(&text))
}

fn order(screen: Screen, all: &[Upgrade]) -> String {
    let (mut rows, mut turn) = (Vec::new(), 0);
    for Upgrade { release, workloads } in all {
        let acting =
            workloads.iter().filter(|it| it.changes_cluster || it.action == Action::Refuse);
        for (at, step) in acting.enumerate() {
            turn += usize::from(at == 0);
            let name = if at == 0 { format!("{turn}. {release}") } else { String::new() };
            let action = format!("{:?}", step.action).to_lowercase();
            let cells =
                [name, step.object.clone(), action, step.restarts.to_string(), step.reason.clone()];
            rows.push(cells.map(|cell| vec![cell]).into());
        }
    }
    if rows.is_empty() {
        return "No release needs an upgrade.\n".to_owned();
    }
    table(screen, &["RELEASE", "WORKLOAD", "ACTION", "RESTARTS", "WHAT HAPPENS"], rows)
}

fn holds(screen: Screen, held: &[&Step]) -> Option<String> {
    let rows = held
        .iter()
        .map(|it| [&it.object, &it.role, &it.reason].map(|cell| vec![cell.clone()]).into());
    (!held.is_empty()).then(|| table(screen, &["HELD", "ROLE", "WHY"], rows.collect()))
}

fn rules(screen: Screen, held: &[&Step]) -> Option<String> {
    let mut rules =
        Vec::from_iter(held.iter().take(ROWS_SHOWN).filter_map(|step| step.rule.as_ref()));
    rules.dedup();
    let lines: String = rules.iter().map(|rule| format!("  - {}\n", printable(rule))).collect();
    let block = screen.block(&format!("rules:\n{lines}"));
    (!rules.is_empty()).then(|| {
        format!("To place one of those all the same, add its rule to your policy. An `allow` accepts that harm.\n\n{block}")
    })
}

fn table(screen: Screen, header: &[&str], mut rows: Vec<Vec<Vec<String>>>) -> String {
    let hidden = rows.len().saturating_sub(ROWS_SHOWN);
    rows.truncate(ROWS_SHOWN);
    let rest = if hidden > 0 { format!("\n-o json shows {hidden} more.\n") } else { String::new() };
    screen.table(header, rows) + &rest
}

fn summary(steps: &[&Step]) -> String {
    let number = |action| steps.iter().filter(|step| step.action == action).count();
    let [moved, changed, held, refused] =
        [Action::Move, Action::Change, Action::Hold, Action::Refuse].map(number);
    let refused = if refused > 0 { format!(", {refused} refused") } else { String::new() };
    let restarts = plural(steps.iter().map(|step| step.restarts).sum(), "restart");
    let all = plural(steps.len(), "workload");
    format!("Of {all}, {moved} to move, {changed} to change, {held} held{refused}, with {restarts}")
}
