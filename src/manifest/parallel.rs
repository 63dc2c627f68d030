//! Threads, where there is enough work to pay for starting them.

use std::sync::Once;

use rayon::prelude::*;

/// A few milliseconds of parsing.
const WORTH_THREADS: usize = 128 << 10;

/// Into how many pieces the items are cut, at least.
const PIECES: usize = 128;
/// The most items in a batch.
const BATCH: usize = 64;

/// A result for each batch takes far less memory than one for each item. Few items are not
/// batched, since they may be large, and each worth a thread.
pub fn batches<T>(items: &[T]) -> impl Iterator<Item = &[T]> {
    items.chunks(BATCH.min(items.len() / BATCH + 1))
}

/// Maps `items` in order. `bytes` is how much text they stand for.
pub fn map<T: Sync, U: Send>(items: &[T], bytes: usize, each: impl Fn(&T) -> U + Sync) -> Vec<U> {
    if bytes < WORTH_THREADS || items.len() < 2 {
        items.iter().map(each).collect()
    } else {
        // As a worker, this thread saves starting another, and handing the work over.
        static POOL: Once = Once::new();
        POOL.call_once(|| _ = rayon::ThreadPoolBuilder::new().use_current_thread().build_global());
        // Left to itself, rayon cuts so few pieces that one thread ends well before the other.
        items.par_iter().with_max_len(items.len().div_ceil(PIECES)).map(&each).collect()
    }
}
