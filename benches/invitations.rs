//! The real binary, when 1,000 servers invite it within a minute. Meanwhile another server guesses
//! twenty times a second. Run with `cargo bench --bench invitations`.

#[expect(dead_code, reason = "the tests use more of it")]
#[path = "../tests/binary/fake/mod.rs"]
mod fake;
mod guesser;

use std::{collections::HashSet, time::Duration};

use fake::Bot;
use tokio::time::{interval, sleep};

const SERVERS: u64 = 1000;
/// Every server's id begins with 777, and its welcome belongs in its channel 3.
const WELCOMES: &str = "POST channels/3777";

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (bot, mut guesses) = (Bot::connected().await, vec![]);
    let all_welcomed = async {
        let mut clock = interval(Duration::from_secs(60) / SERVERS as u32);
        for server in 77_700_001..=77_700_000 + SERVERS {
            clock.tick().await;
            let now = bot.discord.now();
            bot.discord.state().gateway.invite(server, now, 3);
        }
        sleep(Duration::from_secs(5)).await;
    };
    tokio::select! {
        () = all_welcomed => {}
        () = guesser::guess_for_ever(&bot, &mut guesses) => {}
    }

    let sent = bot.discord.state().sent.clone();
    let welcomes =
        Vec::from_iter(sent.iter().map(|it| &it.0).filter(|it| it.starts_with(WELCOMES)));
    guesses.sort();
    println!("{} welcomes in {} servers", welcomes.len(), HashSet::<_>::from_iter(&welcomes).len());
    println!("guesses: median {:.1?}, slowest {:.1?}", guesses[guesses.len() / 2], guesses.last());
}
