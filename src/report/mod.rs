//! Puts plans, nodes and findings into words and JSON. It touches no file or terminal.

pub mod audit;
mod bars;
pub mod diff;
pub mod drill;
pub mod explain;
mod fold;
pub mod json;
mod markdown;
pub mod migration;
pub mod nodes;
mod room;
pub mod size;
pub mod summary;
mod unseen;

use std::borrow::Cow;

use anstyle::{AnsiColor, Style};
use comfy_table::{ContentArrangement, Table};

use crate::finding::{Finding, Severity, plural};

/// What the destination of some text can show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Screen {
    pub color: bool,
    /// `None` for a file or a pipe, where lines are not wrapped.
    pub width: Option<u16>,
    pub is_markdown: bool,
}

impl Screen {
    pub const MARKDOWN: Self = Self { color: false, width: None, is_markdown: true };

    fn paint(self, style: Style, text: &str) -> String {
        if self.color { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    pub fn findings<'f>(self, findings: impl IntoIterator<Item = &'f Finding>) -> String {
        self.folded(&fold::alike(findings))
    }

    fn folded(self, findings: &[Finding]) -> String {
        if self.is_markdown {
            return markdown::findings(findings);
        }
        let mut text = String::new();
        for finding in findings {
            let color = match finding.severity {
                Severity::Error => AnsiColor::Red,
                Severity::Warning => AnsiColor::Yellow,
                Severity::Note => AnsiColor::Cyan,
            };
            let label = format!("{}[{}]", finding.severity, finding.id);
            text += &self.paint(color.on_default().bold(), &label);
            text += &format!(": {}\n", printable(&finding.headline()));
            text.extend(finding.details.iter().map(|line| format!("  {}\n", printable(line))));
        }
        text
    }

    /// A heading, and a line for each item.
    fn list(self, heading: &str, items: &[String]) -> String {
        let line = |item: &String| match self.is_markdown {
            true => format!("- {}\n", markdown::text(item)),
            false => format!("  {}\n", printable(item)),
        };
        let gap = if self.is_markdown { "\n" } else { "" };
        format!("{heading}:\n{gap}{}", items.iter().map(line).collect::<String>())
    }

    fn sentence(self, text: &str) -> String {
        (if self.is_markdown { markdown::text(text) } else { printable(text).into_owned() }) + "\n"
    }

    /// Lines whose spacing matters. They must be printable already.
    fn block(self, text: &str) -> String {
        let indent = if self.is_markdown { "    " } else { "" };
        text.lines().map(|line| format!("{indent}{line}\n")).collect()
    }

    /// As many warnings and errors as a person will read, and then `summary` with their number.
    /// Notes are only counted.
    fn verdict(self, summary: &str, findings: &[Finding]) -> String {
        let (notes, shown): (Vec<_>, Vec<_>) =
            findings.iter().partition(|it| it.severity == Severity::Note);
        let (gap, found) = match shown.len() {
            0 => ("", "no findings".to_owned()),
            number => ("\n", plural(number, "finding")),
        };
        let notes = match notes.len() {
            0 => String::new(),
            notes => format!(" (and {}, which -o json shows)", plural(notes, "note")),
        };
        let (shown, left_out) = fold::briefly(&shown);
        let left_out = left_out.map(|it| format!("\n{}", self.sentence(&it))).unwrap_or_default();
        format!("{}{left_out}{gap}{summary}: {found}{notes}.\n", self.folded(&shown))
    }

    /// Columns as kubectl prints them. A cell is a list of lines.
    fn table(self, header: &[&str], rows: impl IntoIterator<Item = Vec<Vec<String>>>) -> String {
        if self.is_markdown {
            return markdown::table(header, rows);
        }
        let cell = |lines: Vec<String>| match lines.as_slice() {
            [] => "-".to_owned(),
            lines => lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n"),
        };
        let mut table = Table::new();
        table.load_style(comfy_table::presets::NOTHING).set_header(header);
        table.add_rows(rows.into_iter().map(|row| row.into_iter().map(cell).collect::<Vec<_>>()));
        table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
        if let Some(width) = self.width {
            table.set_width(width).set_content_arrangement(ContentArrangement::Dynamic);
        }
        let text = table.trim_fmt();
        let (header, body) = text.split_once('\n').unwrap_or((&text, ""));
        format!("{}\n{body}\n", self.paint(Style::new().bold(), header))
    }
}

/// Escapes what could move a terminal's cursor, reorder its text, or end a line of YAML.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let shown = |c: char| if is_unsafe(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(shown).collect::<String>().into()
}
