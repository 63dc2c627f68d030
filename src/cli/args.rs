//! The command line and its variables, and their translation into checked values.

use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::BoolishValueParser;
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches};

use super::export_args::ExportOptions;
use super::format::{Format, FormatOrMarkdown};
use super::help;
use super::live_args::LiveOptions;
use super::survey_args::{DrillOptions, SizeOptions};
use crate::finding::{Finding, Id, Result, Sourced, nearest};
use crate::inventory::InstallerChoice;
use crate::k8s::check_namespace;
use crate::live::Helm;
use crate::policy::{CONTROLLER, INFRA, Policy, ROUTER, Replicas, migrations};
use crate::settings::Overrides;

/// Only `plugin.yaml` may pass it: Helm 3 would take a refusal meant for Helm 4 for success.
pub const HELM_FLAG: &str = "--as-helm4-plugin";

/// Puts Kubernetes workloads on the right nodes: reads rendered manifests on stdin, and writes
/// them to stdout with every workload placed
#[derive(clap::Parser)]
#[command(name = "podplace", version, max_term_width = 100, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Read this file, or those in this folder, instead of stdin
    #[arg(short, long, value_name = "PATH", global = true)]
    pub filename: Vec<PathBuf>,

    /// A snapshot or a dump, `kubectl get nodes -o yaml`, an Ansible inventory (file or folder),
    /// or `ansible-inventory --list` JSON
    #[arg(short, long, value_name = "PATH", global = true, env = "PODPLACE_INVENTORY")]
    inventory: Vec<PathBuf>,

    #[command(flatten)]
    pub live: LiveOptions,

    /// Whose groups and variables an Ansible inventory uses [default: the policy's, else detected]
    #[arg(long, value_name = "NAME", global = true, env = "PODPLACE_INSTALLER")]
    installer: Option<String>,

    /// Rules and roles of your own; of several files, the later wins
    #[arg(short, long, value_name = "FILE", global = true, env = "PODPLACE_POLICY")]
    policy: Vec<PathBuf>,

    /// Has no effect, and 1 is an error: see the changelog
    #[arg(long, value_name = "N", global = true, env = "PODPLACE_EDITION", hide = true)]
    edition: Option<String>,

    /// The namespace of objects that name none; used for matching, never written
    /// [default: Helm's]
    #[arg(short, long, value_name = "NS", global = true, env = "PODPLACE_NAMESPACE")]
    namespace: Option<String>,

    /// The role of every workload that no policy rule or annotation gives one
    #[arg(long, global = true, env = "PODPLACE_ROLE")]
    role: Option<String>,

    /// The controller nodes, as a kubectl label selector
    #[arg(long, value_name = "SEL", global = true, env = "PODPLACE_CONTROLLER_SELECTOR")]
    controller_selector: Option<String>,

    /// The infra nodes, as a kubectl label selector
    #[arg(long, value_name = "SEL", global = true, env = "PODPLACE_INFRA_SELECTOR")]
    infra_selector: Option<String>,

    /// The router nodes, as a kubectl label selector
    #[arg(long, value_name = "SEL", global = true, env = "PODPLACE_ROUTER_SELECTOR")]
    router_selector: Option<String>,

    /// Give routers this many replicas instead of counting their nodes
    #[arg(long, value_name = "N", global = true, env = "PODPLACE_ROUTER_REPLICAS")]
    router_replicas: Option<String>,

    /// Write only fields that this Kubernetes has [default: the inventory's, else 1.31]
    #[arg(long, value_name = "X.Y", global = true, env = "PODPLACE_KUBE_VERSION")]
    kube_version: Option<String>,

    /// List each object's edits in its annotation podplace/placed, so that a later run can take
    /// them out [default: the policy's, else true]
    #[arg(long, value_name = "BOOL", global = true, env = "PODPLACE_RECORD")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    record: Option<bool>,

    /// Fail on warnings
    #[arg(long, global = true, env = "PODPLACE_STRICT", value_parser = BoolishValueParser::new())]
    pub strict: bool,

    /// Make the finding with this id a note
    #[arg(long, value_name = "ID", global = true, env = "PODPLACE_ALLOW", value_delimiter = ',')]
    allow: Vec<String>,

    /// Make the note with this id a warning, unless it is allowed
    #[arg(long, value_name = "ID", global = true, env = "PODPLACE_DENY", value_delimiter = ',')]
    deny: Vec<String>,

    /// Write the JSON report here, on failure too
    #[arg(long, value_name = "FILE", global = true, env = "PODPLACE_REPORT")]
    pub report: Option<PathBuf>,

    /// Passed by `plugin.yaml` alone: report errors in the way that gets through Helm 4
    #[arg(long = &HELM_FLAG[2..], hide = true)]
    pub as_helm_plugin: bool,

    /// The Helm that runs podplace as its post-renderer, if that is its parent.
    #[arg(skip)]
    pub helm: Option<Helm>,

    #[arg(skip)]
    matches: ArgMatches,
}

const EXAMPLES: &str = "Examples:
  helm upgrade --install shop ./chart --post-renderer podplace
  helm template shop ./chart | podplace -i hosts.ini | kubectl apply -f -
  podplace plan --live

Exit status: 0 done; 1 refused, or check, audit, drill, plan or --strict found something; 2 bad usage or input";

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Show each workload's role, nodes, replicas and spread, and all findings
    Explain {
        /// Show the changes as a unified diff
        #[arg(long, conflicts_with = "output")]
        diff: bool,
        #[command(flatten)]
        format: FormatOrMarkdown,
    },
    /// Exit 1 unless the manifests are already placed and raise no warning
    Check(Format),
    /// Take out the edits that the annotation podplace/placed lists
    Undo,
    /// Print what placement needs of a cluster, for -i, audit and drill; with -f, trim a dump
    Snapshot {
        /// Print only the nodes' labels, taints and sizes, which seldom change and can be committed
        #[arg(long)]
        nodes: bool,
    },
    /// Find pods that are Pending, on the wrong nodes or piled up, in the cluster or a snapshot
    Audit(FormatOrMarkdown),
    /// Say what the loss of each node and each zone would do, or a rolling upgrade of the nodes
    Drill(DrillOptions),
    /// Say what upgrading every installed release through podplace would move, and in which order
    Plan(FormatOrMarkdown),
    /// Say how many nodes a role's workloads need
    Size(SizeOptions),
    /// Show the nodes that were read, with their labels, taints and roles
    Nodes(Format),
    /// Print a first policy for the cluster, or for the nodes that -i gives
    Init,
    /// Print placement in a form that another program carries out
    Export(ExportOptions),
    /// Print the built-in policy
    Defaults,
    /// Print the JSON Schema of the policy file
    Schema,
    /// Print a shell's completion script
    Completions {
        /// The shell that is to read it
        shell: clap_complete::Shell,
    },
    /// Write a Helm 4 plugin that runs this binary, for `helm plugin install DIR`
    HelmPlugin {
        /// The folder to write it into, which Helm will link to
        dir: PathBuf,
    },
    /// Print the version
    Version,
    /// For the Ansible collection: what podplace reads of an inventory, as JSON
    #[command(hide = true)]
    InventoryVariables,
    /// For the Ansible collection: place the files as one stream, and print them as a JSON list
    #[command(hide = true)]
    PlaceFiles,
    /// For the Ansible collection: a diff of two versions of a file, without their Secrets
    #[command(hide = true)]
    DiffFiles { name: String, before: PathBuf, after: PathBuf },
}

impl Args {
    pub fn parse(words: &[OsString], helm: Option<Helm>) -> std::result::Result<Self, clap::Error> {
        let command = || Self::command().mut_args(with_variable_if_set);
        let matches =
            command().try_get_matches_from(words).map_err(|error| match error.kind() {
                ErrorKind::DisplayHelp => help::for_words(command(), words).unwrap_or(error),
                _ => error,
            })?;
        let args = Self::from_arg_matches(&matches)?;
        Ok(Self { matches, helm, ..args })
    }

    pub fn is_post_renderer(&self) -> bool {
        self.as_helm_plugin || self.helm.is_some()
    }

    /// Whether the user wants the cluster to be read. `None` if they have not said.
    pub fn wants_live(&self) -> Option<bool> {
        if self.asks_for_live_by_flag() { Some(true) } else { self.live.live }
    }

    pub fn asks_for_live_by_flag(&self) -> bool {
        let flag = self.live.live.filter(|_| !self.is_from_environment("live"));
        flag.unwrap_or(self.live.names_cluster())
    }

    pub fn inventories(&self) -> Vec<PathBuf> {
        self.paths("inventory", &self.inventory)
    }

    pub fn policies(&self) -> Vec<PathBuf> {
        self.paths("policy", &self.policy)
    }

    /// A variable cannot be repeated, so it takes a list, unless it is the very name of a file.
    fn paths(&self, id: &str, given: &[PathBuf]) -> Vec<PathBuf> {
        match given.first().filter(|path| !path.exists()).and_then(|list| list.to_str()) {
            Some(list) if self.is_from_environment(id) => {
                list.split([',', ':']).filter(|path| !path.is_empty()).map(PathBuf::from).collect()
            }
            _ => given.to_vec(),
        }
    }

    pub fn namespace(&self) -> Result<Option<String>> {
        let own = self.checked("namespace", &self.namespace, |name| {
            check_namespace(name).map(|()| name.to_owned())
        })?;
        let own = own.map(|own| own.value);
        Ok(match &self.helm {
            // Helm puts the objects there, whatever podplace is told.
            Some(helm) if helm.uses_cluster() => helm.namespace().or(own),
            // What a template prints may be applied to any namespace.
            Some(helm) => {
                helm.namespace_by_flag().map(str::to_owned).or(own).or_else(|| helm.namespace())
            }
            None => own.or(std::env::var("HELM_NAMESPACE").ok().filter(|name| !name.is_empty())),
        })
    }

    /// The findings that the option `id` names, and that are to be `done` to.
    fn finding_ids(&self, id: &str, names: &[String], done: &str) -> Result<Vec<Id>> {
        let valid = || Id::ALL.iter().copied().filter(|id| !id.is_fatal());
        let find = |name: &str| {
            let usage = |why| Finding::new(Id::Usage, format!("{}: {why}", self.source(id)));
            match Id::ALL.iter().find(|id| id.name() == name) {
                Some(id) if id.is_fatal() => {
                    Err(usage(format!("`{name}` cannot be {done}: no run can go on after it"))
                        .into())
                }
                Some(&id) => Ok(id),
                None => {
                    let advice = nearest(name, valid().map(Id::name))
                        .map(|it| format!("help: did you mean `{it}`?"));
                    Err(usage(format!("unknown finding `{name}`")).details(advice).into())
                }
            }
        };
        let names = names.iter().map(|name| name.trim());
        names.filter(|name| !migrations::is_retired_finding(name)).map(find).collect()
    }

    /// How to read an Ansible inventory. The flag wins over the policy's `installer` and `groups`.
    pub fn layout(&self, policy: &Policy) -> Result<InstallerChoice> {
        let given = self.checked("installer", &self.installer, FromStr::from_str)?;
        Ok(given.map_or_else(|| policy.layout(), |given| InstallerChoice::Of(given.value)))
    }

    pub fn overrides(&self) -> Result<Overrides> {
        let mut overrides = Overrides {
            edition: self.checked("edition", &self.edition, FromStr::from_str)?,
            role: self.checked("role", &self.role, |role| Ok(role.to_owned()))?,
            router_replicas: self.checked("router_replicas", &self.router_replicas, |text| {
                let replicas = text.parse().ok().filter(|replicas| *replicas <= Replicas::MOST);
                replicas.ok_or_else(|| format!("{text:?} is not a number of replicas"))
            })?,
            kube_version: self
                .checked("kube_version", &self.kube_version, FromStr::from_str)?
                .map(|version| version.value),
            record: self.record,
            allowed: self.finding_ids("allow", &self.allow, "allowed")?,
            denied: self.finding_ids("deny", &self.deny, "denied")?,
            ..Overrides::default()
        };
        for (role, text) in [
            (CONTROLLER, &self.controller_selector),
            (INFRA, &self.infra_selector),
            (ROUTER, &self.router_selector),
        ] {
            let selector = self.checked(&format!("{role}_selector"), text, FromStr::from_str)?;
            overrides.selectors.extend(selector.map(|selector| (role.to_owned(), selector)));
        }
        Ok(overrides)
    }

    /// Checked here and not by clap, so that the error names the variable and reaches the report.
    fn checked<T>(
        &self,
        id: &str,
        text: &Option<String>,
        parse: fn(&str) -> std::result::Result<T, String>,
    ) -> Result<Option<Sourced<T>>> {
        let Some(text) = text else { return Ok(None) };
        let source = self.source(id);
        let value =
            parse(text).map_err(|why| Finding::new(Id::Usage, format!("{source}: {why}")))?;
        Ok(Some(Sourced { value, source }))
    }

    fn source(&self, id: &str) -> String {
        if self.is_from_environment(id) {
            format!("PODPLACE_{}", id.to_uppercase())
        } else {
            format!("--{}", id.replace('_', "-"))
        }
    }

    fn is_from_environment(&self, id: &str) -> bool {
        self.matches.value_source(id) == Some(ValueSource::EnvVariable)
    }
}

/// Templates and CI systems export a variable as empty to leave it unset.
fn with_variable_if_set(arg: clap::Arg) -> clap::Arg {
    let is_empty = arg.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
    if is_empty { arg.env(None) } else { arg.hide_env_values(true) }
}
