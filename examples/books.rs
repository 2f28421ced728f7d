//! Regenerates the solver's books, in `src/solver/books`, by exhaustive search on one core.

use std::{error::Error, fs, path::Path, time::Instant};

use cowbull::{
    internals::bookmaking::{chapters, write_chapter},
    rules::Preset,
};
use indicatif::{ProgressBar, ProgressStyle};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/solver/books");
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} secrets, {elapsed}")?;
    for preset in [Preset::OneATwoB, Preset::Cowbull] {
        let (name, shape): (&str, _) = (preset.into(), preset.shape());
        let mut book = vec![];
        for nth in 0..chapters(shape) {
            let (secrets, began) = (shape.codes().count() as u64, Instant::now());
            let bar = ProgressBar::new(secrets).with_style(style.clone()).with_message(name);
            let chapter = write_chapter(shape, nth, &|done| bar.inc(done as u64));
            let chapter = chapter.ok_or("the game has no such opener")?;
            bar.finish_and_clear();
            let opener = chapter.text.split_whitespace().nth(1).unwrap_or_default();
            println!(
                "{name}, opening {opener}: {} guesses, found in {:.1?}",
                chapter.total,
                began.elapsed()
            );
            book.push(chapter);
        }
        book.sort_by_key(|chapter| chapter.total);
        let text: String = book.into_iter().map(|chapter| chapter.text).collect();
        fs::write(folder.join(name).with_extension("txt"), text)?;
    }
    Ok(())
}
