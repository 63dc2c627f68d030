//! Feeds libyaml's events to the tree builder, with exact spans and with tags understood.

use std::borrow::Cow;
use std::io::{BufReader, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use libyaml_safer::{Encoding, Event, EventData, MappingStyle, Parser, ScalarStyle, SequenceStyle};

use super::build::{Builder, Place};
use super::tree::{Kind, Meaning, Style, Tree};
use super::{Dialect, Error, scalar, trivia};

// go-yaml reads two spellings that libyaml refuses. Each that libyaml stops at is swapped for a
// stand-in of the same length, and the document is read again.

/// Stands in for `\'` in double quotes, which go-yaml reads as `'`. It is an unassigned character.
const APOSTROPHE: &str = "\u{7fc}";
/// Stands in for a colon that ends a plain scalar in flow style: to go-yaml, `[a:, b]` holds `a:`.
const COLON: &str = "_";
const MAX_REREAD_BYTES: usize = 16 << 20;

pub fn read(text: &str, dialect: Dialect) -> Result<Tree<'_>, Error> {
    let (mut input, mut reread) = (Cow::from(text), 0);
    loop {
        let mut reader = Events {
            builder: Builder::new(text, dialect)?,
            text,
            dialect,
            bom: text.len() - text.strip_prefix('\u{feff}').unwrap_or(text).len(),
            line: 1,
            last_end: 0,
            unsafe_depth: None,
            swap: None,
            is_swapped: reread > 0,
        };
        // libyaml-safer panics on a tag that a comma follows, as in `[!, a]`.
        let result = catch_unwind(AssertUnwindSafe(|| reader.read(&input))).unwrap_or_else(|_| {
            let message = "invalid YAML here or just below; does a comma follow a tag?";
            Err(Error::new(reader.line, message))
        });
        match reader.swap {
            Some((at, stand_in)) if dialect == Dialect::Kubernetes && reread < MAX_REREAD_BYTES => {
                input.to_mut().replace_range(at..at + stand_in.len(), stand_in);
                reread += text.len();
            }
            _ => return result.map(|()| reader.builder.finish()),
        }
    }
}

struct Events<'a> {
    builder: Builder<'a>,
    text: &'a str,
    dialect: Dialect,
    /// The length of a byte-order mark, which the parser does not see.
    bom: usize,
    line: usize,
    /// Where the last token with any text ended.
    last_end: usize,
    /// The depth of the outermost open collection that is tagged `!unsafe`.
    unsafe_depth: Option<usize>,
    /// The offset of the spelling that stopped the parser, and its stand-in.
    swap: Option<(usize, &'static str)>,
    is_swapped: bool,
}

impl Events<'_> {
    fn read(&mut self, text: &str) -> Result<(), Error> {
        // libyaml skips a byte-order mark at the start of any line; other readers take it for text.
        let mut marks = text.match_indices('\u{feff}').map(|(at, _)| &text[..at]);
        if let Some(before) = marks.find(|before| before.ends_with(trivia::is_break)) {
            let line = before.split('\n').count();
            return Err(Error::new(line, "this line starts with a stray byte-order mark"));
        }
        // kubectl ends the last line too, and the parser panics on a block scalar that is not ended.
        let newline = if text.ends_with('\n') { "" } else { "\n" };
        let input = text.as_bytes()[self.bom..].chain(newline.as_bytes());
        let mut parser = Parser::new();
        parser.set_encoding(Encoding::Utf8);
        // The parser widens all that it is given to four bytes a character.
        parser.set_input(BufReader::with_capacity(2048, input));

        let mut has_document = false;
        loop {
            let event = parser.parse().map_err(|error| {
                let at = error.problem_mark().map(|mark| mark.index as usize + self.bom);
                self.swap =
                    at.and_then(|at| Some((at, stand_in(error.problem(), text.get(at..)?)?)));
                syntax_error(&error, text)
            })?;
            self.line = event.start_mark.line as usize + 1;
            match event.data {
                EventData::DocumentStart { .. } if has_document => {
                    return Err(Error::several_documents(self.line));
                }
                EventData::DocumentStart { .. } => has_document = true,
                // Kubernetes never looks at what follows.
                EventData::DocumentEnd { .. } if self.dialect == Dialect::Kubernetes => break,
                EventData::StreamEnd => break,
                _ => self.node(event)?,
            }
        }
        if !has_document {
            let place = Place { span: 0..0, line: 1 };
            self.builder.scalar(place, None, "", Style::Plain, Meaning::Inferred)?;
        }
        Ok(())
    }

    fn node(&mut self, event: Event) -> Result<(), Error> {
        let [start, end] = [event.start_mark, event.end_mark].map(|m| m.index as usize + self.bom);
        let is_past_text = end > self.text.len();
        let span = start.min(self.text.len())..end.min(self.text.len());
        let mut place = Place { span, line: self.line };
        match event.data {
            EventData::Alias { anchor } => {
                self.last_end = end;
                self.builder.alias(place, &anchor)
            }
            EventData::Scalar { anchor, tag, mut value, style, .. } => {
                let style = match style {
                    ScalarStyle::SingleQuoted => Style::SingleQuoted,
                    ScalarStyle::DoubleQuoted => Style::DoubleQuoted,
                    ScalarStyle::Literal | ScalarStyle::Folded => Style::Block,
                    _ => Style::Plain,
                };
                if style == Style::Block {
                    let spelled = &self.text[place.span.clone()];
                    place.span.end = start + block_len(spelled, is_past_text);
                    if is_past_text && self.dialect == Dialect::Ansible && value.ends_with('\n') {
                        value.pop();
                    }
                } else if style == Style::DoubleQuoted && self.is_swapped {
                    value = value.replace(APOSTROPHE, "'");
                } else if style == Style::Plain
                    && value.ends_with(COLON)
                    && self.text[place.span.clone()].ends_with(':')
                {
                    value.replace_range(value.len() - COLON.len().., ":");
                } else if start == end {
                    let at = self.place_of_nothing(place.span.start);
                    place.span = at..at;
                }
                self.last_end = place.span.end;
                let meaning = self.meaning(tag.as_deref(), style, &mut value)?;
                self.builder.scalar(place, anchor, &value, style, meaning)
            }
            EventData::MappingStart { anchor, tag, style, .. } => {
                self.open(place, anchor, tag, Kind::Mapping, style == MappingStyle::Flow)
            }
            EventData::SequenceStart { anchor, tag, style, .. } => {
                self.open(place, anchor, tag, Kind::Sequence, style == SequenceStyle::Flow)
            }
            EventData::MappingEnd | EventData::SequenceEnd => {
                self.unsafe_depth.take_if(|depth| *depth == self.builder.depth());
                let bracket = if event.data == EventData::MappingEnd { "}" } else { "]" };
                let has_bracket = &self.text[place.span] == bracket;
                if has_bracket {
                    self.last_end = end;
                }
                self.builder.close(has_bracket.then_some(end))
            }
            _ => Ok(()),
        }
    }

    fn open(
        &mut self,
        mut place: Place,
        anchor: Option<String>,
        tag: Option<String>,
        kind: Kind,
        is_flow: bool,
    ) -> Result<(), Error> {
        if self.dialect == Dialect::Ansible && tag.as_deref() == Some("!unsafe") {
            self.unsafe_depth.get_or_insert(self.builder.depth() + 1);
        }
        self.last_end = place.span.end;
        // The event takes in a bracket, and the first dash of a list that is not indented.
        if self.text[place.span.clone()].ends_with(['{', '[', '-']) {
            place.span.end -= 1;
        }
        self.builder.open(place, anchor, kind, is_flow)
    }

    /// Puts an empty scalar right after its colon, dash or `?`, or else after its key. In flow style
    /// and after `? key`, the parser puts it at the next token.
    fn place_of_nothing(&self, given: usize) -> usize {
        let next = trivia::next_token(self.text, self.last_end);
        let has_comma = self.text[next..].starts_with(',');
        let member = if has_comma { trivia::next_token(self.text, next + 1) } else { next };
        if next < given && self.text[..given].ends_with([':', '-', '?']) {
            given
        } else if next < given && self.text[next..].starts_with(':') {
            next + 1
        } else if member < given && self.text[member..].starts_with('?') {
            member + 1
        } else {
            self.last_end
        }
    }

    fn meaning(
        &self,
        tag: Option<&str>,
        style: Style,
        value: &mut String,
    ) -> Result<Meaning, Error> {
        let is_ansible = self.dialect == Dialect::Ansible;
        let standard = tag.and_then(|tag| tag.strip_prefix("tag:yaml.org,2002:"));
        let is_bare = (tag.is_none() && style == Style::Plain) || tag == Some("!");
        let meaning = match (tag, standard) {
            _ if value == "<<" && (is_bare || standard == Some("merge")) => Meaning::Merge,
            _ if is_bare && (tag.is_none() || is_ansible) => Meaning::Inferred,
            (_, Some("null" | "bool" | "int" | "float")) => Meaning::Inferred,
            (_, Some("binary")) => {
                let bytes = STANDARD.decode(value.replace(['\r', '\n'], ""));
                let bytes = bytes.map_err(|_| Error::new(self.line, "`!!binary` takes base64"))?;
                *value = String::from_utf8_lossy(&bytes).into_owned();
                Meaning::Text
            }
            (Some("!unsafe"), _) if is_ansible => Meaning::Unsafe,
            (Some("!vault" | "!vault-encrypted"), _) if is_ansible => Meaning::Vault,
            (Some(_), None) if is_ansible => {
                return Err(Error::new(self.line, "Ansible does not know this tag"));
            }
            _ => Meaning::Text,
        };
        let is_text = || match meaning {
            Meaning::Inferred => scalar::infer(value, self.dialect).is_none(),
            _ => meaning == Meaning::Text,
        };
        Ok(if self.unsafe_depth.is_some() && is_text() { Meaning::Unsafe } else { meaning })
    }
}

/// What to put at the start of `rest`, if go-yaml would have read on where libyaml had `problem`.
fn stand_in(problem: &str, rest: &str) -> Option<&'static str> {
    match rest.as_bytes() {
        [b'\\', b'\'', ..] if problem.contains("unknown escape") => Some(APOSTROPHE),
        [b':', b',' | b']' | b'}', ..] if problem.contains("unexpected ':'") => Some(COLON),
        _ => None,
    }
}

/// The length of a block scalar up to the end of its last line. Empty lines after it count only if
/// `|+` makes them part of its value.
fn block_len(spelled: &str, lacks_newline: bool) -> usize {
    let mut header = spelled[trivia::after_properties(spelled)..].chars().skip(1);
    match header.find(|c| !c.is_ascii_digit()) {
        Some('+') if lacks_newline => spelled.len(),
        Some('+') => trivia::strip_last_break(spelled).len(),
        _ => spelled.trim_end_matches(trivia::is_break).len(),
    }
}

fn syntax_error(error: &libyaml_safer::Error, text: &str) -> Error {
    let mut message = format!("invalid YAML: {}", error.problem());
    let Some(mark) = error.problem_mark() else {
        // The parser checks characters ahead of its position.
        let is_refused = |c: char| {
            (c.is_control() && !matches!(c, '\t' | '\r' | '\u{85}'))
                || matches!(c, '\u{fffe}' | '\u{ffff}')
        };
        let line = text.lines().position(|line| line.contains(is_refused)).unwrap_or(0);
        return Error::new(line + 1, message);
    };
    let mut line = mark.line;
    if let Some((context, start)) = error.context().zip(error.context_mark()) {
        message = format!("{message} {context}");
        // What was never finished is best shown where it began.
        if mark.index as usize >= text.len() || context.ends_with("simple key") {
            line = start.line;
        }
    }
    // What cannot be seen in an editor.
    let spelled = text.lines().nth(line as usize).unwrap_or_default();
    if spelled.trim_start_matches(' ').starts_with('\t') {
        message += "; indent with spaces, not tabs";
    } else if spelled.contains('\u{a0}') {
        message += "; this line has a no-break space";
    }
    Error::new(line as usize + 1, message)
}
