//! Dealing puzzles, and answering one by command.

use strum::VariantNames;

use super::{
    board::NEXT_PUZZLE,
    rating::{Practice, WARM_UP_PUZZLES, difficulty_near},
    store::Puzzler,
};
use crate::{
    engine::{Costly, messages::Plan, open_game},
    features::{
        play::{NUMBER, ask_first, give_up, guess_on, note_move, reachable},
        prelude::*,
    },
    rules::game::Difficulty,
    solver::{puzzle, puzzle::Puzzle},
    store,
};

pub const PUZZLE: ButtonSpec<()> = button("go:puzzle", "button-puzzle");
pub const PUZZLE_UNDER: ButtonSpec<Preset> = button("puzzle:{}", "button-puzzle");
const CONFIRM_NEXT: ButtonSpec<GameId> = confirmation("confirm-next-puzzle:{}");

/// Puzzles have no word presets, since nobody can reason their way through a list of words.
const PRESETS: &[&str] = &["cowbull", "1a2b", "colours", "baseball", "hitblow"];

const OPTIONS: &[OptionSpec] = &[
    NUMBER,
    option("level", "option-puzzle-level", Kind::Choice(Difficulty::VARIANTS))
        .labelled_as("difficulty"),
    option("rules", "option-rules", Kind::Choice(PRESETS)),
    option("practice", "option-practice", Kind::Flag),
];

pub fn register(catalog: &mut Catalog) {
    catalog.command("puzzle", OPTIONS, read);
    catalog.button(PUZZLE, |()| dealing(PuzzleOptions::default()));
    catalog.button(PUZZLE_UNDER, |rules| {
        dealing(PuzzleOptions { rules: Some(rules), ..Default::default() })
    });
    catalog.button(NEXT_PUZZLE, |game| {
        reading(async move |ctx| {
            ask_before_giving_up(ctx, game, CONFIRM_NEXT).await?;
            deal_next(ctx, game).await
        })
    });
    catalog.button(CONFIRM_NEXT, |game| reading(async move |ctx| deal_next(ctx, game).await));
}

#[derive(Clone, Copy, Default)]
pub struct PuzzleOptions {
    level: Option<Difficulty>,
    rules: Option<Preset>,
    is_practice: bool,
}

fn read(given: Options<'_>) -> Parsed<Command> {
    match (given.text("number")?.map(String::from), given.choice("level")?, given.choice("rules")?)
    {
        (_, _, Some(rules)) if Preset::shape(rules).is_of_words() => {
            Err(Refusal::BadChoice { option: "rules", choices: PRESETS })
        }
        (Some(typed), ..) => Ok(playing(async move |ctx, tx| answer_puzzle(ctx, tx, &typed).await)),
        (None, level, rules) => Ok(dealing(PuzzleOptions {
            level,
            rules,
            is_practice: given.flag("practice")? == Some(true),
        })),
    }
}

/// Resumes the caller's unanswered puzzle, or else deals one.
fn dealing(options: PuzzleOptions) -> Command {
    reading(async move |ctx| deal_puzzle(ctx, options, None).await)
}

pub async fn ask_before_giving_up(
    ctx: ReadContext<'_>,
    game: GameId,
    confirm: ButtonSpec<GameId>,
) -> Handled<()> {
    let (mut reader, confirm) = (ctx.read().await?, confirm.of(game));
    let stored = reachable(*ctx, reader.game(game).await?)?;
    ask_first(*ctx, &mut reader, &stored, Costly::GivingUp, confirm).await
}

/// Gives this puzzle up if it is unanswered, and deals another like it.
async fn deal_next(ctx: ReadContext<'_>, game: GameId) -> Handled {
    let mut reader = ctx.read().await?;
    let preset = reachable(*ctx, reader.game(game).await?)?.game.setup().rules.preset;
    let puzzler = reader.puzzler(ctx.realm(), ctx.caller()).await?;
    drop(reader);
    let is_practice = puzzler.is_some_and(|it| it.practice == Some(Practice::Chosen));
    let options =
        PuzzleOptions { level: puzzler.and_then(|it| it.chosen), rules: Some(preset), is_practice };
    deal_puzzle(ctx, options, Some(game)).await
}

/// A puzzle that is ready, in case the caller has none to resume.
#[derive(Clone)]
struct Deal {
    preset: Preset,
    difficulty: Difficulty,
    puzzle: Puzzle,
    options: PuzzleOptions,
    notice: Option<Phrase>,
    gives_up: Option<GameId>,
}

fn is_warming_up(puzzler: Option<&Puzzler>) -> bool {
    puzzler.map_or(0, |it| it.puzzles + it.practised) < WARM_UP_PUZZLES
}

async fn deal_puzzle(
    ctx: ReadContext<'_>,
    options: PuzzleOptions,
    gives_up: Option<GameId>,
) -> Handled {
    let ticket = ctx.ticket()?;
    let puzzler = ctx.read().await?.puzzler(ctx.realm(), ctx.caller()).await?;
    let rated = puzzler.filter(|it| !is_warming_up(Some(it))).map(|it| difficulty_near(it.rating));
    let difficulty = options.level.or(rated).unwrap_or(Difficulty::Easy);
    let (preset, notice) = match options.rules.unwrap_or(ctx.settings.rules) {
        preset if preset.shape().is_of_words() => {
            (Preset::default(), Some(phrase!("notice-no-word-puzzles")))
        }
        preset => (preset, None),
    };
    let mut rng = ctx.new_rng();
    let puzzle =
        ticket.search(move || puzzle::compose(preset.shape(), difficulty, &mut rng)).await?;
    let deal = Deal { preset, difficulty, puzzle, options, notice, gives_up };
    ctx.transact(async move |ctx, tx| resume_or_begin(ctx, tx, &deal).await).await
}

pub async fn answer_puzzle(ctx: Context<'_>, tx: &mut Tx, typed: &str) -> Handled {
    let none = || refusal!("refused-no-puzzle").offering([PUZZLE.into()]);
    let mut stored = open_puzzle(ctx, tx).await?.ok_or_else(none)?;
    guess_on(ctx, tx, &mut stored, typed).await
}

async fn open_puzzle(ctx: Context<'_>, tx: &mut Tx) -> store::Result<Option<StoredGame>> {
    let Some(puzzler) = tx.puzzler(ctx.realm(), ctx.caller()).await? else {
        return Ok(None);
    };
    Ok(ctx.referee.current_game(tx, puzzler.latest, ctx.now).await?.filter(|it| !it.game.is_over()))
}

async fn resume_or_begin(ctx: Context<'_>, tx: &mut Tx, deal: &Deal) -> Handled {
    let mut notice = deal.notice.clone();
    let (stored, replaces_last) = match open_puzzle(ctx, tx).await? {
        Some(open) if open.game.puzzle_outcome().is_none() && deal.gives_up != Some(open.id) => {
            notice = Some(phrase!("notice-puzzle-resumed"));
            (open, false)
        }
        Some(mut open) => {
            give_up(ctx, tx, &mut open).await?;
            (begin_puzzle(ctx, tx, deal).await?, deal.gives_up == Some(open.id))
        }
        None => (begin_puzzle(ctx, tx, deal).await?, false),
    };
    note_move(ctx, tx, &stored).await?;
    let plan = if replaces_last { ctx.plan_for(&stored, Intent::Switch) } else { Plan::default() };
    let reply = Reply::board(ctx.report(tx, &stored, plan).await?);
    Ok(notice.into_iter().fold(reply, Reply::headed_by))
}

async fn begin_puzzle(ctx: Context<'_>, tx: &mut Tx, deal: &Deal) -> store::Result<StoredGame> {
    let (place, caller) = (ctx.request.place, &ctx.request.caller);
    let clues = Vec::from_iter(deal.puzzle.clues.iter().map(|&(guess, _)| guess));
    let opened = Game::puzzle(
        (deal.preset, deal.difficulty),
        (deal.puzzle.secret, &clues),
        caller.id,
        place.realm.venue(),
        ctx.now,
    );
    let stored = open_game(tx, place, ctx.origin(), opened, std::slice::from_ref(caller)).await?;
    let before = tx.puzzler(place.realm, caller.id).await?;
    let (rating, puzzles, practised) =
        before.map(|it| (it.rating, it.puzzles, it.practised)).unwrap_or_default();
    let practice = match deal.options.is_practice {
        true => Some(Practice::Chosen),
        false => is_warming_up(before.as_ref()).then_some(Practice::WarmUp),
    };
    let puzzler = Puzzler {
        rating,
        puzzles,
        practised,
        practice,
        latest: stored.id,
        change: None,
        chosen: deal.options.level,
    };
    tx.save_puzzler(place.realm, caller.id, puzzler).await?;
    Ok(stored)
}
