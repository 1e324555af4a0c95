//! Assembles parsed files into a catalogue.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use super::contents::Contents;
use super::files::Files;
use super::{Broken, Catalogue, Crawler, OperatorEntry, articles};
use crate::record::{Settings, slug};
use crate::text::ascii_slug;
use crate::words::Words;

impl Catalogue {
    pub(super) fn new(contents: &Contents, theme: Files, words: Words, drafts: bool) -> Self {
        let crawlers = crawlers(contents, drafts);
        let draft_records = contents.records.iter().filter(|record| record.draft);
        let mut catalogue = Self {
            settings: contents.settings.first().map(|file| Settings::clone(file)).unwrap_or_default(),
            by_slug: crawlers.iter().map(|crawler| (crawler.slug.clone(), crawler.index)).collect(),
            operators: operators(contents, &crawlers),
            crawlers,
            operator_files: contents.operators.clone(),
            guides: articles::index(&contents.guides, words.language(), drafts),
            pages: articles::index(&contents.pages, words.language(), drafts),
            accepted: Vec::new(),
            theme,
            words: Arc::new(words),
            links: Vec::new(),
            drafts: draft_records.map(|record| slug(record.token.as_str())).collect(),
            broken: Broken::default(),
            own_paths: HashMap::new(),
            shipped: None,
            excluded: HashSet::new(),
            index: OnceLock::new(),
        };
        catalogue.link_operators();
        catalogue.link_changes(contents);
        catalogue
    }

    fn link_operators(&mut self) {
        for (operator_index, operator) in self.operators.iter_mut().enumerate() {
            operator.index = operator_index;
            for &index in &operator.crawlers {
                self.crawlers[index].operator_index = operator_index;
            }
        }
    }
}

fn crawlers(contents: &Contents, drafts: bool) -> Vec<Crawler> {
    let shown = contents.records.iter().filter(|record| drafts || !record.draft);
    let mut records: Vec<_> = shown.map(|record| (slug(record.token.as_str()), record)).collect();
    records.sort_by(|a, b| a.0.cmp(&b.0));
    let crawler = |(index, (slug, record))| Crawler {
        record: Arc::clone(record),
        slug,
        index,
        operator_index: 0,
        accepted: Vec::new(),
        derived_evidence: OnceLock::new(),
    };
    records.into_iter().enumerate().map(crawler).collect()
}

fn operators(contents: &Contents, crawlers: &[Crawler]) -> Vec<OperatorEntry> {
    let files: HashMap<_, _> = contents.operators.iter().map(|file| (slug(file.operator_name()), file)).collect();
    let mut operators = BTreeMap::<String, OperatorEntry>::new();
    for crawler in crawlers {
        let name = crawler.operator_name();
        // Only a draft gets here with a name that has no slug.
        let key = Some(slug(name)).filter(|slug| !slug.is_empty()).unwrap_or_else(|| "unstated".to_owned());
        let operator = operators.entry(key).or_insert_with_key(|slug| {
            // A file may be named after the slug that the first release gave.
            let file = files.get(slug).or_else(|| files.get(&ascii_slug(name))).map(|&file| Arc::clone(file));
            let name = file.as_ref().and_then(|file| file.name.as_ref()).map_or(name, |name| name.as_str());
            OperatorEntry { name: name.to_owned(), slug: slug.clone(), index: 0, file, crawlers: Vec::new() }
        });
        operator.crawlers.push(crawler.index);
    }
    operators.into_values().collect()
}
