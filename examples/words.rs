//! Rebuilds the word lists in `words/` from SCOWL's, which Debian's package `scowl` installs.

use std::{
    collections::{BTreeSet, HashSet},
    error::Error,
    fs,
    path::{Path, PathBuf},
};

type Words = BTreeSet<String>;

/// From 80 up, SCOWL has a stricter licence.
const LEVELS: [u8; 8] = [10, 20, 35, 40, 50, 55, 60, 70];
const COMMON_UP_TO: u8 = 35;
/// These only look like inflections.
const UNINFLECTED: &str = "being bring cling fling king ping ring sing sling sting swing thing wing wring \
    bias bonus chaos focus lens minus news plus this thus virus shed sled shred";

fn main() -> Result<(), Box<dyn Error>> {
    let scowl = PathBuf::from(std::env::args().nth(1).unwrap_or("/usr/share/dict/scowl".into()));
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("words");
    let (offensive, unfit) =
        (read(&folder.join("offensive.txt"))?, read(&folder.join("unfit.txt"))?);
    let (mut all, mut common) = (Words::new(), Words::new());
    for level in LEVELS {
        for spelling in ["english", "american", "british"] {
            let words = read(&scowl.join(format!("{spelling}-words.{level}")))?;
            if level <= COMMON_UP_TO && spelling != "british" {
                common.extend(words.clone());
            }
            all.extend(words);
        }
    }

    let is_offensive = |word: &str| {
        offensive.contains(word) || word.strip_suffix('s').is_some_and(|it| offensive.contains(it))
    };
    let guesses =
        Vec::from_iter(all.iter().filter(|word| is_playable(word) && !is_offensive(word)));
    let is_secret = |word: &&String| {
        common.contains(*word) && !unfit.contains(*word) && !is_inflection(word, &common)
    };
    let secrets = Vec::from_iter(guesses.iter().copied().filter(is_secret));
    for (name, words) in [("guesses.txt", guesses), ("secrets.txt", secrets)] {
        let short = words.iter().filter(|word| word.len() == 4).count();
        println!("{name}: {short} words of 4 letters, and {} of 5", words.len() - short);
        fs::write(
            folder.join(name),
            words.iter().fold(String::new(), |list, word| list + word + "\n"),
        )?;
    }
    Ok(())
}

fn read(path: &Path) -> Result<Words, String> {
    let bytes = fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(String::from_utf8_lossy(&bytes).split_whitespace().map(String::from).collect())
}

fn is_playable(word: &str) -> bool {
    let letters = HashSet::<u8>::from_iter(word.bytes().filter(u8::is_ascii_lowercase));
    (4..=5).contains(&word.len()) && letters.len() == word.len()
}

fn is_inflection(word: &str, common: &Words) -> bool {
    const ENDINGS: [(&str, &str); 8] = [
        ("s", ""),
        ("es", ""),
        ("ies", "y"),
        ("ed", ""),
        ("ed", "e"),
        ("ied", "y"),
        ("ing", ""),
        ("ing", "e"),
    ];
    let has_stem = |&(ending, stem_ending): &(&str, &str)| {
        word.strip_suffix(ending)
            .is_some_and(|stem| common.contains(&format!("{stem}{stem_ending}")))
    };
    ENDINGS.iter().any(has_stem) && !UNINFLECTED.split_whitespace().any(|it| it == word)
}
