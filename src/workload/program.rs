//! What a workload's containers run, as far as their commands, arguments and variables show it.
//! Those may hold secrets, so only what podplace concludes from them is kept.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Program {
    /// Of its commands, arguments and component. Workloads that share an image are copies of each
    /// other only if they share this too: one image often holds a reader, a writer and more.
    pub digest: u32,
    /// Whether each pod would order its own certificates, and fail the others' challenges.
    pub is_acme_client: bool,
}
