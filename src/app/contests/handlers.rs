//! What organisers do with a contest, and finding the one that they mean.

use jiff::SignedDuration;

use crate::{
    app::{
        Call, ContestChange, ContestQuestion, ContestReply, Handled, Refusal, Reply,
        contests::ending, messages::ShownBy,
    },
    community::contest::{Contest, Hours, MOST_RUNNING, Placing, Scope, Terms, Title},
    rules::game::{Ladder, Visibility},
    store::{Job, StoredGame, Tx},
};

impl Call<'_> {
    pub(in crate::app) async fn change_contest(
        self,
        tx: &mut Tx,
        change: &ContestChange,
    ) -> Handled {
        self.require_organiser()?;
        Ok(Reply::Contest(match change {
            ContestChange::Start(terms, hours) => self.start_contest(tx, terms, *hours).await?,
            ContestChange::Disqualify(member, title) => {
                let contest = self.running_contest(tx, title.as_ref()).await?;
                if tx.names(contest.place.realm, vec![member.id]).await?.is_empty() {
                    return Err(Refusal::NotAPlayer.into());
                }
                tx.disqualify(contest.id, member.id).await?;
                ContestReply::Disqualified(member.name.clone(), contest)
            }
            ContestChange::Reinstate(member, title) => {
                let contest = self.running_contest(tx, title.as_ref()).await?;
                if !tx.is_disqualified(contest.id, member.id).await? {
                    return Err(Refusal::NotDisqualified.into());
                }
                tx.reinstate(contest.id, member.id).await?;
                ContestReply::Reinstated(member.name.clone(), contest)
            }
        }))
    }

    pub(in crate::app) async fn ask_contest(
        self,
        question: ContestQuestion,
    ) -> Handled<ContestReply> {
        Ok(match question {
            ContestQuestion::Winners(title) => {
                self.require_server()?;
                let (contest, placings) = self.find_contest(title.as_ref()).await?;
                ContestReply::Standings(contest, placings)
            }
            ContestQuestion::Export(title) => {
                self.require_organiser()?;
                let (contest, placings) = self.find_contest(title.as_ref()).await?;
                ContestReply::Export(contest, placings)
            }
        })
    }

    async fn start_contest(
        self,
        tx: &mut Tx,
        terms: &Terms,
        hours: Hours,
    ) -> Handled<ContestReply> {
        self.require_allowed_channel()?;
        let place = self.request.place;
        let contests = tx.contests(place.realm).await?;
        if contests.iter().filter(|it| it.is_running(self.now)).count() >= MOST_RUNNING {
            return Err(Refusal::TooManyContests.into());
        }
        let tournaments = tx.live_tournaments(place.realm).await?;
        let mut names = contests
            .iter()
            .map(|it| &it.terms.name)
            .chain(tournaments.iter().map(|it| &it.terms.name));
        if names.any(|taken| terms.name.is(taken.as_str())) {
            return Err(Refusal::ContestNameTaken.into());
        }
        self.choose_role(tx, terms.role).await?;
        let ends_at = match terms.every {
            Some(season) => season.around(self.now, &self.settings.zone).end,
            None => self.now + SignedDuration::from_hours(hours.get().into()),
        };
        let (organiser, terms) = (Some(self.request.caller.id), (terms, terms.every.and(Some(1))));
        let contest =
            tx.create_contest((place, self.origin()), organiser, terms, self.now..ends_at).await?;
        tx.schedule(Job::EndContest(contest.id), place.realm, ends_at).await?;
        Ok(ContestReply::Started(contest))
    }

    pub(in crate::app) async fn stop_contest(self, title: Option<Title>) -> Handled<ContestReply> {
        self.require_organiser()?;
        let _ticket = self.ticket()?;
        let contest = self
            .transact(title, |call, tx, title| Box::pin(call.cut_contest_short(tx, title.as_ref())))
            .await?;
        let is_seen = contest.place == self.request.place && self.require_allowed_channel().is_ok();
        let shown_by = if is_seen { ShownBy::Reply } else { ShownBy::Outbox };
        let (contest, placings) =
            self.app.end_contest(contest.id, shown_by).await?.ok_or(Refusal::NoContestRunning)?;
        Ok(ContestReply::Standings(contest, placings))
    }

    async fn cut_contest_short(self, tx: &mut Tx, title: Option<&Title>) -> Handled<Contest> {
        let contest = self.running_contest(tx, title).await?;
        tx.cut_contest_short(contest.id, self.now).await?;
        tx.schedule(Job::EndContest(contest.id), contest.place.realm, self.now + STOPPERS_CHANCE)
            .await?;
        Ok(contest)
    }

    async fn find_contest(self, title: Option<&Title>) -> Handled<(Contest, Vec<Placing>)> {
        let ticket = self.ticket()?;
        let mut reader = ticket.read().await?;
        let contests = reader.contests(self.request.place.realm).await?;
        let found = contests.iter().find(|it| title.is_none_or(|title| it.is_called(title)));
        let latest = contests.iter().take(SUGGESTED).map(Contest::title);
        let contest = found.ok_or_else(|| Refusal::UnknownContest(latest.collect()))?;
        Ok((contest.clone(), ending::placings(&mut reader, contest).await?))
    }

    async fn running_contest(self, tx: &mut Tx, title: Option<&Title>) -> Handled<Contest> {
        let running = tx.running_contests(self.request.place.realm, self.now).await?;
        let mut meant = running.iter().filter(|it| title.is_none_or(|title| it.is_called(title)));
        match (meant.next(), meant.next()) {
            (Some(only), None) => Ok(only.clone()),
            _ if running.is_empty() => Err(Refusal::NoContestRunning.into()),
            _ => Err(Refusal::WhichContest(running.iter().map(Contest::title).collect()).into()),
        }
    }

    /// Someone who is out of a contest could still take a shared board's win from the others.
    pub(in crate::app) async fn require_qualified(
        self,
        tx: &mut Tx,
        stored: &StoredGame,
    ) -> Handled<()> {
        let (setup, player) = (stored.game.setup(), self.request.caller.id);
        let facts = setup.mode.facts();
        let is_shared = facts.boards == Visibility::Public && facts.ladder == Some(Ladder::Wins);
        if !(self.has_restrictions && is_shared && stored.game.unranked().is_none()) {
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

/// The answer to an unknown name suggests this many names.
const SUGGESTED: usize = 10;
/// Whoever stopped a contest has this long to be shown its winners, before they are posted anyway.
const STOPPERS_CHANCE: SignedDuration = SignedDuration::from_secs(30);
