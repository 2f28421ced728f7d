//! What organisers do with a contest, and finding the one that they mean.

use jiff::SignedDuration;

use super::{ContestChange, ContestQuestion, ContestReply, standings};
use crate::{
    community::{
        contest::{Contest, Hours, MOST_RUNNING, Placing, Scope, Terms, Title, close_ranks},
        event,
        event::Event,
        evidence::{BEFORE_A_TOURNAMENT, Evidence},
        log::LogKind,
    },
    engine::{
        context::{Context, Handled},
        messages::ShownBy,
        read_context::ReadContext,
        refusal::Refusal,
        reply::Reply,
        timers::END_CONTEST,
    },
    rules::game::{Ladder, Visibility},
    store::{StoredGame, Tx},
};

/// Evidence takes a query for each player, and nobody further down is near a prize.
const LINES_WITH_EVIDENCE: usize = 256;

impl Context<'_> {
    pub async fn change_contest(self, tx: &mut Tx, change: &ContestChange) -> Handled {
        self.require_organiser()?;
        Ok(Reply::from(match change {
            ContestChange::Start(terms, hours) => self.start_contest(tx, terms, *hours).await?,
        }))
    }

    async fn start_contest(
        self,
        tx: &mut Tx,
        terms: &Terms,
        hours: Hours,
    ) -> Handled<ContestReply> {
        self.require_allowed_channel()?;
        let place = self.request.place;
        if tx.running_contests(place.realm, self.now).await?.len() >= MOST_RUNNING {
            return Err(Refusal::TooManyContests.into());
        }
        self.require_new_name(tx, &terms.name).await?;
        self.choose_role(tx, terms.role).await?;
        let ends_at = match terms.every {
            Some(season) => season.around(self.now, &self.settings.zone).end,
            None => self.now + SignedDuration::from_hours(hours.get().into()),
        };
        let (organiser, terms) = (Some(self.caller()), (terms, terms.every.and(Some(1))));
        let contest =
            tx.create_contest((place, self.origin()), organiser, terms, self.now..ends_at).await?;
        tx.schedule(END_CONTEST.of(contest.id), place.realm, ends_at).await?;
        self.log(tx, LogKind::Created.to_event(contest.title())).await?;
        Ok(ContestReply::Started(contest))
    }

    async fn cut_contest_short(self, tx: &mut Tx, title: Option<&Title>) -> Handled<Contest> {
        let contest = self.running_contest(tx, title).await?;
        tx.cut_contest_short(contest.id, self.now).await?;
        self.log(tx, LogKind::Stopped.to_event(contest.title())).await?;
        tx.schedule(END_CONTEST.of(contest.id), contest.place.realm, self.now + STOPPERS_CHANCE)
            .await?;
        Ok(contest)
    }

    pub async fn running_contest(self, tx: &mut Tx, title: Option<&Title>) -> Handled<Contest> {
        let running = tx.running_contests(self.realm(), self.now).await?;
        let running = Vec::from_iter(running.into_iter().map(Event::Contest));
        match event::pick(&running, title) {
            Some(Event::Contest(contest)) => Ok(contest.clone()),
            _ if running.is_empty() => Err(Refusal::NoContestRunning.into()),
            _ => Err(Refusal::WhichContest(running.iter().map(Event::title).collect()).into()),
        }
    }

    /// Someone who is out of a contest could still take a shared board's win from the others.
    pub async fn require_qualified(self, tx: &mut Tx, stored: &StoredGame) -> Handled<()> {
        let (setup, player) = (stored.game.setup(), self.caller());
        let facts = setup.mode.facts();
        let is_shared = facts.boards == Visibility::Public && facts.ladder == Some(Ladder::Wins);
        if !(is_shared && stored.game.unranked().is_none()) {
            return Ok(());
        }
        for contest in tx.running_contests(stored.place.realm, self.now).await? {
            let is_here = [Some(stored.place.channel), self.request.parent]
                .contains(&Some(contest.place.channel));
            let counts = (is_here || contest.terms.scope == Scope::Server)
                && contest.terms.rules.is_none_or(|only| only == setup.rules.preset);
            if counts && tx.is_disqualified(contest.id, player).await? {
                return Err(Refusal::Disqualified(contest.title()).into());
            }
        }
        Ok(())
    }
}

impl ReadContext<'_> {
    pub async fn ask_contest(self, question: ContestQuestion) -> Handled<ContestReply> {
        Ok(match question {
            ContestQuestion::Winners(title) => {
                self.require_server()?;
                let (contest, placings) = self.find_contest(title.as_ref()).await?;
                ContestReply::Standings(contest, placings)
            }
            ContestQuestion::Export(title) => {
                self.require_organiser()?;
                let (contest, placings) = self.find_contest(title.as_ref()).await?;
                let evidence = self.evidence_of(&contest, &placings).await?;
                ContestReply::Export(contest, placings, evidence)
            }
        })
    }

    async fn evidence_of(
        self,
        contest: &Contest,
        placings: &[Placing],
    ) -> Handled<Vec<Option<Evidence>>> {
        let (ticket, end, mut evidence) = (self.ticket()?, contest.ends_at.min(self.now), vec![]);
        let start = if contest.tournament.is_some() {
            end - BEFORE_A_TOURNAMENT
        } else {
            contest.started_at
        };
        for placing in placings.iter().take(LINES_WITH_EVIDENCE) {
            evidence.push(match placing.player {
                Some(player) => Some(
                    ticket.read().await?.evidence(contest.place.realm, player, start..end).await?,
                ),
                None => None,
            });
        }
        Ok(evidence)
    }

    pub async fn stop_contest(self, title: Option<Title>) -> Handled<ContestReply> {
        self.require_organiser()?;
        let _ticket = self.ticket()?;
        let contest = self
            .transact_with(title, |handler, tx, title| {
                Box::pin(handler.cut_contest_short(tx, title.as_ref()))
            })
            .await?;
        let is_seen = contest.posts_in == self.request.place.channel
            && self.require_allowed_channel().is_ok();
        let shown_by = if is_seen { ShownBy::Reply } else { ShownBy::Outbox };
        let (contest, placings) =
            self.end_contest(contest.id, shown_by).await?.ok_or(Refusal::NoContestRunning)?;
        Ok(if is_seen {
            ContestReply::Ended(contest, placings)
        } else {
            ContestReply::Standings(contest, placings)
        })
    }

    async fn find_contest(self, title: Option<&Title>) -> Handled<(Contest, Vec<Placing>)> {
        let ticket = self.ticket()?;
        let mut reader = ticket.read().await?;
        let contests = reader.contests(self.realm()).await?;
        let contests = Vec::from_iter(contests.into_iter().map(Event::Contest));
        let found = if title.is_some() { event::pick(&contests, title) } else { contests.first() };
        let Some(Event::Contest(contest)) = found else {
            return Err(Refusal::UnknownContest(
                contests.iter().take(SUGGESTED).map(Event::title).collect(),
            )
            .into());
        };
        Ok((
            contest.clone(),
            close_ranks(standings::placings(&mut reader, contest, standings::EVERYONE).await?),
        ))
    }
}

/// The answer to an unknown name suggests this many names.
const SUGGESTED: usize = 10;
/// Whoever stopped a contest has this long to be shown its winners, before they are posted anyway.
const STOPPERS_CHANCE: SignedDuration = SignedDuration::from_secs(30);
