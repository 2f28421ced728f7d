//! How a server is set up now.

use super::{
    draft::{Draft, Piece, Pieces},
    roles::MadeRole,
};
use crate::{
    community::calendar::Repeat,
    features::{
        daily::Morning,
        events::{
            contests::{Contest, Season},
            tournaments::Tournament,
        },
        prelude::*,
    },
};

/// The form changes only what it has made, and makes nothing that a command has made already.
#[derive(Clone, Debug)]
pub enum Made<T> {
    Not,
    BySetup(T),
    ByCommand,
}

impl<T> Made<T> {
    fn of(own: Option<T>, is_there_by_command: bool) -> Self {
        own.map_or(if is_there_by_command { Self::ByCommand } else { Self::Not }, Self::BySetup)
    }

    pub fn own(&self) -> Option<&T> {
        if let Self::BySetup(it) = self { Some(it) } else { None }
    }

    pub fn is_by_command(&self) -> bool {
        matches!(self, Self::ByCommand)
    }
}

#[derive(Clone, Debug)]
pub struct Standing {
    pub morning: Made<Morning>,
    /// One that was turned off while it was being played is still here, and does not repeat.
    pub tournament: Made<Tournament>,
    /// One that was turned off is here until its month ends, and does not repeat.
    pub season: Made<Contest>,
    pub roles: Vec<MadeRole>,
}

impl Standing {
    pub async fn of(db: &mut Reader, realm: Realm) -> Result<Self> {
        let (morning, tournaments, contests) = (
            db.morning(realm).await?,
            db.live_tournaments(realm).await?,
            db.live_contests(realm).await?,
        );
        Ok(Self {
            morning: Made::of(morning.filter(|it| it.is_from_setup), morning.is_some()),
            tournament: Made::of(
                tournaments.iter().find(|it| it.terms.is_from_setup).cloned(),
                tournaments.iter().any(|it| it.terms.every == Some(Repeat::Week)),
            ),
            season: Made::of(
                contests.iter().find(|it| it.terms.is_from_setup).cloned(),
                contests.iter().any(|it| it.terms.every == Some(Season::Month)),
            ),
            roles: db.made_roles(realm).await?,
        })
    }

    /// Says whether the form has this turned on, or nothing if a command has made it.
    pub fn is_on(&self, piece: Piece) -> Option<bool> {
        let (is_by_command, is_on) = match piece {
            Piece::Morning => (self.morning.is_by_command(), self.morning.own().is_some()),
            Piece::Tournament => (
                self.tournament.is_by_command(),
                self.tournament.own().is_some_and(|it| it.terms.every.is_some()),
            ),
            Piece::Season => (
                self.season.is_by_command(),
                self.season.own().is_some_and(|it| it.terms.every.is_some()),
            ),
            Piece::Roles => (false, self.roles.iter().any(|it| it.is_wanted)),
        };
        (!is_by_command).then_some(is_on)
    }

    pub fn channel(&self) -> Option<ChannelId> {
        let morning = self.morning.own().map(|it| it.channel);
        let tournament = self.tournament.own().map(|it| it.place.channel);
        morning.or(tournament).or(self.season.own().map(|it| it.posts_in))
    }

    /// Gives what the form holds when it opens. If it has made nothing yet, all is ticked.
    pub fn as_draft(&self, ctx: Context<'_>) -> Draft {
        let prize = self.season.own().and_then(|it| it.terms.prize.as_ref());
        Draft {
            at: ctx.now,
            channel: self.channel().unwrap_or(ctx.request.place.channel),
            parent: None,
            zone: ctx.settings.zone.name(),
            pieces: Pieces::such_that(|it| {
                self.channel().is_none() || self.is_on(it) != Some(false)
            }),
            prize: prize.map_or("", |it| it.as_str()).into(),
            is_checked: false,
            mending_link: None,
        }
    }
}
