//! Reads a ResourceQuota.

use serde::Deserialize;

use crate::k8s::Quantity;
use crate::kinds::Fields;
use crate::workload::Quota;

/// The scopes that take in the long-running pods whose requests count.
const BROAD_SCOPES: [&str; 2] = ["NotTerminating", "NotBestEffort"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Scope {
    scope_name: String,
    #[serde(default)]
    operator: String,
    #[serde(default)]
    values: Vec<String>,
}

/// `None` for one whose scope podplace cannot follow. A bad amount counts as absent.
pub fn read(fields: Fields<'_>) -> Option<Quota> {
    let mut quota = Quota { name: fields.id.name.clone(), ..Quota::default() };
    if !fields
        .items("/spec/scopes")
        .all(|it| it.text().is_some_and(|it| BROAD_SCOPES.contains(&it)))
    {
        return None;
    }
    for scope in fields.items("/spec/scopeSelector/matchExpressions") {
        let Scope { scope_name, operator, values } = Scope::deserialize(scope.value()).ok()?;
        if scope_name == "PriorityClass" && operator == "In" {
            quota.priority_classes = Some(values);
        } else if !BROAD_SCOPES.contains(&scope_name.as_str()) {
            return None;
        }
    }
    for entry in fields.lookup("/spec/hard")?.entries()? {
        let Ok(amount) = Quantity::try_from(&entry.value.value()) else { continue };
        match entry.key.split_once('.') {
            Some(("requests", name)) => quota.requests.set(name, amount),
            Some(("limits", name)) => quota.limits.set(name, amount),
            _ if matches!(entry.key.as_str(), "pods" | "count/pods") => {
                quota.pods = Some(amount.whole())
            }
            // Any other name is a request's, or of objects that no pod's requests name.
            _ => quota.requests.set(&entry.key, amount),
        }
    }
    Some(quota)
}
