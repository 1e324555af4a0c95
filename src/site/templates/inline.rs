//! Does once, in the text of the default theme's pages, what Tera would do for each of thousands of pages.
//!
//! A site's own templates are left as they are, so that a fault in one is reported where it was typed.

use crate::site::markup::Phrases;

const LABEL_START: &str = "{{ t(key=\"";
const LABEL_END: &str = "\") }}";

/// Puts each sentence that has no placeholders where it is asked for.
pub fn labels(template: &str, phrases: &Phrases) -> String {
    let mut pieces = template.split(LABEL_START);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let label =
            piece.split_once(LABEL_END).and_then(|(key, rest)| Some((phrases.try_fill(key, &|_| None).ok()?, rest)));
        match label {
            // Tera would read a brace, and a line break would move its line numbers.
            Some((label, rest)) if !label.as_str().contains(['{', '\n']) => text.extend([label.as_str(), rest]),
            _ => text.extend([LABEL_START, piece]),
        }
    }
    text
}
