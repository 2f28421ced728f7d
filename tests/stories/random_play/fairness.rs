//! Someone who does nothing loses nothing, whether to an outage or to another player's command.

use jiff::SignedDuration;
use rand::seq::IndexedRandom;

use super::Crowd;
use crate::table::*;

/// Lists what everyone but PLAYER has in each game, as "game holding". Anyone may stop an idle
/// shared board or lobby, and an outage ends most games, but neither may be a loss.
const PARTS: &str = "
    SELECT id || ' ' || json_array(player, outcome IS 'lost', coalesce(rating_change, 0),
        (SELECT count(*) FROM guesses WHERE game = id AND seat = seats.seat), games.ended_at IS NOT NULL AND MUST_LAST)
    FROM games JOIN seats ON seats.game = id LEFT JOIN results USING (game, player) WHERE player != PLAYER";
const OUTLASTS_BYSTANDERS: &str = "games.mode NOT IN ('together', 'hosted') AND (games.mode != 'teams' OR id IN (SELECT game FROM boards))";
const OUTLASTS_OUTAGES: &str =
    "games.mode IN ('daily', 'round') AND id IN (SELECT game FROM guesses)";

/// These belong to no game that is shared, so their game is given as 0.
const RECORDS: &str = "
    SELECT '0 ' || json_array(player, day, streak, savers) FROM daily_tries WHERE player != PLAYER AND streak IS NOT NULL
    UNION SELECT '0 ' || json_array(player, rating) FROM puzzlers WHERE player != PLAYER";

impl Crowd {
    async fn holdings(&self, except: PlayerId, must_last: &str) -> Vec<String> {
        let query = format!("{PARTS} UNION {RECORDS}").replace("MUST_LAST", must_last);
        self.table.sql(&query.replace("PLAYER", &except.to_string())).await
    }

    /// A command may change what others have only in games in which its sender has a seat.
    pub async fn send_fairly(
        &self,
        who: Person,
        command: Command,
        from: Option<MessageId>,
    ) -> Seen {
        let seats = format!("SELECT '' || game FROM seats WHERE player = {}", who.id());
        let (before, mut shared) =
            (self.holdings(who.id(), OUTLASTS_BYSTANDERS).await, self.table.sql(&seats).await);
        let seen = self.table.send_from(who, command, from).await;
        let after = self.holdings(who.id(), OUTLASTS_BYSTANDERS).await;
        shared.extend(self.table.sql(&seats).await);
        for lost in before.iter().filter(|it| !after.contains(it)) {
            let game = lost.split(' ').next().unwrap();
            assert!(shared.iter().any(|it| it == game), "{lost} changed by:\n{}", seen.text());
        }
        seen
    }

    pub async fn outage(&mut self, away: SignedDuration) {
        self.table.wait(seconds(10)).await;
        let before = (self.holdings(PlayerId(0), OUTLASTS_OUTAGES).await, self.streaks().await);
        self.table.advance_unheard(away);
        self.table.restart().await;
        let after = (self.holdings(PlayerId(0), OUTLASTS_OUTAGES).await, self.streaks().await);
        assert_eq!(before, after, "an outage of {away:#} cost something");
    }

    async fn streaks(&self) -> String {
        let list = self.table.say(MOD, "/leaderboard mode:daily").await;
        list.screen().body.clone()
    }

    /// Gives the others something to lose, and the cheat something to aim at.
    pub async fn play_honestly(&mut self) {
        let [who, rival] = *[[ANA, BEN], [BEN, CYD]].choose(&mut self.rng).unwrap();
        let miss = self.rng.draw(cowbull::rules::Preset::Cowbull.shape()).to_string();
        let secret = "SELECT secret FROM daily_secrets ORDER BY day DESC LIMIT 1";
        let todays = self.table.sql(secret).await.pop().unwrap_or(miss.clone());
        let lines = [
            format!("/daily {miss}"),
            format!("/daily {todays}"),
            format!("/guess {miss}"),
            "/puzzle".into(),
            "/cowbull start".into(),
            "/cowbull start mode:race minutes:30".into(),
            "/cowbull start mode:challenge minutes:600".into(),
            format!("/cowbull duel {} minutes:60", rival.name),
        ];
        let command = typed_command(lines.choose(&mut self.rng).unwrap());
        let seen = self.send_fairly(who, command, None).await;
        if seen.text().contains("[Accept]") {
            let accepted = self.table.press(rival, &seen, "Accept").await;
            for duellist in [who, rival] {
                self.table.choose_secret(duellist, &accepted, &miss).await;
            }
        }
    }

    pub async fn hold_tournament(&mut self) {
        let lobby = self.table.say(MOD, "/tournament create Cup when:in 1m minutes:60").await;
        for who in [ANA, BEN].into_iter().filter(|_| lobby.text().contains("[Join]")) {
            self.table.press(who, &lobby, "Join").await;
        }
    }
}
