//! Whether the shipped presets still do what their descriptions promise, whatever has been edited or accepted.

use std::cell::LazyCell;

use super::{Catalogue, files, presets};
use crate::checker::facts::cost_sentence;
use crate::diagnostic::{Diagnostic, Severity};
use crate::index::{Cost, Facts, Preset, Purpose};
use crate::record::FieldPath;
use crate::selection::{Selection, purposes_of};
use crate::words_files::english;

/// A warning for each high-cost search engine that a shipped preset blocks.
pub(super) fn broken(catalogue: &Catalogue) -> Vec<Diagnostic> {
    // Most sites have no suspect, and are spared the index and the shipped records.
    let is_suspect = |crawler: &super::Crawler| {
        crawler.blocking_cost == Cost::High && crawler.main_purpose().is_some_and(presets::is_blocked_by_shipped)
    };
    let loaded = LazyCell::new(Catalogue::shipped);
    let shipped = || catalogue.shipped.as_deref().unwrap_or_else(|| &loaded).index();
    let shipped_as = |one: &Facts| {
        files::shipped_slugs().any(|slug| slug == one.slug).then(|| shipped().find(one.token.as_str()))?
    };
    if !catalogue.published().any(is_suspect) {
        return Vec::new();
    }
    let index = catalogue.index();
    let mut problems = Vec::new();
    for preset in index.presets.iter().filter(|preset| presets::is_shipped(catalogue, &preset.name)) {
        let refused = purposes_of(index, preset);
        // The promise of a preset that refuses AI search is only for ordinary search.
        let is_kept =
            |purpose: &Purpose| matches!(purpose, Purpose::Search | Purpose::AiSearch) && !refused.contains(purpose);
        let is_engine = |crawler: &Facts| crawler.purpose.iter().any(is_kept);
        let selection = Selection::of_preset(index, preset);
        let costly = selection.blocked_crawlers(index).filter(|one| one.blocking_cost == Cost::High && one.is_in_use());
        // An edit may drop the very purpose that would give it away.
        let lost = costly.filter(|one| is_engine(one) || shipped_as(one).is_some_and(is_engine));
        problems.extend(lost.filter_map(|crawler| warning(catalogue, preset, crawler)));
    }
    problems
}

fn warning(catalogue: &Catalogue, preset: &Preset, crawler: &Facts) -> Option<Diagnostic> {
    let message = format!(
        "the preset `{}` (\"{}\") promises that a site stays in search, but it blocks {}, at a high cost: {}",
        preset.name,
        preset.english_title,
        crawler.token,
        cost_sentence(english(), crawler).trim_end_matches('.')
    );
    let fix =
        "presets go by the first purpose, so put `search` first; or define the preset yourself in content/site.yaml";
    let record = catalogue.by_slug(&crawler.slug)?;
    Some(record.file.error(&FieldPath::of("purpose"), message).with_severity(Severity::Warning).with_fix(fix))
}
