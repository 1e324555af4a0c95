//! The sources that a record's references stand for, and what kind of evidence they are.

use indexmap::IndexSet;

use super::{Catalogue, Crawler, OperatorEntry, Origin};
use crate::record::{Evidence, Source, SourceRef};

impl OperatorEntry {
    /// The source that a reference in this operator's file stands for.
    pub fn source<'a>(&'a self, reference: &'a SourceRef) -> Option<&'a Source> {
        resolve(reference, self.shared_sources())
    }

    pub fn shared_sources(&self) -> impl Iterator<Item = &SourceRef> + Clone {
        self.file.iter().flat_map(|file| &file.sources)
    }
}

impl Catalogue {
    /// Where a record's ids are looked up. An inherited record keeps its sources whatever replaces its operator's file.
    pub(super) fn known_sources<'a>(&'a self, crawler: &'a Crawler) -> impl Iterator<Item = &'a SourceRef> + Clone {
        let shipped = self.shipped.as_deref().filter(|_| crawler.origin != Origin::Own);
        let shipped_operator = shipped.and_then(|shipped| Some(shipped.operator_of(shipped.by_slug(&crawler.slug)?)));
        let operators = [self.operator_of(crawler)].into_iter().chain(shipped_operator);
        crawler.sources.iter().chain(operators.flat_map(OperatorEntry::shared_sources))
    }

    /// The source that a reference in this record stands for.
    pub fn source<'a>(&'a self, crawler: &'a Crawler, reference: &'a SourceRef) -> Option<&'a Source> {
        resolve(reference, self.known_sources(crawler))
    }

    /// The source of a statement or a change, which need not name it if the record has just one.
    pub fn source_of_fact<'a>(&'a self, crawler: &'a Crawler, named: Option<&'a SourceRef>) -> Option<&'a Source> {
        let only = crawler.sources.first().filter(|_| crawler.sources.len() == 1);
        self.source(crawler, named.or(only)?)
    }

    /// Every source that a record lists or cites, once each.
    pub fn sources<'a>(&'a self, crawler: &'a Crawler) -> Vec<&'a Source> {
        self.cited(crawler).collect::<IndexSet<_, foldhash::fast::RandomState>>().into_iter().collect()
    }

    fn cited<'a>(&'a self, crawler: &'a Crawler) -> impl Iterator<Item = &'a Source> {
        crawler.citations().filter_map(|(_, reference)| self.source(crawler, reference))
    }

    pub fn evidence(&self, crawler: &Crawler) -> Evidence {
        crawler.evidence.unwrap_or_else(|| *crawler.derived_evidence.get_or_init(|| self.derive_evidence(crawler)))
    }

    /// An operator's page that is only linked, beside reports that were read on a known day, is not what was read.
    fn derive_evidence(&self, crawler: &Crawler) -> Evidence {
        let (reports, own): (Vec<_>, Vec<_>) = self.cited(crawler).partition(|source| source.third_party);
        let was_read = |source: &&Source| source.as_of.is_some() || source.via.is_some();
        let mut quoted =
            crawler.statements.iter().filter_map(|fact| self.source_of_fact(crawler, fact.source.as_ref()));
        let rests_on_own = own.iter().any(was_read) || quoted.any(|source| !source.third_party);
        if rests_on_own || !(own.is_empty() || reports.iter().any(was_read)) {
            Evidence::Operator
        } else {
            Evidence::Reports
        }
    }
}

/// Looks an id up among `known`. A bare address takes the title and dates that `known` gives for it.
fn resolve<'a>(reference: &'a SourceRef, known: impl Iterator<Item = &'a SourceRef>) -> Option<&'a Source> {
    let mut known = known.filter_map(SourceRef::given);
    match reference {
        SourceRef::Id(id) => known.find(|source| source.has_id(id)),
        SourceRef::Given(bare) if bare.is_bare() => {
            known.find(|source| source.url == bare.url && !source.is_bare()).or(Some(bare))
        }
        SourceRef::Given(source) => Some(source),
    }
}
