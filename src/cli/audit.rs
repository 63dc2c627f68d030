//! `podplace audit`: reads a dump of a cluster, and says which pods are out of place.

use std::io;

use super::args::Output;
use super::files::{self, Input};
use super::{Args, Outcome, REFUSED, configure, fails, screen, warnings};
use crate::checks::audit::{self, Audit};
use crate::cluster::{self, COMMAND};
use crate::finding::{Finding, Id, Location, Result};
use crate::report;
use crate::settings::Settings;
use crate::workload::{Kinds, ObjectReader};

pub fn run(args: &Args, output: Output) -> Result<Outcome> {
    if files::would_prompt(&args.filename) {
        let error = Finding::new(Id::Usage, "audit reads a dump of the cluster");
        return Err(error.help(format!("run: {COMMAND} | podplace audit")).into());
    }
    let policy = configure::policy(args)?.unwrap_or_default();
    let (overrides, namespace) = (args.overrides()?, args.namespace()?);
    let given = configure::inventory(args, &policy)?;
    let kinds = Kinds::new(&policy);
    let reader = ObjectReader { kinds: &kinds, namespace: namespace.as_deref() };
    let (live, dump) = {
        let inputs = files::read_all(&args.filename)?;
        let sources = inputs.iter().map(Input::source).collect::<Result<Vec<_>>>()?;
        let names: Vec<_> = inputs.iter().map(|input| input.name.as_str()).collect();
        cluster::read(&sources, &Location::file(names.join(", ")), reader)?
    };

    let inventory = audit::live_inventory(live, given.as_ref());
    let settings = Settings::new(overrides, policy, Some(inventory))?;
    let audit = audit::audit(dump, &kinds, &settings, given.as_ref())?;
    let audit = Audit { findings: settings.findings(audit.findings), ..audit };
    if let Some(path) = &args.report {
        files::write_atomically(path, &report::audit::json(&audit))?;
    }
    let (stdout, stderr) = match output {
        Output::Text => (report::audit::text(screen(args, &io::stdout()), &audit), String::new()),
        Output::Json => (report::audit::json(&audit), warnings(args, &audit.findings)),
    };
    let status = if fails(&audit.findings, true) { REFUSED } else { 0 };
    Ok(Outcome { stdout: stdout.into(), stderr, status })
}
