//! The report's tables, with every cell already in the reader's language.

use std::collections::BTreeMap;

use serde::Serialize;

use super::shown::{agent_label, average, class_label, purpose_label, share, size};
use super::{Change, Comparison, Figures, Report, StrangerRow, busiest};
use crate::checker::facts::with_condition;
use crate::identify::Class;
use crate::words::{Words, say};

const MAX_STRANGERS: usize = 100;
/// The other columns hold figures.
const TEXT_COLUMNS: [&str; 16] = [
    "crawler",
    "operator",
    "purpose",
    "cost",
    "day",
    "name",
    "user-agent",
    "path",
    "rule",
    "address",
    "proof",
    "class",
    "host",
    "network",
    "top-path",
    "daily",
];
/// Stands where there is no way to count.
const UNKNOWN: &str = "–";

#[derive(Serialize)]
pub struct Table {
    pub caption: String,
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
    /// By the first cell of a row.
    pub links: BTreeMap<String, String>,
    /// A sentence for under the table, such as how many rows were left out.
    pub more: Option<String>,
}

#[derive(Serialize)]
pub struct Column {
    word: &'static str,
    pub label: String,
    pub is_figure: bool,
}

impl Table {
    pub fn new(name: &str, columns: &[&'static str], rows: impl Iterator<Item = Vec<String>>, words: &Words) -> Self {
        let column = |&word: &&'static str| Column {
            word,
            label: words.get(&format!("audit.column.{word}")).to_owned(),
            is_figure: !TEXT_COLUMNS.contains(&word),
        };
        let caption = words.get(&format!("audit.heading.{name}")).to_owned();
        Self {
            caption,
            columns: columns.iter().map(column).collect(),
            rows: rows.collect(),
            links: BTreeMap::new(),
            more: None,
        }
    }

    /// Leaves these columns out, unless they are `needed`.
    pub fn without(mut self, words: &[&str], needed: bool) -> Self {
        while !needed && let Some(number) = self.columns.iter().position(|column| words.contains(&column.word)) {
            self.columns.remove(number);
            self.rows.iter_mut().for_each(|row| drop(row.remove(number)));
        }
        self
    }
}

impl Report {
    /// A table whose rows start with `first` columns, go on with their figures and shares, and end with `last`.
    fn shares(
        &self,
        name: &str,
        [first, last]: [&[&'static str]; 2],
        rows: impl Iterator<Item = (Vec<String>, Figures)>,
        words: &Words,
    ) -> Table {
        let with_share = |figure: String, part, whole| format!("{figure} ({})", share(part, whole, words));
        let rows = rows.map(|(mut cells, Figures { requests, bytes, refused })| {
            let figures = [
                with_share(words.number(requests), requests, self.requests),
                with_share(size(bytes, words), bytes.unwrap_or_default(), self.bytes.unwrap_or_default()),
                words.number(refused),
            ];
            cells.splice(first.len()..first.len(), figures);
            cells
        });
        self.trimmed(Table::new(name, &[first, &["requests", "bytes", "refused"], last].concat(), rows, words))
    }

    /// A column of zeros that nothing was counted for would pass for a result.
    pub fn trimmed(&self, table: Table) -> Table {
        table
            .without(&["bytes", "bytes-before", "bytes-since"], self.bytes.is_some())
            .without(&["refused", "refused-since"], self.refused > 0)
            .without(&["verified", "failed", "unchecked"], self.outcomes.verified + self.outcomes.failed > 0)
            .without(&["disobeyed"], self.robots.is_some())
    }

    pub fn class_table(&self, words: &Words) -> Table {
        let mut classes: Vec<_> = self.classes.iter().filter(|row| row.figures.requests > 0).collect();
        classes.sort_by_key(|row| std::cmp::Reverse(row.figures.requests));
        let rows = classes.iter().map(|row| (vec![class_label(row.class, words)], row.figures));
        self.shares("classes", [&["class"], &[]], rows, words)
    }

    /// The `most` busiest by requests, and as many again by bytes.
    pub fn agent_table(&self, most: usize, words: &Words) -> Table {
        let agents = busiest(&self.agents, most, |row| row.figures);
        let rows = agents.iter().map(|row| (vec![agent_label(row, words), class_label(row.class, words)], row.figures));
        // The rows go by requests, so a reader would miss a lower one that took more bytes.
        let leaders = busiest(&self.agents, 1, |row| row.figures);
        let more = leaders.get(1).map(|row| {
            say!(words, "audit.most-bytes", name = agent_label(row, words), size = size(row.figures.bytes, words))
        });
        Table { more, ..self.shares("agents", [&["user-agent", "class"], &[]], rows, words) }
    }

    pub fn host_table(&self, words: &Words) -> Table {
        let rows = self.hosts.iter().map(|row| (vec![row.host.clone()], row.figures));
        self.shares("hosts", [&["host"], &[]], rows, words)
    }

    pub fn path_table(&self, words: &Words) -> Table {
        let rows = self.paths.iter().map(|row| (vec![row.path.clone()], row.figures));
        self.shares("paths", [&["path"], &[]], rows, words)
    }

    pub fn network_table(&self, words: &Words) -> Table {
        let rows = self.networks.iter().map(|row| {
            let name = row.name.as_deref().unwrap_or_default();
            let cells = vec![
                row.network.clone().unwrap_or_else(|| say!(words, &format!("audit.network.{}", row.kind), name = name)),
                share(row.mix.errors, row.figures.requests, words),
                format!("{} / {}", words.number(row.mix.pages), words.number(row.mix.assets)),
                row.top_path.as_ref().map_or(UNKNOWN, |top| &top.path).to_owned(),
            ];
            (cells, row.figures)
        });
        self.shares("networks", [&["network"], &["errors", "pages-assets", "top-path"]], rows, words)
            .without(&["refused"], false)
    }

    /// The site's own calls are no visitors, and are left out.
    pub fn crawler_table(&self, words: &Words) -> Table {
        let columns = [
            "crawler",
            "purpose",
            "cost",
            "requests",
            "bytes",
            "refused",
            "verified",
            "failed",
            "unchecked",
            "disobeyed",
        ];
        let rows = self.crawlers.iter().filter(|crawler| crawler.class == Class::Crawler).map(|crawler| {
            vec![
                crawler.token.clone(),
                purpose_label(crawler.purpose, words),
                with_condition(words, words.get(&format!("cost.{}.label", crawler.cost)), crawler.only_if.as_deref()),
                words.number(crawler.requests),
                size(crawler.bytes, words),
                words.number(crawler.refused),
                words.number(crawler.outcomes.verified),
                words.number(crawler.outcomes.failed),
                words.number(crawler.outcomes.unchecked),
                words.number(crawler.disobeyed),
            ]
        });
        self.trimmed(Table::new("crawlers", &columns, rows, words))
    }

    pub fn operator_table(&self, words: &Words) -> Table {
        let rows = self.operators.iter().map(|operator| {
            vec![
                operator.operator.clone(),
                words.number(operator.requests),
                size(operator.bytes, words),
                words.number(operator.pages),
                if operator.has_known_referrers { words.number(operator.referred) } else { UNKNOWN.to_owned() },
            ]
        });
        self.trimmed(Table::new("operators", &["operator", "requests", "bytes", "pages", "referred"], rows, words))
    }

    pub fn stranger_table(&self, all: &[StrangerRow], name: &str, words: &Words) -> Table {
        let shown = busiest(all, MAX_STRANGERS, |row| row.figures);
        let rows = shown.iter().map(|row| (vec![row.name.clone(), row.user_agent.clone()], row.figures));
        let hidden = (all.len() - shown.len()) as u64;
        let more = (hidden > 0).then(|| say!(words, "audit.more-rows", number = words.number(hidden)));
        Table { more, ..self.shares(name, [&["name"], &["user-agent"]], rows, words) }
    }

    /// Its classes, its referred visits, and then its crawlers.
    pub fn comparison_table(&self, comparison: &Comparison, most_crawlers: usize, words: &Words) -> Table {
        let figure = |number: Option<f64>| number.map_or(UNKNOWN.to_owned(), |number| average(number, words));
        let volume = |bytes: Option<f64>| bytes.map_or(UNKNOWN.to_owned(), |bytes| size(Some(bytes as u64), words));
        let row = |name: String, Change { before, since }: Change| {
            let requests = [before, since].map(|side| figure(side.map(|daily| daily.requests)));
            let bytes = [before, since].map(|side| volume(side.and_then(|daily| daily.bytes)));
            [&[name][..], &requests, &[figure(since.map(|daily| daily.refused))], &bytes].concat()
        };
        let classes = comparison.classes.iter().zip(&self.classes).filter(|(_, all)| all.figures.requests > 0);
        let label = words.get("audit.column.referred").to_owned();
        let mut referred = vec![label, figure(comparison.referred.before), figure(comparison.referred.since)];
        referred.resize(6, String::new());
        let rows = classes
            .map(|(one, _)| row(class_label(one.class, words), one.change))
            .chain([referred])
            .chain(comparison.crawlers.iter().take(most_crawlers).map(|one| row(one.token.clone(), one.change)));
        let columns = ["daily", "requests-before", "requests-since", "refused-since", "bytes-before", "bytes-since"];
        let (before, since) = (average(comparison.days.before, words), average(comparison.days.since, words));
        let date = words.date(comparison.date.date());
        let caption = say!(words, "audit.heading.comparison", date = date, before = before, since = since);
        Table { caption, ..self.trimmed(Table::new("comparison", &columns, rows, words)) }
    }
}
