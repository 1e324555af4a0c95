//! Which other records a page mentions. Candidates are ranked once, so a page costs the same at any size of catalogue.

use std::collections::BTreeMap;

use super::views::rows::needs_server;
use crate::catalogue::{Catalogue, Crawler};
use crate::record::{Kind, Obeys, Purpose, Status};

/// Token rows in the table of controls. The operator's page has the rest.
const MAX_ROWS: usize = 6;

pub struct Relatives {
    /// In the order of the catalogue's operators.
    operators: Vec<Ranked>,
    /// The best crawlers to compare any token with.
    companions: Vec<usize>,
}

/// An operator's active records, best known first.
struct Ranked {
    all: Vec<usize>,
    /// The first few for each purpose.
    by_purpose: BTreeMap<Purpose, Vec<usize>>,
}

/// The crawlers at work today that take this one's group when they have none of their own.
pub fn heirs<'a>(catalogue: &'a Catalogue, crawler: &'a Crawler) -> impl Iterator<Item = &'a Crawler> {
    let is_at_work = |other: &&Crawler| matches!(other.status, Status::Active | Status::Undocumented);
    catalogue.followers(crawler).filter(is_at_work).filter(|other| other.obeys_robots != Obeys::No)
}

/// An ordinary crawler, whose verdicts need no explaining.
fn is_plain(crawler: &Crawler) -> bool {
    crawler.kind == Kind::Crawler && !crawler.ignores_star && !needs_server(crawler)
}

impl Relatives {
    pub fn new(catalogue: &Catalogue) -> Self {
        let mut active: Vec<_> = catalogue.published().filter(|crawler| crawler.status == Status::Active).collect();
        active.sort_by_cached_key(|crawler| catalogue.rank(crawler));
        let mut operators: Vec<_> =
            catalogue.operators.iter().map(|_| Ranked { all: Vec::new(), by_purpose: BTreeMap::new() }).collect();
        for crawler in active.iter().filter(|crawler| !catalogue.operator_of(crawler).is_unknown()) {
            let ranked = &mut operators[catalogue.operator_of(crawler).index];
            ranked.all.push(crawler.index);
            for purpose in crawler.purpose.iter().filter(|purpose| **purpose != Purpose::Other) {
                let peers = ranked.by_purpose.entry(*purpose).or_default();
                peers.extend((peers.len() < MAX_ROWS).then_some(crawler.index));
            }
        }
        let companions =
            active.iter().filter(|crawler| is_plain(crawler)).map(|crawler| crawler.index).take(20).collect();
        Self { operators, companions }
    }

    fn ranked(&self, catalogue: &Catalogue, crawler: &Crawler) -> &Ranked {
        &self.operators[catalogue.operator_of(crawler).index]
    }

    /// The name that owners mistake it for. Unless the record says, that is one which they could block in its stead.
    pub fn confusable<'a>(&'a self, catalogue: &'a Catalogue, crawler: &'a Crawler) -> Option<&'a Crawler> {
        let has_another_job = |other: &&Crawler| other.main_purpose() != crawler.main_purpose();
        let is_major =
            |crawler: &Crawler| catalogue.facts_of(crawler).is_some_and(|one| one.is_major() && one.heeds_rules());
        // Someone who means to refuse an operator's AI may reach for its search crawler.
        let main_crawler = || {
            let is_for_ai = crawler.main_purpose().is_some_and(Purpose::is_ai) && !is_major(crawler);
            catalogue.at(&self.ranked(catalogue, crawler).all).next().filter(|other| is_for_ai && is_major(other))
        };
        (catalogue.find_all(crawler.confused_with.as_slice()).next())
            .or_else(|| catalogue.find_all(&crawler.fetched_by).next())
            .or_else(|| catalogue.controls_of(crawler).find(has_another_job))
            .or_else(|| main_crawler().filter(has_another_job))
    }

    /// The crawler that stands beside it in the worked examples.
    pub fn companion<'a>(&'a self, catalogue: &'a Catalogue, crawler: &'a Crawler) -> Option<&'a Crawler> {
        let is_independent = |other: &&Crawler| {
            other.index != crawler.index
                && is_plain(other)
                && catalogue.find_all(&other.falls_back_to).all(|target| target.index != crawler.index)
        };
        // Whether a successor still reads a retired name is seldom known, so no example claims that it does not.
        let confusable = self.confusable(catalogue, crawler).filter(|_| crawler.status != Status::Retired);
        let others = confusable.into_iter().chain(catalogue.at(&self.companions));
        catalogue.find_all(&crawler.fetched_by).chain(others.filter(is_independent)).next()
    }

    /// The record itself, then the operator's tokens that an owner weighs it against.
    pub fn controls<'a>(&'a self, catalogue: &'a Catalogue, crawler: &'a Crawler) -> Vec<&'a Crawler> {
        let ranked = self.ranked(catalogue, crawler);
        let operator = catalogue.operator_of(crawler).index;
        let peers = crawler
            .purpose
            .iter()
            .filter_map(|purpose| ranked.by_purpose.get(purpose))
            .flat_map(|peers| catalogue.at(peers));
        let all_of_a_few = catalogue.at(if ranked.all.len() <= MAX_ROWS { &ranked.all } else { &[] });
        let candidates = (catalogue.find_all(&crawler.fetched_by))
            .chain(self.confusable(catalogue, crawler))
            .chain(catalogue.controls_of(crawler))
            .chain(catalogue.find_all(&crawler.falls_back_to))
            .chain(peers)
            .chain(all_of_a_few);
        let mut rows = vec![crawler];
        for other in candidates.filter(|other| catalogue.operator_of(other).index == operator) {
            if rows.len() == MAX_ROWS {
                break;
            }
            if rows.iter().all(|row| row.index != other.index) {
                rows.push(other);
            }
        }
        rows
    }
}
