//! Draws `docs/game.svg` from the messages that the bot sends in a short game.

use std::{error::Error, fmt::Write, fs, path::Path, sync::Arc};

use cowbull::internals::*;

const WIDTH: usize = 420;
const LINE: usize = 22;
const GAME: [(&str, &str); 4] =
    [("Ben", "4619"), ("Ana", "4851"), ("Cyd", "4508"), ("Ben", "4580")];

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let store = Store::open(&DatabaseFile::at(folder.path().join("picture.db"))).await?;
    let app = App::open(
        store,
        &CATALOG,
        World { secrets: Box::new(SameSecret), ..World::with_clock(jiff::Timestamp::now) },
        Pacing::Off,
    )
    .await?;

    let mut screens = vec![say(&app, "Ana", "/cowbull start").await];
    for (name, guess) in GAME {
        screens.push(say(&app, name, &format!("/guess {guess}")).await);
    }
    let cards = [&screens[GAME.len() - 1], &screens[GAME.len()]].map(card);
    let height = cards.iter().map(|(_, height)| height).max().unwrap_or(&0);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{height}" font-family="sans-serif" font-size="14" fill="#f2f3f5">"##,
        2 * WIDTH + LINE
    );
    for (place, (card, _)) in cards.iter().enumerate() {
        write!(svg, "\n<g transform=\"translate({})\">\n{card}</g>", place * (WIDTH + LINE))?;
    }
    Ok(fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/game.svg"), svg + "\n</svg>\n")?)
}

struct SameSecret;

impl Secrets for SameSecret {
    fn draw(&mut self, shape: cowbull::rules::Shape) -> cowbull::rules::Code {
        shape.read(GAME[GAME.len() - 1].1).expect("the last guess is a code")
    }

    fn luck(&mut self) -> Luck {
        Luck::default()
    }
}

async fn say(app: &Arc<App>, name: &str, line: &str) -> Screen {
    let request = Request {
        id: None,
        caller: member(name),
        authority: Authority::default(),
        place: Place { realm: Realm::Server(ServerId(1)), channel: ChannelId(1) },
        parent: None,
        roles: vec![],
        hierarchy: None,
        reach: Reach::TEXT,
        source: None,
        language: Language::En,
        own_language: Language::En,
        command: read_command(line).expect("the line is a command"),
    };
    let answer = app.handle(request).await.expect("a request with no id is never a repeat");
    match answer.render(Audience::room(Language::En)) {
        Output::Screen(screen) => screen,
        Output::Form(_) => unreachable!("neither a start nor a guess opens a form"),
    }
}

/// Gives the drawing of one message, and its height.
fn card(screen: &Screen) -> (String, usize) {
    let title = format!("**{}**", screen.title);
    let body = [title.as_str()].into_iter().chain(screen.body.lines()).map(|line| (line, ""));
    let footer = screen.footer.lines().map(|line| (line, r##" font-size="11" fill="#b5bac1""##));
    let (mut shapes, mut y) = (String::new(), LINE / 2);
    for (line, style) in body.chain(footer) {
        y += if line.is_empty() { LINE / 2 } else { LINE };
        shapes += &format!("<text x=\"18\" y=\"{y}\"{style}>{}</text>\n", styled(line));
    }
    let mut x = 18;
    for key in screen.keys() {
        let width = 28 + 8 * key.label.chars().count();
        shapes += &format!(
            "<rect x=\"{x}\" y=\"{}\" width=\"{width}\" height=\"30\" rx=\"5\" fill=\"#4e5058\"/>\n\
             <text x=\"{}\" y=\"{}\" text-anchor=\"middle\">{}</text>\n",
            y + 16,
            x + width / 2,
            y + 36,
            key.label
        );
        x += width + 6;
    }
    let height = y + 62;
    (
        format!(
            "<rect width=\"{WIDTH}\" height=\"{height}\" rx=\"10\" fill=\"#2b2d31\"/>\n{shapes}"
        ),
        height,
    )
}

/// Turns the two kinds of Markdown that a board uses into SVG.
fn styled(line: &str) -> String {
    let marked = |text: String, (mark, style): (&str, &str)| {
        let part = |(place, part): (usize, &str)| {
            if place % 2 == 1 { format!("<tspan {style}>{part}</tspan>") } else { part.into() }
        };
        text.split(mark).enumerate().map(part).collect()
    };
    [("**", r#"font-weight="bold""#), ("`", r#"font-family="monospace""#)]
        .into_iter()
        .fold(line.into(), marked)
}
