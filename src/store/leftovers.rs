//! The copies that an upgrade or a restore leaves beside the database.

use std::{fs, path::PathBuf};

use jiff::civil::DateTime;

use super::{DatabaseFile, STAMP, folder_of};

impl DatabaseFile {
    /// Lists the copies in the order of their names. A file that someone has renamed is not one.
    pub fn leftovers(&self) -> Vec<PathBuf> {
        let real = self.real();
        let prefix = format!("{}.", real.path().file_name().unwrap_or_default().to_string_lossy());
        let files = fs::read_dir(folder_of(real.path())).into_iter().flatten().flatten();
        let copies = files.filter(|file| {
            file.file_name().to_string_lossy().strip_prefix(&prefix).is_some_and(is_leftover)
        });
        let mut copies = Vec::from_iter(copies.map(|file| file.path()));
        copies.sort_unstable();
        copies
    }
}

fn is_leftover(ending: &str) -> bool {
    let schema = ending.strip_prefix("schema-").and_then(|rest| rest.strip_suffix(".backup"));
    let time = ending.strip_prefix("replaced-");
    schema.is_some_and(|it| it.parse::<u32>().is_ok())
        || time.is_some_and(|it| DateTime::strptime(STAMP, it).is_ok())
}
