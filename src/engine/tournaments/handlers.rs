//! What organisers and entrants do with a tournament.

use super::{TournamentChange, TournamentQuestion, TournamentReply};
use crate::{
    community::{
        contest::Title,
        event,
        event::Event,
        log::LogKind,
        tournament::{FEWEST_ENTRANTS, Tournament, TournamentTerms},
    },
    engine::{
        context::{Context, Handled},
        read_context::ReadContext,
        refusal::Refusal,
        reply::Reply,
    },
    rules::ids::TournamentId,
    store::{Reader, Tx},
};

impl Context<'_> {
    pub async fn change_tournament(self, tx: &mut Tx, change: &TournamentChange) -> Handled {
        Ok(Reply::from(match change {
            TournamentChange::Create(terms, rules, when) => {
                let terms = TournamentTerms {
                    rules: rules.unwrap_or(self.settings.rules),
                    ..terms.clone()
                };
                TournamentReply::Report(self.create_tournament(tx, terms, when).await?.into())
            }
            TournamentChange::Begin(title) => self.begin_tournament(tx, title.as_ref()).await?,
            TournamentChange::Cancel(title) => self.cancel_tournament(tx, title.as_ref()).await?,
            TournamentChange::Join(id) => {
                let tournament = self.tournament_here(tx, *id).await?;
                self.join_tournament(tx, tournament).await?
            }
            TournamentChange::Leave(id) => {
                let tournament = self.open_lobby(tx, *id).await?;
                self.leave_tournament(tx, &tournament, self.caller()).await?;
                TournamentReply::Left
            }
        }))
    }

    async fn begin_tournament(
        self,
        tx: &mut Tx,
        title: Option<&Title>,
    ) -> Handled<TournamentReply> {
        let tournament = self.named_tournament(tx, title).await?;
        if !tournament.stage.takes_entrants() {
            return Err(Refusal::LobbyClosed.into());
        }
        if tx.entrants(tournament.id).await?.len() < FEWEST_ENTRANTS {
            return Err(Refusal::TooFewEntrants.into());
        }
        self.log(tx, LogKind::Begun.to_event(tournament.title())).await?;
        self.referee.open_round(tx, tournament, self.now).await?;
        Ok(TournamentReply::Begun)
    }

    /// Cancels a tournament. No other follows it, even if it recurs.
    async fn cancel_tournament(
        self,
        tx: &mut Tx,
        title: Option<&Title>,
    ) -> Handled<TournamentReply> {
        let tournament = self.named_tournament(tx, title).await?;
        let title = tournament.title();
        self.cancel_event(tx, Event::Tournament(tournament)).await?;
        Ok(TournamentReply::Cancelled(title))
    }

    async fn named_tournament(self, tx: &mut Tx, title: Option<&Title>) -> Handled<Tournament> {
        self.require_organiser()?;
        let live = tx.live_tournaments(self.realm()).await?;
        let live = Vec::from_iter(live.into_iter().map(Event::Tournament));
        match event::pick(&live, title) {
            Some(Event::Tournament(only)) => Ok(only.clone()),
            _ => Err(Refusal::WhichTournament(live.iter().map(Event::title).collect()).into()),
        }
    }

    pub async fn tournament_here(self, db: &mut Reader, id: TournamentId) -> Handled<Tournament> {
        let found = db.tournament(id).await?.filter(|it| it.place.realm == self.realm());
        Ok(found.ok_or(Refusal::LobbyClosed)?)
    }

    async fn open_lobby(self, tx: &mut Tx, id: TournamentId) -> Handled<Tournament> {
        let tournament = self.tournament_here(tx, id).await?;
        if tournament.stage.takes_entrants() {
            Ok(tournament)
        } else {
            Err(Refusal::LobbyClosed.into())
        }
    }
}

impl ReadContext<'_> {
    pub async fn ask_tournament(self, question: TournamentQuestion) -> Handled<TournamentReply> {
        self.require_server()?;
        match question {
            TournamentQuestion::Show(id) => {
                Ok(TournamentReply::Report(self.show_tournament(id).await?.into()))
            }
            TournamentQuestion::List => {
                let (mut reader, mut listed) = (self.read().await?, vec![]);
                for tournament in reader.live_tournaments(self.realm()).await? {
                    let entrants = reader.entrants(tournament.id).await?.len();
                    listed.push((tournament, entrants));
                }
                Ok(TournamentReply::List(listed))
            }
        }
    }
}
