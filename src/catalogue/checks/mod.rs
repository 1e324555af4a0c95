//! The checks that need more than one value. Loading runs them, so no command can skip one.
//!
//! Inherited files are not checked: a test does that, and a site could not mend them.

mod names;
mod prose;
mod record;
mod references;
mod report;
mod settings;
mod sources;

use rayon::prelude::*;

use super::Catalogue;
use super::contents::Contents;
use crate::record::Date;
use report::Found;

pub(super) fn all(catalogue: &Catalogue, contents: &Contents, today: Option<Date>) -> Found {
    let (whole, each) =
        rayon::join(|| of_the_whole(catalogue, contents, today), || of_each(catalogue, contents, today));
    whole.and(each)
}

fn of_the_whole(catalogue: &Catalogue, contents: &Contents, today: Option<Date>) -> Found {
    let mut found = Found { problems: names::check(catalogue, contents), links: Vec::new() };
    // A record that could not be read may be the one that names the operator.
    if !catalogue.broken.records {
        found.problems.extend(names::unused_operator_files(contents));
    }
    found.problems.extend(references::check(catalogue));
    found.problems.extend(prose::draft_articles(catalogue, contents));
    found.problems.extend(super::promises::broken(catalogue));
    let logs = contents.change_logs.iter().map(|log| prose::check_change_log(catalogue, log, today));
    let found = logs.fold(found, Found::and);
    contents.settings.iter().take(1).map(|file| settings::check(catalogue, file)).fold(found, Found::and)
}

fn of_each(catalogue: &Catalogue, contents: &Contents, today: Option<Date>) -> Found {
    let records = catalogue.crawlers.par_iter().filter(|crawler| !crawler.draft && !crawler.is_inherited());
    let records = records.map(|crawler| record::check(catalogue, crawler, today));
    let operators = catalogue.operators.par_iter().map(|operator| sources::check_operator(catalogue, operator, today));
    let articles = contents.guides.par_iter().chain(&contents.pages);
    let articles = articles.filter(|article| !article.draft && !article.is_inherited());
    let articles = articles.map(|article| prose::check_article(catalogue, article, today));
    records.chain(operators).chain(articles).reduce(Found::default, Found::and)
}
