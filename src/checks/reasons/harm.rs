//! What a guess would have done, as a clause that follows "on the infra nodes,".

use crate::plan::Placement;
use crate::plan::reason::{Harm, Trouble};

pub fn word(all: &[Placement<'_>], harm: &Harm) -> String {
    match harm {
        Harm::OnEmptyNodes { trouble, was_counted: false } => word_trouble(trouble),
        Harm::OnEmptyNodes { trouble, was_counted: true } => {
            format!("with a replica for each, {}", word_trouble(trouble))
        }
        Harm::OnClusterNow(trouble) => format!("as they are now, {}", word_trouble(trouble)),
        Harm::ToAnother { victim, trouble } => {
            format!("{} would be in trouble: {}", all[*victim].workload.id, word_trouble(trouble))
        }
        Harm::NoRoomForRelease => "as they are now, they lack the room for this release".to_owned(),
    }
}

fn word_trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::PodsPending(shortage) => shortage.why.clone(),
        Trouble::NoSpareNode => "an update would find no spare node".to_owned(),
        Trouble::CannotScale(shortage) => {
            format!("its autoscaler could not reach its maximum: {}", shortage.why)
        }
        Trouble::UpdateStalls(shortage) => format!("an update would stall: {}", shortage.why),
        Trouble::UpdateHasDowntime => "an update would have downtime".to_owned(),
    }
}
