//! Starting a game of any mode, afresh or again.

use super::{
    Button, Call, Form, GameReport, Handled, Member, Occasion, OpenMode, Opponent, Plan, Refusal,
    Refused, Reply, Setback,
};
use crate::{
    rules::game::{Event, Foul, Game, Mode, Occupant, Setup, Viewer},
    store::{self, StoredGame, Tx},
};

impl Call<'_> {
    pub(super) async fn start(self, tx: &mut Tx, mode: OpenMode, plan: Plan) -> Handled {
        self.claim_channel(tx).await?;
        let starter = self.request.caller.id;
        let opened = match mode {
            OpenMode::Together => {
                let setup = self.setup(Mode::Together, plan);
                let secret = self.app.secrets().draw(setup.rules.shape);
                Game::with_secret(setup, starter, secret, self.now)
            }
            OpenMode::Race(rounds) => {
                Game::race(self.setup(Mode::Race { rounds }, plan), starter, self.now)
            }
        };
        self.open(tx, opened, None).await
    }

    pub(super) async fn host(self, tx: &mut Tx, plan: Plan) -> Handled {
        self.require_server()?;
        self.claim_channel(tx).await?;
        // The form keeps the rules that it showed, even if the server's default changes meanwhile.
        let rules = self.setup(Mode::Hosted, plan).rules;
        Ok(Reply::Form(Form::Host(Plan { variant: rules.into(), ..plan }), rules.shape))
    }

    pub(super) async fn host_with(self, tx: &mut Tx, plan: Plan, typed: &str) -> Handled {
        self.claim_channel(tx).await?;
        let setup = self.setup(Mode::Hosted, plan);
        let secret = setup.rules.shape.read(typed).map_err(|error| Refused {
            retry: Some(Button::Host(plan)),
            ..Refusal::Foul(Foul::BadSecret(error)).into()
        })?;
        self.open(tx, Game::with_secret(setup, self.request.caller.id, secret, self.now), None)
            .await
    }

    pub(super) async fn challenge(self, tx: &mut Tx, opponent: &Opponent, plan: Plan) -> Handled {
        let (setup, challenger) = (self.setup(Mode::Duel, plan), self.request.caller.id);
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
        tx.introduce(self.request.place.realm, person).await?;
        self.open(tx, opened, Some(person)).await
    }

    /// Starts a game like an earlier one, with the caller as its starter.
    pub(super) async fn play_again(self, tx: &mut Tx, earlier: &StoredGame) -> Handled {
        let Setup { mode, rules, minutes, .. } = earlier.game.setup();
        let plan = Plan { variant: rules.into(), minutes: Some(minutes) };
        match mode {
            Mode::Together => self.start(tx, OpenMode::Together, plan).await,
            Mode::Race { rounds } => self.start(tx, OpenMode::Race(rounds), plan).await,
            Mode::Hosted => self.host(tx, plan).await,
            Mode::Daily { .. } => self.daily(tx, None).await,
            Mode::Duel => self.challenge(tx, &self.rival_in(earlier)?, plan).await,
        }
    }

    fn rival_in(self, duel: &StoredGame) -> Result<Opponent, Setback> {
        let rival = duel.game.seat_of(self.request.caller.id).ok_or(Foul::NotInDuel)?.rival();
        match (duel.game.seats()[rival.0].occupant, duel.names[rival.0].clone()) {
            (Occupant::Person(id), Some(name)) => Ok(Opponent::Person(Member { id, name })),
            (Occupant::Bot(level), _) => Ok(Opponent::Bot(level)),
            _ => Err(Refusal::OpponentErased.into()),
        }
    }

    fn setup(self, mode: Mode, plan: Plan) -> Setup {
        let rules = plan.variant.rules(self.settings.rules);
        Setup::new(mode, rules, plan.minutes, self.request.place.realm.venue())
    }

    async fn claim_channel(self, tx: &mut Tx) -> Result<(), Setback> {
        self.require_allowed_channel()?;
        match self.channel_game(tx).await? {
            Some(stored) if !stored.game.is_over() => Err(Refusal::ChannelBusy.into()),
            _ => Ok(()),
        }
    }

    pub(super) fn require_allowed_channel(self) -> Result<(), Refusal> {
        let allowed = self.settings.allows(self.request.place.channel, self.request.parent);
        allowed.then_some(()).ok_or(Refusal::ChannelNotAllowed)
    }

    async fn open(
        self,
        tx: &mut Tx,
        opened: (Game, Vec<Event>),
        opponent: Option<&Member>,
    ) -> Handled {
        let stored = self.create(tx, opened, opponent).await?;
        Ok(Reply::Game(GameReport::new(&stored, Viewer::Public), Occasion::Started))
    }

    pub(super) async fn create(
        self,
        tx: &mut Tx,
        (game, events): (Game, Vec<Event>),
        opponent: Option<&Member>,
    ) -> store::Result<StoredGame> {
        let (place, language) = (self.request.place, self.request.language);
        let id = tx.create_game(place, language, &game, &events).await?;
        let seated = [Some(&self.request.caller), opponent].into_iter().take(game.seats().len());
        let names = seated.map(|member| member.map(|member| member.name.clone())).collect();
        Ok(StoredGame { id, place, language, game, names, message: None })
    }
}
