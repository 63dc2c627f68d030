//! What the judge says of one set of like pods.

use std::rc::Rc;

/// Positions in the list of pod sets that the judge was given, ascending.
pub type Sets = Rc<[usize]>;

#[derive(Clone, Debug, Default)]
pub enum Verdict {
    /// In every order, all of its pods get a node.
    #[default]
    Fits,
    /// An order was found that strands one of its pods.
    Depends(Rc<Shortage>),
    /// No order runs every pod, and this set is one of those that cannot all run together.
    Never(Rc<Shortage>),
    Unknown(Doubt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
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
}

impl Verdict {
    pub fn shortage(&self) -> Option<&Shortage> {
        match self {
            Self::Depends(shortage) | Self::Never(shortage) => Some(shortage),
            Self::Fits | Self::Unknown(_) => None,
        }
    }

    /// An unknown verdict proves nothing, so it is no worse than any other.
    pub fn is_worse_than(&self, other: &Self) -> bool {
        let harm = |verdict: &Self| match verdict {
            Self::Fits | Self::Unknown(_) => (0, 0),
            Self::Depends(_) => (1, 0),
            Self::Never(shortage) => (2, shortage.pending),
        };
        harm(self) > harm(other)
    }
}
