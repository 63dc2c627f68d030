//! Walks a document beside its new value, and changes the text only where the two differ.
//!
//! The walk is in document order, so an anchor is settled before any alias of it is met. An alias
//! whose anchor no longer holds what is wanted in its place is written out.

use std::collections::HashMap;
use std::ops::Range;

use serde_json::{Map, Value};

use super::draft::{self, Change, Draft};
use super::emit::{Layout, Member, has_members};
use super::plan::{Fate, Plan};
use super::splice::Splice;
use super::tree::{Kind, Node, Style, Tree};
use super::trivia::{self, column, ends_line, indentation, line_end, next_token, strip_last_break};

pub fn splices(Draft { tree, root: change }: &Draft) -> Vec<Splice> {
    let mut editor = Editor {
        tree,
        text: tree.text,
        layout: Layout::of(tree),
        changed: (matches!(change, Change::Becomes(_)) && tree.has_aliases()).then(HashMap::new),
        splices: Vec::new(),
    };
    let root = tree.root();
    editor.make(Seat { start: root.span().start, key: None, value: root, column: None }, change);
    editor.splices
}

/// A member of a collection as it is written.
#[derive(Clone, Copy)]
struct Seat<'t> {
    /// At the key, or the `?` or dash.
    start: usize,
    key: Option<Node<'t>>,
    value: Node<'t>,
    /// Of `start`, in block style.
    column: Option<usize>,
}

impl<'t> Seat<'t> {
    fn end(self) -> usize {
        self.value.span().end
    }

    fn slots(self) -> Range<usize> {
        self.key.unwrap_or(self.value).index..self.value.subtree().end
    }

    /// The node that the member's text ends with. In `{a}` and `? a` that is the key.
    fn last(self) -> Node<'t> {
        let [before, last] = [2, 1].map(|back| self.value.tree.node(self.slots().end - back));
        let is_implied = last.span().is_empty() && last.span().start == before.span().end;
        if is_implied && before.style().is_some() { before } else { last }
    }

    /// What must come between this member and a comma or bracket, lest it become part of a `a:`.
    fn padding(self) -> &'static str {
        let last = self.last();
        let is_bare = last.style() == Some(Style::Plain) && last.span().end == self.end();
        if is_bare && last.scalar().is_some_and(|(text, _)| text.is_empty()) { " " } else { "" }
    }
}

struct Editor<'t, 'v> {
    tree: &'t Tree<'t>,
    text: &'t str,
    layout: Layout<'t>,
    /// In a document with aliases: the slots that were edited, with their new value, or are gone.
    changed: Option<HashMap<usize, Option<&'v Value>>>,
    splices: Vec<Splice>,
}

impl<'t, 'v> Editor<'t, 'v> {
    fn make(&mut self, seat: Seat<'t>, change: &'v Change) {
        let (changed, appended) = match change {
            Change::Becomes(value) => return self.edit(seat, value),
            Change::Within { changed, appended } => (changed, appended),
        };
        let seats = self.seats(seat.value);
        for &seat in &seats {
            changed.get(&seat.value.index).inspect(|change| self.make(seat, change));
        }
        if let Some(&last) = seats.last().filter(|_| !appended.is_empty()) {
            self.append(&draft::members(appended).collect::<Vec<_>>(), last);
        }
    }

    fn edit(&mut self, seat: Seat<'t>, new: &'v Value) {
        let node = seat.value;
        if node.equals(new) {
            return self.keep(seat);
        }
        if self.change_behind(node) == Some(Some(new)) {
            return;
        }
        let is_block_mapping = node.is(Kind::Mapping) && !node.is_flow();
        match (Plan::new(node, new).filter(|_| !node.is_lone_pair()), new) {
            (Some(plan), _) => self.follow(node, &plan),
            (None, Value::Object(map)) if is_block_mapping && !map.is_empty() => {
                self.refill(node, map);
            }
            (None, _) => return self.replace(seat, new),
        }
        self.changed.iter_mut().for_each(|changed| _ = changed.insert(node.index, Some(new)));
    }

    /// Gives a block mapping all new entries in the place of its last, so that comments stay put.
    fn refill(&mut self, mapping: Node<'t>, new: &Map<String, Value>) {
        let seats = self.seats(mapping);
        seats.windows(2).for_each(|pair| self.remove_up_to(pair[0], pair[1].start));
        let Some(&last @ Seat { column: Some(column), .. }) = seats.last() else { return };
        let members = new.iter().map(|(key, value)| Member { key: Some(key), value });
        let lines: Vec<_> =
            members.map(|member| self.layout.block_member(member, column)).collect();
        let text = lines.join(&self.layout.line(column));
        self.overwrite(last, last.start..last.end(), last.slots(), text);
    }

    /// Keeps a value as it is, whatever became of the anchors that it uses.
    fn keep(&mut self, seat: Seat<'t>) {
        if self.change_behind(seat.value).is_some() {
            self.replace(seat, &seat.value.value());
        } else if self.changed.as_ref().is_some_and(|changed| !changed.is_empty()) {
            for seat in self.seats(seat.value) {
                self.keep_key(seat);
                self.keep(seat);
            }
        }
    }

    fn keep_key(&mut self, seat: Seat<'t>) {
        if let Some(key) = seat.key.filter(|&key| self.change_behind(key).is_some()) {
            self.push(key.span(), self.layout.string(&key.key(), Style::Plain));
        }
    }

    /// For an alias of a node that changed, what that node became.
    fn change_behind(&self, node: Node) -> Option<Option<&'v Value>> {
        self.changed.as_ref().filter(|_| node.is_alias())?.get(&node.resolved().index).copied()
    }

    fn follow(&mut self, collection: Node<'t>, plan: &Plan<'v>) {
        let seats = self.seats(collection);
        let last_to_stay = plan.fates.iter().rposition(Fate::stays);
        let mut inserted = plan.inserted.iter().peekable();
        let mut stayed = None;
        for (position, (&seat, fate)) in seats.iter().zip(&plan.fates).enumerate() {
            while let Some(&(_, member)) = inserted.next_if(|(before, _)| *before == position) {
                self.insert(member, stayed, seat);
            }
            if fate.stays() {
                self.keep_key(seat);
                stayed = Some(seat);
            }
            match (*fate, stayed, seat.column) {
                (Fate::Keep, ..) => self.keep(seat),
                (Fate::Become(value), ..) => self.edit(seat, value),
                (Fate::Remove, Some(stayed), Some(column)) => {
                    self.remove_lines(seat, column, stayed)
                }
                (Fate::Remove, Some(stayed), None) if last_to_stay < Some(position) => {
                    // The last member goes with the comma before it.
                    let range = seats[position - 1].end()..seat.end();
                    self.overwrite(seat, range, seat.slots(), stayed.padding().to_owned());
                }
                (Fate::Remove, ..) => self.remove_up_to(seat, seats[position + 1].start),
            }
        }
        if let Some(&last) = seats.last().filter(|_| !plan.appended.is_empty()) {
            self.append(&plan.appended, last);
        }
    }

    fn seats(&self, collection: Node<'t>) -> Vec<Seat<'t>> {
        let (text, is_flow) = (self.text, collection.is_flow());
        let column = (!is_flow).then(|| column(text, collection.body()));
        let mut at = collection.body();
        at += usize::from(is_flow && text[at..].starts_with(['{', '[']));
        let mut children = collection.children();
        let next = || {
            let key = if collection.is(Kind::Mapping) { children.next() } else { None };
            let value = children.next()?;
            let mut start = next_token(text, at);
            if text[start..].starts_with(',') {
                start = next_token(text, start + 1);
            }
            at = value.span().end;
            Some(Seat { start, key, value, column })
        };
        std::iter::from_fn(next).collect()
    }

    fn replace(&mut self, seat: Seat<'t>, new: &Value) {
        let (old, layout) = (seat.value, &self.layout);
        let stays_flow = old.is_flow() && old.children().next().is_some();
        let block_column = seat.column.filter(|_| has_members(new) && !stays_flow);
        let inline = || match (new, old.style()) {
            (Value::String(text), Some(style)) => layout.string(text, style),
            _ => layout.flow(new, indentation(self.text, seat.start)),
        };

        // As in `? a` and `{a}`.
        if let Some(key) = seat.key.filter(|key| key.span().end == seat.end()) {
            return match seat.column {
                Some(column) => {
                    let text = layout.line(column) + ":" + &layout.after_colon(new, column);
                    self.push_after_line(seat.end(), text);
                }
                // The key was an alias, and has just been written out.
                None if self.change_behind(key).is_some() => {
                    self.push(seat.end()..seat.end(), format!(": {}", inline()));
                }
                None => {
                    let text =
                        layout.flow_member(Member { key: Some(&key.key()), value: new }, None);
                    self.overwrite(seat, seat.start..seat.end(), seat.slots(), text);
                }
            };
        }
        let was_inline =
            old.is_flow() || old.is_alias() || old.style().is_some_and(|s| s != Style::Block);
        if block_column.is_none() && was_inline && !old.span().is_empty() {
            return self.overwrite(seat, old.span(), old.subtree(), inline());
        }
        let indicator = seat.key.map_or(seat.start, |key| next_token(self.text, key.span().end));
        // A chart renders null as a bare key, and `undo` is to give that line back as it was.
        let key_line = line_end(self.text, indicator);
        if new.is_null() && seat.key.is_some() && key_line < old.span().start {
            return self.overwrite(seat, key_line..seat.end(), old.subtree(), String::new());
        }
        let range = (indicator + 1).min(old.span().start)..seat.end();
        match block_column {
            Some(column) if seat.key.is_some() => {
                // In two steps, so that a comment stays on the line of its key.
                let lines = layout.after_colon(new, column);
                self.overwrite(seat, range, old.subtree(), String::new());
                self.push_after_line(seat.end(), lines);
            }
            Some(column) => {
                self.overwrite(seat, range, old.subtree(), layout.after_dash(new, column));
            }
            None => self.overwrite(seat, range, old.subtree(), format!(" {}", inline())),
        }
    }

    fn insert(&mut self, member: Member, previous: Option<Seat>, next: Seat) {
        let layout = &self.layout;
        let text = match (next.column, previous) {
            // Comments above the next item are about that item.
            (Some(_), Some(previous)) => return self.append(&[member], previous),
            (Some(column), None) => layout.block_member(member, column) + &layout.line(column),
            (None, _) => {
                let indent = indentation(self.text, next.start);
                layout.flow_member(member, indent) + "," + &self.flow_gap(indent)
            }
        };
        self.push(next.start..next.start, text);
    }

    fn append(&mut self, members: &[Member], last: Seat) {
        let (layout, end) = (&self.layout, last.end());
        if let Some(column) = last.column {
            // An empty line with a tab in it is valid only below the plain scalar that it follows.
            let gap = &self.text[end..next_token(self.text, end)];
            let end =
                end + gap.split('#').next().and_then(|blanks| blanks.rfind('\t')).unwrap_or(0);
            return self.push_after_line(end, layout.block_members(members, column));
        }
        let indent = indentation(self.text, last.start);
        let spell = |&member| self.flow_gap(indent) + &layout.flow_member(member, indent);
        let text = members.iter().map(spell).collect::<Vec<_>>().join(",");
        let comma = Some(next_token(self.text, end)).filter(|&at| self.text[at..].starts_with(','));
        match comma {
            Some(comma) if indent.is_some() && ends_line(self.text, comma + 1) => {
                self.push_after_line(comma, text + ",");
            }
            None if indent.is_some() && ends_line(self.text, end) => {
                self.push(end..end, format!("{},", last.padding()));
                self.push_after_line(end, text);
            }
            _ => self.push(end..end, format!("{},{text}{}", last.padding(), self.comment_gap(end))),
        }
    }

    /// What follows the comma before a member with this indentation, or with no line of its own.
    fn flow_gap(&self, indent: Option<&str>) -> String {
        indent.map_or(self.layout.space.into(), |indent| [self.layout.newline, indent].concat())
    }

    /// Removes a member by letting the next take its place.
    fn remove_up_to(&mut self, seat: Seat, next: usize) {
        let line = self.comment_line(seat);
        let comments = self.salvage(seat.start..next, seat.slots());
        self.push(seat.start..next, comments.iter().flat_map(|text| [*text, &line]).collect());
    }

    /// Removes a block member's lines, which lie below a member that stays.
    fn remove_lines(&mut self, seat: Seat, column: usize, stayed: Seat) {
        let start = strip_last_break(&self.text[..seat.start]).len();
        let mut end = line_end(self.text, seat.end());
        // Empty lines and deep comments that moved up to a block scalar would become part of it.
        if stayed.last().style() == Some(Style::Block) {
            end = next_token(self.text, end);
            // The next token needs its line break, and so does a last line that had one, unless
            // that break belongs to the member's own `|+`.
            if end < self.text.len() || self.text.ends_with(trivia::is_break) {
                end = strip_last_break(&self.text[..end]).len().max(seat.end());
            }
        }
        let line = self.layout.line(column);
        let comments = self.salvage(start..end, seat.slots());
        self.push(start..end, comments.iter().flat_map(|text| [&line, *text]).collect());
    }

    /// Puts `text` in the place of `range`, which holds `slots`, followed by the range's comments.
    fn overwrite(&mut self, seat: Seat, range: Range<usize>, slots: Range<usize>, text: String) {
        let comments = self.salvage(range.clone(), slots);
        let rest = self.text[range.end..].trim_start_matches(trivia::is_blank);
        let text = if comments.is_empty() {
            text + self.comment_gap(range.end)
        } else {
            let line = self.comment_line(seat);
            let is_followed = seat.column.is_none() || rest.starts_with('#');
            format!("{text} {}{}", comments.join(&line), if is_followed { &line } else { "" })
        };
        self.push(range, text);
    }

    /// A comment may touch a quote or a bracket, but would become part of new plain text before it.
    fn comment_gap(&self, at: usize) -> &'static str {
        if self.text[at..].starts_with('#') { " " } else { "" }
    }

    fn comment_line(&self, seat: Seat) -> String {
        let indent = || indentation(self.text, seat.start).map(str::len);
        self.layout.line(seat.column.or_else(indent).unwrap_or(2))
    }

    /// Gives up `slots`, and returns the comments in the `range` that holds them.
    fn salvage(&mut self, range: Range<usize>, slots: Range<usize>) -> Vec<&'t str> {
        let (mut comments, mut at) = (Vec::new(), range.start);
        for node in slots.clone().map(|index| self.tree.node(index)) {
            let (Some(style), span) = (node.style(), node.span()) else { continue };
            let mut content = span.start + trivia::after_properties(&self.text[span.clone()]);
            if style == Style::Block {
                content = line_end(self.text, content);
            }
            comments.extend(trivia::comments(&self.text[at..content]));
            at = span.end;
        }
        comments.extend(trivia::comments(&self.text[at..range.end]));
        if let Some(changed) = &mut self.changed {
            changed.extend(slots.map(|index| (index, None)));
        }
        comments
    }

    /// `text` starts with a newline.
    fn push_after_line(&mut self, at: usize, mut text: String) {
        let end = line_end(self.text, at);
        // After a bare CR, `|+` must neither lose an empty line nor gain one.
        if self.text[..end].ends_with('\r') {
            // At the end of the text the reader has made a CRLF of it, since it ends the last line.
            let newline = if end == self.text.len() { "\n" } else { "\r\n" };
            text.replace_range(..self.layout.newline.len(), newline);
        }
        self.push(end..end, text);
    }

    fn push(&mut self, range: Range<usize>, text: String) {
        // A removal may have taken the lines up to a later point.
        let done = self.splices.last().map_or(0, |splice| splice.range.end);
        self.splices.push(Splice { range: range.start.max(done)..range.end.max(done), text });
    }
}
