//! Tells a page from the files that come with it. Logs hold no content type, so the path's ending must do.

use super::read::Request;
use super::visits::MAX_TARGET_BYTES;

const LONGEST_ENDING: usize = "webmanifest".len();

/// Whether a page was served or found unchanged. A redirect is followed by a request of its own.
pub fn is_served_page(request: &Request) -> bool {
    matches!(request.status, 200..=299 | 304)
        && !matches!(request.path, b"" | b"/robots.txt")
        && !is_asset(request.path)
}

/// What requests for one file have in common. Servers ignore doubled slashes, and a session may follow a `;` or an escaped `?`.
pub fn shared_path(mut path: &[u8]) -> &[u8] {
    while let [b'/', b'/', ..] = path {
        path = &path[1..];
    }
    let path = &path[..path.len().min(MAX_TARGET_BYTES)];
    let starts_query = |&at: &usize| matches!(path[at..], [b';' | b'?', ..] | [b'%', b'3', b'F' | b'f', ..]);
    &path[..memchr::memchr3_iter(b';', b'?', b'%', path).find(starts_query).unwrap_or(path.len())]
}

pub fn is_asset(path: &[u8]) -> bool {
    let dot = path.iter().rev().take(LONGEST_ENDING + 1).position(|byte| matches!(byte, b'.' | b'/'));
    let Some(length) = dot.filter(|length| path[path.len() - length - 1] == b'.') else { return false };
    let mut ending = [0; LONGEST_ENDING];
    ending.iter_mut().zip(&path[path.len() - length..]).for_each(|(lower, byte)| *lower = byte.to_ascii_lowercase());
    matches!(
        &ending[..length],
        b"png"
            | b"jpg"
            | b"jpeg"
            | b"gif"
            | b"ico"
            | b"svg"
            | b"webp"
            | b"avif"
            | b"bmp"
            | b"css"
            | b"js"
            | b"mjs"
            | b"map"
            | b"wasm"
            | b"webmanifest"
            | b"json"
            | b"xml"
            | b"rss"
            | b"atom"
            | b"woff"
            | b"woff2"
            | b"ttf"
            | b"otf"
            | b"eot"
            | b"mp3"
            | b"mp4"
            | b"webm"
            | b"ogg"
            | b"swf"
            | b"zip"
            | b"gz"
            | b"jar"
    )
}
