//! The terminal front end: the same `App`, with lines for commands and labels for buttons.

mod keyboard;
pub mod line;
mod paint;

use std::{collections::HashMap, io, sync::Arc, time::Duration};

use jiff::Timestamp;
use keyboard::{Ask, Keyboard};
use line::{Line, member, split_speaker};

use crate::{
    app::{Answer, App, Button, Command, Delivery, Form, Member, Presence, Request},
    community::{Place, Realm},
    rules::{
        game::Authority,
        ids::{ChannelId, PlayerId, ServerId},
    },
    view::{self, Audience, Output, Placement, Screen, Words},
};

/// The terminal is one channel of one server, so that wins are ranked.
const PLACE: Place = Place { realm: Realm::Server(ServerId(1)), channel: ChannelId(1) };

struct Terminal {
    app: Arc<App>,
    keyboard: Keyboard,
    player: Member,
    /// The latest button with each label, by the label in lower case.
    buttons: HashMap<String, Button>,
    /// Forms that wait for their owner's next line, oldest first.
    forms: Vec<(Member, Form)>,
}

/// Plays until the input ends.
pub async fn play(app: Arc<App>, name: &str) -> io::Result<()> {
    let (keyboard, player) = (Keyboard::open()?, member(name));
    let mut terminal = Terminal { app, keyboard, player, buttons: HashMap::new(), forms: vec![] };
    if terminal.keyboard.is_interactive() {
        let words = Words::default();
        let (title, body) =
            (words.message("title-together", None), words.message("terminal-welcome", None));
        terminal.show(&Screen { title, body, ..Screen::default() }, None)?;
    }
    while let Some(line) = terminal.next_line().await? {
        if terminal.take(&line).await?.is_break() {
            break;
        }
    }
    Ok(())
}

impl Terminal {
    /// Deadlines go on passing while nobody types.
    async fn next_line(&mut self) -> io::Result<Option<String>> {
        self.keep_time().await?;
        self.keyboard.ask(match self.forms.last() {
            Some((_, Form::Secret(_) | Form::Host(_))) => Ask::Secret,
            _ => Ask::Line,
        });
        loop {
            match tokio::time::timeout(Duration::from_secs(1), self.keyboard.line()).await {
                Ok(line) => return line,
                Err(_) => self.keep_time().await?,
            }
        }
    }

    async fn keep_time(&mut self) -> io::Result<()> {
        self.app.tick(Presence::Reachable).await.map_err(io::Error::other)?;
        self.app.catch_up_on_turns().await.map_err(io::Error::other)?;
        for announcement in self.app.announcements().await.map_err(io::Error::other)? {
            // There is no message to edit here, and every entrant reads the same screen.
            if !announcement.is_progress() {
                self.present(&announcement.answer, None)?;
            }
            self.app
                .delivered(&announcement, Delivery::Sent(None))
                .await
                .map_err(io::Error::other)?;
        }
        Ok(())
    }

    async fn take(&mut self, line: &str) -> io::Result<std::ops::ControlFlow<()>> {
        let (speaker, said) = split_speaker(line);
        let waiting = self.forms.last().map(|(owner, _)| owner.clone());
        let caller = speaker.or(waiting).unwrap_or_else(|| self.player.clone());
        let command = match (self.take_form(caller.id), Line::read(said, &self.buttons)) {
            (_, Line::Quit) => return Ok(std::ops::ControlFlow::Break(())),
            (_, Line::Blank) => return Ok(std::ops::ControlFlow::Continue(())),
            (_, Line::Command(command)) => command,
            (Some(form), Line::Code) => Ok(Command::Submit(form, said.into())),
            (None, Line::Code) => Ok(Command::Guess(said.into())),
        };
        let answer = match command {
            Ok(command) => self.app.handle(request(caller.clone(), command)).await,
            Err(refusal) => Some(refusal.into()),
        };
        if let Some(answer) = answer {
            let answer = self.app.follow_with_bot(&answer).await.unwrap_or(answer);
            self.present(&answer, Some(&caller))?;
        }
        Ok(std::ops::ControlFlow::Continue(()))
    }

    fn take_form(&mut self, player: PlayerId) -> Option<Form> {
        let waiting = self.forms.iter().position(|(owner, _)| owner.id == player)?;
        Some(self.forms.remove(waiting).1)
    }

    fn present(&mut self, answer: &Answer, caller: Option<&Member>) -> io::Result<()> {
        match view::render(answer, Audience::default()) {
            Output::Screen(screen) => self.show(&screen, caller),
            Output::Form(prompt) => {
                self.forms.extend(caller.map(|caller| (caller.clone(), prompt.form)));
                let screen = Screen { title: prompt.title, body: prompt.hint, ..Screen::default() };
                self.show(&screen, caller)
            }
        }
    }

    fn show(&mut self, screen: &Screen, caller: Option<&Member>) -> io::Result<()> {
        let keys = screen.buttons.iter().map(|key| (key.label.to_lowercase(), key.button));
        self.buttons.extend(keys);
        let guest =
            caller.filter(|it| it.id != self.player.id && screen.placement == Placement::Private);
        let painter = paint::Painter {
            words: Words::default(),
            now: Timestamp::now(),
            colour: self.keyboard.has_colour(),
        };
        self.keyboard.print(painter.screen(screen, guest.map(|guest| &guest.name)))
    }
}

/// Whoever is at the keyboard owns the database, so everyone may do everything.
fn request(caller: Member, command: Command) -> Request {
    let authority = Authority { moderates: true, manages: true };
    Request { id: None, caller, authority, place: PLACE, parent: None, command }
}
