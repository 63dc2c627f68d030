//! Reads the manifests and the policy, and writes files whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use crate::finding::{Finding, Id, Location, Result};
use crate::manifest::Source;

const MAX_INPUT: u64 = 1 << 30;
const STDIN: &str = "stdin";

pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn source(&self) -> Result<Source<'_>> {
        Source::new(&self.name, &self.bytes)
    }
}

/// Whether reading `paths` would wait for someone to type.
pub fn would_prompt(paths: &[PathBuf]) -> bool {
    paths.is_empty() && io::stdin().is_terminal()
}

/// Each of `paths`, where `-` is stdin; or stdin, if there are none.
pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Input>> {
    let stdin = [PathBuf::from("-")];
    let mut budget = MAX_INPUT;
    let paths = if paths.is_empty() { &stdin } else { paths };
    let next = |path: &PathBuf| {
        let input = match path.to_str() {
            Some("-") => read_within(STDIN.to_owned(), stdin_as_file(), budget)?,
            _ => read_within(path.display().to_string(), File::open(path), budget)?,
        };
        budget -= input.bytes.len() as u64;
        Ok(input)
    };
    paths.iter().map(next).collect()
}

pub fn read(path: &Path) -> Result<Input> {
    read_within(path.display().to_string(), File::open(path), MAX_INPUT)
}

fn read_within(name: String, file: io::Result<File>, budget: u64) -> Result<Input> {
    let read = |file: File| {
        let size = file.metadata()?.len();
        let mut bytes = Vec::new();
        if size <= budget {
            bytes.try_reserve_exact(size as usize)?;
            file.take(budget + 1).read_to_end(&mut bytes)?;
        }
        Ok((size.max(bytes.len() as u64) <= budget).then_some(bytes))
    };
    match file.and_then(read).map_err(|error| failed("read", &name, &error))? {
        Some(bytes) => Ok(Input { name, bytes }),
        None => {
            let error = Finding::new(Id::LimitExceeded, "the input is over the limit of 1 GiB");
            Err(error.at(Location::file(name)).into())
        }
    }
}

/// As a file it tells its size, so that a redirected giant is refused unread.
fn stdin_as_file() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

pub fn write_atomically(path: &Path, text: &str) -> Result<()> {
    let write = || {
        let existing = fs::metadata(path).ok();
        // A device or a pipe, such as /dev/stderr, must be written to and not replaced.
        if existing.as_ref().is_some_and(|file| !file.is_file())
            || path.starts_with("/dev") && path.is_symlink()
        {
            return File::options().append(true).open(path)?.write_all(text.as_bytes());
        }
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let create = |path: &Path| File::create_new(path);
        let folder = path.parent().unwrap_or(&path);
        let mut file = tempfile::Builder::new().make_in(folder, create)?;
        file.write_all(text.as_bytes())?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        file.persist(&path).map(drop).map_err(|error| error.error)
    };
    write().map_err(|error| failed("written", &path.display().to_string(), &error))
}

pub fn failed(participle: &str, name: &str, error: &io::Error) -> Box<Finding> {
    Finding::new(Id::Io, format!("cannot be {participle}: {error}")).at(Location::file(name)).into()
}
