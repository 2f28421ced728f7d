//! A feature's own settings. Each is an option of the managers' command, and needs no migration.

use super::{arguments::Argument, commands::OptionSpec};
use crate::{community::settings::Settings, engine::screens::Words};

pub struct Setting<T> {
    /// Its kind is a flag, a number or a choice.
    pub option: OptionSpec,
    pub default: T,
    /// Gives its line in the list of settings, if this value is worth one.
    pub say: fn(Words, T) -> Option<String>,
}

impl<T: Argument + Copy> Setting<T> {
    pub fn get(&self, settings: &Settings) -> T {
        settings.chosen.get(self.option.name).and_then(|text| T::read(text)).unwrap_or(self.default)
    }
}

/// A [`Setting`] of any type, with its value as text.
pub trait AnySetting: Sync {
    fn option(&self) -> &OptionSpec;

    fn text(&self, settings: &Settings) -> String;

    fn set(&self, settings: &mut Settings, text: &str);

    fn line(&self, words: Words, settings: &Settings) -> Option<String>;
}

impl<T: Argument + Copy + Sync> AnySetting for Setting<T> {
    fn option(&self) -> &OptionSpec {
        &self.option
    }

    fn text(&self, settings: &Settings) -> String {
        self.get(settings).write()
    }

    fn set(&self, settings: &mut Settings, text: &str) {
        if text == self.default.write() {
            settings.chosen.remove(self.option.name);
        } else {
            settings.chosen.insert(self.option.name.into(), text.into());
        }
    }

    fn line(&self, words: Words, settings: &Settings) -> Option<String> {
        (self.say)(words, self.get(settings))
    }
}
