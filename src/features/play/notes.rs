//! A player's notes, and the form in which they are written.

use super::{
    buttons::NOTES,
    finding::live_button_game,
    guessing::game_to_guess_in,
    keypad::{EMPTY_KEYPAD, KEYPAD_NOTES},
};
use crate::{
    community::notes::{Ideas, Marks, Notes},
    engine::{
        Face,
        screens::{Field, Input, Prompt, Tick, board::rows_so_far, mistake, symbols},
    },
    features::prelude::*,
    rules::{Shape, limits::MAX_TYPED_CHARS},
    store::NotesKey,
};

/// Each form leads back to the screen from which it was opened.
const BESIDE_BOARD: Id<GameId> = id("notes:{}");
const BESIDE_KEYPAD: Id<GameId> = id("keypad-notes:{}");

pub fn register(catalog: &mut Catalog) {
    catalog.button(NOTES, |game| opening(game, BESIDE_BOARD));
    catalog.button(KEYPAD_NOTES, |game| opening(game, BESIDE_KEYPAD));
    catalog.form(BESIDE_BOARD, |game, given| saving(game, given, NOTES, |view| view.board()));
    catalog.form(BESIDE_KEYPAD, |game, given| saving(game, given, KEYPAD_NOTES, EMPTY_KEYPAD));
}

fn opening(game: GameId, form: Id<GameId>) -> Command {
    let id = form.of(game);
    playing(async move |ctx, tx| {
        let stored = game_to_guess_in(ctx, tx, game).await?;
        stored.game.admits_typing(ctx.caller())?;
        Ok(Reply::on_game(ctx.private_report(tx, &stored).await?, move |view| {
            view.notes_form(id.clone())
        }))
    })
}

/// The marks can be read only once the game's alphabet is known.
fn saving(
    game: GameId,
    given: Options<'_>,
    retry: ButtonSpec<GameId>,
    face: Face,
) -> Parsed<Command> {
    let text = |name| given.text(name).map(Option::unwrap_or_default);
    let ideas = if text("ideas")?.trim().is_empty() { None } else { given.label("ideas")? };
    let (crossed_out, ticked_in, retry) =
        (text("out")?.to_owned(), text("in")?.to_owned(), retry.of(game));
    Ok(playing(async move |ctx, tx| {
        let stored = live_button_game(ctx, tx, game).await?;
        stored.game.admits_typing(ctx.caller())?;
        let sight = stored.game.seen_by(Viewer::Player(ctx.caller()));
        let read = |typed| {
            read_marks(sight.setup.rules.shape, typed).map_err(|it| it.offering([retry.clone()]))
        };
        let notes = Notes { crossed_out: read(&crossed_out)?, ticked_in: read(&ticked_in)?, ideas };
        tx.save_notes(NotesKey::of(game, &sight).ok_or(Foul::Over)?, &notes).await?;
        Ok(Reply::faced(ctx.switched_report(tx, &stored).await?.into(), face))
    }))
}

fn read_marks(shape: Shape, typed: &str) -> Result<Marks, Refusal> {
    Marks::read(shape, typed).map_err(|error| {
        let say = move |words| lines([mistake(words, error, shape), say!(words, "refused-marks")]);
        Refusal::Because(Phrase::new("refused-marks", say))
    })
}

impl GameView<'_> {
    fn notes_form(self, id: String) -> Prompt {
        let (words, sight, notes) = (self.words, &self.report.sight, &self.report.notes);
        let shape = sight.setup.rules.shape;
        let marks = |marks: &Marks| {
            if shape.is_of_words() {
                return Input::Text { typed: Some(marks.0.clone()), max_chars: MAX_TYPED_CHARS };
            }
            let tick = |sign: u8| Tick {
                sign: sign.into(),
                label: symbols::key(sign),
                is_ticked: marks.has(sign.into()),
            };
            Input::Ticks(shape.keypad().into_iter().map(tick).collect())
        };
        let field = |name, input| Field {
            name,
            label: say!(words, &format!("form-notes-{name}")),
            hint: say!(words, &format!("edit-hint-{name}")),
            is_required: false,
            input,
        };
        let ideas = Input::Text {
            typed: notes.ideas.as_ref().map(|it| it.as_str().into()),
            max_chars: Ideas::MAX_CHARS,
        };
        Prompt {
            id,
            is_secret: false,
            title: say!(words, "form-notes"),
            intro: rows_so_far(words, &sight.open_clues()),
            fields: vec![
                field("out", marks(&notes.crossed_out)),
                field("in", marks(&notes.ticked_in)),
                field("ideas", ideas),
            ],
        }
    }
}
