//! Reads the manifests and the policy, and writes files whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::os::fd::AsFd;
use std::path::{Path, PathBuf};

use crate::cleanup::Guarded;
use crate::finding::{Finding, Id, Location, Result};
use crate::manifest::{Feed, Source};
use crate::sniff::{self, Content};
use crate::text;

/// A run may hold several copies: joined, placed, and compared. Dumps are never held whole.
const MAX_INPUT: u64 = 256 << 20;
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

/// Each of `paths`, where `-` is stdin and a folder is its manifests; or stdin, if there are none.
pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Input>> {
    let mut budget = MAX_INPUT;
    let next = |(name, file)| {
        let input = read_within(name, file, budget)?;
        budget -= input.bytes.len() as u64;
        Ok(input)
    };
    open_each(paths)?.map(next).collect()
}

/// The same files, to be read as a stream; and their names together.
pub fn open_dumps(paths: &[PathBuf]) -> Result<(Vec<Feed<'static>>, Location)> {
    let feed = |(name, file): (String, io::Result<File>)| {
        let sized = file.and_then(|file| Ok((file.metadata()?.len(), file)));
        let (size, file) = sized.map_err(|error| failed("read", &name, &error))?;
        Ok(Feed { name, bytes: Box::new(file), size })
    };
    let feeds = open_each(paths)?.map(feed).collect::<Result<Vec<_>>>()?;
    let names = Vec::from_iter(feeds.iter().map(|feed| feed.name.as_str())).join(", ");
    Ok((feeds, Location::file(names)))
}

fn open_each(paths: &[PathBuf]) -> Result<impl Iterator<Item = (String, io::Result<File>)>> {
    let paths = if paths.is_empty() { vec![PathBuf::from("-")] } else { expand(paths)? };
    Ok(paths.into_iter().map(|path| match path.to_str() {
        Some("-") => (STDIN.to_owned(), stdin_as_file()),
        _ => (path.display().to_string(), File::open(path)),
    }))
}

/// `paths`, with each folder's manifests in its place.
pub fn expand(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        match path.is_dir() {
            true => files.extend(manifests_in(path)?),
            false => files.push(path.clone()),
        }
    }
    Ok(files)
}

/// The files that `kubectl apply -f FOLDER` reads, in its order. It enters no subfolder.
fn manifests_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = entries(folder)?;
    files.retain(|path| is_named_as_manifest(path) && !path.is_dir());
    if files.is_empty() {
        let error = Finding::new(Id::Usage, "this folder has no .yaml, .yml or .json file");
        let error = error.at(Location::file(folder.display().to_string()));
        return Err(error.help("subfolders are not read: give each its own -f").into());
    }
    Ok(files)
}

/// A note for each subfolder that holds manifests, and that `paths` reach without reading it.
pub fn unread_folders(paths: &[PathBuf]) -> Vec<Finding> {
    let subfolders = paths.iter().flat_map(|path| entries(path).unwrap_or_default());
    let unread = subfolders.filter(|path| !paths.contains(path) && manifests_in(path).is_ok());
    let note = |path: PathBuf| {
        let note = Finding::new(Id::WorkloadsHidden, "this subfolder is not read");
        note.at(Location::file(path.display().to_string())).help("give it its own -f")
    };
    unread.map(note).collect()
}

pub fn is_named_as_manifest(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml" || ending == "json")
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(|all| all.map(|one| Ok(one?.path())).collect());
    let mut entries: Vec<_> =
        entries.map_err(|error| failed("read", &folder.display().to_string(), &error))?;
    entries.sort();
    Ok(entries)
}

/// Names the file that `error` is about for what it seems to be, if that is no manifest at all.
pub fn name_wrong_file(error: Box<Finding>, inputs: &[Input]) -> Box<Finding> {
    let file = error.location.as_ref().filter(|_| error.id == Id::InvalidManifest);
    let input = inputs.iter().find(|input| file.is_some_and(|at| *at.file == input.name));
    let text = input.and_then(|input| text::decode(&input.name, &input.bytes).ok());
    match input.zip(text.and_then(|text| sniff::content(&text))) {
        None | Some((_, Content::Manifests | Content::NodeList)) => error,
        // Cluster API's and Karpenter's objects may be part of a release.
        Some((_, Content::ClusterDefinition(_))) => error,
        Some((input, content)) => content.is_not("a manifest", error.id, &input.name).into(),
    }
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
            let error = Finding::new(Id::LimitExceeded, "the input is over the limit of 256 MiB");
            Err(error.at(Location::file(name)).into())
        }
    }
}

/// As a file it tells its size, so that a redirected giant is refused unread.
fn stdin_as_file() -> io::Result<File> {
    io::stdin().as_fd().try_clone_to_owned().map(File::from)
}

/// Writes to stdout. A reader that has had enough is no error.
pub fn print(fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    match buffered(io::stdout().lock(), fill) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(failed("written", "stdout", &error))
        }
        _ => Ok(()),
    }
}

fn buffered(
    out: impl Write,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    fill(&mut out).and_then(|()| out.flush())
}

pub fn write_atomically(path: &Path, text: &str) -> Result<()> {
    fill_atomically(path, |out| out.write_all(text.as_bytes()))
}

pub fn fill_atomically(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let write = || {
        let existing = fs::metadata(path).ok();
        // A device or a pipe, such as /dev/stderr, must be written to and not replaced.
        if existing.as_ref().is_some_and(|file| !file.is_file())
            || path.starts_with("/dev") && path.is_symlink()
        {
            return buffered(File::options().append(true).open(path)?, fill);
        }
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let create = |path: &Path| File::create_new(path);
        let folder = path.parent().unwrap_or(&path);
        let temporary = Guarded::new()?;
        let file = {
            let mut slot = temporary.lock();
            let (file, name) = tempfile::Builder::new().make_in(folder, create)?.into_parts();
            *slot = Some(name);
            file
        };
        buffered(&file, fill)?;
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions())?;
        }
        let mut slot = temporary.lock();
        slot.take().map_or(Ok(()), |name| name.persist(&path).map_err(|error| error.error))
    };
    write().map_err(|error| failed("written", &path.display().to_string(), &error))
}

pub fn failed(participle: &str, name: &str, error: &io::Error) -> Box<Finding> {
    Finding::new(Id::Io, format!("cannot be {participle}: {error}")).at(Location::file(name)).into()
}
