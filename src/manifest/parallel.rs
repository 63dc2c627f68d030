//! Threads, where there is enough work to pay for starting them.

use rayon::prelude::*;

/// A few milliseconds of parsing.
const WORTH_THREADS: usize = 128 << 10;

/// Maps `items` in order. `bytes` is how much text they stand for.
pub fn map<T: Sync, U: Send>(items: &[T], bytes: usize, each: impl Fn(&T) -> U + Sync) -> Vec<U> {
    if bytes < WORTH_THREADS || items.len() < 2 {
        items.iter().map(each).collect()
    } else {
        items.par_iter().map(&each).collect()
    }
}
