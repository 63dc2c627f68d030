//! The options of `drill` and `size`.

use clap::value_parser;

use super::format::FormatOrMarkdown;
use crate::k8s::Resources;
use crate::policy::INFRA;
use crate::survey::drill::Nodes;
use crate::survey::size::Survive;

#[derive(Debug, clap::Args)]
pub struct DrillOptions {
    /// Try just this loss: node/NAME, zone/NAME, role/NAME, label/KEY=VALUE or all. Several are
    /// lost together
    #[arg(long, value_name = "NODES")]
    pub lose: Vec<Nodes>,

    /// Drain and return these nodes in turn, by name, as a cluster upgrade does
    #[arg(long, value_name = "NODES", conflicts_with = "lose")]
    pub rolling: Vec<Nodes>,

    /// Drain so many nodes at a time
    #[arg(long, value_name = "N", default_value = "1", requires = "rolling")]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    pub at_once: u16,

    /// Add so many spare nodes before each drain, like those that are drained
    #[arg(long, value_name = "N", default_value = "0", requires = "rolling")]
    pub surge: usize,

    #[command(flatten)]
    pub format: FormatOrMarkdown,
}

#[derive(Debug, clap::Args)]
pub struct SizeOptions {
    /// The role whose nodes to count. Infra comes with the routers that share its nodes
    #[arg(value_name = "ROLE", default_value = INFRA)]
    pub of: String,

    /// What a node has allocatable, as in cpu=4,memory=16Gi [default: the role's smallest node]
    #[arg(long, value_name = "SIZE", value_parser = node_size)]
    pub node: Option<Resources>,

    /// The loss that all pods must outlive
    #[arg(long, value_name = "LOSS", value_enum, default_value_t = Survive::Node)]
    pub survive: Survive,

    /// How many zones the nodes are in [default: 3, or for --survive node those that they have]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    pub zones: Option<u8>,

    /// What a container needs if it requests nothing, as in cpu=100m,memory=128Mi
    #[arg(long, value_name = "SIZE")]
    pub assume: Option<Resources>,

    #[command(flatten)]
    pub format: FormatOrMarkdown,
}

fn node_size(text: &str) -> Result<Resources, String> {
    let size: Resources = text.parse()?;
    match size.iter().find(|&(_, amount)| amount == 0) {
        Some((resource, _)) => Err(format!("{} must be more than 0", resource.name())),
        None => Ok(size.clone()),
    }
}
