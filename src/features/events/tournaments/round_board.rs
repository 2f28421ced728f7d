//! One's own part in a tournament's round. The tournament's message tells the rest.

use crate::{
    engine::{Costly, messages::PROGRESS_EVERY},
    features::{events::store::ROUND_CHANGED, prelude::*},
    rules::game::Effect,
};

pub struct Round;

#[async_trait]
impl ModeHandler for Round {
    async fn view(
        &self,
        db: &mut Reader,
        Viewing { stored, sight, .. }: Viewing<'_>,
    ) -> Result<Arc<dyn ModeView>> {
        let rival = match sight.viewer {
            Viewer::Player(player) => db.rival(stored.id, player).await?,
            Viewer::Public => None,
        };
        Ok(Arc::new(RoundView { rival }))
    }

    async fn changed(
        &self,
        tx: &mut Tx,
        round: &StoredGame,
        effects: &[Effect],
        now: Timestamp,
    ) -> Result<()> {
        if effects
            .iter()
            .all(|it| matches!(it, Effect::Guessed(..) | Effect::SecretChanged(_) | Effect::Paused))
        {
            return Ok(());
        }
        let is_urgent = round.game.is_over() || effects.contains(&Effect::Restarted);
        let due = if is_urgent { now } else { now + PROGRESS_EVERY };
        tx.schedule(ROUND_CHANGED.of(round.id), round.place.realm, due).await
    }

    async fn warning(
        &self,
        _: &mut Reader,
        _: &StoredGame,
        _: PlayerId,
        _: Costly,
    ) -> Result<Option<Phrase>> {
        Ok(Some(phrase!("confirm-round")))
    }
}

struct RoundView {
    /// The viewer meets this rival in a knockout. The name is gone once its owner is erased.
    rival: Option<Option<Name>>,
}

impl ModeView for RoundView {
    fn buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        if !view.report.sight.is_over() {
            return view.usual_buttons();
        }
        vec![
            view.review_button().filter(|_| !view.report.sight.boards.is_empty()),
            view.compare_button(),
        ]
    }

    fn too_late(&self, _: GameId) -> (Foul, Option<Button>) {
        (Foul::Over, None)
    }
    fn body(&self, view: GameView<'_>) -> String {
        let (words, sight) = (view.words, &view.report.sight);
        let rival = self
            .rival
            .as_ref()
            .map(|name| say!(words, "round-rival", name = words.name(name.as_ref())));
        let ends = view.deadline("round-ends");
        let next = match view.own_entry() {
            _ if sight.is_over() => say!(words, "round-over"),
            _ if !sight.offers_guess => say!(words, "round-done"),
            Some((board, _)) if board.secret.is_none() => {
                lines([view.attempts(board.guesses.len()), ends])
            }
            _ => lines([say!(words, "round-next-board"), ends]),
        };
        let board = view.own_entry().map(|(board, _)| view.own_board(board, ROOM));
        paragraphs([rival.unwrap_or_default(), board.unwrap_or_default(), next])
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay { play: say!(view.words, "rules-round"), time: view.deadline("round-ends") }
    }
}
