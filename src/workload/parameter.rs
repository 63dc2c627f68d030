//! An OpenShift Template's `${NAME}`, which stands for a value that is not known yet.
//!
//! podplace never overwrites such a value, concludes nothing from it, and takes a requirement that
//! holds one to be met by any node.

use crate::k8s::Requirement;

/// No real label, name or number holds a `$`.
pub fn is_known(text: &str) -> bool {
    !text.contains("${")
}

pub fn is_known_requirement(requirement: &Requirement) -> bool {
    requirement.values.iter().chain([&requirement.key]).all(|text| is_known(text))
}
