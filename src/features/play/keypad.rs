//! Guessing by taps. What is typed so far travels in the keys' ids, so a tap writes nothing.

use super::{
    buttons::KEYPAD,
    current::note_move,
    finding::{button_game, reachable, too_late},
    guessing::{game_to_guess_in, guess_through},
};
use crate::{
    community::notes::Notes,
    engine::{Face, catalog::Argument, screens::symbols},
    features::prelude::*,
    rules::draft::{Draft, Stroke},
};

/// A key belongs to a keypad that shows this draft.
const KEY: ButtonSpec<(GameId, Draft, Stroke)> = button("key:{}", "").styled(Style::Sign);
const ENTER: ButtonSpec<(GameId, Draft)> =
    button("enter:{}", "button-enter").styled(Style::Inviting);
pub const KEYPAD_NOTES: ButtonSpec<GameId> = button("keypad-notes:{}", "button-notes");

pub const EMPTY_KEYPAD: Face = |view| keypad(view, Draft::default());

pub fn register(catalog: &mut Catalog) {
    catalog.button(KEYPAD, |game| playing(async move |ctx, tx| open_keypad(ctx, tx, game).await));
    catalog.button(KEY, |(game, draft, stroke)| {
        reading(async move |ctx| tap(ctx, game, draft, stroke).await)
    });
    catalog.button(ENTER, |(game, draft)| {
        playing(async move |ctx, tx| {
            let stored = &mut button_game(ctx, tx, game).await?;
            guess_through(ctx, tx, stored, &draft.to_string(), Intent::Enter, EMPTY_KEYPAD).await
        })
    });
}

impl Argument for Stroke {
    fn write(&self) -> String {
        match *self {
            Self::Sign(sign) => char::from(sign).into(),
            Self::Back => "back".into(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text.as_bytes() {
            b"back" => Some(Self::Back),
            &[sign] => Some(Self::Sign(sign)),
            _ => None,
        }
    }
}

async fn open_keypad(ctx: Context<'_>, tx: &mut Tx, game: GameId) -> Handled {
    let stored = game_to_guess_in(ctx, tx, game).await?;
    if stored.game.setup().rules.shape.is_of_words() {
        return Err(refusal!("refused-no-keypad").into());
    }
    stored.game.admits_typing(ctx.caller())?;
    note_move(ctx, tx, &stored).await?;
    Ok(Reply::faced(ctx.switched_report(tx, &stored).await?.into(), EMPTY_KEYPAD))
}

async fn tap(ctx: ReadContext<'_>, game: GameId, draft: Draft, stroke: Stroke) -> Handled {
    let mut reader = ctx.read().await?;
    let stored = reachable(*ctx, reader.game(game).await?)?;
    if stored.game.is_over() {
        return Err(too_late(*ctx, &mut reader, &stored).await?.into());
    }
    stored.game.admits_typing(ctx.caller())?;
    let typed = draft.after(stroke).filter(|&it| stored.game.setup().rules.shape.can_begin(it));
    let report = ctx.switched_report(&mut reader, &stored).await?;
    Ok(Reply::on_game(report, move |view| keypad(view, typed.unwrap_or_default())))
}

fn keypad(view @ GameView { words, report }: GameView<'_>, draft: Draft) -> Screen {
    let (id, shape) = (report.id, report.sight.setup.rules.shape);
    let played = report.sight.open_board().map(|board| &board.guesses[..]).unwrap_or_default();
    let is_allowed = |it: Draft| {
        shape.can_begin(it) && played.iter().all(|guess| guess.code.to_string() != it.to_string())
    };
    let key = |stroke, label| Key {
        is_enabled: draft.after(stroke).is_some_and(is_allowed),
        ..Key::new(KEY.of((id, draft, stroke)), label)
    };
    let places =
        (0..shape.len()).map(|place| draft.signs().get(place).map_or('_', |&it| it.into()));
    let typed = Vec::from_iter(places.map(String::from)).join(" ");

    let mut screen = view.frame();
    screen.body = paragraphs([screen.body, format!("⌨️ **`{typed}`**")]);
    let signs =
        shape.keypad().into_iter().map(|sign| key(Stroke::Sign(sign), label(sign, &report.notes)));
    let enter =
        Key { is_enabled: draft.signs().len() == shape.len(), ..words.key(ENTER.of((id, draft))) };
    let aids = words.keys([view.button(KEYPAD_NOTES), view.hint_button()].into_iter().flatten());
    screen.with_rows(signs).with_row([key(Stroke::Back, "⌫".into()), enter].into_iter().chain(aids))
}

fn label(sign: u8, notes: &Notes) -> String {
    let marks = [(&notes.crossed_out, " ✗"), (&notes.ticked_in, " ✓")];
    symbols::key(sign)
        + &String::from_iter(marks.into_iter().filter(|it| it.0.has(sign.into())).map(|it| it.1))
}
