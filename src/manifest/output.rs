//! A rewritten stream, kept as splices so that the input is never copied.

use std::io::{self, IoSlice, Write};
use std::mem;

use super::packed::Splices;
use super::{BOM, Source};
use crate::yaml::Splice;

/// As many as Linux takes in one call.
const PIECES_AT_ONCE: usize = 1024;

/// A stream as it is to be written. It refers to its sources by position, so that it can outlive
/// all that borrows from them.
#[derive(Default)]
pub struct Rewritten {
    /// Those of each source.
    pub(super) splices: Vec<Splices>,
    pub(super) parts: Vec<Part>,
}

pub(super) enum Part {
    /// The bytes of the source at this position, spliced, without any byte-order mark.
    Source(usize),
    /// The same for a source whose bytes are not UTF-8, with its text.
    Decoded(usize, String),
    Text(String),
}

impl From<String> for Rewritten {
    fn from(text: String) -> Self {
        Self { splices: Vec::new(), parts: vec![Part::Text(text)] }
    }
}

impl Rewritten {
    /// `sources` are the bytes of each source.
    pub fn over(mut self, sources: impl IntoIterator<Item = Vec<u8>>) -> Output {
        let mut sources = Vec::from_iter(sources);
        let spliced = |part| match part {
            Part::Text(text) => Spliced { bytes: text.into_bytes(), ..Spliced::default() },
            Part::Decoded(at, text) => {
                Spliced { bytes: text.into(), start: 0, splices: mem::take(&mut self.splices[at]) }
            }
            Part::Source(at) => Spliced {
                start: if sources[at].starts_with(BOM.as_bytes()) { BOM.len() } else { 0 },
                bytes: mem::take(&mut sources[at]),
                splices: mem::take(&mut self.splices[at]),
            },
        };
        Output(self.parts.into_iter().map(spliced).collect())
    }

    /// The new text of each source, for those who keep their files apart.
    pub fn each(&self, sources: &[Source]) -> Vec<String> {
        let text = |(source, splices): (&Source, &Splices)| {
            let bom = if source.has_bom { BOM } else { "" };
            bom.to_owned() + &splices.apply(&source.text)
        };
        sources.iter().zip(&self.splices).map(text).collect()
    }
}

#[derive(Default)]
pub struct Output(Vec<Spliced>);

impl<T: Into<Vec<u8>>> From<T> for Output {
    fn from(bytes: T) -> Self {
        Self(vec![Spliced { bytes: bytes.into(), ..Spliced::default() }])
    }
}

impl Output {
    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        self.0.iter().try_for_each(|part| part.write_to(out))
    }

    pub fn to_vec(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.0.iter().map(|part| part.bytes.len()).sum());
        self.write_to(&mut bytes).expect("a list takes any bytes");
        bytes
    }

    /// The splices do not count, since a blank text has nothing to edit.
    pub fn is_blank(&self) -> bool {
        self.0.iter().all(|part| part.bytes[part.start..].trim_ascii().is_empty())
    }
}

#[derive(Default)]
struct Spliced {
    bytes: Vec<u8>,
    /// Where the text starts that the splices are of.
    start: usize,
    splices: Splices,
}

impl Spliced {
    fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        let (source, mut done) = (&self.bytes[self.start..], 0);
        for batch in self.splices.batches() {
            let pieces = batch.iter().flat_map(|Splice { range, text }| {
                [&source[mem::replace(&mut done, range.end)..range.start], text.as_bytes()]
            });
            write_together(out, pieces)?;
        }
        out.write_all(&source[done..])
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
