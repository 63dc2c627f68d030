//! `namespace-unknown`: without its namespace, a workload cannot be told from an installed namesake.

use crate::finding::{Finding, Id, plural};
use crate::plan::Context;

/// One finding for the run, about the first such workload.
pub fn check(cx: &Context<'_>) -> Option<Finding> {
    let snapshot = cx.settings.snapshot.as_ref()?;
    let mut unknown = cx.release.workloads.iter().filter(|workload| workload.namespace().is_none());
    unknown.find_map(|workload| {
        let outcome = match snapshot.namespaces_of(workload).as_slice() {
            [] => return None,
            [only] => format!("is taken for the one that is installed in {only}"),
            several => {
                format!("is judged as new, though {} have one", plural(several.len(), "namespace"))
            }
        };
        let finding =
            workload.id.finding(Id::NamespaceUnknown, format!("names no namespace, and {outcome}"));
        Some(finding.help("give the release's namespace with -n"))
    })
}
