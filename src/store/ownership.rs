//! Who may read the database's files. Only Unix is told: Windows hands a folder's rights down.

use std::{fs, io, path::Path};

pub(super) fn create_private(file: &Path) -> io::Result<()> {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(file).map(drop)
}

/// A file that was opened to a group alone was opened on purpose, and stays so.
#[cfg(unix)]
pub(super) fn hide_from_others(file: &Path) {
    use std::os::unix::fs::PermissionsExt;

    if let Some(mode) =
        file.metadata().ok().map(|it| it.permissions().mode()).filter(|mode| mode & 0o007 != 0)
        && let Err(error) = fs::set_permissions(file, fs::Permissions::from_mode(mode & 0o700))
    {
        tracing::warn!("{} stays readable by everyone: {error}", file.display());
    }
}

/// What root restores must still be the bot's. Anyone else owns it already, and is not allowed this.
#[cfg(unix)]
pub(super) fn give_to_owner_of(model: &Path, file: &Path) {
    use std::os::unix::fs::{MetadataExt, chown};

    let _ = model.metadata().and_then(|model| chown(file, Some(model.uid()), Some(model.gid())));
}

#[cfg(not(unix))]
pub(super) fn hide_from_others(_: &Path) {}

#[cfg(not(unix))]
pub(super) fn give_to_owner_of(_: &Path, _: &Path) {}
