//! From documents to objects: parses what cannot be skipped, flattens Lists, calls the visitor.

use std::cell::LazyCell;

use serde_json::Value;

use super::split::{self, Document};
use super::{Interest, Object, ObjectId, Source, list, parallel, skip};
use crate::finding::{Finding, Id, Location, Result};
use crate::yaml::{Node, Tree};

/// A tree is two or three times the size of its text. With documents shorter than this, the
/// workloads themselves take most of the memory that a run may use.
const WORTH_KEEPING: usize = 1500;

pub struct Reader<'f, T> {
    pub interest: &'f (dyn Fn(&str) -> Interest + Sync),
    pub visit: &'f (dyn Fn(&Object) -> Result<Option<T>> + Sync),
    pub keeps_trees: bool,
}

pub struct Parsed<'a> {
    pub document: Document<'a>,
    /// `None` where it is better parsed again.
    pub tree: Option<Box<Tree<'a>>>,
    /// From the root to each of its objects. None are listed if the root is the only one.
    pub pointers: Vec<String>,
}

/// Where an object is that was of no interest, so that it can be read later after all.
pub struct Skipped<'a> {
    pub kind: String,
    pub document: Document<'a>,
    /// Whether `document` was cut from a List.
    is_item: bool,
}

pub struct Found<'a, T> {
    pub results: Vec<T>,
    pub documents: Vec<Parsed<'a>>,
    pub skipped: Vec<Skipped<'a>>,
    pub function_config: Option<(Value, Location)>,
}

impl<T> Found<'_, T> {
    fn nothing() -> Self {
        Self {
            results: Vec::new(),
            documents: Vec::new(),
            skipped: Vec::new(),
            function_config: None,
        }
    }

    fn all(parts: impl IntoIterator<Item = Result<Self>>) -> Result<Self> {
        parts.into_iter().try_fold(Self::nothing(), |mut all, part| {
            let part = part?;
            all.results.extend(part.results);
            all.documents.extend(part.documents);
            all.skipped.extend(part.skipped);
            all.function_config = all.function_config.or(part.function_config);
            Ok(all)
        })
    }
}

/// What says what an object is.
#[derive(Clone, Copy, Default)]
struct Type<'t> {
    api_version: &'t str,
    kind: &'t str,
}

impl<'t> Type<'t> {
    fn of(node: Node<'t>, implied: Self, document: &Document) -> Result<Self> {
        let field = |name, implied| match node.get(name).filter(|value| !value.is_null()) {
            Some(value) => value.as_str().ok_or_else(|| {
                let error = Finding::new(Id::InvalidManifest, format!("`{name}` must be a string"));
                error.at(document.location(node.entry(name).map_or(1, |entry| entry.line)))
            }),
            None => Ok(implied),
        };
        let kind = field("kind", implied.kind)?;
        let problem = match (node.is_mapping(), kind) {
            (false, _) => "expected a Kubernetes object: a mapping with `apiVersion` and `kind`",
            (true, "") => "this object has no `kind`",
            _ => return Ok(Self { api_version: field("apiVersion", implied.api_version)?, kind }),
        };
        Err(Finding::new(Id::InvalidManifest, problem).at(document.location(node.line())).into())
    }

    /// The type of this list's items, if they name none.
    fn of_items(self) -> Self {
        Self { kind: self.kind.strip_suffix("List").unwrap_or(self.kind), ..self }
    }
}

/// An object in a tree, and the pointer to it.
type Member<'t> = (Node<'t>, Type<'t>, String);

impl<T: Send> Reader<'_, T> {
    pub fn read<'a>(&self, sources: &'a [Source]) -> Result<Found<'a, T>> {
        let (mut documents, mut end) = (Vec::new(), Ok(()));
        for (index, source) in sources.iter().enumerate() {
            let all;
            (all, end) = split::split(index, source);
            documents.extend(all);
            if end.is_err() {
                break;
            }
        }
        let bytes = documents.iter().map(|document| document.text.len()).sum();
        let found = Found::all(parallel::map(&documents, bytes, |d| self.document(*d)))?;
        end.map(|()| found)
    }

    /// Visits the objects of interest in the document of one that was skipped.
    pub fn revisit(&self, Skipped { kind, document, is_item }: &Skipped<'_>) -> Result<Vec<T>> {
        let implied = is_item.then_some(Type { api_version: "", kind });
        Ok(self.objects(*document, document.parse()?, implied)?.results)
    }

    fn skip<'a>(&self, kind: &str, document: Document<'a>, is_item: bool) -> Found<'a, T> {
        let skipped =
            self.keeps_trees.then(|| Skipped { kind: kind.to_owned(), document, is_item });
        Found { skipped: Vec::from_iter(skipped), ..Found::nothing() }
    }

    fn document<'a>(&self, document: Document<'a>) -> Result<Found<'a, T>> {
        if let Some(kind) = skip::unwanted_kind(&document, "", self.interest) {
            return Ok(self.skip(kind, document, false));
        }
        if let Some(found) = self.list_by_item(document) {
            return found;
        }
        let tree = document.parse()?;
        if tree.root().is_null() {
            return Ok(Found::nothing());
        }
        let own_type = Type::of(tree.root(), Type::default(), &document)?;
        let function_config = function_config(tree.root(), own_type, &document);
        Ok(Found { function_config, ..self.objects(document, tree, None)? })
    }

    /// Reads a List an item at a time, or gives `None` if it has to be parsed whole.
    fn list_by_item<'a>(&self, list: Document<'a>) -> Option<Result<Found<'a, T>>> {
        let cut = list::cut(&list)?;
        let envelope = list.with_text(&cut.envelope).parse().ok().filter(|t| !t.has_aliases())?;
        let items = envelope.root().entry("items")?;
        if cut.items_line.is_some_and(|line| line != items.line || !items.value.is_null()) {
            return None;
        }
        let own_type = match Type::of(envelope.root(), Type::default(), &list) {
            Ok(own_type) => own_type,
            Err(error) => return Some(Err(error)),
        };
        let implied = own_type.of_items();
        let items: Vec<_> = list.parts(cut.items).collect();
        let found = parallel::map(&items, list.text.len(), |&item| match item.is_json {
            true => Some(match skip::unwanted_kind(&item, implied.kind, self.interest) {
                Some(kind) => Ok(self.skip(kind, item, true)),
                None => item.parse().and_then(|tree| self.objects(item, tree, Some(implied))),
            }),
            // The limit on aliases is for the List as a whole.
            false => {
                let tree = item.parse().ok().filter(|tree| !tree.has_aliases())?;
                Some(self.objects(item, tree, Some(implied)))
            }
        });
        if found.iter().any(Option::is_none) {
            return None;
        }
        let function_config = function_config(envelope.root(), own_type, &list);
        Some(
            Found::all(found.into_iter().flatten()).map(|found| Found { function_config, ..found }),
        )
    }

    /// Visits the objects of a document, or of an item that was cut from a List of `implied`.
    fn objects<'a>(
        &self,
        document: Document<'a>,
        tree: Tree<'a>,
        implied: Option<Type>,
    ) -> Result<Found<'a, T>> {
        let (root, pointer) = match tree.root().item(0) {
            Some(item) if implied.is_some() && !document.is_json => (item, "/0"),
            _ => (tree.root(), ""),
        };
        let mut members = Vec::new();
        let end = flatten(root, implied, pointer.into(), &document, &mut members);
        let unwanted =
            members.extract_if(.., |(_, own, _)| (self.interest)(own.kind) == Interest::Never);
        let skipped = Found::all(
            unwanted.map(|(_, own, _)| Ok(self.skip(own.kind, document, implied.is_some()))),
        )?;

        let numbered: Vec<_> = members.iter().enumerate().collect();
        let results = parallel::map(&numbered, document.text.len(), |&(index, member)| {
            let &(node, Type { api_version, kind }, _) = member;
            let id = ObjectId { document: document.id(), index };
            let (value, document) = (&LazyCell::new(|| node.value_where("", &is_read)), &document);
            (self.visit)(&Object { id, api_version, kind, value, node, document })
        });
        let results = results.into_iter().filter_map(Result::transpose).collect::<Result<_>>()?;
        end?;

        let mut found = Found { results, ..skipped };
        if self.keeps_trees && !found.results.is_empty() {
            let pointers = members.iter().map(|(.., pointer)| pointer);
            let pointers = pointers.filter(|pointer| !pointer.is_empty()).cloned().collect();
            let tree = (document.text.len() >= WORTH_KEEPING).then(|| Box::new(tree));
            found.documents = vec![Parsed { document, tree, pointers }];
        }
        Ok(found)
    }
}

/// A container's settings are most of a workload, and no reader wants them.
fn is_read(under: &str, key: &str) -> bool {
    match under {
        "containers" | "initContainers" => matches!(
            key,
            "name" | "image" | "command" | "args" | "env" | "ports" | "resources" | "restartPolicy"
        ),
        "env" => key == "name",
        _ => true,
    }
}

/// To kubectl, anything with `items` is a List, whatever its kind.
fn flatten<'t>(
    node: Node<'t>,
    implied: Option<Type<'t>>,
    pointer: String,
    document: &Document,
    members: &mut Vec<Member<'t>>,
) -> Result<()> {
    let own_type = Type::of(node, implied.unwrap_or_default(), document)?;
    let items = node.get("items").and_then(|_| node.entry("items"));
    match (items.as_ref().and_then(|entry| entry.value.items()), items) {
        (Some(items), _) => {
            for (index, item) in items.into_iter().enumerate() {
                let pointer = format!("{pointer}/items/{index}");
                flatten(item, Some(own_type.of_items()), pointer, document, members)?;
            }
        }
        (None, Some(entry)) if implied.is_none() => {
            if !entry.value.is_null() {
                let error = Finding::new(Id::InvalidManifest, "`items` must be a list");
                return Err(error.at(document.location(entry.line)).into());
            }
        }
        (None, _) => members.push((node, own_type, pointer)),
    }
    Ok(())
}

fn function_config(root: Node, own_type: Type, document: &Document) -> Option<(Value, Location)> {
    let is_kustomize = own_type.api_version.starts_with("config.kubernetes.io/");
    let is_resource_list = is_kustomize && own_type.kind == "ResourceList";
    let config = root.entry("functionConfig").filter(|_| is_resource_list)?;
    (!config.value.is_null()).then(|| (config.value.value(), document.location(config.line)))
}
