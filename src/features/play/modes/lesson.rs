//! The guided first game, which explains each score.

use super::solo::Solo;
use crate::{
    engine::screens::{MENU, board::PLAY_AGAIN},
    features::{
        play::{options::GameOptions, starting::start_one_board},
        prelude::*,
    },
    rules::{
        Score,
        game::Guess,
        limits::{Attempts, Digits},
        variant::{Guessing, Keeper, Variant},
    },
    solver::Position,
};

pub const LEARN: ButtonSpec<()> = button("go:learn", "button-learn").styled(Style::Inviting);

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

pub fn register(catalog: &mut Catalog) {
    catalog.mode(ModeKind::Lesson, &Lesson);
    catalog.button(LEARN, |()| playing(learn));
}

async fn learn(ctx: Context<'_>, tx: &mut Tx) -> Handled {
    start_one_board(ctx, tx, Mode::Lesson, GameOptions { variant: LESSON, minutes: None }).await
}

struct Lesson;

#[async_trait]
impl ModeHandler for Lesson {
    async fn view(&self, _: &mut Reader, _: Viewing<'_>) -> Result<Arc<dyn ModeView>> {
        Ok(Arc::new(Self))
    }

    async fn play_again(&self, ctx: Context<'_>, tx: &mut Tx, _: &StoredGame) -> Handled {
        learn(ctx, tx).await
    }
}

impl ModeView for Lesson {
    fn buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        if view.report.sight.is_over() {
            vec![Some(MENU.into()), view.button(PLAY_AGAIN)]
        } else {
            view.usual_buttons()
        }
    }
    fn body(&self, view: GameView<'_>) -> String {
        view.lesson()
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        Solo.how_to_play(view)
    }
}

impl GameView<'_> {
    fn lesson(self) -> String {
        let (words, sight) = (self.words, &self.report.sight);
        let Some(board) = sight.boards.first() else { return String::new() };
        match board.guesses.last() {
            _ if sight.is_over() => {
                let done = board.is_solved().then(|| say!(words, "lesson-done"));
                paragraphs([self.one_own_board(String::new()), done.unwrap_or_default()])
            }
            None => paragraphs([say!(words, "lesson-start"), self.code_rule()]),
            Some(last) => {
                paragraphs([self.rows(board, ROOM), self.meaning(last), self.codes_left(board)])
            }
        }
    }

    fn meaning(self, guess: &Guess) -> String {
        let words = self.words;
        let digits = join(guess.code.digits().iter().map(|digit| format!("**{digit}**")), ", ");
        match guess.score {
            Score { exact: 0, misplaced: 0 } => say!(words, "lesson-none", digits = digits),
            Score { exact, misplaced } if exact + misplaced == 3 => {
                say!(words, "lesson-all", exact = exact)
            }
            Score { exact, misplaced: 0 } => {
                say!(words, "lesson-placed", digits = digits, exact = exact)
            }
            Score { exact: 0, misplaced } => {
                say!(words, "lesson-misplaced", digits = digits, misplaced = misplaced)
            }
            Score { .. } => say!(words, "lesson-both", digits = digits),
        }
    }

    fn codes_left(self, board: &SeenBoard) -> String {
        let count = Position::after(self.report.sight.setup.rules.shape, &board.clues()).possible();
        say!(self.words, "lesson-left", count = count)
    }
}
