//! Replacements in a text.

use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

/// Applies splices that are in order and do not overlap.
pub fn apply(text: &str, splices: &[Splice]) -> String {
    let added: usize = splices.iter().map(|splice| splice.text.len()).sum();
    let (mut output, mut done) = (String::with_capacity(text.len() + added), 0);
    for splice in splices {
        output.push_str(&text[done..splice.range.start]);
        output.push_str(&splice.text);
        done = splice.range.end;
    }
    output + &text[done..]
}
