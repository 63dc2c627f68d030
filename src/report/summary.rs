//! One line on what a run has placed.

use std::collections::BTreeMap;

use super::printable;
use crate::finding::plural;
use crate::plan::Placement;

pub fn line(placements: &[Placement<'_>]) -> String {
    let mut by_role = BTreeMap::<&str, usize>::new();
    for placement in placements.iter().filter(|it| it.is_changed()) {
        *by_role.entry(&placement.assignment.role.name).or_default() += 1;
    }
    let placed: usize = by_role.values().sum();
    let mut line = format!("podplace: placed {placed} of {}", plural(placements.len(), "workload"));
    if placed > 0 {
        let counts = by_role.iter().map(|(role, count)| format!("{count} {}", printable(role)));
        line += &format!(" ({})", Vec::from_iter(counts).join(", "));
    }
    line + "\n"
}
