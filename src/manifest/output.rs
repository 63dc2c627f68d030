//! A rewritten stream, kept as splices so that the input is never copied.

use std::io::{self, Write};

use super::{BOM, Source};
use crate::yaml::{self, Splice};

pub enum Rewritten {
    /// To be made in the bytes of the only source.
    Splices(Vec<Splice>),
    /// Where sources had to be decoded or joined: the result, and the splices of each source.
    Joined(String, Vec<Vec<Splice>>),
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
        let text = |(source, splices): (&Source, Vec<Splice>)| {
            let bom = if source.has_bom { BOM } else { "" };
            bom.to_owned() + &yaml::apply(&source.text, &splices)
        };
        sources.iter().zip(splices).map(text).collect()
    }
}

#[derive(Default)]
pub struct Output {
    bytes: Vec<u8>,
    splices: Vec<Splice>,
}

impl<T: Into<Vec<u8>>> From<T> for Output {
    fn from(bytes: T) -> Self {
        Self { bytes: bytes.into(), splices: Vec::new() }
    }
}

impl Output {
    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        self.pieces().try_for_each(|piece| out.write_all(piece))
    }

    pub fn to_vec(&self) -> Vec<u8> {
        self.pieces().collect::<Vec<_>>().concat()
    }

    fn pieces(&self) -> impl Iterator<Item = &[u8]> {
        let mut done = 0;
        let spliced = self.splices.iter().flat_map(move |Splice { range, text }| {
            let start = std::mem::replace(&mut done, range.end);
            [&self.bytes[start..range.start], text.as_bytes()]
        });
        spliced.chain([&self.bytes[self.splices.last().map_or(0, |last| last.range.end)..]])
    }
}
