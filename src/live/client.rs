//! Gets an object or a whole list from the API server. A part of a list is never taken for the whole.

use std::io::ErrorKind;
use std::path::Path;
use std::thread;
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::failure::Problem;
use super::http::{self, Response};

const PAGE_SIZE: usize = 500;
/// That is 2,000,000 objects, the limit for a dump. It also ends a list that never would.
const MOST_PAGES: usize = 4_000;
const TRIES: usize = 4;
const PAUSE: Duration = Duration::from_millis(100);
/// The longest that a server's `Retry-After` is obeyed.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);
/// How much of an answer that is not the API server's a message repeats.
const CHARACTERS_SHOWN: usize = 300;

#[derive(Clone, Copy)]
pub struct Client<'a> {
    pub socket: &'a Path,
    /// How long the server may say nothing.
    pub timeout: Duration,
}

/// An answer that is complete JSON of the expected shape.
pub struct Answer<T> {
    pub value: T,
    pub json: Vec<u8>,
}

#[derive(Deserialize)]
struct Page {
    #[serde(default)]
    metadata: PageMetadata,
    /// It may be null, but an answer without it is no list.
    #[serde(rename = "items", deserialize_with = "Option::deserialize")]
    _items: Option<Vec<IgnoredAny>>,
}

#[derive(Default, Deserialize)]
struct PageMetadata {
    #[serde(rename = "continue")]
    next: Option<String>,
}

impl Client<'_> {
    /// Folds the pages of a list into a `T`, as they arrive.
    pub fn list<T: Default>(
        self,
        path: &str,
        add_page: impl Fn(&mut T, &[u8]),
    ) -> Result<T, Problem> {
        for _ in 0..TRIES {
            match self.list_once(path, &add_page) {
                // Its earlier pages are of another moment, so it starts again without them.
                Err(Problem::Expired) => {}
                result => return result,
            }
        }
        Err(Problem::Expired)
    }

    fn list_once<T: Default>(
        self,
        path: &str,
        add_page: impl Fn(&mut T, &[u8]),
    ) -> Result<T, Problem> {
        let mut all = T::default();
        let mut query = format!("limit={PAGE_SIZE}");
        for _ in 0..MOST_PAGES {
            let Answer::<Page> { value: page, json } = self.get(&format!("{path}?{query}"))?;
            add_page(&mut all, &json);
            let Some(next) = page.metadata.next.filter(|next| !next.is_empty()) else {
                return Ok(all);
            };
            let next = utf8_percent_encode(&next, NON_ALPHANUMERIC);
            query = format!("limit={PAGE_SIZE}&continue={next}");
        }
        Err(Problem::Failed(format!("the list is over the limit of {MOST_PAGES} pages")))
    }

    /// Tries again after trouble that may pass.
    pub fn get<T: DeserializeOwned>(self, path: &str) -> Result<Answer<T>, Problem> {
        let mut tries = 1;
        loop {
            let (result, retry_after) = match http::get(self.socket, path, self.timeout) {
                Ok(response @ Response { retry_after, .. }) => (answer(response), retry_after),
                Err(error)
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) =>
                {
                    return Err(Problem::Silent(self.timeout));
                }
                Err(_) => (Err(Problem::CutOff), None),
            };
            let may_pass =
                matches!(result, Err(Problem::CutOff | Problem::Throttled | Problem::Failed(_)));
            if !may_pass || tries == TRIES {
                return result;
            }
            thread::sleep(retry_after.unwrap_or(PAUSE).min(LONGEST_PAUSE));
            tries += 1;
        }
    }
}

fn answer<T: DeserializeOwned>(
    Response { status, body, .. }: Response,
) -> Result<Answer<T>, Problem> {
    match status {
        // JSON that is cut off does not parse.
        200 => match serde_json::from_slice(&body) {
            Ok(value) => Ok(Answer { value, json: body }),
            Err(_) => Err(Problem::CutOff),
        },
        401 | 403 => Err(Problem::Forbidden(words(status, &body))),
        404 => Err(Problem::NotFound(words(status, &body))),
        410 => Err(Problem::Expired),
        429 => Err(Problem::Throttled),
        _ => Err(Problem::Failed(words(status, &body))),
    }
}

/// The message of the API server's Status, else the start of what kubectl or a gateway answered.
fn words(status: u16, body: &[u8]) -> String {
    #[derive(Deserialize)]
    struct Status {
        message: String,
    }

    if let Ok(Status { message }) = serde_json::from_slice(body) {
        return message;
    }
    let text = String::from_utf8_lossy(body);
    let line = text.lines().next().unwrap_or_default();
    format!("status {status}: {}", String::from_iter(line.chars().take(CHARACTERS_SHOWN)))
}
