//! Turns a checked catalogue into files, one address at a time. Rust decides; templates only arrange.
//!
//! [`address`] says what is published where. Each template has a typed model in `pages/` or `feeds/`, built from a
//! [`Context`] and the `views/` that pages share. [`markup`] makes the HTML that models carry.

pub mod address;
mod api;
mod assets;
pub mod audit;
pub mod checks;
mod context;
mod downloads;
mod feeds;
mod host;
mod lookup;
pub mod markup;
mod pages;
mod redirect;
mod relatives;
mod routes;
mod templates;
mod terms;
mod urls;
mod views;

use std::sync::{Arc, OnceLock};

use crate::browser;
use crate::catalogue::Catalogue;
use crate::catalogue::files::Stored;
use crate::diagnostic::Diagnostic;
use crate::index::Preset;
use crate::record::{self, BaseUrl};
use crate::words_files::english;
use address::Address;
use api::to_json as json;
use checks::page_links::PageLinks;
use context::Context;
use markup::{Html, Phrases};
use relatives::Relatives;
pub use routes::Routes;
use templates::{Model, Templates};
pub use urls::Urls;
use views::shapes::Shapes;

type Rendered = Result<Vec<u8>, Diagnostic>;

pub struct Site {
    pub catalogue: Catalogue,
    pub urls: Urls,
    templates: Templates,
    phrases: Arc<Phrases>,
    relatives: Relatives,
    shapes: Shapes,
    summaries: Vec<OnceLock<Html>>,
    routes: Routes,
}

impl Site {
    /// Adds the templates' faults to the catalogue's `problems`, and gives a site only if none of them is an error.
    /// `base_url` overrides the one in the settings.
    pub fn if_valid(catalogue: Catalogue, base_url: Option<BaseUrl>, problems: &mut Vec<Diagnostic>) -> Option<Self> {
        let routes = Routes::new(&catalogue);
        let base_url = base_url.unwrap_or_else(|| urls::configured_base(&catalogue, problems));
        let urls = Urls::new(base_url).with_assets(Arc::clone(&routes.assets));
        let compile_theme = || {
            let phrases = Arc::new(Phrases::new(Arc::clone(&catalogue.words)));
            let globals = pages::Globals::new(&catalogue, &urls);
            (Templates::new(&catalogue.theme, &globals, Arc::clone(&phrases), &urls), phrases)
        };
        let relate_records = || {
            problems.extend(checks::before_rendering(&catalogue, &routes));
            // The first page would work these out, while every other core waited.
            catalogue.index().collisions();
            Relatives::new(&catalogue)
        };
        let ((templates, phrases), relatives) = rayon::join(compile_theme, relate_records);
        crate::diagnostic::sort(problems);
        let templates = templates.map_err(|found| problems.extend(found)).ok()?;
        let (shapes, summaries) = (Shapes::default(), vec![OnceLock::new(); catalogue.crawlers.len()]);
        let site = Self { relatives, shapes, summaries, routes, catalogue, urls, templates, phrases };
        (!problems.iter().any(Diagnostic::is_error)).then_some(site)
    }

    /// Everything that the site publishes.
    pub fn addresses(&self) -> Vec<Address> {
        self.routes.all(&self.catalogue)
    }

    /// The path from the site's root, not percent-encoded.
    pub fn path(&self, address: &Address) -> String {
        address::path(&self.catalogue, address)
    }

    /// What is published at a path from the site's root, which is not percent-encoded.
    pub fn address(&self, path: &str) -> Option<Address> {
        self.routes.find(&self.catalogue, path)
    }

    /// Every fault that rendering runs into, and every internal link that leads nowhere.
    pub fn check_pages(&self) -> Vec<Diagnostic> {
        PageLinks { cx: self.context(), routes: &self.routes, render: &|address| self.render(address) }.check_all()
    }

    /// The part of [`Self::check_pages`] that is quick enough for every build: the anchors that editors link to.
    pub fn check_anchors(&self) -> Vec<Diagnostic> {
        PageLinks { cx: self.context(), routes: &self.routes, render: &|address| self.render(address) }.check_anchors()
    }

    /// The file that is published at an address as it is. It may be large, so copy it and do not [render](Self::render) it.
    pub fn static_file(&self, address: &Address) -> Option<&Stored> {
        self.catalogue.theme.get(&format!("static/{}", address.static_name()?))
    }

    /// The same bytes as [`Self::render`] gives for `all.json`, which is too large to hold at once. `rendered` gives
    /// a record's own JSON by its position, if that is at hand.
    pub fn all_json(&self, rendered: impl Fn(usize) -> Option<Vec<u8>>) -> impl Iterator<Item = Rendered> {
        api::all(self.context(), rendered)
    }

    pub fn render(&self, address: &Address) -> Rendered {
        let (cx, catalogue) = (self.context(), &self.catalogue);
        match address {
            Address::Home => self.fill(address, pages::HomePage::new(cx)),
            Address::CrawlerIndex => self.fill(address, pages::CrawlerIndex::new(cx)),
            Address::OperatorIndex => self.fill(address, pages::OperatorIndex::new(cx)),
            Address::GuideIndex => self.fill(address, pages::GuideIndex::new(cx)),
            Address::Checker => self.fill(address, pages::CheckerPage::new(cx)),
            Address::Builder => self.fill(address, pages::BuilderPage::new(cx)),
            Address::Logs => self.fill(address, pages::LogsPage::new(cx)),
            Address::Downloads => self.fill(address, pages::DownloadsPage::new(cx)),
            Address::Preset(name) => self.fill(address, pages::PresetPage::new(cx, self.preset(name)?)),
            Address::Changes => self.fill(address, pages::ChangesPage::new(cx)),
            Address::NotFound => self.fill(address, pages::NotFoundPage::new(cx)),
            Address::Crawler(index) => self.fill(address, pages::CrawlerPage::new(cx, &catalogue.crawlers[*index])),
            Address::Operator(index) => self.fill(address, pages::OperatorPage::new(cx, *index)),
            Address::Purpose(purpose) => self.fill(address, pages::PurposePage::new(cx, *purpose)),
            Address::Guide(index) => {
                self.fill(address, pages::GuidePage::new(cx, address, &catalogue.guides[*index].guide))
            }
            Address::Page(index) => {
                self.fill(address, pages::GuidePage::new(cx, address, &catalogue.pages[*index].guide))
            }
            Address::Redirect { to, .. } => self.fill(address, redirect::RedirectPage::new(cx, to)),
            Address::Sitemap => match self.routes.sitemap_parts {
                0 => self.fill(address, feeds::Sitemap::new(cx, 0)),
                parts => self.fill(address, feeds::SitemapIndex::new(cx, parts)),
            },
            Address::SitemapPart(part) => self.fill(address, feeds::Sitemap::new(cx, *part)),
            Address::Feed => self.fill(address, feeds::Atom::new(cx)),
            Address::PresetFeed(name) => self.fill(address, feeds::Atom::of_preset(cx, self.preset(name)?)),
            Address::LlmsTxt => self.fill(address, feeds::LlmsTxt::new(cx)),
            Address::RobotsTxt => self.fill(address, feeds::OwnRobotsTxt::new(cx)),
            Address::ApiIndex => json(&api::Index::new(cx)),
            Address::CrawlerJson(index) => api::record(cx, &catalogue.crawlers[*index]),
            Address::ApiAll => api::all(cx, |_| None).collect::<Result<Vec<_>, _>>().map(|pieces| pieces.concat()),
            Address::ApiAgents => json(&api::Agents::new(catalogue)?),
            Address::ApiChanges => json(&api::Changes::new(cx)),
            Address::Schema => json(&record::schema_for(&catalogue.settings)),
            Address::ResponseSchema => json(&api::schema()),
            Address::HostRedirects => host::redirects(cx, &self.routes).map(String::into_bytes),
            Address::HostHeaders => host::headers(cx, &self.routes).map(String::into_bytes),
            Address::LookupData => json(&lookup::Lookup::new(cx)),
            Address::LogsData => json(&audit::data(catalogue, &self.templates)?),
            Address::AdviceData => json(&browser::Data::new(catalogue.index(), cx.words, english())),
            Address::Download(preset, file) => downloads::file(catalogue.index(), self.preset(preset)?, file),
            Address::Asset(name) | Address::Versioned { name, .. } => self.asset(name),
        }
    }

    fn context(&self) -> Context<'_> {
        Context {
            catalogue: &self.catalogue,
            words: &self.catalogue.words,
            phrases: &self.phrases,
            urls: &self.urls,
            relatives: &self.relatives,
            templates: &self.templates,
            shapes: &self.shapes,
            summaries: &self.summaries,
        }
    }

    fn preset(&self, name: &str) -> Result<&Preset, Diagnostic> {
        let preset = self.catalogue.index().presets.iter().find(|preset| preset.name == name);
        preset.ok_or_else(|| Diagnostic::error("content/site.yaml", format!("there is no preset `{name}`")))
    }

    fn fill<M: Model>(&self, address: &Address, model: M) -> Rendered {
        self.templates.render(M::TEMPLATE, model, &self.context().url(address))
    }

    fn asset(&self, name: &str) -> Rendered {
        let path = format!("static/{name}");
        let stored =
            self.catalogue.theme.get(&path).ok_or_else(|| Diagnostic::error(&path, "there is no such file"))?;
        Ok(stored
            .read(usize::MAX)
            .map_err(|error| Diagnostic::error(&path, format!("this cannot be read: {error}")))?
            .into_owned())
    }
}
