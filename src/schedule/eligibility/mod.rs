//! kube-scheduler's filters that look only at the pod and the node, one a file.
//!
//! Each gives a [`Check`] on all nodes at once. A node that passes all checks is *eligible*. The
//! filters that also look at other pods are in `filters`.

mod check;
pub mod node_affinity;
pub mod node_name;
pub mod node_os;
pub mod node_unschedulable;
pub mod taint_toleration;
pub mod volume_binding;

pub use check::Check;
