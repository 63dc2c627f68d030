//! Other processes: the one that started podplace, and those that kubectl starts.

use std::ffi::OsString;
use std::fs;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::process::parent_id;
use std::path::PathBuf;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

pub struct Parent {
    /// Its executable, with links resolved.
    pub program: Option<PathBuf>,
    /// With the name that it was called by.
    pub arguments: Vec<OsString>,
}

pub fn parent() -> Option<Parent> {
    let pid = Pid::from_u32(parent_id());
    let wanted = bare().with_cmd(UpdateKind::Always).with_exe(UpdateKind::Always);
    let mut system = System::new();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, wanted);
    let process = system.process(pid)?;
    Some(Parent {
        program: process.exe().map(PathBuf::from),
        arguments: exact_arguments(pid).unwrap_or_else(|| process.cmd().to_vec()),
    })
}

/// sysinfo drops empty arguments, so after `--version ""` the next flag would pass for the version.
/// Linux has them all.
fn exact_arguments(pid: Pid) -> Option<Vec<OsString>> {
    let bytes = fs::read(format!("/proc/{pid}/cmdline")).ok()?;
    let words = bytes.strip_suffix(&[0])?.split(|&byte| byte == 0);
    Some(words.map(|word| OsString::from_vec(word.to_vec())).collect())
}

/// Ends all that a process has started. `kubectl` may be a script that runs the real one, and the
/// real one may be waiting for a login plugin.
pub fn kill_descendants(root: u32) {
    let mut system = System::new();
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, bare());
    let mut parents = vec![Pid::from_u32(root)];
    while let Some(parent) = parents.pop() {
        for child in system.processes().values().filter(|it| it.parent() == Some(parent)) {
            child.kill();
            parents.push(child.pid());
        }
    }
}

fn bare() -> ProcessRefreshKind {
    ProcessRefreshKind::nothing().without_tasks()
}
