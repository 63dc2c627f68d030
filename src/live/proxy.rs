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
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;
use tempfile::TempDir;

use super::failure::{Failure, Problem};
use super::process;
use super::target::Target;
use crate::cleanup::Guarded;

const LOG: &str = "log";
/// How many of kubectl's last lines an error repeats.
const LINES_SHOWN: usize = 5;
const POLL: Duration = Duration::from_millis(2);
/// The user of the kubeconfig that holds Helm's token.
const TOKEN_USER: &str = "podplace-helm-token";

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
    running: Guarded<Running>,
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
            if let Some(words) = proxy.running.lock().as_mut().and_then(Running::last_words) {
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
        let running = Guarded::new().map_err(Failure::Setup)?;
        let mut slot = running.lock();
        let mut own = Running { kubectl: None, folder: private_folder().map_err(Failure::Setup)? };
        // A socket's path may have only about 100 bytes.
        let socket = own.folder.path().join("s");
        let mut kubectl = command(target, own.folder.path(), console).map_err(Failure::Setup)?;
        kubectl
            .arg(OsString::from_iter(["--unix-socket=".into(), socket.clone().into_os_string()]));
        kubectl.arg(format!("--accept-paths={}", paths.join(",")));
        own.kubectl = Some(kubectl.spawn().map_err(Failure::NoKubectl)?);
        *slot = Some(own);
        drop(slot);
        Ok(Self { socket, running })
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

/// Whoever can reach the socket can read the cluster with the user's account.
fn private_folder() -> io::Result<TempDir> {
    tempfile::Builder::new()
        .prefix("podplace")
        .permissions(fs::Permissions::from_mode(0o700))
        .tempdir()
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
