//! Disqualifying and reinstating. After an event's end, its list, role and points are corrected in
//! the same transaction, and the correction is posted from the outbox.

use super::{
    browsing::SHOW_EVENT,
    contests::{Contest, Scope, Scoring, Title, correct_list, running_contest},
    event,
    event::{DAYS_TO_CORRECT, Event, EventId, EventState, Ruling},
    finding::{event_here, event_over, suggest_events, unknown_event},
    list_view::event_line,
    tournaments::{leave_tournament, rule_in_tournament},
};
use crate::{
    community::log::LogEntry, engine::screens::PLAY_ALONE, features::prelude::*,
    rules::game::Ladder,
};

const RULING: ButtonSpec<(EventId, PlayerId, Ruling)> = button("ruling:{}", "button-disqualify");

/// `admin` answers these two, which follow a disqualification.
pub const CLEAR_AND_BLOCK: ButtonSpec<PlayerId> =
    button("clear-and-block:{}", "button-clear-and-block").styled(Style::Danger);
pub const BLOCK_ONLY: ButtonSpec<PlayerId> = button("block:{}", "button-block-only");

const RULED: OptionSpec = option(
    "name",
    "option-ruled-event",
    Kind::Suggested(|app, typing| suggest_events(app, typing, Event::takes_rulings)),
);
const DISQUALIFY: &[OptionSpec] =
    &[option("player", "option-disqualify-player", Kind::Person).required(), RULED];
const REINSTATE: &[OptionSpec] =
    &[option("player", "option-unblock-player", Kind::Person).required(), RULED];

pub fn register(catalog: &mut Catalog) {
    catalog
        .command("contest disqualify", DISQUALIFY, |it| ruling_by_name(Ruling::Disqualify, it))
        .limit_to(Access::Servers);
    catalog
        .command("contest reinstate", REINSTATE, |it| ruling_by_name(Ruling::Reinstate, it))
        .limit_to(Access::Servers);
    catalog.button(RULING, |(id, player, ruling)| {
        writing(async move |ctx, tx| {
            ctx.require_organiser()?;
            let event = event_here(ctx, tx, id).await?;
            rule_on(ctx, tx, ruling, event, player).await
        })
    });
}

/// Lists the events that a ruling could mean. Just after a season has ended, its name
/// alone could mean that season or the next.
async fn events_meant(
    ctx: Context<'_>,
    db: &mut Reader,
    title: Option<&Title>,
    player: PlayerId,
) -> Handled<Vec<Event>> {
    let events = db.events(ctx.realm()).await?;
    let open = events.iter().filter(|it| it.takes_rulings(ctx.now));
    let first = match title {
        None => Event::Contest(running_contest(ctx, db, None).await?),
        Some(_) => {
            event::pick(&events, title).cloned().ok_or_else(|| unknown_event(open.clone()))?
        }
    };
    let mut meant = vec![];
    if title.is_none_or(|typed| typed.is(first.name().as_str())) {
        for event in open.filter(|it| first.name().is(it.name().as_str())) {
            if is_out(db, event, player).await?.is_some() {
                meant.push(event.clone());
            }
        }
    }
    Ok(if meant.is_empty() { vec![first] } else { meant })
}

fn which_event(words: Words, ruling: Ruling, player: &Member, events: &[Event]) -> Screen {
    let question =
        say!(words, &format!("which-to-{ruling}"), name = words.name(Some(&player.name)));
    let keys =
        events.iter().map(|it| Key::new(RULING.of((it.id(), player.id, ruling)), it.title()));
    let listed = words.list(events.iter().map(|it| event_line(words, it)), ROOM);
    Screen::private(paragraphs([question, listed])).with_rows(keys)
}

pub async fn rule_on(
    ctx: Context<'_>,
    tx: &mut Tx,
    ruling: Ruling,
    event: Event,
    player: PlayerId,
) -> Handled {
    if !event.takes_rulings(ctx.now) {
        return Err(match event.state() {
            EventState::Finished => {
                refusal!("refused-too-late-to-correct", days = DAYS_TO_CORRECT).into()
            }
            _ => event_over().into(),
        });
    }
    let name = tx.names(ctx.realm(), vec![player]).await?.remove(&player);
    match (ruling, is_out(tx, &event, player).await?) {
        (Ruling::Disqualify, _) if name.is_none() => {
            return Err(refusal!("refused-not-a-player").into());
        }
        (Ruling::Disqualify, None) => return Err(refusal!("refused-not-in-event").into()),
        // A second press changes nothing more.
        (Ruling::Disqualify, Some(true)) => {}
        (Ruling::Reinstate, None | Some(false)) => {
            return Err(refusal!("refused-not-disqualified").into());
        }
        (Ruling::Reinstate, _) if tx.block(ctx.realm(), player, ctx.now).await?.is_some() => {
            return Err(refusal!("refused-still-blocked").into());
        }
        _ => carry_out(ctx, tx, ruling, &event, player).await?,
    }
    let may_block = ruling == Ruling::Disqualify
        && ctx.require_manager().is_ok()
        && tx.block(ctx.realm(), player, ctx.now).await?.is_none();
    let to_block = may_block.then_some(player);
    Ok(Reply::to_caller(move |words| ruled(words, ruling, name.as_ref(), &event, to_block)))
}

async fn carry_out(
    ctx: Context<'_>,
    tx: &mut Tx,
    ruling: Ruling,
    event: &Event,
    player: PlayerId,
) -> Handled<()> {
    match (event, ruling) {
        (Event::Tournament(it), _) => {
            rule_in_tournament(ctx.referee, tx, ruling, it.clone(), player, ctx.now).await?
        }
        (Event::Contest(Contest { frozen: true, .. }), _) => {
            tx.set_out_of_list(event.id(), player, ruling == Ruling::Disqualify).await?;
            correct_list(tx, event, ctx.now).await?;
        }
        (Event::Contest(it), Ruling::Disqualify) => tx.disqualify(it.id, player).await?,
        (Event::Contest(it), Ruling::Reinstate) => tx.reinstate(it.id, player).await?,
    }
    let kind =
        if ruling == Ruling::Disqualify { LogKind::Disqualified } else { LogKind::Reinstated };
    Ok(ctx.log(tx, LogEntry { event: event.title(), ..kind.to_player(player) }).await?)
}

/// Takes someone who has just been blocked out of every event that is not over.
pub async fn take_out_of_events(ctx: Context<'_>, tx: &mut Tx, player: PlayerId) -> Handled<()> {
    if tx.names(ctx.realm(), vec![player]).await?.is_empty() {
        return Ok(());
    }
    for event in tx.live_events(ctx.realm()).await? {
        match &event {
            _ if is_out(tx, &event, player).await? != Some(false) => {}
            Event::Tournament(it) if it.stage.takes_entrants() => {
                leave_tournament(ctx, tx, it, player).await?
            }
            _ => carry_out(ctx, tx, Ruling::Disqualify, &event, player).await?,
        }
    }
    Ok(())
}

/// Gives nothing if the player has no part in the event. Everyone has one in a running contest.
pub async fn is_out(db: &mut Reader, event: &Event, player: PlayerId) -> Handled<Option<bool>> {
    Ok(match event {
        Event::Contest(it) if it.frozen => db.is_out_of_list(event.id(), player).await?,
        Event::Contest(it) => Some(db.is_disqualified(it.id, player).await?),
        Event::Tournament(it) if db.had_entry_in(it.id, player).await? => Some(true),
        Event::Tournament(it) => db
            .entries(it)
            .await?
            .iter()
            .find(|it| it.player == Some(player))
            .map(|it| it.out_from.is_some()),
    })
}

fn ruled(
    words: Words,
    ruling: Ruling,
    name: Option<&Name>,
    event: &Event,
    to_block: Option<PlayerId>,
) -> Screen {
    let key =
        if ruling == Ruling::Disqualify { "contest-disqualified" } else { "contest-reinstated" };
    let correction =
        (event.state() == EventState::Finished).then(|| say!(words, "event-corrected"));
    let done = say!(words, key, name = words.name(name), contest = escape(&event.title()));
    let offer = to_block.map(|_| say!(words, "offer-to-block")).unwrap_or_default();
    let further = to_block.into_iter().flat_map(|it| [CLEAR_AND_BLOCK.of(it), BLOCK_ONLY.of(it)]);
    Screen::private(paragraphs([lines([done, correction.unwrap_or_default()]), offer]))
        .with_row(words.keys(further))
        .with_row([words.key(SHOW_EVENT.of(event.id()))])
}

pub fn ruling_button(ruling: Ruling, event: EventId, player: PlayerId) -> Button {
    let button = RULING.of((event, player, ruling));
    if ruling == Ruling::Reinstate { button.labelled("button-reinstate") } else { button }
}

/// With no title, it means the one running contest, or the season before it.
fn ruling_by_name(ruling: Ruling, given: Options<'_>) -> Parsed<Command> {
    let (player, title) = (given.required("player", Options::member)?, given.label("name")?);
    Ok(writing(async move |ctx, tx| {
        ctx.require_organiser()?;
        let events = events_meant(ctx, tx, title.as_ref(), player.id).await?;
        match &events[..] {
            [only] => rule_on(ctx, tx, ruling, only.clone(), player.id).await,
            _ => Ok(Reply::to_caller(move |words| which_event(words, ruling, &player, &events))),
        }
    }))
}

/// Someone who is out of a contest could still take a shared board's win from the others.
pub async fn require_qualified(ctx: Context<'_>, tx: &mut Tx, stored: &StoredGame) -> Handled<()> {
    let (setup, player) = (stored.game.setup(), ctx.caller());
    let facts = setup.mode.facts();
    let is_shared = facts.boards == Visibility::Public && facts.ladder == Some(Ladder::Wins);
    if !(is_shared && stored.game.unranked().is_none()) {
        return Ok(());
    }
    for contest in tx.running_contests(stored.place.realm, ctx.now).await? {
        let is_here =
            [Some(stored.place.channel), ctx.request.parent].contains(&Some(contest.place.channel));
        let counts = (is_here || contest.terms.scope == Scope::Server)
            && contest.terms.scoring != Scoring::Daily
            && contest.terms.rules.is_none_or(|only| only == setup.rules.preset);
        if counts && tx.is_disqualified(contest.id, player).await? {
            let refusal = refusal!("refused-disqualified", contest = escape(&contest.title()));
            return Err(refusal.offering([PLAY_ALONE.into()]).into());
        }
    }
    Ok(())
}
