//! The report for a terminal: one screen, which opens with where the traffic went.

use std::cmp::Reverse;

use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter};

use crate::audit::report::{Finding, Report, Table, counted};
use crate::words::{Words, say};

const WIDTH: usize = 100;
/// Past this, the parts that nobody asked for give way.
const HEIGHT: usize = 50;
const LEAST_CELL_WIDTH: usize = 20;
/// By requests, and as many again by bytes.
const MAX_AGENTS: usize = 3;
const MAX_ROWS: usize = 5;
const MAX_NAMES: usize = 4;
const MAX_DETAILS: usize = 4;

impl Report {
    pub fn as_text(&self, words: &Words) -> String {
        let findings = |needs_action, mark, most_details| -> String {
            let findings = self.findings.iter().filter(|finding| finding.needs_action == needs_action);
            findings.map(|finding| with_details(finding, mark, most_details, words)).collect()
        };
        let crawlers = self.crawler_table(words).without(&["cost", "unchecked"], false);
        let opening = [
            paragraph(&self.summary(words), "", ""),
            table(&self.class_table(words), usize::MAX, words),
            table(&self.agent_table(MAX_AGENTS, words), usize::MAX, words),
            self.next_steps(words),
            findings(true, "! ", MAX_DETAILS),
            self.advice(words),
            self.compared(words),
        ];
        let with = |rows: usize, lists: bool, most_details: usize| {
            let rest = [
                table(&self.host_table(words), rows.max(2), words),
                table(&crawlers, rows, words),
                if lists { self.name_lists(words) } else { String::new() },
                findings(false, "", most_details) + &paragraph(words.get("audit.rest"), "", ""),
            ];
            opening.iter().chain(&rest).filter(|part| !part.is_empty()).cloned().collect::<Vec<_>>().join("\n")
        };
        let fuller = [
            (MAX_ROWS, true, MAX_DETAILS),
            (MAX_ROWS, true, 2),
            (3, true, 1),
            (2, true, 1),
            (3, false, 1),
            (0, false, 1),
        ];
        let mut texts = fuller.into_iter().map(|(rows, lists, details)| with(rows, lists, details));
        texts.find(|text| text.lines().count() <= HEIGHT).unwrap_or_else(|| with(0, false, 0))
    }

    fn next_steps(&self, words: &Words) -> String {
        let heading = self.overview.first().map(|_| paragraph(words.get("audit.heading.overview"), "", ""));
        heading.into_iter().chain(self.overview.iter().map(|one| with_details(one, "* ", usize::MAX, words))).collect()
    }

    fn advice(&self, words: &Words) -> String {
        let Some(advice) = &self.selection else { return String::new() };
        let mut indents = std::iter::once("").chain(std::iter::repeat("  "));
        let all = advice.findings.iter().chain(&advice.steps);
        all.map(|one| sentence(one, indents.next().unwrap_or_default(), "    ")).collect::<String>()
            + &if advice.steps.is_empty() {
                paragraph(words.get("audit.step.none"), "  ", "    ")
            } else {
                String::new()
            }
    }

    fn compared(&self, words: &Words) -> String {
        let Some(comparison) = &self.comparison else { return String::new() };
        let changes = self.comparison_table(comparison, MAX_ROWS, words);
        let doubts: String = comparison.findings.iter().map(|doubt| sentence(doubt, "", "")).collect();
        paragraph(&changes.caption, "", "") + &doubts + &table(&changes, usize::MAX, words)
    }

    fn name_lists(&self, words: &Words) -> String {
        let bots = self.unknown.iter().map(|row| (&*row.name, row.figures.requests));
        let mut referrers: Vec<_> = self.operators.iter().map(|row| (&*row.operator, row.referred)).collect();
        referrers.retain(|&(_, visits)| visits > 0);
        referrers.sort_by_key(|&(_, visits)| Reverse(visits));
        let lists = [
            ("audit.list.unknown", counted(bots, MAX_NAMES, words)),
            ("audit.list.referred", counted(referrers, MAX_NAMES, words)),
        ];
        let given = lists.iter().filter(|(_, names)| !names.is_empty());
        given.map(|(key, names)| paragraph(&say!(words, key, names = names), "", "  ")).collect()
    }
}

/// Never breaks a path, an address or a flag.
fn paragraph(text: &str, first: &str, others: &str) -> String {
    // A placeholder may be empty.
    let text = &text.replace(".  ", ". ");
    let options = Options::new(WIDTH).initial_indent(first).subsequent_indent(others).break_words(false);
    let options = options.word_separator(WordSeparator::AsciiSpace).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options) + "\n"
}

fn sentence(finding: &Finding, first: &str, others: &str) -> String {
    let command = finding.command.as_ref().map(|command| format!("{others}$ {command}\n"));
    paragraph(&finding.text, first, others) + &command.unwrap_or_default()
}

fn with_details(finding: &Finding, mark: &str, most: usize, words: &Words) -> String {
    let details = finding.details.iter().take(most).map(|detail| sentence(detail, "  - ", "    "));
    let hidden = finding.details.len().checked_sub(most).filter(|&hidden| hidden > 0 && finding.needs_action);
    let more = hidden.map(|hidden| paragraph(&say!(words, "audit.more-details", number = hidden), "  - ", ""));
    sentence(finding, mark, "  ") + &details.chain(more).collect::<String>()
}

/// Text is set to the left, and figures to the right. No rows give no table.
fn table(table: &Table, most_rows: usize, words: &Words) -> String {
    let headings = table.columns.iter().map(|column| column.label.clone()).collect();
    let mut rows: Vec<Vec<String>> =
        std::iter::once(headings).chain(table.rows.iter().take(most_rows).cloned()).collect();
    if rows.len() == 1 {
        return String::new();
    }
    let widest = |rows: &[Vec<String>], column: usize| rows.iter().map(|row| display_width(&row[column])).max();
    let taken: usize = (1..table.columns.len()).filter_map(|column| widest(&rows, column)).map(|width| width + 2).sum();
    rows.iter_mut().for_each(|row| row[0] = shortened(&row[0], WIDTH.saturating_sub(taken).max(LEAST_CELL_WIDTH)));
    let width = |column| widest(&rows, column).unwrap_or_default();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&table.columns).enumerate().map(|(number, (cell, column))| {
            let padding = " ".repeat(width(number) - display_width(cell));
            if column.is_figure { format!("{padding}{cell}") } else { format!("{cell}{padding}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    };
    let hidden = table.rows.len().saturating_sub(most_rows);
    let more = (hidden > 0).then(|| say!(words, "audit.more-details", number = hidden) + "\n");
    let note = table.more.iter().map(|note| shortened(note, WIDTH) + "\n");
    rows.iter().map(line).chain(more).chain(note).collect()
}

/// A browser's user agent tells most at its two ends.
fn shortened(cell: &str, most: usize) -> String {
    let letters: Vec<_> = cell.chars().collect();
    if letters.len() <= most {
        return cell.to_owned();
    }
    let half = most / 2;
    letters[..half - 1].iter().chain(&['…']).chain(&letters[letters.len() - half..]).collect()
}
