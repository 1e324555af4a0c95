//! The worked examples in Markdown and in records. Links are gathered here for the site to check.

use std::sync::Arc;

use super::report::{Fault, Found, Report};
use crate::catalogue::contents::Contents;
use crate::catalogue::links::{ProseLink, ProseOrigin};
use crate::catalogue::{Catalogue, Crawler, Parsed};
use crate::diagnostic::{Diagnostic, Severity};
use crate::record::markdown::{Claim, Target};
use crate::record::{ChangeLog, Date, Example, FieldPath, Guide, Markdown, Record};

pub(super) fn check_article(catalogue: &Catalogue, article: &Parsed<Guide>, today: Option<Date>) -> Found {
    let mut report = Report::new(&article.file, today);
    report.not_in_future(&FieldPath::of("checked"), article.checked);
    for (offset, claim) in article.body.claims() {
        let origin = ProseOrigin { file: Arc::clone(&article.file), field: None, offset: article.body_offset + offset };
        check_claim(catalogue, claim, origin, None, &mut report);
    }
    report.finish()
}

pub(super) fn check_change_log(catalogue: &Catalogue, log: &Parsed<ChangeLog>, today: Option<Date>) -> Found {
    let mut report = Report::new(&log.file, today);
    for (position, entry) in log.changes.iter().enumerate() {
        let path = |field| FieldPath::of("changes").item(position).field(field);
        report.not_in_future(&path("date"), Some(entry.date));
        check_fields(catalogue, entry.note.iter().map(|note| (path("note"), note)).collect(), None, &mut report);
    }
    report.finish()
}

/// A draft's faulty example would be dropped from its page. That spoils nothing until the draft is shown.
pub(super) fn draft_articles(catalogue: &Catalogue, contents: &Contents) -> Vec<Diagnostic> {
    let shows_drafts = catalogue.guides.iter().chain(&catalogue.pages).any(|entry| entry.guide.draft);
    let severity = if shows_drafts { Severity::Warning } else { Severity::Notice };
    let drafts = contents.guides.iter().chain(&contents.pages).filter(|article| article.draft);
    let problems = drafts.flat_map(|article| check_article(catalogue, article, None).problems);
    problems.map(|problem| problem.with_severity(severity)).collect()
}

pub(super) fn check_fields(
    catalogue: &Catalogue,
    prose: Vec<(FieldPath, &Markdown)>,
    subject: Option<&Crawler>,
    report: &mut Report,
) {
    for (path, text) in prose {
        let claims = text.claims();
        let field = (!claims.is_empty()).then(|| Arc::new((path, text.as_str().to_owned())));
        for (offset, claim) in claims {
            let origin = ProseOrigin { file: Arc::clone(report.file), field: field.clone(), offset };
            check_claim(catalogue, claim, origin, subject, report);
        }
    }
}

/// Each fault comes with the field that has it.
pub(super) fn example_faults(
    catalogue: &Catalogue,
    example: &Example,
    subject: Option<&Crawler>,
) -> Vec<(&'static str, Fault)> {
    if example.agents.is_empty() && subject.is_none() {
        let fix = "add `agents: [ExampleBot]`, with the tokens to work it out for";
        return vec![("agents", ("this example names no crawler".to_owned(), fix.to_owned()))];
    }
    if let Some(path) = example.paths().into_iter().find(|path| path.contains(", ")) {
        return vec![("paths", (format!("`{path}` is read as one path"), format!("a list is written `[{path}]`")))];
    }
    let Some(expect) = &example.expect else { return Vec::new() };
    let verdicts = catalogue.verdicts(example, subject.map(|crawler| -> &Record { crawler }));
    let fix = "correct the example's rules or `expect`; `catalogue robots check` shows the verdicts";
    let contradictions = expect.contradictions(&verdicts.iter().collect::<Vec<_>>());
    contradictions.into_iter().map(|message| ("expect", (message, fix.to_owned()))).collect()
}

fn check_claim(
    catalogue: &Catalogue,
    claim: Claim,
    origin: ProseOrigin,
    subject: Option<&Crawler>,
    report: &mut Report,
) {
    match claim {
        Claim::Link(address) if Target::of(&address) == Target::Elsewhere => {}
        Claim::Link(address) => report.links.push(ProseLink { address, is_image: false, origin }),
        Claim::Image(address) => report.links.push(ProseLink { address, is_image: true, origin }),
        Claim::Example(Ok(example)) => {
            for (_, fault) in example_faults(catalogue, &example, subject) {
                report.error_in_prose(&origin, fault);
            }
        }
        Claim::Example(Err(problems)) => {
            for Diagnostic { message, fix, .. } in problems {
                let default_fix = || "write the fields as `{agents: [ExampleBot], paths: [/]}`".to_owned();
                report.error_in_prose(&origin, (message, fix.unwrap_or_else(default_fix)));
            }
        }
    }
}
