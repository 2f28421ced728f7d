//! Starting a game of any mode, afresh or again.

use jiff::SignedDuration;

use super::{
    opening::open_game,
    options::{GameOptions, OpenMode, Opponent},
    report::{GameReport, card},
};
use crate::{
    community::Member,
    engine::{
        button::{Button, CodeForm},
        context::{Context, Handled},
        messages::{Card, Intent},
        refusal::{Refusal, RefusalReply},
        reply::{FormReply, Reply},
    },
    features::daily::daily,
    rules::{
        Preset,
        game::{Effect, Foul, Game, Home, Mode, Occupant, SeatNo, Setup, Side},
        ids::PlayerId,
        limits::{Attempts, Digits},
        variant::{Clash, Guessing, Keeper, Variant},
    },
    store::{StoredGame, Tx},
};

/// After a challenge that came to nothing, another between the same people sends no ping for this
/// long.
const LEFT_IN_PEACE: SignedDuration = SignedDuration::from_mins(10);

/// The lesson is short, and allows enough attempts that a newcomer wins.
const LESSON: Variant = Variant {
    preset: Some(Preset::OneATwoB),
    digits: Some(Digits::of::<3>()),
    colours: None,
    repeats: None,
    attempts: Some(Attempts::of::<100>()),
    guessing: Guessing::Free,
    keeper: Keeper::Fixed,
};

impl Context<'_> {
    pub async fn start(self, tx: &mut Tx, mode: OpenMode, options: GameOptions) -> Handled {
        match mode {
            OpenMode::Together => self.start_one_board(tx, Mode::Together, options).await,
            OpenMode::Solo => {
                self.setup(Mode::Solo, options)?;
                self.offer_open_solo(tx, options).await?;
                self.start_one_board(tx, Mode::Solo, options).await
            }
            OpenMode::Teams => self.start_teams(tx, options, None).await,
            OpenMode::Challenge => self.start_challenge(tx, options).await,
            OpenMode::Race(rounds) => {
                self.claim_channel(tx).await?;
                let setup = self.setup(Mode::Race { rounds }, options)?;
                let luck = self.referee.secrets().luck();
                self.open(tx, Game::race(setup, self.caller(), luck, self.now)).await
            }
        }
    }

    /// After an `earlier` game the teams stay as they were, and the other one starts.
    async fn start_teams(
        self,
        tx: &mut Tx,
        options: GameOptions,
        earlier: Option<&StoredGame>,
    ) -> Handled {
        self.require_company()?;
        self.claim_channel(tx).await?;
        let first = earlier.map_or(Side::RED, |it| it.game.setup().mode.first_side().rival());
        let mut members = earlier.map(|it| it.game.team_members()).unwrap_or_default();
        if self.has_restrictions {
            let blocked = tx.blocked(self.realm(), self.now).await?;
            members.retain(|(player, _)| !blocked.contains(player));
        }
        for (player, _) in members.clone() {
            if tx.has_left(self.realm(), player).await? {
                members.retain(|member| member.0 != player);
            }
        }
        let setup = self.setup(Mode::Teams { first }, options)?;
        let opened = Game::lobby(setup, self.caller(), &members, self.now);
        let others = earlier.map(StoredGame::people).unwrap_or_default();
        Ok(self.started(&self.store_game(tx, opened, &others).await?, None))
    }

    pub async fn learn(self, tx: &mut Tx) -> Handled {
        self.start_one_board(tx, Mode::Lesson, GameOptions { variant: LESSON, minutes: None }).await
    }

    pub async fn start_one_board(self, tx: &mut Tx, mode: Mode, options: GameOptions) -> Handled {
        if mode.facts().holds_channel() {
            self.claim_channel(tx).await?;
        }
        let setup = self.setup(mode, options)?;
        let secret = self.referee.secrets().draw(setup.rules.shape);
        self.open(tx, Game::with_secret(setup, self.caller(), secret, self.now)).await
    }

    pub async fn host(self, tx: &mut Tx, options: GameOptions) -> Handled {
        self.require_company()?;
        self.claim_channel(tx).await?;
        // The form keeps the rules that it showed, even if the server's default changes meanwhile.
        let rules = self.setup(Mode::Hosted, options)?.rules;
        let form = CodeForm::Host(GameOptions { variant: rules.into(), ..options });
        Ok(Reply::Form(FormReply::empty(form, rules)))
    }

    pub async fn host_with(self, tx: &mut Tx, options: GameOptions, typed: &str) -> Handled {
        self.claim_channel(tx).await?;
        let setup = self.setup(Mode::Hosted, options)?;
        let secret = setup.rules.shape.read_secret(typed).map_err(|error| RefusalReply {
            rules: Some(setup.rules),
            retry: Some(Button::Host(options)),
            ..Refusal::Foul(Foul::BadSecret(error)).into()
        })?;
        self.open(tx, Game::with_secret(setup, self.caller(), secret, self.now)).await
    }

    pub async fn challenge(
        self,
        tx: &mut Tx,
        opponent: &Opponent,
        options: GameOptions,
    ) -> Handled {
        let (setup, challenger) = (self.setup(Mode::Duel, options)?, self.caller());
        let (opened, person) = match opponent {
            Opponent::Person(person) => {
                (Game::challenge(setup, challenger, person.id, self.now)?, Some(person))
            }
            Opponent::Anyone => (Game::challenge_anyone(setup, challenger, self.now), None),
            &Opponent::Bot(level) => {
                self.claim_channel(tx).await?;
                let secret = self.referee.secrets().draw(setup.rules.shape);
                let opened = Game::challenge_bot(setup, challenger, level, secret, self.now);
                return self.open(tx, opened).await;
            }
        };
        self.require_company()?;
        self.claim_channel(tx).await?;
        let Some(person) = person else { return self.open(tx, opened).await };
        if tx.is_being_erased(person.id).await? {
            return Err(Refusal::Busy.into());
        }
        tx.introduce(self.realm(), person).await?;
        let is_pestering =
            tx.has_challenged_in_vain(challenger, person.id, self.now - LEFT_IN_PEACE).await?;
        let stored = self.store_game(tx, opened, std::slice::from_ref(person)).await?;
        Ok(self.started(&stored, (!is_pestering).then_some(person.id)))
    }

    /// Starts a game like an earlier one, with the caller as its starter.
    pub async fn play_again(self, tx: &mut Tx, earlier: &StoredGame) -> Handled {
        let Setup { mode, rules, minutes, is_timed, .. } = earlier.game.setup();
        let minutes = (is_timed || minutes > mode.facts().usual_time).then_some(minutes);
        let options = GameOptions { variant: rules.into(), minutes };
        match mode {
            Mode::Together | Mode::Lesson => self.start_one_board(tx, mode, options).await,
            Mode::Solo => self.start(tx, OpenMode::Solo, options).await,
            Mode::Race { rounds } => self.start(tx, OpenMode::Race(rounds), options).await,
            Mode::Hosted => self.host(tx, options).await,
            Mode::Teams { .. } => self.start_teams(tx, options, Some(earlier)).await,
            Mode::Challenge => self.start_challenge(tx, options).await,
            Mode::Daily { .. } | Mode::Replay { .. } => daily(self, tx, None).await,
            // A puzzle has a button of its own, since composing one must not hold the writer.
            Mode::Puzzle(_) => Err(Refusal::UnknownGame.into()),
            Mode::Round { .. } => Err(Foul::Over.into()),
            Mode::Duel => self.challenge(tx, &self.rival_in(earlier)?, options).await,
        }
    }

    fn rival_in(self, duel: &StoredGame) -> Handled<Opponent> {
        if duel.game.seats().len() == 1 {
            return Ok(Opponent::Anyone);
        }
        let own = duel.game.seat_of(self.caller()).ok_or(Foul::NOT_IN_DUEL)?;
        let rival = if own == SeatNo::STARTER { SeatNo::OPPONENT } else { SeatNo::STARTER };
        match (duel.game.seats()[rival.0].occupant, duel.names[rival.0].clone()) {
            (Occupant::Person(id), Some(name)) => Ok(Opponent::Person(Member { id, name })),
            (Occupant::Bot(level), _) => Ok(Opponent::Bot(level)),
            _ => Err(Refusal::OpponentErased.into()),
        }
    }

    pub fn setup(self, mode: Mode, options: GameOptions) -> Result<Setup, Refusal> {
        let rules = options.variant.rules(self.settings.rules).map_err(Refusal::Clash)?;
        if rules.keeper == Keeper::Even && !mode.facts().has_entrants {
            return Err(Refusal::Clash(Clash::EvenWithoutRace));
        }
        let setup = Setup::new(mode, rules, options.minutes, self.realm().venue());
        let is_limited = mode.facts().holds_channel() && !self.request.authority.moderates;
        match self.settings.max_minutes.filter(|&most| is_limited && setup.minutes > most) {
            Some(most) if setup.is_timed => Err(Refusal::TooLong(most)),
            Some(minutes) => Ok(Setup { minutes, ..setup }),
            None => Ok(setup),
        }
    }

    pub fn require_public_voice(self) -> Handled<()> {
        self.require_allowed_channel()?;
        if self.request.reach.can_reply_publicly {
            Ok(())
        } else {
            Err(Refusal::RepliesHidden.into())
        }
    }

    async fn claim_channel(self, tx: &mut Tx) -> Handled<()> {
        self.require_public_voice()?;
        match self.channel_game(tx).await? {
            Some(stored)
                if matches!(
                    stored.game.admits_typing(self.caller()),
                    Ok(()) | Err(Foul::TEAMS_NOT_READY)
                ) =>
            {
                Err(Refusal::ChannelBusy.into())
            }
            Some(stored) if !stored.game.is_over() => Err(Refusal::ChannelTaken.into()),
            _ => Ok(()),
        }
    }

    pub async fn open(self, tx: &mut Tx, opened: (Game, Vec<Effect>)) -> Handled {
        Ok(self.started(&self.store_game(tx, opened, &[]).await?, None))
    }

    fn started(self, stored: &StoredGame, ping: Option<PlayerId>) -> Reply {
        let plan = self.plan(Card { ping, ..card(&stored.game, &[]) }, Intent::Start);
        Reply::Game(GameReport { is_new: true, ..GameReport::planned(stored, self.caller(), plan) })
    }

    pub async fn store_game(
        self,
        tx: &mut Tx,
        opened: (Game, Vec<Effect>),
        others: &[Member],
    ) -> Handled<StoredGame> {
        let people: Vec<_> = [&self.request.caller].into_iter().chain(others).cloned().collect();
        let stored = open_game(tx, self.request.place, self.origin(), opened, &people).await?;
        self.note_thread(tx).await?;
        // Whoever posts a card is not on a board of it until they press Play.
        if stored.game.setup().mode.facts().home != Home::Card {
            self.note_move(tx, &stored).await?;
        }
        Ok(stored)
    }
}
