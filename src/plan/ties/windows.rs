//! A pod that names no OS nearly always needs Linux, so it must keep a node that runs it.

use super::proposed::Move;
use crate::cluster::NodeSet;
use crate::plan::platform::unasked_windows;
use crate::plan::reason::Tie;

pub fn tie(proposed: &Move<'_>) -> Option<Tie> {
    let loses_linux =
        is_all_windows(proposed, proposed.to?) && !is_all_windows(proposed, proposed.from?);
    loses_linux.then_some(Tie::WindowsNodes)
}

fn is_all_windows(proposed: &Move<'_>, nodes: &NodeSet) -> bool {
    unasked_windows(proposed.cx, proposed.workload, proposed.pod, Some(nodes)).as_ref()
        == Some(nodes)
}
