//! `namespace-unknown`: without its namespace, a workload cannot be told from an installed namesake,
//! and a rule on namespaces may be the wrong one for it.

use crate::finding::{Finding, Id, plural};
use crate::plan::{Context, Placement};
use crate::rules::RuleList;

/// One finding for the run, about the first such workload.
pub fn for_the_snapshot(cx: &Context<'_>) -> Option<Finding> {
    let snapshot = cx.any_snapshot?;
    let mut unknown = cx.release.workloads.iter().filter(|workload| workload.namespace().is_none());
    unknown.find_map(|workload| {
        let outcome = match snapshot.namespaces_of(workload).as_slice() {
            [] => return None,
            [only] => format!("is assumed to be the workload of that name in the namespace {only}"),
            several => {
                format!("is judged as new, though {} have one", plural(several.len(), "namespace"))
            }
        };
        let finding =
            workload.id.finding(Id::NamespaceUnknown, format!("names no namespace, and {outcome}"));
        Some(finding.help("give the release's namespace with -n"))
    })
}

/// One finding for each workload whose rule depends on its namespace.
pub fn for_the_rules(cx: &Context<'_>, all: &[Placement<'_>]) -> Vec<Finding> {
    let rules = RuleList::new(&cx.settings.policy.rules);
    let mut findings = Vec::new();
    for p in all.iter().filter(|p| p.workload.namespace().is_none()) {
        let rule = rules.hinging_on_namespace(p.workload, p.assignment.rule);
        let Some(location) = rule.and_then(|rule| rule.location.as_ref()) else { continue };
        let message =
            format!("names no namespace, so the rule at {location} takes it to be in default");
        let finding = p.workload.id.finding(Id::NamespaceUnknown, message);
        findings.push(
            finding.help("give the release's namespace with --namespace or PODPLACE_NAMESPACE"),
        );
    }
    findings
}
