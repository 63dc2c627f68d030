//! Replacements in a text, and the proof that they give a document the value that was asked for.

use std::ops::Range;

use serde_json::Value;

use super::{Error, Tree, edit, parse, parse_json};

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

impl Tree<'_> {
    /// The splices that make this document read as `value`. The result is parsed again and
    /// compared, so a fault in the editor is an error and never a wrong document.
    pub fn splices(&self, value: &Value) -> Result<Vec<Splice>, Error> {
        let mut splices = edit::splices(self, value);
        let mut text = apply(self.text, &splices);
        // With an unended last line removed, an empty line above it needs its own end for `|+`.
        if text.ends_with('\n') && !self.text.ends_with('\n') {
            let newline = if text.ends_with("\r\n") { "\r\n" } else { "\n" };
            splices.push(Splice { range: self.text.len()..self.text.len(), text: newline.into() });
            text.push_str(newline);
        }
        let edited = if self.is_json { parse_json(&text) } else { parse(&text, self.dialect) };
        match edited {
            Ok(tree) if tree.root().equals(value) => Ok(splices),
            Err(error) if error.is_limit => Err(Error { line: self.root().line(), ..error }),
            _ => Err(Error::new(self.root().line(), "this document could not be edited safely")),
        }
    }
}
