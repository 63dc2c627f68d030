//! The options that say whether podplace reads a cluster, and which.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::BoolishValueParser;

#[derive(clap::Args)]
pub struct LiveOptions {
    /// Read the cluster with kubectl, in place of a snapshot [default: true where Helm talks to one]
    #[arg(long, value_name = "BOOL", global = true, env = "PODPLACE_LIVE")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    pub live: Option<bool>,

    /// Read the cluster of this kubeconfig
    #[arg(long, value_name = "FILE", global = true)]
    pub kubeconfig: Option<PathBuf>,

    /// Read the cluster of this context
    #[arg(long, value_name = "NAME", global = true)]
    pub context: Option<String>,

    /// Fail if the cluster says nothing for this long
    #[arg(long, value_name = "SECONDS", global = true, env = "PODPLACE_REQUEST_TIMEOUT")]
    #[arg(default_value = "30", value_parser = seconds)]
    pub request_timeout: Duration,

    /// For the Ansible collection, whose terminal belongs to Ansible
    #[arg(long, global = true, hide = true)]
    pub no_terminal: bool,
}

impl LiveOptions {
    pub fn names_cluster(&self) -> bool {
        self.kubeconfig.is_some() || self.context.is_some()
    }
}

/// kubectl's users write `30s`.
fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.strip_suffix('s').unwrap_or(text).parse::<u32>() {
        Ok(seconds @ 1..) => Ok(Duration::from_secs(seconds.into())),
        _ => Err("expected a number of seconds, from 1"),
    }
}
