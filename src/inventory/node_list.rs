//! Node objects, as `kubectl get nodes` prints them.

use super::Inventory;
use super::ansible::invalid;
use crate::finding::{Location, Result};

#[derive(Default)]
pub struct NodeList {}

impl NodeList {
    pub(super) fn read(&mut self, file: &Location, _: &str) -> Result<usize> {
        Err(invalid("node lists are not supported", file).into())
    }

    pub fn finish(self, at: &Location) -> Result<Inventory> {
        Err(invalid("the inventory has no nodes", at).into())
    }
}
