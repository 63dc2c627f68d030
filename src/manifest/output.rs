//! A rewritten stream, kept as splices so that the input is never copied.

use std::io::{self, IoSlice, Write};

use super::packed::Splices;
use super::{BOM, Source};
use crate::yaml::Splice;

/// As many as Linux takes in one call.
const PIECES_AT_ONCE: usize = 1024;

pub enum Rewritten {
    /// To be made in the bytes of the only source, after any byte-order mark.
    Splices(Splices),
    /// Where sources had to be decoded or joined: the result, and the splices of each source.
    Joined(String, Vec<Splices>),
    Text(String),
}

impl Rewritten {
    /// `bytes` are those of the first source.
    pub fn over(self, bytes: Vec<u8>) -> Output {
        match self {
            Self::Splices(splices) => Output { bytes, splices },
            Self::Joined(text, _) | Self::Text(text) => text.into(),
        }
    }

    /// The new text of each source, for those who keep their files apart.
    pub fn each(self, sources: &[Source]) -> Vec<String> {
        let splices = match self {
            Self::Splices(only) => vec![only],
            Self::Joined(_, splices) => splices,
            Self::Text(text) => return vec![text],
        };
        let text = |(source, splices): (&Source, Splices)| {
            let bom = if source.has_bom { BOM } else { "" };
            bom.to_owned() + &splices.apply(&source.text)
        };
        sources.iter().zip(splices).map(text).collect()
    }
}

#[derive(Default)]
pub struct Output {
    bytes: Vec<u8>,
    splices: Splices,
}

impl<T: Into<Vec<u8>>> From<T> for Output {
    fn from(bytes: T) -> Self {
        Self { bytes: bytes.into(), splices: Splices::default() }
    }
}

impl Output {
    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        // The splices are of the text, which starts after the mark.
        let mark = if self.bytes.starts_with(BOM.as_bytes()) { BOM.len() } else { 0 };
        let mut done = 0;
        for batch in self.splices.batches() {
            let pieces = batch.iter().flat_map(|Splice { range, text }| {
                let start = std::mem::replace(&mut done, mark + range.end);
                [&self.bytes[start..mark + range.start], text.as_bytes()]
            });
            write_together(out, pieces)?;
        }
        out.write_all(&self.bytes[done..])
    }

    pub fn to_vec(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.bytes.len());
        self.write_to(&mut bytes).expect("a list takes any bytes");
        bytes
    }
}

/// Writing the pieces to a file one by one takes half as long again.
fn write_together<'a>(
    out: &mut dyn Write,
    pieces: impl Iterator<Item = &'a [u8]>,
) -> io::Result<()> {
    let mut slices = Vec::from_iter(pieces.filter(|piece| !piece.is_empty()).map(IoSlice::new));
    let mut left = slices.as_mut_slice();
    while !left.is_empty() {
        // Standard output searches all that it is given for a line break, however little it takes.
        match out.write_vectored(&left[..left.len().min(PIECES_AT_ONCE)]) {
            Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
            Ok(written) => IoSlice::advance_slices(&mut left, written),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
