//! `/stats`: one player's record in this server.

use jiff::{SignedDuration, civil::Date};

use crate::{
    chart,
    community::{
        Member,
        ranking::Counted,
        record::{Histogram, Record, Streak},
        text::Name,
    },
    engine::{
        context::Handled,
        read_context::ReadContext,
        refusal::{HandlerError, Refusal},
        slow_work::Ticket,
    },
    features::{daily::DailyKey, results::rating::shown_rating},
    rules::{
        Preset,
        game::Viewer,
        ids::{GameId, PlayerId},
    },
    solver,
};

/// Skill is the mean over this many of the latest games.
const RECENT_GAMES: usize = 10;
/// The calendar shows this many weeks before the present one.
const EARLIER_WEEKS: i64 = 4;
/// Games still unjudged after this long are left for the next call.
const JUDGING_TIME: SignedDuration = SignedDuration::from_millis(1200);

#[derive(Clone, Debug)]
pub struct Stats {
    pub name: Name,
    /// The record covers only this preset, or every preset if none is given.
    pub rules: Option<Preset>,
    pub record: Record,
    pub daily: Streak,
    pub calendar: Calendar,
    pub rating: Option<i64>,
    pub puzzle_rating: Option<i64>,
    pub skill: Option<usize>,
    pub perfect: Histogram,
    /// The picture is a PNG of the two histograms.
    pub picture: Option<Vec<u8>>,
}

/// The dailies of the last few weeks, from a Monday up to today.
#[derive(Clone, Debug)]
pub struct Calendar {
    pub first: Date,
    pub today: Date,
    /// Each day that was played comes with whether it was solved.
    pub played: Vec<(Date, bool)>,
}

impl ReadContext<'_> {
    pub async fn stats(self, of: Option<&Member>, only: Option<Preset>) -> Handled<Stats> {
        let ticket = &self.ticket()?;
        let Member { id: player, name } = of.unwrap_or(&self.request.caller).clone();
        let (realm, day) = (self.realm(), self.settings.zone.day_of(self.now));
        // All direct messages are one realm, but each person's games there are private.
        if player != self.caller() {
            self.require_company()?;
        }
        let mut reader = ticket.read().await?;
        let played = reader.played(realm, player).await?;
        let puzzler = reader.puzzler(realm, player).await?.filter(|it| it.puzzles > 0);
        let is_unknown =
            played.is_empty() && puzzler.is_none() || reader.is_being_erased(player).await?;
        if is_unknown && player != self.caller() {
            return Err(Refusal::UnknownPlayer.into());
        }
        let daily = reader.daily_streak(DailyKey { realm, player, day }).await?;
        let days_back = 7 * EARLIER_WEEKS + i64::from(day.weekday().to_monday_zero_offset());
        let first = day.saturating_sub(jiff::Span::new().days(days_back));
        let calendar = Calendar {
            first,
            today: day,
            played: reader.dailies_since(DailyKey { realm, player, day: first }).await?,
        };
        let rating = reader.rating(realm, player).await?.map(shown_rating);
        let recent = reader.recent_skills(realm, player, RECENT_GAMES).await?;
        drop(reader);

        let skill = self.mean_skill(ticket, player, recent).await?;
        let (counted, shown_name) = (Counted { only, usual: self.settings.rules }, name.clone());
        let (language, can_show) = (
            self.settings.language.unwrap_or(self.request.language),
            self.request.reach.can_show_pictures,
        );
        let drawn = ticket.search(move || {
            let (record, mut perfect) = (Record::of(&played, counted), Histogram::default());
            let (preset, own) = (record.charted, record.histogram);
            (1..)
                .zip(solver::perfect_game_lengths(preset))
                .for_each(|(at, games)| perfect.add(at, games));
            let chart = chart::Attempts { name: &shown_name, preset, own, perfect, language };
            (record, perfect, (can_show && own.boards() > 0).then(|| chart.png()).flatten())
        });
        let (record, perfect, picture) = drawn.await?;
        let puzzle_rating = puzzler.map(|it| shown_rating(it.rating));
        Ok(Stats {
            name,
            rules: only,
            record,
            daily,
            calendar,
            rating,
            puzzle_rating,
            skill,
            perfect,
            picture,
        })
    }

    /// A result's skill is worked out only when someone wants it, since judging every game as it
    /// ends would cost far more than playing it.
    async fn mean_skill(
        self,
        ticket: &Ticket<'_>,
        player: PlayerId,
        recent: Vec<(GameId, Option<u8>)>,
    ) -> Result<Option<usize>, HandlerError> {
        let (stop_at, mut skills) = (self.referee.now() + JUDGING_TIME, vec![]);
        for (game, known) in recent {
            skills.extend(match known {
                None if self.referee.now() < stop_at => self.judge(ticket, game, player).await?,
                known => known,
            });
        }
        Ok(skills.iter().copied().map(usize::from).sum::<usize>().checked_div(skills.len()))
    }

    /// Gives the mean skill of the player's own guesses, and stores it for next time.
    async fn judge(
        self,
        ticket: &Ticket<'_>,
        game: GameId,
        player: PlayerId,
    ) -> Result<Option<u8>, HandlerError> {
        let Some(stored) = self.read().await?.game(game).await? else { return Ok(None) };
        let (sight, seat) =
            (stored.game.seen_by(Viewer::Player(player)), stored.game.seat_of(player));
        let judged = ticket.search(move || {
            let boards = sight
                .boards
                .iter()
                .filter(|board| board.guesses.iter().any(|guess| Some(guess.by) == seat));
            let judged = boards.flat_map(|board| {
                board.guesses.iter().zip(solver::review(sight.setup.rules, &board.clues()))
            });
            let own: Vec<_> =
                judged.filter(|(guess, _)| Some(guess.by) == seat).map(|it| it.1).collect();
            solver::mean_skill(&own)
        });
        let Some(skill) = judged.await? else { return Ok(None) };
        self.save_skill(game, player, skill).await?;
        Ok(Some(skill))
    }
}
