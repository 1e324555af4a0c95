//! The settings' texts in other languages.

use serde::Deserialize;

use super::Settings;
use crate::diagnostic::Diagnostic;
use crate::record::translation::{first_misfits, one_field, within};
use crate::record::{Handle, Keyed, Line, SourceFile, Translatable, Translating};

one_field!(Name { name: Line });

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SettingsTranslation {
    title: Option<Line>,
    description: Option<String>,
    nav: Vec<Name>,
    footer: Vec<Name>,
    fields: Keyed<Handle, FieldTranslation>,
    presets: Keyed<Handle, PresetTranslation>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FieldTranslation {
    label: Option<Line>,
    values: Vec<Line>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct PresetTranslation {
    title: Option<Line>,
    description: Option<String>,
}

impl Translatable for Settings {
    fn translated<'a>(&self, way_of: impl Fn(&str) -> Translating<'a>) -> Option<Self> {
        let way = way_of("description");
        let new = way.choose(&self.translations).cloned().or_else(|| way.foreign().map(|_| Default::default()))?;
        let mut settings = self.clone();
        settings.description_language =
            way.foreign().filter(|_| self.description.is_some() && new.description.is_none());
        settings.title = new.title.or(settings.title);
        settings.description = new.description.or(settings.description);
        let menus = settings.nav.iter_mut().zip(new.nav).chain(settings.footer.iter_mut().zip(new.footer));
        for (entry, Name { name }) in menus {
            entry.name = name.unwrap_or_else(|| entry.name.clone());
        }
        for (name, field) in settings.fields.iter_mut() {
            if let Some(new) = new.fields.get(name) {
                field.label = new.label.clone().or(field.label.take());
                field.value_labels.clone_from(&new.values);
            }
        }
        for (name, preset) in settings.presets.iter_mut() {
            if let Some(new) = new.presets.get(name) {
                preset.title = new.title.clone().or(preset.title.take());
                preset.description = new.description.clone().or(preset.description.take());
            }
        }
        Some(settings)
    }

    fn misfits(&self, file: &SourceFile) -> Vec<Diagnostic> {
        let mut shapes = Vec::new();
        for (language, new) in self.translations.iter() {
            let at = |field| within(language).field(field);
            shapes.push((at("nav"), new.nav.len(), self.nav.len()));
            shapes.push((at("footer"), new.footer.len(), self.footer.len()));
            for (name, new) in new.fields.iter() {
                shapes.push(match self.fields.get(name) {
                    Some(field) => (at("fields").key(name).field("values"), new.values.len(), field.values.len()),
                    None => (at("fields").key(name), 1, 0),
                });
            }
            let is_known = |name| usize::from(self.presets.contains_key(name));
            shapes.extend(new.presets.keys().map(|name| (at("presets").key(name), 1, is_known(name))));
        }
        first_misfits(file, shapes)
    }
}
