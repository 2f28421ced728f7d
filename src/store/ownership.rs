//! Who may read the database's files. Permissions are set only on Unix, since on Windows a file
//! inherits its folder's rights.

use std::{fs, io, path::Path};

use super::{DatabaseFile, file::folder_of};
use crate::store::open_error::WrongOwner;

impl DatabaseFile {
    /// Hands the lock to the bot's user, since a command that root ran may have created it.
    pub fn hand_over_lock(&self) {
        let real = self.real();
        hand_over(&real.beside("lock"), real.path());
    }

    /// A service runs as the owner of its folder. Root's own access proves nothing about that
    /// user's access.
    #[cfg(unix)]
    pub fn wrong_owner(&self) -> Option<WrongOwner> {
        use std::os::unix::fs::MetadataExt;

        let real = self.real();
        let folder = folder_of(real.path()).metadata().ok().filter(|it| it.uid() != ROOT)?;
        let lock = real.beside("lock");
        let runner = lock.metadata().map(|it| it.uid()).ok();
        ["", "-wal", "-shm"].map(|part| self.part(part)).into_iter().chain([lock]).find_map(
            |file| {
                let found = file.metadata().ok()?;
                let needed = if found.gid() == folder.gid() { 0o060 } else { 0o006 };
                (found.uid() != folder.uid() && found.mode() & needed != needed).then(|| {
                    WrongOwner {
                        file,
                        owner: user_name(found.uid()),
                        folder_owner: user_name(folder.uid()),
                        ids: format!("{}:{}", folder.uid(), folder.gid()),
                        was_run_by_owner: runner == Some(found.uid()),
                    }
                })
            },
        )
    }

    #[cfg(not(unix))]
    pub fn wrong_owner(&self) -> Option<WrongOwner> {
        None
    }
}

#[cfg(unix)]
const ROOT: u32 = 0;

#[cfg(unix)]
fn user_name(uid: u32) -> String {
    let user = nix::unistd::User::from_uid(uid.into()).ok().flatten();
    user.map_or(format!("user {uid}"), |user| user.name)
}

pub(super) fn create_private(file: &Path) -> io::Result<()> {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(file).map(drop)
}

/// If a file is open to a group but not to everyone, that was done on purpose, so it stays that
/// way.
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

/// A file that root puts beside the database must belong to the bot's user. That user is the
/// folder's owner or, if root owns the folder, the database's owner. Anyone but root owns the file
/// already, and may not change its owner.
#[cfg(unix)]
pub(super) fn hand_over(file: &Path, database: &Path) {
    use std::os::unix::fs::{MetadataExt, chown};

    let mut models = [folder_of(database), database].into_iter().flat_map(Path::metadata);
    if let Some(model) = models.find(|it| it.uid() != ROOT) {
        let _ = chown(file, Some(model.uid()), Some(model.gid()));
    }
}

#[cfg(not(unix))]
pub(super) fn hide_from_others(_: &Path) {}

#[cfg(not(unix))]
pub(super) fn hand_over(_: &Path, _: &Path) {}
