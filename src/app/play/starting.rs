//! Starting a game of any mode, afresh or again.

use super::open_game;
use crate::{
    app::{
        Button, Call, Form, GameOptions, GameReport, Handled, HandlerError, Occasion, OpenMode,
        Opponent, Refusal, RefusalReply, Reply,
    },
    community::Member,
    rules::game::{Event, Foul, Game, Mode, Occupant, Setup, Viewer},
    store::{Extent, StoredGame, Tx},
};

impl Call<'_> {
    pub async fn start(self, tx: &mut Tx, mode: OpenMode, options: GameOptions) -> Handled {
        self.claim_channel(tx).await?;
        let starter = self.request.caller.id;
        let opened = match mode {
            OpenMode::Together => {
                let setup = self.setup(Mode::Together, options);
                let secret = self.app.secrets().draw(setup.rules.shape);
                Game::with_secret(setup, starter, secret, self.now)
            }
            OpenMode::Race(rounds) => {
                Game::race(self.setup(Mode::Race { rounds }, options), starter, self.now)
            }
        };
        self.open(tx, opened, None).await
    }

    pub async fn host(self, tx: &mut Tx, options: GameOptions) -> Handled {
        self.require_server()?;
        self.claim_channel(tx).await?;
        // The form keeps the rules that it showed, even if the server's default changes meanwhile.
        let rules = self.setup(Mode::Hosted, options).rules;
        Ok(Reply::Form(Form::Host(GameOptions { variant: rules.into(), ..options }), rules.shape))
    }

    pub async fn host_with(self, tx: &mut Tx, options: GameOptions, typed: &str) -> Handled {
        self.claim_channel(tx).await?;
        let setup = self.setup(Mode::Hosted, options);
        let secret = setup.rules.shape.read(typed).map_err(|error| RefusalReply {
            retry: Some(Button::Host(options)),
            ..Refusal::Foul(Foul::BadSecret(error)).into()
        })?;
        self.open(tx, Game::with_secret(setup, self.request.caller.id, secret, self.now), None)
            .await
    }

    pub async fn challenge(
        self,
        tx: &mut Tx,
        opponent: &Opponent,
        options: GameOptions,
    ) -> Handled {
        let (setup, challenger) = (self.setup(Mode::Duel, options), self.request.caller.id);
        let person = match opponent {
            Opponent::Person(person) => person,
            &Opponent::Bot(level) => {
                self.claim_channel(tx).await?;
                let secret = self.app.secrets().draw(setup.rules.shape);
                let opened = Game::challenge_bot(setup, challenger, level, secret, self.now);
                return self.open(tx, opened, None).await;
            }
        };
        let opened = Game::challenge(setup, challenger, person.id, self.now)?;
        self.require_server()?;
        self.claim_channel(tx).await?;
        if tx.is_being_erased(person.id).await? {
            return Err(Refusal::Busy.into());
        }
        tx.introduce(self.request.place.realm, person).await?;
        self.open(tx, opened, Some(person)).await
    }

    /// Starts a game like an earlier one, with the caller as its starter.
    pub async fn play_again(self, tx: &mut Tx, earlier: &StoredGame) -> Handled {
        let Setup { mode, rules, minutes, .. } = earlier.game.setup();
        let options = GameOptions { variant: rules.into(), minutes: Some(minutes) };
        match mode {
            Mode::Together => self.start(tx, OpenMode::Together, options).await,
            Mode::Race { rounds } => self.start(tx, OpenMode::Race(rounds), options).await,
            Mode::Hosted => self.host(tx, options).await,
            Mode::Daily { .. } => self.daily(tx, None).await,
            Mode::Duel => self.challenge(tx, &self.rival_in(earlier)?, options).await,
        }
    }

    fn rival_in(self, duel: &StoredGame) -> Result<Opponent, HandlerError> {
        let rival = duel.game.seat_of(self.request.caller.id).ok_or(Foul::NotInDuel)?.rival();
        match (duel.game.seats()[rival.0].occupant, duel.names[rival.0].clone()) {
            (Occupant::Person(id), Some(name)) => Ok(Opponent::Person(Member { id, name })),
            (Occupant::Bot(level), _) => Ok(Opponent::Bot(level)),
            _ => Err(Refusal::OpponentErased.into()),
        }
    }

    fn setup(self, mode: Mode, options: GameOptions) -> Setup {
        let rules = options.variant.rules(self.settings.rules);
        Setup::new(mode, rules, options.minutes, self.request.place.realm.venue())
    }

    async fn claim_channel(self, tx: &mut Tx) -> Result<(), HandlerError> {
        self.require_allowed_channel()?;
        match self.channel_game(tx, Extent::ForGuessBy(self.request.caller.id)).await? {
            Some(stored) if !stored.game.is_over() => Err(Refusal::ChannelBusy.into()),
            _ => Ok(()),
        }
    }

    async fn open(
        self,
        tx: &mut Tx,
        opened: (Game, Vec<Event>),
        opponent: Option<&Member>,
    ) -> Handled {
        let people: Vec<_> = [&self.request.caller].into_iter().chain(opponent).collect();
        let stored =
            open_game(tx, self.request.place, self.request.language, opened, &people).await?;
        Ok(Reply::Game(GameReport::new(&stored, Viewer::Public), Occasion::Started))
    }
}
