//! Takes off what a container runtime or a system's journal puts round a line.

use memchr::memmem;

use super::cursor::{closing_quote, split_near, split_once};
use super::{Escaping, Time, lines};

/// Docker's key for the line, and the journal's.
const KEYS: [&[u8]; 2] = [br#""log":""#, br#""MESSAGE":""#];
/// As in `Mar 10 09:00:00 `.
const SYSLOG_TIME_LENGTH: usize = 16;

/// The line that a JSON object holds, still escaped.
fn inside_json(line: &[u8]) -> Option<&[u8]> {
    let line = Some(line.trim_ascii_start()).filter(|line| line.starts_with(b"{"))?;
    let rest = KEYS.iter().find_map(|key| Some(&line[memmem::find(line, key)? + key.len()..]))?;
    Some(&rest[..closing_quote(rest)?])
}

/// The same lines without their JSON, if the first or the second has any.
pub fn unwrapped(text: &[u8]) -> Option<Vec<u8>> {
    lines(text).take(2).find_map(inside_json)?;
    let (mut plain, mut buffer) = (Vec::with_capacity(text.len()), Vec::new());
    for line in lines(text) {
        let inner = inside_json(line).map_or(line, |inner| Escaping::Backslash.header(inner, &mut buffer));
        // The lines keep their numbers.
        plain.extend(inner.trim_ascii_end().iter().map(|&byte| if byte == b'\n' { b' ' } else { byte }));
        plain.push(b'\n');
    }
    Some(plain)
}

/// What follows the time of `docker logs -t`, Kubernetes' time and stream, or syslog's time, host and program.
#[inline]
pub fn after_prefix(line: &[u8]) -> Option<&[u8]> {
    let rest = match line {
        [_, _, _, _, b'-', _, _, b'-', _, _, b'T', ..] => {
            split_near(line, b' ').filter(|(time, _)| Time::parse(time).is_some())?.1
        }
        [b'A'..=b'Z', _, _, b' ', _, _, b' ', _, _, b':', _, _, b':', ..] => line.get(SYSLOG_TIME_LENGTH..)?,
        _ => return None,
    };
    let two_words = split_near(rest, b' ').and_then(|(first, rest)| Some((first, split_near(rest, b' ')?)));
    Some(match two_words {
        Some((b"stdout" | b"stderr", (b"F" | b"P", inner)) | (_, ([.., b':'], inner))) => inner,
        _ => rest,
    })
}

/// What follows the `web-1  | ` of Docker Compose.
pub fn after_service(line: &[u8]) -> Option<&[u8]> {
    let (service, rest) = split_once(line, b'|')?;
    let is_name = service.ends_with(b" ") && !service.trim_ascii_end().contains(&b' ');
    rest.strip_prefix(b" ").filter(|_| is_name).map(|rest| after_prefix(rest).unwrap_or(rest))
}

/// Whether it starts as the messages of nginx, Caddy, Apache or Traefik do. A container mixes those with its requests.
pub fn is_message(line: &[u8]) -> bool {
    match line {
        [b'2', _, _, _, b'/', _, _, b'/', _, _, b' ', _, _, b':', ..] => {
            memmem::find(line, b"handled request").is_none()
        }
        [b'[', _, _, _, b' ', _, _, _, b' ', _, _, b' ', _, _, b':', ..] => true,
        _ => line.starts_with(b"time=\"") || line.starts_with(b"/docker-entrypoint.sh: "),
    }
}
