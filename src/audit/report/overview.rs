//! What to do about those who took the most.

use super::commands::for_shell;
use super::findings::{Finding, finding};
use super::shown::{share, size};
use super::traffic::{AgentRow, BusyPath, Figures, NetworkRow, busiest};
use super::{Audit, Report};
use crate::audit::pages::is_asset;
use crate::checker::facts::with_condition;
use crate::identify::Class;
use crate::index::Cost;
use crate::robots::token::Token;
use crate::words::{Words, say};

/// Of all requests or of all bytes. Less is not worth a sentence.
const NOTABLE_PERCENT: u64 = 5;
/// In a log of a few lines, any request is a large share.
const FEWEST_REQUESTS: u64 = 20;
const WORDPRESS_LOGINS: [&str; 2] = ["/xmlrpc.php", "/wp-login.php"];
const LARGE_BYTES: u64 = 2_000_000;

/// The largest share first.
pub fn all(audit: &Audit, report: &Report) -> Vec<Finding> {
    let overview = Overview { audit, report, words: audit.words, whole: report.figures() };
    let leaders = |class| overview.leaders(report.agents.iter().filter(|row| row.class == class), |row| row.figures);
    let crawlers = leaders(Class::Crawler).into_iter().map(|row| (row.figures, overview.crawler(row)));
    let bots = leaders(Class::UnknownBot).into_iter().map(|row| (row.figures, overview.bot(row)));
    let own_site = leaders(Class::OwnSite).into_iter().map(|row| (row.figures, overview.own_site(row)));
    let mut findings: Vec<_> = bots.chain(crawlers).chain(own_site).chain([overview.nameless()]).collect();
    findings.sort_by_key(|(figures, _)| std::cmp::Reverse(figures.percent_of(overview.whole)));
    findings.into_iter().filter_map(|(_, finding)| finding).collect()
}

struct Overview<'a> {
    audit: &'a Audit<'a>,
    report: &'a Report,
    words: &'a Words,
    whole: Figures,
}

impl Overview<'_> {
    /// The one with the most requests and the one with the most bytes, if their shares are notable.
    fn leaders<Row>(&self, rows: impl Iterator<Item = Row>, figures: impl Fn(&Row) -> Figures) -> Vec<Row> {
        busiest(rows.filter(|row| figures(row).percent_of(self.whole) >= NOTABLE_PERCENT), 1, &figures)
    }

    /// "12 requests (3%), 40 MB (80%)".
    fn took(&self, figures: Figures) -> String {
        let words = self.words;
        let share_of_requests = share(figures.requests, self.whole.requests, words);
        let requests = say!(
            words,
            "audit.took.requests",
            count = figures.requests,
            number = words.number(figures.requests),
            share = share_of_requests
        );
        let Some((bytes, all)) = figures.bytes.zip(self.whole.bytes) else { return requests };
        say!(
            words,
            "audit.took",
            requests = requests,
            size = size(figures.bytes, words),
            share = share(bytes, all, words)
        )
    }

    fn crawler(&self, row: &AgentRow) -> Option<Finding> {
        let (words, record) = (self.words, self.audit.index.find(&row.name)?);
        let tally = self.audit.tally.crawlers.get(&record.position)?;
        let key = match record.blocking_cost {
            // The sentence on forgers, on the selection or on a costly refusal says more.
            _ if tally.outcomes.failed * 2 > tally.outcomes.total() => return None,
            _ if self.audit.proposal.as_ref().is_some_and(|proposal| proposal.blocks(self.audit, record)) => {
                return None;
            }
            _ if tally.reception.is_blocked() && record.is_major() => return None,
            _ if tally.reception.is_blocked() => "audit.next.refused",
            _ if record.from_own_site => "audit.next.other-sites",
            Cost::High => "audit.next.costly",
            _ => "audit.next.crawler",
        };
        let label = words.get(&format!("cost.{}.label", record.blocking_cost)).to_owned();
        let cost = with_condition(words, &label, record.only_if.as_deref());
        let reason = record.blocking.as_deref().filter(|_| record.blocking_cost != Cost::None).unwrap_or_default();
        let (took, flag) = (self.took(row.figures), for_shell(&row.name));
        let finding = finding!(words, key, name = row.name, took = took, cost = cost, reason = reason, flag = flag);
        Some(Finding { to_block: (key == "audit.next.crawler").then(|| row.name.clone()), ..finding })
    }

    fn bot(&self, row: &AgentRow) -> Option<Finding> {
        let (words, took) = (self.words, self.took(row.figures));
        let bot = self.report.unknown.iter().find(|bot| bot.name == row.name)?;
        if row.figures.refused == row.figures.requests {
            return Some(finding!(words, "audit.next.refused", name = row.name, took = took));
        }
        let path = bot.paths.first().map(|top| finding!(words, "audit.next.top-path", path = top.path));
        let inside = (!bot.is_from_outside).then(|| finding!(words, "audit.next.from-inside"));
        let step = bot.step.clone().unwrap_or_else(|| finding!(words, "audit.next.no-rule"));
        let to_block = (bot.step.is_some() && row.name.parse::<Token>().is_ok()).then(|| row.name.clone());
        let finding = finding!(words, "audit.next.bot", name = row.name, took = took);
        Some(Finding { to_block, ..finding.with(path.into_iter().chain(inside).chain([step])) })
    }

    fn own_site(&self, row: &AgentRow) -> Option<Finding> {
        let key = if row.figures.refused > 0 { "audit.next.own-refused" } else { "audit.next.own" };
        let (took, refused) = (self.took(row.figures), self.words.number(row.figures.refused));
        Some(finding!(self.words, key, name = row.name, took = took, refused = refused))
    }

    fn nameless(&self) -> (Figures, Option<Finding>) {
        // Every visitor asks for the icon and the styles, so an asset counts only by its bytes.
        let weighed = |row: &&BusyPath| Figures {
            requests: if is_asset(row.path.as_bytes()) { 0 } else { row.figures.requests },
            ..row.figures
        };
        let paths = self.leaders(self.report.paths.iter(), weighed);
        let of_kind = |is_public| self.report.networks.iter().filter(move |row| row.network.is_some() == is_public);
        let networks = [false, true].map(|is_public| self.leaders(of_kind(is_public), |row| row.figures)).concat();
        let all = paths.iter().map(|row| row.figures).chain(networks.iter().map(|row| row.figures));
        let largest = all.max_by_key(|figures| figures.percent_of(self.whole));
        let details = paths.iter().map(|row| self.path(row)).chain(networks.iter().map(|row| self.network(row)));
        let is_telling = largest.is_some() && self.whole.requests >= FEWEST_REQUESTS;
        let finding = is_telling.then(|| finding!(self.words, "audit.next.nameless").with(details));
        (largest.unwrap_or(self.whole), finding)
    }

    fn path(&self, row: &BusyPath) -> Finding {
        let is_large = row.figures.bytes.is_some_and(|bytes| bytes / row.figures.requests.max(1) >= LARGE_BYTES);
        let key = match is_large {
            _ if row.figures.refused == row.figures.requests => "audit.next.refused-path",
            _ if WORDPRESS_LOGINS.iter().any(|login| row.path.ends_with(login)) => "audit.next.login-path",
            true => "audit.next.large-path",
            false => "audit.next.path",
        };
        finding!(self.words, key, path = row.path, took = self.took(row.figures))
    }

    fn network(&self, row: &NetworkRow) -> Finding {
        let words = self.words;
        let facts = say!(
            words,
            "audit.next.facts",
            took = self.took(row.figures),
            errors = share(row.mix.errors, row.figures.requests, words),
            pages = words.number(row.mix.pages),
            assets = words.number(row.mix.assets),
        );
        let name = row.network.as_ref().or(row.name.as_ref()).cloned().unwrap_or_default();
        let (path, number) = row.top_path.as_ref().map_or(("-", 0), |top| (&top.path, top.figures.requests));
        let key = format!("audit.next.network.{}", row.kind);
        finding!(
            words,
            &key,
            flag = name.to_lowercase(),
            name = name,
            facts = facts,
            path = path,
            number = words.number(number)
        )
    }
}
