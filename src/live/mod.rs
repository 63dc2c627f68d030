//! Reads a running cluster, and finds out which one Helm is changing.
//!
//! This is all that podplace ever asks of a cluster, and it only reads. `helm/` gives a [`Target`].
//! `proxy` has kubectl connect to that, `client` gets whole lists through it, and `reader` knows
//! which lists make a snapshot.

mod client;
mod failure;
mod helm;
mod http;
mod process;
mod proxy;
mod reader;
mod target;

pub use failure::{Failure, Problem};
pub use helm::{Doubt, Helm};
pub use proxy::Console;
pub use reader::{Reader, Reading, SOURCE};
pub use target::Target;
