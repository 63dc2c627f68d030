//! Settles the easy cases by counting. A bound may fail to decide, but is never wrong.

mod always;
mod never;
mod resources;
mod room;

pub use always::always_fit;
pub use never::Overflow;
pub use room::{MOST_MOVERS, Mover, Room};
