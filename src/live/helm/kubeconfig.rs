//! The little that podplace reads of a kubeconfig itself: its contexts, and their namespaces.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::Deserialize;

/// Several files, merged as client-go does: the first to set a value wins.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Kubeconfig {
    current_context: Option<String>,
    contexts: Option<Vec<NamedContext>>,
}

#[derive(Deserialize)]
struct NamedContext {
    name: String,
    context: Option<Context>,
}

#[derive(Deserialize)]
struct Context {
    namespace: Option<String>,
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
            let own = serde_yaml::from_str::<Option<Self>>(&text).ok()?.unwrap_or_default();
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

    fn context(&self, name: &str) -> Option<&NamedContext> {
        self.contexts.iter().flatten().find(|context| context.name == name)
    }
}
