//! A policy's rules, compiled: the first that matches a workload decides.

use super::predicate::Predicate;
use crate::policy::Rule;
use crate::workload::Workload;

pub struct RuleList<'a> {
    rules: &'a [Rule],
    predicates: Vec<Predicate<'a>>,
}

impl<'a> RuleList<'a> {
    pub fn new(rules: &'a [Rule]) -> Self {
        Self { rules, predicates: rules.iter().map(Predicate::of).collect() }
    }

    pub fn first(&self, workload: &Workload) -> Option<&'a Rule> {
        self.position(workload).map(|at| &self.rules[at])
    }

    pub fn position(&self, workload: &Workload) -> Option<usize> {
        self.predicates.iter().position(|predicate| predicate.holds(workload))
    }

    /// The first rule that matches this workload in some namespaces only. The rules after `last`
    /// are never reached.
    pub fn hinging_on_namespace(
        &self,
        workload: &Workload,
        last: Option<usize>,
    ) -> Option<&'a Rule> {
        let reached = last.map_or(self.rules.len(), |last| last + 1);
        for (rule, predicate) in self.rules.iter().zip(&self.predicates).take(reached) {
            if !rule.matcher.namespace.is_empty() && predicate.holds_but_for_namespace(workload) {
                return Some(rule);
            }
        }
        None
    }
}
