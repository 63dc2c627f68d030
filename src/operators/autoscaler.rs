//! The autoscaler that an operator makes from a part of its resource.

use crate::finding::Result;
use crate::kinds::{Fields, Row, dotted};
use crate::workload::{Pods, Scaler};

/// `replicas` is the minimum if the resource gives none.
pub fn read(row: &Row, fields: Fields<'_>, replicas: usize) -> Result<Option<Scaler>> {
    let Some(pointer) = &row.facts.autoscaler else { return Ok(None) };
    let min = fields.get::<u32>(&format!("{pointer}/minReplicas"))?;
    let min = min.map_or(replicas, |pods| pods as usize).max(1);
    let Some(max) = fields.get::<u32>(&format!("{pointer}/maxReplicas"))? else { return Ok(None) };
    let pods = Pods { min, max: min.max(max as usize) };
    Ok(Some(Scaler { name: format!("its {}", dotted(pointer)), pods }))
}
