//! `/contest`: starting one, its standings, and freezing its winners list.

use jiff::{SignedDuration, Timestamp};

use super::{
    Answer, App, Call, Delivery, Errand, Handled, HandlerError, Recipient, Refusal, Reply,
    play::Told,
};
use crate::{
    community::{
        Member,
        contest::{Contest, ContestName, Hours, Placing, Terms},
        ranking::Counted,
        settings::Settings,
        text::Name,
    },
    rules::ids::ContestId,
    store::{self, Job, Reader, Topic, Trouble, Tx},
};

/// How many names the answer to an unknown one suggests.
const SUGGESTED: usize = 10;
/// Whoever stopped a contest has this long to be shown its winners, before they are posted anyway.
const STOPPERS_CHANCE: SignedDuration = SignedDuration::from_secs(30);

#[derive(Clone)]
pub enum EventsChange {
    StartContest(Terms, Hours),
    Disqualify(Member),
}

/// Each is of the contest with this name, or else of the latest.
#[derive(Clone)]
pub enum EventsQuestion {
    Winners(Option<ContestName>),
    Export(Option<ContestName>),
}

#[derive(Clone, Debug)]
pub enum EventsReply {
    Started(Contest),
    Standings(Contest, Vec<Placing>),
    Export(Contest, Vec<Placing>),
    Disqualified(Name, ContestName),
}

impl Call<'_> {
    pub(super) async fn change_events(self, tx: &mut Tx, change: &EventsChange) -> Handled {
        Ok(Reply::Events(match change {
            EventsChange::StartContest(terms, hours) => {
                self.start_contest(tx, terms, *hours).await?
            }
            EventsChange::Disqualify(member) => self.disqualify(tx, member).await?,
        }))
    }

    pub(super) async fn ask_events(self, question: EventsQuestion) -> Handled<EventsReply> {
        Ok(match question {
            EventsQuestion::Winners(name) => {
                self.require_server()?;
                let (contest, placings) = self.find_contest(name.as_ref()).await?;
                EventsReply::Standings(contest, placings)
            }
            EventsQuestion::Export(name) => {
                self.require_organiser()?;
                let (contest, placings) = self.find_contest(name.as_ref()).await?;
                EventsReply::Export(contest, placings)
            }
        })
    }

    async fn start_contest(self, tx: &mut Tx, terms: &Terms, hours: Hours) -> Handled<EventsReply> {
        if self.running_contest(tx).await?.is_some() {
            return Err(Refusal::ContestRunning.into());
        }
        self.require_allowed_channel()?;
        let (place, language, organiser) =
            (self.request.place, self.request.language, &self.request.caller);
        if tx.contests(place.realm).await?.iter().any(|past| past.terms.name.matches(&terms.name)) {
            return Err(Refusal::ContestNameTaken.into());
        }
        let ends_at = self.now + SignedDuration::from_hours(hours.get().into());
        let id =
            tx.create_contest(place, self.origin(), organiser.id, terms, self.now..ends_at).await?;
        tx.schedule(Job::EndContest(id), place.realm, ends_at).await?;
        let (organiser, terms) = (Some(organiser.name.clone()), terms.clone());
        Ok(EventsReply::Started(Contest {
            id,
            place,
            language,
            organiser,
            terms,
            ends_at,
            frozen: false,
        }))
    }

    pub(super) async fn stop_contest(self) -> Handled<EventsReply> {
        let _ticket = self.ticket()?;
        let contest =
            self.transact((), |call, tx, ()| Box::pin(call.cut_contest_short(tx))).await?;
        let is_seen = contest.place == self.request.place && self.require_allowed_channel().is_ok();
        let told = if is_seen { Told::InReply } else { Told::NotYet };
        let ended = self.app.end_contest(contest.id, told).await?;
        let (contest, placings) = ended.ok_or(Refusal::NoContestRunning)?;
        Ok(EventsReply::Standings(contest, placings))
    }

    async fn cut_contest_short(self, tx: &mut Tx) -> Handled<Contest> {
        let contest = self.running_contest(tx).await?.ok_or(Refusal::NoContestRunning)?;
        tx.cut_contest_short(contest.id, self.now).await?;
        tx.schedule(Job::EndContest(contest.id), contest.place.realm, self.now + STOPPERS_CHANCE)
            .await?;
        Ok(contest)
    }

    async fn disqualify(self, tx: &mut Tx, member: &Member) -> Handled<EventsReply> {
        let contest = self.running_contest(tx).await?.ok_or(Refusal::NoContestRunning)?;
        if tx.names(contest.place.realm, vec![member.id]).await?.is_empty() {
            return Err(Refusal::NotAPlayer.into());
        }
        tx.disqualify(contest.id, member.id).await?;
        Ok(EventsReply::Disqualified(member.name.clone(), contest.terms.name))
    }

    async fn find_contest(
        self,
        name: Option<&ContestName>,
    ) -> Result<(Contest, Vec<Placing>), HandlerError> {
        let ticket = self.ticket()?;
        let mut reader = ticket.read().await?;
        let contests = reader.contests(self.request.place.realm).await?;
        let found = contests.iter().find(|it| name.is_none_or(|name| it.terms.name.matches(name)));
        let latest = contests.iter().take(SUGGESTED).map(|contest| contest.terms.name.clone());
        let contest = found.ok_or_else(|| Refusal::UnknownContest(latest.collect()))?;
        Ok((contest.clone(), placings(&mut reader, contest).await?))
    }

    /// For managers.
    async fn running_contest(self, tx: &mut Tx) -> Handled<Option<Contest>> {
        self.require_organiser()?;
        let latest = tx.contests(self.request.place.realm).await?.into_iter().next();
        Ok(latest.filter(|contest| !contest.frozen && contest.ends_at > self.now))
    }
}

impl App {
    pub(super) async fn winners_errand(&self, id: ContestId) -> store::Result<Option<Errand>> {
        let mut reader = self.store.read().await?;
        let (Some(contest), true) =
            (reader.contest(id).await?, reader.can_announce_contest(id).await?)
        else {
            return Ok(None);
        };
        let (place, language) = (contest.place, contest.language);
        let (placings, settings) =
            (placings(&mut reader, &contest).await?, reader.settings(place.realm).await?);
        let reply = Reply::Events(EventsReply::Standings(contest, placings));
        Ok(Some(Errand::post(
            Recipient::Channel(place.channel),
            language,
            Answer { reply, settings },
        )))
    }

    /// Freezes the standings of a contest whose time is up. They are added up outside the writer.
    pub(super) async fn end_contest(
        &self,
        id: ContestId,
        told: Told,
    ) -> store::Result<Option<(Contest, Vec<Placing>)>> {
        let mut long = self.store.read_at_length().await?;
        let ended = match long.reader.contest(id).await? {
            Some(contest) => Some((placings(&mut long.reader, &contest).await?, contest)),
            None => None,
        };
        drop(long);
        let frozen =
            self.write((id, ended.clone(), told, self.now()), |tx, (id, ended, told, now)| {
                Box::pin(async move {
                    if let Some((placings, contest)) = ended
                        && tx.contest(*id).await?.is_some_and(|it| !it.frozen)
                    {
                        tx.freeze_contest(contest, placings).await?;
                        if *told == Told::NotYet {
                            tx.owe(Topic::Contest(*id), *now).await?;
                        }
                    }
                    tx.complete(Job::EndContest(*id)).await
                })
            });
        frozen.await?;
        Ok(ended.map(|(placings, contest)| (Contest { frozen: true, ..contest }, placings)))
    }
}

pub(super) async fn winners_delivered(
    tx: &mut Tx,
    id: ContestId,
    delivery: Delivery,
    now: Timestamp,
) -> store::Result<()> {
    let Some(Contest { place, .. }) = tx.contest(id).await? else { return Ok(()) };
    match delivery {
        Delivery::Refused => tx.note_trouble(place.realm, Trouble::Post(place.channel), now).await,
        _ => tx.clear_trouble(place.realm, Trouble::Post(place.channel)).await,
    }
}

async fn placings(db: &mut Reader, contest: &Contest) -> store::Result<Vec<Placing>> {
    if contest.frozen {
        return db.frozen_placings(contest).await;
    }
    let realm = contest.place.realm;
    let Settings { zone, rules: usual, .. } = db.settings(realm).await?;
    let (terms, counted) = (contest.terms.clone(), Counted { only: contest.terms.rules, usual });
    let wins = db.contest_wins(contest.id, counted).await?;
    let ranked = store::aside(move || terms.rank(&wins, &zone)).await?;
    let mut names = db.names(realm, ranked.iter().map(|line| line.player).collect()).await?;
    let placings = ranked.into_iter().map(|line| Placing {
        rank: line.rank,
        player: Some(line.player),
        name: names.remove(&line.player),
        tally: line.merit,
    });
    Ok(placings.collect())
}
