//! Playing the caller's action, saving it, and showing what came of it.

use super::{
    report::{GameReport, card},
    settling,
};
use crate::{
    engine::{
        button::{Button, GameButton},
        context::{Context, Handled},
        messages::{Intent, Plan},
        refusal::{HandlerError, Refusal, RefusalReply},
        reply::Reply,
        timers::BOARD,
    },
    rules::game::{Effect, Foul, Moment, Move, Viewer, Visibility},
    store::{StoredGame, Tx},
};

impl Context<'_> {
    /// Plays a move, and answers with the board where the caller is looking at it.
    pub async fn make_move(
        self,
        tx: &mut Tx,
        stored: &mut StoredGame,
        action: impl Move,
        intent: Intent,
    ) -> Handled {
        let plan = self.apply(tx, stored, action, intent).await?;
        self.note_move(tx, stored).await?;
        Ok(Reply::Game(GameReport::planned(stored, self.caller(), plan)))
    }

    pub fn is_from_private_message(self) -> bool {
        self.request.source.is_some_and(|source| source.visibility == Visibility::Private)
    }

    /// Plays the caller's action, saves it, and gives the plan for its messages.
    pub async fn apply(
        self,
        tx: &mut Tx,
        stored: &mut StoredGame,
        action: impl Move,
        intent: Intent,
    ) -> Handled<Plan> {
        let (now, pace) = (self.now, self.pace());
        let applied = stored
            .game
            .apply(action, &mut Moment { now, pace, secrets: &mut **self.referee.secrets() });
        let effects = applied.map_err(|foul| self.explain(stored, foul))?;
        if effects.iter().any(|effect| matches!(effect, Effect::Seated(_))) {
            stored.names.push(Some(self.request.caller.name.clone()));
        }
        settling::save(tx, stored, &effects, now).await?;
        let plan = self.plan(card(&stored.game, &effects), intent);
        if !effects.is_empty() {
            plan.enqueue(tx, BOARD.of(stored.id), now).await?;
        }
        Ok(plan)
    }

    pub fn explain(self, stored: &StoredGame, foul: Foul) -> HandlerError {
        let retry = match foul {
            Foul::Over => return self.too_late(stored).into(),
            Foul::BadGuess(_)
            | Foul::AlreadyGuessed(_)
            | Foul::BreaksClue(_)
            | Foul::NotYourTurn
            | Foul::TooSoon { .. }
            | Foul::OthersTurn { .. } => Some(GameButton::Guess),
            Foul::BadSecret(_) => Some(GameButton::Secret),
            _ => None,
        };
        // The first answer to a repeated guess may have been lost on its way.
        let repeated = matches!(foul, Foul::AlreadyGuessed(_));
        RefusalReply {
            rules: Some(stored.game.setup().rules),
            board: repeated.then(|| self.private_report(stored)),
            retry: retry.map(|button| Button::Game(button, stored.id)),
            ..Refusal::Foul(foul).into()
        }
        .into()
    }

    /// Shows the game in place of the private message that was pressed, if there was one.
    pub fn switched_report(self, stored: &StoredGame) -> GameReport {
        GameReport {
            plan: self.plan(card(&stored.game, &[]), Intent::Switch),
            ..self.private_report(stored)
        }
    }

    pub fn private_report(self, stored: &StoredGame) -> GameReport {
        GameReport::new(stored, Viewer::Player(self.caller()))
    }
}
