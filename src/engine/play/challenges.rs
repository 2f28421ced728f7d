//! A challenge's card: posting it, redrawing it and closing it.

use super::{
    options::GameOptions,
    report::{GameReport, card},
};
use crate::{
    engine::{
        context::{Context, Handled},
        messages::Intent,
        refusal::Refusal,
        reply::Reply,
    },
    rules::{
        game::{CloseChallenge, Game, Mode, ModeKind},
        variant::{Clash, Keeper},
    },
    store::{StoredGame, Tx},
};

/// One person can have this many challenges open, in all servers together.
pub const MOST_OPEN_CHALLENGES: usize = 5;

impl Context<'_> {
    pub async fn start_challenge(self, tx: &mut Tx, options: GameOptions) -> Handled {
        let setup = self.setup(Mode::Challenge, options)?;
        if setup.rules.keeper != Keeper::Fixed {
            return Err(Refusal::Clash(Clash::ChallengeWithMovingSecret).into());
        }
        self.require_room_for_challenge(tx).await?;
        let secret = self.referee.secrets().draw(setup.rules.shape);
        self.open(tx, Game::open_challenge(setup, self.caller(), secret, self.now)).await
    }

    pub async fn challenge_with(self, tx: &mut Tx, solo: &StoredGame) -> Handled {
        let opened = solo.game.as_challenge(self.now).ok_or(Refusal::UnknownGame)?;
        // A second card with the same secret could be played by those who have seen it on the first.
        if tx.has_become_challenge(solo.id, self.caller()).await? {
            return Err(Refusal::AlreadyShared.into());
        }
        self.require_room_for_challenge(tx).await?;
        self.open(tx, opened).await
    }

    async fn require_room_for_challenge(self, tx: &mut Tx) -> Handled<()> {
        self.require_company()?;
        self.require_public_voice()?;
        let open = tx.open_games_by(self.caller(), ModeKind::Challenge).await?;
        if open.len() < MOST_OPEN_CHALLENGES {
            Ok(())
        } else {
            Err(Refusal::TooManyChallenges.into())
        }
    }

    /// The reply is private, since a card may be too old to delete in favour of a new one.
    pub async fn close_challenge(self, tx: &mut Tx, stored: &mut StoredGame) -> Handled {
        let (player, authority) = (self.caller(), self.request.authority);
        let plan =
            self.apply(tx, stored, CloseChallenge { player, authority }, Intent::Aside).await?;
        Ok(Reply::Game(GameReport::planned(stored, player, plan)))
    }

    /// Redraws a card in place. In a guest chat, a press is the only way to change an old message.
    pub fn refresh_card(self, stored: &StoredGame) -> Reply {
        let plan = self.plan(card(&stored.game, &[]), Intent::Refresh);
        Reply::Game(GameReport::planned(stored, self.caller(), plan))
    }
}
