//! The values that an operator uses while a field is unset, and that an edit would turn off.

use serde_json::Value;

use crate::finding::Result;
use crate::k8s::{PodSpec, Version};
use crate::kinds::{self, Fields, Read};
use crate::policy::Field;
use crate::workload::{ActiveDefault, KindLayout};
use crate::yaml::{Node, Tree};

pub fn active(layout: &KindLayout, fields: Fields<'_>) -> Result<Vec<ActiveDefault>> {
    let mut active = Vec::new();
    for default in &layout.kind().defaults {
        let path = layout.bind(&default.path);
        // `{}` and `[]` are set: they are how people turn a default off.
        let is_unset = match fields.read::<Value>(&path)? {
            Read::Absent => true,
            Read::Parameter => false,
            Read::Is(value) => value == "",
        };
        if is_unset
            && layout.meets(&default.when, fields.value)
            && let Some(value) = layout.fill_all(&default.value, fields.value)
        {
            let fields = default.when.keys().chain(&default.written_with).chain([&default.path]);
            let written_with = fields.map(|pointer| layout.bind(pointer)).collect();
            active.push(ActiveDefault { path, value, written_with });
        }
    }
    Ok(active)
}

/// The object as its operator sees it, if that differs from what is written.
pub fn apply(layout: &KindLayout, object: Node<'_>) -> Option<Tree<'static>> {
    let mut effective = (!layout.defaults.is_empty()).then(|| object.value())?;
    for default in &layout.defaults {
        kinds::set(&mut effective, &default.path, default.value.clone());
    }
    Some(Tree::of(&effective))
}

/// Takes out of the default spread constraints the fields that this version of Kubernetes lacks,
/// as their operator does. `pod` has those constraints as they were read.
pub fn drop_unsupported(layout: &mut KindLayout, pod: &mut PodSpec, version: Version) {
    if layout.defaults.is_empty() {
        return;
    }
    let path = layout.pointer(Field::TopologySpreadConstraints);
    for default in layout.defaults.iter_mut().filter(|default| default.path == path) {
        let written = default.value.as_array_mut().into_iter().flatten();
        let written = written.filter_map(Value::as_object_mut);
        for (written, read) in written.zip(&mut pod.constraints) {
            if version < Version::CONSTRAINT_MATCH_LABEL_KEYS {
                written.shift_remove("matchLabelKeys");
                read.match_label_keys.clear();
            }
            if version < Version::NODE_TAINTS_POLICY {
                written.shift_remove("nodeTaintsPolicy");
                read.node_taints_policy = None;
            }
        }
    }
}
