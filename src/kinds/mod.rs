//! Where each kind keeps its fields: the table of kinds, and reading and writing by its rows.

mod bind;
mod deciding_fields;
mod fields;
pub mod indirect;
pub mod metadata;
pub mod needs;
pub mod pod;
mod program;
mod row;
pub mod strategy;
mod table;
pub mod unknown;
pub mod volume;
mod write;
mod written;

pub use fields::{Fields, Read, dotted, is_set, items, text};
pub use needs::ResourceRequirements;
pub use row::{Gift, Ladder, Row, Zones};
pub use table::Kinds;
pub use write::{FieldEdit, patch, set};
