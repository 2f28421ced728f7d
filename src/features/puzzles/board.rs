//! A puzzle with its clues.

use super::{
    rating::{puzzler_on, rate},
    store::Puzzler,
};
use crate::{
    engine::{
        Costly,
        catalog::Argument,
        screens::{
            Rows,
            board::{HintKind, numbered_rows},
        },
    },
    features::{
        play::{GUESS, KEYPAD, NOTES},
        prelude::*,
    },
    rules::{
        clue::Breach,
        game::{Effect, PuzzleTerms},
    },
};

/// With no part given, the explanation begins at its first step.
pub const EXPLAIN: ButtonSpec<(GameId, Option<Unfolded>)> = button("explain:{}", "button-explain");
pub const NEXT_PUZZLE: ButtonSpec<GameId> = button("next-puzzle:{}", "button-new-puzzle");

/// How much of a puzzle's explanation is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfolded {
    /// Steps count from 0.
    Step(usize),
    All,
}

impl Argument for Unfolded {
    fn write(&self) -> String {
        if let Self::Step(step) = self { step.to_string() } else { "all".into() }
    }

    fn read(text: &str) -> Option<Self> {
        if text == "all" { Some(Self::All) } else { text.parse().ok().map(Self::Step) }
    }
}

pub struct PuzzleMode;

#[async_trait]
impl ModeHandler for PuzzleMode {
    async fn view(&self, db: &mut Reader, viewing: Viewing<'_>) -> Result<Arc<dyn ModeView>> {
        Ok(Arc::new(PuzzleView(puzzler_on(db, viewing.stored).await?)))
    }

    async fn changed(
        &self,
        tx: &mut Tx,
        puzzle: &StoredGame,
        _: &[Effect],
        _: Timestamp,
    ) -> Result<()> {
        rate(tx, puzzle).await
    }

    async fn warning(
        &self,
        db: &mut Reader,
        puzzle: &StoredGame,
        _: PlayerId,
        costly: Costly,
    ) -> Result<Option<Phrase>> {
        let is_rated = puzzler_on(db, puzzle).await?.is_some_and(|it| it.practice.is_none());
        Ok((is_rated && puzzle.game.puzzle_outcome().is_none()).then(|| match costly {
            Costly::Hint => phrase!("confirm-puzzle-hint"),
            Costly::GivingUp => phrase!("confirm-puzzle"),
        }))
    }
}

struct PuzzleView(Option<Puzzler>);

impl ModeView for PuzzleView {
    fn body(&self, view: GameView<'_>) -> String {
        let sight = &view.report.sight;
        let stakes = self.0.map(|it| it.stakes(view.words, sight.is_over())).unwrap_or_default();
        sight.setup.mode.puzzle().map(|terms| view.puzzle(terms, stakes)).unwrap_or_default()
    }

    fn buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        let answering =
            [view.button(GUESS), view.button(KEYPAD), view.button(NOTES), view.hint_button()];
        let answering = answering.into_iter().filter(|_| !view.report.sight.is_over());
        answering
            .chain([Some(EXPLAIN.of((view.report.id, None))), view.button(NEXT_PUZZLE)])
            .collect()
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay { play: say!(view.words, "puzzle-task"), time: view.deadline("board-idle-own") }
    }

    fn too_late(&self, game: GameId) -> (Foul, Option<Button>) {
        (Foul::Over, Some(NEXT_PUZZLE.of(game)))
    }

    /// A puzzle's best guess is its answer.
    fn first_hint(&self) -> HintKind {
        HintKind::Nudge
    }

    fn hint_cost(&self, view: GameView<'_>) -> String {
        let is_practice = self.0.is_some_and(|it| it.practice.is_some());
        if is_practice { String::new() } else { say!(view.words, "hint-gives-up") }
    }
}

impl GameView<'_> {
    fn puzzle(self, terms: PuzzleTerms, stakes: String) -> String {
        let (words, sight) = (self.words, &self.report.sight);
        let Some(board) = sight.boards.first() else { return String::new() };
        let level = say!(words, &format!("puzzle-{}", <&str>::from(terms.difficulty)));
        let task =
            (!sight.is_over()).then(|| lines([say!(words, "puzzle-task"), self.code_rule()]));
        let clues = lines(numbered_rows(words, &sight.clues_of(board)));
        paragraphs([
            lines([level, task.unwrap_or_default()]),
            clues,
            lines([self.last_answer(board, "puzzle-solved"), self.secret(board), stakes]),
        ])
    }

    /// Words a right answer with the message `praise`, and names a clue that a wrong one does not fit.
    pub fn last_answer(self, board: &SeenBoard, praise: &str) -> String {
        let clues = self.report.sight.clues_of(board);
        let Some(answer) = board.guesses[clues.len()..].last() else { return String::new() };
        match Breach::find(answer.code, clues) {
            None => say!(self.words, praise),
            Some(breach) => join(["❌".into(), self.words.breach(breach, Rows::Clues)], " "),
        }
    }
}
