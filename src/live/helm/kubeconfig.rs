//! The little that podplace reads of a kubeconfig itself: its contexts, their namespaces and users.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Map, Value};

/// What still counts of a user when Helm is given a token, beside the keys that begin with `as`.
const CERTIFICATE_FILES: [&str; 2] = ["client-certificate", "client-key"];

/// Several files, merged as client-go does: the first to set a value wins.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Kubeconfig {
    current_context: Option<String>,
    contexts: Option<Vec<NamedContext>>,
    users: Option<Vec<NamedUser>>,
}

#[derive(Deserialize)]
struct NamedContext {
    name: String,
    context: Option<Context>,
}

#[derive(Deserialize)]
struct Context {
    namespace: Option<String>,
    user: Option<String>,
}

#[derive(Deserialize)]
struct NamedUser {
    name: String,
    user: Option<Map<String, Value>>,
    /// Of its file, to which its paths are relative.
    #[serde(skip)]
    folder: PathBuf,
}

impl Kubeconfig {
    /// A file that does not exist is passed over. `None` if one cannot be read as Helm read it.
    pub fn read(files: &[PathBuf]) -> Option<Self> {
        let mut merged = Self::default();
        for file in files {
            match fs::metadata(file) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                // Helm has emptied a pipe, as that of `--kubeconfig <(...)`.
                Ok(metadata) if metadata.is_file() || file == Path::new("/dev/null") => {}
                _ => return None,
            }
            let bytes = fs::read(file).ok()?;
            let text = crate::text::decode("kubeconfig", &bytes).ok()?;
            let mut value: serde_yaml::Value = serde_yaml::from_str(&text).ok()?;
            value.apply_merge().ok()?;
            let own = serde_yaml::from_value::<Option<Self>>(value).ok()?.unwrap_or_default();
            let folder = std::path::absolute(file).ok()?.parent()?.to_owned();
            for user in own.users.into_iter().flatten() {
                merged
                    .users
                    .get_or_insert_default()
                    .push(NamedUser { folder: folder.clone(), ..user });
            }
            if merged.current_context().is_none() {
                merged.current_context = own.current_context;
            }
            merged.contexts.get_or_insert_default().extend(own.contexts.into_iter().flatten());
        }
        Some(merged)
    }

    pub fn current_context(&self) -> Option<&str> {
        self.current_context.as_deref().filter(|name| !name.is_empty())
    }

    pub fn has_context(&self, name: &str) -> bool {
        self.context(name).is_some()
    }

    pub fn namespace_of(&self, context: &str) -> Option<&str> {
        let namespace = self.context(context)?.context.as_ref()?.namespace.as_deref();
        namespace.filter(|name| !name.is_empty())
    }

    /// The impersonation and the certificate of a context's user, with absolute paths.
    pub fn identity_of(&self, context: &str) -> Map<String, Value> {
        let name = self.context(context).and_then(|it| it.context.as_ref()?.user.as_ref());
        let mut identity = Map::new();
        let Some(named) = self.users.iter().flatten().find(|it| Some(&it.name) == name) else {
            return identity;
        };
        for (key, value) in named.user.iter().flatten() {
            if let Some(path) = value.as_str().filter(|_| CERTIFICATE_FILES.contains(&key.as_str()))
            {
                identity.insert(key.clone(), named.folder.join(path).to_string_lossy().into());
            } else if key.starts_with("as") || key.starts_with("client-") {
                identity.insert(key.clone(), value.clone());
            }
        }
        identity
    }

    fn context(&self, name: &str) -> Option<&NamedContext> {
        self.contexts.iter().flatten().find(|context| context.name == name)
    }
}
