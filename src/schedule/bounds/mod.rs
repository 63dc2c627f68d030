//! Settles the easy cases by counting. A bound may fail to decide, but is never wrong.

mod always;
mod never;
mod resources;

pub use always::always_fit;
pub use never::Overflow;
pub use resources::PARTS;
