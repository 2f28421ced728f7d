//! Everything that a player does to a game that has started.

use super::{Beside, Found, Notice, Purpose, notes::add_notes, report::card, settling};
use crate::{
    app::{
        Button, CodeForm, FormReply, GameButton, GameReport, Handled, Handler, HandlerError,
        Pacing, Plan, PlayReply, Refusal, RefusalReply, Reply, messages::Intent,
    },
    rules::{
        MAX_TYPED_CHARS,
        game::{Action, Context, Effect, Foul, Side, Viewer, Visibility},
        ids::GameId,
    },
    store::{StoredGame, Topic, Tx},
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

    async fn stop_game(self, tx: &mut Tx, stored: &mut StoredGame) -> Handled {
        let (player, authority) = (self.request.caller.id, self.request.authority);
        let plan = self.apply(tx, stored, Action::Stop { player, authority }, Intent::Stop).await?;
        if stored.game.setup().mode.facts().holds_channel() && stored.game.was_stopped() {
            tx.note_stopper(stored.id, player).await?;
        }
        Ok(Reply::Game(GameReport::planned(stored, player, plan)))
    }

    pub(super) async fn press(self, tx: &mut Tx, button: GameButton, game: GameId) -> Handled {
        use GameButton::*;
        let (player, channel) = (self.request.caller.id, self.request.place.channel);
        let stored = &mut match button {
            Again | Share | Challenge | Refresh => self.button_game(tx, game).await?,

            _ => self.live_button_game(tx, game).await?,
        };
        // Nobody should have to guess before they have seen their opener.
        if matches!(button, Guess | Keypad | Notes | ChannelsGame)
            && stored.game.awaits_joining(player)
        {
            self.apply(tx, stored, Action::Join(player), Intent::Aside).await?;
            if !stored.game.setup().mode.facts().holds_channel() {
                self.note_move(tx, stored).await?;
            }
        }
        match button {
            Play if stored.game.is_open_to_review_by(player) => {
                Ok(Reply::Game(self.private_report(stored)))
            }
            Join | Play => self.make_move(tx, stored, Action::Join(player)).await,
            JoinRed => self.make_move(tx, stored, Action::PickTeam(player, Side::RED)).await,
            JoinBlue => self.make_move(tx, stored, Action::PickTeam(player, Side::BLUE)).await,
            Begin => self.make_move(tx, stored, Action::Begin(player)).await,
            Challenge => self.challenge_with(tx, stored).await,
            Close => self.close_challenge(tx, stored).await,
            Refresh => Ok(self.refresh_card(stored)),
            Notes => self.notes_form(tx, stored, Beside::Board).await,
            KeypadNotes => self.notes_form(tx, stored, Beside::Keypad).await,
            Again => self.play_again(tx, stored).await,
            Share => self.share(tx, stored).await,
            Guess => self.guess_form(tx, stored, None).await,
            Keypad => self.open_keypad(tx, stored).await,
            Rules => Ok(Reply::Play(PlayReply::Rules(
                self.private_report(stored),
                self.request.place.realm,
            ))),
            Stop => self.stop_game(tx, stored).await,
            Accept => self.make_move(tx, stored, Action::Accept(player)).await,
            Decline => self.make_move(tx, stored, Action::Decline(player)).await,
            Secret => {
                stored.game.owes_secret(player)?;
                Ok(Reply::Form(FormReply::empty(CodeForm::Secret(game), stored.game.setup().rules)))
            }
            OwnBoard => match tx.held_guess(channel, player, game).await? {
                Some(typed) => self.guess_on(tx, stored, &typed).await,
                None => {
                    self.note_move(tx, stored).await?;
                    Ok(Reply::Game(self.switched_report(stored)))
                }
            },
            // The guess is only filled in, so that nothing is public until they send it themselves.
            ChannelsGame => {
                let held = tx.held_guess(channel, player, game).await?;
                let form = self.guess_form(tx, stored, held).await?;
                self.note_move(tx, stored).await?;
                Ok(form)
            }
        }
    }

    async fn guess_form(self, tx: &mut Tx, stored: &StoredGame, typed: Option<String>) -> Handled {
        let (player, game) = (self.request.caller.id, &stored.game);
        game.admits_guess(player)?;
        let mut report = self.private_report(stored);
        add_notes(tx, &mut report).await?;
        let (clues, notes) = (report.sight.open_clues(), report.notes);
        let form = FormReply::empty(CodeForm::Guess(stored.id), game.setup().rules);
        Ok(Reply::Form(FormReply {
            clues,
            notes,
            typed,
            scored_as: game.setup().scored_as(),
            ..form
        }))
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

    /// Plays a move, and answers with the board where the caller is looking at it.
    async fn make_move(self, tx: &mut Tx, stored: &mut StoredGame, action: Action<'_>) -> Handled {
        let is_response = matches!(
            action,
            Action::Accept(_) | Action::Decline(_) | Action::PickTeam(..) | Action::Begin(_)
        );
        let intent = if is_response { Intent::Respond } else { Intent::Move };
        let plan = self.apply(tx, stored, action, intent).await?;
        self.note_move(tx, stored).await?;
        Ok(Reply::Game(GameReport::planned(stored, self.request.caller.id, plan)))
    }

    pub fn is_from_private_message(self) -> bool {
        self.request.source.is_some_and(|source| source.visibility == Visibility::Private)
    }

    /// Plays the caller's action, saves it, and gives the plan for its messages.
    pub async fn apply(
        self,
        tx: &mut Tx,
        stored: &mut StoredGame,
        action: Action<'_>,
        intent: Intent,
    ) -> Handled<Plan> {
        let (now, pace) = (self.now, self.pace());
        let applied = stored
            .game
            .apply(action, &mut Context { now, pace, secrets: &mut **self.referee.secrets() });
        let effects = applied.map_err(|foul| self.explain(stored, foul))?;
        if effects.iter().any(|effect| matches!(effect, Effect::Seated(_))) {
            stored.names.push(Some(self.request.caller.name.clone()));
        }
        settling::save(tx, stored, &effects, now).await?;
        let plan = self.plan(card(&stored.game, &effects), intent);
        if !effects.is_empty() {
            plan.enqueue(tx, Topic::Game(stored.id), now).await?;
        }
        Ok(plan)
    }

    fn explain(self, stored: &StoredGame, foul: Foul) -> HandlerError {
        let retry = match foul {
            Foul::Over => return self.too_late(stored),
            Foul::BadGuess(_)
            | Foul::AlreadyGuessed(_)
            | Foul::BreaksClue(_)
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
        GameReport::new(stored, Viewer::Player(self.request.caller.id))
    }
}
