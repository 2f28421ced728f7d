//! The form, and the check of what was put in it.

use strum::VariantArray;

use super::{
    draft::{Draft, Piece, Pieces},
    plan::{Plan, Times},
    preview::preview,
    standing::Standing,
};
use crate::{
    engine::{
        HandlerError, PickedChannel,
        screens::{Field, Input, Prompt, Tick},
    },
    features::{events::contests::Prize, prelude::*},
};

const LONGEST_ZONE: u16 = 60;

pub const SET_UP: ButtonSpec<()> = button("go:setup", "button-setup").styled(Style::Primary);
/// Opens the form with what was typed into it last.
pub const EDIT_DRAFT: ButtonSpec<()> = button("setup:edit", "button-edit");
const FORM: Id<()> = id("setup");

pub fn register(catalog: &mut Catalog) {
    catalog.command("cowbull-admin setup", &[], |_| Ok(afresh())).limit_to(Access::Managers);
    catalog.button(SET_UP, |()| afresh());
    catalog.button(EDIT_DRAFT, |()| {
        reading(async |ctx| {
            let draft = ctx.read().await?.setup_draft(ctx.realm(), ctx.caller()).await?;
            open(ctx, draft).await
        })
    });
    catalog.form(FORM, |(), given| submit(given));
}

fn afresh() -> Command {
    reading(async |ctx| open(ctx, None).await)
}

async fn open(ctx: ReadContext<'_>, draft: Option<Draft>) -> Handled {
    ctx.require_manager()?;
    let standing = Standing::of(&mut ctx.read().await?, ctx.realm()).await?;
    let draft = draft.unwrap_or_else(|| standing.as_draft(*ctx));
    Ok(Reply::to_caller(move |words| prompt(words, &draft)))
}

fn prompt(words: Words, draft: &Draft) -> Prompt {
    let field = |name: &'static str, is_required, input| Field {
        name,
        label: say!(words, &format!("form-{name}")),
        hint: say!(words, &format!("setup-hint-{name}")),
        is_required,
        input,
    };
    let text = |typed: &str, max_chars| Input::Text { typed: Some(typed.into()), max_chars };
    let tick = |&it: &Piece| Tick {
        sign: it.sign(),
        label: it.label(words),
        is_ticked: draft.pieces.has(it),
    };
    Prompt {
        id: FORM.of(()),
        is_secret: false,
        title: say!(words, "button-setup"),
        intro: String::new(),
        fields: vec![
            field("channel", true, Input::Channel(draft.channel)),
            field("zone", true, text(&draft.zone, LONGEST_ZONE)),
            field("turn-on", false, Input::Ticks(Piece::VARIANTS.iter().map(tick).collect())),
            field("prize", false, text(&draft.prize, Prize::MAX_CHARS)),
        ],
    }
}

fn submit(given: Options<'_>) -> Parsed<Command> {
    let text = |name| Ok::<_, Refusal>(given.text(name)?.unwrap_or_default().trim().to_owned());
    let (picked, zone, prize) = (given.channel("channel")?, text("zone")?, text("prize")?);
    let pieces = Pieces::of_signs(&text("turn-on")?);
    Ok(writing(async move |ctx, tx| {
        ctx.require_manager()?;
        // A terminal has no list of channels.
        let picked = picked.unwrap_or(ctx.request.place.channel.into());
        let mending_link = ctx.request.hierarchy.as_ref().and_then(|it| it.mending_link.clone());
        let (at, channel, parent) = (ctx.now, picked.id, picked.parent);
        let mut draft =
            Draft { at, channel, parent, zone, pieces, prize, is_checked: false, mending_link };
        let standing = Standing::of(tx, ctx.realm()).await?;
        let plan = match check_channel(ctx, picked) {
            Ok(()) => Plan::of(ctx, tx, draft.clone(), Times::of(&standing), standing).await,
            Err(refusal) => Err(refused("channel", refusal)),
        };
        draft.is_checked = plan.is_ok();
        tx.save_setup_draft(ctx.realm(), ctx.caller(), &draft).await?;
        Ok(preview(plan?, Placement::PRIVATE))
    }))
}

fn check_channel(ctx: Context<'_>, picked: PickedChannel) -> Result<(), Refusal> {
    picked.is_open_to_picker.then_some(()).ok_or(refusal!("refused-not-your-channel"))?;
    picked.posting.map_err(Refusal::CannotPost)?;
    ctx.settings.allows(picked.id, picked.parent).then_some(()).ok_or(Refusal::ChannelNotAllowed)
}

pub fn refused(part: &'static str, cause: impl Into<HandlerError>) -> HandlerError {
    cause.into().in_part(part, EDIT_DRAFT.into())
}
