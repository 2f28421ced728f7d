use crate::table::*;

fn heard(seen: &Seen, reader: Option<Language>, room: Language) -> String {
    let output = seen.answer.render(Audience { reader, room, can_post: true });
    Seen { output, ..seen.clone() }.text()
}

#[tokio::test]
async fn public_messages_speak_the_servers_language_and_private_ones_the_readers() {
    let table = Table::new().await;
    let start = table.dealing("4580").request(ANA, read_command("/cowbull start").unwrap());
    table.app.handle(Request { language: Language::Es, ..start }).await;
    let (board, refusal) = (table.guess(ANA, "4851").await, table.guess(ANA, "abcd").await);
    assert!(heard(&board, Some(Language::Ja), Language::Es).contains("1 fija, 2 picas"));
    assert_eq!(heard(&refusal, Some(Language::En), Language::Es), refusal.text());
    assert_ne!(heard(&refusal, None, Language::Es), refusal.text());

    table.say(MOD, "/cowbull-admin settings language:zh-TW").await;
    assert!(
        heard(&table.guess(ANA, "4619").await, Some(Language::En), Language::Es).contains("1A2B")
    );
    table.say(MOD, "/cowbull-admin settings language:auto").await;
    table.guess(ANA, "1234").await.says("1 fija, 2 picas");
}

#[tokio::test]
async fn an_announcement_remembers_the_servers_discord_language() {
    let table = Table::new().await;
    let start = table.request(ANA, read_command("/cowbull start").unwrap());
    table.app.handle(Request { language: Language::Ko, ..start }).await;
    table.advance(minutes(60));
    table.app.tick().await.unwrap();
    assert_eq!(
        table.app.announcements().await.unwrap()[0].task.as_post().unwrap().language,
        Language::Ko
    );
}
