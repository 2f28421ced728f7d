//! Guessing, choosing a secret, looking at a board and stopping a game.

use super::{Found, Notice, Purpose};
use crate::{
    app::{GameReport, Handled, Handler, Pacing, PlayReply, Refusal, Reply, messages::Intent},
    rules::{
        MAX_TYPED_CHARS,
        game::{Action, Ladder},
        ids::GameId,
    },
    store::{StoredGame, Tx},
};

impl Handler<'_> {
    /// Handles `/guess`, which names no game.
    pub(super) async fn guess(self, tx: &mut Tx, typed: &str) -> Handled {
        let games = self.games_in_play(tx).await?;
        let purpose = if games.is_repeat(self.request.caller.id, typed) {
            Purpose::RepeatedGuess
        } else {
            Purpose::Guess
        };
        let fits_own_alone = games.fits_own_alone(typed);
        match self.find(purpose, games) {
            Found::Private(mut stored) | Found::Channel(mut stored) => {
                self.guess_on(tx, &mut stored, typed).await
            }
            Found::Either { own, .. } if fits_own_alone => self.guess_by_form(tx, own, typed).await,
            Found::Either { own, channel } => {
                let held = typed.chars().take(MAX_TYPED_CHARS.into()).collect();
                tx.hold_guess(self.request.place.channel, self.request.caller.id, channel, held)
                    .await?;
                Ok(Reply::Play(PlayReply::WhichBoard { own, channel }))
            }
            Found::Nothing => Err(self.no_game(tx).await?),
        }
    }

    pub(super) async fn guess_by_form(self, tx: &mut Tx, game: GameId, typed: &str) -> Handled {
        let mut stored = self.button_game(tx, game).await?;
        self.guess_on(tx, &mut stored, typed).await
    }

    pub async fn guess_on(self, tx: &mut Tx, stored: &mut StoredGame, typed: &str) -> Handled {
        let player = self.request.caller.id;
        self.require_qualified(tx, stored).await?;
        if self.settings.turns && self.pacing == Pacing::Enforced {
            stored.game.keeps_turns(player, self.now).map_err(|foul| self.explain(stored, foul))?;
        }
        if stored.game.setup().mode.facts().ladder == Some(Ladder::Streak) {
            self.excuse_days_now(tx).await?;
        }
        let is_dealt = stored.game.awaits_joining(player);
        let mut reply = self.make_move(tx, stored, Action::Guess { player, typed }).await?;
        if let (Reply::Game(report), true) = (&mut reply, is_dealt) {
            report.notice =
                Some(Notice::GuessNotUsed(stored.game.setup().rules.shape.read(typed).ok()));
        }
        Ok(reply)
    }

    pub(super) async fn board(self, tx: &mut Tx) -> Handled {
        match self.find(Purpose::Look, self.games_in_play(tx).await?) {
            Found::Private(stored) => Ok(Reply::Game(self.private_report(&stored))),
            _ => self.channels_board(tx).await,
        }
    }

    /// With no game running, shows the last one: its ending may never have been posted.
    pub(super) async fn channels_board(self, tx: &mut Tx) -> Handled {
        let stored = match self.channel_game(tx).await? {
            Some(stored) => Some(stored),
            None => tx.last_finished_game(self.request.place.channel).await?,
        };
        let Some(stored) = stored else { return Err(self.no_game(tx).await?) };
        Ok(Reply::Game(self.private_report(&stored)))
    }

    pub(super) async fn stop(self, tx: &mut Tx) -> Handled {
        match self.find(Purpose::Stop, self.games_in_play(tx).await?) {
            Found::Channel(mut stored) => self.stop_game(tx, &mut stored).await,
            Found::Private(mut stored) if !stored.game.is_over() => {
                self.stop_game(tx, &mut stored).await
            }
            _ => Err(Refusal::NoGame.into()),
        }
    }

    pub(super) async fn stop_game(self, tx: &mut Tx, stored: &mut StoredGame) -> Handled {
        let (player, authority) = (self.request.caller.id, self.request.authority);
        let plan = self.apply(tx, stored, Action::Stop { player, authority }, Intent::Stop).await?;
        if stored.game.setup().mode.facts().holds_channel() && stored.game.was_stopped() {
            tx.note_stopper(stored.id, player).await?;
        }
        Ok(Reply::Game(GameReport::planned(stored, player, plan)))
    }

    pub(super) async fn set_secret(self, tx: &mut Tx, game: GameId, typed: &str) -> Handled {
        let mut stored = self.button_game(tx, game).await?;
        let choice = Action::ChooseSecret { player: self.request.caller.id, typed };
        let is_last = stored.game.boards().len() == 1;
        if is_last {
            return self.make_move(tx, &mut stored, choice).await;
        }
        let plan = self.apply(tx, &mut stored, choice, Intent::Aside).await?;
        self.note_move(tx, &stored).await?;
        Ok(Reply::Play(PlayReply::SecretTaken(GameReport { plan, ..self.private_report(&stored) })))
    }
}
