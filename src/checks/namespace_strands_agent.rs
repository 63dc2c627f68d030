//! `namespace-strands-agent`: the DaemonSet controller makes a pod for each node that its template
//! allows. Admission then adds the namespace's selector, and the pods for other nodes stay Pending.

use super::subject::Subject;
use crate::cluster::{count, minus};
use crate::finding::{Finding, Id, plural};
use crate::k8s::Selector;
use crate::policy::Runs;
use crate::schedule::Pod;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { cx, p, .. } = subject;
    let admission = &p.workload.admission;
    if p.workload.runs() != Runs::PerNode || !admission.doubts_namespace_selector() {
        return None;
    }
    let pod = Pod { workload: p.workload, spec: &p.spec.pod };
    let made_for = pod.eligible_without_namespace_selector(cx.cluster.as_ref()?);
    let stranded = minus(made_for, p.eligible.as_ref()?);
    (!stranded.is_clear()).then(|| {
        let selector = Selector::from(admission.namespace_selector());
        let pods = plural(count(&stranded), "pod");
        let message = format!("has {pods} Pending, if the admission plugin PodNodeSelector is on");
        subject
            .finding(Id::NamespaceStrandsAgent, message)
            .detail(format!("its Namespace selects {selector}, which its controller does not know"))
            .help("give it the same nodeSelector, or another namespace")
    })
}
