//! Folders that the system empties, and that systemd's `PrivateTmp` empties at every stop.

use std::path::Path;

const TEMPORARY: [&str; 4] = ["/tmp", "/var/tmp", "/dev/shm", "/run"];
/// Removable disks are mounted here.
const LASTING: &str = "/run/media";

/// `what` names the files that are kept in this folder.
pub(super) fn warning(what: &str, folder: &Path) -> Option<String> {
    let folder = std::path::absolute(folder).ok()?;
    let real = folder.ancestors().find_map(|it| it.canonicalize().ok())?;
    let known = TEMPORARY.map(Into::into).into_iter().chain([std::env::temp_dir()]);
    let temporary = known.flat_map(|it| it.canonicalize()).find(|it| real.starts_with(it))?;
    (!real.starts_with(LASTING)).then(|| {
        format!(
            "{what} would be lost whenever the temporary folder {} is emptied. Choose another place",
            temporary.display()
        )
    })
}
