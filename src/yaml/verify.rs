//! The proof that an edit gives a document the value that was asked for.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Cause, Draft, Error, Splice, Tree, apply, edit, parse, parse_json};

impl Draft<'_> {
    /// The splices that make the document read as drafted. The result is parsed again and
    /// compared, so a fault in the editor is an error and never a wrong document.
    pub fn splices(&self) -> Result<Vec<Splice>, Error> {
        self.tree
            .verified(edit::splices(self), |new| self.root.is_made(self.tree.root(), new.root()))
    }
}

impl Tree<'_> {
    fn verified(
        &self,
        mut splices: Vec<Splice>,
        is_right: impl Fn(&Tree) -> bool,
    ) -> Result<Vec<Splice>, Error> {
        let mut text = apply(self.text, &splices);
        // kubectl splits what follows JSON differently, so a comma keeps YAML from becoming JSON.
        if self.root().is_flow() && opens_with_json(&text) && !opens_with_json(self.text) {
            let bracket = self.root().span().end - 1;
            if splices.last().is_some_and(|last| last.range.end <= bracket) {
                splices.push(Splice { range: bracket..bracket, text: ",".into() });
                text = apply(self.text, &splices);
            }
        }
        // With an unended last line removed, an empty line above it needs its own end for `|+`.
        if text.ends_with('\n') && !self.text.ends_with('\n') {
            let newline = if text.ends_with("\r\n") { "\r\n" } else { "\n" };
            splices.push(Splice { range: self.text.len()..self.text.len(), text: newline.into() });
            text.push_str(newline);
        }
        let edited = if self.is_json { parse_json(&text) } else { parse(&text, self.dialect) };
        let line = self.root().line();
        match edited {
            Ok(tree) if is_right(&tree) => Ok(splices),
            Err(error) if error.cause == Cause::Limit => Err(Error { line, ..error }),
            _ => Err(self.obstacle().unwrap_or_else(|| {
                let error = Error::new(line, "this document could not be edited safely");
                Error { cause: Cause::Bug, ..error }
            })),
        }
    }
}

fn opens_with_json(text: &str) -> bool {
    IgnoredAny::deserialize(&mut serde_json::Deserializer::from_str(text)).is_ok()
}
