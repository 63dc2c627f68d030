//! Threads, where there is enough work to pay for starting them.

use std::sync::Once;

use rayon::prelude::*;

/// A few milliseconds of parsing.
const WORTH_THREADS: usize = 128 << 10;

/// Maps `items` in order. `bytes` is how much text they stand for.
pub fn map<T: Sync, U: Send>(items: &[T], bytes: usize, each: impl Fn(&T) -> U + Sync) -> Vec<U> {
    if bytes < WORTH_THREADS || items.len() < 2 {
        items.iter().map(each).collect()
    } else {
        // As a worker, this thread saves starting another, and handing the work over.
        static POOL: Once = Once::new();
        POOL.call_once(|| _ = rayon::ThreadPoolBuilder::new().use_current_thread().build_global());
        items.par_iter().map(&each).collect()
    }
}
