//! The pods of an operator that its row leaves alone.

use crate::finding::{Finding, Id};
use crate::kinds::{Fields, Row, is_set};

/// Says which of the object's pods are left alone, and why.
pub fn findings(row: &Row, fields: Fields<'_>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for skip in &row.facts.skips {
        if row.layout(fields.base, 0, fields.value).meets(&skip.when, fields.value)
            && skip.if_set.as_ref().is_none_or(|pointer| is_set(fields.value, pointer))
        {
            let finding = fields.id.finding(Id::Skipped, &skip.message);
            findings.push(skip.help.iter().fold(finding, Finding::help));
        }
    }
    findings
}
