//! A line on the terminal that says how far long work has come.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use super::args::Args;
use crate::survey::Progress;

/// Work that takes less shows nothing.
const DELAY: Duration = Duration::from_millis(300);
const INTERVAL: Duration = Duration::from_millis(100);
const CLEAR_LINE: &str = "\r\x1b[K";

pub struct ProgressLine {
    due: Cell<Instant>,
    is_shown: Cell<bool>,
}

impl ProgressLine {
    pub fn during<T>(args: &Args, work: impl FnOnce(Progress<'_>) -> T) -> T {
        if args.live.no_terminal || !io::stderr().is_terminal() {
            return work(&|_, _, _| ());
        }
        let line = Self { due: Cell::new(Instant::now() + DELAY), is_shown: Cell::new(false) };
        work(&|what, done, total| line.show(what, done, total))
    }

    fn show(&self, what: &str, done: usize, total: usize) {
        if Instant::now() >= self.due.get() {
            // A terminal that has gone is no reason to stop.
            _ = write!(io::stderr(), "{CLEAR_LINE}{what}: {done} of {total}");
            self.due.set(Instant::now() + INTERVAL);
            self.is_shown.set(true);
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.is_shown.get() {
            _ = io::stderr().write_all(CLEAR_LINE.as_bytes());
        }
    }
}
