//! JSON pointers, followed through a tree. A workload is read and edited by some dozens of them.

use std::borrow::Cow;

use super::scan::{equal, find};
use super::tree::Node;

/// The first step of `pointer`, and the pointer that follows it.
#[inline]
pub fn first_step(pointer: &str) -> Option<(Cow<'_, str>, &str)> {
    let steps = pointer.get(1..)?;
    let plain = find(steps.as_bytes(), 0, |word| equal(word, b'/') | equal(word, b'~'));
    let (step, rest) = steps.split_at(plain);
    Some(if rest.starts_with('~') { escaped_step(steps) } else { (step.into(), rest) })
}

#[cold]
fn escaped_step(steps: &str) -> (Cow<'_, str>, &str) {
    let (step, rest) = steps.split_at(steps.find('/').unwrap_or(steps.len()));
    (step.replace("~1", "/").replace("~0", "~").into(), rest)
}

pub fn steps(mut pointer: &str) -> impl Iterator<Item = Cow<'_, str>> {
    std::iter::from_fn(move || {
        let step;
        (step, pointer) = first_step(pointer)?;
        Some(step)
    })
}

/// The item of a list that a step names. A pointer allows no `01` and no `+1`.
pub fn index(step: &str) -> Option<usize> {
    step.parse().ok().filter(|_| step == "0" || !step.starts_with(['0', '+']))
}

impl Node<'_> {
    /// What one step leads to.
    pub fn child(self, step: &str) -> Option<Self> {
        if self.is_list() { self.item(index(step)?) } else { self.get(step) }
    }

    /// What is at `pointer`, which may be a null.
    pub fn find(mut self, mut pointer: &str) -> Option<Self> {
        while let Some((step, rest)) = first_step(pointer) {
            (self, pointer) = (self.child(&step)?, rest);
        }
        Some(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_are_cut_at_slashes_and_unescaped() {
        for (pointer, expected) in [
            ("", &[][..]),
            ("/", &[""]),
            ("/spec/0/", &["spec", "0", ""]),
            ("/longer-than-a-word/é", &["longer-than-a-word", "é"]),
            ("/kubernetes.io~1os/x", &["kubernetes.io/os", "x"]),
            ("/~01/~10", &["~1", "/0"]),
            ("/a~/~é/~~1", &["a~", "~é", "~/"]),
        ] {
            assert_eq!(Vec::from_iter(steps(pointer)), expected, "{pointer}");
        }
    }
}
