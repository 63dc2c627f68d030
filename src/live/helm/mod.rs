//! Which cluster and namespace Helm is changing.
//!
//! Helm tells a post-renderer nothing. So podplace reads the command line of its parent, then Helm's
//! variables, then the kubeconfig, in the order that Helm does. To read the wrong cluster would be
//! worse than to read none, so whatever is not understood is a [`Doubt`].

mod command_line;
mod kubeconfig;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::process::{self, Parent};
use super::target::Target;
use crate::k8s::check_namespace;
use command_line::CommandLine;
use kubeconfig::Kubeconfig;

/// Helm's flag, its variable, and kubectl's option of the same meaning.
const CONNECTION: [(&str, &str, &str); 4] = [
    ("kube-apiserver", "HELM_KUBEAPISERVER", "server"),
    ("kube-ca-file", "HELM_KUBECAFILE", "certificate-authority"),
    ("kube-tls-server-name", "HELM_KUBETLS_SERVER_NAME", "tls-server-name"),
    ("kube-as-user", "HELM_KUBEASUSER", "as"),
];
/// The other flags that begin with `kube`. One that a later Helm adds may choose another cluster.
const UNDERSTOOD: [&str; 6] = [
    "kube-as-group",
    "kube-context",
    "kube-insecure-skip-tls-verify",
    "kube-token",
    "kube-version",
    "kubeconfig",
];
const SERVICE_ACCOUNT: &str = "/var/run/secrets/kubernetes.io/serviceaccount";

/// The Helm that runs podplace as its post-renderer.
pub struct Helm {
    line: CommandLine,
    variables: HashMap<String, String>,
    is_version_4: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    CommandLine,
    /// It is a pipe, or cannot be read.
    Kubeconfig,
    /// The kubeconfig lacks the context that is asked for, or names none.
    Context,
}

impl Helm {
    /// `None` if the caller is anything else. Only Helm 4 runs podplace as a plugin.
    pub fn of_parent(is_plugin: bool) -> Option<Self> {
        let variables = env::vars_os().map(|(name, value)| {
            (name.to_string_lossy().into_owned(), value.to_string_lossy().into_owned())
        });
        Self::new(&process::parent()?, variables, is_plugin)
    }

    fn new(
        parent: &Parent,
        variables: impl IntoIterator<Item = (String, String)>,
        is_version_4: bool,
    ) -> Option<Self> {
        let (called, arguments) = parent.arguments.split_first()?;
        let is_helm = is_named_helm(Path::new(called))
            || parent.program.as_deref().is_some_and(is_named_helm);
        let has_post_renderer = arguments.iter().any(|word| {
            word == "--post-renderer" || word.as_encoded_bytes().starts_with(b"--post-renderer=")
        });
        // Only Helm runs a plugin, whatever its program is called.
        ((is_helm || is_version_4) && has_post_renderer).then(|| Self {
            line: CommandLine::parse(arguments),
            variables: variables.into_iter().collect(),
            is_version_4,
        })
    }

    /// Whether Helm itself talks to a cluster in this run.
    pub fn uses_cluster(&self) -> bool {
        let dry_run = self.line.value("dry-run");
        match self.line.words.first().map(String::as_str) {
            Some("template") => {
                self.is_version_4 && dry_run == Some("server")
                    || self.line.value("validate").is_some_and(is_true)
            }
            // Helm 3 checks even a client-side dry run against the cluster.
            Some("install") if self.is_version_4 => {
                !dry_run.is_some_and(|it| it == "client" || is_true(it))
            }
            _ => true,
        }
    }

    /// The namespace that Helm's own flag gives.
    pub fn namespace_by_flag(&self) -> Option<&str> {
        self.check_command_line().ok()?;
        self.line.value("namespace").filter(|name| check_namespace(name).is_ok())
    }

    /// The namespace of the release. `None` in doubt.
    pub fn namespace(&self) -> Option<String> {
        if self.check_command_line().is_err() {
            let variable =
                self.variable("HELM_NAMESPACE").filter(|_| !self.line.may_name_namespace);
            return variable.map(str::to_owned);
        }
        let name = match self.setting("namespace", "HELM_NAMESPACE") {
            Some(name) => name.to_owned(),
            None => self.namespace_of_context()?,
        };
        check_namespace(&name).is_ok().then_some(name)
    }

    /// Helm's cluster. What the user has named to podplace replaces just that part of Helm's settings.
    pub fn target(&self, file: Option<&Path>, context: Option<&str>) -> Result<Target, Doubt> {
        if let Err(doubt) = self.check_command_line() {
            return if file.is_some() && context.is_some() {
                Ok(Target::named(file, context))
            } else {
                Err(doubt)
            };
        }
        let kubeconfigs = file.map_or_else(|| self.kubeconfigs(), |file| vec![file.to_owned()]);
        let kubeconfig = Kubeconfig::read(&kubeconfigs).ok_or(Doubt::Kubeconfig)?;
        let context = context.or(self.context(&kubeconfig));
        // The files are always named, since the kubectl of k3s has a default of its own.
        let mut target = Target { kubeconfigs, ..Target::default() };
        let has_server = self.setting("kube-apiserver", "HELM_KUBEAPISERVER").is_some();
        match context {
            Some(name) if kubeconfig.has_context(name) => target.add_option("context", name),
            None if has_server || self.is_in_a_pod() => {}
            _ => return Err(Doubt::Context),
        }
        for (flag, variable, option) in CONNECTION {
            if let Some(value) = self.setting(flag, variable) {
                target.add_option(option, value);
            }
        }
        for group in self.impersonated_groups() {
            target.add_option("as-group", group);
        }
        let insecure =
            self.setting("kube-insecure-skip-tls-verify", "HELM_KUBEINSECURE_SKIP_TLS_VERIFY");
        if insecure.is_some_and(is_true) {
            target.add_option("insecure-skip-tls-verify", "true");
        }
        target.token = self.setting("kube-token", "HELM_KUBETOKEN").map(str::to_owned);
        target.user = context.map(|name| kubeconfig.identity_of(name)).unwrap_or_default();
        target.private_words = self.private_words();
        Ok(target)
    }

    fn kubeconfig_by_flag(&self) -> Option<&Path> {
        self.line.value("kubeconfig").filter(|file| !file.is_empty()).map(Path::new)
    }

    fn check_command_line(&self) -> Result<(), Doubt> {
        // A word too many or too few is the value of a flag that was taken for a switch, or the reverse.
        let has_its_words = matches!(
            Vec::from_iter(self.line.words.iter().map(String::as_str))[..],
            ["upgrade", _, _] | ["install" | "template", _] | ["install" | "template", _, _]
        );
        let knows_flags = self.line.names().filter(|name| name.starts_with("kube")).all(|name| {
            UNDERSTOOD.contains(&name) || CONNECTION.iter().any(|(flag, ..)| *flag == name)
        });
        if has_its_words && knows_flags && !self.line.is_ambiguous {
            Ok(())
        } else {
            Err(Doubt::CommandLine)
        }
    }

    /// A flag wins over its variable, even if it is empty.
    fn setting(&self, flag: &str, variable: &str) -> Option<&str> {
        self.line.value(flag).or(self.variable(variable)).filter(|value| !value.is_empty())
    }

    fn variable(&self, name: &str) -> Option<&str> {
        self.variables.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    fn kubeconfigs(&self) -> Vec<PathBuf> {
        if let Some(file) = self.kubeconfig_by_flag() {
            return vec![file.to_owned()];
        }
        match self.variable("KUBECONFIG") {
            Some(list) => env::split_paths(list).filter(|it| !it.as_os_str().is_empty()).collect(),
            None => vec![Path::new(self.variable("HOME").unwrap_or_default()).join(".kube/config")],
        }
    }

    fn context<'k>(&'k self, kubeconfig: &'k Kubeconfig) -> Option<&'k str> {
        self.setting("kube-context", "HELM_KUBECONTEXT").or(kubeconfig.current_context())
    }

    fn namespace_of_context(&self) -> Option<String> {
        let kubeconfig = Kubeconfig::read(&self.kubeconfigs())?;
        if let Some(name) = self.context(&kubeconfig).and_then(|it| kubeconfig.namespace_of(it)) {
            return Some(name.to_owned());
        }
        Some(self.namespace_of_pod().unwrap_or_else(|| "default".to_owned()))
    }

    /// In a pod, client-go falls back on that pod's own account and namespace.
    fn is_in_a_pod(&self) -> bool {
        self.variable("KUBERNETES_SERVICE_HOST").is_some()
            && self.variable("KUBERNETES_SERVICE_PORT").is_some()
            && Path::new(SERVICE_ACCOUNT).join("token").is_file()
    }

    fn namespace_of_pod(&self) -> Option<String> {
        if !self.is_in_a_pod() {
            return None;
        }
        if let Some(name) = self.variable("POD_NAMESPACE") {
            return Some(name.to_owned());
        }
        let text = fs::read_to_string(Path::new(SERVICE_ACCOUNT).join("namespace")).ok()?;
        Some(text.trim().to_owned())
    }

    fn impersonated_groups(&self) -> Vec<&str> {
        let mut groups = Vec::from_iter(self.line.values("kube-as-group"));
        if groups.is_empty() {
            groups.extend(self.variable("HELM_KUBEASGROUPS").unwrap_or_default().split(','));
        }
        groups.retain(|group| !group.is_empty());
        groups
    }

    /// The values that kubectl gets from the command line, and so may quote in an error.
    fn private_words(&self) -> Vec<String> {
        let flags = CONNECTION.iter().map(|(flag, ..)| *flag);
        let mut words = Vec::new();
        for flag in flags.chain(["kube-as-group", "kube-context", "kubeconfig"]) {
            for value in self.line.values(flag) {
                // Of a server's URL, an error may quote just the host and the port.
                let address = value.split_once("://").map_or(value, |(_, address)| address);
                words.extend([value, address.split('/').next().unwrap_or(address)]);
            }
        }
        words.into_iter().filter(|word| !word.is_empty()).map(str::to_owned).collect()
    }
}

/// People keep several versions apart by names such as `helm3` and `helm-v4.2`.
fn is_named_helm(program: &Path) -> bool {
    let name = program.file_name().unwrap_or_default().to_string_lossy();
    name.contains("helm") && !name.contains("helmfile")
}

/// As Go's `strconv.ParseBool`.
fn is_true(value: &str) -> bool {
    matches!(value, "1" | "t" | "T" | "true" | "TRUE" | "True")
}
