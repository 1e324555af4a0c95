//! The report's sentences: what needs action, and then what to bear in mind when reading the figures.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::net::IpAddr;

use serde::Serialize;

use super::shown::counted;
use super::{Audit, CrawlerRow, Report};
use crate::audit::ranges::surrounding;
use crate::audit::scan::FileCounts;
use crate::audit::verify::{Doubt, MAX_DAYS_APART};
use crate::identify::Class;
use crate::index::Obeys;
use crate::words::Words;

/// How many names or examples a finding gives.
const MAX_NAMED: usize = 3;
/// So many forgers in one network are named as that network.
const FORGERS_OF_A_NETWORK: usize = 4;

#[derive(Debug, Clone, Serialize)]
pub struct Finding {
    /// That of its sentence.
    pub key: String,
    pub needs_action: bool,
    pub text: String,
    /// For the sentence's placeholders, so that a page can mark it up.
    #[serde(skip)]
    pub values: Vec<(&'static str, String)>,
    pub details: Vec<Finding>,
    /// What the sentence asks the reader to run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    /// The token whose block it suggests, so that a page can link to the builder.
    #[serde(skip)]
    pub to_block: Option<String>,
}

macro_rules! finding {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        Finding::new($words, $key, vec![$((stringify!($name), $value.to_string())),*])
    };
}
pub(super) use finding;

impl Finding {
    pub(super) fn new(words: &Words, key: &str, values: Vec<(&'static str, String)>) -> Self {
        Self {
            key: key.to_owned(),
            needs_action: false,
            text: words.fill(key, &values),
            values,
            details: Vec::new(),
            command: None,
            to_block: None,
        }
    }

    fn for_action(self) -> Self {
        Self { needs_action: true, ..self }
    }

    pub(super) fn by_running(self, command: String) -> Self {
        Self { command: Some(command), ..self }
    }

    pub(super) fn with(self, details: impl IntoIterator<Item = Self>) -> Self {
        Self { details: details.into_iter().collect(), ..self }
    }
}

pub fn all(audit: &Audit, report: &Report) -> Vec<Finding> {
    let words = audit.words;
    let mut findings = Vec::from_iter(forged(audit, report));
    findings.extend(costly_refused(audit));
    findings.extend(unseen_robots(audit));
    findings.extend(disobeyed(audit, report));
    findings.extend(missing_lists(audit));
    findings.extend(unchecked(audit, report));
    findings.extend(one_client(words, report));
    findings.extend(lacking_fields(words, report));
    findings.extend(about_files(words, report));
    if !report.cut.is_empty() {
        let lists = report.cut.iter().map(|list| words.get(&format!("audit.cut.{list}")).to_owned());
        findings.push(finding!(words, "audit.cut", lists = words.all_of(lists)));
    }
    findings.sort_by_key(|finding| !finding.needs_action);
    findings
}

/// The crawlers for which `measure` is not zero, the greatest first.
fn ranked(report: &Report, measure: fn(&CrawlerRow) -> u64) -> Vec<&CrawlerRow> {
    let mut crawlers: Vec<_> = report.crawlers.iter().filter(|crawler| measure(crawler) > 0).collect();
    crawlers.sort_by_key(|crawler| Reverse(measure(crawler)));
    crawlers
}

fn forged(audit: &Audit, report: &Report) -> Option<Finding> {
    let words = audit.words;
    let crawlers = ranked(report, |crawler| crawler.outcomes.failed);
    let names = counted(crawlers.iter().map(|one| (one.token.as_str(), one.outcomes.failed)), MAX_NAMED, words);
    let forgers = forgers(audit);
    let addresses = counted(forgers.iter().map(|(name, requests)| (name.as_str(), *requests)), MAX_NAMED, words);
    let from = (!forgers.is_empty()).then(|| finding!(words, "audit.forged.from", addresses = addresses));
    let none_real = (report.outcomes.verified == 0).then(|| finding!(words, "audit.forged.none-real"));
    let forged = finding!(words, "audit.forged", number = words.number(report.outcomes.failed), names = names);
    (!crawlers.is_empty()).then(|| forged.for_action().with(from.into_iter().chain(none_real)))
}

/// The busiest first.
fn forgers(audit: &Audit) -> Vec<(String, u64)> {
    let mut networks = BTreeMap::<_, BTreeMap<IpAddr, u64>>::new();
    for (address, load, _) in audit.tally.crawlers.values().flat_map(|crawler| crawler.failed_addresses.iter()) {
        if let Ok(address) = String::from_utf8_lossy(address).parse() {
            *networks.entry(surrounding(address)).or_default().entry(address).or_default() += load.requests;
        }
    }
    let mut forgers = Vec::new();
    for (network, addresses) in networks {
        if addresses.len() >= FORGERS_OF_A_NETWORK {
            forgers.push((network.to_string(), addresses.values().sum()));
        } else {
            forgers.extend(addresses.into_iter().map(|(address, requests)| (address.to_string(), requests)));
        }
    }
    forgers.sort_by_key(|&(_, requests)| Reverse(requests));
    forgers
}

/// A firewall can shut a search engine out unnoticed.
fn costly_refused(audit: &Audit) -> Option<Finding> {
    let is_meant = |crawler| audit.proposal.as_ref().is_some_and(|proposal| proposal.blocks(audit, crawler));
    let refused = audit.tally.crawlers.iter().filter(|(_, tally)| tally.reception.is_blocked());
    let refused = refused.map(|(&position, _)| &audit.index.crawlers[position]);
    let tokens: Vec<_> = refused.filter(|&one| one.is_major() && !is_meant(one)).map(|one| &one.token).collect();
    let finding = finding!(audit.words, "audit.costly-refused", names = audit.words.some_of(&tokens, MAX_NAMED));
    (!tokens.is_empty()).then(|| finding.for_action())
}

/// A crawler that is not given the file may take it that nothing is closed.
fn unseen_robots(audit: &Audit) -> Option<Finding> {
    let (words, fetches) = (audit.words, audit.others.robots_fetches);
    if fetches.none_found() {
        let missing = finding!(words, "audit.robots-missing", number = words.number(fetches.requests));
        return Some(Finding { needs_action: audit.robots.is_some(), ..missing });
    }
    let unwarned = audit.tally.crawlers.iter().filter(|(_, tally)| tally.unwarned > 0 && !tally.reception.is_blocked());
    let tokens: Vec<_> = unwarned.map(|(&position, _)| &audit.index.crawlers[position].token).collect();
    let unseen = finding!(words, "audit.robots-unseen", names = words.some_of(&tokens, MAX_NAMED));
    (!tokens.is_empty()).then(|| unseen.for_action())
}

fn disobeyed(audit: &Audit, report: &Report) -> Option<Finding> {
    let words = audit.words;
    let Some(file) = &report.robots else { return Some(finding!(words, "audit.no-robots")) };
    let crawlers = ranked(report, |crawler| crawler.disobeyed);
    let tally = |crawler: &CrawlerRow| &audit.tally.crawlers[&crawler.position];
    if crawlers.is_empty() {
        let is_seen =
            !audit.others.robots_fetches.none_found() && report.crawlers.iter().all(|one| tally(one).unwarned == 0);
        return (is_seen && any_file(report, |counts| counts.has_paths))
            .then(|| finding!(words, "audit.obeyed", file = file));
    }
    let example = |crawler: &&CrawlerRow| {
        let closed = crawler.closed_paths.first()?;
        let record = &audit.index.crawlers[crawler.position];
        let key = match crawler.obeys_robots {
            _ if tally(crawler).reception.is_blocked() => "audit.disobeyed.refused",
            Obeys::No if !record.user_agent_only => "audit.disobeyed.ignores",
            _ if !record.reads_robots() => "audit.disobeyed.no-token",
            Obeys::Partly => "audit.disobeyed.partly",
            _ if crawler.outcomes.unchecked > 0 => "audit.disobeyed.unchecked",
            _ => "audit.disobeyed.example",
        };
        let (token, number) = (&crawler.token, words.number(crawler.disobeyed));
        let (path, line, rule) = (&closed.path, closed.line, &closed.rule);
        Some(finding!(words, key, token = token, number = number, path = path, line = line, rule = rule))
    };
    let mut details: Vec<_> = crawlers.iter().filter_map(example).collect();
    let hosts: Vec<_> = report.hosts.iter().map(|row| &row.host).collect();
    if hosts.len() > 1 {
        details.insert(0, finding!(words, "audit.disobeyed.hosts", hosts = words.some_of(hosts, MAX_NAMED)));
    }
    let disobeyed = finding!(words, "audit.disobeyed", number = words.number(report.disobeyed), file = file);
    let needs_action = crawlers.iter().any(|crawler| !tally(crawler).reception.is_blocked());
    Some(Finding { needs_action, ..disobeyed.with(details) })
}

fn missing_lists(audit: &Audit) -> Option<Finding> {
    let words = audit.words;
    let missing = audit.missing_lists.iter();
    let details = missing.map(|(list, reason)| finding!(words, "audit.because", name = list, reason = reason));
    (!audit.missing_lists.is_empty()).then(|| finding!(words, "audit.missing-lists").for_action().with(details))
}

fn unchecked(audit: &Audit, report: &Report) -> Option<Finding> {
    let words = audit.words;
    let mut doubts = BTreeMap::<Doubt, u64>::new();
    let visitors = || report.crawlers.iter().filter(|crawler| crawler.class == Class::Crawler);
    for crawler in visitors() {
        for (&doubt, &requests) in &audit.tally.crawlers[&crawler.position].doubts {
            // What is left of such a crawler without the site's own calls is other sites' copies.
            let (doubt, own) =
                if doubt == Doubt::OwnSite { (Doubt::RunByAnyone, crawler.own_site) } else { (doubt, 0) };
            *doubts.entry(doubt).or_default() += requests.saturating_sub(own);
        }
    }
    let mut doubts = Vec::from_iter(doubts.into_iter().filter(|&(_, requests)| requests > 0));
    doubts.sort_by_key(|&(doubt, requests)| (matches!(doubt, Doubt::NoMethod | Doubt::RunByAnyone), Reverse(requests)));
    let reason = |&(doubt, requests): &(Doubt, u64)| {
        let cdn = if let Doubt::Cdn(number) = doubt { audit.proxies.cdn_name(number) } else { "" };
        let (key, number) = (format!("audit.doubt.{}", doubt.word()), words.number(requests));
        let concerned = visitors().filter(|row| audit.tally.crawlers[&row.position].doubts.contains_key(&doubt));
        let names = words.some_of(concerned.map(|row| &row.token), MAX_NAMED);
        let whom = (doubt == Doubt::NoMethod).then(|| finding!(words, "audit.doubt.no-method-for", names = names));
        let why = finding!(words, &key, number = number, cdn = cdn, flag = cdn.to_lowercase(), days = MAX_DAYS_APART);
        [why].into_iter().chain(whom)
    };
    let number = words.number(doubts.iter().map(|(_, requests)| requests).sum());
    let all = words.number(visitors().map(|crawler| crawler.requests - crawler.own_site).sum());
    let unchecked = finding!(words, "audit.unchecked", number = number, all = all);
    (!doubts.is_empty()).then(|| unchecked.with(doubts.iter().flat_map(reason)))
}

fn any_file(report: &Report, has: fn(&FileCounts) -> bool) -> bool {
    report.files.iter().any(|file| file.skipped.is_none() && has(&file.counts))
}

/// Some CDNs put their own user agent in place of every client's.
fn one_client(words: &Words, report: &Report) -> Option<Finding> {
    let crawlers = report.crawlers.iter().map(|crawler| (&crawler.token, crawler.requests));
    let mut clients =
        crawlers.chain(report.unknown.iter().chain(&report.libraries).map(|row| (&row.name, row.figures.requests)));
    let (name, _) = clients.find(|&(_, requests)| requests >= 100 && requests * 100 >= report.requests * 95)?;
    Some(finding!(words, "audit.one-client", name = name))
}

/// A zero that comes from a field which is not logged must not pass for a result.
fn lacking_fields(words: &Words, report: &Report) -> Vec<Finding> {
    let logged = [
        ("audit.lacks.paths", any_file(report, |counts| counts.has_paths)),
        ("audit.lacks.statuses", any_file(report, |counts| counts.has_statuses)),
        ("audit.lacks.referrers", report.browsers == 0 || any_file(report, |counts| counts.has_referrers)),
    ];
    logged.into_iter().filter(|(_, is_logged)| !is_logged).map(|(key, _)| finding!(words, key)).collect()
}

fn about_files(words: &Words, report: &Report) -> Vec<Finding> {
    let because = |name: &str, reason: &str| finding!(words, "audit.because", name = name, reason = reason);
    let read = || report.files.iter().filter(|file| file.skipped.is_none());
    let skipped = report.files.iter().filter_map(|file| Some(because(&file.name, file.skipped.as_ref()?)));
    let broken = read().filter_map(|file| Some(because(&file.name, file.counts.fault.as_ref()?)));
    let samples = read().flat_map(|file| {
        file.samples().map(|(line, text)| finding!(words, "audit.line", file = file.name, line = line, text = text))
    });
    let (number, lines) = (words.number(report.unreadable), words.number(report.lines));
    let unreadable = finding!(words, "audit.unreadable", number = number, all = lines).with(samples.take(MAX_NAMED));
    let mut first_with = BTreeMap::new();
    let twins = read().filter_map(|file| {
        let other = first_with.insert(file.figures()?, &file.name)?;
        Some(finding!(words, "audit.twice.pair", file = file.name, other = other))
    });
    let mut findings = vec![
        finding!(words, "audit.twice").for_action().with(twins),
        finding!(words, "audit.broken").for_action().with(broken),
        // One line in a hundred is more than logs are ever cut.
        if report.unreadable > 1 && report.unreadable * 100 > report.lines {
            unreadable.for_action()
        } else {
            unreadable
        },
        finding!(words, "audit.skipped").with(skipped),
    ];
    findings.retain(|finding| !finding.details.is_empty());
    match read().map(|file| file.counts.unfilterable).sum() {
        0 => {}
        number => findings.push(finding!(words, "audit.unfilterable", number = words.number(number)).for_action()),
    }
    findings
}
