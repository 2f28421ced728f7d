//! A player's own notes on a board.

use super::{PlayReply, report::GameReport};
use crate::{
    community::notes::{Ideas, Marks, Notes},
    engine::{
        button::{Beside, Button},
        context::{Context, Handled},
        refusal::{HandlerError, Refusal, RefusalReply},
        reply::Reply,
    },
    rules::{
        game::{Foul, Sight, Viewer},
        ids::GameId,
    },
    store::{NotesKey, Reader, Result, StoredGame, Tx},
};

/// The form's answers, whose marks can be read only once the game's alphabet is known.
#[derive(Clone)]
pub struct TypedNotes {
    pub crossed_out: String,
    pub ticked_in: String,
    pub ideas: Option<Ideas>,
}

fn key(game: GameId, sight: &Sight) -> Option<NotesKey> {
    let Viewer::Player(player) = sight.viewer else { return None };
    sight.offers_guess.then(|| NotesKey { game, player, board: sight.boards_done() })
}

/// Only the one viewer of a private report has notes, and only while they have a board to play.
pub async fn add_notes(db: &mut Reader, report: &mut GameReport) -> Result<()> {
    if let Some(key) = key(report.id, &report.sight) {
        report.notes = db.notes(key).await?;
    }
    Ok(())
}

impl Context<'_> {
    pub async fn notes_form(self, tx: &mut Tx, stored: &StoredGame, beside: Beside) -> Handled {
        stored.game.admits_typing(self.caller())?;
        let mut report = self.private_report(stored);
        add_notes(tx, &mut report).await?;
        Ok(Reply::NotesForm(report, beside))
    }

    pub async fn save_notes(
        self,
        tx: &mut Tx,
        game: GameId,
        beside: Beside,
        typed: &TypedNotes,
    ) -> Handled {
        let stored = self.live_button_game(tx, game).await?;
        stored.game.admits_typing(self.caller())?;
        let (report, rules) = (self.switched_report(&stored), stored.game.setup().rules);
        let read = |typed| {
            Marks::read(rules.shape, typed).map_err(|error| {
                HandlerError::from(RefusalReply {
                    rules: Some(rules),
                    retry: Some(Button::Game(beside.button(), game)),
                    ..Refusal::BadMarks(error).into()
                })
            })
        };
        let (crossed_out, ticked_in) = (read(&typed.crossed_out)?, read(&typed.ticked_in)?);
        let notes = Notes { crossed_out, ticked_in, ideas: typed.ideas.clone() };
        tx.save_notes(key(game, &report.sight).ok_or(Foul::Over)?, &notes).await?;
        Ok(match beside {
            Beside::Board => Reply::Game(report),
            Beside::Keypad => Reply::Play(PlayReply::Keypad(report)),
        })
    }
}
