//! Changes some objects of one document.

use json_patch::{Patch, PatchOperation, ReplaceOperation};
use jsonptr::PointerBuf;
use serde_json::Value;

use super::ObjectId;
use super::read::Editable;
use super::split::Document;
use crate::finding::{Finding, Id, Result};
use crate::yaml::{self, Draft, Node, Splice, Tree};

/// What is to become of an object.
#[derive(Default)]
pub struct Change {
    /// The value that it goes back to first.
    pub reset: Option<Value>,
    pub patch: Patch,
}

impl From<Patch> for Change {
    fn from(patch: Patch) -> Self {
        Self { reset: None, patch }
    }
}

/// Operations, each with the pointer to the object that it is for.
type Operations<'p> = Vec<(&'p str, PatchOperation)>;

/// The splices are relative to the document's source.
pub fn make<T>(
    Editable { document, pointers }: &Editable,
    ids: &[ObjectId],
    edit: impl Fn(usize, Node) -> (Change, Option<T>),
) -> Result<(Vec<Splice>, Vec<T>)> {
    let tree = &document.parse()?;
    let (mut resets, mut patches) = (Vec::new(), Vec::new());
    let mut results = Vec::new();
    for (index, id) in ids.iter().enumerate() {
        let pointer = pointers.get(id.index).map_or("", String::as_str);
        let object = tree.root().find(pointer);
        let object = object.ok_or_else(|| fault(document, "an object to edit is missing"))?;
        let (Change { reset, patch }, result) = edit(index, object);
        let reset = reset.map(|value| ReplaceOperation { path: PointerBuf::root(), value });
        resets.extend(reset.map(|reset| (pointer, PatchOperation::Replace(reset))));
        patches.extend(patch.0.into_iter().map(|operation| (pointer, operation)));
        results.extend(result);
    }
    let mut splices = match resets.is_empty() {
        true => splices(document, tree, patches)?,
        false => vec![reset_and_patch(document, tree, resets, patches)?],
    };
    for Splice { range, text } in &mut splices {
        // The splices of all documents are held at once.
        text.shrink_to_fit();
        *range = range.start + document.offset..range.end + document.offset;
    }
    Ok((splices, results))
}

/// In two steps, so that the patches are laid out just as they would be in the earlier text.
fn reset_and_patch(
    document: &Document,
    tree: &Tree,
    resets: Operations,
    patches: Operations,
) -> Result<Splice> {
    let reset = yaml::apply(document.text, &splices(document, tree, resets)?);
    let earlier = document.with_text(&reset);
    let text = yaml::apply(&reset, &splices(&earlier, &earlier.parse()?, patches)?);
    Ok(Splice { range: 0..document.text.len(), text })
}

fn splices(document: &Document, tree: &Tree, operations: Operations) -> Result<Vec<Splice>> {
    if operations.is_empty() {
        return Ok(Vec::new());
    }
    let mut draft = Draft::new(tree);
    for (pointer, operation) in operations {
        draft.apply(pointer, operation).map_err(|why| fault(document, why))?;
    }
    draft.splices().map_err(|error| document.finding(Id::InvalidManifest, error))
}

fn fault(document: &Document, message: impl Into<String>) -> Finding {
    Finding::new(Id::Internal, message).at(document.location(1))
}
