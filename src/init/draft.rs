//! The text of a policy with comments, which a YAML library cannot write.

use serde_json::Value;

use crate::k8s::Taint;
use crate::yaml;

#[derive(Default)]
pub struct Draft(String);

impl Draft {
    pub fn line(&mut self, text: &str) {
        self.lines("", text);
    }

    pub fn comment(&mut self, text: &str) {
        self.lines("# ", text);
    }

    pub fn gap(&mut self) {
        self.0.push('\n');
    }

    /// A role that has no keys leaves only its comment, ahead of the others.
    pub fn roles(&mut self, roles: &[RoleDraft]) {
        let (bare, with_keys): (Vec<_>, Vec<_>) = roles.iter().partition(|r| r.keys.0.is_empty());
        for role in bare.iter().filter(|role| !role.about.is_empty()) {
            self.gap();
            self.comment(&role.about);
        }
        if !with_keys.is_empty() {
            self.gap();
            self.line("roles:");
        }
        for role in with_keys {
            self.lines("  # ", &role.about);
            self.lines("  ", &format!("{}:", scalar(&role.name)));
            self.lines("    ", &role.keys.0);
        }
    }

    pub fn into_text(self) -> String {
        self.0
    }

    fn lines(&mut self, prefix: &str, text: &str) {
        self.0.extend(text.lines().flat_map(|line| [prefix, line, "\n"]));
    }
}

pub struct RoleDraft {
    name: String,
    /// The comment above it.
    pub about: String,
    keys: Draft,
}

impl RoleDraft {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), about: String::new(), keys: Draft::default() }
    }

    pub fn key(&mut self, why: &str, entry: &str) {
        self.keys.comment(why);
        self.keys.line(entry);
    }

    pub fn selector(&mut self, selector: &str) {
        self.keys.line(&format!("selector: {}", scalar(selector)));
    }

    pub fn tolerations(&mut self, why: &str, taints: &[&Taint]) {
        if !taints.is_empty() {
            self.key(why, "tolerations:");
        }
        for Taint { key, value, effect } in taints {
            let value = match value.as_str() {
                "" => "operator: Exists".to_owned(),
                value => format!("value: {}", scalar(value)),
            };
            let (key, effect) = (scalar(key), effect.name());
            self.keys.line(&format!("  - {{key: {key}, {value}, effect: {effect}}}"));
        }
    }
}

/// JSON's strings are YAML's too.
fn scalar(text: &str) -> String {
    if yaml::is_plain(text) { text.to_owned() } else { Value::from(text).to_string() }
}
