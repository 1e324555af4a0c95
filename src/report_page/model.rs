//! The variables of `audit.html`.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

use super::charts::{self, DayChart, PurposeBar};
use super::details::{BotDetails, CrawlerDetails};
use crate::audit::report::{Finding, Report, Table, busiest};
use crate::html::{Filling, Html, Phrases};
use crate::index::Index;

/// By requests, and as many again by bytes. Likewise the next.
const MAX_AGENTS: usize = 4;
const MAX_BOTS_IN_DETAIL: usize = 25;
const MAX_FILE_NAMES: usize = 5;

#[derive(Serialize)]
pub struct AuditPage<'a> {
    language: String,
    style_html: Html,
    summary: String,
    classes: Table,
    agents: Table,
    overview: Vec<Remark>,
    paths: Table,
    networks: Table,
    hosts: Table,
    comparison: Option<Table>,
    comparison_notes: Vec<Remark>,
    actions: Vec<Remark>,
    notes: Vec<Remark>,
    advice: Vec<Remark>,
    steps: Vec<Remark>,
    commands: &'a [String],
    /// With the choice that the advice is about.
    builder_url: Option<String>,
    by_day: Option<DayChart>,
    by_purpose: Vec<PurposeBar>,
    has_own_calls: bool,
    crawlers: Table,
    details: Vec<CrawlerDetails>,
    operators: Table,
    unknown: Table,
    bots: Vec<BotDetails>,
    libraries: Table,
    files: String,
}

#[derive(Serialize)]
struct Remark {
    html: Html,
    details: Vec<Remark>,
    command: Option<String>,
    builder_url: Option<String>,
}

/// The site that the report is shown on.
#[derive(Clone, Copy)]
pub struct Links<'a> {
    /// With no last slash.
    pub site_url: &'a str,
    pub index: &'a Index,
    pub preset: Option<&'a str>,
}

impl Links<'_> {
    fn builder(self, field: &str, value: &str) -> String {
        format!("{}/builder/#{field}={}", self.site_url, utf8_percent_encode(value, NON_ALPHANUMERIC))
    }

    fn crawler(self, token: &str) -> Option<String> {
        let crawler = self.index.find(token).filter(|crawler| crawler.token.as_str() == token)?;
        Some(format!("{}/crawlers/{}/", self.site_url, crawler.slug))
    }
}

impl<'a> AuditPage<'a> {
    pub fn new(report: &'a Report, phrases: &Phrases, styles: &str, links: Option<Links>) -> Self {
        let (words, advice, comparison) = (&*phrases.words, report.selection.as_ref(), report.comparison.as_ref());
        let remarks = |findings: &mut dyn Iterator<Item = &Finding>| -> Vec<_> {
            findings.map(|finding| Remark::new(finding, phrases, links)).collect()
        };
        let linked = |mut table: Table| {
            let link = |row: &Vec<String>| Some((row[0].clone(), links?.crawler(&row[0])?));
            table.links = table.rows.iter().filter_map(link).collect();
            table
        };
        let bots = busiest(&report.unknown, MAX_BOTS_IN_DETAIL, |bot| bot.figures);
        let files = report.files.iter().filter(|file| file.skipped.is_none()).map(|file| &file.name);
        Self {
            language: words.language().to_string(),
            // Nothing in the styles may end their element.
            style_html: Html::trusted(styles.replace("</", "<\\/")),
            summary: report.summary(words),
            classes: report.class_table(words),
            agents: linked(report.agent_table(MAX_AGENTS, words)),
            overview: remarks(&mut report.overview.iter()),
            paths: report.path_table(words),
            networks: report.network_table(words),
            hosts: report.host_table(words),
            comparison: comparison.map(|comparison| linked(report.comparison_table(comparison, usize::MAX, words))),
            comparison_notes: remarks(&mut comparison.into_iter().flat_map(|comparison| &comparison.findings)),
            actions: remarks(&mut report.findings.iter().filter(|finding| finding.needs_action)),
            notes: remarks(&mut report.findings.iter().filter(|finding| !finding.needs_action)),
            advice: remarks(&mut advice.into_iter().flat_map(|advice| &advice.findings)),
            steps: remarks(&mut advice.into_iter().flat_map(|advice| &advice.steps)),
            commands: advice.map_or(&[], |advice| &advice.commands),
            builder_url: links.and_then(|links| Some(links.builder("preset", links.preset?))),
            by_day: DayChart::new(report, words),
            by_purpose: charts::by_purpose(report, words),
            has_own_calls: report.crawlers.iter().any(|crawler| crawler.own_site > 0),
            crawlers: linked(report.crawler_table(words)),
            details: report.crawlers.iter().map(|crawler| CrawlerDetails::new(crawler, words)).collect(),
            operators: report.operator_table(words),
            unknown: report.stranger_table(&report.unknown, "unknown", words),
            bots: bots.into_iter().map(|bot| BotDetails::new(bot, words)).collect(),
            libraries: report.stranger_table(&report.libraries, "libraries", words),
            files: words.some_of(files, MAX_FILE_NAMES),
        }
    }
}

impl Remark {
    fn new(finding: &Finding, phrases: &Phrases, links: Option<Links>) -> Self {
        let values: Vec<_> = finding.values.iter().map(|(name, text)| (*name, Filling::Text(text))).collect();
        Self {
            html: phrases.fill(&finding.key, &values),
            details: finding.details.iter().map(|detail| Self::new(detail, phrases, links)).collect(),
            command: finding.command.clone(),
            builder_url: links.zip(finding.to_block.as_ref()).map(|(links, token)| links.builder("block", token)),
        }
    }
}
