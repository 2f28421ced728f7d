//! Everything that a player does to a game that has started.

use super::settling::{self, Told};
use crate::{
    app::{
        Button, Call, Form, GameButton, GameReport, Handled, HandlerError, Occasion, Refusal,
        RefusalReply, Reply,
    },
    rules::{
        game::{Action, Context, Event, Foul, Phase, Viewer, Visibility},
        ids::GameId,
    },
    store::{self, Extent, StoredGame, Tx},
};

impl Call<'_> {
    /// `form` is the game whose form was filled in. Without one, it is the channel's game.
    pub async fn guess(self, tx: &mut Tx, form: Option<GameId>, typed: &str) -> Handled {
        let player = self.request.caller.id;
        let extent = Extent::ForGuessBy(player);
        let mut stored = match form {
            Some(game) => self.button_game(tx, game, extent).await?,
            None => self.channel_game(tx, extent).await?.ok_or(Refusal::NoGame)?,
        };
        let viewer = match stored.game.setup().mode.facts().boards {
            Visibility::Private => Viewer::Player(player),
            Visibility::Public => Viewer::Public,
        };
        self.apply(tx, &mut stored, Action::Guess { player, typed }, viewer).await?;
        Ok(Reply::Game(GameReport::new(&stored, viewer), Occasion::Update))
    }

    /// With no game running, shows the last one: its ending may never have been posted.
    pub async fn board(self, tx: &mut Tx) -> Handled {
        let stored = match self.channel_game(tx, Extent::Whole).await? {
            Some(stored) => stored,
            None => {
                tx.last_finished_game(self.request.place.channel).await?.ok_or(Refusal::NoGame)?
            }
        };
        Ok(Reply::Game(self.private_report(&stored), Occasion::Update))
    }

    pub async fn stop(self, tx: &mut Tx) -> Handled {
        let mut stored = self.channel_game(tx, Extent::Whole).await?.ok_or(Refusal::NoGame)?;
        let (player, authority) = (self.request.caller.id, self.request.authority);
        self.apply(tx, &mut stored, Action::Stop { player, authority }, Viewer::Public).await?;
        let viewer = if stored.game.is_over() { Viewer::Public } else { Viewer::Player(player) };
        Ok(Reply::Game(GameReport::new(&stored, viewer), Occasion::Update))
    }

    pub async fn press(self, tx: &mut Tx, button: GameButton, game: GameId) -> Handled {
        let player = self.request.caller.id;
        let extent =
            if button == GameButton::Guess { Extent::ForGuessBy(player) } else { Extent::Whole };
        let mut stored = self.button_game(tx, game, extent).await?;
        let shape = stored.game.setup().rules.shape;
        let answer = match button {
            GameButton::Again => return self.play_again(tx, &stored).await,
            GameButton::Share => return self.share(tx, &stored).await,
            GameButton::Guess => {
                stored.game.admits_guess(player)?;
                return Ok(Reply::Form(Form::Guess(game), shape));
            }
            GameButton::Secret => {
                stored.game.owes_secret(player)?;
                return Ok(Reply::Form(Form::Secret(game), shape));
            }
            GameButton::Accept => Action::Accept(player),
            GameButton::Decline => Action::Decline(player),
        };
        self.apply(tx, &mut stored, answer, Viewer::Public).await?;
        Ok(Reply::Game(GameReport::new(&stored, Viewer::Public), Occasion::Answered))
    }

    pub async fn set_secret(self, tx: &mut Tx, game: GameId, typed: &str) -> Handled {
        let mut stored = self.button_game(tx, game, Extent::Whole).await?;
        let choice = Action::ChooseSecret { player: self.request.caller.id, typed };
        self.apply(tx, &mut stored, choice, Viewer::Public).await?;
        Ok(match stored.game.status().phase {
            Phase::Secrets => Reply::SecretTaken,
            _ => Reply::Game(GameReport::new(&stored, Viewer::Public), Occasion::Update),
        })
    }

    pub async fn channel_game(
        self,
        tx: &mut Tx,
        extent: Extent,
    ) -> store::Result<Option<StoredGame>> {
        let Some(id) = self.live_game else { return Ok(None) };
        self.app.current_game(tx, id, extent, self.now).await
    }

    async fn button_game(self, tx: &mut Tx, id: GameId, extent: Extent) -> Handled<StoredGame> {
        Ok(self.reachable(self.app.current_game(tx, id, extent, self.now).await?)?)
    }

    /// A button reaches its game only from where that game is played. One that holds no channel
    /// follows its owner to any channel of the server.
    pub fn reachable(self, game: Option<StoredGame>) -> Result<StoredGame, Refusal> {
        let (here, caller) = (self.request.place, self.request.caller.id);
        let is_here = |stored: &StoredGame| match stored.game.setup().mode.facts().holds_channel {
            true => stored.place == here,
            false => stored.place.realm == here.realm && stored.game.seat_of(caller).is_some(),
        };
        game.filter(is_here).ok_or(Refusal::UnknownGame)
    }

    /// Plays the caller's action and saves it. `shown_to` is who will see the reply.
    pub async fn apply(
        self,
        tx: &mut Tx,
        stored: &mut StoredGame,
        action: Action<'_>,
        shown_to: Viewer,
    ) -> Result<(), HandlerError> {
        let (now, pace) = (self.now, self.pace());
        let applied = stored
            .game
            .apply(action, &mut Context { now, pace, secrets: &mut **self.app.secrets() });
        let events = applied.map_err(|foul| self.explain(stored, foul))?;
        if events.iter().any(|event| matches!(event, Event::Seated(_))) {
            stored.names.push(Some(self.request.caller.name.clone()));
        }
        let told = if shown_to == Viewer::Public { Told::InReply } else { Told::NotYet };
        Ok(settling::save(tx, stored, &events, told, now).await?)
    }

    fn explain(self, stored: &StoredGame, foul: Foul) -> RefusalReply {
        let retry = match foul {
            Foul::BadGuess(_) | Foul::AlreadyGuessed(_) | Foul::TooSoon { .. } => {
                Some(GameButton::Guess)
            }
            Foul::BadSecret(_) => Some(GameButton::Secret),
            _ => None,
        };
        // The first answer to a repeated guess may have been lost on its way.
        let repeated = matches!(foul, Foul::AlreadyGuessed(_));
        RefusalReply {
            refusal: Refusal::Foul(foul),
            board: repeated.then(|| self.private_report(stored)),
            retry: retry.map(|button| Button::Game(button, stored.id)),
        }
    }

    pub fn private_report(self, stored: &StoredGame) -> GameReport {
        GameReport::new(stored, Viewer::Player(self.request.caller.id))
    }
}
