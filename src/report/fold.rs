//! Prints findings that say the same of several objects as one. The JSON report keeps them apart.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use crate::finding::Finding;

const OBJECTS_ON_A_LINE: usize = 3;
/// What [`briefly`] keeps to.
const MOST_LINES: usize = 56;
const MOST_LIKEWISE: usize = 5;

/// The first finding of one sort, and the others that say the same.
struct Sort<'f> {
    first: &'f Finding,
    others: Vec<&'f Finding>,
}

/// The first finding of each sort, in order, with the other objects named in its details.
pub fn alike<'f>(findings: impl IntoIterator<Item = &'f Finding>) -> Vec<Finding> {
    sorts(findings).iter().map(|sort| sort.folded(usize::MAX)).collect()
}

/// The same within a screenful, and a sentence on what that leaves out. The ids take turns, so
/// that a thousand findings of one cannot hide the only one of another.
pub fn briefly(findings: &[&Finding]) -> (Vec<Finding>, Option<String>) {
    let sorts = sorts(findings.iter().copied());
    let (mut turns, mut queue) = (HashMap::<_, usize>::new(), Vec::new());
    for (at, Sort { first, .. }) in sorts.iter().enumerate() {
        let turn = turns.entry(first.id).or_default();
        *turn += 1;
        queue.push((*turn, Reverse(first.severity), at));
    }
    queue.sort_unstable();

    let (mut shown, mut lines, mut left_out) = (BTreeMap::new(), 0, BTreeMap::<_, usize>::new());
    for (.., at) in queue {
        if lines < MOST_LINES {
            let finding = sorts[at].folded(MOST_LIKEWISE);
            lines += 1 + finding.details.len();
            shown.insert(at, finding);
        } else {
            *left_out.entry(sorts[at].first.id).or_default() += 1 + sorts[at].others.len();
        }
    }
    let counts = Vec::from_iter(left_out.iter().map(|(id, number)| format!("{number} {id}")));
    let sentence = format!("Not shown: {}. -o json has them all.", counts.join(", "));
    (shown.into_values().collect(), (!counts.is_empty()).then_some(sentence))
}

fn sorts<'f>(findings: impl IntoIterator<Item = &'f Finding>) -> Vec<Sort<'f>> {
    let (mut sorts, mut positions) = (Vec::<Sort<'_>>::new(), HashMap::new());
    for finding in findings {
        let key = (finding.id, finding.severity as u8, &finding.message, finding.general_details());
        let at = match finding.object {
            Some(_) => *positions.entry(key).or_insert(sorts.len()),
            None => sorts.len(),
        };
        match sorts.get_mut(at) {
            Some(sort) => sort.others.push(finding),
            None => sorts.push(Sort { first: finding, others: Vec::new() }),
        }
    }
    sorts
}

impl Sort<'_> {
    /// Names at most so many of the others.
    fn folded(&self, most: usize) -> Finding {
        let mut names = Vec::new();
        for Finding { object, location, .. } in self.others.iter().take(most) {
            let location = location.as_ref().map(|it| format!(" ({it})")).unwrap_or_default();
            names.extend(object.as_ref().map(|object| format!("{object}{location}")));
        }
        if self.others.len() > most {
            names.push(format!("and {} more", self.others.len() - most));
        }
        let lines =
            names.chunks(OBJECTS_ON_A_LINE).map(|it| format!("likewise: {}", it.join(", ")));
        let mut finding = self.first.clone();
        finding.details.splice(..0, lines);
        finding
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::finding::{Id, Location, Severity};

    #[test]
    fn only_findings_that_differ_in_nothing_but_their_object_are_folded() {
        let about = |name| Finding::new(Id::Skipped, "is left alone").help("do this").about(name);
        let findings = [
            about("a"),
            about("b").severity(Severity::Warning),
            about("c").at(Location::new("stdin", 9)),
            about("d").detail("for another reason"),
            about("e"),
        ];
        let first = Finding {
            details: vec!["likewise: c (stdin:9), e".into(), "help: do this".into()],
            ..about("a")
        };
        assert_eq!(alike(&findings), [first, findings[1].clone(), findings[3].clone()]);
    }
}
