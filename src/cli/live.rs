//! When a command reads the cluster, and what it does if it cannot.

use std::fs::File;
use std::io::{self, IsTerminal};

use super::args::Args;
use crate::cluster::resources::{self, PODS};
use crate::finding::{Finding, Id, Result};
use crate::live::{Console, Doubt, Failure, Helm, Problem, Reader, Reading, Target};

/// What a run has read of the cluster.
#[derive(Default)]
pub struct Seen {
    /// As `podplace snapshot` prints it. It has no nodes if only one namespace could be read.
    pub snapshot: Option<String>,
    pub findings: Vec<Finding>,
}

/// Whether the user has asked for the cluster, or Helm is changing one.
pub fn is_on(args: &Args) -> bool {
    args.wants_live().unwrap_or_else(|| args.helm.as_ref().is_some_and(Helm::uses_cluster))
}

/// For a command that places. `has_other_inputs` is whether it could go on without the cluster.
pub fn for_placing(args: &Args, has_other_inputs: bool) -> Result<Seen> {
    match &args.helm {
        _ if !is_on(args) => Ok(Seen::default()),
        Some(helm) if args.wants_live().is_none() => under_helm(args, helm, has_other_inputs),
        _ => Ok(seen(read(args, Reader::cluster)?)),
    }
}

/// For a command that shows a cluster. Someone who gives it nothing to read means their current one.
pub fn for_showing(args: &Args, has_input: bool) -> Result<Seen> {
    if args.wants_live().unwrap_or(!has_input && io::stdin().is_terminal()) {
        return Ok(seen(read(args, Reader::cluster)?));
    }
    Ok(Seen::default())
}

/// For the commands whose `-f` is a dump.
pub fn refuse_beside_dump(args: &Args) -> Result<()> {
    if args.asks_for_live_by_flag() {
        let message =
            "-f gives a dump, so it cannot be used with --kubeconfig, --context or --live";
        return Err(Finding::new(Id::Usage, message).into());
    }
    Ok(())
}

/// Reads `what` from the cluster that the user or Helm names. Any failure is an error.
pub fn read(
    args: &Args,
    what: impl FnOnce(&Reader) -> std::result::Result<Reading, Failure>,
) -> Result<Reading> {
    let reader = connect(args, target(args).map_err(in_doubt)?).map_err(error)?;
    what(&reader).map_err(error)
}

/// `snapshot-incomplete`, for each kind that is left out.
pub fn warnings(reading: &Reading) -> Vec<Finding> {
    let warning = |(resource, problem): &(String, Problem)| {
        resources::lacking(resource).detail(problem.describe())
    };
    reading.unread.iter().map(warning).collect()
}

/// The user's terminal, wherever stdin and stderr lead.
pub fn terminal(args: &Args) -> Option<File> {
    if args.live.no_terminal {
        return None;
    }
    File::options().read(true).write(true).open("/dev/tty").ok()
}

/// Nobody asked for the cluster, so an install that works without it must go on working.
/// A cluster that may be read and then fails is still an error: its pods would go unseen.
fn under_helm(args: &Args, helm: &Helm, has_other_inputs: bool) -> Result<Seen> {
    let without_cluster = |why: Box<Finding>| match has_other_inputs {
        true => Ok(Seen { snapshot: None, findings: vec![not_read(*why)] }),
        false => Err(Box::new(why.help(GIVE_FILES))),
    };
    let connected = target(args).map_err(in_doubt).and_then(|it| connect(args, it).map_err(error));
    let reader = match connected {
        Ok(reader) => reader,
        Err(why) => return without_cluster(why),
    };
    let refusal = match reader.cluster() {
        Ok(reading) => match reading.why_no_pods() {
            None => return Ok(seen(reading)),
            Some(problem) => not_listed(PODS.name, problem),
        },
        Err(
            failure
            @ (Failure::NoNodes | Failure::NotListed { problem: Problem::Forbidden(_), .. }),
        ) => error(failure),
        Err(failure) => return Err(error(failure)),
    };
    let mut seen = without_cluster(refusal)?;
    if let Some(namespace) = helm.namespace() {
        let mut reading = reader.namespace(&namespace).map_err(error)?;
        // Such an account lacks most rights, which the note has said.
        reading.unread.retain(|(_, problem)| !matches!(problem, Problem::Forbidden(_)));
        seen.findings.extend(warnings(&reading));
        seen.snapshot = Some(reading.objects.snapshot());
    }
    Ok(seen)
}

const GIVE_FILES: &str = "or give the nodes with --inventory, or give --policy or --role";

fn seen(reading: Reading) -> Seen {
    Seen { findings: warnings(&reading), snapshot: Some(reading.objects.snapshot()) }
}

fn target(args: &Args) -> std::result::Result<Target, Doubt> {
    let (kubeconfig, context) = (args.live.kubeconfig.as_deref(), args.live.context.as_deref());
    match &args.helm {
        Some(helm) => helm.target(kubeconfig, context),
        None if args.is_post_renderer() && context.is_none() => Err(Doubt::CommandLine),
        None => Ok(Target::named(kubeconfig, context)),
    }
}

fn connect(args: &Args, target: Target) -> std::result::Result<Reader, Failure> {
    let console = match terminal(args) {
        terminal if !args.is_post_renderer() && !args.live.no_terminal => Console::Stderr(terminal),
        Some(terminal) => Console::Terminal(terminal),
        None => Console::None,
    };
    Reader::connect(target, &console, args.live.request_timeout)
}

fn not_read(why: Finding) -> Finding {
    let message = format!("the cluster's nodes and pods are not read: {}", why.message);
    Finding::new(Id::ClusterNotRead, message).details(why.details)
}

fn in_doubt(doubt: Doubt) -> Box<Finding> {
    let why = match doubt {
        Doubt::CommandLine => "its command line has something that podplace does not know",
        Doubt::Kubeconfig => "its kubeconfig cannot be read a second time",
        Doubt::Context => "its kubeconfig lacks the context",
    };
    let error = Finding::new(Id::Usage, format!("cannot tell which cluster Helm uses: {why}"));
    error.help("name the cluster to podplace, with --kubeconfig and --context").into()
}

fn error(failure: Failure) -> Box<Finding> {
    let io = |message: String| Finding::new(Id::Io, message);
    match failure {
        Failure::NoKubectl(error) => {
            io(format!("cannot run kubectl: {error}")).help("put kubectl on PATH").into()
        }
        Failure::KubectlEnded(words) => {
            let lines = words.lines().map(str::to_owned);
            io("kubectl could not connect to the cluster".into()).details(lines).into()
        }
        Failure::Setup(error) => io(format!("cannot prepare for kubectl: {error}")).into(),
        Failure::NoNodes => io("the cluster has no nodes".into()).into(),
        Failure::NotListed { resource, problem } => not_listed(&resource, &problem),
        Failure::Invalid(error) => error,
    }
}

fn not_listed(resource: &str, problem: &Problem) -> Box<Finding> {
    let error = Finding::new(Id::Io, format!("cannot list the cluster's {resource}"));
    let error = error.detail(problem.describe());
    match problem {
        Problem::Forbidden(_) => error.help("use an account that may list nodes and pods").into(),
        Problem::Silent(_) => error.help("if it is only slow, raise --request-timeout").into(),
        _ => error.into(),
    }
}
