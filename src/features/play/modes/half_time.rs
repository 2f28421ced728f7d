//! Pinging the player on turn once, when half of the turn has gone. That message is deleted after
//! the move, so a game still leaves one.

use crate::{
    engine::{
        Answer,
        messages::{Delivery, OutboxTask, Post, Recipient, Sender},
        timers::{LEFTOVER, LEFTOVER_REPLY},
    },
    features::prelude::*,
    rules::{game::Turn, ids::MessageId},
    store::{JobSpec, Timing, TopicSpec, Urgency, job, topic},
};

const HALF_TIME: JobSpec<GameId> = job("half-time", Timing::WhenReachable);
const PING: TopicSpec<GameId> = topic("turn-ping", Urgency::Result);

pub fn register(catalog: &mut Catalog) {
    catalog.job(HALF_TIME, async |app, game| {
        app.write(async move |referee, tx| at_half_time(referee, tx, game).await).await
    });
    catalog.topic(PING, async |app, game| compose(&app, game).await);
}

/// Follows each change to a game in which sides take turns.
pub async fn follow(tx: &mut Tx, stored: &StoredGame, now: Timestamp) -> Result<()> {
    let turn = stored.game.turn_of_person();
    if let Some(message) = tx.take_outdated_ping(stored.id, turn.map(|it| it.number)).await? {
        delete(tx, channel_of(stored), message, now).await?;
    }
    match turn {
        Some(turn) => {
            tx.reschedule(HALF_TIME.of(stored.id), stored.place.realm, turn.half_time).await
        }
        None => tx.complete(HALF_TIME.of(stored.id)).await,
    }
}

async fn at_half_time(referee: &Referee, tx: &mut Tx, id: GameId) -> Result<()> {
    let now = referee.now();
    tx.complete(HALF_TIME.of(id)).await?;
    let Some(stored) = referee.game_to_play(tx, id).await? else { return Ok(()) };
    match stored.game.turn_of_person() {
        Some(turn) if now < turn.half_time => follow(tx, &stored, now).await,
        Some(turn) if !stored.game.is_overdue(now) && tx.claim_ping(id, turn.number).await? => {
            tx.enqueue(PING.of(id), now).await
        }
        _ => Ok(()),
    }
}

async fn compose(app: &App, game: GameId) -> Result<Option<OutboxTask>> {
    let mut reader = app.read().await?;
    let Some(stored) = reader.game(game).await? else { return Ok(None) };
    let owed = reader.unsent_ping(game).await?;
    let Some(turn) = stored.game.turn_of_person().filter(|it| Some(it.number) == owed) else {
        return Ok(None);
    };
    let (channel, language, deadline) =
        (channel_of(&stored), stored.origin.language, stored.game.status().deadline);
    let reply = Reply::drawn(move |to| Screen {
        pings: vec![turn.player],
        ..Screen::private(say!(to.begun_in(language), "turn-half-gone", when = relative(deadline)))
            .placed(Placement::PUBLIC)
    });
    let answer = Answer { reply, settings: reader.settings(stored.place.realm).await? };
    let (to, sender) =
        (Recipient::BesideBoard(game, channel), Arc::new(Pinging { game, turn, channel }));
    Ok(Some(Post { to, language, answer, sender }.into()))
}

/// Where the bot is a guest, it reaches messages only through its replies.
fn channel_of(stored: &StoredGame) -> Option<ChannelId> {
    stored.origin.bot_is_there.then_some(stored.place.channel)
}

async fn delete(
    tx: &mut Tx,
    channel: Option<ChannelId>,
    message: MessageId,
    now: Timestamp,
) -> Result<()> {
    tx.enqueue(channel.map_or(LEFTOVER_REPLY.of(message), |it| LEFTOVER.of((message, it))), now)
        .await
}

struct Pinging {
    game: GameId,
    turn: Turn,
    channel: Option<ChannelId>,
}

#[async_trait]
impl Sender for Pinging {
    async fn last_check(&self, app: &App, answer: &Answer) -> Option<Answer> {
        let owed = app.read().await.ok()?.unsent_ping(self.game).await.ok()?;
        (owed == Some(self.turn.number)).then(|| answer.clone())
    }

    async fn delivered(&self, tx: &mut Tx, delivery: Delivery, now: Timestamp) -> Result<()> {
        let Delivery::Sent(Some(message)) = delivery else { return Ok(()) };
        // The move may have come while the ping was on its way.
        if !tx.note_ping_sent(self.game, self.turn.number, message).await? {
            delete(tx, self.channel, message, now).await?;
        }
        Ok(())
    }
}
