//! Each game keeps one message.

use futures_util::future::join_all;
use rand::{SeedableRng, rngs::StdRng};

use crate::{races::solve, table::*};

#[tokio::test]
async fn a_command_moves_the_board_down_and_a_form_edits_it_in_place() {
    let mut table = Table::new().await;
    let started = table.start(ANA, "", "4580").await;
    let moved = table.guess(ANA, "1234").await;
    assert!(table.only_public(ANA).message > started.message);
    table.guess_by_form(ANA, &moved, "1235").await;
    assert_eq!(table.only_public(ANA).says("`1235`").message, moved.message);

    table.restart().await;
    table.guess(ANA, "4580").await;
    table.wait(minutes(1)).await;
    table.only_public(ANA).says("Ana wins");
}

#[tokio::test]
async fn however_a_crowds_calls_land_one_board_is_left_and_it_is_the_latest() {
    for seed in 0..6 {
        let table = Table::new().await;
        table.say(MOD, "/cowbull-admin settings pace:0").await;
        let board = table.start(ANA, "rules:1a2b", "9876").await;
        let form = table.press(ANA, &board, "Guess").await;
        table.room.state().delays = Some(StdRng::seed_from_u64(seed));
        let guesses = misses().take(12).enumerate().map(async |(number, miss)| {
            match (number as u64 + seed) % 3 {
                _ if seed == 0 => table.submit(BEN, &form, &miss).await,
                0 => table.guess(BEN, &miss).await,
                _ => table.submit(BEN, &form, &miss).await,
            }
        });
        join_all(guesses).await;
        table.only_public(ANA).says("12 used");
    }
}

#[tokio::test]
async fn a_form_and_a_keypad_outlive_their_message() {
    let table = Table::new().await;
    let board = table.start(ANA, "", "4580").await;
    let (form, keypad) =
        (table.press(ANA, &board, "Guess").await, table.press(ANA, &board, "Keypad").await);
    table.room.remove(&board);
    table.submit(ANA, &form, "1234").await;
    table.room.remove(table.only_public(ANA).says("`1234`"));
    table.tap(ANA, &keypad, "1235").await;
    table.only_public(ANA).says("`1235`");
}

#[tokio::test]
async fn a_board_that_cannot_be_deleted_stays_and_refreshes_when_pressed() {
    let table = Table::new().await;
    let old = table.start(ANA, "", "4580").await;
    table.room.expire_tokens();
    table.room.state().is_muted = true;
    table.guess(ANA, "1234").await;
    table.guess_by_form(ANA, &old, "1235").await;
    assert_eq!(table.public(ANA).iter().filter(|it| it.text().contains("2 used")).count(), 2);

    table.room.state().is_muted = false;
    table.guess(ANA, "4580").await;
    table.press(BEN, &old, "Guess").await.fouls(Foul::Over);
    table.public(ANA)[0].says("Ana wins");
}

#[tokio::test]
async fn where_the_bot_may_not_post_an_ending_is_edited_in() {
    let table = Table::new().await;
    table.start(ANA, "minutes:10", "4580").await;
    table.room.state().is_muted = true;
    table.wait(minutes(10)).await;
    table.only_public(ANA).says("Time is up");
}

#[tokio::test]
async fn a_races_result_appears_once_tidy_or_not() {
    for (tidy, messages) in [(true, 1), (false, 2)] {
        let table = Table::new().await;
        table.say(MOD, &format!("/cowbull-admin settings tidy:{tidy}")).await;
        table.say(ANA, "/cowbull start mode:race").await;
        solve(&table, ANA, 2, "9876").await;
        table.guess(BEN, "1234").await;
        table.advance(minutes(1));
        table.say(BEN, "/cowbull stop").await;
        table.wait(seconds(5)).await;
        let public = table.public(ANA);
        let results = public.iter().filter(|it| it.text().contains("wins the race")).count();
        assert_eq!((public.len(), results), (messages, 1));
    }
}

#[tokio::test]
async fn without_tidy_every_board_stays() {
    let table = Table::new().await;
    table.say(MOD, "/cowbull-admin settings tidy:false").await.says("**Tidy:** off");
    let board = table.start(ANA, "", "4580").await;
    table.guess(ANA, "1234").await;
    table.guess_by_form(ANA, &board, "1235").await;
    table.tap(ANA, &table.press(ANA, &board, "Keypad").await, "4580").await;
    table.wait(seconds(5)).await;
    assert_eq!(table.public(ANA).len(), 4);
    table.public(ANA)[0].says("0 used");
}

#[tokio::test]
async fn private_boards_are_kept_to_one_as_well() {
    let table = Table::new().await;
    table.dealing("7391").say(ANA, "/daily").await;
    let board = table.guess(ANA, "1234").await;
    table.guess_by_form(ANA, &board, "1235").await;
    let private = table.room.messages(ANA.place.channel, Visibility::Private);
    assert_eq!(private.len(), 1);
    private[0].says("2 used");
}

#[tokio::test]
async fn a_slow_duel_is_posted_again_with_a_ping_for_each_turn_and_a_quick_one_only_at_its_start() {
    for (minutes, pings) in [(9, &[ANA, BEN][..]), (10, &[ANA, BEN, BEN, ANA, BEN])] {
        let table = Table::new().await;
        let open = table.say(ANA, &format!("/cowbull duel open:true minutes:{minutes}")).await;
        table.press(ANA, open.omits("[Decline]"), "Accept").await.fouls(Foul::OWN_CHALLENGE);
        let accepted = table.press(BEN, &open, "Accept").await;
        table.choose_secret(ANA, &accepted, "2468").await;
        table.only_public(ANA).says("Ana has chosen");
        table.choose_secret(BEN, &accepted, "1357").await;
        table.guess(ANA, "1234").await;
        let keypad = table.press(ANA, &table.only_public(ANA), "Keypad").await;
        table.guess_by_form(BEN, &table.only_public(ANA), "1234").await;
        table.tap(ANA, &keypad, "1235").await;
        table.wait(seconds(5)).await;
        table.only_public(ANA).says("**Ben** to guess");
        assert_eq!(table.room.state().pings, Vec::from_iter(pings.iter().map(|it| it.id())));
    }
}

#[tokio::test]
async fn a_hint_marks_the_public_board_as_unranked_at_once() {
    for settings in ["tidy:true", "tidy:false"] {
        let table = Table::new().await;
        table.say(MOD, &format!("/cowbull-admin settings {settings}")).await;
        table.start(ANA, "", "9876").await;
        table.guess(ANA, "1234").await.omits("hint");
        table.say(ANA, "/cowbull hint").await;
        let boards = table.public(ANA);
        boards.last().unwrap().says("1234").says("hint");
        table.say(ANA, "/cowbull hint").await;
        assert_eq!(table.public(ANA).len(), boards.len());
    }
}

#[tokio::test]
async fn a_slow_duel_pings_each_turn_and_quotes_no_deleted_board() {
    for (ana, ben) in [(ANA, BEN), (ANA.in_chat(), BEN.in_chat())] {
        let table = Table::new().await;
        table.press(ben, &table.say(ana, "/cowbull duel Ben minutes:60").await, "Accept").await;
        for (who, secret) in [(ana, "2468"), (ben, "1357")] {
            table.choose_secret(who, &table.only_public(ana), secret).await;
        }
        for (turn, miss) in misses().take(6).enumerate() {
            table.wait(seconds(1)).await;
            let (who, board) = ([ana, ben][turn % 2], table.only_public(ana));
            assert!(std::mem::take(&mut table.room.state().pings).contains(&who.id()));
            assert_eq!(table.room.orphans(ana.place.channel), [""; 0]);
            if turn < 2 {
                table.guess_by_form(who, &board, &miss).await;
            } else {
                table.tap(who, &table.press(who, &board, "Keypad").await, &miss).await;
            }
        }
    }
}

#[tokio::test]
async fn an_ending_is_posted_once_even_if_its_deleted_board_was_also_to_be_edited() {
    let mut table = Table::with_secret("9876").await;
    let board = table.only_public(ANA);
    table.guess_by_form(ANA, &table.say(ANA, "/cowbull board").await, "1234").await;
    table.room.remove(&board);
    table.advance_unheard(minutes(60));
    table.restart().await;
    assert_eq!(table.wait(seconds(1)).await.len(), 1);
    assert!(table.wait(seconds(5)).await.is_empty());
    table.only_public(ANA).says("[Play again]");
}
