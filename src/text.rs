//! Bytes to text, for every input.

use std::borrow::Cow;

use crate::finding::{Finding, Id, Location, Result};

/// Decodes UTF-8, or UTF-16 with a byte-order mark. The mark is not part of the text.
pub fn decode<'a>(file: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if !malformed {
        return Ok(text);
    }
    let line = text.split('\n').take_while(|line| !line.contains('\u{fffd}')).count() + 1;
    let error = Finding::new(Id::InvalidText, "this line is not UTF-8 text");
    Err(error.at(Location::new(file, line)).help("save the file as UTF-8").into())
}
