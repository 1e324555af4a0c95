//! The HTML that Rust makes: escaped text, stock sentences, highlighted code and editors' Markdown.

mod anchors;
mod document;
mod highlight;
mod markdown;
mod table;

pub use document::{Document, Heading};
pub use highlight::{Blanks, highlight};
pub use markdown::Prose;

pub(crate) use crate::html::{Html, Phrases, html, phrase};
