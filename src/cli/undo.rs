//! `podplace undo`.

use super::args::Args;
use super::configure;
use super::files::{self, Input};
use super::outcome::{Outcome, REFUSED, STRICT, fails, warnings};
use crate::finding::Result;
use crate::rewrite;
use crate::settings::Settings;

pub fn run(args: &Args) -> Result<Outcome> {
    // Of the settings only `allow` and `deny` count, so no inventory is read.
    let policy = configure::policy(args)?.unwrap_or_default();
    let settings = Settings::new(args.overrides()?, policy, None)?;
    let inputs = files::read_all(&args.filename)?;
    let sources = inputs.iter().map(Input::source).collect::<Result<Vec<_>>>()?;
    let (undone, mut findings) = rewrite::undo(&sources, args.namespace()?.as_deref())
        .map_err(|error| files::name_wrong_file(error, &inputs))?;
    findings.extend(files::unread_folders(&args.filename));
    let findings = settings.findings(findings);

    let stderr = warnings(args, &findings);
    Ok(match fails(&findings, args.strict) {
        true => Outcome { stderr: stderr + STRICT, status: REFUSED, ..Outcome::default() },
        false => Outcome { stdout: undone.joined(&sources)?, stderr, status: 0 },
    })
}
