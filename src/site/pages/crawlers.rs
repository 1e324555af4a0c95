//! The index of every record, with what its search needs.

use serde::Serialize;

use super::page::Page;
use super::purpose::PurposeLink;
use crate::catalogue::{Crawler, OwnFact};
use crate::record::{Cost, Evidence, Kind, Line, Obeys, Purpose, Vocabulary};
use crate::site::address::Address;
use crate::site::context::{Context, Link};
use crate::site::templates::Model;
use crate::site::terms::{Named, Rating, Term};
use crate::site::views::rows::tags;

/// Where scripts run, the index lays out only this many rows until more are asked for.
const FIRST_ROWS: usize = 500;

#[derive(Serialize)]
pub struct CrawlerIndex<'a> {
    page: Page<'a>,
    /// The first rows, then the rest if there are more.
    parts: Vec<Vec<IndexRow<'a>>>,
    count: usize,
    filters: Vec<Filter<'a>>,
    purposes: Vec<PurposeLink<'a>>,
}

#[derive(Serialize)]
struct Filter<'a> {
    name: String,
    label: &'a str,
    options: Vec<Term<'a>>,
}

#[derive(Serialize)]
struct IndexRow<'a> {
    name: &'a str,
    url: String,
    operator: Link<'a>,
    tags: Vec<&'a str>,
    /// The main one's label.
    purpose: &'a str,
    purpose_words: String,
    kind: &'static str,
    cost: Rating<'a>,
    obeys: Term<'a>,
    evidence: &'static str,
    own_facts: Vec<OwnFact<'a>>,
    /// The texts that it really sends, a line each.
    sends: String,
    seen_in_logs: bool,
}

impl Model for CrawlerIndex<'_> {
    const TEMPLATE: &'static str = "crawlers.html";
}

impl<'a> CrawlerIndex<'a> {
    pub fn new(cx: Context<'a>) -> Self {
        let crawlers = &cx.catalogue.crawlers;
        let [first, rest] = <[_; 2]>::from(crawlers.split_at(crawlers.len().min(FIRST_ROWS)))
            .map(|part| part.iter().map(|crawler| IndexRow::new(cx, crawler)).collect::<Vec<_>>());
        Self {
            page: Page::stock(cx, &Address::CrawlerIndex, "index.name", "index.description"),
            parts: if rest.is_empty() { vec![first] } else { vec![first, rest] },
            count: crawlers.len(),
            filters: filters(cx),
            purposes: PurposeLink::all(cx),
        }
    }
}

impl<'a> IndexRow<'a> {
    fn new(cx: Context<'a>, crawler: &'a Crawler) -> Self {
        Self {
            name: crawler.token.as_str(),
            url: cx.crawler_link(crawler).url,
            operator: cx.operator_link(cx.catalogue.operator_of(crawler)),
            tags: tags(cx, crawler),
            purpose: crawler.main_purpose().map_or(cx.words.get("label.unstated"), |purpose| cx.term(purpose).label),
            purpose_words: crawler.purpose.iter().map(|purpose| purpose.word()).collect::<Vec<_>>().join(" "),
            kind: crawler.kind.word(),
            cost: cx.rating(crawler),
            obeys: cx.term(crawler.obeys_robots),
            evidence: cx.catalogue.evidence(crawler).word(),
            own_facts: cx.catalogue.own_facts(crawler).collect(),
            sends: crawler.server_texts().join("\n"),
            seen_in_logs: crawler.seen_in_logs,
        }
    }
}

fn filters<'a>(cx: Context<'a>) -> Vec<Filter<'a>> {
    fn terms<T: Named>(cx: Context<'_>) -> Vec<Term<'_>> {
        T::ALL.iter().map(|&value| cx.term(value)).collect()
    }
    let filter = |name: &str, key, options| Filter { name: name.to_owned(), label: cx.words.get(key), options };
    let operators = cx.catalogue.operators.iter().map(|one| Term { word: &one.name, label: cx.operator_name(one) });
    let stock = [
        filter("purpose", "label.purpose", terms::<Purpose>(cx)),
        filter("operator", "label.operator", operators.collect()),
        filter("cost", "label.cost", terms::<Cost>(cx)),
        filter("kind", "label.kind", terms::<Kind>(cx)),
        filter("obeys", "label.obeys", terms::<Obeys>(cx)),
        filter("evidence", "label.evidence", terms::<Evidence>(cx)),
    ];
    let own = cx.catalogue.settings.fields.iter().map(|(name, field)| {
        let option = |(index, word): (usize, &'a str)| Term {
            word,
            label: field.value_labels.get(index).map_or(word, Line::as_str),
        };
        Filter {
            name: format!("extra-{name}"),
            label: field.label.as_ref().map_or(name.as_str(), Line::as_str),
            options: cx.catalogue.field_values(name).into_iter().enumerate().map(option).collect(),
        }
    });
    stock.into_iter().chain(own).collect()
}
