//! What the judge says of one set of like pods.

use std::sync::Arc;

/// Positions in the list of pod sets that the judge was given, ascending. Those past its end are
/// parts that the judge split off, and come with the set that they are part of.
pub type Sets = Arc<[usize]>;

#[derive(Clone, Debug, Default)]
pub enum Verdict {
    /// In every order, all of its pods get a node.
    #[default]
    Fits,
    /// An order was found that strands one of its pods.
    Depends(Arc<Shortage>),
    /// No order runs every pod, and this set is one of those that cannot all run together.
    Never(Arc<Shortage>),
    Unknown(Doubt),
}

#[derive(Clone, Debug)]
pub enum Doubt {
    /// There is trouble if a selector matches labels that the inputs do not show, or if it does
    /// not; or if the namespace's node selector is enforced, or if it is not.
    Selector(Arc<Shortage>),
    /// Today's nodes lack the resources, but their pool may grow.
    PoolMustGrow(Arc<Shortage>),
    /// Its pod affinity is to pods that the inputs do not show.
    AbsentPods,
    /// The search ran out of steps, and had found no trouble.
    TooManyOrders,
}

#[derive(Clone, Debug)]
pub struct Shortage {
    pub cause: Cause,
    /// The evidence, as a clause.
    pub why: String,
    /// How many of its pods had a node.
    pub running: usize,
    /// How many had none.
    pub pending: usize,
    /// Whether the scheduler's usual order leaves a pod of an install Pending.
    pub is_in_usual_order: bool,
    /// For each filter that turned a node down, the sets whose pods that filter looks at.
    pub rivals: Vec<Sets>,
    /// All sets that bear on it, directly or through others.
    pub group: Sets,
}

/// The filter that is most to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// No node would take it, even if it were the only pod.
    NoNode,
    /// A host port that others hold.
    Port(u16),
    /// Anti-affinity, or a host port that only its own pods hold.
    Apart,
    Affinity,
    Spread,
    Resources,
    /// None of its nodes can reach one of its volumes.
    Volume,
}

impl Verdict {
    pub fn shortage(&self) -> Option<&Shortage> {
        match self {
            Self::Depends(shortage)
            | Self::Never(shortage)
            | Self::Unknown(Doubt::Selector(shortage)) => Some(shortage),
            Self::Fits | Self::Unknown(_) => None,
        }
    }

    pub fn is_never(&self) -> bool {
        matches!(self, Self::Never(_))
    }

    /// The same verdict, with its shortage edited.
    pub(super) fn map(mut self, edit: impl FnOnce(&mut Shortage)) -> Self {
        if let Self::Depends(shortage) | Self::Never(shortage) = &mut self {
            edit(Arc::make_mut(shortage));
        }
        self
    }

    /// A doubt that has shown no trouble proves nothing, so it is no worse than any verdict.
    pub fn is_worse_than(&self, other: &Self) -> bool {
        let harm = |verdict: &Self| match verdict {
            Self::Never(shortage) => (2, shortage.pending),
            Self::Depends(_) | Self::Unknown(Doubt::Selector(_)) => (1, 0),
            Self::Fits | Self::Unknown(_) => (0, 0),
        };
        harm(self) > harm(other)
    }
}
