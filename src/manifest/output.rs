//! The bytes that a command prints.

use std::io::{self, Write};

use crate::yaml::Splice;

/// Placing makes small workloads five times as long, so splices become its pieces, and are not
/// copied into one text.
#[derive(Default)]
pub struct Output(Vec<Vec<u8>>);

impl<T: Into<Vec<u8>>> From<T> for Output {
    fn from(bytes: T) -> Self {
        Self(vec![bytes.into()])
    }
}

impl Output {
    pub(super) fn spliced(text: &str, splices: Vec<Splice>) -> Self {
        let (mut pieces, mut done) = (Vec::new(), 0);
        for splice in splices {
            pieces.extend([text[done..splice.range.start].into(), splice.text.into_bytes()]);
            done = splice.range.end;
        }
        pieces.push(text[done..].into());
        Self(pieces)
    }

    pub(super) fn append(&mut self, later: impl Into<Self>) {
        self.0.extend(later.into().0);
    }

    pub(super) fn ends_in_newline(&self) -> bool {
        self.0.iter().rfind(|piece| !piece.is_empty()).is_some_and(|last| last.ends_with(b"\n"))
    }

    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        self.0.iter().try_for_each(|piece| out.write_all(piece))
    }

    pub fn to_vec(&self) -> Vec<u8> {
        self.0.concat()
    }

    pub fn is_blank(&self) -> bool {
        self.0.iter().all(|piece| piece.trim_ascii().is_empty())
    }
}
