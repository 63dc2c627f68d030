//! `rule-unused`: a rule that decides nothing may be mistyped. But a policy for a whole cluster has
//! many rules that are meant for other releases, so they all share one note.

use std::collections::BTreeSet;

use crate::finding::{Finding, Id, Location, Severity, plural};
use crate::plan::{Context, Placement};
use crate::policy::Rule;

const MESSAGE: &str = "this rule decided no workload";
const OTHERS_SHOWN: usize = 5;

pub fn check(cx: &Context<'_>, all: &[Placement<'_>]) -> Vec<Finding> {
    let used: BTreeSet<_> = all.iter().filter_map(|p| p.assignment.rule).collect();
    let kinds: BTreeSet<_> = all.iter().map(|p| p.workload.id.kind.as_str()).collect();
    let (mut findings, mut places, mut names_no_kind) = (Vec::new(), Vec::new(), false);
    for (at, rule) in cx.settings.policy.rules.iter().enumerate() {
        let Some(location) = rule.location.as_ref().filter(|_| !used.contains(&at)) else {
            continue;
        };
        if let Some(meant) = miscased_kind(rule, &kinds) {
            let finding = Finding::new(Id::RuleUnused, MESSAGE).severity(Severity::Warning);
            findings
                .push(finding.at(location.clone()).help(format!("did you mean `kind: {meant}`?")));
        } else {
            places.push(location);
            names_no_kind |= rule.matcher.kind.is_empty();
        }
    }
    let advice = (names_no_kind && kinds.contains("DaemonSet"))
        .then(|| "help: to match a DaemonSet, a rule must name that kind".to_owned());
    findings.extend(note(&places).map(|note| note.details(advice)));
    findings
}

fn miscased_kind<'k>(rule: &Rule, kinds: &BTreeSet<&'k str>) -> Option<&'k str> {
    rule.matcher.kind.iter().filter_map(|glob| glob.literal()).find_map(|typed| {
        kinds.iter().copied().find(|kind| *kind != typed && kind.eq_ignore_ascii_case(&typed))
    })
}

fn note(places: &[&Location]) -> Option<Finding> {
    let (&first, others) = places.split_first()?;
    let shown: Vec<_> = others.iter().take(OTHERS_SHOWN).map(ToString::to_string).collect();
    let message = match others.len() {
        0 => MESSAGE.to_owned(),
        number => {
            let rest = if number > OTHERS_SHOWN { ", ..." } else { "" };
            format!("{MESSAGE}, nor did {}: {}{rest}", plural(number, "other"), shown.join(", "))
        }
    };
    Some(Finding::new(Id::RuleUnused, message).at(first.clone()))
}
