//! `namespace-selector`: its Namespace has a node selector that only the PodNodeSelector admission
//! plugin enforces. That is off by default, and no input shows whether it is on.

use super::subject::Subject;
use crate::finding::{Finding, Id};
use crate::k8s::Selector;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { p, .. } = subject;
    let admission = &p.workload.admission;
    admission.doubts_namespace_selector().then(|| {
        let selector = Selector::from(admission.namespace_selector());
        let message =
            format!("is judged both with and without its Namespace's selector {selector}");
        subject
            .finding(Id::NamespaceSelector, message)
            .detail("it counts only where the API server has the PodNodeSelector plugin on")
    })
}
