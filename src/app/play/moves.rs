//! Everything that a player does to a game that has started.

use super::settling::{self, Told};
use crate::{
    app::{
        Button, Call, Form, FormReply, GameButton, GameReport, Handled, HandlerError, Occasion,
        Pacing, PlayReply, Refusal, RefusalReply, Reply,
    },
    rules::{
        MAX_TYPED_CHARS,
        game::{Action, Context, Effect, Foul, Phase, Viewer, Visibility},
        ids::GameId,
    },
    store::{StoredGame, Tx},
};

impl Call<'_> {
    /// `/guess`, which names no game.
    pub(super) async fn guess(self, tx: &mut Tx, typed: &str) -> Handled {
        let (player, channel) = (self.request.caller.id, self.request.place.channel);

        let own = self.own_game(tx).await?;
        let shared = self.channel_game(tx).await?;
        let asked_about = self.own_board.and_then(|own| own.asked_about);
        let mut stored = match (own, shared) {
            (Some(own), Some(shared)) if !own.game.is_over() => {
                let could_mean_either = shared.game.admits_typing(player).is_ok();
                if could_mean_either && asked_about != Some(shared.id) {
                    let held = typed.chars().take(MAX_TYPED_CHARS.into()).collect();
                    tx.hold_guess(channel, player, shared.id, held).await?;
                    return Ok(Reply::Play(PlayReply::WhichBoard {
                        own: own.id,
                        channel: shared.id,
                    }));
                }
                own
            }
            // Sent twice, a daily's winning guess would give its secret away.
            (Some(own), Some(_)) if repeats_last_guess(&own, typed) => own,
            (_, Some(stored)) | (Some(stored), None) => stored,
            (None, None) => return Err(self.no_game(tx).await?),
        };
        self.guess_on(tx, &mut stored, typed).await
    }

    pub(super) async fn guess_by_form(self, tx: &mut Tx, game: GameId, typed: &str) -> Handled {
        let mut stored = self.button_game(tx, game).await?;
        self.guess_on(tx, &mut stored, typed).await
    }

    pub async fn guess_on(self, tx: &mut Tx, stored: &mut StoredGame, typed: &str) -> Handled {
        let player = self.request.caller.id;
        self.require_qualified(tx, stored).await?;
        if self.settings.turns && self.app.pacing == Pacing::Enforced {
            stored.game.keeps_turns(player, self.now).map_err(|foul| self.explain(stored, foul))?;
        }
        self.make_move(tx, stored, Action::Guess { player, typed }).await
    }

    pub(super) async fn board(self, tx: &mut Tx) -> Handled {
        match self.own_game(tx).await? {
            Some(own) if !own.game.is_over() || self.live_game.is_none() => {
                Ok(Reply::Game(self.private_report(&own), Occasion::Update))
            }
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
        Ok(Reply::Game(self.private_report(&stored), Occasion::Update))
    }

    pub(super) async fn stop(self, tx: &mut Tx) -> Handled {
        let stored = match self.channel_game(tx).await? {
            Some(stored) => Some(stored),
            None => self.own_game(tx).await?.filter(|own| !own.game.is_over()),
        };
        self.stop_game(tx, &mut stored.ok_or(Refusal::NoGame)?).await
    }

    async fn stop_game(self, tx: &mut Tx, stored: &mut StoredGame) -> Handled {
        let (player, authority) = (self.request.caller.id, self.request.authority);
        let can_tell = self.request.reach.can_reply_publicly;
        let told = if can_tell { Told::InReply } else { Told::NotYet };
        self.apply(tx, stored, Action::Stop { player, authority }, told).await?;
        let is_public =
            can_tell && stored.game.is_over() && stored.game.setup().mode.facts().holds_channel();
        let viewer = if is_public { Viewer::Public } else { Viewer::Player(player) };
        Ok(Reply::Game(GameReport::new(stored, viewer), Occasion::Update))
    }

    pub(super) async fn press(self, tx: &mut Tx, button: GameButton, game: GameId) -> Handled {
        use GameButton::*;
        let (player, channel) = (self.request.caller.id, self.request.place.channel);
        let stored = &mut match button {
            Again | Share => self.button_game(tx, game).await?,

            _ => self.live_button_game(tx, game).await?,
        };
        // Nobody should have to guess before they have seen their opener.
        if matches!(button, Guess | Keypad | ChannelsGame) && stored.game.awaits_joining(player) {
            self.apply(tx, stored, Action::Join(player), Told::NotYet).await?;
            if !stored.game.setup().mode.facts().holds_channel() {
                self.note_move(tx, stored).await?;
            }
        }
        match button {
            Join => self.make_move(tx, stored, Action::Join(player)).await,
            Again => self.play_again(tx, stored).await,
            Share => self.share(tx, stored).await,
            Guess => self.guess_form(stored, None),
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
                Ok(Reply::Form(FormReply::empty(Form::Secret(game), stored.game.setup().rules)))
            }
            OwnBoard => match tx.held_guess(channel, player, game).await? {
                Some(typed) => self.guess_on(tx, stored, &typed).await,
                None => {
                    self.note_move(tx, stored).await?;
                    Ok(Reply::Game(self.private_report(stored), Occasion::InPlace))
                }
            },
            // The guess is only filled in, so that nothing is public until they send it themselves.
            ChannelsGame => {
                let form = self.guess_form(stored, tx.held_guess(channel, player, game).await?)?;
                self.note_move(tx, stored).await?;
                Ok(form)
            }
        }
    }

    fn guess_form(self, stored: &StoredGame, typed: Option<String>) -> Handled {
        let (player, game) = (self.request.caller.id, &stored.game);
        game.admits_guess(player)?;
        let clues = game.seen_by(Viewer::Player(player)).open_clues();
        let form = FormReply::empty(Form::Guess(stored.id), game.setup().rules);
        Ok(Reply::Form(FormReply { clues, typed, ..form }))
    }

    pub(super) async fn set_secret(self, tx: &mut Tx, game: GameId, typed: &str) -> Handled {
        let mut stored = self.button_game(tx, game).await?;
        let choice = Action::ChooseSecret { player: self.request.caller.id, typed };
        let board = self.make_move(tx, &mut stored, choice).await?;
        let is_waiting = stored.game.status().phase == Phase::Secrets;
        Ok(if is_waiting { Reply::Play(PlayReply::SecretTaken(game)) } else { board })
    }

    /// Plays a move, and answers with the board where the caller is looking at it.
    async fn make_move(self, tx: &mut Tx, stored: &mut StoredGame, action: Action<'_>) -> Handled {
        let (request, facts) = (self.request, stored.game.setup().mode.facts());
        let is_private = facts.boards == Visibility::Private
            || self.is_from_private_message()
            || !request.reach.can_reply_publicly;
        let told = match facts.boards {
            Visibility::Private => Told::NotYet,
            Visibility::Public if is_private && self.settings.tidy => Told::AfterReply,
            Visibility::Public => Told::InReply,
        };
        self.apply(tx, stored, action, told).await?;
        self.note_move(tx, stored).await?;

        let mut report = if is_private {
            self.private_report(stored)
        } else {
            GameReport::new(stored, Viewer::Public)
        };
        let cannot_be_posted =
            facts.holds_channel() && stored.game.is_over() && !request.reach.can_post();
        report.is_news = is_private && (facts.boards == Visibility::Public || cannot_be_posted);
        let replaces_source = match action {
            _ if request.source.is_none() => false,
            _ if is_private => {
                self.is_from_private_message() && (self.settings.tidy || report.is_news)
            }
            Action::Accept(_) | Action::Decline(_) => true,
            // An edit would notify nobody.
            _ => self.settings.tidy && report.sight.player_to_remind().is_none(),
        };
        Ok(Reply::Game(report, if replaces_source { Occasion::InPlace } else { Occasion::Update }))
    }

    pub fn is_from_private_message(self) -> bool {
        self.request.source.is_some_and(|source| source.visibility == Visibility::Private)
    }

    /// Plays the caller's action and saves it.
    pub async fn apply(
        self,
        tx: &mut Tx,
        stored: &mut StoredGame,
        action: Action<'_>,
        told: Told,
    ) -> Handled<()> {
        let (now, pace) = (self.now, self.pace());
        let applied = stored
            .game
            .apply(action, &mut Context { now, pace, secrets: &mut **self.app.secrets() });
        let effects = applied.map_err(|foul| self.explain(stored, foul))?;
        if effects.iter().any(|effect| matches!(effect, Effect::Seated(_))) {
            stored.names.push(Some(self.request.caller.name.clone()));
        }
        Ok(settling::save(tx, stored, &effects, told, now).await?)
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

    pub fn private_report(self, stored: &StoredGame) -> GameReport {
        GameReport::new(stored, Viewer::Player(self.request.caller.id))
    }
}

fn repeats_last_guess(stored: &StoredGame, typed: &str) -> bool {
    let last = stored.game.boards().last().and_then(|board| board.guesses.last());
    last.is_some_and(|last| stored.game.setup().rules.shape.read(typed) == Ok(last.code))
}
