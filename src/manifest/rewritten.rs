//! A stream with some of its objects patched.

use super::output::Output;
use super::{BOM, Source, join};
use crate::finding::Result;
use crate::yaml::{self, Splice};

/// The splices of each source, in order.
pub struct Rewritten(pub(super) Vec<Vec<Splice>>);

impl Rewritten {
    /// As one stream.
    pub fn joined(self, sources: &[Source]) -> Result<Output> {
        join::join(sources, self.0)
    }

    /// The new text of each source, for those who keep their files apart.
    pub fn each(&self, sources: &[Source]) -> Vec<String> {
        let text = |(source, splices): (&Source, &Vec<Splice>)| {
            let bom = if source.has_bom { BOM } else { "" };
            bom.to_owned() + &yaml::apply(&source.text, splices)
        };
        sources.iter().zip(&self.0).map(text).collect()
    }
}
