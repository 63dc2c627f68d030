//! kube-scheduler's filters that look only at the pod and the node, one a file.
//!
//! Each gives a [`Screening`] of all nodes at once. A node that passes them all is *eligible*. The
//! filters that also look at other pods are in `filters`. `volume_binding` is asked by `pod_set`,
//! since each pod of a set may have volumes of its own.

pub mod node_affinity;
pub mod node_name;
pub mod node_os;
pub mod node_unschedulable;
mod screening;
pub mod taint_toleration;
pub mod volume_binding;

pub use screening::Screening;
