//! The two ways to load: a [`site`] to edit or publish, and the [`records`] to give advice from.

use std::path::Path;

use super::{CommandResult, Failure, terminal};
use crate::catalogue::{Catalogue, Loader, Options, files};
use crate::diagnostic::Diagnostic;
use crate::record::{Date, Language};
use crate::words_files;

/// The site at `root`, with whatever is wrong in it. `language` overrides the one in its settings.
pub fn site(root: &Path, drafts: bool, language: Option<Language>) -> Result<(Catalogue, Vec<Diagnostic>), Failure> {
    require_site(root)?;
    Ok(Loader::default().load(root, &Options { drafts, today: Some(Date::latest_today()), language }))
}

/// The site's records, or the shipped ones where it has no `content/crawlers/` and inherits nothing.
/// The site's diagnostics are shown, and an error among them fails the command.
pub fn records(root: &Path, language: Option<Language>) -> Result<Catalogue, Failure> {
    let shipped_in = |language: Option<&Language>| {
        let mut shipped = Catalogue::shipped();
        if let Some(language) = language.filter(|&language| language != shipped.words.language()) {
            shipped.words = words_files::load(language, &[], &mut Vec::new()).into();
        }
        shipped
    };
    if !root.is_dir() {
        return Err(Failure::Unusable(format!("--root `{}` is not a folder", root.display())));
    }
    let has_records = root.join("content/crawlers").is_dir();
    if !has_records && !["site.yaml", "site.yml"].iter().any(|name| root.join("content").join(name).is_file()) {
        return Ok(shipped_in(language.as_ref()));
    }
    let (catalogue, problems) = site(root, false, language)?;
    if !has_records && !catalogue.settings.inherits() {
        return Ok(shipped_in(Some(catalogue.words.language())));
    }
    terminal::report(&problems)?;
    Ok(catalogue)
}

pub fn require_site(root: &Path) -> CommandResult {
    if root.join("content").is_dir() {
        return Ok(());
    }
    let root = root.display();
    Err(Failure::Unusable(format!(
        "`{root}` has no content/ folder; name the site with --root, or start one with `catalogue init DIR`"
    )))
}

/// A site with a few records of its own gives advice on those alone, which its editor may not expect.
pub fn note_few_records(catalogue: &Catalogue) {
    let (own, shipped) = (catalogue.crawlers.len(), files::shipped_slugs().count());
    if !catalogue.settings.inherits() && own < shipped / 2 {
        let own = crate::diagnostic::count(own, "record");
        terminal::say(format!(
            "note: this uses only the site's own {own}; `inherit: all` in content/site.yaml adds the {shipped} shipped ones"
        ));
    }
}
