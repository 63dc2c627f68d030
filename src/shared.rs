//! One copy of a value for all the workloads that have it.
//!
//! Most workloads are alike in all but their names and labels: no volumes, no placement of their
//! own, the same pin. A copy for each would take several times as much memory as their text.

use std::collections::VecDeque;
use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, PoisonError};

/// Behaves as the value itself. A clone is not copied until it is changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shared<T>(Arc<T>);

impl<T> From<T> for Shared<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: fmt::Display> fmt::Display for Shared<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T: Clone> DerefMut for Shared<T> {
    fn deref_mut(&mut self) -> &mut T {
        Arc::make_mut(&mut self.0)
    }
}

/// The values that were last shared, the latest first. It keeps only a few, so it can be a `static`.
pub struct Recent<T>(Mutex<VecDeque<Shared<T>>>);

impl<T: PartialEq> Recent<T> {
    const KEPT: usize = 16;

    pub const fn new() -> Self {
        Self(Mutex::new(VecDeque::new()))
    }

    /// `value`, or a recent one that is equal to it.
    pub fn share(&self, value: T) -> Shared<T> {
        let mut recent = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = recent.iter().position(|it| **it == value).and_then(|at| recent.remove(at));
        let Shared(shared) = known.unwrap_or_else(|| value.into());
        recent.truncate(Self::KEPT - 1);
        recent.push_front(Shared(Arc::clone(&shared)));
        Shared(shared)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_one_copy(one: &Shared<usize>, other: &Shared<usize>) -> bool {
        Arc::ptr_eq(&one.0, &other.0)
    }

    #[test]
    fn a_change_reaches_no_other_holder() {
        let recent = Recent::new();
        let (mut one, other) = (recent.share(1), recent.share(1));
        assert!(is_one_copy(&one, &other));
        *one += 1;
        assert_eq!((*one, *other, *recent.share(1)), (2, 1, 1));
    }

    #[test]
    fn a_common_value_outlasts_any_number_of_rare_ones() {
        let recent = Recent::new();
        let (common, rare) = (recent.share(0), recent.share(1));
        for other in 2..100 {
            recent.share(other);
            assert!(is_one_copy(&common, &recent.share(0)));
        }
        assert!(!is_one_copy(&rare, &recent.share(1)));
    }
}
