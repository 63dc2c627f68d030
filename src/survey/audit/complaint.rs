//! A finding that waits for its advice, which depends on what an upgrade would do to the workload.

use crate::finding::{Finding, Severity};
use crate::survey::sources::{Obstacle, Sources};
use crate::survey::upgrades::{Action, Step};

pub const BYPASS: &str = "`podplace export admission` places the pods that bypass podplace";

pub struct Complaint {
    pub finding: Finding,
    /// The position of the workload.
    pub workload: usize,
    /// Whether it harms other workloads. If not, a finding which no upgrade cures becomes a note.
    pub harms_others: bool,
    /// What can be done if no upgrade cures it.
    pub other_cure: Option<String>,
}

impl Complaint {
    pub fn or_else(self, cure: impl Into<String>) -> Self {
        Self { harms_others: true, other_cure: Some(cure.into()), ..self }
    }

    /// `steps` has one for each workload.
    pub fn advised(self, sources: &Sources, steps: &[&Step]) -> Finding {
        let Self { finding, workload, harms_others, other_cure } = self;
        let (origin, step) = (&sources.origins[workload], steps[workload]);
        let finding = origin.release.locate(finding);
        let id = &sources.release.workloads[workload].id;
        let uncured = |finding: Finding| {
            if harms_others { finding } else { finding.severity(Severity::Note) }
        };
        match (&origin.obstacle, step.action) {
            _ if finding.severity == Severity::Note => finding,
            (Some(Obstacle::Operator(operator)), _) => uncured(finding).help(format!(
                "it comes from {operator}: add that kind to the policy's `kinds`; or {BYPASS}"
            )),
            (Some(Obstacle::BarePod), _) => {
                finding.help(format!("a bare Pod cannot be moved, so delete it; {BYPASS}"))
            }
            (None, Action::Move | Action::Change) => {
                finding.help(match (&origin.release.name, &id.part) {
                    (Some(_), _) => {
                        "upgrade its release through podplace; `podplace plan` gives the order"
                            .to_owned()
                    }
                    (None, Some(_)) => format!(
                        "pass the manifest of its {} through podplace, and apply it",
                        id.kind
                    ),
                    (None, None) => "pass its manifest through podplace, and apply it".to_owned(),
                })
            }
            (None, Action::Refuse) => {
                finding.detail(format!("podplace would refuse to place it: it {}", step.reason))
            }
            (None, Action::Hold) => {
                let finding = uncured(finding).detail(format!("it {}", step.reason));
                match (&step.rule, &other_cure) {
                    (Some(rule), _) => finding.rule_help(rule, "to place it all the same"),
                    (None, Some(cure)) => finding.help(cure),
                    (None, None) => finding,
                }
            }
            (None, Action::Keep) => finding.help(
                other_cure
                    .as_deref()
                    .unwrap_or("its manifest is placed already: restart those pods"),
            ),
        }
    }
}
