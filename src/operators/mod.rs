//! What an operator makes of its resource, beyond what the resource shows.
//!
//! The facts are in the rows of `catalog/kinds/`. This module works them out for one object.

pub mod argo;
pub mod autoscaler;
pub mod defaults;
pub mod gifts;
pub mod imposed;
pub mod skips;
