//! Copies of the database.

use std::path::Path;

use sqlx::{ConnectOptions, Connection};

use super::{DatabaseFile, OpenError, file::folder_of};

impl DatabaseFile {
    /// Writes a consistent copy, even while a bot is playing. It never overwrites a file.
    pub async fn back_up(&self, target: &Path) -> Result<(), OpenError> {
        self.inspect().await?.ok_or(OpenError::Missing)?;
        if target.symlink_metadata().is_ok() {
            let cause = "something with that name is already there".into();
            return Err(OpenError::Copy { target: target.into(), cause });
        }
        self.copy_over(target).await
    }

    /// The copy gets its name only once it is whole and on disk.
    pub(super) async fn copy_over(&self, target: &Path) -> Result<(), OpenError> {
        let copy = async {
            let partial = tempfile::NamedTempFile::new_in(folder_of(target))?;
            let name = partial.path().to_str().ok_or("the path is not valid Unicode")?;
            let mut connection = self.reading().connect().await?;
            sqlx::query("VACUUM INTO ?1").bind(name).execute(&mut connection).await?;
            connection.close().await?;
            let synced =
                tokio::task::spawn_blocking(move || partial.as_file().sync_all().map(|()| partial));
            synced.await??.persist(target)?;
            Ok(())
        };
        copy.await.map_err(|cause: Box<dyn std::error::Error + Send + Sync>| OpenError::Copy {
            target: target.into(),
            cause: cause.to_string(),
        })
    }
}
