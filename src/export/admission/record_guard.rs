//! The part of the guard that tells of a forgotten post-renderer: an update that drops the record.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::kinds::Kinds;
use crate::plan::Context;
use crate::record::ANNOTATION;

pub fn spec(cx: &Context<'_>) -> Value {
    let updates = |groups: &[&str], resources: &[&str]| json!({"apiGroups": groups, "apiVersions": ["*"], "operations": ["UPDATE"], "resources": resources});
    // A kind's plural is not known, so its whole group is matched. The core group has too much else.
    let kinds = Kinds::new(&cx.settings.policy);
    let groups = BTreeSet::from_iter(kinds.all().map(|(group, _)| group));
    let groups = Vec::from_iter(groups.into_iter().filter(|group| !group.is_empty()));
    let has_record =
        |object| format!(r#"{object}.metadata.?annotations[?"{ANNOTATION}"].hasValue()"#);
    // A controller copies its owner's annotations, and the owner is warned of already.
    let has_no_owner = "!has(object.metadata.ownerReferences)";
    let message = "this update was made without podplace, so it drops the workload's placement";
    json!({
        "failurePolicy": "Ignore",
        "matchConstraints": {
            "resourceRules": [updates(&groups, &["*"]), updates(&[""], &["replicationcontrollers"])],
        },
        "matchConditions": [
            {"name": "was-placed", "expression": has_record("oldObject")},
            {"name": "not-owned", "expression": has_no_owner},
        ],
        "validations": [{"expression": has_record("object"), "message": message}],
    })
}
