//! Apache's and nginx's combined format, with a host before it or further fields after it.
//!
//! `[HOST] ADDRESS IDENT USER [TIME] "REQUEST" STATUS BYTES "REFERRER" "AGENT" ["FORWARDED"]`

use super::cursor::{self, Cursor, given};
use super::time::LastMinute;
use super::{Format, Line, Request, haproxy};

/// As in `10/Mar/2026:09:00:00 +0100`.
pub const TIME_LENGTH: usize = 26;

#[inline(always)]
pub fn parse<'a>(line: &'a [u8], minute: &mut LastMinute) -> Option<Line<'a>> {
    let (head, time, mut rest) = memchr::memchr_iter(b'[', line).find_map(|bracket| {
        let mut rest = Cursor(&line[bracket + 1..]);
        let time = rest.take(TIME_LENGTH)?;
        rest.skip(b"] ")?;
        Some((&line[..bracket], minute.read(time.try_into().ok()?)?, rest))
    })?;
    let head = head.trim_ascii_end();
    let [host, forwarded, peer] = match head.strip_suffix(b" - -") {
        // A space or a comma would start another field, and an address has no byte below those.
        Some(only) if only.iter().all(|&byte| byte > b',') => [&[], &[], only],
        _ => senders(head)?,
    };
    let mut request = Request { host, peer, forwarded, time: Some(time), ..Request::default() };
    request.set_request_line(rest.quoted()?);
    request.status = cursor::status(rest.word())?;
    request.bytes = Some(cursor::size(rest.word())?);
    if let Some(fields) = rest.0.strip_prefix(b"\"\" \"\" ")
        && haproxy::add_captures_of_clf(&mut request, fields).is_some()
    {
        return Some(Line::Request(Format::Haproxy, request));
    }
    // The common format ends here.
    if rest.0.starts_with(b"\"") {
        request.referrer = given(rest.quoted()?);
        request.agent = Some(given(rest.quoted()?));
    }
    if rest.0.starts_with(b"\"") {
        request.forwarded = given(rest.quoted()?);
    }
    Some(Line::Request(Format::Combined, request))
}

/// The host, X-Forwarded-For and the peer. It counts from the right, because syslog and container tools put words of
/// their own in front.
fn senders(head: &[u8]) -> Option<[&[u8]; 3]> {
    // A user's name can hold spaces, so the `-` of the ident is the surer landmark.
    let is_ident = |word: &&[u8]| *word == b"-";
    let mut words = head.rsplit(|&byte| byte == b' ').skip(1);
    if words.clone().any(|word| is_ident(&word)) {
        words.find(is_ident);
    } else {
        words.next();
    }
    let (mut words, last) = (words.clone().skip(1).peekable(), words.next()?);
    let listed: usize =
        std::iter::from_fn(|| words.next_if(|word| word.ends_with(b","))).map(|word| word.len() + 1).sum();
    let host = words.peek().copied().filter(|word| word.last().is_some_and(u8::is_ascii_alphanumeric));
    let start: usize = words.map(|word| word.len() + 1).sum();
    let addresses = head.get(start..start + listed + last.len())?;
    // Traefik puts the whole of X-Forwarded-For in the address's place.
    let (forwarded, peer) = cursor::split_last(addresses, b',').unwrap_or((&[], addresses));
    Some([host.unwrap_or_default(), forwarded, peer.trim_ascii()])
}
