//! Dealing, answering and explaining puzzles.

use super::{
    Explanation, PuzzleOptions, PuzzleTask,
    rating::{Practice, WARM_UP_PUZZLES, difficulty_near},
};
use crate::{
    engine::{
        button::{Costly, Unfolded},
        context::{Context, Handled},
        messages::Intent,
        play::{Consent, GameReport, Notice, add_ending_note, open_game},
        read_context::ReadContext,
        refusal::Refusal,
        reply::Reply,
    },
    rules::{
        Preset,
        game::{Action, Difficulty, Game},
        ids::GameId,
    },
    solver::{puzzle, puzzle::Puzzle},
    store,
    store::{Puzzler, StoredGame, Tx},
};

/// A puzzle that is ready, in case the caller has none to resume.
struct Deal {
    preset: Preset,
    difficulty: Difficulty,
    puzzle: Puzzle,
    options: PuzzleOptions,
    notice: Option<Notice>,
    gives_up: Option<GameId>,
}

fn is_warming_up(puzzler: Option<&Puzzler>) -> bool {
    puzzler.map_or(0, |it| it.puzzles + it.practised) < WARM_UP_PUZZLES
}

impl ReadContext<'_> {
    pub async fn perform_puzzle(self, task: PuzzleTask) -> Handled {
        match task {
            PuzzleTask::Play(options) => self.deal_puzzle(options, None).await,
            PuzzleTask::Next(game, consent) => {
                self.require_consent(game, Costly::NextPuzzle, consent).await?;
                let mut reader = self.read().await?;
                let preset = self.reachable(reader.game(game).await?)?.game.setup().rules.preset;
                let puzzler = reader.puzzler(self.realm(), self.caller()).await?;
                drop(reader);
                let is_practice = puzzler.is_some_and(|it| it.practice == Some(Practice::Chosen));
                let options = PuzzleOptions {
                    level: puzzler.and_then(|it| it.chosen),
                    rules: Some(preset),
                    is_practice,
                };
                self.deal_puzzle(options, Some(game)).await
            }
            PuzzleTask::Explain(game, unfolded, consent) => {
                self.require_consent(game, Costly::Explain, consent).await?;
                self.explain_puzzle(game, unfolded).await
            }
        }
    }

    async fn require_consent(self, game: GameId, deed: Costly, consent: Consent) -> Handled<()> {
        if consent == Consent::Given {
            return Ok(());
        }
        let mut reader = self.read().await?;
        let stored = self.reachable(reader.game(game).await?)?;
        self.ask_before_giving_up(&mut reader, &stored, deed).await
    }

    async fn deal_puzzle(self, options: PuzzleOptions, gives_up: Option<GameId>) -> Handled {
        let ticket = self.ticket()?;
        let puzzler = self.read().await?.puzzler(self.realm(), self.caller()).await?;
        let rated =
            puzzler.filter(|it| !is_warming_up(Some(it))).map(|it| difficulty_near(it.rating));
        let difficulty = options.level.or(rated).unwrap_or(Difficulty::Easy);
        let (preset, notice) = match options.rules.unwrap_or(self.settings.rules) {
            preset if preset.shape().is_of_words() => {
                (Preset::default(), Some(Notice::NoWordPuzzles))
            }
            preset => (preset, None),
        };
        let mut rng = self.new_rng();
        let puzzle =
            ticket.search(move || puzzle::compose(preset.shape(), difficulty, &mut rng)).await?;
        let deal = Deal { preset, difficulty, puzzle, options, notice, gives_up };
        self.transact_with(deal, |handler, tx, deal| Box::pin(handler.resume_or_begin(tx, deal)))
            .await
    }

    async fn explain_puzzle(self, game: GameId, unfolded: Unfolded) -> Handled {
        let ticket = self.ticket()?;
        let report = self
            .transact_with(game, |handler, tx, &game| Box::pin(handler.close_puzzle(tx, game)))
            .await?;
        let (shape, clues) =
            (report.sight.setup.rules.shape, report.sight.clues_of(&report.sight.boards[0]));
        let steps = ticket
            .search(move || puzzle::explain(shape, &clues))
            .await?
            .ok_or(Refusal::Internal)?;
        Ok(Reply::Explanation(Explanation { report, steps, unfolded }))
    }
}

impl Context<'_> {
    pub async fn answer_puzzle(self, tx: &mut Tx, typed: &str) -> Handled {
        let mut stored = self.open_puzzle(tx).await?.ok_or(Refusal::NoPuzzle)?;
        self.guess_on(tx, &mut stored, typed).await
    }

    async fn open_puzzle(self, tx: &mut Tx) -> store::Result<Option<StoredGame>> {
        let Some(puzzler) = tx.puzzler(self.realm(), self.caller()).await? else {
            return Ok(None);
        };
        Ok(self
            .referee
            .current_game(tx, puzzler.latest, self.now)
            .await?
            .filter(|it| !it.game.is_over()))
    }

    async fn resume_or_begin(self, tx: &mut Tx, deal: &Deal) -> Handled {
        let mut notice = deal.notice;
        let (stored, replaces_last) = match self.open_puzzle(tx).await? {
            Some(open)
                if open.game.puzzle_outcome().is_none() && deal.gives_up != Some(open.id) =>
            {
                notice = Some(Notice::PuzzleResumed);
                (open, false)
            }
            Some(mut open) => {
                self.give_up(tx, &mut open).await?;
                (self.begin_puzzle(tx, deal).await?, deal.gives_up == Some(open.id))
            }
            None => (self.begin_puzzle(tx, deal).await?, false),
        };
        self.note_move(tx, &stored).await?;
        let mut report = if replaces_last {
            self.switched_report(&stored)
        } else {
            self.private_report(&stored)
        };
        add_ending_note(tx, &mut report, &self.settings.zone, self.now).await?;
        Ok(Reply::Game(GameReport { notice, ..report }))
    }

    async fn begin_puzzle(self, tx: &mut Tx, deal: &Deal) -> store::Result<StoredGame> {
        let (place, caller) = (self.request.place, &self.request.caller);
        let clues = Vec::from_iter(deal.puzzle.clues.iter().map(|&(guess, _)| guess));
        let opened = Game::puzzle(
            (deal.preset, deal.difficulty),
            (deal.puzzle.secret, &clues),
            caller.id,
            place.realm.venue(),
            self.now,
        );
        let stored =
            open_game(tx, place, self.origin(), opened, std::slice::from_ref(caller)).await?;
        let before = tx.puzzler(place.realm, caller.id).await?;
        let (rating, puzzles, practised) =
            before.map(|it| (it.rating, it.puzzles, it.practised)).unwrap_or_default();
        let practice = match deal.options.is_practice {
            true => Some(Practice::Chosen),
            false => is_warming_up(before.as_ref()).then_some(Practice::WarmUp),
        };
        let puzzler = Puzzler {
            rating,
            puzzles,
            practised,
            practice,
            latest: stored.id,
            change: None,
            chosen: deal.options.level,
        };
        tx.save_puzzler(place.realm, caller.id, puzzler).await?;
        Ok(stored)
    }

    async fn close_puzzle(self, tx: &mut Tx, game: GameId) -> Handled<GameReport> {
        let mut stored = self.button_game(tx, game).await?;
        stored.game.setup().mode.puzzle().ok_or(Refusal::UnknownGame)?;
        if !stored.game.is_over() {
            self.give_up(tx, &mut stored).await?;
        }
        let mut report = self.switched_report(&stored);
        add_ending_note(tx, &mut report, &self.settings.zone, self.now).await?;
        Ok(report)
    }

    async fn give_up(self, tx: &mut Tx, stored: &mut StoredGame) -> Handled<()> {
        let stop = Action::Stop { player: self.caller(), authority: self.request.authority };
        self.apply(tx, stored, stop, Intent::Stop).await.map(drop)
    }
}
