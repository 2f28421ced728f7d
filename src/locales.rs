//! The Fluent files, built into the program. Each is parsed when it is first needed.

#[cfg(test)]
mod freshness;

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use strum::EnumCount;

use crate::community::language::Language;

/// Every language's commands are registered at the start. They have a file of their own, so that the
/// messages of a language that nobody speaks take no memory.
#[derive(Clone, Copy, EnumCount)]
enum Section {
    Messages,
    Commands,
}

impl Section {
    fn of(key: &str) -> Self {
        let is_of_commands = ["command-", "user-command-", "option-", "choice-"]
            .iter()
            .any(|it| key.starts_with(it));
        if is_of_commands { Self::Commands } else { Self::Messages }
    }
}

fn sources(language: Language) -> [&'static str; Section::COUNT] {
    macro_rules! files {
        ($name:literal) => {
            [
                include_str!(concat!("../locales/", $name, ".ftl")),
                include_str!(concat!("../locales/commands/", $name, ".ftl")),
            ]
        };
    }
    match language {
        Language::En => files!("en"),
        Language::ZhTw => files!("zh-TW"),
        Language::ZhCn => files!("zh-CN"),
        Language::Ja => files!("ja"),
        Language::Ko => files!("ko"),
        Language::Es => files!("es"),
        Language::Ru => files!("ru"),
        Language::PtBr => files!("pt-BR"),
        Language::Fr => files!("fr"),
        Language::De => files!("de"),
    }
}

pub fn message(language: Language, key: &str, variables: Option<&FluentArgs<'_>>) -> String {
    let bundle = bundle(language, Section::of(key));
    let pattern = bundle.get_message(key).and_then(|message| message.value());
    let mut errors = vec![];
    let text = pattern.map(|pattern| bundle.format_pattern(pattern, variables, &mut errors));
    debug_assert!(text.is_some() && errors.is_empty(), "message {key}: {errors:?}");
    text.map_or_else(|| key.into(), Into::into)
}

fn bundle(language: Language, section: Section) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [[OnceLock<FluentBundle<FluentResource>>; Section::COUNT]; Language::COUNT] =
        [const { [const { OnceLock::new() }; Section::COUNT] }; Language::COUNT];
    BUNDLES[language as usize][section as usize].get_or_init(|| {
        let parsed = FluentResource::try_new(sources(language)[section as usize].into());
        let mut bundle =
            FluentBundle::new_concurrent(<&str>::from(language).parse().into_iter().collect());
        // Isolation marks would end up inside the codes that people copy.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(partial, _)| partial));
        bundle
    })
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use strum::VariantArray;

    use super::*;
    use crate::engine::screens::markdown::length;

    /// Gives each message's key, with its variables and whatever it has in backticks.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
        let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        let lines = sources(language)
            .into_iter()
            .enumerate()
            .flat_map(|(section, text)| text.lines().map(move |line| (section, line)));
        for (section, line) in lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        {
            if !line.starts_with(' ') {
                key = line.split(' ').next().unwrap();
                assert_eq!(
                    Section::of(key) as usize,
                    section,
                    "{language:?} has {key} in the wrong file"
                );
                assert!(
                    messages.insert(key, BTreeSet::new()).is_none(),
                    "{language:?} has {key} twice"
                );
            }
            // Not every language has plurals to choose between.
            let variables = line
                .split('$')
                .skip(1)
                .filter(|&rest| rest != "count ->")
                .map(|rest| format!("${}", rest.split(' ').next().unwrap()));
            let commands = line.split('`').skip(1).step_by(2).map(String::from);
            messages.get_mut(key).unwrap().extend(variables.chain(commands));
        }
        messages
    }

    #[test]
    fn every_language_has_every_message_with_the_same_variables_and_commands() {
        let english = messages(Language::En);
        for &language in Language::VARIANTS {
            let errors = FluentResource::try_new(sources(language).concat()).err().map(|it| it.1);
            assert_eq!(errors, None, "{language:?}");
            let translated = messages(language);
            for key in english.keys().chain(translated.keys()) {
                assert_eq!(translated.get(key), english.get(key), "{key} in {language:?}");
            }
        }
    }

    fn sources_in(path: &std::path::Path) -> String {
        match std::fs::read_dir(path) {
            Ok(folder) => folder.map(|entry| sources_in(&entry.unwrap().path())).collect(),
            Err(_) => std::fs::read_to_string(path).unwrap(),
        }
    }

    #[test]
    fn every_message_that_the_code_names_exists() {
        let english = messages(Language::En);
        let sources = sources_in(concat!(env!("CARGO_MANIFEST_DIR"), "/src").as_ref());
        let calls = |name: &str| Vec::from_iter(sources.split(&format!("{name}!(")).skip(1));
        let said = calls("say").into_iter().filter_map(|call| call.split(',').nth(1));
        let fouls = sources.split(concat!("Self::Rule", "(")).skip(1);
        let arguments = said.chain(calls("phrase")).chain(calls("refusal")).chain(fouls);
        let keys = Vec::from_iter(
            arguments.filter_map(|it| it.trim().strip_prefix('"')?.split('"').next()),
        );
        assert!(keys.len() > 100);
        keys.iter().for_each(|key| assert!(english.contains_key(key), "{key}"));
    }

    /// Whole screens are checked by the stories, which render each answer in every language.
    #[test]
    fn labels_and_descriptions_fit_discords_limits() {
        for &language in Language::VARIANTS {
            let mut labels = BTreeSet::new();
            for key in messages(language).into_keys() {
                let most = match key.split('-').next().unwrap() {
                    "command" | "option" | "choice" => 100,
                    "button" => 80,
                    "form" => 45,
                    _ => continue,
                };
                let text = message(language, key, None);
                assert!((1..=most).contains(&length(&text)), "{key} in {language:?}");
                assert!(!key.starts_with("button") || labels.insert(text), "{key} in {language:?}");
            }
        }
    }
}
