//! A game of teams, from its lobby to its result.

use super::half_time;
use crate::{
    features::{
        play::{
            applying::responding,
            buttons::{JOIN, RULES_OF_GAME},
            ending::Ending,
            options::{GameOptions, Picks},
            starting::{claim_channel, game_setup, started, store_game},
        },
        prelude::*,
    },
    rules::game::{Cause, Effect, SeatNo, Side, TeamsMove},
};

pub const START_TEAMS: ButtonSpec<Picks> = button("start:teams:{}", "button-start-teams");
const JOIN_RED: ButtonSpec<GameId> = button("join-red:{}", "button-join-red");
const JOIN_BLUE: ButtonSpec<GameId> = button("join-blue:{}", "button-join-blue");
const BEGIN: ButtonSpec<GameId> = button("begin:{}", "button-begin").styled(Style::Inviting);

pub fn register(catalog: &mut Catalog) {
    catalog.mode(ModeKind::Teams, &Teams);
    catalog.button(START_TEAMS, |picks| starting(picks.into()));
    catalog.button(JOIN_RED, |game| responding(game, |it| TeamsMove::PickTeam(it, Side::RED)));
    catalog.button(JOIN_BLUE, |game| responding(game, |it| TeamsMove::PickTeam(it, Side::BLUE)));
    catalog.button(BEGIN, |game| responding(game, TeamsMove::Begin));
}

pub fn starting(options: GameOptions) -> Command {
    playing(async move |ctx, tx| open_lobby(ctx, tx, options, None).await)
}

/// After an `earlier` game the teams stay as they were, and the other one starts.
async fn open_lobby(
    ctx: Context<'_>,
    tx: &mut Tx,
    options: GameOptions,
    earlier: Option<&StoredGame>,
) -> Handled {
    ctx.require_company()?;
    claim_channel(ctx, tx).await?;
    let first = earlier.map_or(Side::RED, |it| it.game.setup().mode.first_side().rival());
    let mut members = vec![];
    for (player, side) in earlier.map(|it| it.game.team_members()).unwrap_or_default() {
        let is_blocked = tx.block(ctx.realm(), player, ctx.now).await?.is_some();
        if !is_blocked && !tx.has_left(ctx.realm(), player).await? {
            members.push((player, side));
        }
    }
    let opened = Game::lobby(
        game_setup(ctx, Mode::Teams { first }, options)?,
        ctx.caller(),
        &members,
        ctx.now,
    );
    let stored =
        store_game(ctx, tx, opened, &earlier.map(StoredGame::people).unwrap_or_default()).await?;
    started(ctx, tx, &stored, None).await
}

struct Teams;

#[async_trait]
impl ModeHandler for Teams {
    async fn view(&self, db: &mut Reader, viewing: Viewing<'_>) -> Result<Arc<dyn ModeView>> {
        Ok(Arc::new(TeamsView(Ending::of(db, viewing).await?)))
    }

    async fn play_again(&self, ctx: Context<'_>, tx: &mut Tx, earlier: &StoredGame) -> Handled {
        open_lobby(ctx, tx, GameOptions::of(earlier), Some(earlier)).await
    }

    async fn changed(
        &self,
        tx: &mut Tx,
        stored: &StoredGame,
        _: &[Effect],
        now: Timestamp,
    ) -> Result<()> {
        half_time::follow(tx, stored, now).await
    }
}

struct TeamsView(Ending);

impl ModeView for TeamsView {
    fn body(&self, view: GameView<'_>) -> String {
        match view.report.sight.phase {
            Phase::Ended { cause, .. } => {
                self.0.after(view.words, paragraphs([view.both_boards(), result(view, cause)]))
            }
            Phase::Play if view.is_unplayed() => {
                paragraphs([secrets(view), view.both_boards(), view.whose_turn()])
            }
            Phase::Play => paragraphs([view.both_boards(), view.whose_turn()]),
            _ => lobby(view),
        }
    }

    fn buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        match (view.report.sight.phase, view.report.sight.viewer) {
            (Phase::Lobby, _) => {
                [JOIN_RED, JOIN_BLUE, BEGIN, RULES_OF_GAME].map(|it| view.button(it)).into()
            }
            (Phase::Play, Viewer::Public) => {
                [view.usual_buttons(), vec![view.button(JOIN)]].concat()
            }
            _ => view.usual_buttons(),
        }
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay { play: say!(view.words, "rules-teams"), time: view.time_for_a_turn() }
    }

    fn side_name(&self, view: GameView<'_>, side: Side) -> String {
        say!(view.words, if side == Side::RED { "team-red" } else { "team-blue" })
    }
}

fn secrets(view: GameView<'_>) -> String {
    lines([say!(view.words, "teams-own-secrets"), view.code_rule()])
}

fn lobby(view: GameView<'_>) -> String {
    let (words, setup) = (view.words, view.report.sight.setup);
    let teams = Side::PAIR.map(|side| {
        let members = Some(view.members(side)).filter(|names| !names.is_empty());
        format!(
            "**{}** · {}",
            view.side_name(side),
            members.unwrap_or_else(|| say!(words, "teams-nobody"))
        )
    });
    paragraphs([
        say!(words, "teams-lobby", name = view.name(SeatNo::STARTER)),
        lines(teams),
        lines([
            secrets(view),
            say!(words, "teams-first", team = view.side_name(setup.mode.first_side())),
            view.time_for_a_turn(),
            view.deadline("teams-lobby-closes"),
        ]),
    ])
}

fn result(view: GameView<'_>, cause: Cause) -> String {
    let (words, sight) = (view.words, &view.report.sight);
    let Some(winner) = sight.winner else {
        return match cause {
            _ if let Some(draw) = view.draw(cause) => draw,
            Cause::Lapsed => say!(words, "teams-lapsed"),
            _ => view.stopped("ended-stopped"),
        };
    };
    lines([
        view.forfeit(winner.rival(), cause),
        say!(words, "teams-won", team = view.side_name(winner)),
    ])
}
