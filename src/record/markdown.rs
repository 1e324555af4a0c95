//! Markdown as editors write it, and the parts of it that can be wrong. The site renders it.

use std::convert::Infallible;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};
use serde::Serialize;

use super::text::read_from_text;
use super::{Example, Language};
use crate::diagnostic::Diagnostic;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Markdown {
    text: String,
    #[serde(skip)]
    language: Option<Language>,
}

read_from_text!(Markdown, {"type": "string"});

impl std::str::FromStr for Markdown {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self::new(text.trim()))
    }
}

/// Something in a text that the catalogue has to check.
#[derive(Debug)]
pub enum Claim {
    Link(String),
    Image(String),
    Example(Result<Box<Example>, Vec<Diagnostic>>),
}

impl Markdown {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), language: None }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The language that it is in, if that is not the site's.
    pub fn language(&self) -> Option<&Language> {
        self.language.as_ref()
    }

    pub fn set_language(&mut self, language: Option<Language>) {
        self.language = language;
    }

    pub fn events(&self) -> Parser<'_> {
        Parser::new_ext(&self.text, Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES)
    }

    /// The words without the markup, on one line.
    pub fn plain(&self) -> String {
        let mut plain = String::with_capacity(self.text.len());
        for event in self.events() {
            match event {
                Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                    plain.push_str(&text)
                }
                Event::End(TagEnd::Link | TagEnd::Emphasis | TagEnd::Strong) => {}
                Event::SoftBreak | Event::HardBreak | Event::End(_) => plain.push(' '),
                _ => {}
            }
        }
        let is_tidy = !plain.contains("  ") && plain.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        if is_tidy { plain.trim().to_owned() } else { plain.split_whitespace().collect::<Vec<_>>().join(" ") }
    }

    /// The start of [`Self::plain`]. Where the sentence's end is in doubt, it goes on.
    pub fn first_sentence(&self) -> String {
        let mut text = self.plain();
        text.truncate(super::sentence::first_end(&text));
        text
    }

    /// Its links, images and worked examples, each with its byte offset.
    pub fn claims(&self) -> Vec<(usize, Claim)> {
        if !self.text.contains(['[', '<', '{']) {
            return Vec::new();
        }
        let mut claims = Vec::new();
        let mut events = self.events().into_offset_iter();
        while let Some((event, range)) = events.next() {
            let claim = match event {
                Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => continue,
                Event::Start(Tag::Link { dest_url, .. }) => Claim::Link(dest_url.into_string()),
                Event::Start(Tag::Image { dest_url, .. }) => Claim::Image(dest_url.into_string()),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    let Some(options) = Fence::new(&info).example_options() else { continue };
                    let robots = code_text(&mut events.by_ref().map(|(event, _)| event));
                    Claim::Example(Example::from_fence(options, &robots).map(Box::new))
                }
                _ => continue,
            };
            claims.push((range.start, claim));
        }
        claims
    }
}

/// What follows the backticks that open a code block.
pub struct Fence<'a> {
    pub language: &'a str,
    options: &'a str,
}

impl<'a> Fence<'a> {
    pub fn new(info: &'a str) -> Self {
        let (language, options) = info.split_at(info.find([' ', '{']).unwrap_or(info.len()));
        Self { language, options: options.trim() }
    }

    /// The example's fields, if the block asks for a verdict table.
    pub fn example_options(&self) -> Option<&'a str> {
        let is_robots = ["robots", "robots.txt"].iter().any(|name| self.language.eq_ignore_ascii_case(name));
        (is_robots && !self.options.is_empty()).then_some(self.options)
    }
}

/// Takes the events up to the end of the code block that has just started.
pub fn code_text<'a>(events: &mut impl Iterator<Item = Event<'a>>) -> String {
    events.map_while(|event| if let Event::Text(text) = event { Some(text.into_string()) } else { None }).collect()
}

/// Where a link leads.
#[derive(Debug, PartialEq, Eq)]
pub enum Target<'a> {
    Elsewhere,
    SamePage,
    /// A path from the site's root, without its query and fragment.
    Site(&'a str),
    /// A `javascript:` or other scheme, or a relative path, which would break on the other pages that show the text.
    Refused,
}

impl<'a> Target<'a> {
    pub fn of(address: &'a str) -> Self {
        let has_scheme =
            |scheme: &&str| address.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme));
        if ["http://", "https://", "mailto:", "tel:"].iter().any(has_scheme) {
            Self::Elsewhere
        } else if address.starts_with('#') {
            Self::SamePage
        } else if address.starts_with('/') && !address.starts_with("//") {
            Self::Site(address.split(['?', '#']).next().unwrap_or_default())
        } else {
            Self::Refused
        }
    }
}
