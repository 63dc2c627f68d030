//! The arguments of `podplace export`.

use std::path::PathBuf;

use crate::export::patches;

#[derive(Debug, clap::Args)]
pub struct ExportOptions {
    #[command(subcommand)]
    pub what: What,

    /// Print nothing, but exit 1 with a diff unless this file is what would be printed
    #[arg(long, value_name = "FILE", global = true)]
    pub check: Option<PathBuf>,
}

#[derive(Debug, clap::Subcommand)]
pub enum What {
    /// Patches that place the given manifests, for kustomize or Flux to apply
    Patches {
        /// What holds the patches
        #[arg(long, value_enum, default_value_t = patches::Format::Kustomize)]
        format: patches::Format,
    },
    /// An admission policy that places the pods which never pass through podplace
    Admission {
        /// A MutatingAdmissionPolicy, from Kubernetes 1.34, or Kyverno's MutatingPolicy
        #[arg(long, value_enum, default_value_t = AdmissionFormat::Kubernetes)]
        format: AdmissionFormat,
    },
    /// Admission policies that warn of pods which tolerate a dedicated role's taint without having that role,
    /// and of an update that skips podplace
    Guard {
        /// Deny those pods
        #[arg(long)]
        enforce: bool,
    },
    /// The policy of -p as the ConfigMap kube-system/podplace, which each live run then reads
    Policy,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum AdmissionFormat {
    Kubernetes,
    Kyverno,
}
