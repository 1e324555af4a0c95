//! A site's calls to itself. Which site a log is of may show only at its end, so the calls wait here by site.

use std::collections::BTreeSet;

use crate::audit::load::{Load, Loads, Period};
use crate::audit::top::{Detail, Top, pair};
use crate::audit::visits::Visit;
use crate::index::Facts;

const MAX_KEYS: usize = 2000;

#[derive(Default)]
pub struct Calls {
    loads: Loads,
    disobeyed: u64,
    /// Whether one was for a path that a site asks only of itself.
    is_to_own_path: bool,
}

impl Detail for Calls {
    fn merge(&mut self, other: &Self) {
        self.loads.merge(&other.loads);
        self.disobeyed += other.disobeyed;
        self.is_to_own_path |= other.is_to_own_path;
    }
}

/// One crawler's requests that say which site sends them.
#[derive(Default)]
pub struct BySite {
    calls: Top<Calls>,
    /// By the site and the path, with the line that closes it.
    closed_paths: Top<Option<u32>>,
}

impl BySite {
    pub fn add(&mut self, site: &str, crawler: &Facts, visit: &Visit, period: Period, load: Load) {
        let is_asked = |path: &String| memchr::memmem::find(visit.target, path.as_bytes()).is_some();
        // One such call settles it.
        let is_settled = self.calls.get(site.as_bytes()).is_some_and(|calls| calls.is_to_own_path);
        let mut calls = Calls {
            disobeyed: visit.closed_by.is_some().into(),
            is_to_own_path: is_settled || crawler.own_paths.iter().any(is_asked),
            ..Calls::default()
        };
        calls.loads.add(period, load);
        self.calls.add(site.as_bytes(), load, &calls);
        if visit.closed_by.is_some() {
            self.closed_paths.add(pair(site.as_bytes(), visit.target, &mut Vec::new()), load, &visit.closed_by);
        }
        self.calls.keep_within(MAX_KEYS);
        self.closed_paths.keep_within(MAX_KEYS);
    }

    /// Moves the own sites' calls out of `disobeyed` and into `own_calls`, and keeps the other sites' closed paths.
    pub fn settle(&self, tally: &mut super::CrawlerTally, logged_sites: &BTreeSet<Vec<u8>>) {
        let mut closed_paths = self.closed_paths.by_first_part();
        for (site, _, calls) in self.calls.iter() {
            if logged_sites.contains(site) || logged_sites.is_empty() && calls.is_to_own_path {
                tally.own_calls.merge(&calls.loads);
                tally.disobeyed -= calls.disobeyed;
                closed_paths.remove(site);
            }
        }
        closed_paths.into_values().flatten().for_each(|(path, load, line)| tally.closed_paths.add(path, load, line));
    }
}
