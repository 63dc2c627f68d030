//! A reader for the everyday subset of YAML, several times faster than libyaml.
//!
//! It reads block collections, `|` and `|-`, and scalars and flow collections that keep to one line.
//! At anything else, and at any fault, it gives up and leaves the whole document to libyaml. Where it
//! does not give up, it builds the very tree that libyaml would.

use std::borrow::Cow;

use super::Dialect;
use super::build::{Builder, Place};
use super::tree::{Kind, Meaning, Style, Tree};
use super::trivia::is_break;

/// YAML allows a key without a `?` 1024 bytes.
const MAX_KEY: usize = 1000;

pub fn read(text: &str, dialect: Dialect) -> Option<Tree<'_>> {
    let builder = Builder::new(text, dialect, false).ok()?;
    if !text.ends_with('\n') || !is_ordinary(text) {
        return None;
    }
    let mut reader = Reader { builder, text, at: 0, line: 1, line_start: 0 };
    reader.next_token();
    reader.node()?;
    reader.column().is_none().then(|| reader.builder.finish())
}

/// Whether the text has only printable characters, spaces, LF and CRLF.
fn is_ordinary(text: &str) -> bool {
    // A fold has no early exit, and so is vectorised.
    let is_ascii = text.bytes().fold(true, |all, b| all & matches!(b, b'\n' | b' '..=b'~'));
    let is_odd = |c: char| {
        c.is_control() || is_break(c) || matches!(c, '\u{feff}' | '\u{fffe}'..='\u{ffff}')
    };
    is_ascii || !text.lines().any(|line| line.contains(is_odd))
}

/// The text ends with LF, which no token passes, so looking ahead within a line is safe.
struct Reader<'a> {
    builder: Builder<'a>,
    text: &'a str,
    at: usize,
    line: usize,
    line_start: usize,
}

struct Scalar<'a> {
    value: Cow<'a, str>,
    style: Style,
    /// Of its spelling.
    len: usize,
}

impl<'a> Reader<'a> {
    /// A node that starts its line or follows a dash.
    fn node(&mut self) -> Option<()> {
        let column = self.column()?;
        if self.is_dash() {
            return self.list(column);
        }
        match self.key(false) {
            Some(key) => self.mapping(column, key),
            None => self.inline(false).and_then(|()| self.end_line()),
        }
    }

    fn mapping(&mut self, column: usize, mut key: Scalar<'a>) -> Option<()> {
        self.open(Kind::Mapping, false)?;
        loop {
            self.push(key)?;
            self.value(column, Kind::Mapping)?;
            if self.column() != Some(column) {
                return self.close_block(column);
            }
            key = self.key(false)?;
        }
    }

    fn list(&mut self, column: usize) -> Option<()> {
        self.open(Kind::Sequence, false)?;
        while self.column() == Some(column) && self.is_dash() {
            self.value(column, Kind::Sequence)?;
        }
        self.close_block(column)
    }

    /// A deeper line here would continue a scalar, or be a fault.
    fn close_block(&mut self, column: usize) -> Option<()> {
        self.builder.close(None).ok().filter(|()| self.column() <= Some(column))
    }

    /// From the colon or dash of a collection at `column`.
    fn value(&mut self, column: usize, parent: Kind) -> Option<()> {
        self.at += 1;
        let nothing = self.place(0);
        self.next_token();
        let is_below = self.line > nothing.line;
        if !is_below && self.rest().starts_with('|') {
            self.literal(column)
        } else if !is_below && parent == Kind::Mapping {
            self.inline(false).and_then(|()| self.end_line())
        } else if self.column() > Some(column) {
            self.node()
        } else if self.column() == Some(column) && parent == Kind::Mapping && self.is_dash() {
            self.list(column)
        } else {
            self.builder.scalar(nothing, None, "", Style::Plain, Meaning::Inferred).ok()
        }
    }

    fn literal(&mut self, column: usize) -> Option<()> {
        let (header, body) = self.rest().split_once('\n')?;
        let (indent, style) = (body.find(|c| c != ' ')?, header.trim_end_matches('\r'));
        if !matches!(style, "|" | "|-") || indent <= column || body[indent..].starts_with(is_break)
        {
            return None;
        }
        let (mut value, mut place) = (String::new(), self.place(0));
        self.at += header.len();
        for spelled in body.split_terminator('\n') {
            let line = spelled.trim_end_matches('\r');
            if line.bytes().take(indent).any(|b| b != b' ') {
                break;
            }
            value.extend([line.get(indent..).unwrap_or_default(), "\n"]);
            if !line.is_empty() {
                place.span.end = self.at + 1 + line.len();
            }
            self.at += 1 + spelled.len();
            self.line += 1;
        }
        value.truncate(value.trim_end_matches('\n').len() + usize::from(style == "|"));
        self.builder.scalar(place, None, &value, Style::Block, Meaning::Text).ok()?;
        self.end_line()
    }

    /// A scalar or a flow collection.
    fn inline(&mut self, in_flow: bool) -> Option<()> {
        let (kind, closer) = match self.rest().as_bytes().first()? {
            b'{' => (Kind::Mapping, "}"),
            b'[' => (Kind::Sequence, "]"),
            _ => return self.push(self.scalar(in_flow)?),
        };
        self.open(kind, true)?;
        self.at += 1;
        let mut is_closed = self.accept(closer);
        while !is_closed {
            if kind == Kind::Mapping {
                self.push(self.key(true)?)?;
                self.accept(":");
                self.skip_spaces();
            }
            self.inline(true)?;
            is_closed = self.accept(closer);
            if !is_closed {
                self.accept(",").then(|| self.skip_spaces())?;
            }
        }
        self.builder.close(Some(self.at)).ok()
    }

    fn key(&self, in_flow: bool) -> Option<Scalar<'a>> {
        let key = self.scalar(in_flow).filter(|key| key.len < MAX_KEY)?;
        matches!(self.rest().as_bytes()[key.len..], [b':', b' ' | b'\r' | b'\n', ..]).then_some(key)
    }

    fn scalar(&self, in_flow: bool) -> Option<Scalar<'a>> {
        let rest = self.rest();
        match rest.as_bytes() {
            [b'"' | b'\'', ..] => quoted(rest),
            [b'-', b' ' | b'\r' | b'\n', ..] | [b'<', b'<', ..] => None,
            [b'-', b'-', b'-', ..] | [b'.', b'.', b'.', ..] if self.at == self.line_start => None,
            [b'a'..=b'z', ..] => Some(plain(rest, in_flow)),
            [first, ..] if !b"\r\n?:,[]{}#&*!|>%@`".contains(first) => Some(plain(rest, in_flow)),
            _ => None,
        }
    }

    fn push(&mut self, Scalar { value, style, len }: Scalar) -> Option<()> {
        let meaning = if style == Style::Plain { Meaning::Inferred } else { Meaning::Text };
        self.builder.scalar(self.place(len), None, &value, style, meaning).ok()?;
        self.at += len;
        Some(())
    }

    fn open(&mut self, kind: Kind, is_flow: bool) -> Option<()> {
        self.builder.open(self.place(0), None, kind, is_flow).ok()
    }

    /// Moves to the next token, which must be on a later line.
    fn end_line(&mut self) -> Option<()> {
        let line = self.line;
        self.next_token();
        (self.line > line).then_some(())
    }

    fn next_token(&mut self) {
        loop {
            self.skip_spaces();
            match self.rest().as_bytes().first() {
                Some(b'#') => self.at += self.rest().find('\n').unwrap_or(self.rest().len()),
                Some(b'\r') => self.at += 1,
                Some(b'\n') => {
                    self.at += 1;
                    self.line += 1;
                    self.line_start = self.at;
                }
                _ => return,
            }
        }
    }

    /// Moves past `token` if it is next on this line.
    fn accept(&mut self, token: &str) -> bool {
        self.skip_spaces();
        let is_next = self.rest().starts_with(token);
        self.at += if is_next { token.len() } else { 0 };
        is_next
    }

    fn skip_spaces(&mut self) {
        let rest = &self.text.as_bytes()[self.at..];
        // Indentation is most of a manifest's blanks, and comes in pairs.
        let pairs = rest.as_chunks().0.iter().take_while(|&pair| pair == b"  ").count();
        self.at += 2 * pairs + usize::from(rest.get(2 * pairs) == Some(&b' '));
    }

    fn is_dash(&self) -> bool {
        matches!(self.rest().as_bytes(), [b'-', b' ' | b'\r' | b'\n', ..])
    }

    /// `None`, which is less than any column, at the end of the text.
    fn column(&self) -> Option<usize> {
        (self.at < self.text.len()).then(|| self.at - self.line_start)
    }

    fn place(&self, len: usize) -> Place {
        Place { span: self.at..self.at + len, line: self.line }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }
}

fn plain(text: &str, in_flow: bool) -> Scalar<'_> {
    let bytes = text.as_bytes();
    let ends_here = |&at: &usize| match bytes[at] {
        // Most of any text, settled by one comparison.
        b'a'..=b'z' => false,
        b'\r' | b'\n' => true,
        b':' => in_flow || matches!(bytes[at + 1], b' ' | b'\r' | b'\n'),
        b'#' => bytes[at - 1] == b' ',
        b',' | b'[' | b']' | b'{' | b'}' | b'?' => in_flow,
        _ => false,
    };
    let end = (1..bytes.len()).find(ends_here).unwrap_or(bytes.len());
    let value = text[..end].trim_end_matches(' ');
    Scalar { value: value.into(), style: Style::Plain, len: value.len() }
}

fn quoted(text: &str) -> Option<Scalar<'_>> {
    let bytes = text.as_bytes();
    let (mut end, mut has_escapes) = (1, false);
    loop {
        match (bytes[0], &bytes[end..]) {
            (_, [b'\n', ..] | []) | (b'"', [b'\\', b'u' | b'\n', ..]) => return None,
            (b'"', [b'\\', ..]) | (b'\'', [b'\'', b'\'', ..]) => {
                (end, has_escapes) = (end + 2, true)
            }
            (quote, [next, ..]) if quote == *next => break,
            _ => end += 1,
        }
    }
    let style = if bytes[0] == b'"' { Style::DoubleQuoted } else { Style::SingleQuoted };
    let value = match style {
        _ if !has_escapes => text[1..end].into(),
        Style::SingleQuoted => text[1..end].replace("''", "'").into(),
        // But for `\u`, YAML has all of JSON's escapes.
        _ => serde_json::from_str::<String>(&text[..=end]).ok()?.into(),
    };
    Some(Scalar { value, style, len: end + 1 })
}
