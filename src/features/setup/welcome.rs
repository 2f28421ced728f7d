//! The one post that greets a server.

use super::form::SET_UP;
use crate::{
    engine::{
        Answer, Invitation,
        messages::{OutboxTask, Post, Recipient},
    },
    features::{
        play::{LEARN, Picks, START_TOGETHER},
        prelude::*,
    },
    store::{TopicSpec, Urgency, topic},
};

const WELCOME: TopicSpec<ServerId> = topic("welcome", Urgency::Personal);

pub fn register(catalog: &mut Catalog) {
    catalog.topic(WELCOME, async |app, server| post(&app, server).await);
}

pub async fn invited(tx: &mut Tx, invitation: Invitation, now: Timestamp) -> Result<()> {
    if tx.note_invitation(invitation).await? {
        tx.enqueue(WELCOME.of(invitation.server), now).await?;
    }
    Ok(())
}

async fn post(app: &App, server: ServerId) -> Result<Option<OutboxTask>> {
    let mut reader = app.read().await?;
    let Some((channel, language)) = reader.place_to_welcome(server).await? else { return Ok(None) };
    let answer = Answer {
        reply: Reply::to_room(welcome),
        settings: reader.settings(Realm::Server(server)).await?,
    };
    Ok(Some(
        Post { to: Recipient::Channel(channel), language, answer, sender: Arc::new(()) }.into(),
    ))
}

fn welcome(words: Words) -> Screen {
    Screen::titled(
        words.title(ModeKind::Together),
        lines([say!(words, "welcome-players"), say!(words, "welcome-managers")]),
    )
    .placed(Placement::PUBLIC)
    .with_row(words.keys([LEARN.into(), START_TOGETHER.of(Picks::default()), SET_UP.into()]))
}
