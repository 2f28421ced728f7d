//! Guessing by taps. What is typed so far travels in the keys' ids, so a tap writes nothing.

use super::{PlayReply, notes::add_notes};
use crate::{
    engine::{
        context::{Context, Handled},
        messages::Placement,
        read_context::ReadContext,
        refusal::Refusal,
        reply::Reply,
    },
    rules::{
        draft::{Draft, Stroke},
        game::Visibility,
        ids::GameId,
    },
    store::{StoredGame, Tx},
};

impl Context<'_> {
    pub async fn open_keypad(self, tx: &mut Tx, stored: &StoredGame) -> Handled {
        if stored.game.setup().rules.shape.is_of_words() {
            return Err(Refusal::NoKeypad.into());
        }
        stored.game.admits_typing(self.caller())?;
        self.note_move(tx, stored).await?;
        Ok(Reply::Play(PlayReply::Keypad(self.switched_report(stored))))
    }

    /// The keypad stays for the next guess, if there is one.
    pub async fn enter(self, tx: &mut Tx, game: GameId, draft: Draft) -> Handled {
        Ok(match self.guess_by_form(tx, game, &draft.to_string()).await? {
            Reply::Game(mut report)
                if report.sight.offers_guess && self.is_from_private_message() =>
            {
                report.plan.reply = Placement::InPlace(Visibility::Private);
                Reply::Play(PlayReply::Keypad(report))
            }
            reply => reply,
        })
    }
}

impl ReadContext<'_> {
    pub async fn tap(self, game: GameId, draft: Draft, stroke: Stroke) -> Handled<PlayReply> {
        let player = self.caller();
        let mut reader = self.read().await?;
        let stored = self.reachable(reader.game(game).await?)?;
        if stored.game.is_over() {
            return Err(self.too_late(&stored).into());
        }
        stored.game.admits_typing(player)?;
        let typed = draft.after(stroke).filter(|&it| stored.game.setup().rules.shape.can_begin(it));
        let mut report = self.switched_report(&stored);
        add_notes(&mut reader, &mut report).await?;
        Ok(PlayReply::Tapped(report, typed.unwrap_or_default()))
    }
}
