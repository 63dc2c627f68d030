//! A rewritten stream, kept as splices so that the input is never copied.

use std::io::{self, Write};

use super::packed::Splices;
use super::{BOM, Source};
use crate::yaml::Splice;

pub enum Rewritten {
    /// To be made in the bytes of the only source.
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
        let mut done = 0;
        for Splice { range, text } in self.splices.iter() {
            out.write_all(&self.bytes[done..range.start])?;
            out.write_all(text.as_bytes())?;
            done = range.end;
        }
        out.write_all(&self.bytes[done..])
    }

    pub fn to_vec(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.bytes.len());
        self.write_to(&mut bytes).expect("a list takes any bytes");
        bytes
    }
}
