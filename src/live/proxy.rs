//! One `kubectl proxy`, on a Unix socket in a private folder.
//!
//! kubectl connects just as Helm does, with the same library, and runs a login plugin only once.
//! The proxy accepts nothing but GETs of the given paths. It ends with podplace, on a signal too.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use tempfile::TempDir;

use super::failure::{Failure, Problem};
use super::process;
use super::target::Target;

const LOG: &str = "log";
/// How many of kubectl's last lines an error repeats.
const LINES_SHOWN: usize = 5;
const POLL: Duration = Duration::from_millis(2);
/// The user of the kubeconfig that holds Helm's token.
const TOKEN_USER: &str = "podplace-helm-token";

/// It is global, so that the thread which waits for signals can end it. A run has one proxy.
static RUNNING: Mutex<Option<Running>> = Mutex::new(None);

/// Where a login plugin may speak to the user.
pub enum Console {
    /// Through podplace's own stderr, and the terminal if there is one.
    Stderr(Option<File>),
    /// Through the terminal alone, since Helm does not pass stderr on.
    Terminal(File),
    /// Nowhere. What kubectl says is kept for an error.
    None,
}

impl Console {
    pub(super) fn has_user(&self) -> bool {
        matches!(self, Self::Stderr(Some(_)) | Self::Terminal(_))
    }
}

pub struct Proxy {
    pub socket: PathBuf,
}

struct Running {
    kubectl: Option<Child>,
    folder: TempDir,
}

impl Proxy {
    /// `paths` are regular expressions without commas. It waits for kubectl for `patience` at most.
    pub fn start(
        target: &Target,
        paths: &[String],
        console: &Console,
        patience: Duration,
    ) -> Result<Self, Failure> {
        let proxy = Self::spawn(target, paths, console)?;
        let deadline = Instant::now() + patience;
        while UnixStream::connect(&proxy.socket).is_err() {
            if let Some(words) = running().as_mut().and_then(Running::last_words) {
                return Err(Failure::KubectlEnded(target.redact(&words)));
            }
            if Instant::now() > deadline {
                let problem = Problem::Silent(patience);
                return Err(Failure::NotListed { resource: "anything".to_owned(), problem });
            }
            thread::sleep(POLL);
        }
        Ok(proxy)
    }

    fn spawn(target: &Target, paths: &[String], console: &Console) -> Result<Self, Failure> {
        // The lock is held throughout, so that a signal finds either nothing or all of it.
        let mut slot = running();
        end_on_signals().map_err(Failure::Setup)?;
        let mut own = Running { kubectl: None, folder: private_folder().map_err(Failure::Setup)? };
        // A socket's path may have only about 100 bytes.
        let socket = own.folder.path().join("s");
        let mut kubectl = command(target, own.folder.path(), console).map_err(Failure::Setup)?;
        kubectl
            .arg(OsString::from_iter(["--unix-socket=".into(), socket.clone().into_os_string()]));
        kubectl.arg(format!("--accept-paths={}", paths.join(",")));
        own.kubectl = Some(kubectl.spawn().map_err(Failure::NoKubectl)?);
        *slot = Some(own);
        Ok(Self { socket })
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        *running() = None;
    }
}

impl Running {
    /// `None` while kubectl runs.
    fn last_words(&mut self) -> Option<String> {
        self.kubectl.as_mut()?.try_wait().ok()??;
        // Its id may be another process's from now on.
        self.kubectl = None;
        let log = fs::read(self.folder.path().join(LOG)).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let lines = Vec::from_iter(log.lines().filter(|line| !line.trim().is_empty()));
        Some(lines[lines.len().saturating_sub(LINES_SHOWN)..].join("\n"))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(kubectl) = &mut self.kubectl {
            process::kill_descendants(kubectl.id());
            _ = kubectl.kill();
            _ = kubectl.wait();
        }
    }
}

fn running() -> MutexGuard<'static, Option<Running>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whoever can reach the socket can read the cluster with the user's account.
fn private_folder() -> io::Result<TempDir> {
    tempfile::Builder::new()
        .prefix("podplace")
        .permissions(fs::Permissions::from_mode(0o700))
        .tempdir()
}

/// From now on, a signal that would end podplace first ends kubectl and removes the folder.
fn end_on_signals() -> io::Result<()> {
    static STARTED: Once = Once::new();
    if STARTED.is_completed() {
        return Ok(());
    }
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    STARTED.call_once(|| {
        thread::spawn(move || {
            for signal in signals.forever() {
                // With the lock held, the main thread cannot report that kubectl has gone.
                let mut slot = running();
                *slot = None;
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    });
    Ok(())
}

fn command(target: &Target, folder: &Path, console: &Console) -> io::Result<Command> {
    let mut kubectl = Command::new("kubectl");
    kubectl.arg("proxy").args(&target.options);
    // GET is the only method that begins with a G.
    kubectl.arg("--reject-methods=^[^G]");
    // Behind Rancher, the path of the server's URL says which cluster it is.
    kubectl.arg("--append-server-path");
    // Helm does not read kubectl's preferences, which could give it another context.
    kubectl.env("KUBERC", "off");

    let mut kubeconfigs = target.kubeconfigs.clone();
    if let Some(token) = &target.token {
        let file = folder.join("token");
        let mut user = json!({"name": TOKEN_USER, "user": target.user});
        user["user"]["token"] = token.as_str().into();
        fs::write(
            &file,
            json!({"apiVersion": "v1", "kind": "Config", "users": [user]}).to_string(),
        )?;
        kubeconfigs.push(file);
        kubectl.arg(format!("--user={TOKEN_USER}"));
    }
    match (env::join_paths(&kubeconfigs), &kubeconfigs[..]) {
        (_, []) => {}
        (Ok(list), _) => _ = kubectl.env("KUBECONFIG", list),
        // The variable cannot hold a path with a colon.
        (Err(_), [only]) => _ = kubectl.arg("--kubeconfig").arg(only),
        (Err(error), _) => return Err(io::Error::other(error)),
    }

    // Stdin is never inherited, since it may hold the manifests.
    let (stdin, stderr): (Stdio, Stdio) = match console {
        Console::Stderr(None) => (Stdio::null(), Stdio::inherit()),
        Console::Stderr(Some(terminal)) => (terminal.try_clone()?.into(), Stdio::inherit()),
        Console::Terminal(terminal) => (terminal.try_clone()?.into(), terminal.try_clone()?.into()),
        Console::None => (Stdio::null(), File::create(folder.join(LOG))?.into()),
    };
    kubectl.stdin(stdin).stdout(Stdio::null()).stderr(stderr);
    Ok(kubectl)
}
