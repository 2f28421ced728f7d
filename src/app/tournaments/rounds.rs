//! Opening a round, and taking its marks.

use jiff::{SignedDuration, Timestamp};

use super::{
    ending,
    saving::{save, show},
};
use crate::{
    app::{App, GameId, messages::News, play::open_game},
    community::tournament::{Entry, Mark, Stage, Tournament},
    rules::{
        game::{Game, Keeper, Mode, Setup, Sight, Viewer},
        ids::PlayerId,
        variant::Rules,
    },
    store::{Job, Origin, Result, StoredGame, Tx},
};

/// The break is long enough to read the standings.
const BREAK: SignedDuration = SignedDuration::from_secs(20);

/// A round whose deadline an outage has moved by less than this is not announced again.
const WORTH_ANNOUNCING: SignedDuration = SignedDuration::from_mins(1);

impl App {
    pub(super) async fn open_round(
        &self,
        tx: &mut Tx,
        mut tournament: Tournament,
        now: Timestamp,
    ) -> Result<()> {
        if tournament.played == 0 {
            tx.seed_entrants(&tournament).await?;
        }
        let (entries, terms, place) =
            (tx.entries(&tournament).await?, &tournament.terms, tournament.place);
        let line_up = tournament.line_up(&entries);
        let seated = line_up.iter().map(|(seed, _)| &entries[seed.0]);
        let people = Vec::from_iter(seated.filter_map(Entry::member));
        let players = Vec::from_iter(people.iter().map(|member| member.id));

        let (mode, rules) = (
            Mode::Round { boards: terms.boards_a_round() },
            Rules { keeper: Keeper::Even, ..terms.rules.into() },
        );
        let luck = self.secrets().luck();
        let opened = Game::round(
            Setup::new(mode, rules, Some(terms.minutes), place.realm.venue()),
            &players,
            luck,
            now,
        );
        let round = open_game(tx, place, Origin::from(&tournament), opened, &people).await?;
        (tournament.game, tournament.due_at) = (Some(round.id), round.game.status().deadline);
        tx.line_up(&tournament, &line_up).await?;
        tournament.enter(Stage::Round, tournament.played == 0);
        save(tx, &tournament, News::Milestone, now).await
    }

    /// Brings a tournament into line with its round, whatever has happened to that.
    pub(in crate::app) async fn follow_round(&self, tx: &mut Tx, game: GameId) -> Result<()> {
        let now = self.now();
        let round = tx.game_to_play(game, now).await?;
        tx.complete(Job::RoundChanged(game)).await?;
        let waiting = tx.tournament_of(game).await?.filter(|it| it.stage == Stage::Round);
        let Some(mut tournament) = waiting else { return Ok(()) };
        // A round that cannot be read is played again, so that nobody is eliminated by it.
        let Some(round) = round else { return self.open_round(tx, tournament, now).await };
        let deadline = round.game.status().deadline;
        if round.game.is_over() {
            close_round(tx, tournament, &round, now).await
        } else if deadline.duration_since(tournament.due_at) >= WORTH_ANNOUNCING {
            tournament.due_at = deadline;
            tournament.enter(Stage::Round, true);
            save(tx, &tournament, News::Milestone, now).await
        } else {
            show(tx, &tournament, News::Correction, now).await
        }
    }
}

async fn close_round(
    tx: &mut Tx,
    mut tournament: Tournament,
    round: &StoredGame,
    now: Timestamp,
) -> Result<()> {
    let (entries, sight) = (tx.entries(&tournament).await?, round.game.seen_by(Viewer::Public));
    let mut marks = vec![None; entries.len()];
    for (seed, _) in tournament.line_up(&entries) {
        marks[seed.0] = Some(mark(&sight, entries[seed.0].player));
    }
    tx.add_marks(tournament.id, &marks).await?;
    tournament.played += 1;
    if tournament.played >= tournament.rounds(entries.len()) {
        return ending::finish(tx, tournament, round, now).await;
    }
    tournament.due_at = now + BREAK;
    tournament.enter(Stage::Break, false);
    save(tx, &tournament, News::Milestone, now).await
}

fn mark(round: &Sight, player: Option<PlayerId>) -> Mark {
    let boards = usize::from(round.setup.mode.rounds().get());
    let whole_time = u64::from(round.setup.minutes.get()) * 60_000;
    match player.and_then(|player| round.entrant(player)) {
        Some(entrant) => Mark {
            guesses: entrant.total,
            millis: if entrant.solved < boards {
                whole_time
            } else {
                whole_time.min(entrant.time.as_millis().max(0) as u64)
            },
            solved: entrant.solved,
            missed: 0,
        },
        None => Mark {
            guesses: boards * round.setup.rules.penalty(),
            millis: whole_time,
            solved: 0,
            missed: 1,
        },
    }
}
