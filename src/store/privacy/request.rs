//! Asking a running bot to erase someone, from another process.

use std::time::Duration;

use jiff::Timestamp;

use crate::{
    community::Realm,
    rules::ids::PlayerId,
    store::{
        DatabaseFile, Result, Tx,
        connection::pool_of,
        jobs::{JobSpec, Timing, job},
    },
};

/// A busy bot holds the write lock nearly all the time.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct ErasureRequest {
    connection: Tx,
    player: PlayerId,
    pub was_known: bool,
}

impl ErasureRequest {
    pub async fn file(database: &DatabaseFile, player: PlayerId) -> Result<Self> {
        let options = database.options().busy_timeout(PATIENCE).pragma("secure_delete", "ON");
        let mut connection = Tx::on(pool_of(1).connect_lazy_with(options).acquire().await?);
        let was_known = connection.is_known(player).await?;
        connection
            .schedule(FORGET_REQUEST.of(player), Realm::Direct, Timestamp::UNIX_EPOCH)
            .await?;
        Ok(Self { connection, player, was_known })
    }

    pub async fn is_done(&mut self) -> Result<bool> {
        self.connection.has_job(FORGET_REQUEST.of(self.player)).await.map(|is_waiting| !is_waiting)
    }
}

/// The operator has asked, from another process, for this person to be erased.
pub const FORGET_REQUEST: JobSpec<PlayerId> = job("forget", Timing::Prompt);
