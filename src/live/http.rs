//! One GET through a Unix socket.

use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::Duration;

/// A page has 500 objects, and etcd holds none over 1.5 MiB.
const MAX_BYTES: u64 = 1 << 30;

pub struct Response {
    pub status: u16,
    pub retry_after: Option<Duration>,
    /// All that came before the connection closed, which need not be all that there was.
    pub body: Vec<u8>,
}

/// Fails with `WouldBlock` or `TimedOut` if nothing comes for as long as `silence`.
pub fn get(socket: &Path, path: &str, silence: Duration) -> io::Result<Response> {
    let mut stream = UnixStream::connect(socket)?;
    stream.set_read_timeout(Some(silence))?;
    // In HTTP/1.0 a body is never sent in chunks: it ends with the connection.
    let request =
        format!("GET {path} HTTP/1.0\r\nHost: localhost\r\nAccept: application/json\r\n\r\n");
    stream.write_all(request.as_bytes())?;
    let mut bytes = Vec::new();
    stream.take(MAX_BYTES).read_to_end(&mut bytes)?;

    let mut headers = [httparse::EMPTY_HEADER; 128];
    let mut head = httparse::Response::new(&mut headers);
    let httparse::Status::Complete(length) = head.parse(&bytes).map_err(io::Error::other)? else {
        return Err(io::ErrorKind::UnexpectedEof.into());
    };
    let (status, retry_after) = (head.code.unwrap_or_default(), retry_after(head.headers));
    bytes.drain(..length);
    Ok(Response { status, retry_after, body: bytes })
}

fn retry_after(headers: &[httparse::Header<'_>]) -> Option<Duration> {
    let header = headers.iter().find(|header| header.name.eq_ignore_ascii_case("Retry-After"))?;
    Some(Duration::from_secs(str::from_utf8(header.value).ok()?.parse().ok()?))
}
