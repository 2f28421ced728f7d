//! The one public board of a together game or a hosted one.

use std::collections::BTreeMap;

use crate::{
    features::{
        play::ending::{Ending, points_paid},
        prelude::*,
        results::points::{Award, FOR_NARROWING, FOR_THE_LAST_GUESS, share_found_out},
    },
    rules::game::{Cause, SeatNo, Sight},
    solver,
    store::aside,
};

pub struct SharedBoard {
    ending: Ending,
    /// This seat narrowed the board down most, with its share of all that was learnt in percent.
    credit: Option<(SeatNo, u8)>,
}

impl SharedBoard {
    pub async fn of(db: &mut Reader, viewing: Viewing<'_>) -> Result<Arc<dyn ModeView>> {
        let ending = Ending::of(db, viewing).await?;
        // Where there are points, they say who found out what.
        let credit = if ending.awards.is_empty() { credit(viewing.sight).await? } else { None };
        Ok(Arc::new(Self { ending, credit }))
    }

    fn closing(
        &self,
        view @ GameView { words, .. }: GameView<'_>,
        board: &SeenBoard,
        cause: Cause,
    ) -> String {
        let credit = self.credit.map(|(seat, percent)| {
            say!(words, "shared-credit", name = view.name(seat), percent = percent)
        });
        let result =
            lines([view.verdict(board, cause), view.secret(board), credit.unwrap_or_default()]);
        paragraphs([result, self.points(view, board)])
    }

    fn points(&self, view @ GameView { words, .. }: GameView<'_>, board: &SeenBoard) -> String {
        const ROOM_FOR_POINTS: usize = 500;
        if self.ending.awards.is_empty() {
            return String::new();
        }
        let line = |&(seat, award): &(SeatNo, Award)| {
            let is_last = board.guesses.last().is_some_and(|it| it.by == seat);
            let percent = share_found_out(award.earned, is_last);
            let parts = [
                Some(format!("{} {}", view.name(seat), points_paid(words, award))),
                (percent > 0).then(|| say!(words, "points-found-out", percent = percent)),
                is_last.then(|| say!(words, "points-last-guess")),
            ];
            join(parts.into_iter().flatten(), " · ")
        };
        let rule =
            say!(words, "points-rule-shared", last = FOR_THE_LAST_GUESS, shared = FOR_NARROWING);
        lines([words.list(self.ending.awards.iter().map(line), ROOM_FOR_POINTS), rule])
    }
}

/// Only the public ending gets credit, and only if several people guessed. It is shown once,
/// whereas anyone can ask to see it privately again and again.
async fn credit(sight: &Sight) -> Result<Option<(SeatNo, u8)>> {
    let [board] = &sight.boards[..] else { return Ok(None) };
    let several = board.guesses.windows(2).any(|pair| pair[0].by != pair[1].by);
    if !(several && board.is_solved() && sight.viewer == Viewer::Public) {
        return Ok(None);
    }
    let (shape, clues) = (sight.setup.rules.shape, board.clues());
    let mut bits: BTreeMap<SeatNo, f64> = BTreeMap::new();
    for (guess, told) in
        board.guesses.iter().zip(aside(move || solver::narrowing(shape, &clues)).await?)
    {
        *bits.entry(guess.by).or_default() += told;
    }
    let in_all: f64 = bits.values().sum();
    let most = bits.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
    Ok(most.map(|(seat, bits)| (seat, (100.0 * bits / in_all).round() as u8)))
}

impl ModeView for SharedBoard {
    fn body(&self, view @ GameView { words, report }: GameView<'_>) -> String {
        let (sight, is_hosted) = (&report.sight, report.sight.setup.mode == Mode::Hosted);
        let Some(board) = sight.boards.first() else { return String::new() };
        let (opening, closing) = match sight.phase {
            Phase::Ended { cause, .. } => {
                (is_hosted.then_some("hosted-by"), self.closing(view, board, cause))
            }
            _ if view.is_unplayed() => (
                Some(if is_hosted { "hosted-start" } else { "together-start" }),
                lines([view.code_rule(), view.attempts(0)]),
            ),
            _ => (None, view.attempts(board.guesses.len())),
        };
        let opening = opening.map(|key| say!(words, key, name = view.name(SeatNo::STARTER)));
        let next_host = sight.winner.filter(|_| is_hosted);
        let offer = next_host.map(|it| say!(words, "hosted-next", name = view.side_name(it)));
        self.ending.after(
            words,
            paragraphs([
                opening.unwrap_or_default(),
                view.rows(board, ROOM),
                closing,
                offer.unwrap_or_default(),
            ]),
        )
    }

    fn buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        view.usual_buttons()
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        let play = match view.report.sight.setup.mode {
            Mode::Hosted => say!(view.words, "rules-hosted", name = view.name(SeatNo::STARTER)),
            _ => say!(view.words, "rules-together"),
        };
        HowToPlay { play, time: view.deadline("board-idle") }
    }
}
impl GameView<'_> {
    /// Says how a game of one board ended.
    pub fn verdict(self, board: &SeenBoard, cause: Cause) -> String {
        let words = self.words;
        match (self.report.sight.winner, cause) {
            (Some(winner), _) => {
                say!(
                    words,
                    "shared-won",
                    name = self.side_name(winner),
                    count = board.guesses.len()
                )
            }
            (None, Cause::PlayedOut) => say!(words, "ended-out-of-attempts"),
            (None, Cause::TimeUp) => say!(words, "ended-idle"),
            (None, Cause::Downtime) => say!(words, "ended-downtime"),
            (None, _) => self.stopped("ended-stopped"),
        }
    }
}
