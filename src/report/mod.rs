//! Puts plans, nodes and findings into words and JSON. It touches no file or terminal.

pub mod audit;
pub mod diff;
pub mod explain;
pub mod json;
pub mod nodes;

use std::borrow::Cow;

use anstyle::{AnsiColor, Style};
use comfy_table::{ContentArrangement, Table};

use crate::finding::{Finding, Severity};

/// What the destination of some text can show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Screen {
    pub color: bool,
    /// `None` for a file or a pipe, where lines are not wrapped.
    pub width: Option<u16>,
}

impl Screen {
    fn paint(self, style: Style, text: &str) -> String {
        if self.color { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    pub fn findings<'f>(self, findings: impl IntoIterator<Item = &'f Finding>) -> String {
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

    /// Columns as kubectl prints them. A cell is a list of lines.
    fn table(self, header: &[&str], rows: impl IntoIterator<Item = Vec<Vec<String>>>) -> String {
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
