//! All of a site's content, indexed and checked as a whole.
//!
//! [`Loader`] parses the site's files, lays them over the shipped ones that it inherits, indexes and checks the result,
//! and puts its prose into the site's language. The rest of the program only asks the [`Catalogue`], and the core
//! only its [`Index`].

mod accepted;
mod articles;
mod assemble;
mod checks;
mod collisions;
mod contents;
mod contradictions;
mod fields;
pub mod files;
mod index;
mod inherit;
mod links;
mod load;
mod match_text;
pub mod newcomers;
mod notices;
mod parse;
mod presets;
mod promises;
mod sources;
mod translate;

#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

pub use accepted::AcceptedChange;
pub use articles::GuideEntry;
pub use contents::{Origin, Parsed};
pub use fields::OwnFact;
pub use links::ProseLink;
pub use load::{Loader, Options};
pub use match_text::explain_text_fault;
pub use notices::notices;

use crate::index::{Facts, Index, Selector, is_unknown_operator};
use crate::record::{Control, Date, Evidence, Example, Operator, Record, Settings, slug};
use crate::robots::{RobotsTxt, Verdict, token::Token};
use crate::words::Words;
use files::Files;
use parse::Broken;

#[derive(Debug)]
pub struct Catalogue {
    pub settings: Settings,
    /// By slug.
    pub crawlers: Vec<Crawler>,
    /// By slug. Only those that run a crawler.
    pub operators: Vec<OperatorEntry>,
    /// Every operator's file, even one that no record uses yet.
    pub operator_files: Vec<Arc<Parsed<Operator>>>,
    /// In reading order.
    pub guides: Vec<GuideEntry>,
    /// The site's own pages, each published at `/SLUG/`.
    pub pages: Vec<GuideEntry>,
    /// In the order of `content/changes.yaml`.
    pub accepted: Vec<AcceptedChange>,
    /// `templates/` and `static/`: the site's own files over the default theme's.
    pub theme: Files,
    /// The stock sentences, in the site's language.
    pub words: Arc<Words>,
    /// The images in the site's own published prose, and the links but for those to other sites.
    pub links: Vec<ProseLink>,
    /// The slugs of draft records, whether or not they are shown.
    pub drafts: HashSet<String>,
    pub broken: Broken,
    pub own_paths: newcomers::OwnPaths,
    /// What the site inherits from, if it does. That includes what it leaves out or replaces.
    pub shipped: Option<Arc<Catalogue>>,
    /// The slugs of the shipped records that `exclude` names.
    excluded: HashSet<String>,
    by_slug: HashMap<String, usize>,
    index: OnceLock<Index>,
}

/// A record in its catalogue.
#[derive(Debug)]
pub struct Crawler {
    record: Arc<Parsed<Record>>,
    pub slug: String,
    /// Its position in [`Catalogue::crawlers`].
    pub index: usize,
    operator_index: usize,
    accepted: Vec<usize>,
    derived_evidence: OnceLock<Evidence>,
}

impl Deref for Crawler {
    type Target = Parsed<Record>;

    fn deref(&self) -> &Parsed<Record> {
        &self.record
    }
}

#[derive(Debug)]
pub struct OperatorEntry {
    pub name: String,
    pub slug: String,
    /// Its position in [`Catalogue::operators`].
    pub index: usize,
    pub file: Option<Arc<Parsed<Operator>>>,
    /// Positions in [`Catalogue::crawlers`].
    pub crawlers: Vec<usize>,
}

impl OperatorEntry {
    /// Whether it only stands for all the operators that nobody knows.
    pub fn is_unknown(&self) -> bool {
        is_unknown_operator(&self.slug)
    }

    /// Its ways to opt out that are not robots.txt tokens.
    pub fn controls(&self) -> &[Control] {
        self.file.as_ref().map_or(&[], |file| &file.controls)
    }
}

impl Catalogue {
    /// The records that are not drafts.
    pub fn published(&self) -> impl Iterator<Item = &Crawler> + Clone {
        self.crawlers.iter().filter(|crawler| !crawler.draft)
    }

    /// The date of the data: the last day on which a record was checked or a change accepted.
    pub fn date(&self) -> Option<Date> {
        let checked = self.published().filter_map(|crawler| crawler.checked);
        checked.chain(self.accepted.iter().map(|change| change.entry.date)).max()
    }

    pub fn by_slug(&self, slug: &str) -> Option<&Crawler> {
        self.by_slug.get(slug).map(|&index| &self.crawlers[index])
    }

    /// The published record of a token, in any case.
    pub fn find(&self, token: &str) -> Option<&Crawler> {
        self.by_slug(&slug(token))
            .filter(|crawler| !crawler.draft && crawler.token.as_str().eq_ignore_ascii_case(token))
    }

    pub fn find_all<'a>(&'a self, tokens: &'a [Token]) -> impl Iterator<Item = &'a Crawler> {
        tokens.iter().filter_map(|token| self.find(token.as_str()))
    }

    /// What the index has of a record. A draft is not in it.
    pub fn facts_of(&self, crawler: &Crawler) -> Option<&Facts> {
        self.index().find(crawler.token.as_str()).filter(|_| !crawler.draft)
    }

    /// A shipped record that the site's inheritance leaves out. It has no page, but its verdicts stay the same.
    pub fn find_left_out(&self, token: &str) -> Option<&Crawler> {
        self.shipped.as_ref()?.find(token).filter(|_| self.find(token).is_none())
    }

    pub fn is_selected(&self, crawler: &Crawler, selector: &Selector) -> bool {
        self.facts_of(crawler).is_some_and(|facts| selector.covers(self.index(), facts))
    }

    /// 0 for the record that matters most. Drafts come last.
    pub fn rank(&self, crawler: &Crawler) -> usize {
        self.facts_of(crawler).map_or(usize::MAX, |facts| facts.rank)
    }

    pub fn operator_of(&self, crawler: &Crawler) -> &OperatorEntry {
        &self.operators[crawler.operator_index]
    }

    pub fn operator_by_slug(&self, slug: &str) -> Option<&OperatorEntry> {
        self.operators
            .binary_search_by(|operator| operator.slug.as_str().cmp(slug))
            .ok()
            .map(|index| &self.operators[index])
    }

    pub fn at<'a>(&'a self, positions: &'a [usize]) -> impl Iterator<Item = &'a Crawler> + Clone {
        positions.iter().map(|&index| &self.crawlers[index])
    }

    /// The published records, of any operator, that fall back to this one.
    pub fn followers<'a>(&'a self, crawler: &'a Crawler) -> impl Iterator<Item = &'a Crawler> {
        self.indexed_at(self.facts_of(crawler).map_or(&[], |facts| &facts.followers))
    }

    /// The published control tokens that this crawler fetches for.
    pub fn controls_of<'a>(&'a self, crawler: &'a Crawler) -> impl Iterator<Item = &'a Crawler> {
        self.indexed_at(self.facts_of(crawler).map_or(&[], |facts| &facts.controls))
    }

    fn indexed_at<'a>(&'a self, positions: &'a [usize]) -> impl Iterator<Item = &'a Crawler> {
        self.index().at(positions).filter_map(|facts| self.by_slug(&facts.slug))
    }

    /// An example's results. `subject` is the record that it belongs to, and its default agent.
    pub fn verdicts(&self, example: &Example, subject: Option<&Record>) -> Vec<Verdict> {
        let agent = |token: &Token| match subject {
            Some(record) if record.token.as_str().eq_ignore_ascii_case(token.as_str()) => record.agent(),
            _ => self.index().agent(token.as_str()),
        };
        let agents: Vec<_> = if example.agents.is_empty() {
            subject.map(Record::agent).into_iter().collect()
        } else {
            example.agents.iter().map(agent).collect()
        };
        RobotsTxt::parse(example.robots.as_bytes()).verdicts(&agents, &example.paths(), example.matching)
    }
}
