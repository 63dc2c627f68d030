//! Adds the policy's `defaultNodeSelector`, for each key of which the pod says nothing.

use crate::k8s::{PodSpec, Requirement};
use crate::plan::context::Context;
use crate::plan::platform;
use crate::policy::Field;
use crate::workload::Workload;

pub fn add(cx: &Context<'_>, workload: &Workload, pod: &mut PodSpec) {
    for (key, value) in missing(cx, workload, pod) {
        if workload.layout.has(Field::NodeSelector) {
            pod.node_selector.push((key.to_owned(), value.to_owned()));
        } else if workload.layout.has(Field::NodeAffinity) {
            pod.require_any(&[vec![Requirement::equals(key, value)]], |_| true);
        }
    }
}

pub fn missing<'a>(
    cx: &Context<'a>,
    workload: &Workload,
    pod: &PodSpec,
) -> Vec<(&'a str, &'a str)> {
    let defaults = cx.settings.policy.default_node_selector();
    defaults.filter(|(key, _)| !platform::mentions(workload, pod, key)).collect()
}
