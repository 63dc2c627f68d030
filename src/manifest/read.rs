//! From documents to objects: parses what cannot be skipped, flattens Lists, calls the visitor.

use std::cell::LazyCell;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::Value;

use super::list::Style;
use super::split::{self, Document};
use super::{Interest, Object, ObjectId, Source, list, parallel, skip};
use crate::finding::{Finding, Id, Location, Result};
use crate::yaml::{Node, Tree};

/// The most documents in a batch.
const BATCH: usize = 64;

/// What podplace keeps of an object grows with its keys and values, by up to 300 bytes for each.
const MAX_NODES: usize = 10_000_000;
/// Even an empty object takes as much memory as this many of them.
const NODES_OF_AN_OBJECT: usize = 40;

type InterestIn<'f> = &'f (dyn Fn(&str) -> Interest + Sync);
type Visit<'f, T> = &'f (dyn Fn(&Object) -> Result<Option<T>> + Sync);

pub struct Reader<'f, T> {
    interest: InterestIn<'f>,
    visit: Visit<'f, T>,
    keeps_documents: bool,
    is_of_dump: bool,
    /// How much it has visited, towards [`MAX_NODES`].
    nodes: AtomicUsize,
}

/// A document with objects that may be edited. Its tree would be several times its size, so it is
/// parsed again for that.
pub struct Editable<'a> {
    pub document: Document<'a>,
    /// From the root to each of its objects. None are listed if the root is the only one.
    pub pointers: Box<[String]>,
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
    pub documents: Vec<Editable<'a>>,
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
        let mut all = Self::nothing();
        for part in parts {
            let part = part?;
            all.results.extend(part.results);
            all.documents.extend(part.documents);
            all.skipped.extend(part.skipped);
            all.function_config = all.function_config.or(part.function_config);
        }
        Ok(all)
    }
}

/// What says what an object is.
#[derive(Clone, Copy, Default)]
pub struct Type<'t> {
    pub api_version: &'t str,
    pub kind: &'t str,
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
        let error = Finding::new(Id::InvalidManifest, problem).at(document.location(node.line()));
        Err(match node.get("items") {
            Some(_) => error.help("is this List cut off? kubectl prints its `kind` last").into(),
            None => error.into(),
        })
    }

    /// The type of this list's items, if they name none.
    pub fn of_items(self) -> Self {
        Self { kind: self.kind.strip_suffix("List").unwrap_or(self.kind), ..self }
    }
}

/// An object in a tree, and the pointer to it.
type Member<'t> = (Node<'t>, Type<'t>, String);

impl<'f, T: Send> Reader<'f, T> {
    /// It keeps only what `visit` returns.
    pub fn scanning(interest: InterestIn<'f>, visit: Visit<'f, T>) -> Self {
        Self {
            interest,
            visit,
            keeps_documents: false,
            is_of_dump: false,
            nodes: AtomicUsize::new(0),
        }
    }

    pub fn of_dump(interest: InterestIn<'f>, visit: Visit<'f, T>) -> Self {
        Self { is_of_dump: true, ..Self::scanning(interest, visit) }
    }

    /// It keeps what it takes to edit the objects, too.
    pub fn keeping(interest: InterestIn<'f>, visit: Visit<'f, T>) -> Self {
        Self { keeps_documents: true, ..Self::scanning(interest, visit) }
    }

    pub fn has_visited(&self) -> bool {
        self.nodes.load(Ordering::Relaxed) > 0
    }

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
        let found = self.documents(&documents)?;
        end.map(|()| found)
    }

    pub fn documents<'a>(&self, documents: &[Document<'a>]) -> Result<Found<'a, T>> {
        let read = |batch: &[Document<'a>]| Found::all(batch.iter().map(|&it| self.document(it)));
        Found::all(in_batches(documents, read))
    }

    /// Visits the objects of interest in the document of one that was skipped.
    pub fn revisit(&self, Skipped { kind, document, is_item }: &Skipped<'_>) -> Result<Vec<T>> {
        let implied = is_item.then_some(Type { api_version: "", kind });
        Ok(self.objects(*document, document.parse()?, implied)?.results)
    }

    fn skip<'a>(&self, kind: &str, document: Document<'a>, is_item: bool) -> Found<'a, T> {
        let skipped =
            self.keeps_documents.then(|| Skipped { kind: kind.to_owned(), document, is_item });
        Found { skipped: Vec::from_iter(skipped), ..Found::nothing() }
    }

    fn document<'a>(&self, document: Document<'a>) -> Result<Found<'a, T>> {
        // kubectl ignores such documents in manifests, but no object of a dump may be lost.
        if self.is_of_dump && !document.is_json && document.text.contains("\r---") {
            let error =
                Finding::new(Id::InvalidManifest, "its lines end in a carriage return alone");
            return Err(error.at(document.location(1)).help("save it with LF or CRLF").into());
        }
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
        if !cut.is_confirmed_by(&envelope.root().entry("items")?) {
            return None;
        }
        let own_type = match Type::of(envelope.root(), Type::default(), &list) {
            Ok(own_type) => own_type,
            Err(error) => return Some(Err(error)),
        };
        let items: Vec<_> = list.parts(cut.items).collect();
        let found = self.items(&items, cut.style, own_type.of_items())?;
        let function_config = function_config(envelope.root(), own_type, &list);
        Some(found.map(|found| Found { function_config, ..found }))
    }

    /// Reads the pieces that were cut from a List. `None` if one of them is no item by itself.
    pub fn items<'a>(
        &self,
        items: &[Document<'a>],
        style: Style,
        implied: Type,
    ) -> Option<Result<Found<'a, T>>> {
        let read = |item: Document<'a>| {
            if style == Style::Json {
                return Some(match skip::unwanted_kind(&item, implied.kind, self.interest) {
                    Some(kind) => Ok(self.skip(kind, item, true)),
                    None => item.parse().and_then(|tree| self.objects(item, tree, Some(implied))),
                });
            }
            // The limit on aliases is for the List as a whole.
            let tree = item.parse().ok().filter(|tree| !tree.has_aliases())?;
            (style == Style::Block || !tree.has_excess())
                .then(|| self.objects(item, tree, Some(implied)))
        };
        let read_all = |batch: &[Document<'a>]| {
            batch.iter().copied().map(read).collect::<Option<Vec<_>>>().map(Found::all)
        };
        in_batches(items, read_all).into_iter().collect::<Option<Vec<_>>>().map(Found::all)
    }

    /// Counts objects that are to be kept, and refuses more than a run has the memory for.
    fn count(&self, objects: usize, tree: &Tree, document: &Document) -> Result<()> {
        if objects == 0 || !self.keeps_documents {
            return Ok(());
        }
        let nodes = tree.size().max(objects * NODES_OF_AN_OBJECT);
        if self.nodes.fetch_add(nodes, Ordering::Relaxed) + nodes <= MAX_NODES {
            return Ok(());
        }
        let message = "the input is over the limit of 250,000 workloads and related objects, \
                       or of 10,000,000 keys and values in them";
        let error = Finding::new(Id::LimitExceeded, message);
        Err(error.at(Location { line: None, ..document.location(1) }).into())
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

        self.count(members.len(), &tree, &document)?;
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
        if self.keeps_documents && !found.results.is_empty() {
            let pointers = members.iter().map(|(.., pointer)| pointer);
            let pointers = pointers.filter(|pointer| !pointer.is_empty()).cloned().collect();
            found.documents = vec![Editable { document, pointers }];
        }
        Ok(found)
    }
}

/// A result for each document would be many times larger than a stream of tiny ones. Few documents
/// are not batched, since they may be large, and each worth a thread.
fn in_batches<'a, U: Send>(
    documents: &[Document<'a>],
    read: impl Fn(&[Document<'a>]) -> U + Sync,
) -> Vec<U> {
    let bytes = documents.iter().map(|document| document.text.len()).sum();
    let batches = Vec::from_iter(documents.chunks(BATCH.min(documents.len() / BATCH + 1)));
    parallel::map(&batches, bytes, |batch| read(batch))
}

/// A container's settings are most of a workload, and no reader wants them.
pub fn is_read(under: &str, key: &str) -> bool {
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
