//! What a finished game leaves behind: results, points and duel ratings.

mod data;
mod paying;
pub mod points;
mod ranking;
pub mod rating;
mod store;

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
        let standing = if is_ranked { Standing::Ranked } else { Standing::Unranked };
        for result in &results {
            tx.add_result(stored, result, standing).await?;
        }
        pay_for_game(tx, stored, &results, now).await?;
        if ladder == Some(Ladder::Rating) {
            duel_ended(tx, stored, &results, now).await?;
        }
        Ok(())
    }
}
