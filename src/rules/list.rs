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

    pub(super) fn position(&self, workload: &Workload) -> Option<usize> {
        self.predicates.iter().position(|predicate| predicate.holds(workload))
    }

    /// Of the first `consulted` rules, one that matches this workload in some namespaces only.
    pub(super) fn hinging_on_namespace(
        &self,
        consulted: usize,
        workload: &Workload,
    ) -> Option<&'a Rule> {
        let hinges = |(rule, predicate): &(&Rule, &Predicate<'_>)| {
            !rule.matcher.namespace.is_empty() && predicate.holds_but_for_namespace(workload)
        };
        self.rules.iter().zip(&self.predicates).take(consulted).find(hinges).map(|(rule, _)| rule)
    }
}
