//! Prints findings that say the same of several objects as one. The JSON report keeps them apart.

use std::collections::HashMap;

use crate::finding::Finding;

const OBJECTS_ON_A_LINE: usize = 3;

/// The first finding of each sort, in order, with the other objects named in its details.
pub fn alike<'f>(findings: impl IntoIterator<Item = &'f Finding>) -> Vec<Finding> {
    let mut folded: Vec<(&Finding, Vec<String>)> = Vec::new();
    let mut positions = HashMap::new();
    for finding in findings {
        let Some(object) = &finding.object else {
            folded.push((finding, Vec::new()));
            continue;
        };
        let sort =
            (finding.id, finding.severity as u8, &finding.message, finding.general_details());
        match *positions.entry(sort).or_insert(folded.len()) {
            at if at == folded.len() => folded.push((finding, Vec::new())),
            at => folded[at].1.push(match &finding.location {
                Some(location) => format!("{object} ({location})"),
                None => object.clone(),
            }),
        }
    }
    folded.into_iter().map(|(first, others)| with_others(first, &others)).collect()
}

fn with_others(first: &Finding, others: &[String]) -> Finding {
    let line = |objects: &[String]| format!("likewise: {}", objects.join(", "));
    let mut finding = first.clone();
    finding.details.splice(..0, others.chunks(OBJECTS_ON_A_LINE).map(line));
    finding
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
