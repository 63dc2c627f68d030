//! Takes back the guesses that would do harm on the nodes as they are meant to be.

use std::collections::HashMap;
use std::sync::Arc;

use super::change::TakenBack;
use super::{Authority, Edit, Outlook, Placement};
use crate::schedule::{Cause, Sets, Shortage};

pub struct Round<'r, 'a> {
    all: &'r [Placement<'a>],
    taken_back: &'r mut [TakenBack],
    is_careful: bool,
    pub has_taken_back: bool,
    /// Many workloads share one list of rivals. Each list is gone through once for each remedy,
    /// and these say whether it held a guess.
    softened: HashMap<*const [usize], bool>,
    unmoved: HashMap<*const [usize], bool>,
}

impl<'r, 'a> Round<'r, 'a> {
    pub fn new(
        all: &'r [Placement<'a>],
        taken_back: &'r mut [TakenBack],
        is_careful: bool,
    ) -> Self {
        let (softened, unmoved) = Default::default();
        Self { all, taken_back, is_careful, has_taken_back: false, softened, unmoved }
    }

    /// Takes back the mildest guess that may be to blame for a workload's trouble: a hard rule
    /// before a move, and its own move before its rivals'.
    /// `unguessed` gives its outlook with nothing but what the user has stated.
    pub fn review<'i>(
        &mut self,
        at: usize,
        outlook: &Outlook,
        unguessed: impl Fn() -> &'i Outlook,
    ) {
        let p = &self.all[at];
        let stall = outlook.stall(p.workload, &p.spec);
        let Some(shortage) = outlook.install.shortage().or(stall) else { return };
        let own = [at];
        if shortage.cause == Cause::Resources {
            // The guess may be installed and running, in one of the orders that work.
            if !outlook.install.is_never() {
                return;
            }
            // With a second list of rivals, another filter turned nodes down too.
            if shortage.rivals.len() > 1 && self.soften(&own) {
                return;
            }
        } else if self.soften(&own) | self.in_rivals(shortage, Self::soften_once) {
            // A preferred rule does much the same job, so a required one is worth no trouble at all.
            return;
        }

        let why = if outlook.install.shortage().is_some()
            && outlook.install.is_worse_than(&unguessed().install)
        {
            shortage.why.as_str()
        } else if stall.is_some() && unguessed().stall(p.workload, &p.workload.spec).is_none() {
            "an update would find no spare node"
        } else {
            return;
        };
        let premise = if p.is_counted() { "with a replica for each, " } else { "" };
        if self.unmove(&own, &[premise, why].concat()) && self.is_careful {
            return;
        }
        let why = format!("{} would be in trouble: {why}", p.workload.id);
        if !(self.is_careful
            && self.in_rivals(shortage, |round, them| round.unmove_once(them, &why)))
        {
            self.soften_once(&shortage.group);
            self.unmove_once(&shortage.group, &why);
        }
    }

    fn in_rivals(&mut self, of: &Shortage, remedy: impl Fn(&mut Self, &Sets) -> bool) -> bool {
        of.rivals.iter().filter(|rivals| remedy(self, rivals)).count() > 0
    }

    fn soften(&mut self, workloads: &[usize]) -> bool {
        let all = self.all;
        let mut guessed = workloads
            .iter()
            .filter(|&&at| all.get(at).is_some_and(|p| p.has(Edit::HardSpread, Authority::Guess)))
            .peekable();
        let found = guessed.peek().is_some();
        guessed.for_each(|&at| self.taken_back[at].hard_spread = true);
        self.has_taken_back |= found;
        found
    }

    fn unmove(&mut self, workloads: &[usize], why: &str) -> bool {
        let all = self.all;
        let mut guessed = workloads
            .iter()
            .filter(|&&at| all.get(at).is_some_and(Placement::is_moved_by_guess))
            .peekable();
        let found = guessed.peek().is_some();
        guessed.for_each(|&at| _ = self.taken_back[at].role.get_or_insert_with(|| why.into()));
        self.has_taken_back |= found;
        found
    }

    fn soften_once(&mut self, workloads: &Sets) -> bool {
        let known = self.softened.get(&Arc::as_ptr(workloads)).copied();
        let found = known.unwrap_or_else(|| self.soften(workloads));
        self.softened.insert(Arc::as_ptr(workloads), found);
        found
    }

    fn unmove_once(&mut self, workloads: &Sets, why: &str) -> bool {
        let known = self.unmoved.get(&Arc::as_ptr(workloads)).copied();
        let found = known.unwrap_or_else(|| self.unmove(workloads, why));
        self.unmoved.insert(Arc::as_ptr(workloads), found);
        found
    }
}
