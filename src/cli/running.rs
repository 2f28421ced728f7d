//! Running the bot, from the first look at its settings to a clean stop.

use std::{sync::Arc, time::Duration};

use jiff::Timestamp;

use super::{
    CliError, backups::Backups, caretaker::Caretaker, config::Config, failures::Duty, logging,
    restore, safeguards, signals,
};
use crate::{
    discord,
    discord::{Identity, Patience, Rest, Token},
    engine::{App, Pacing, World},
    features::CATALOG,
    metrics::Metrics,
    store::{DatabaseFile, OpenError, Store},
};

/// Closing only tidies up: everything answered is on disk already.
const LONGEST_CLOSE: Duration = Duration::from_secs(1);

const LOOK_AT_FILE_EVERY: Duration = Duration::from_millis(500);

pub(super) async fn run(config: &Config, token: &Token) -> Result<(), CliError> {
    logging::start(&config.log);
    config.log.mistake().inspect(|mistake| tracing::error!("{mistake}"));
    for warning in config.misspellings.iter().chain(&config.temporary_places()) {
        tracing::warn!("{warning}");
    }
    let mut stop = std::pin::pin!(signals::stop()?);
    let rest = Arc::new(Rest::new(token, config.proxy.as_ref())?);
    let metrics = Metrics::new();
    let Prepared { app, identity, is_unchecked } = tokio::select! {
        prepared = prepare(config, &rest, &metrics) => prepared?,
        () = &mut stop => return Ok(()),
    };
    introduce(config, &identity);
    let caretaker = Caretaker {
        backups: &config.backups,
        store: app.store(),
        rest: &rest,
        identity: &identity,
        metrics: &metrics,
    };
    let care = async {
        if is_unchecked {
            check_meanwhile(&config.database).await?;
        }
        Ok(caretaker.run().await)
    };
    let mut damage = None;
    let halt = async {
        tokio::select! {
            () = stop => {}
            () = until_vanished(app.store(), &config.database) => {}
            Err(found) = care => damage = Some(found),
        }
    };
    let note_registration = |failure| Duty::Registration.record(&config.database, failure);
    let served = discord::serve(
        app.clone(),
        rest.clone(),
        metrics.clone(),
        identity.clone(),
        note_registration,
        halt,
    )
    .await;
    if app.store().has_vanished() {
        return Err(rescue(config, app.store(), rest.clock.now()).await);
    }
    // A file that is not closed is checked before the next start.
    if let Some(damage) = damage {
        return Err(CliError::Database(config.database.clone(), damage));
    }
    list_erasures_of(&config.database, &config.backups).await;
    let _ = tokio::time::timeout(LONGEST_CLOSE, app.close()).await;
    Ok(served?)
}

/// Only damage is an error. Any other failure also stops the next backup, which reports it.
async fn check_meanwhile(database: &DatabaseFile) -> Result<(), OpenError> {
    tracing::info!("checking the database while play goes on");
    match database.inspect().await {
        Ok(_) => tracing::info!("the database is sound"),
        Err(damage @ OpenError::Damaged(_)) => return Err(damage),
        Err(error) => tracing::warn!("the database {error}, so it was not checked"),
    }
    Ok(())
}

/// The list may have been deleted since the caretaker's last round.
async fn list_erasures_of(database: &DatabaseFile, backups: &Backups) {
    if let Err(error) = backups.erasure_list().add(database.erasures().await).await {
        tracing::error!("{error}");
    }
}

async fn until_vanished(store: &Store, database: &DatabaseFile) {
    while !store.has_vanished() {
        tokio::time::sleep(LOOK_AT_FILE_EVERY).await;
        store.look_after_files(database).await;
    }
}

async fn rescue(
    Config { database, backups, .. }: &Config,
    store: &Store,
    now: Timestamp,
) -> CliError {
    let name = backups.rescue_name(now);
    match store.rescue([backups.folder.join(&name), database.path().with_file_name(name)]).await {
        Ok(copy) => {
            list_erasures_of(&DatabaseFile::at(&copy), backups).await;
            CliError::Rescued(database.clone(), copy)
        }
        Err(cause) => CliError::NotRescued(database.clone(), cause),
    }
}

struct Prepared {
    app: Arc<App>,
    identity: Identity,
    is_unchecked: bool,
}

/// The database is opened only once Discord has answered, and so has told the time.
async fn prepare(
    config: &Config,
    rest: &Rest,
    metrics: &Arc<Metrics>,
) -> Result<Prepared, CliError> {
    safeguards::check_disk(config).await?;
    if config.database.is_in_use() {
        return Err(CliError::Database(config.database.clone(), OpenError::InUse));
    }
    if let Some(address) = config.metrics {
        let address = metrics.clone().listen(address).await.map_err(CliError::Metrics)?;
        tracing::info!("serving /healthz and /metrics on {address}");
    }
    let identity = Identity::fetch(rest, Patience::Endless).await?;
    // Discord may have kept the bot waiting for hours.
    let profile = safeguards::check_disk(config).await?;
    let discord = (rest, &identity);
    safeguards::check_with_discord(&config.database, profile.as_ref(), discord, Patience::Endless)
        .await?;
    let is_unchecked = profile.is_some_and(|it| config.database.opens_unchecked(&it));
    let store = restore::open_caught_up(&config.database, rest.clock.now()).await?;
    store.hand_to(identity.application()).await?;
    let clock = rest.clock.clone();
    let app = App::open(store, &CATALOG, World::with_clock(move || clock.now()), Pacing::Enforced)
        .await?;
    if let count @ 1.. = app.follow_erasure_list(config.backups.erasure_list()).await? {
        tracing::info!("erased again the people whom a restore had brought back: {count}");
    }
    metrics.count_usage_of(app.clone());
    Ok(Prepared { app, identity, is_unchecked })
}

fn introduce(config: &Config, identity: &Identity) {
    tracing::info!("running as {}, with games in {}", identity.name, config.database);
    tracing::info!("invite the bot to a server: {}", identity.invite_link());
    match identity.user_install_link() {
        Ok(link) => tracing::info!("add the app to an account, to play in any chat: {link}"),
        Err(advice) => tracing::info!("{advice}"),
    }
    if let Err(cause) = identity.check_delivery() {
        tracing::warn!("{cause}");
    }
}
