//! The replies of the subjects that are not features yet.

use crate::{
    engine::{
        admin::AdminReply,
        contests::ContestReply,
        events::EventReply,
        reply::{About, Poster, Reply},
        timers::TOURNAMENT_POST,
        tournaments::TournamentReply,
    },
    rules::game::Viewer,
};

impl From<ContestReply> for Reply {
    fn from(it: ContestReply) -> Self {
        Self::drawn(move |to| super::contests::screen(to.room, to.own, &it, to.audience))
    }
}
impl From<EventReply> for Reply {
    fn from(it: EventReply) -> Self {
        Self::drawn(move |to| super::events::output(to.room, to.own, &it, to.settings))
    }
}
impl From<AdminReply> for Reply {
    fn from(it: AdminReply) -> Self {
        Self::to_caller(move |words| super::admin::screen(words, &it))
    }
}
impl From<TournamentReply> for Reply {
    fn from(it: TournamentReply) -> Self {
        let about = match &it {
            TournamentReply::Report(report) if report.viewer == Viewer::Public => {
                let it = &report.tournament;
                About::Poster(Poster {
                    topic: TOURNAMENT_POST.of(it.id),
                    channel: it.place.channel,
                    message: it.message,
                    is_over: !it.stage.is_live(),
                })
            }
            _ => About::Nothing,
        };
        Self::drawn(move |to| {
            super::tournaments::screen(to.own, |language| to.begun_in(language), &it)
        })
        .about(about)
    }
}
