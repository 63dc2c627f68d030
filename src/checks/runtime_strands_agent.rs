//! `runtime-strands-agent`: the DaemonSet controller makes a pod for each node that its template
//! allows. Admission then adds the RuntimeClass's selector, and the pods for other nodes stay Pending.

use super::subject::Subject;
use crate::cluster::{count, minus};
use crate::finding::{Finding, Id, plural};
use crate::k8s::Selector;
use crate::policy::Runs;
use crate::schedule::Pod;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { cx, p, .. } = subject;
    let selector = p.workload.admission.runtime_selector();
    let selector = Selector::from(selector.filter(|_| p.workload.runs() == Runs::PerNode)?);
    let pod = Pod { workload: p.workload, spec: &p.spec.pod };
    let made_for = pod.eligible_without_runtime_class(cx.cluster.as_ref()?);
    let stranded = minus(made_for, p.eligible.as_ref()?);
    (!stranded.is_clear()).then(|| {
        let message = format!("has {} Pending", plural(count(&stranded), "pod"));
        subject
            .finding(Id::RuntimeStrandsAgent, message)
            .detail(format!(
                "its RuntimeClass selects {selector}, which its controller does not know"
            ))
            .help("give it the same nodeSelector")
    })
}
