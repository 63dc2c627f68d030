//! Each command's help: an example, and only the options that bear on it.
//!
//! Every shared option is accepted by every command, since scripts pass one list of them to several.

use std::ffi::OsString;
use std::iter::successors;

use clap::{Arg, Command};

const FILES: &[&str] = &["filename", "namespace"];
const LIVE: &[&str] = &["live", "kubeconfig", "context", "request_timeout"];
const NODES: &[&str] = &["inventory", "installer"];
const ROLES: &[&str] = &["policy", "controller_selector", "infra_selector", "router_selector"];
const PLACING: &[&str] = &["role", "router_replicas", "kube_version"];
const FINDINGS: &[&str] = &["allow", "deny", "report"];
const STRICT: &[&str] = &["strict"];

type Options = &'static [&'static [&'static str]];

const OF_A_STREAM: Options = &[FILES, LIVE, NODES, ROLES, PLACING, FINDINGS, STRICT, &["record"]];
const OF_A_CLUSTER: Options = &[FILES, LIVE, NODES, ROLES, PLACING, FINDINGS];
const OF_A_POLICY: Options = &[LIVE, NODES, ROLES, &["kube_version"], FINDINGS, STRICT];

/// A command's name, its shared options, and an example.
const COMMANDS: &[(&str, Options, &str)] = &[
    ("explain", OF_A_STREAM, "helm template shop ./chart | podplace explain --live -n shop"),
    ("check", OF_A_STREAM, "helm get manifest shop -n shop | podplace check --live -n shop"),
    ("undo", &[FILES, FINDINGS, STRICT], "podplace undo -f placed.yaml > source.yaml"),
    (
        "snapshot",
        &[&["filename", "kubeconfig", "context", "request_timeout"], FINDINGS, STRICT],
        "podplace snapshot > cluster.json",
    ),
    ("audit", OF_A_CLUSTER, "podplace audit --live"),
    (
        "drill",
        &[&["filename"], LIVE, ROLES, FINDINGS],
        "podplace drill --live --rolling role/worker",
    ),
    ("plan", OF_A_CLUSTER, "podplace plan --live"),
    ("size", OF_A_CLUSTER, "podplace size infra --live --node cpu=4,memory=16Gi"),
    ("nodes", &[LIVE, NODES, ROLES, STRICT], "podplace nodes -i hosts.ini"),
    ("init", &[LIVE, NODES, &["infra_selector"]], "podplace init --live > policy.yaml"),
    ("export", &[], "podplace export guard --live > guard.yaml"),
    ("patches", OF_A_STREAM, "podplace export patches --format flux -i nodes.json -f shop.yaml"),
    ("admission", OF_A_POLICY, "podplace export admission --live > admission.yaml"),
    ("guard", OF_A_POLICY, "podplace export guard --live > guard.yaml"),
    ("policy", &[&["policy"]], "podplace export policy -p policy.yaml | kubectl apply -f -"),
    ("defaults", &[], "podplace defaults > defaults.yaml"),
    ("schema", &[], "podplace schema > policy.schema.json"),
    ("completions", &[], "source <(podplace completions bash)"),
    ("helm-plugin", &[], "podplace helm-plugin ~/.local/share/podplace"),
    ("version", &[], "podplace version"),
];

/// A command, a shared option that means something else there, and its help.
const REWORDED: &[(&str, &str, &str)] = &[
    ("snapshot", "filename", "Trim this dump instead of reading the cluster"),
    ("audit", "filename", "Read this snapshot or dump instead of the cluster"),
    ("audit", "inventory", "An inventory to compare with the cluster's nodes"),
    ("drill", "filename", "Read this snapshot or dump instead of the cluster"),
    (
        "plan",
        "filename",
        "A snapshot; or, beside --live or -i, manifests in place of their installed versions",
    ),
    ("size", "filename", "Manifests to count, or a snapshot"),
];

/// The help of the command that these words name, whatever options stand among them.
pub fn for_words(root: Command, words: &[OsString]) -> Option<clap::Error> {
    let lenient =
        root.clone().ignore_errors(true).disable_help_flag(true).disable_help_subcommand(true);
    let is_help = |word: &&OsString| ["help", "--help", "-h"].iter().any(|it| word == it);
    let matches = lenient.try_get_matches_from(words.iter().filter(|it| !is_help(it))).ok()?;
    let commands = successors(matches.subcommand(), |(_, own)| own.subcommand());
    let names = commands.map(|(name, _)| name);
    as_shown(root).try_get_matches_from(["podplace"].into_iter().chain(names).chain(["-h"])).err()
}

/// The same commands, as their help and the shells' completions show them.
pub fn as_shown(root: Command) -> Command {
    let shared = root.get_arguments().filter(|arg| arg.is_global_set());
    let shared = Vec::from_iter(shared.map(|arg| arg.clone().global(false)));
    root.mut_args(|arg| arg.global(false)).mut_subcommands(|command| describe(command, &shared))
}

fn describe(command: Command, shared: &[Arg]) -> Command {
    let Some(&(_, options, example)) = COMMANDS.iter().find(|it| it.0 == command.get_name()) else {
        return command;
    };
    let own = options.concat();
    let shown = shared.iter().filter(|arg| own.contains(&arg.get_id().as_str()));
    let shown = Vec::from_iter(shown.map(|arg| as_meant_by(&command, arg.clone())));
    command
        .args(shown)
        .after_help(format!("Example:\n  {example}"))
        .mut_subcommands(|command| describe(command, shared))
}

fn as_meant_by(command: &Command, arg: Arg) -> Arg {
    let own = REWORDED.iter().find(|it| it.0 == command.get_name() && arg.get_id() == it.1);
    let arg = arg.help_heading("Shared options");
    match own {
        Some(&(_, _, help)) => arg.help(help),
        None => arg,
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::args::Args;

    #[test]
    fn each_command_has_an_example_that_its_own_options_can_say() {
        let root = as_shown(Args::command());
        let shown = root.get_subcommands().filter(|it| !it.is_hide_set());
        for command in shown.flat_map(|it| it.get_subcommands().chain([it])) {
            let example = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            let from = example.find("podplace ").unwrap_or_else(|| panic!("{command} has none"));
            let line = example[from..].split(['>', '|', ')']).next().unwrap_or_default();
            assert!(line.contains(command.get_name()), "{line}");
            root.clone().try_get_matches_from(line.split_whitespace()).expect(line);
        }
    }

    #[test]
    fn each_listed_option_exists() {
        let root = Args::command();
        for id in COMMANDS.iter().flat_map(|(_, options, _)| options.concat()) {
            assert!(root.get_arguments().any(|arg| arg.get_id() == id), "{id}");
        }
    }
}
