//! Markdown to HTML. Raw HTML becomes text, and links gain the site's sub-path.

use std::collections::HashMap;

use pulldown_cmark::{CodeBlockKind, CowStr, Event, HeadingLevel, LinkType, Tag, TagEnd};

use super::highlight::highlight;
use super::table::Table;
use crate::catalogue::Catalogue;
use crate::html::{Html, html};
use crate::record::Markdown;
use crate::record::markdown::{Fence, Target, code_text};
use crate::site::urls::Urls;

/// Renders editors' texts for one site.
#[derive(Clone, Copy)]
pub struct Prose<'a> {
    pub catalogue: &'a Catalogue,
    pub urls: &'a Urls,
}

impl Prose<'_> {
    /// A field as paragraphs. It sits under one of the page's own headings, so its headings start at level 3.
    pub fn blocks(self, text: &Markdown) -> Html {
        let (mut events, mut filter) = (text.events(), Filter::new(self));
        let demoted = std::iter::from_fn(|| {
            Some(match filter.safe(events.next()?, &mut events) {
                Event::Start(Tag::Heading { level, id, classes, attrs }) => {
                    Event::Start(Tag::Heading { level: level.max(HeadingLevel::H3), id, classes, attrs })
                }
                Event::End(TagEnd::Heading(level)) => Event::End(TagEnd::Heading(level.max(HeadingLevel::H3))),
                event => event,
            })
        });
        to_html(demoted).blocks_in(text.language())
    }

    /// A field for use inside a sentence or a table cell: its blocks run together.
    pub fn inline(self, text: &Markdown) -> Html {
        let is_inline = |tag: TagEnd| matches!(tag, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image);
        let mut filter = Filter::new(self);
        let events = text.events().filter_map(|event| match event {
            Event::Start(Tag::FootnoteDefinition(name)) => Some(filter.note_mark(&name)),
            Event::Start(tag) if !is_inline(tag.to_end()) => None,
            Event::End(tag) if !is_inline(tag) => Some(Event::Text(" ".into())),
            Event::Rule => None,
            event => Some(filter.safe(event, &mut std::iter::empty())),
        });
        to_html(events).words_in(text.language())
    }

    /// Where a link that an editor wrote leads. `None` for what the site's inheritance leaves out.
    pub fn link(self, written: &str) -> Option<String> {
        match Target::of(written) {
            Target::Site(path) => (!self.catalogue.leaves_out(path)).then(|| self.urls.to(written)),
            Target::Elsewhere | Target::SamePage => Some(written.to_owned()),
            // Only a draft gets this far with such a link.
            Target::Refused => Some("#".to_owned()),
        }
    }
}

/// Turns the events of one text into those that may go into a page.
pub(super) struct Filter<'a> {
    prose: Prose<'a>,
    table: Table,
    is_in_dropped_link: bool,
    /// By name, in lower case.
    note_numbers: HashMap<String, usize>,
}

impl<'a> Filter<'a> {
    pub fn new(prose: Prose<'a>) -> Self {
        Self { prose, table: Table::default(), is_in_dropped_link: false, note_numbers: HashMap::new() }
    }

    /// A code block takes its content from `rest`.
    pub fn safe<'e>(&mut self, event: Event<'e>, rest: &mut impl Iterator<Item = Event<'e>>) -> Event<'e> {
        if let Some(html) = self.table.markup(&event) {
            return ready(html);
        }
        match event {
            Event::Html(raw) | Event::InlineHtml(raw) => Event::Text(raw),
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            Event::Start(Tag::Link { link_type, dest_url, title, id }) if link_type != LinkType::Email => {
                let Some(url) = self.prose.link(&dest_url) else {
                    self.is_in_dropped_link = true;
                    return ready(Html::default());
                };
                Event::Start(Tag::Link { link_type, dest_url: url.into(), title, id })
            }
            Event::End(TagEnd::Link) if std::mem::take(&mut self.is_in_dropped_link) => ready(Html::default()),
            Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
                let is_own = matches!(Target::of(&dest_url), Target::Site(_));
                let dest_url = if is_own { self.prose.urls.to(&dest_url).into() } else { CowStr::from("#") };
                Event::Start(Tag::Image { link_type, dest_url, title, id })
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                let info = if let CodeBlockKind::Fenced(info) = &kind { info.as_ref() } else { "" };
                let code = highlight(&code_text(rest), Fence::new(info).language);
                ready(html!("<pre tabindex=\"0\"><code>{}</code></pre>\n", code))
            }
            // A page shows many fields, so a field's notes get numbers but no anchors.
            Event::FootnoteReference(name) => self.note_mark(&name),
            Event::Start(Tag::FootnoteDefinition(name)) => {
                ready(html!("<div class=\"footnote\"><sup>{}</sup>", self.note_number(&name).to_string()))
            }
            Event::End(TagEnd::FootnoteDefinition) => ready(html!("</div>\n")),
            event => event,
        }
    }

    /// Notes are numbered as they are first met.
    pub fn note_number(&mut self, name: &str) -> usize {
        let next = self.note_numbers.len() + 1;
        *self.note_numbers.entry(name.to_lowercase()).or_insert(next)
    }

    fn note_mark<'e>(&mut self, name: &str) -> Event<'e> {
        ready(html!("<sup>{}</sup>", self.note_number(name).to_string()))
    }
}

pub(super) fn ready<'e>(html: Html) -> Event<'e> {
    Event::InlineHtml(html.0.into())
}

pub(super) fn to_html<'a>(events: impl Iterator<Item = Event<'a>>) -> Html {
    let mut html = String::with_capacity(256);
    pulldown_cmark::html::push_html(&mut html, events);
    html.truncate(html.trim_end().len());
    Html::trusted(html)
}
