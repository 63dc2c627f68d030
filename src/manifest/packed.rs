//! Splices that wait to be written, compressed.
//!
//! Nothing is written until nothing can fail, so all splices are held at once. Those of small
//! workloads are three times as long as the input, and nearly the same for each.

use std::ops::Range;

use lz4_flex::block::{compress, decompress};

use crate::yaml::Splice;

/// The most splices that are packed together, and so are unpacked at once.
const AT_ONCE: usize = 512;
/// Shorter texts, as those of a chart, are not worth the time.
const WORTH_COMPRESSING: usize = 8 << 10;

/// Some splices of one source, in order.
#[derive(Clone)]
struct Packed {
    /// What each replaces, and the length of its text.
    places: Box<[(Range<usize>, usize)]>,
    texts: Texts,
}

#[derive(Clone)]
enum Texts {
    Plain(String),
    Compressed(Box<[u8]>),
}

impl Packed {
    fn new(splices: &[Splice]) -> Self {
        let texts = Vec::from_iter(splices.iter().map(|splice| splice.text.as_str())).concat();
        Self {
            places: splices.iter().map(|it| (it.range.clone(), it.text.len())).collect(),
            texts: match texts.len() < WORTH_COMPRESSING {
                true => Texts::Plain(texts),
                false => Texts::Compressed(compress(texts.as_bytes()).as_slice().into()),
            },
        }
    }

    /// Of all the texts.
    fn length(&self) -> usize {
        self.places.iter().map(|(_, length)| length).sum()
    }

    fn unpack(&self) -> Vec<Splice> {
        let mut rest = match &self.texts {
            Texts::Plain(texts) => texts.as_str(),
            Texts::Compressed(bytes) => &(decompress(bytes, self.length()).ok())
                .and_then(|texts| String::from_utf8(texts).ok())
                .expect("`new` has packed text"),
        };
        let splice = |(range, length): &(Range<usize>, usize)| {
            let text;
            (text, rest) = rest.split_at(*length);
            Splice { range: range.clone(), text: text.to_owned() }
        };
        self.places.iter().map(splice).collect()
    }
}

/// Splices of one source, in order.
#[derive(Clone, Default)]
pub struct Splices(Vec<Packed>);

impl Splices {
    pub fn new(splices: &[Splice]) -> Self {
        Self(splices.chunks(AT_ONCE).map(Packed::new).collect())
    }

    pub fn append(&mut self, later: Self) {
        self.0.extend(later.0);
    }

    /// A few at a time.
    pub fn batches(&self) -> impl Iterator<Item = Vec<Splice>> {
        self.0.iter().map(Packed::unpack)
    }

    /// Whether `text` ends in a newline once it is spliced.
    pub fn leave_a_newline(&self, mut text: &str) -> bool {
        for splice in self.0.iter().rev().flat_map(|batch| batch.unpack().into_iter().rev()) {
            if splice.range.end < text.len() {
                break;
            } else if !splice.text.is_empty() {
                return splice.text.ends_with('\n');
            }
            text = &text[..splice.range.start];
        }
        text.ends_with('\n')
    }

    pub fn apply(&self, text: &str) -> String {
        let added: usize = self.0.iter().map(Packed::length).sum();
        let (mut output, mut done) = (String::with_capacity(text.len() + added), 0);
        for splice in self.batches().flatten() {
            output.extend([&text[done..splice.range.start], &splice.text]);
            done = splice.range.end;
        }
        output + &text[done..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splices_come_back_whatever_their_number() {
        for count in [0, 1, AT_ONCE, 3 * AT_ONCE + 1] {
            let splice = |at| Splice { range: at..at + 1, text: format!("é{at}").repeat(at % 9) };
            let (text, splices) = ("-".repeat(count + 1), Vec::from_iter((0..count).map(splice)));
            assert_eq!(Splices::new(&splices).apply(&text), crate::yaml::apply(&text, &splices));
        }
    }

    #[test]
    fn the_end_of_a_text_is_known_without_splicing_it() {
        for (text, replacements, expected) in [
            ("a\n", vec![], true),
            ("a\n", vec![(0..1, "b")], true),
            ("a\n", vec![(1..2, "b")], false),
            ("a", vec![(0..0, "\n")], false),
            ("a", vec![(1..1, "\n")], true),
            ("a\nb", vec![(2..3, "")], true),
            ("a\nb", vec![(1..2, "c"), (2..3, "")], false),
            ("abc", vec![(0..1, "\n"), (1..2, ""), (2..3, "")], true),
        ] {
            let mut splices = Splices::default();
            for (range, text) in replacements {
                splices.append(Splices::new(&[Splice { range, text: text.into() }]));
            }
            assert_eq!(splices.leave_a_newline(text), expected, "{:?}", splices.apply(text));
        }
    }
}
