//! From a site's files to its checked catalogue: parse, inherit, index, check, translate.

use std::path::Path;
use std::sync::Arc;

use super::contents::{Contents, Origin};
use super::files::{self, Files};
use super::newcomers;
use super::parse::{Parser, read_text};
use super::{Catalogue, checks, inherit, translate};
use crate::diagnostic::{self, Diagnostic};
use crate::record::{Date, Language, SourceFile};
use crate::words_files;

const MAX_WORDS_BYTES: usize = 512 * 1024;

#[derive(Debug, Clone, Default)]
pub struct Options {
    /// Keep draft records and guides.
    pub drafts: bool,
    /// With this, dates in the future are errors.
    pub today: Option<Date>,
    /// In place of the one in the settings.
    pub language: Option<Language>,
}

/// Loads sites. Used again, it parses only the files whose text has changed.
#[derive(Default)]
pub struct Loader {
    parser: Parser,
    /// What sites inherit from, once one has asked for it.
    pub(super) shipped: Option<Arc<Catalogue>>,
}

impl Loader {
    /// The site at `root` over the default theme. The catalogue is fit to publish only if no diagnostic is an error.
    pub fn load(&mut self, root: &Path, options: &Options) -> (Catalogue, Vec<Diagnostic>) {
        let mut problems = Vec::new();
        // Listing takes one core, so another reads the shipped sentences meanwhile.
        let (own, _) = rayon::join(|| files::list(root, &mut problems), words_files::english);
        self.load_with(own, options, problems)
    }

    /// As [`Self::load`], for files that are already listed.
    pub fn load_files(&mut self, own: Files, options: &Options) -> (Catalogue, Vec<Diagnostic>) {
        self.load_with(own, options, Vec::new())
    }

    fn load_with(
        &mut self,
        own: Files,
        options: &Options,
        mut problems: Vec<Diagnostic>,
    ) -> (Catalogue, Vec<Diagnostic>) {
        let (content, own_theme): (Files, Files) = own.into_iter().partition(|(path, _)| path.starts_with("content/"));
        let mut theme = files::shipped(&["templates", "static"]);
        theme.extend(own_theme);

        let (mut contents, broken) = self.parser.parse(&content, &Origin::Own, &mut problems);
        let own_paths = newcomers::own_paths(&contents);
        let shipped = self.inherited(&contents);
        let add = |shipped| inherit::add_shipped(&mut contents, &own_paths, shipped, options.drafts, &mut problems);
        let excluded = shipped.as_deref().map(add).unwrap_or_default();
        let lone_amendments = inherit::drop_lone_amendments(&mut contents, shipped.as_deref());
        // Faulty settings may be the ones that say `inherit`.
        let may_inherit = broken.settings && shipped.is_none();
        problems.extend(lone_amendments.into_iter().filter(|_| !may_inherit));

        let chosen = options.language.as_ref().or_else(|| contents.settings.first()?.language.as_ref());
        let words =
            words_files::load(chosen.unwrap_or(&Language::english()), &own_words(&theme, &mut problems), &mut problems);
        let mut catalogue = Catalogue {
            broken,
            shipped,
            excluded,
            own_paths,
            ..Catalogue::new(&contents, theme, words, options.drafts)
        };
        catalogue.broken.records |= may_inherit;
        catalogue.broken.operators |= may_inherit;

        let found = checks::all(&catalogue, &contents, options.today);
        problems.extend(found.problems);
        catalogue.links = found.links;
        translate::into_site_language(&mut catalogue);
        diagnostic::sort(&mut problems);
        (catalogue, problems)
    }

    /// The shipped catalogue, if the site inherits from it.
    fn inherited(&mut self, own: &Contents) -> Option<Arc<Catalogue>> {
        own.settings.first().filter(|settings| settings.inherits())?;
        Some(Arc::clone(self.shipped.get_or_insert_with(|| Arc::new(Catalogue::shipped()))))
    }
}

impl Catalogue {
    /// The content that is built into the program, which a test has checked.
    pub fn shipped() -> Self {
        Self::inheritable(&files::shipped(&["content"]))
    }

    pub(super) fn inheritable(content: &Files) -> Self {
        let ((contents, _), words) = rayon::join(
            || Parser::default().parse(content, &Origin::Inherited, &mut Vec::new()),
            || words_files::load(&Language::english(), &[], &mut Vec::new()),
        );
        Self::new(&contents, files::shipped(&["templates", "static"]), words, false)
    }
}

fn own_words(theme: &Files, problems: &mut Vec<Diagnostic>) -> Vec<SourceFile> {
    let own = theme.iter().filter(|(path, stored)| stored.is_own() && words_files::is_words_file(path));
    let texts = own.map(|(path, stored)| read_text(path, stored, MAX_WORDS_BYTES, "512 KiB for a words file"));
    texts.filter_map(|text| text.map_err(|found| problems.extend(found)).ok()).collect()
}
