//! Puts a checked catalogue's prose into the site's language, so that no page has to choose.

use std::sync::Arc;

use super::articles::{self, GuideEntry};
use super::{Catalogue, Origin, Parsed};
use crate::record::{Guide, Language, Translatable, Translating};

pub(super) fn into_site_language(catalogue: &mut Catalogue) {
    let english = Language::english();
    let (to, written_in) = (catalogue.words.language().clone(), catalogue.settings.original_language.clone());
    let own = Translating { from: written_in.as_ref().unwrap_or(&english), to: &to };
    let shipped = Translating { from: &english, to: &to };

    let settings = catalogue.settings.translated(|_| own);
    let mut has_changed = settings.map(|settings| catalogue.settings = settings).is_some();
    let operator_files = catalogue.operators.iter_mut().filter_map(|operator| operator.file.as_mut());
    operator_files.for_each(|file| has_changed |= translate(file, own, shipped));
    catalogue.crawlers.iter_mut().for_each(|crawler| has_changed |= translate(&mut crawler.record, own, shipped));
    if has_changed {
        // The checks may have made it, from the original prose.
        catalogue.index.take();
    }
    let notes = catalogue.accepted.iter_mut().filter_map(|change| change.entry.note.as_mut());
    notes.for_each(|note| note.set_language(own.foreign()));
    for entries in [&mut catalogue.guides, &mut catalogue.pages] {
        for entry in entries.iter_mut() {
            translate_article(entry, if entry.guide.is_inherited() { shipped } else { own });
        }
        articles::sort(entries);
    }
}

/// Whether that changed it.
fn translate<'a, T: Translatable>(file: &mut Arc<Parsed<T>>, own: Translating<'a>, shipped: Translating<'a>) -> bool {
    let translated = file.translated(|field| match &file.origin {
        Origin::Own => own,
        Origin::Amended(fields) if fields.iter().any(|amended| amended == field) => own,
        Origin::Amended(_) | Origin::Inherited => shipped,
    });
    translated.map(|value| *file = file.with(value)).is_some()
}

fn translate_article(entry: &mut GuideEntry, way: Translating) {
    let original = &entry.guide;
    let of = |tag| entry.translations.iter().find(|(language, _)| language.as_str() == tag);
    if let Some((_, translation)) = of(way.to.as_str()).or_else(|| of(way.to.primary())) {
        entry.guide = translation.with(Guide {
            order: translation.order.or(original.order),
            checked: translation.checked.or(original.checked),
            draft: translation.draft || original.draft,
            aliases: [&original.aliases[..], &translation.aliases].concat(),
            ..Guide::clone(translation)
        });
    } else if let Some(language) = way.foreign() {
        let mut guide = Guide::clone(original);
        guide.body.set_language(Some(language));
        entry.guide = original.with(guide);
    }
}
