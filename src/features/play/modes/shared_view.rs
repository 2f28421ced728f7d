//! The one public board of a together game or a hosted one.

use std::collections::BTreeMap;

use crate::{
    features::{play::ending::Ending, prelude::*},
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
        Ok(Arc::new(Self {
            ending: Ending::of(db, viewing).await?,
            credit: credit(viewing.sight).await?,
        }))
    }

    fn closing(
        &self,
        view @ GameView { words, .. }: GameView<'_>,
        board: &SeenBoard,
        cause: Cause,
    ) -> String {
        const MOST_LISTED: usize = 6;
        let credit = self.credit.map(|(seat, percent)| {
            say!(words, "shared-credit", name = view.name(seat), percent = percent)
        });
        let paid = self.ending.points.iter().take(MOST_LISTED);
        let paid =
            join(paid.map(|&(seat, points)| format!("{} +{points}", view.name(seat))), " · ");
        let paid = if paid.is_empty() { paid } else { format!("⭐ {paid}") };
        lines([view.verdict(board, cause), view.secret(board), credit.unwrap_or_default(), paid])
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
