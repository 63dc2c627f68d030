//! Which lists make a snapshot. They are read side by side, and trimmed as their pages arrive.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::client::{Answer, Client};
use super::failure::{Failure, Problem};
use super::proxy::{Console, Proxy};
use super::target::Target;
use crate::cluster::resources::{self, NAMESPACES, NODES, PODS, POLICY, Resource};
use crate::cluster::trim::{OwnerKind, Trimmed};
use crate::finding::Finding;
use crate::manifest::Feed;
use crate::policy::config_map;

const SIDE_BY_SIDE: usize = 4;
/// How long the first answer may take where a user may have to log in.
const LOGIN_TIME: Duration = Duration::from_secs(180);
/// The name that messages give to what was read.
pub const SOURCE: &str = "the cluster";

pub struct Reader {
    target: Target,
    proxy: Proxy,
    timeout: Duration,
    first_timeout: Duration,
}

#[derive(Default)]
pub struct Reading {
    pub objects: Trimmed,
    /// What is left out of them, by the resource's name.
    pub unread: Vec<(String, Problem)>,
}

/// One thing to get.
enum Request {
    List {
        resource: String,
        path: String,
    },
    /// An object that need not exist.
    Object {
        resource: String,
        path: String,
    },
    /// The objects of an operator's kind, whose path only the API server knows.
    Owners(OwnerKind),
}

/// A list's objects so far, or the error of the first page that could not be read.
#[derive(Default)]
struct Pages {
    objects: Trimmed,
    invalid: Option<Box<Finding>>,
}

impl Reader {
    /// `timeout` is how long the server may say nothing.
    pub fn connect(target: Target, console: &Console, timeout: Duration) -> Result<Self, Failure> {
        let first_timeout = if console.has_user() { timeout.max(LOGIN_TIME) } else { timeout };
        let proxy = Proxy::start(&target, &accepted_paths(), console, first_timeout)?;
        Ok(Self { target, proxy, timeout, first_timeout })
    }

    /// This goes first and alone, so that a cluster which cannot be reached is asked only once.
    pub fn nodes(&self) -> Result<Reading, Failure> {
        let client = Client { socket: &self.proxy.socket, timeout: self.first_timeout };
        let objects = self.get(client, &Request::list(&NODES, None))?;
        if !objects.has("Node") {
            return Err(Failure::NoNodes);
        }
        Ok(Reading { objects, unread: Vec::new() })
    }

    /// All that a snapshot holds. The right to read the pods or the policy may be lacking, but if
    /// they fail in another way, so does this.
    pub fn cluster(&self) -> Result<Reading, Failure> {
        let mut reading = self.nodes()?;
        let others = resources::ALL.iter().filter(|resource| resource.name != NODES.name);
        let mut requests = Vec::from_iter(others.map(|resource| Request::list(resource, None)));
        requests.push(Request::policy());
        self.add_all(&mut reading, &requests)?;
        // Only now is it known which of the operators' kinds own pods.
        let owners =
            Vec::from_iter(reading.objects.missing_kinds().into_iter().map(Request::Owners));
        self.add_all(&mut reading, &owners)?;
        Ok(reading.finished())
    }

    /// What an account without cluster-wide rights can see: the objects of one namespace, and
    /// perhaps the policy. That namespace's pods would say nothing of the load on the nodes.
    pub fn namespace(&self, name: &str) -> Result<Reading, Failure> {
        let path = format!("{}/{name}", NAMESPACES.path(None));
        let mut requests = vec![Request::Object { resource: NAMESPACES.name.to_owned(), path }];
        let own = resources::ALL.iter().filter(|it| it.is_namespaced && it.name != PODS.name);
        requests.extend(own.map(|resource| Request::list(resource, Some(name))));
        requests.push(Request::policy());
        let mut reading = Reading::default();
        self.add_all(&mut reading, &requests)?;
        reading.unread.push((PODS.name.to_owned(), Problem::Forbidden(String::new())));
        Ok(reading.finished())
    }

    fn add_all(&self, reading: &mut Reading, requests: &[Request]) -> Result<(), Failure> {
        let mut results = self.get_side_by_side(requests).into_iter();
        results.try_for_each(|result| reading.add(result))
    }

    /// In the order of the requests. Once the server has been silent, it is asked nothing more.
    fn get_side_by_side(&self, requests: &[Request]) -> Vec<Result<Trimmed, Failure>> {
        let client = Client { socket: &self.proxy.socket, timeout: self.timeout };
        let (next, silence) = (AtomicUsize::new(0), OnceLock::<Problem>::new());
        let results = Mutex::new(Vec::new());
        thread::scope(|scope| {
            for _ in 0..SIDE_BY_SIDE.min(requests.len()) {
                scope.spawn(|| {
                    loop {
                        let at = next.fetch_add(1, Ordering::Relaxed);
                        let Some(request) = requests.get(at) else { break };
                        let result = match silence.get() {
                            Some(problem) => Err(request.failure(problem.clone())),
                            None => self.get(client, request),
                        };
                        if let Err(Failure::NotListed {
                            problem: it @ Problem::Silent(_), ..
                        }) = &result
                        {
                            _ = silence.set(it.clone());
                        }
                        results.lock().unwrap_or_else(PoisonError::into_inner).push((at, result));
                    }
                });
            }
        });
        let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
        results.sort_by_key(|(at, _)| *at);
        results.into_iter().map(|(_, result)| result).collect()
    }

    fn get(&self, client: Client<'_>, request: &Request) -> Result<Trimmed, Failure> {
        let pages = match request {
            Request::List { path, .. } => client.list(path, Pages::add),
            Request::Object { path, .. } => get_if_it_exists(client, path),
            Request::Owners(kind) => {
                path_of(client, kind).and_then(|it| client.list(&it, Pages::add))
            }
        };
        match pages {
            Ok(Pages { objects, invalid: None }) => Ok(objects),
            Ok(Pages { invalid: Some(error), .. }) => Err(Failure::Invalid(error)),
            Err(mut problem) => {
                if let Problem::Forbidden(words)
                | Problem::NotFound(words)
                | Problem::Failed(words) = &mut problem
                {
                    *words = self.target.redact(words);
                }
                Err(request.failure(problem))
            }
        }
    }
}

impl Reading {
    /// The refusal to list pods, if there was one.
    pub fn why_no_pods(&self) -> Option<&Problem> {
        self.unread.iter().find(|(resource, _)| resource == PODS.name).map(|(_, problem)| problem)
    }

    fn add(&mut self, result: Result<Trimmed, Failure>) -> Result<(), Failure> {
        match result {
            Ok(objects) => self.objects.append(objects),
            Err(Failure::NotListed { resource, problem: Problem::NotFound(_) })
                if resource == resources::GATEWAY_CLASSES.name => {}
            Err(Failure::NotListed { resource, problem })
                if ![PODS.name, POLICY].contains(&resource.as_str())
                    || matches!(problem, Problem::Forbidden(_)) =>
            {
                self.unread.push((resource, problem));
            }
            Err(failure) => return Err(failure),
        }
        Ok(())
    }

    fn finished(mut self) -> Self {
        self.objects.lacks =
            Some(self.unread.iter().map(|(resource, _)| resource.clone()).collect());
        self
    }
}

impl Request {
    fn list(resource: &Resource, namespace: Option<&str>) -> Self {
        Self::List { resource: resource.name.to_owned(), path: resource.path(namespace) }
    }

    fn policy() -> Self {
        Self::Object { resource: POLICY.to_owned(), path: policy_path() }
    }

    fn failure(&self, problem: Problem) -> Failure {
        let resource = match self {
            Self::List { resource, .. } | Self::Object { resource, .. } => resource.clone(),
            Self::Owners(OwnerKind { kind, group }) => format!("{kind}.{group}"),
        };
        Failure::NotListed { resource, problem }
    }
}

impl Pages {
    fn add(&mut self, json: &[u8]) {
        if self.invalid.is_none() {
            self.invalid = self.objects.add(vec![Feed::of(SOURCE, json)]).err();
        }
    }
}

fn get_if_it_exists(client: Client<'_>, path: &str) -> Result<Pages, Problem> {
    let mut pages = Pages::default();
    match client.get::<IgnoredAny>(path) {
        Ok(Answer { json, .. }) => pages.add(&json),
        Err(Problem::NotFound(_)) => {}
        Err(problem) => return Err(problem),
    }
    Ok(pages)
}

/// An owner reference has the kind, but its list is found by the plural. The reference may also
/// have a version that is no longer served.
fn path_of(client: Client<'_>, OwnerKind { group, kind }: &OwnerKind) -> Result<String, Problem> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Group {
        preferred_version: GroupVersion,
        versions: Vec<GroupVersion>,
    }
    #[derive(Deserialize)]
    struct GroupVersion {
        version: String,
    }
    #[derive(Deserialize)]
    struct Resources {
        resources: Vec<Named>,
    }
    #[derive(Deserialize)]
    struct Named {
        name: String,
        kind: String,
    }

    let Group { preferred_version, versions } = client.get(&format!("/apis/{group}"))?.value;
    for GroupVersion { version } in [preferred_version].into_iter().chain(versions) {
        let Resources { resources } = client.get(&format!("/apis/{group}/{version}"))?.value;
        // A subresource, such as `clusters/status`, has the same kind.
        if let Some(found) = resources.iter().find(|it| it.kind == *kind && !it.name.contains('/'))
        {
            return Ok(format!("/apis/{group}/{version}/{}", found.name));
        }
    }
    Err(Problem::NotFound(format!("the API group {group} has no kind {kind}")))
}

fn policy_path() -> String {
    format!("/api/v1/namespaces/{}/configmaps/{}", config_map::NAMESPACE, config_map::NAME)
}

/// Which of the operators' kinds are needed shows only later, so any list outside the core group is
/// accepted. Secrets are in the core group.
fn accepted_paths() -> Vec<String> {
    const WORD: &str = "[^/]+";
    let mut paths = vec![
        format!("/apis/{WORD}(/{WORD}(/{WORD})?)?"),
        format!("{}/{WORD}", NAMESPACES.path(None)),
        policy_path(),
    ];
    for resource in resources::ALL {
        paths.push(resource.path(None));
        paths.extend(resource.is_namespaced.then(|| resource.path(Some(WORD))));
    }
    paths.iter().map(|path| format!("^{path}$")).collect()
}
