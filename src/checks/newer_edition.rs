//! `newer-edition`: edition 1 never changes, so its users must be told when edition 2 knows better.

use crate::finding::{Finding, Id};
use crate::plan::{Context, Placement};
use crate::policy::{Edition, NONE};
use crate::rules::RuleList;

/// How many of the workloads the note names.
const EXAMPLES: usize = 3;

/// It compares roles only, since a second plan would double the time of a run.
pub fn check(cx: &Context<'_>, all: &[Placement<'_>]) -> Option<Finding> {
    if cx.settings.edition != Edition::FIRST || cx.settings.built_in.rules.is_empty() {
        return None;
    }
    let newer = Edition::SECOND.rules();
    let rules = RuleList::new(&newer);
    let mut moves = all.iter().filter(|p| !p.assignment.is_given).filter_map(|p| {
        let role = rules.first(p.workload).and_then(|rule| rule.role.as_deref()).unwrap_or(NONE);
        (role != p.assignment.role.name).then_some((p, role))
    });
    let example = |(p, role): (&Placement<'_>, &str)| {
        format!("{}: {role}, not {}", p.workload.id, p.assignment.role.name)
    };
    let examples: Vec<_> = moves.by_ref().take(EXAMPLES).map(example).collect();
    let workloads = match examples.len() + moves.count() {
        0 => return None,
        1 => "1 workload".to_owned(),
        many => format!("{many} workloads"),
    };
    let message = format!("edition 2 would give {workloads} another role");
    let finding = Finding::new(Id::NewerEdition, message).details(examples);
    Some(finding.help("`podplace explain --edition 2` shows what it would do"))
}
