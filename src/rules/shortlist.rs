//! Finds the few rules that could match a workload, so that a long policy is not tried in full.
//!
//! Most rules need some text to be there: `*-router` and `^shop-\d+$` in the name, `team=blue` in a
//! label. One search for all of those texts rules the others out.

use aho_corasick::AhoCorasick;
use regex_syntax::ParserBuilder;
use regex_syntax::hir::literal::{ExtractKind, Extractor};

use crate::k8s::Operator;
use crate::policy::{Globs, Match, Pattern, Rule};
use crate::workload::Workload;

/// With fewer rules, trying them all costs less than building the search.
const MANY_RULES: usize = 32;

/// Texts of which a match must hold one.
type Clue = Vec<Vec<u8>>;

pub struct Shortlist {
    search: AhoCorasick,
    /// For each text of the search, the position of its rule.
    owners: Vec<usize>,
    without_clue: Vec<usize>,
}

impl Shortlist {
    pub fn new(rules: &[Rule]) -> Option<Self> {
        if rules.len() < MANY_RULES {
            return None;
        }
        let (mut texts, mut owners, mut without_clue) = (Vec::new(), Vec::new(), Vec::new());
        for (at, rule) in rules.iter().enumerate() {
            match best_clue(&rule.matcher) {
                Some(clue) => texts.extend(clue),
                None => without_clue.push(at),
            }
            owners.resize(texts.len(), at);
        }
        Some(Self { search: AhoCorasick::new(texts).ok()?, owners, without_clue })
    }

    /// The position of the first rule that `matches`, of those that could match this workload.
    pub fn first(&self, workload: &Workload, matches: impl Fn(usize) -> bool) -> Option<usize> {
        let labels = workload.labels.values().chain(workload.pod_labels.values());
        let names = [&workload.id.name, workload.namespace().unwrap_or("default")];
        let texts = names.into_iter().chain(labels.map(String::as_str));
        let found = texts.flat_map(|text| self.search.find_overlapping_iter(text));
        let mut listed: Vec<_> = found.map(|it| self.owners[it.pattern()]).collect();
        listed.sort_unstable();
        listed.dedup();
        let by_clue = listed.into_iter().find(|&at| matches(at));
        let earlier = self.without_clue.iter().take_while(|&&at| by_clue.is_none_or(|it| at < it));
        earlier.copied().find(|&at| matches(at)).or(by_clue)
    }
}

/// The clue whose shortest text is the longest, and so likely the rarest.
fn best_clue(wanted: &Match) -> Option<Clue> {
    let of_regex = wanted.name_regex.iter().flat_map(|pattern| {
        [ExtractKind::Prefix, ExtractKind::Suffix].map(|end| regex_clue(pattern, end))
    });
    let requirements = wanted.labels.iter().flat_map(|selection| selection.0.requirements());
    let of_labels = requirements
        .filter(|it| it.operator == Operator::In)
        .map(|it| it.values.iter().map(|value| value.clone().into()).collect());
    let of_globs = [&wanted.namespace, &wanted.name].map(glob_clue);
    let shortest = |clue: &Clue| clue.iter().map(Vec::len).min().unwrap_or(0);
    let all = of_globs.into_iter().chain(of_labels).chain(of_regex.flatten());
    all.max_by_key(shortest).filter(|clue| shortest(clue) > 0)
}

fn glob_clue(globs: &Globs) -> Clue {
    let longest_run = |pattern: String| {
        pattern.split(['*', '?']).max_by_key(|run| run.len()).unwrap_or_default().into()
    };
    globs.iter().map(|glob| longest_run(glob.pattern())).collect()
}

fn regex_clue(pattern: &Pattern, end: ExtractKind) -> Option<Clue> {
    let mut parser = ParserBuilder::new().unicode(false).utf8(false).build();
    let ends =
        Extractor::new().kind(end).limit_class(4).extract(&parser.parse(pattern.0.as_str()).ok()?);
    Some(ends.literals()?.iter().map(|literal| literal.as_bytes().to_vec()).collect())
}
