//! A reader for the everyday subset of YAML, many times faster than libyaml.
//!
//! It reads block and flow collections, `|` and `|-`, and scalars that keep to one line. At anything
//! else, and at any fault, it gives up and leaves the whole document to libyaml. Where it does not
//! give up, it builds the very tree that libyaml would. It knows no anchors and no merges, so it
//! needs none of the builder's bookkeeping, and writes the slots itself.

use super::Dialect;
use super::build::{MAX_DEPTH, MAX_NODES};
use super::scan::{below, equal, find, repeat};
use super::tree::{Kind, Meaning, Shape, Slot, Style, Tree};
use super::trivia::is_break;

/// YAML allows a key without a `?` 1024 bytes.
const MAX_KEY: usize = 1000;

pub fn read(text: &str, dialect: Dialect) -> Option<Tree<'_>> {
    let tree = Tree::empty(text, dialect, false).ok()?;
    let bytes = text.as_bytes();
    // An item that was cut from a flow List has no line break after it.
    if !matches!(bytes.last(), Some(b'\n' | b'}')) || !is_ordinary(text) {
        return None;
    }
    let mut reader = Cursor { tree, bytes, at: 0, line: 1, line_start: 0, depth: 0, end: 0 };
    reader.next_token();
    reader.node()?;
    reader.column().is_none().then(|| reader.tree.shrunk())
}

/// Whether the text has only printable characters, spaces, LF and CRLF.
fn is_ordinary(text: &str) -> bool {
    // A fold has no early exit, and so is vectorised.
    let odd = text.bytes().fold(0, |odd, b| odd | u8::from(!matches!(b, b'\n' | b' '..=b'~')));
    let is_odd = |c: char| {
        c.is_control() || is_break(c) || matches!(c, '\u{feff}' | '\u{fffe}'..='\u{ffff}')
    };
    odd == 0 || !text.lines().any(|line| line.contains(is_odd))
}

struct Cursor<'a> {
    tree: Tree<'a>,
    bytes: &'a [u8],
    at: usize,
    line: u32,
    line_start: usize,
    depth: usize,
    /// Of the last node, which is where a block collection that closes now ends.
    end: u32,
}

/// The scalar at the reader's position.
#[derive(Clone, Copy)]
struct Scalar {
    end: usize,
    style: Style,
    has_escapes: bool,
}

impl Cursor<'_> {
    /// A node that starts its line or follows a dash.
    fn node(&mut self) -> Option<()> {
        let column = self.column()?;
        if self.is_dash() {
            return self.list(column);
        }
        match self.scalar(false) {
            Some(key) if self.is_key(key) => self.mapping(column, key),
            Some(scalar) => self.push(scalar).and_then(|()| self.end_line()),
            None => self.flow().and_then(|()| self.end_line()),
        }
    }

    fn mapping(&mut self, column: usize, mut key: Scalar) -> Option<()> {
        let index = self.open(Kind::Mapping, false)?;
        loop {
            self.push(key)?;
            self.value(column, Kind::Mapping)?;
            if self.column() != Some(column) {
                return self.close_block(index, column);
            }
            key = self.scalar(false).filter(|&key| self.is_key(key))?;
        }
    }

    fn list(&mut self, column: usize) -> Option<()> {
        let (index, mut items) = (self.open(Kind::Sequence, false)?, 0);
        while self.column() == Some(column) && self.is_dash() {
            self.value(column, Kind::Sequence)?;
            items += 1;
        }
        self.close_block(index, column).map(|()| self.tree.index_list(index, items))
    }

    /// A deeper line here would continue a scalar, or be a fault.
    fn close_block(&mut self, index: usize, column: usize) -> Option<()> {
        self.close(index);
        (self.column() <= Some(column)).then_some(())
    }

    /// From the colon or dash of a collection at `column`.
    #[inline(always)]
    fn value(&mut self, column: usize, parent: Kind) -> Option<()> {
        self.at += 1;
        let (after_indicator, line) = (self.at as u32, self.line);
        self.next_token();
        let is_below = self.line > line;
        if !is_below && self.peek(0) == b'|' {
            self.literal(column)
        } else if !is_below && parent == Kind::Mapping {
            self.inline(false)?;
            self.end_line()
        } else if self.column() > Some(column) {
            self.node()
        } else if self.column() == Some(column) && parent == Kind::Mapping && self.is_dash() {
            self.list(column)
        } else {
            let (style, meaning, at) = (Style::Plain, Meaning::Inferred, after_indicator);
            let shape = Shape::Scalar { style, meaning, at, len: 0 };
            self.add(Slot { start: at, end: at, line, shape })
        }
    }

    #[inline(never)]
    fn literal(&mut self, column: usize) -> Option<()> {
        let (header, body) = self.tree.text[self.at..].split_once('\n')?;
        let (indent, style) = (body.find(|c| c != ' ')?, header.trim_end_matches('\r'));
        if !matches!(style, "|" | "|-") || indent <= column || body[indent..].starts_with(is_break)
        {
            return None;
        }
        let (mut value, start, mut end, first_line) = (String::new(), self.at, self.at, self.line);
        self.at += header.len();
        for spelled in body.split_terminator('\n') {
            let line = spelled.trim_end_matches('\r');
            if line.bytes().take(indent).any(|b| b != b' ') {
                break;
            }
            value.extend([line.get(indent..).unwrap_or_default(), "\n"]);
            if !line.is_empty() {
                end = self.at + 1 + line.len();
            }
            self.at += 1 + spelled.len();
            self.line += 1;
        }
        value.truncate(value.trim_end_matches('\n').len() + usize::from(style == "|"));
        let shape = self.tree.scalar_shape(end, &value, Style::Block, Meaning::Text);
        self.add(Slot { start: start as u32, end: end as u32, line: first_line, shape })?;
        self.end_line()
    }

    /// A scalar or a flow collection.
    #[inline(always)]
    fn inline(&mut self, in_flow: bool) -> Option<()> {
        match self.scalar(in_flow) {
            Some(scalar) => self.push(scalar),
            None => self.flow(),
        }
    }

    fn flow(&mut self) -> Option<()> {
        let (kind, closer) = match self.peek(0) {
            b'{' => (Kind::Mapping, b'}'),
            b'[' => (Kind::Sequence, b']'),
            _ => return None,
        };
        let (index, mut items) = (self.open(kind, true)?, 0);
        self.at += 1;
        while !self.accept(closer) {
            if kind == Kind::Mapping {
                self.push(self.scalar(true).filter(|&key| self.is_key(key))?)?;
                self.at += 1;
                self.next_token();
            }
            self.inline(true)?;
            items += 1;
            if !self.accept(b',') && self.peek(0) != closer {
                return None;
            }
        }
        self.end = self.at as u32;
        self.close(index);
        self.tree.index_list(index, items);
        Some(())
    }

    #[inline(always)]
    fn is_key(&self, Scalar { end, .. }: Scalar) -> bool {
        matches!(self.bytes[end..], [b':', b' ' | b'\r' | b'\n', ..]) && end - self.at < MAX_KEY
    }

    #[inline(always)]
    fn scalar(&self, in_flow: bool) -> Option<Scalar> {
        if !self.peek(0).is_ascii_alphanumeric() {
            match self.bytes[self.at..] {
                [b'"' | b'\'', ..] => return quoted(self.bytes, self.at),
                [b'-', b' ' | b'\r' | b'\n', ..] | [b'<', b'<', ..] => return None,
                [b'-', b'-', b'-', ..] | [b'.', b'.', b'.', ..] if self.at == self.line_start => {
                    return None;
                }
                [first, ..] if !b"\r\n?:,[]{}#&*!|>%@`".contains(&first) => {}
                _ => return None,
            }
        }
        let find_end = if in_flow { end_in_flow } else { end_in_block };
        let mut end = find_end(self.bytes, self.at + 1);
        while self.bytes[end - 1] == b' ' {
            end -= 1;
        }
        Some(Scalar { end, style: Style::Plain, has_escapes: false })
    }

    #[inline(always)]
    fn push(&mut self, scalar: Scalar) -> Option<()> {
        let (start, end, style) = (self.at as u32, scalar.end as u32, scalar.style);
        let shape = match style {
            Style::Plain => {
                Shape::Scalar { style, meaning: Meaning::Inferred, at: start, len: end - start }
            }
            _ if scalar.has_escapes => self.unescape(scalar)?,
            _ => {
                Shape::Scalar { style, meaning: Meaning::Text, at: start + 1, len: end - start - 2 }
            }
        };
        self.at = scalar.end;
        self.add(Slot { start, end, line: self.line, shape })
    }

    #[cold]
    fn unescape(&mut self, Scalar { end, style, .. }: Scalar) -> Option<Shape> {
        let spelling = &self.tree.text[self.at..end];
        let value = match style {
            Style::SingleQuoted => spelling[1..spelling.len() - 1].replace("''", "'"),
            // But for `\u`, YAML has all of JSON's escapes.
            _ => serde_json::from_str(spelling).ok()?,
        };
        Some(self.tree.scalar_shape(end, &value, style, Meaning::Text))
    }

    #[inline(always)]
    fn add(&mut self, slot: Slot) -> Option<()> {
        self.end = slot.end;
        self.tree.slots.push(slot);
        (self.tree.slots.len() <= MAX_NODES).then_some(())
    }

    /// Gives the collection's slot.
    fn open(&mut self, kind: Kind, is_flow: bool) -> Option<usize> {
        let at = self.at as u32;
        let shape = Shape::Collection { kind, is_flow, body: at, after: 0 };
        self.add(Slot { start: at, end: at, line: self.line, shape })?;
        self.depth += 1;
        (self.depth <= MAX_DEPTH).then(|| self.tree.slots.len() - 1)
    }

    fn close(&mut self, index: usize) {
        self.depth -= 1;
        self.tree.close(index, self.end);
    }

    /// Moves to the next token, which must be on a later line, or after a closing brace at the end.
    #[inline(always)]
    fn end_line(&mut self) -> Option<()> {
        let line = self.line;
        self.next_token();
        (self.line > line || self.depth == 0 && self.tree.root().is_flow() && self.peek(0) == 0)
            .then_some(())
    }

    #[inline(always)]
    fn next_token(&mut self) {
        loop {
            match self.peek(0) {
                b'$'.. => return,
                b' ' | b'\r' => self.at += 1,
                b'\n' => {
                    self.line += 1;
                    self.line_start = self.at + 1;
                    self.at = find(self.bytes, self.line_start, |word| word ^ repeat(b' '));
                }
                b'#' => self.at = find(self.bytes, self.at, |word| equal(word, b'\n')),
                _ => return,
            }
        }
    }

    /// Moves past `token` if it is next.
    fn accept(&mut self, token: u8) -> bool {
        self.next_token();
        let is_next = self.peek(0) == token;
        self.at += usize::from(is_next);
        is_next
    }

    fn is_dash(&self) -> bool {
        self.peek(0) == b'-' && matches!(self.peek(1), b' ' | b'\r' | b'\n')
    }

    /// `None`, which is less than any column, at the end of the text.
    fn column(&self) -> Option<usize> {
        (self.at < self.bytes.len()).then(|| self.at - self.line_start)
    }

    /// Zero, which an ordinary text lacks, past its end.
    #[inline(always)]
    fn peek(&self, ahead: usize) -> u8 {
        self.bytes.get(self.at + ahead).copied().unwrap_or_default()
    }
}

#[inline(always)]
fn end_in_block(bytes: &[u8], mut at: usize) -> usize {
    loop {
        // Line breaks and `#` are all below `$`.
        at = find(bytes, at, |word| below(word, b'$') | equal(word, b':'));
        match bytes[at..] {
            [] | [b'\r' | b'\n', ..] | [b':', b' ' | b'\r' | b'\n', ..] => return at,
            [b'#', ..] if bytes[at - 1] == b' ' => return at,
            _ => at += 1,
        }
    }
}

fn end_in_flow(bytes: &[u8], at: usize) -> usize {
    let ends_here = |&at: &usize| match bytes[at] {
        // Most of any text, settled by one comparison.
        b'a'..=b'z' => false,
        // Only the likes of `app:1` and `https://` go on. Parsers differ on the rest.
        b':' => !bytes.get(at + 1).is_some_and(|&b| b.is_ascii_alphanumeric() || b == b'/'),
        b'#' => bytes[at - 1] == b' ',
        b'\r' | b'\n' | b',' | b'[' | b']' | b'{' | b'}' | b'?' => true,
        _ => false,
    };
    (at..bytes.len()).find(ends_here).unwrap_or(bytes.len())
}

fn quoted(bytes: &[u8], start: usize) -> Option<Scalar> {
    let (quote, mut end, mut has_escapes) = (bytes[start], start + 1, false);
    loop {
        end = find(bytes, end, |word| equal(word, quote) | equal(word, b'\\') | equal(word, b'\n'));
        match (quote, &bytes[end..]) {
            (_, [b'\n', ..] | []) | (b'"', [b'\\', b'u' | b'\n', ..]) => return None,
            (b'"', [b'\\', ..]) | (b'\'', [b'\'', b'\'', ..]) => {
                (end, has_escapes) = (end + 2, true)
            }
            (b'\'', [b'\\', ..]) => end += 1,
            _ => break,
        }
    }
    let style = if quote == b'"' { Style::DoubleQuoted } else { Style::SingleQuoted };
    Some(Scalar { end: end + 1, style, has_escapes })
}
