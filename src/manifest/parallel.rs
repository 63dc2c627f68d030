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

/// The same, for changing each item. `each` gets its position too.
pub fn for_each<T: Send>(items: &mut [T], bytes: usize, each: impl Fn(usize, &mut T) + Sync) {
    let each = |(at, item)| each(at, item);
    if bytes < WORTH_THREADS || items.len() < 2 {
        items.iter_mut().enumerate().for_each(each);
    } else {
        items.par_iter_mut().enumerate().for_each(each);
    }
}
