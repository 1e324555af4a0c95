//! What every page's model is built from: the catalogue, the site's words, and the way to link to its parts.

use std::sync::OnceLock;

use serde::Serialize;

use super::address::{self, Address};
use super::markup::{Html, Phrases, Prose, html, phrase};
use super::relatives::Relatives;
use super::templates::Templates;
use super::terms::{self, Named, Rating, Term};
use super::urls::Urls;
use super::views::shapes::Shapes;
use crate::catalogue::{Catalogue, Crawler, OperatorEntry};
use crate::record::{Markdown, Purpose};
use crate::robots::token::Token;
use crate::words::Words;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub catalogue: &'a Catalogue,
    pub words: &'a Words,
    pub phrases: &'a Phrases,
    pub urls: &'a Urls,
    pub relatives: &'a Relatives,
    pub templates: &'a Templates,
    pub shapes: &'a Shapes,
    /// By a record's position. Many pages show each, so it is rendered once.
    pub summaries: &'a [OnceLock<Html>],
}

#[derive(Debug, Clone, Serialize)]
pub struct Link<'a> {
    pub name: &'a str,
    pub url: String,
}

impl Link<'_> {
    pub fn html(&self) -> Html {
        html!("<a href=\"{}\">{}</a>", self.url, self.name)
    }
}

impl<'a> Context<'a> {
    pub fn url(self, address: &Address) -> String {
        self.urls.to(&address::path(self.catalogue, address))
    }

    /// False where the site has put a page or a file of its own there.
    pub fn has(self, address: &Address) -> bool {
        address::is_published(self.catalogue, address)
    }

    /// With the site's origin in front, if that is known.
    pub fn absolute_url(self, address: &Address) -> String {
        self.urls.absolute(&self.url(address))
    }

    pub fn link<'n>(self, name: &'n str, address: &Address) -> Link<'n> {
        Link { name, url: self.url(address) }
    }

    pub fn crawler_link(self, crawler: &Crawler) -> Link<'_> {
        self.link(crawler.token.as_str(), &Address::Crawler(crawler.index))
    }

    pub fn operator_name(self, operator: &'a OperatorEntry) -> &'a str {
        if operator.is_unknown() { self.words.get("operator.unknown.name") } else { &operator.name }
    }

    pub fn operator_link(self, operator: &'a OperatorEntry) -> Link<'a> {
        self.link(self.operator_name(operator), &Address::Operator(operator.index))
    }

    pub fn purpose_link(self, purpose: Purpose) -> Link<'a> {
        self.link(self.term(purpose).label, &Address::Purpose(purpose))
    }

    /// A link to the token's page, or plain text if the site has none.
    pub fn token_html(self, token: &Token) -> Html {
        let page = self.catalogue.find(token.as_str());
        page.map_or_else(|| Html::text(token.as_str()), |crawler| self.crawler_link(crawler).html())
    }

    /// "a, b and c", each with its link.
    pub fn crawler_list<'c>(self, crawlers: impl IntoIterator<Item = &'c Crawler>) -> Html {
        self.phrases.all_of(crawlers.into_iter().map(|crawler| self.crawler_link(crawler).html()))
    }

    pub fn term(self, value: impl Named) -> Term<'a> {
        Term { word: value.word(), label: terms::text(self.words, value, "label") }
    }

    pub fn rating(self, crawler: &Crawler) -> Rating<'a> {
        let Term { word, label } = self.term(crawler.blocking_cost);
        let condition_html =
            self.condition(crawler).map(|condition| phrase!(self.phrases, "cost.only-if", condition = condition));
        Rating { word, label, condition_html }
    }

    /// The condition on which a block matters, marked with its language.
    pub fn condition(self, crawler: &Crawler) -> Option<Html> {
        Some(Html::text(&crawler.condition()?).words_in(crawler.only_if.as_ref()?.language()))
    }

    /// The label for the middle of a sentence.
    pub fn mention(self, value: impl Named) -> &'a str {
        terms::text(self.words, value, "inline")
    }

    pub fn meaning(self, value: impl Named) -> &'a str {
        terms::text(self.words, value, "meaning")
    }

    pub fn prose(self) -> Prose<'a> {
        Prose { catalogue: self.catalogue, urls: self.urls }
    }

    pub fn blocks(self, text: &Markdown) -> Html {
        self.prose().blocks(text)
    }

    pub fn inline(self, text: &Markdown) -> Html {
        self.prose().inline(text)
    }
}
