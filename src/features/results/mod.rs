//! What a finished game leaves behind: results, points and duel ratings.

mod company;
mod data;
#[cfg(test)]
mod farming;
mod paying;
pub mod points;
mod ranking;
pub mod rating;
mod store;

pub use company::{NewAccounts, new_accounts_line};
use paying::pay_for_game;
pub use paying::{pay_again, pay_out};
pub use ranking::{
    COUNTED_RULES, Counted, Merit, Ranked, Sort, WINS_FOR_AN_AVERAGE, Wins, merit, rank,
};
use rating::duel_ended;
pub use store::Standing;

use crate::{features::prelude::*, rules::game::Ladder};

pub struct Results;

#[async_trait]
impl Feature for Results {
    fn register(&self, _: &mut Catalog) {}

    fn data(&self) -> Data {
        data::DATA
    }

    async fn game_ended(&self, tx: &mut Tx, stored: &StoredGame, now: Timestamp) -> Result<()> {
        let (ladder, results) = (stored.game.setup().mode.facts().ladder, stored.game.results());
        let is_ranked = ladder == Some(Ladder::Wins) && stored.game.unranked().is_none();
        let (new, needs_rival) =
            (NewAccounts::of(&stored.game), stored.game.setup().mode.facts().has_entrants);
        for result in &results {
            let company =
                results.iter().filter(|it| new.counts_for(result.player, it.player)).count();
            let counts = is_ranked && (company > 1 || !needs_rival);
            tx.add_result(
                stored,
                result,
                if counts { Standing::Ranked } else { Standing::Unranked },
                company,
            )
            .await?;
        }
        pay_for_game(tx, stored, &results, now).await?;
        if ladder == Some(Ladder::Rating) {
            duel_ended(tx, stored, &results, now).await?;
        }
        Ok(())
    }
}
