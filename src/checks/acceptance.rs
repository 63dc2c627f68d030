//! Which of a workload's findings stop the run, and how the user accepts one for that workload alone.

use std::mem;

use super::subject::Subject;
use crate::finding::{Finding, Severity};
use crate::policy::{Policy, Rule};
use crate::rules::Predicate;

pub struct Acceptance<'a>(Vec<(Predicate<'a>, &'a Rule)>);

impl<'a> Acceptance<'a> {
    pub fn new(policy: &'a Policy) -> Self {
        Self(policy.allowing_rules().map(|rule| (Predicate::of(rule), rule)).collect())
    }

    pub fn apply(&self, subject: Subject<'_>, findings: &mut Vec<Finding>) {
        for mut finding in mem::take(findings) {
            if self.allows(subject, &finding) {
                finding.severity = Severity::Note;
            } else if finding.severity == Severity::Error && subject.p.is_as_installed {
                // An urgent upgrade must go through, also while a node is down.
                finding.severity = Severity::Warning;
            } else if finding.severity == Severity::Error {
                let rule = subject.rule(&format!("allow: [{}]", finding.id));
                finding = finding.rule_help(&rule, "to accept this");
            }
            findings.push(finding);
        }
    }

    fn allows(&self, subject: Subject<'_>, finding: &Finding) -> bool {
        let mut rules = self.0.iter().filter(|(_, rule)| rule.allowed().any(|id| id == finding.id));
        rules.any(|(predicate, _)| predicate.holds(subject.p.workload))
    }
}
