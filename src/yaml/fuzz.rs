//! What the fuzz targets need of this module's private parts.

use super::tree::Style;
use super::{Dialect, Tree, libyaml, quick, trivia};

/// The quick reader either gives up or builds the tree that libyaml does.
pub fn assert_readers_agree(text: &str) {
    for dialect in [Dialect::Kubernetes, Dialect::Ansible] {
        if let Some(tree) = quick::read(text, dialect) {
            assert_eq!(Ok(tree), libyaml::read(text, dialect));
        }
    }
}

/// A document's comments, sorted, since an edit may move them or put two on one line.
pub fn comments<'a>(tree: &Tree<'a>) -> Vec<&'a str> {
    let (text, mut gaps, mut at) = (tree.text, Vec::new(), 0);
    for node in tree.nodes() {
        let (Some(style), span) = (node.style(), node.span()) else { continue };
        let start = span.start + trivia::after_properties(&text[span.clone()]);
        let start = if style == Style::Block { trivia::line_end(text, start) } else { start };
        gaps.push(&text[at..start]);
        at = span.end;
    }
    gaps.push(&text[at..]);
    let lines = gaps.into_iter().flat_map(trivia::comments);
    let mut all: Vec<_> = lines.flat_map(|line| line.split('#').skip(1)).map(str::trim).collect();
    all.sort_unstable();
    all
}
