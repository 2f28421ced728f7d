//! Giving hints. The solver gets a `Sight`'s clues, and runs outside any transaction.

use super::{Help, Hint, HintFor};
use crate::{
    engine::{
        button::HintKind,
        context::{Context, Handled},
        messages::Intent,
        play::{Consent, Found, GameReport, Purpose, add_ending_note},
        read_context::ReadContext,
        refusal::Refusal,
    },
    rules::{
        clue::Clue,
        game::{Action, Sight},
        ids::GameId,
        variant::Rules,
    },
    solver::{Position, deduction},
    store::{NudgeKey, Reader, StoredGame, Tx},
};

const MOST_CODES_LISTED: usize = 30;

impl ReadContext<'_> {
    /// The hint is found first and paid for after, so that no help costs nothing.
    pub async fn hint(self, board: HintFor, kind: HintKind) -> Handled<Hint> {
        let (ticket, mut reader) = (self.ticket()?, self.read().await?);
        self.require_unblocked(&mut reader).await?;
        let (stored, consent) = self.board_for_hint(&mut reader, board).await?;
        stored.game.admits_hint(self.caller()).map_err(|it| self.explain(&stored, it))?;
        if consent == Consent::NotYet {
            self.ask_before_hint(&mut reader, &stored, kind).await?;
        }
        let report = self.private_report(&stored);
        let (rules, clues) = (report.sight.setup.rules, report.sight.open_clues());
        let key = nudge_key(stored.id, &report.sight);
        let told = reader.nudges_told(key).await?;
        drop(reader);

        let found = ticket.search(move || help(kind, rules, &clues, told)).await?;
        let (possible, help) = found.ok_or(Refusal::Internal)?;
        if help.is_empty() {
            return Ok(Hint { report, possible, help });
        }
        let report = self
            .transact_with((key, kind), |handler, tx, &(key, kind)| {
                Box::pin(handler.mark_hinted(tx, key, kind))
            })
            .await?;
        Ok(Hint { report, possible, help })
    }

    /// A typed command is consent enough, unless it may have been meant for another game.
    async fn board_for_hint(
        self,
        db: &mut Reader,
        board: HintFor,
    ) -> Handled<(StoredGame, Consent)> {
        if let HintFor::Game(game, consent) = board {
            return Ok((self.reachable(db.game(game).await?)?, consent));
        }
        match self.find(Purpose::Move, self.games_as_stored(db).await?) {
            Found::Private(stored) | Found::Channel(stored) => Ok((stored, Consent::Given)),
            Found::Either { own, .. } => Ok((own, Consent::NotYet)),
            Found::Nothing => Err(self.no_game(db).await?.into()),
        }
    }
}

impl Context<'_> {
    async fn mark_hinted(self, tx: &mut Tx, key: NudgeKey, kind: HintKind) -> Handled<GameReport> {
        let mut stored = self.live_button_game(tx, key.game).await?;
        let hint = Action::Hint(self.caller());
        let plan = self.apply(tx, &mut stored, hint, Intent::Aside).await?;
        if kind == HintKind::Nudge {
            tx.count_nudge(key).await?;
        }
        let mut report = GameReport { plan, ..self.private_report(&stored) };
        add_ending_note(tx, &mut report, &self.settings.zone, self.now).await?;
        Ok(report)
    }
}

fn nudge_key(game: GameId, sight: &Sight) -> NudgeKey {
    let side = sight.open_board().and_then(|board| board.owner);
    NudgeKey { game, side, clues: sight.open_clues().len() }
}

fn help(kind: HintKind, rules: Rules, clues: &[Clue], told: usize) -> Option<(usize, Help)> {
    let position = Position::under(rules, clues);
    let (codes, listed) = (position.candidates(), position.possible().min(MOST_CODES_LISTED));
    let help = match kind {
        HintKind::Guess => Help::Guess(position.advice()?),
        HintKind::Nudge => {
            Help::Nudge(deduction::nudges(rules.shape, clues, codes).into_iter().nth(told))
        }
        HintKind::Codes => {
            Help::Codes((0..listed).map(|nth| codes[nth * codes.len() / listed]).collect())
        }
    };
    Some((codes.len(), help))
}
