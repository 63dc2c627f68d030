//! What a command prints, and its exit status.

use std::io::{self, IsTerminal};

use super::args::Args;
use crate::finding::{Finding, Severity};
use crate::manifest;
use crate::report::Screen;

pub const REFUSED: u8 = 1;
pub const FATAL: u8 = 2;

pub const STRICT: &str =
    "error: nothing was written: --strict fails on warnings, unless --allow names them\n";

#[derive(Default)]
pub struct Outcome {
    pub stdout: manifest::Output,
    pub stderr: String,
    pub status: u8,
}

impl Outcome {
    pub fn text(text: impl Into<manifest::Output>) -> Self {
        Self { stdout: text.into(), ..Self::default() }
    }

    /// Prints `text` only if no finding is an error.
    pub fn unless_refused(
        args: &Args,
        findings: &[Finding],
        text: impl Into<manifest::Output>,
    ) -> Self {
        let stderr = warnings(args, findings);
        if fails(findings, false) {
            return Self { stderr, status: REFUSED, ..Self::default() };
        }
        Self { stderr, ..Self::text(text) }
    }
}

pub fn fails(findings: &[Finding], strict: bool) -> bool {
    let threshold = if strict { Severity::Warning } else { Severity::Error };
    findings.iter().any(|finding| finding.severity >= threshold)
}

/// Errors and warnings, as text for stderr.
pub fn warnings(args: &Args, findings: &[Finding]) -> String {
    let shown = findings.iter().filter(|finding| finding.severity > Severity::Note);
    screen(args, &io::stderr()).findings(shown)
}

pub fn screen(args: &Args, stream: &(impl IsTerminal + anstream::stream::RawStream)) -> Screen {
    if args.as_helm_plugin || !IsTerminal::is_terminal(stream) {
        return Screen::default();
    }
    let color = anstream::AutoStream::choice(stream) != anstream::ColorChoice::Never;
    Screen {
        color,
        width: terminal_size::terminal_size().map(|(width, _)| width.0),
        is_markdown: false,
    }
}
