//! The languages that the bot speaks.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Language {
    #[default]
    En,
    #[strum(serialize = "zh-TW")]
    ZhTw,
    #[strum(serialize = "zh-CN")]
    ZhCn,
    Ja,
    Ko,
    Es,
    Ru,
}

impl Language {
    /// The values of the `language` setting.
    pub const CHOICES: &[&str] = &["auto", "en", "zh-TW", "zh-CN", "ja", "ko", "es", "ru"];

    /// Reads a locale of Discord's (`es-419`) or of a terminal's (`zh_TW.UTF-8`).
    pub fn of_locale(locale: &str) -> Option<Self> {
        let tag = locale.split('.').next()?.replace('_', "-");
        tag.parse().ok().or_else(|| tag.split('-').next()?.parse().ok())
    }

    /// Discord's names for this language. English, the default, needs none.
    pub fn discord_locales(self) -> &'static [&'static str] {
        match self {
            Self::En => &[],
            Self::ZhTw => &["zh-TW"],
            Self::ZhCn => &["zh-CN"],
            Self::Ja => &["ja"],
            Self::Ko => &["ko"],
            Self::Es => &["es-ES", "es-419"],
            Self::Ru => &["ru"],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn locales_find_their_language() {
        let found = ["en-GB", "es-419", "zh_TW.UTF-8", "zh-CN", "de", ""].map(Language::of_locale);
        let known = [Language::En, Language::Es, Language::ZhTw, Language::ZhCn].map(Some);
        assert_eq!((&found[..4], &found[4..]), (&known[..], &[None, None][..]));
    }

    #[test]
    fn every_language_can_be_chosen() {
        let names: Vec<&str> = Language::VARIANTS.iter().map(Into::into).collect();
        assert_eq!(names, Language::CHOICES[1..]);
    }
}
