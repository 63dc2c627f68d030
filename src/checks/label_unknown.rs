//! `label-unknown`: whether its pods fit rests on what a selector matches, and the inputs do not
//! show that. The same finding for node labels is raised where the pin is proposed.

use super::subject::Subject;
use crate::finding::{Finding, Id};
use crate::schedule::{Cause, Doubt, Verdict};

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { p, .. } = subject;
    let Verdict::Unknown(Doubt::Selector(shortage)) = &p.verdicts.install else { return None };
    // Having no node at all under its namespace's selector has a finding of its own.
    (shortage.cause != Cause::NoNode).then(|| {
        let message = "may leave a pod Pending, depending on namespaces or pod labels that the inputs do not show";
        let finding = subject.finding(Id::LabelUnknown, message).severity(subject.severity());
        finding.detail(&shortage.why).help("give a snapshot with -i, which has the labels of every Namespace")
    })
}
