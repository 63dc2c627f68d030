//! Tables and findings as GitHub's Markdown, for a pull request or a job's summary.

use super::printable;
use crate::finding::Finding;

/// Escapes all that could make a name into markup, HTML, a link or the end of a cell.
pub fn text(plain: &str) -> String {
    let mut escaped = String::new();
    for c in printable(plain).chars() {
        // An address becomes a link even without brackets.
        let ends_with = |end: &str| {
            escaped
                .get(escaped.len().saturating_sub(end.len())..)
                .is_some_and(|it| it.eq_ignore_ascii_case(end))
        };
        if c == '.' && ends_with("www")
            || c == '/' && ends_with(":")
            || "\\`*_[]<>|&~$#@!".contains(c)
        {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

pub fn table(header: &[&str], rows: impl IntoIterator<Item = Vec<Vec<String>>>) -> String {
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let cell = |lines: Vec<String>| match lines.as_slice() {
        [] => "-".to_owned(),
        lines => lines.iter().map(|line| text(line)).collect::<Vec<_>>().join("<br>"),
    };
    let head = [
        line(header.iter().map(|title| text(title)).collect()),
        "|---".repeat(header.len()) + "|\n",
    ];
    head.into_iter()
        .chain(rows.into_iter().map(|row| line(row.into_iter().map(cell).collect())))
        .collect()
}

pub fn findings<'f>(findings: impl IntoIterator<Item = &'f Finding>) -> String {
    let item = |finding: &Finding| {
        let details: String =
            finding.details.iter().map(|line| format!("<br>{}", text(line))).collect();
        format!(
            "- **{}** `{}`: {}{details}\n",
            finding.severity,
            finding.id,
            text(&finding.headline())
        )
    };
    findings.into_iter().map(item).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text() {
        for (plain, expected) in [
            ("Deployment shop/web-1.2", "Deployment shop/web-1.2"),
            ("a|b", r"a\|b"),
            ("<img src=x>", r"\<img src=x\>"),
            ("[x](http://y) www.z", r"\[x\](http:\//y) www\.z"),
            ("`a`\n# b", r"\`a\`\\n\# b"),
        ] {
            assert_eq!(text(plain), expected);
        }
    }
}
