//! A rewritten stream, and the bytes that a command prints.

use std::io::{self, Write};

use super::Source;
use crate::yaml::Splice;

#[derive(Default)]
pub struct Rewritten {
    /// All sources with their splices, joined.
    pub text: String,
    /// Those of each source.
    pub(super) splices: Vec<Vec<Splice>>,
}

impl From<String> for Rewritten {
    fn from(text: String) -> Self {
        Self { text, splices: Vec::new() }
    }
}

impl Rewritten {
    /// The new text of each source, for those who keep their files apart.
    pub fn each(&self, sources: &[Source]) -> Vec<String> {
        sources.iter().zip(&self.splices).map(|(source, splices)| source.spliced(splices)).collect()
    }
}

#[derive(Default)]
pub struct Output(pub Vec<u8>);

impl<T: Into<Vec<u8>>> From<T> for Output {
    fn from(bytes: T) -> Self {
        Self(bytes.into())
    }
}

impl Output {
    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(&self.0)
    }

    /// Whether it holds only white space, after any byte-order mark.
    pub fn is_blank(&self) -> bool {
        self.0.strip_prefix(super::BOM.as_bytes()).unwrap_or(&self.0).trim_ascii().is_empty()
    }
}
