//! Turns one object of the stream into the drafts of workloads and the related facts that it holds.

use serde::de::IgnoredAny;
use serde_json::Value;

use super::access::{self, Access};
use super::draft::Draft;
use super::related::{self, Related};
use crate::finding::{Finding, Id, Result};
use crate::kinds::{Fields, Kinds, Read, Row, indirect, unknown};
use crate::manifest::{Interest, Object, Stream};
use crate::operators::skips;
use crate::workload::Identity;
use crate::yaml::{Node, Tree};

#[derive(Debug)]
pub enum Item {
    Draft(Box<Draft>),
    Related(Box<(Identity, Related)>),
    Finding(Box<Finding>),
}

impl From<Finding> for Item {
    fn from(finding: Finding) -> Self {
        Self::Finding(Box::new(finding))
    }
}

#[derive(Clone, Copy)]
pub struct ObjectReader<'a> {
    pub kinds: &'a Kinds,
    /// For objects that name none.
    pub namespace: Option<&'a str>,
}

impl ObjectReader<'_> {
    /// Whether an object of this kind is worth parsing.
    pub fn interest(&self, kind: &str) -> Interest {
        if related::KINDS.contains(&kind) { Interest::Always } else { self.kinds.interest(kind) }
    }

    /// `None` if the object has no bearing on placement.
    pub fn read(&self, object: &Object<'_>) -> Result<Option<Vec<Item>>> {
        let mut items = Vec::with_capacity(1);
        self.read_at(object, "", (object.api_version, object.kind), object.node, &mut items)?;
        Ok(Some(items).filter(|items| !items.is_empty()))
    }

    /// Reads `value`, of this API version and kind, as if it stood in the place of `object`.
    pub fn read_as(&self, object: &Object, of: (&str, &str), value: &Value) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        self.read_at(object, "", of, Tree::of(value).root(), &mut items)?;
        Ok(items)
    }

    fn read_at(
        &self,
        object: &Object<'_>,
        base: &str,
        (api_version, kind): (&str, &str),
        value: Node<'_>,
        items: &mut Vec<Item>,
    ) -> Result<()> {
        let id = Identity::of(kind, value, self.namespace, object.location(base));
        let fields = Fields::new(object, base, value, &id);
        let group = api_version.rsplit_once('/').map_or("", |(group, _)| group);

        let nested = match (group, kind) {
            ("" | "template.openshift.io", "Template") => Some("/objects"),
            ("", "List") => Some("/items"),
            _ => None,
        };
        if let Some(list) = nested {
            fields.len(list)?;
            for (index, inner) in fields.items(list).enumerate() {
                let text = |key| inner.get(key).and_then(Node::as_str).unwrap_or_default();
                let base = format!("{base}{list}/{index}");
                self.read_at(object, &base, (text("apiVersion"), text("kind")), inner, items)?;
            }
            return Ok(());
        }

        let rows = self.kinds.rows(group, kind);
        if let Some(related) = related::read(group, kind, fields)? {
            items.push(Item::Related(Box::new((id.clone(), related))));
        } else if rows.is_empty() {
            let unknown = || unknown::check(group, self.kinds.naming(kind), fields);
            items.extend(indirect::check(group, &id).or_else(unknown).map(Item::from));
        }
        for row in rows {
            // These make a number for a name, and a `spec` that is no map, errors too.
            fields.get::<String>("/metadata/name")?;
            fields.get::<String>("/metadata/namespace")?;
            items.extend(skips::findings(row, fields).into_iter().map(Item::from));
            let layouts = row.layouts(base, value);
            if layouts.is_empty() {
                items.extend(why_no_pods(row, fields)?.map(Item::from));
            }
            for layout in layouts {
                items.push(Item::Draft(Box::new(Draft::read(row, layout, fields)?)));
            }
        }
        Ok(())
    }
}

/// The roles, bindings, classes and Ingresses that the first reading of a stream has passed over.
pub(super) fn skipped_access(stream: &Stream<'_>) -> Vec<(Identity, Access)> {
    let read = |object: &Object<'_>| {
        let id = Identity::of(object.kind, object.node, None, object.location(""));
        let group = object.api_version.rsplit_once('/')?.0;
        let access = access::read(group, object.kind, Fields::new(object, "", object.node, &id))?;
        Some((id, access))
    };
    access::KINDS.iter().flat_map(|kind| stream.revisit(kind, read)).collect()
}

/// A place that `each` does not find is a component that is off, unless a parameter hides it.
fn why_no_pods(row: &Row, fields: Fields<'_>) -> Result<Option<Finding>> {
    let anchor = &**row.kind.anchor();
    let is_hidden = match anchor.split_once("/*") {
        Some((list, _)) => matches!(fields.len(list)?, Read::Parameter),
        None => matches!(fields.read::<IgnoredAny>(anchor)?, Read::Parameter),
    };
    let why = match (is_hidden, &row.kind.each) {
        (true, _) => format!("a template parameter holds {anchor}"),
        // A row with conditions is one of several, of which another has the object's pods.
        (false, None) if row.facts.when.is_empty() => format!("it has no pod spec at {anchor}"),
        (false, _) => return Ok(None),
    };
    Ok(Some(fields.id.finding(Id::CannotExpress, format!("is not placed: {why}"))))
}
