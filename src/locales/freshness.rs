//! Noticing a translation that is older than its English. A record holds a digest of each message in
//! each language, as they stood when they last agreed.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};
use strum::VariantArray;

use super::{Language, sources};

const RECORD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/locales/agreed.txt");
/// Setting this writes the record anew. It lists any keys whose translations still fit new English.
const AGREE: &str = "TRANSLATIONS_AGREE";

/// Each key has its digests in the order of [`Language::VARIANTS`].
type Digests = BTreeMap<String, Vec<String>>;

fn digests_now() -> Digests {
    let mut digests = Digests::new();
    for &language in Language::VARIANTS {
        let source = sources(language).join("\n").replace("\r", "").replace("\n ", " ");
        for (key, text) in
            source.lines().filter(|it| !it.starts_with('#')).filter_map(|it| it.split_once(" ="))
        {
            let [first, second, ..]: [u8; 32] = Sha256::digest(text).into();
            digests.entry(key.into()).or_default().push(format!("{first:02x}{second:02x}"));
        }
    }
    digests
}

/// Lists the translations that have stayed as they were, although their English has changed.
fn outdated<'a>(agreed: &Digests, now: &'a Digests) -> Vec<(&'a str, Language)> {
    let english = Language::En as usize;
    let mut outdated = vec![];
    for (key, digests) in now {
        let Some(before) = agreed.get(key).filter(|it| it[english] != digests[english]) else {
            continue;
        };
        let kept = Language::VARIANTS
            .iter()
            .zip(before.iter().zip(digests))
            .filter(|(_, (old, new))| old == new);
        outdated.extend(kept.map(|(&language, _)| (key.as_str(), language)));
    }
    outdated
}

#[test]
fn no_translation_is_older_than_its_english() {
    let (record, now) = (std::fs::read_to_string(RECORD).unwrap(), digests_now());
    let lines = record.lines().filter_map(|line| line.split_once(' '));
    let agreed = Digests::from_iter(
        lines.map(|(key, it)| (key.into(), it.split(' ').map(String::from).collect())),
    );
    let excused = std::env::var(AGREE).ok();
    let mut outdated = outdated(&agreed, &now);
    outdated.retain(|(key, _)| !excused.iter().flat_map(|it| it.split(',')).any(|it| it == *key));
    assert_eq!(outdated, [], "translate these again, or list their keys in {AGREE}");
    match excused {
        Some(_) => {
            let lines = now.iter().map(|(key, digests)| format!("{key} {}\n", digests.join(" ")));
            std::fs::write(RECORD, String::from_iter(lines)).unwrap();
        }
        None => {
            assert!(agreed == now, "messages have changed: run `{AGREE}= cargo test --lib locales`")
        }
    }
}

#[test]
fn new_english_with_an_old_translation_is_noticed() {
    let (agreed, mut now) = (digests_now(), digests_now());
    let guess = now.get_mut("button-guess").unwrap();
    guess.iter_mut().for_each(|it| it.push('x'));
    guess[Language::Ko as usize].pop();
    assert_eq!(outdated(&agreed, &now), [("button-guess", Language::Ko)]);
}
