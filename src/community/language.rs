//! The languages that the bot speaks.

use icu_locale::{LanguageIdentifier, LocaleExpander};
use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use crate::rules::Preset;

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
    #[strum(serialize = "pt-BR")]
    PtBr,
    Fr,
    De,
}

impl Language {
    /// The `language` setting takes these values.
    pub const CHOICES: &[&str] =
        &["auto", "en", "zh-TW", "zh-CN", "ja", "ko", "es", "ru", "pt-BR", "fr", "de"];

    /// Reads a locale of Discord's (`es-419`) or of a terminal's (`zh_TW.UTF-8`).
    pub fn of_locale(locale: &str) -> Option<Self> {
        let tag = locale.split(['.', '@']).next()?.replace('_', "-");
        tag.parse().ok().or_else(|| {
            let wanted = with_script(&tag)?;
            let is_wanted = |language: &Self| {
                with_script(language.into())
                    .is_some_and(|it| (it.language, it.script) == (wanted.language, wanted.script))
            };
            Self::VARIANTS.iter().copied().find(is_wanted)
        })
    }

    /// Gives Discord's names for this language. English, the default, needs none.
    pub fn discord_locales(self) -> &'static [&'static str] {
        match self {
            Self::En => &[],
            Self::ZhTw => &["zh-TW"],
            Self::ZhCn => &["zh-CN"],
            Self::Ja => &["ja"],
            Self::Ko => &["ko"],
            Self::Es => &["es-ES", "es-419"],
            Self::Ru => &["ru"],
            Self::PtBr => &["pt-BR"],
            Self::Fr => &["fr"],
            Self::De => &["de"],
        }
    }

    /// A language that has no word list of its own gets the English one.
    pub fn word_game(self) -> Preset {
        match self {
            Self::En | Self::ZhTw | Self::ZhCn | Self::Ja | Self::Ko => Preset::Words,
            Self::Es => Preset::WordsEs,
            Self::Ru => Preset::WordsRu,
            Self::PtBr => Preset::WordsPt,
            Self::Fr => Preset::WordsFr,
            Self::De => Preset::WordsDe,
        }
    }
}

fn with_script(tag: &str) -> Option<LanguageIdentifier> {
    let mut identifier = tag.parse().ok()?;
    LocaleExpander::new_common().maximize(&mut identifier);
    Some(identifier)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn locales_find_their_language() {
        use Language::*;
        for (locales, language) in [
            (&["en-GB", "en_US.UTF-8"][..], Some(En)),
            (&["es-419", "es_ES@euro"], Some(Es)),
            (&["zh_TW.UTF-8", "zh_HK.UTF-8", "zh-Hant"], Some(ZhTw)),
            (&["zh-CN", "zh_SG", "zh"], Some(ZhCn)),
            (&["pt-BR", "pt_PT.UTF-8"], Some(PtBr)),
            (&["nl", "C.UTF-8", ""], None),
        ] {
            locales.iter().for_each(|it| assert_eq!(Language::of_locale(it), language, "{it}"));
        }
    }

    #[test]
    fn every_language_can_be_chosen() {
        let names: Vec<&str> = Language::VARIANTS.iter().map(Into::into).collect();
        assert_eq!(names, Language::CHOICES[1..]);
    }
}
