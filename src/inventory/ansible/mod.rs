//! Ansible's own semantics: the syntax of inventories, and which variable a host sees.

mod hosts;
pub mod ini;
pub mod json;
mod literal;
mod pattern;
mod variable;
pub mod yaml;

pub use hosts::{Host, Hosts, Owner};
pub use variable::{Tier, Var};

use crate::finding::{Finding, Id, Location};

/// The way in for what only Ansible can run, decrypt or parse.
pub const ASK_ANSIBLE: &str =
    "let Ansible read it: podplace -i <(ansible-inventory -i INVENTORY --list)";

/// The way in for Jinja and vault values, which `ansible-inventory` leaves as they are.
pub const USE_MODULE: &str = "use the Ansible module podplace.core.place, which resolves Jinja \
    and vault, or give podplace the output of `kubectl get nodes -o yaml`";

pub fn invalid(message: impl Into<String>, at: &Location) -> Finding {
    Finding::new(Id::InvalidInventory, message).at(at.clone())
}
