//! A policy's rules, compiled: the first that matches a workload decides.

use super::predicate::Predicate;
use super::shortlist::Shortlist;
use crate::policy::Rule;
use crate::workload::Workload;

pub struct RuleList<'a> {
    rules: &'a [Rule],
    predicates: Vec<Predicate<'a>>,
    shortlist: Option<Shortlist>,
}

impl<'a> RuleList<'a> {
    pub fn new(rules: &'a [Rule]) -> Self {
        let predicates = rules.iter().map(Predicate::of).collect();
        Self { rules, predicates, shortlist: Shortlist::new(rules) }
    }

    pub fn first(&self, workload: &Workload) -> Option<&'a Rule> {
        self.position(workload).map(|at| &self.rules[at])
    }

    pub(super) fn position(&self, workload: &Workload) -> Option<usize> {
        let matches = |at: usize| self.predicates[at].holds(workload);
        match &self.shortlist {
            Some(shortlist) => shortlist.first(workload, matches),
            None => (0..self.rules.len()).position(matches),
        }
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
