//! A duel, from the offer to the choice of secrets.

mod bot;
mod ratings;
mod view;

use bot::BOT_TURN;
use ratings::Ratings;
use strum::VariantNames;
use view::{ACCEPT, DECLINE, DuelView};

use super::half_time;
use crate::{
    engine::{
        catalog::{Mention, UserCommand},
        messages::ShownBy,
    },
    features::{
        play::{
            applying::{make_move, responding},
            buttons::CHOOSE_SECRET,
            ending::Ending,
            finding::{button_game, live_button_game},
            guessing::{secret_form, typed_code},
            options::{GameOptions, Picks, RULES, game_options},
            starting::{
                claim_channel, game_setup, start_game, started, store_game, within_time_limit,
            },
        },
        prelude::*,
    },
    rules::{
        game::{DuelMove, Effect, Level, Occupant, SeatNo, Setup},
        limits::Minutes,
    },
};

/// After an offer that came to nothing, another between the same people sends no ping for this long.
const LEFT_IN_PEACE: SignedDuration = SignedDuration::from_mins(10);

/// The bot does not mind waiting.
const TURN_AGAINST_BOT: Minutes = Minutes::of::<60>();

pub const OPEN_DUEL: ButtonSpec<Picks> = button("start:open-duel:{}", "button-start-open-duel");
pub const BOT_DUEL: ButtonSpec<Picks> = button("start:bot-duel:{}", "button-start-bot-duel");
const SECRET_FORM: Id<GameId> = id("secret:{}");

const OPTIONS: &[OptionSpec] = &[
    option("opponent", "option-opponent", Kind::Person),
    option("open", "option-open", Kind::Flag),
    option("level", "option-level", Kind::Choice(Level::VARIANTS)),
    RULES,
    option("minutes", "option-turn-minutes", Kind::Number(Minutes::RANGE)),
];

pub fn register(catalog: &mut Catalog) {
    catalog.mode(ModeKind::Duel, &Duel);
    catalog.command("cowbull duel", OPTIONS, |given| {
        Ok(starting(opponent(given)?, game_options(given)?))
    });
    catalog.user_commands.push(UserCommand {
        name: "Duel",
        path: &["cowbull", "duel"],
        option: "opponent",
    });
    catalog.button(OPEN_DUEL, |picks| starting(Opponent::Anyone, picks.into()));
    catalog.button(BOT_DUEL, |picks| {
        starting(Opponent::Bot(picks.level.unwrap_or_default()), picks.into())
    });
    catalog.button(ACCEPT, |game| responding(game, DuelMove::Accept));
    catalog.button(DECLINE, |game| responding(game, DuelMove::Decline));
    catalog.button(CHOOSE_SECRET, |game| {
        playing(async move |ctx, tx| ask_for_secret(ctx, tx, game).await)
    });
    catalog.form(SECRET_FORM, |game, given| {
        let typed = typed_code(given)?;
        Ok(playing(async move |ctx, tx| set_secret(ctx, tx, game, &typed).await))
    });
    catalog.job(BOT_TURN, async |app, game| {
        bot::make_turn(&app, game, ShownBy::Outbox).await.map(drop)
    });
}

#[derive(Clone)]
pub enum Opponent {
    Person(Member),
    Bot(Level),
    /// The first person to accept becomes the opponent.
    Anyone,
}

fn opponent(given: Options<'_>) -> Parsed<Opponent> {
    let is_open = given.flag("open")? == Some(true);
    match (given.person("opponent")?, given.choice("level")?) {
        (None, None) if is_open => Ok(Opponent::Anyone),
        _ if is_open => Err(refusal!("refused-open-with-opponent")),
        (Some((person, Mention::Human)), None) => Ok(Opponent::Person(person)),
        (Some((_, Mention::Human)), Some(_)) => Err(refusal!("refused-level-needs-bot")),
        (Some((_, Mention::OtherBot)), _) => Err(refusal!("refused-opponent-is-bot")),
        (Some((_, Mention::ThisBot)) | None, level) => Ok(Opponent::Bot(level.unwrap_or_default())),
    }
}

fn starting(opponent: Opponent, options: GameOptions) -> Command {
    playing(async move |ctx, tx| offer(ctx, tx, opponent, options).await)
}

async fn offer(ctx: Context<'_>, tx: &mut Tx, opponent: Opponent, options: GameOptions) -> Handled {
    let (setup, caller) = (game_setup(ctx, Mode::Duel, options)?, ctx.caller());
    let (opened, person) = match opponent {
        Opponent::Person(person) => {
            (Game::offer_duel(setup, caller, person.id, ctx.now)?, Some(person))
        }
        Opponent::Anyone => (Game::offer_duel_to_anyone(setup, caller, ctx.now), None),
        Opponent::Bot(level) => {
            claim_channel(ctx, tx).await?;
            let minutes = options.minutes.unwrap_or(TURN_AGAINST_BOT);
            let setup = within_time_limit(ctx, Setup { minutes, ..setup })?;
            let secret = ctx.referee.secrets().draw(setup.rules.shape);
            return start_game(ctx, tx, Game::duel_with_bot(setup, caller, level, secret, ctx.now))
                .await;
        }
    };
    ctx.require_company()?;
    claim_channel(ctx, tx).await?;
    let Some(person) = person else { return start_game(ctx, tx, opened).await };
    if tx.is_being_erased(person.id).await? {
        return Err(Refusal::Busy.into());
    }
    tx.introduce(ctx.realm(), &person).await?;
    let is_pestering = tx.has_offered_in_vain(caller, person.id, ctx.now - LEFT_IN_PEACE).await?;
    let stored = store_game(ctx, tx, opened, std::slice::from_ref(&person)).await?;
    started(ctx, tx, &stored, (!is_pestering).then_some(person.id)).await
}

async fn ask_for_secret(ctx: Context<'_>, tx: &mut Tx, game: GameId) -> Handled {
    let stored = live_button_game(ctx, tx, game).await?;
    stored.game.owes_secret(ctx.caller())?;
    Ok(Reply::on_game(ctx.private_report(tx, &stored).await?, move |view| {
        secret_form(view.words, SECRET_FORM.of(game), view.report.sight.setup.rules.shape)
    }))
}

async fn set_secret(ctx: Context<'_>, tx: &mut Tx, game: GameId, typed: &str) -> Handled {
    let stored = &mut button_game(ctx, tx, game).await?;
    let choice = DuelMove::ChooseSecret { player: ctx.caller(), typed };
    let is_last = stored.game.boards().len() == 1;
    if is_last {
        return make_move(ctx, tx, stored, choice, Intent::Move).await.map(Reply::board);
    }
    let report = make_move(ctx, tx, stored, choice, Intent::Aside).await?;
    Ok(Reply::on_game(report, |view| Screen::private(say!(view.words, "duel-secret-taken"))))
}

fn rival_in(duel: &StoredGame, player: PlayerId) -> Handled<Opponent> {
    if duel.game.seats().len() == 1 {
        return Ok(Opponent::Anyone);
    }
    let own = duel.game.seat_of(player).ok_or(Foul::NOT_IN_DUEL)?;
    let rival = if own == SeatNo::STARTER { SeatNo::OPPONENT } else { SeatNo::STARTER };
    match (duel.game.seats()[rival.0].occupant, duel.names[rival.0].clone()) {
        (Occupant::Person(id), Some(name)) => Ok(Opponent::Person(Member { id, name })),
        (Occupant::Bot(level), _) => Ok(Opponent::Bot(level)),
        _ => Err(refusal!("refused-opponent-erased").into()),
    }
}

struct Duel;

#[async_trait]
impl ModeHandler for Duel {
    async fn view(&self, db: &mut Reader, viewing: Viewing<'_>) -> Result<Arc<dyn ModeView>> {
        let ratings = Ratings::of(db, viewing).await?;
        Ok(Arc::new(DuelView { ending: Ending::of(db, viewing).await?, ratings }))
    }

    async fn play_again(&self, ctx: Context<'_>, tx: &mut Tx, earlier: &StoredGame) -> Handled {
        offer(ctx, tx, rival_in(earlier, ctx.caller())?, GameOptions::of(earlier)).await
    }

    async fn changed(
        &self,
        tx: &mut Tx,
        stored: &StoredGame,
        _: &[Effect],
        now: Timestamp,
    ) -> Result<()> {
        half_time::follow(tx, stored, now).await?;
        bot::keep_job(tx, stored, now).await
    }

    async fn move_bot(&self, app: &App, game: GameId) -> Result<bool> {
        bot::make_turn(app, game, ShownBy::Reply).await
    }
}
