//! A ReadWriteOnce volume attaches to one node, so the pods that share it must not be parted.
//! The scheduler does not know that: a second pod elsewhere is bound, and then never starts.

use std::collections::HashMap;

use super::group::{Group, method};
use crate::finding::{Id, Severity};
use crate::plan::Placement;
use crate::policy::Method;

/// Takes out each scale group in which several pods mount one such claim.
pub fn keep_together(groups: &mut Vec<Group>, all: &mut [Placement<'_>]) {
    groups.retain(|group| {
        let Some(claim) = shared_claim(group, all) else { return true };
        let why = format!("its pods share the ReadWriteOnce claim {claim}");
        for &at in &group.members {
            let p = &mut all[at];
            let is_asked = method(p) != Method::Auto;
            let finding = p.finding(Id::CannotSpread, format!("is not spread: {why}"));
            p.findings.push(if is_asked { finding } else { finding.severity(Severity::Note) });
        }
        false
    });
}

fn shared_claim<'a>(group: &Group, all: &[Placement<'a>]) -> Option<&'a str> {
    let mut pods = HashMap::<&str, usize>::new();
    group.members.iter().map(|&at| &all[at]).find_map(|p| {
        let mut claims = p.workload.admission.single_node_claims.iter().map(String::as_str);
        claims.find(|claim| {
            let users = pods.entry(claim).or_default();
            *users += p.pods().max;
            *users > 1
        })
    })
}
