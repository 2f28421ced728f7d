//! Regenerates the solver's books, in `src/solver/books`, by exhaustive search on one core. Name
//! some, such as `colours`, to leave the others as they are.

use std::{error::Error, fs, path::Path, time::Instant};

use cowbull::internals::bookmaking::{SHELF, write_chapter};
use indicatif::{ProgressBar, ProgressStyle};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/solver/books");
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} secrets, {elapsed}")?;
    let wanted = Vec::from_iter(std::env::args().skip(1));
    for (preset, guessing, name, _) in SHELF {
        if !(wanted.is_empty() || wanted.iter().any(|it| it == name)) {
            continue;
        }
        let chapters = (0..).map_while(|nth| {
            let (secrets, began) = (preset.shape().codes().count() as u64, Instant::now());
            let bar = ProgressBar::new(secrets).with_style(style.clone()).with_message(name);
            let chapter =
                write_chapter(preset.shape(), guessing, nth, &|done| bar.inc(done as u64));
            bar.finish_and_clear();
            chapter.inspect(|chapter| {
                let opener = chapter.text.split_whitespace().nth(1).unwrap_or_default();
                println!(
                    "{name}, opening {opener}: {} guesses, found in {:.1?}",
                    chapter.total,
                    began.elapsed()
                );
            })
        });
        let mut book = Vec::from_iter(chapters);
        book.sort_by_key(|chapter| chapter.total);
        let text: String = book.into_iter().map(|chapter| chapter.text).collect();
        fs::write(folder.join(name).with_extension("txt"), text)?;
    }
    Ok(())
}
