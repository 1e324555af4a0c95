//! A record in a line, as the tables of every page show it.

use serde::Serialize;

use super::sources::{Citation, Sources};
use crate::catalogue::{Crawler, OperatorEntry};
use crate::record::{Control, Kind, Level, Markdown, Purpose, Status};
use crate::site::context::{Context, Link};
use crate::site::markup::Html;
use crate::site::terms::{Rating, Term};
use crate::words::say;

#[derive(Serialize)]
pub struct CrawlerRow<'a> {
    name: &'a str,
    url: String,
    operator: Link<'a>,
    tags: Vec<&'a str>,
    summary_html: Html,
    cost: Rating<'a>,
    obeys: Term<'a>,
}

/// A token or a page-level control, in the table of which control does which job.
#[derive(Serialize)]
pub struct ControlRow<'a> {
    name: &'a str,
    /// None for a page-level control, and for the page's own token.
    url: Option<String>,
    /// Where it is set.
    #[serde(rename = "place")]
    set_in: &'a str,
    governs_html: Html,
    pub search_effect_html: Option<Html>,
    citation: Option<Citation<'a>>,
}

impl<'a> CrawlerRow<'a> {
    pub fn new(cx: Context<'a>, crawler: &'a Crawler) -> Self {
        Self {
            name: crawler.token.as_str(),
            url: cx.crawler_link(crawler).url,
            operator: cx.operator_link(cx.catalogue.operator_of(crawler)),
            tags: tags(cx, crawler),
            summary_html: summary(cx, crawler),
            cost: cx.rating(crawler),
            obeys: cx.term(crawler.obeys_robots),
        }
    }
}

impl<'a> ControlRow<'a> {
    pub fn of_token(cx: Context<'a>, crawler: &'a Crawler, is_linked: bool) -> Self {
        Self {
            name: crawler.token.as_str(),
            url: is_linked.then(|| cx.crawler_link(crawler).url),
            set_in: cx.words.get(if needs_server(crawler) { "controls.place.server" } else { "controls.place.robots" }),
            governs_html: summary(cx, crawler),
            search_effect_html: crawler.search_effect.as_ref().map(|text| cx.inline(text)),
            citation: None,
        }
    }

    /// Adds the control's source to `sources`.
    pub fn of_setting(
        cx: Context<'a>,
        operator: &'a OperatorEntry,
        control: &'a Control,
        sources: &mut Sources<'a>,
    ) -> Self {
        let source = control.source.as_ref().and_then(|reference| operator.source(reference));
        sources.add(source);
        Self {
            name: control.name.as_str(),
            url: None,
            set_in: cx.words.get(match control.level {
                Level::Page => "controls.place.page",
                Level::Account => "controls.place.account",
            }),
            governs_html: cx.inline(&control.governs),
            search_effect_html: control.search_effect.as_ref().map(|text| cx.inline(text)),
            citation: sources.cite(source),
        }
    }
}

/// Whether the rule that is known to work is the server's, not one in robots.txt.
pub fn needs_server(crawler: &Crawler) -> bool {
    !crawler.obeys_robots.reads_robots(crawler.user_agent_only || crawler.nameless, crawler.from_own_site)
}

/// What a reader must know at a glance about a name that is not an ordinary, working crawler.
pub fn tags<'a>(cx: Context<'a>, crawler: &Crawler) -> Vec<&'a str> {
    let draft = crawler.draft.then(|| cx.words.get("label.draft"));
    let kind = matches!(crawler.kind, Kind::Control | Kind::Family).then(|| cx.mention(crawler.kind));
    let status = (crawler.status != Status::Active).then(|| cx.mention(crawler.status));
    let own_site = crawler.from_own_site.then(|| cx.words.get("label.own-site"));
    draft.into_iter().chain(kind).chain(status).chain(own_site).collect()
}

/// The record's own sentence, or one made from its main purpose.
pub fn summary(cx: Context, crawler: &Crawler) -> Html {
    let default = || Html::text(&default_summary(cx, crawler));
    cx.summaries[crawler.index]
        .get_or_init(|| crawler.summary.as_ref().map_or_else(default, |own| cx.inline(own)))
        .clone()
}

pub fn plain_summary(cx: Context, crawler: &Crawler) -> String {
    crawler.summary.as_ref().map_or_else(|| default_summary(cx, crawler), Markdown::plain)
}

fn default_summary(cx: Context, crawler: &Crawler) -> String {
    match (crawler.main_purpose(), crawler.kind) {
        (None, _) => say!(cx.words, "summary.no-purpose"),
        (Some(Purpose::Other), _) => say!(cx.words, "summary.other-purpose"),
        (Some(purpose), Kind::Control) => say!(cx.words, "summary.control", purpose = cx.mention(purpose)),
        (Some(purpose), _) => say!(cx.words, "summary.crawler", purpose = cx.mention(purpose)),
    }
}

/// What a block costs: the record's first sentence on it, or else the meaning of its rating.
pub fn if_blocked(cx: Context, crawler: &Crawler) -> String {
    let indexed = cx.catalogue.facts_of(crawler).and_then(|facts| facts.blocking.clone());
    let sentence = indexed.or_else(|| crawler.blocking.as_ref().map(Markdown::first_sentence));
    sentence.unwrap_or_else(|| cx.meaning(crawler.blocking_cost).to_owned())
}

/// The same, marked with its language.
pub fn if_blocked_html(cx: Context, crawler: &Crawler) -> Html {
    Html::text(&if_blocked(cx, crawler)).words_in(crawler.blocking.as_ref().and_then(Markdown::language))
}
