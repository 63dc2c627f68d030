//! Patterns in RE2's syntax, which is CEL's.
//!
//! Rust's syntax looks the same, but RE2 refuses `(?x)` and reads `[a-z&&[^x]]` as something else.
//! So a rule's expression is parsed, and printed with only what both read alike.

use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind, Look, Repetition};

/// RE2 refuses more repetitions, and multiplies the counts of nested ones.
const MAX_REPEATS: u32 = 1000;
/// A class with no member.
const NOTHING: &str = r"[^\s\S]";

pub fn of_glob(glob: &str) -> String {
    let part = |c: char| match c {
        '*' => ".*".to_owned(),
        '?' => ".".to_owned(),
        c => regex_syntax::escape(&c.to_string()),
    };
    format!("^{}$", String::from_iter(glob.chars().map(part)))
}

/// An expression that is found in the same names. `None` if RE2 has no way to say it.
pub fn of_regex(pattern: &str) -> Option<String> {
    print(&ParserBuilder::new().unicode(false).utf8(false).build().parse(pattern).ok()?, 1)
}

/// `repeats` is how often the enclosing repetitions may ask for `hir`.
fn print(hir: &Hir, repeats: u32) -> Option<String> {
    let each = |parts: &[Hir]| -> Option<Vec<_>> {
        parts.iter().map(|part| print(part, repeats)).collect()
    };
    Some(match hir.kind() {
        HirKind::Empty => String::new(),
        HirKind::Literal(literal) => literal.0.iter().copied().map(byte).collect(),
        HirKind::Class(Class::Bytes(class)) => {
            class_of(class.iter().map(|range| (range.start().into(), range.end().into())))
        }
        HirKind::Class(Class::Unicode(class)) => {
            class_of(class.iter().map(|range| (range.start(), range.end())))
        }
        // A name is one line.
        HirKind::Look(Look::Start | Look::StartLF | Look::StartCRLF) => "^".to_owned(),
        HirKind::Look(Look::End | Look::EndLF | Look::EndCRLF) => "$".to_owned(),
        HirKind::Look(Look::WordAscii) => r"\b".to_owned(),
        HirKind::Look(Look::WordAsciiNegate) => r"\B".to_owned(),
        HirKind::Look(_) => return None,
        HirKind::Capture(group) => print(&group.sub, repeats)?,
        HirKind::Concat(parts) => each(parts)?.concat(),
        HirKind::Alternation(parts) => format!("(?:{})", each(parts)?.join("|")),
        HirKind::Repetition(Repetition { min, max, sub, .. }) => {
            let repeats = repeats.checked_mul(max.unwrap_or(*min).max(1))?;
            let sub = print(sub, repeats).filter(|_| repeats <= MAX_REPEATS)?;
            format!("(?:{sub}){{{min},{}}}", max.map(|max| max.to_string()).unwrap_or_default())
        }
    })
}

/// Names are ASCII, so the rest of a class is left out.
fn class_of(ranges: impl Iterator<Item = (char, char)>) -> String {
    let ascii = |c: char| byte(c.min('\x7f') as u8);
    let range = |(first, last)| match first == last {
        true => ascii(first),
        false => format!("{}-{}", ascii(first), ascii(last)),
    };
    match String::from_iter(ranges.filter(|(first, _)| first.is_ascii()).map(range)) {
        members if members.is_empty() => NOTHING.to_owned(),
        members => format!("[{members}]"),
    }
}

fn byte(byte: u8) -> String {
    match byte.is_ascii_graphic() {
        true => regex_syntax::escape(&char::from(byte).to_string()),
        false => format!(r"\x{byte:02x}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_shared_syntax_is_written() {
        for (rust, re2) in [
            (r"^web-\d+$", Some(r"^web\-(?:[0-9]){1,}$")),
            ("(?x) a b # why", Some("ab")),
            ("[a-e&&[^c]]", Some("[a-bd-e]")),
            ("(?i)a(?<part>b1|c2)", Some("[Aa](?:[Bb]1|[Cc]2)")),
            ("[a&&b]", Some(NOTHING)),
            (r"\<web", None),
            ("(a{100}){11}", None),
        ] {
            assert_eq!(of_regex(rust).as_deref(), re2, "{rust}");
        }
    }
}
