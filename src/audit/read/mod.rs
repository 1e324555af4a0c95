//! From a log's bytes to its requests, with a file for each format.
//!
//! [`Chunks`] cuts a log into runs of whole lines, which any thread can hand to a [`Parser`]. A [`Request`] borrows
//! from its line and stays as the server escaped it, so that most lines need no decoding and no allocation.

mod alb;
mod chunks;
mod combined;
mod cursor;
mod escaping;
mod fields;
mod haproxy;
mod json;
pub mod pasted;
mod pattern;
mod proxy_manager;
mod time;
mod unpack;
mod w3c;
mod wrapping;
mod writer;

#[cfg(all(test, feature = "program"))]
mod tests;

use std::str::FromStr;

pub use chunks::{Chunk, Chunks, MAX_LINE_BYTES};
pub use escaping::Escaping;
pub use time::{Day, Time};
pub use writer::Writer;

use crate::text::same_name;
use pattern::Pattern;

/// One line's fields. What the line lacks is empty.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Request<'a> {
    /// Who connected to the server.
    pub peer: &'a [u8],
    /// X-Forwarded-For.
    pub forwarded: &'a [u8],
    pub time: Option<Time>,
    pub host: &'a [u8],
    pub path: &'a [u8],
    pub query: &'a [u8],
    /// Zero if there was no answer.
    pub status: u16,
    pub bytes: Option<u64>,
    /// `None` if the format has no place for it.
    pub agent: Option<&'a [u8]>,
    pub referrer: &'a [u8],
    pub escaping: Escaping,
}

impl<'a> Request<'a> {
    /// Takes `GET /a HTTP/1.1`. Anything else, such as a TLS greeting, leaves the request without a path.
    #[inline]
    fn set_request_line(&mut self, line: &'a [u8]) {
        let Some((_method, rest)) = cursor::split_near(line, b' ') else { return };
        if let Some(target) = rest.strip_suffix(b" HTTP/1.1") {
            return self.set_target(target);
        }
        let version = rest.iter().rposition(|&byte| byte == b' ').filter(|&space| rest[space..].starts_with(b" HTTP/"));
        self.set_target(&rest[..version.unwrap_or(rest.len())]);
    }

    /// Takes a path with its query, or a whole URL.
    #[inline]
    fn set_target(&mut self, mut target: &'a [u8]) {
        // PHP and some log shippers write a slash as `\/`.
        if !target.starts_with(b"/") && !target.starts_with(b"\\/") {
            let Some((host, rest)) = split_url(target) else { return };
            if self.host.is_empty() {
                self.host = host;
            }
            target = rest;
        }
        (self.path, self.query) = cursor::split_once(target, b'?').unwrap_or((target, self.query));
        if self.path.is_empty() {
            self.path = b"/";
        }
    }
}

/// A URL's host with its port, and what follows them.
pub fn split_url(url: &[u8]) -> Option<(&[u8], &[u8])> {
    let (scheme, rest) = cursor::split_near(url, b':')?;
    let rest = rest.strip_prefix(b"//")?;
    let is_scheme = !scheme.is_empty() && scheme.iter().all(|byte| byte.is_ascii_alphabetic() || *byte == b'-');
    is_scheme.then(|| rest.split_at(memchr::memchr3(b'/', b'?', b'#', rest).unwrap_or(rest.len())))
}

/// `example.com` for `example.com:443`.
pub fn without_port(host: &[u8]) -> &[u8] {
    match host.iter().rposition(|&byte| byte == b':') {
        Some(colon) if host[colon + 1..].iter().all(u8::is_ascii_digit) => &host[..colon],
        _ => host,
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Combined,
    Json,
    W3c,
    Alb,
    Haproxy,
    #[serde(rename = "proxy-manager")]
    ProxyManager,
    Pattern,
}

const NAMES: [(Format, &[&str]); 6] = [
    (Format::Combined, &["combined", "vhost_combined", "main", "apache", "nginx"]),
    (Format::Json, &["json", "caddy", "traefik", "logpush", "cloudflare"]),
    (Format::W3c, &["w3c", "cloudfront", "iis"]),
    (Format::Alb, &["alb"]),
    (Format::Haproxy, &["haproxy"]),
    (Format::ProxyManager, &["proxy-manager", "nginx-proxy-manager", "npm"]),
];

/// Which format to read lines in.
#[derive(Debug, Clone, Default)]
pub enum FormatChoice {
    /// Whichever fits. No line fits two.
    #[default]
    Recognised,
    Named(Format),
    Pattern(Pattern),
}

#[derive(Debug)]
pub enum FormatError {
    UnknownName {
        typed: String,
        known: Vec<&'static str>,
    },
    /// Nothing stands between these two variables of a pattern.
    Adjoining(String, String),
    /// With what Apache's `%{…}t` holds.
    UnreadableTime(String),
    EndsInPercent,
    NoUserAgent,
}

impl FromStr for FormatChoice {
    type Err = FormatError;

    fn from_str(typed: &str) -> Result<Self, FormatError> {
        if typed.contains(['$', '%']) {
            return typed.parse().map(Self::Pattern);
        }
        let named = NAMES.iter().find(|(_, names)| names.iter().any(|name| same_name(name, typed)));
        let unknown =
            || FormatError::UnknownName { typed: typed.to_owned(), known: NAMES.map(|(_, names)| names[0]).into() };
        named.map(|&(format, _)| Self::Named(format)).ok_or_else(unknown)
    }
}

/// What a line's meaning depends on, from earlier in its file.
#[derive(Debug, Clone, Default)]
pub struct Layout {
    columns: Option<w3c::Columns>,
    agent_captures: haproxy::AgentCaptures,
    minute: time::LastMinute,
}

pub enum Line<'a> {
    Request(Format, Request<'a>),
    /// A blank line, a comment or a header.
    Skipped,
    /// Something else that a server logs, such as an error or a request of its own.
    Message,
    Unreadable,
}

impl Line<'_> {
    fn is_read(&self) -> bool {
        !matches!(self, Self::Unreadable)
    }
}

pub struct Parser<'a> {
    pub choice: &'a FormatChoice,
    pub layout: Layout,
}

impl Parser<'_> {
    #[inline(always)]
    pub fn parse<'line>(&mut self, line: &'line [u8]) -> Line<'line> {
        let line = line.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(line).trim_ascii();
        // Most lines are in this format, and the general way would copy each request several times.
        if matches!((self.choice, &self.layout.columns), (FormatChoice::Recognised, None))
            && line.first().is_some_and(u8::is_ascii_alphanumeric)
            && wrapping::after_prefix(line).is_none()
            && let Some(read) = combined::parse(line, &mut self.layout.minute)
        {
            return read;
        }
        self.parse_any(line)
    }

    fn parse_any<'line>(&mut self, line: &'line [u8]) -> Line<'line> {
        // A format of the owner's own may itself start with a time.
        let mut read = self.parse_bare(wrapping::after_prefix(line).unwrap_or(line));
        if !read.is_read() {
            let others = [wrapping::after_prefix(line).map(|_| line), wrapping::after_service(line)];
            read = others.into_iter().flatten().map(|text| self.parse_bare(text)).find(Line::is_read).unwrap_or(read);
        }
        read
    }

    fn parse_bare<'line>(&mut self, line: &'line [u8]) -> Line<'line> {
        use Format::{Alb, Combined, Haproxy, Json, ProxyManager, W3c};
        if matches!(line.first(), None | Some(b'#')) {
            self.layout.columns = w3c::Columns::of_header(line).or(self.layout.columns.take());
            return Line::Skipped;
        }
        let formats = match self.choice {
            FormatChoice::Named(format) => std::slice::from_ref(format),
            FormatChoice::Pattern(_) => &[Format::Pattern],
            FormatChoice::Recognised if line[0] == b'{' => &[Json],
            FormatChoice::Recognised if self.layout.columns.is_some() => {
                &[W3c, Combined, Haproxy, Alb, ProxyManager, Json]
            }
            FormatChoice::Recognised => &[Combined, Haproxy, Alb, ProxyManager, Json],
        };
        let read = formats.iter().find_map(|&format| self.parse_as(format, line));
        read.unwrap_or_else(|| if wrapping::is_message(line) { Line::Message } else { Line::Unreadable })
    }

    fn parse_as<'line>(&mut self, format: Format, line: &'line [u8]) -> Option<Line<'line>> {
        let request = match (format, self.choice) {
            (Format::Combined, _) => return combined::parse(line, &mut self.layout.minute),
            (Format::Json, _) => return json::parse(line),
            (Format::W3c, _) => self.layout.columns.as_ref()?.parse(line),
            (Format::Alb, _) => alb::parse(line),
            (Format::Haproxy, _) => match haproxy::parse(line, &self.layout.agent_captures) {
                None => {
                    return combined::parse(line, &mut self.layout.minute)
                        .filter(|read| matches!(read, Line::Request(Format::Haproxy, _)));
                }
                request => request,
            },
            (Format::ProxyManager, _) => proxy_manager::parse(line),
            (Format::Pattern, FormatChoice::Pattern(pattern)) => pattern.parse(line),
            (Format::Pattern, _) => None,
        };
        Some(Line::Request(format, request?))
    }
}

/// The lines of a text, without their line feeds.
pub fn lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (line, rest) = cursor::split_once(text, b'\n').or((!text.is_empty()).then_some((text, &[])))?;
        text = rest;
        Some(line)
    })
}
