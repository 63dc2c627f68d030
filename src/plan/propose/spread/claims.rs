//! A ReadWriteOnce volume attaches to one node, so the pods that share it must not be parted.
//! The scheduler does not know that: a second pod elsewhere is bound, and then never starts.

use std::collections::HashMap;

use crate::plan::placement::{Group, Placement};
use crate::plan::reason::SpreadNote;

/// Takes out each scale group in which several pods mount one such claim.
pub fn keep_together(groups: &mut Vec<Group>, all: &mut [Placement<'_>]) {
    for group in std::mem::take(groups) {
        let Some(claim) = shared_claim(&group, all) else {
            groups.push(group);
            continue;
        };
        for &member in &group.members {
            all[member].note(SpreadNote::SharedClaim(claim.to_owned()));
        }
    }
}

fn shared_claim<'a>(group: &Group, all: &[Placement<'a>]) -> Option<&'a str> {
    let mut users = HashMap::<&str, usize>::new();
    for p in group.members.iter().map(|&at| &all[at]) {
        for claim in &p.workload.admission.single_node_claims {
            let pods = users.entry(claim).or_default();
            *pods += p.pods().max;
            if *pods > 1 {
                return Some(claim);
            }
        }
    }
    None
}
