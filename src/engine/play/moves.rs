//! Guessing, choosing a secret, looking at a board and stopping a game.

use super::{
    PlayReply,
    current::Found,
    report::{GameReport, Notice},
    stakes::Stake,
    which_board::Purpose,
};
use crate::{
    engine::{
        Pacing,
        button::{Button, Costly, GameButton, Shortcut},
        context::{Context, Handled},
        messages::Intent,
        refusal::{HandlerError, Refusal, RefusalReply},
        reply::Reply,
    },
    features::daily::excuse_days_now,
    rules::{
        game::{Action, DuelMove, Foul, Ladder, Viewer},
        ids::GameId,
    },
    store::{StoredGame, Tx},
};

impl Context<'_> {
    /// Handles `/guess`, which names no game.
    pub async fn guess(self, tx: &mut Tx, typed: &str) -> Handled {
        let games = self.games_in_play(tx).await?.for_guess(typed);
        let is_repeat = games.is_repeat(self.caller(), typed);
        match self.find(if is_repeat { Purpose::RepeatedGuess } else { Purpose::Move }, games) {
            Found::Private(mut stored) | Found::Channel(mut stored) => {
                self.guess_on(tx, &mut stored, typed).await
            }
            Found::Either { own, other } => {
                tx.hold_guess(self.spot(), typed, Some(other.id), self.now).await?;
                let channel = GameReport::new(&other, Viewer::Public);
                Ok(Reply::Play(PlayReply::WhichBoard { own: own.id, channel }))
            }
            Found::Nothing => {
                let mut refused = self.no_game(tx).await?;
                if !refused.offer.boards.is_empty() {
                    tx.hold_guess(self.spot(), typed, None, self.now).await?;
                    refused.offer.holds_guess = true;
                }
                Err(refused.into())
            }
        }
    }

    /// Plays the guess that the caller was asked about on the board that they have chosen.
    pub async fn play_held_guess(self, tx: &mut Tx, stored: &mut StoredGame) -> Handled {
        let Some((typed, _)) = tx.guess_in_question(self.spot()).await? else {
            return self.show_board(tx, stored).await;
        };
        tx.settle_question(self.spot()).await?;
        self.guess_on(tx, stored, &typed).await
    }

    pub async fn show_board(self, tx: &mut Tx, stored: &StoredGame) -> Handled {
        if stored.game.admits_typing(self.caller()).is_ok() {
            self.note_move(tx, stored).await?;
        }
        Ok(Reply::Game(self.switched_report(stored)))
    }

    pub async fn guess_by_form(self, tx: &mut Tx, game: GameId, typed: &str) -> Handled {
        let mut stored = self.button_game(tx, game).await?;
        self.guess_on(tx, &mut stored, typed).await
    }

    /// A guess that is worth sending again, or mending, is kept for the form.
    pub async fn guess_on(self, tx: &mut Tx, stored: &mut StoredGame, typed: &str) -> Handled {
        let handled = self.try_guess(tx, stored, typed).await;
        if let Err(HandlerError::Refused(refused)) = &handled
            && refused.retry == Some(Button::Game(GameButton::Guess, stored.id))
            && !matches!(refused.refusal, Refusal::Foul(Foul::AlreadyGuessed(_)))
        {
            self.note_move(tx, stored).await?;
            tx.keep_refused_guess(self.spot(), stored.id, typed, self.now).await?;
        }
        handled
    }

    async fn try_guess(self, tx: &mut Tx, stored: &mut StoredGame, typed: &str) -> Handled {
        let player = self.caller();
        self.require_qualified(tx, stored).await?;
        if self.settings.turns && self.pacing == Pacing::Enforced {
            stored.game.keeps_turns(player, self.now).map_err(|foul| self.explain(stored, foul))?;
        }
        if stored.game.setup().mode.facts().ladder == Some(Ladder::Streak) {
            excuse_days_now(self, tx).await?;
        }
        let is_dealt = stored.game.awaits_joining(player);
        self.require_first_go(tx, stored).await?;
        let mut reply =
            self.make_move(tx, stored, Action::Guess { player, typed }, Intent::Move).await?;
        if let (Reply::Game(report), true) = (&mut reply, is_dealt) {
            report.notice =
                Some(Notice::GuessNotUsed(stored.game.setup().rules.shape.read(typed).ok()));
        }
        Ok(reply)
    }

    pub async fn board(self, tx: &mut Tx) -> Handled {
        if let Found::Private(stored) | Found::Channel(stored) =
            self.find(Purpose::Look, self.games_in_play(tx).await?)
        {
            return Ok(Reply::Game(self.private_report(&stored)));
        }
        let (offer, last) = (self.open_boards(tx).await?, self.last_game(tx).await?);
        match last {
            Some(last) if offer.boards.is_empty() => Ok(Reply::Game(self.private_report(&last))),
            _ => {
                let had_game = tx.last_finished_game(self.request.place.channel).await?.is_some();
                let retry = had_game.then_some(Button::Go(Shortcut::Board));
                Err(RefusalReply { offer, retry, ..Refusal::NoGame.into() }.into())
            }
        }
    }

    /// With no game running, shows the last one: its ending may never have been posted.
    pub async fn channels_board(self, tx: &mut Tx) -> Handled {
        let stored = match self.channel_game(tx).await? {
            Some(stored) => Some(stored),
            None => tx.last_finished_game(self.request.place.channel).await?,
        };
        let Some(stored) = stored else { return Err(self.no_game(tx).await?.into()) };
        Ok(Reply::Game(self.private_report(&stored)))
    }

    pub async fn stop(self, tx: &mut Tx) -> Handled {
        match self.find(Purpose::Stop, self.games_in_play(tx).await?) {
            Found::Channel(mut stored) | Found::Private(mut stored) => {
                self.stop_or_ask(tx, &mut stored).await
            }
            // The command may have been meant for the channel's game, which has ended meanwhile.
            Found::Either { own, .. } => {
                let deed = Costly::Stop;
                self.ask_before_giving_up(tx, &own, deed).await?;
                Err(Refusal::Unconfirmed { stake: Stake::Board, deed, game: own.id }.into())
            }
            Found::Nothing => {
                let offer = self.open_boards(tx).await?;
                Err(RefusalReply { offer, ..Refusal::NoGame.into() }.into())
            }
        }
    }

    pub async fn stop_or_ask(self, tx: &mut Tx, stored: &mut StoredGame) -> Handled {
        self.ask_before_giving_up(tx, stored, Costly::Stop).await?;
        self.stop_game(tx, stored).await
    }

    pub async fn stop_game(self, tx: &mut Tx, stored: &mut StoredGame) -> Handled {
        let (player, authority) = (self.caller(), self.request.authority);
        let plan = self.apply(tx, stored, Action::Stop { player, authority }, Intent::Stop).await?;
        if stored.game.setup().mode.facts().holds_channel() && stored.game.was_stopped() {
            tx.note_stopper(stored.id, player).await?;
        }
        Ok(Reply::Game(GameReport::planned(stored, player, plan)))
    }

    pub async fn set_secret(self, tx: &mut Tx, game: GameId, typed: &str) -> Handled {
        let mut stored = self.button_game(tx, game).await?;
        let choice = DuelMove::ChooseSecret { player: self.caller(), typed };
        let is_last = stored.game.boards().len() == 1;
        if is_last {
            return self.make_move(tx, &mut stored, choice, Intent::Move).await;
        }
        let plan = self.apply(tx, &mut stored, choice, Intent::Aside).await?;
        self.note_move(tx, &stored).await?;
        Ok(Reply::Play(PlayReply::SecretTaken(GameReport { plan, ..self.private_report(&stored) })))
    }
}
