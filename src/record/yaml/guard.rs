//! What YAML allows but a content file should not do.

use serde::de::IgnoredAny;

use super::tree::Node;
use crate::diagnostic::Diagnostic;
use crate::record::file::SourceFile;

/// The parser's time grows with the square of the depth of brackets.
const MAX_OPEN_BRACKETS: usize = 200;
const MAX_DOUBTFUL_BRACKETS: usize = 2000;
/// serde_yaml's own limit, which it checks only after it has parsed the whole file.
const PARSER_DEPTH: usize = 128;

/// Refuses what could make a small file take long to read.
pub fn refuse_costly_input(file: &SourceFile) -> Result<(), Diagnostic> {
    let text = &file.text;
    if let Some((offset, limit)) = too_deep(text) {
        let problem = Diagnostic::error(&file.path, format!("brackets are nested more than {limit} deep"));
        return Err(problem.at_offset(text, offset).with_fix("close or remove them"));
    }
    match first_alias_line(text) {
        Some(line) => Err(Diagnostic::error(&file.path, "YAML aliases are not allowed")
            .at(text, line, 1)
            .with_fix("write the value out; shared sources belong in the operator's file")),
        None => Ok(()),
    }
}

/// Where brackets are nested too deep, and the limit that they pass.
fn too_deep(text: &str) -> Option<(usize, usize)> {
    // Most files have too few in all.
    memchr::memchr2_iter(b'[', b'{', text.as_bytes()).nth(PARSER_DEPTH)?;
    let (mut depth, mut doubtful, mut closes_for_certain) = (0_usize, 0, false);
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            b'[' | b'{' => (depth, closes_for_certain) = (depth + 1, true),
            b'"' | b'\'' | b'#' | b'!' => closes_for_certain = false,
            b']' | b'}' if closes_for_certain => (depth, closes_for_certain) = (depth.saturating_sub(1), false),
            b']' | b'}' => (depth, doubtful) = (depth.saturating_sub(1), doubtful + 1),
            _ => continue,
        }
        if depth > MAX_OPEN_BRACKETS {
            return Some((offset, MAX_OPEN_BRACKETS));
        }
        // A bracket in quotes or in a comment closes nothing. Only the parser can tell, so ask it while that is cheap.
        if doubtful == MAX_DOUBTFUL_BRACKETS {
            doubtful = 0;
            let so_far = serde_yaml::from_str::<Node>(&text[..offset].replace(['&', '*'], "a"));
            if so_far.is_err_and(|error| error.to_string().contains("recursion limit")) {
                return Some((offset, PARSER_DEPTH));
            }
        }
    }
    None
}

/// serde_yaml expands aliases silently. With every `*name` renamed, a real alias is an unknown anchor, which it
/// does report, while a star in ordinary text is still just text.
fn first_alias_line(text: &str) -> Option<usize> {
    if !(text.contains('&') && text.contains('*')) {
        return None;
    }
    // Anchors take another prefix, so that no renamed alias can find one.
    let error = serde_yaml::from_str::<IgnoredAny>(&text.replace('&', "&a").replace('*', "*b")).err()?;
    error.to_string().contains("unknown anchor").then(|| error.location().map_or(1, |place| place.line()))
}
