//! A ResourceQuota, as far as it limits pods.

use super::Workload;
use crate::k8s::Resources;

#[derive(Debug, Default, PartialEq)]
pub struct Quota {
    pub name: String,
    pub pods: Option<u64>,
    pub requests: Resources,
    pub limits: Resources,
    /// If given, it counts only the pods of these PriorityClasses.
    pub priority_classes: Option<Vec<String>>,
}

impl Quota {
    /// For a workload of its namespace.
    pub fn counts(&self, workload: &Workload) -> bool {
        let own = workload.needs.priority_class.as_deref();
        self.priority_classes.as_ref().is_none_or(|all| all.iter().any(|it| Some(&**it) == own))
    }
}
