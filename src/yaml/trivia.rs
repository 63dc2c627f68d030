//! Finds the way through what lies between tokens: blanks, line breaks, comments and tags.

/// YAML 1.1 has three line breaks besides CR and LF.
pub fn is_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\t')
}

fn is_space(c: char) -> bool {
    is_blank(c) || is_break(c)
}

/// The offset of the next line break, or the end of the text.
pub fn line_end(text: &str, at: usize) -> usize {
    text[at..].find(is_break).map_or(text.len(), |len| at + len)
}

pub fn column(text: &str, at: usize) -> usize {
    // Nearly always only blanks and dashes lie before it, and bytes are counted faster.
    let before = text.as_bytes()[..at].iter().rev();
    let count = before.take_while(|byte| matches!(byte, b' ' | b'-')).count();
    if text[..at - count].ends_with('\n') {
        return count;
    }
    let before = text[..at].strip_prefix('\u{feff}').unwrap_or(&text[..at]);
    before.chars().rev().take_while(|&c| !is_break(c)).count()
}

/// The blanks before `at`, if nothing else is between them and a line break.
pub fn indentation(text: &str, at: usize) -> Option<&str> {
    let before = text[..at].trim_end_matches(is_blank);
    before.ends_with(is_break).then(|| &text[before.len()..at])
}

/// `text` without the blanks and the one line break that it ends with, if it does.
pub fn strip_last_break(text: &str) -> &str {
    let line = text.trim_end_matches(is_blank);
    line.strip_suffix("\r\n").or_else(|| line.strip_suffix(is_break)).unwrap_or(text)
}

/// Whether only blanks and a comment follow on this line.
pub fn ends_line(text: &str, at: usize) -> bool {
    text[at..].chars().find(|&c| !is_blank(c)).is_none_or(|c| c == '#' || is_break(c))
}

/// The offset of the next token. `at` must not be inside one.
pub fn next_token(text: &str, mut at: usize) -> usize {
    loop {
        at = text.len() - text[at..].trim_start_matches(is_space).len();
        if !text[at..].starts_with('#') {
            return at;
        }
        at = line_end(text, at);
    }
}

/// The offset of a scalar's own text in its `spelling`, after any anchor and tag.
pub fn after_properties(spelling: &str) -> usize {
    let mut at = 0;
    while spelling[at..].starts_with(['&', '!']) {
        let end = spelling[at..].find(is_space).map_or(spelling.len(), |len| at + len);
        at = next_token(spelling, end);
    }
    at
}

/// The comments in a stretch of text that holds no scalar.
pub fn comments(gap: &str) -> impl Iterator<Item = &str> {
    gap.split(is_break).filter_map(|line| line.find('#').map(|at| &line[at..]))
}
