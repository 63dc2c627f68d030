//! Spellings that Kubernetes reads, but that may not survive an edit beside them.
//!
//! They are looked for only once an edit has failed its verification, to say what to mend.

use super::Error;
use super::tree::{Node, Style, Tree};
use super::trivia::{is_break, next_token};

impl Tree<'_> {
    pub(super) fn obstacle(&self) -> Option<Error> {
        let find = |is_it: fn(&Node) -> bool| self.nodes().find(is_it).map(Node::line);
        [
            (self.excess(), "this text is past the end of the object; remove it"),
            (self.odd_break(), "a lone CR, U+0085, U+2028 or U+2029 stops an edit; use a newline"),
            (find(looks_like_syntax), "text that looks like YAML syntax stops an edit; quote it"),
            (find(lacks_key), "a `?` without a key stops an edit; remove it"),
            (self.tab(), "a tab stops an edit; use spaces"),
        ]
        .into_iter()
        .find_map(|(line, message)| Some(Error::new(line?, message)))
    }

    /// The line of any text after the root, which Kubernetes ignores.
    pub(super) fn excess(&self) -> Option<usize> {
        let at = next_token(self.text, self.root().span().end);
        (at < self.text.len()).then(|| self.line_at(at))
    }

    /// The value of a block scalar can change when one kind of line break meets another.
    fn odd_break(&self) -> Option<usize> {
        self.nodes().find(|node| node.style() == Some(Style::Block))?;
        let mut breaks = self.text.match_indices(is_break).map(|(at, _)| at);
        let is_newline =
            |at: usize| ["\n", "\r\n"].iter().any(|it| self.text[at..].starts_with(it));
        breaks.find(|&at| !is_newline(at)).map(|at| self.line_at(at))
    }

    /// In YAML, whether a tab may stand between tokens depends on the token before it.
    fn tab(&self) -> Option<usize> {
        let mut scalars = self.nodes().filter(|node| node.style().is_some()).peekable();
        let mut tabs = self.text.match_indices('\t').map(|(at, _)| at).filter(|_| !self.is_json);
        let outside_scalars = tabs.find(|&at| {
            while scalars.next_if(|scalar| scalar.span().end <= at).is_some() {}
            scalars.peek().is_none_or(|scalar| at < scalar.span().start)
        });
        outside_scalars.map(|at| self.line_at(at))
    }

    fn line_at(&self, at: usize) -> usize {
        self.text[..at].split('\n').count()
    }
}

/// `[a:, -, ...]` holds three strings, but only until a blank follows one or it starts a line.
fn looks_like_syntax(node: &Node) -> bool {
    let is_mark = |word: &str| {
        word == "-" || word.ends_with(':') || ["---", "..."].iter().any(|it| word.starts_with(it))
    };
    node.as_str()
        .filter(|_| node.style() == Some(Style::Plain))
        .is_some_and(|text| text.starts_with('\u{feff}') || text.split_whitespace().any(is_mark))
}

/// In `[?, a]` the parser takes whatever follows the `?` for the missing key.
fn lacks_key(node: &Node) -> bool {
    node.is_lone_pair() && node.children().next().is_some_and(|key| key.span().is_empty())
}
