//! Drops what must not outlive podplace, such as a child or a temporary file, even on a signal.

use std::io;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

type Cleanups = Vec<Box<dyn Fn() + Send>>;

static CLEANUPS: Mutex<Cleanups> = Mutex::new(Vec::new());

/// Its value is dropped with it, or else before a signal ends podplace.
pub struct Guarded<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Guarded<T> {
    /// It is empty. Fill it while it is locked, so that a signal finds either nothing or all.
    pub fn new() -> io::Result<Self> {
        let mut cleanups = lock(&CLEANUPS);
        if cleanups.is_empty() {
            let signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
            thread::spawn(move || clean_up_on(signals));
        }
        let slot = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&slot);
        cleanups.push(Box::new(move || {
            let mut value = lock(&shared);
            *value = None;
            // It stays locked, so that the main thread cannot report that the value has gone.
            mem::forget(value);
        }));
        Ok(Self(slot))
    }

    pub fn lock(&self) -> MutexGuard<'_, Option<T>> {
        lock(&self.0)
    }
}

impl<T> Drop for Guarded<T> {
    fn drop(&mut self) {
        *lock(&self.0) = None;
    }
}

fn clean_up_on(mut signals: Signals) {
    if let Some(signal) = signals.forever().next() {
        let cleanups = lock(&CLEANUPS);
        for cleanup in cleanups.iter() {
            cleanup();
        }
        _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
