//! Assembles a tree from a parser's events, and enforces the limits before anything expands.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::tree::{Kind, Meaning, Node, Shape, Slot, Style, Tree};
use super::{Dialect, Error};

const MAX_MIB: usize = 64;
const MAX_BYTES: usize = MAX_MIB << 20;
pub const MAX_DEPTH: usize = 256;
/// `[a,a,a]` has a node in every two bytes, so the size of a text does not bound that of its tree.
/// The API server stores no object with half as many.
pub const MAX_NODES: usize = 2_000_000;
/// What a node adds to an expansion besides its text, so that empty nodes count too.
const NODE_BYTES: usize = 32;
const LONG_LIST: usize = 100;

/// Where an event stands in the text.
pub struct Place {
    pub span: Range<usize>,
    pub line: usize,
}

/// How large a node is with its aliases expanded.
#[derive(Clone, Copy)]
struct Size {
    bytes: usize,
    depth: usize,
}

struct Open {
    index: usize,
    children: usize,
    size: Size,
    is_anchored: bool,
}

pub struct Builder<'a> {
    tree: Tree<'a>,
    open: Vec<Open>,
    anchors: HashMap<String, usize>,
    /// Of the anchored nodes that are complete.
    sizes: HashMap<usize, Size>,
    expanded: usize,
}

/// The steps of assembly that the quick reader and JSON's take too.
impl<'a> Tree<'a> {
    pub(super) fn empty(text: &'a str, dialect: Dialect, is_json: bool) -> Result<Self, Error> {
        if text.len() > MAX_BYTES {
            let message = format!("this document is over the limit of {MAX_MIB} MiB");
            return Err(Error::limit(1, message));
        }
        let slots = Vec::with_capacity((text.len() / 7).min(1 << 12));
        let (unescaped, long_lists) = (String::new(), BTreeMap::new());
        Ok(Self { text, dialect, is_json, slots, unescaped, long_lists })
    }

    /// A scalar whose spelling ends at `end`. Its value is stored only if that does not hold it.
    pub(super) fn scalar_shape(
        &mut self,
        end: usize,
        value: &str,
        style: Style,
        meaning: Meaning,
    ) -> Shape {
        let quote = usize::from(matches!(style, Style::SingleQuoted | Style::DoubleQuoted));
        let spelled = &self.text[..end - quote];
        let is_slice = value.as_bytes().as_ptr_range().end == spelled.as_bytes().as_ptr_range().end;
        let at = if is_slice || spelled.ends_with(value) {
            spelled.len() - value.len()
        } else {
            self.unescaped.push_str(value);
            self.text.len() + self.unescaped.len() - value.len()
        };
        Shape::Scalar { style, meaning, at: at as u32, len: value.len() as u32 }
    }

    /// Ends the collection in slot `index`, whose descendants are all the slots after it.
    #[inline]
    pub(super) fn close(&mut self, index: usize, end: u32) {
        let count = self.slots.len() as u32;
        let slot = &mut self.slots[index];
        slot.end = end;
        if let Shape::Collection { after, .. } = &mut slot.shape {
            *after = count;
        }
    }

    #[inline]
    pub(super) fn index_list(&mut self, index: usize, children: usize) {
        let node = self.node(index);
        if children >= LONG_LIST && node.is(Kind::Sequence) {
            let items = node.children().map(|item| item.index).collect();
            self.long_lists.insert(index, items);
        }
    }

    #[inline]
    pub(super) fn check_size(&self, line: usize) -> Result<(), Error> {
        if self.slots.len() > MAX_NODES {
            let message = "this document is over the limit of 2,000,000 keys and values";
            return Err(Error::limit(line, message.to_owned()));
        }
        Ok(())
    }

    pub(super) fn shrunk(mut self) -> Self {
        self.slots.shrink_to_fit();
        self.unescaped.shrink_to_fit();
        self
    }
}

impl<'a> Builder<'a> {
    pub fn new(text: &'a str, dialect: Dialect) -> Result<Self, Error> {
        Ok(Self {
            tree: Tree::empty(text, dialect, false)?,
            open: Vec::new(),
            anchors: HashMap::new(),
            sizes: HashMap::new(),
            expanded: text.len(),
        })
    }

    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn scalar(
        &mut self,
        place: Place,
        anchor: Option<String>,
        value: &str,
        style: Style,
        meaning: Meaning,
    ) -> Result<(), Error> {
        let shape = self.tree.scalar_shape(place.span.end, value, style, meaning);
        let size = Size { bytes: NODE_BYTES + value.len(), depth: 0 };
        let is_anchored = anchor.is_some();
        let index = self.push(place, anchor, shape);
        self.complete(index, size, is_anchored)
    }

    pub fn alias(&mut self, place: Place, anchor: &str) -> Result<(), Error> {
        let line = place.line;
        let Some(&target) = self.anchors.get(anchor) else {
            let message = "this alias names no anchor; quote a value that starts with `*`";
            return Err(Error::new(line, message));
        };
        let Some(&size) = self.sizes.get(&target) else {
            return Err(Error::new(line, "this alias stands inside the node that it names"));
        };
        self.check_depth(size.depth, line)?;
        self.expanded += size.bytes;
        if self.expanded > MAX_BYTES {
            let message = format!("aliases expand this document past the limit of {MAX_MIB} MiB");
            return Err(Error::limit(line, message));
        }
        let index = self.push(place, None, Shape::Alias { target: target as u32 });
        self.complete(index, size, false)
    }

    /// Starts a collection whose bracket, first key or first dash is at the end of `place`.
    pub fn open(
        &mut self,
        place: Place,
        anchor: Option<String>,
        kind: Kind,
        is_flow: bool,
    ) -> Result<(), Error> {
        self.check_depth(1, place.line)?;
        let shape = Shape::Collection { kind, is_flow, body: place.span.end as u32, after: 0 };
        let is_anchored = anchor.is_some();
        let index = self.push(place, anchor, shape);
        let size = Size { bytes: NODE_BYTES, depth: 1 };
        self.open.push(Open { index, children: 0, size, is_anchored });
        Ok(())
    }

    /// Ends a collection: after its bracket if it has one, else with its last child.
    pub fn close(&mut self, bracket_end: Option<usize>) -> Result<(), Error> {
        let Some(Open { index, children, size, is_anchored }) = self.open.pop() else {
            return Ok(());
        };
        self.tree.close(index, bracket_end.map_or(self.tree.slots[index].end, |end| end as u32));
        self.tree.index_list(index, children);
        self.complete(index, size, is_anchored)
    }

    pub fn finish(self) -> Tree<'a> {
        self.tree.shrunk()
    }

    fn push(&mut self, Place { span, line }: Place, anchor: Option<String>, shape: Shape) -> usize {
        let index = self.tree.slots.len();
        let (start, end, line) = (span.start as u32, span.end as u32, line as u32);
        self.tree.slots.push(Slot { start, end, line, shape });
        if let Some(anchor) = anchor {
            self.anchors.insert(anchor, index);
        }
        index
    }

    /// Counts a finished node into its parent.
    fn complete(&mut self, index: usize, size: Size, is_anchored: bool) -> Result<(), Error> {
        self.tree.check_size(self.tree.node(index).line())?;
        if is_anchored {
            self.sizes.insert(index, size);
        }
        let Some(parent) = self.open.last_mut() else { return Ok(()) };
        parent.children += 1;
        parent.size.bytes += size.bytes;
        parent.size.depth = parent.size.depth.max(size.depth + 1);
        self.tree.slots[parent.index].end = self.tree.slots[index].end;

        let node = self.tree.node(index);
        if !self.tree.node(parent.index).is(Kind::Mapping) {
            Ok(())
        } else if parent.children % 2 == 1 && size.depth > 0 {
            let message = "a key cannot be a mapping or a list; is this an unrendered `{{ }}`?";
            Err(Error::new(node.line(), message))
        } else if parent.children % 2 == 0 && self.tree.node(index - 1).is_merge() {
            check_merge(node)
        } else {
            Ok(())
        }
    }

    fn check_depth(&self, more: usize, line: usize) -> Result<(), Error> {
        check_depth(self.depth() + more, line)
    }
}

pub fn check_depth(depth: usize, line: usize) -> Result<(), Error> {
    if depth > MAX_DEPTH {
        let message = format!("nesting is over the limit of {MAX_DEPTH} levels");
        return Err(Error::limit(line, message));
    }
    Ok(())
}

fn check_merge(value: Node) -> Result<(), Error> {
    let merged = value.items().unwrap_or_else(|| vec![value]);
    match merged.iter().find(|node| node.collection(Kind::Mapping).is_none()) {
        Some(node) => Err(Error::new(node.line(), "`<<` takes a mapping or a list of mappings")),
        None => Ok(()),
    }
}
