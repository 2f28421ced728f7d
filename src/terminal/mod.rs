//! The terminal front end: the same `App`, with lines for commands and labels for buttons.

mod form;
mod keyboard;
pub mod line;
mod paint;
mod printer;

use std::{collections::HashMap, fs, io, io::Write, sync::Arc};

use fluent_bundle::FluentArgs;
use jiff::Timestamp;

use crate::{
    community::{Member, Place, Realm, language::Language, settings::Settings},
    engine::{
        Answer, App, Caller, Reach, Refusal, Request,
        catalog::{Style, Value},
        command::Command,
        messages::Messages,
        screens::{Audience, File, Output, Screen, Words, markdown::code},
        timers::{Contact, Shard, Timers},
    },
    features::{CATALOG, play::OWN_BOARD},
    rules::{
        game::{Authority, Foul, Visibility},
        ids::{ChannelId, PlayerId, ServerId},
    },
    terminal::{
        keyboard::{Expecting, Keyboard},
        line::{Line, member, split_speaker},
    },
};

/// The terminal is one channel of one server, so that wins are ranked.
const PLACE: Place = Place { realm: Realm::Server(ServerId(1)), channel: ChannelId(1) };

struct Terminal {
    app: Arc<App>,
    messages: Messages<printer::Printer>,
    timers: Timers,
    keyboard: Keyboard,
    player: Member,
    system_language: Language,
    /// The language is the system's, unless the last answer showed that the `language` setting
    /// names another.
    language: Language,
    /// Each label, in lower case, maps to the id of the latest button that had it.
    buttons: HashMap<String, String>,
    /// These forms wait for their owner's next line. The oldest comes first.
    forms: Vec<form::OpenForm>,
}

/// Plays until the input ends.
pub async fn play(app: Arc<App>, name: &str, language: Language) -> io::Result<()> {
    let (keyboard, player) = (Keyboard::open()?, member(name));
    let mut terminal = Terminal {
        messages: Messages::new(app.clone(), printer::Printer::default()),
        timers: Timers::new(app.clone()),
        app,
        keyboard,
        player,
        system_language: language,
        language,
        buttons: HashMap::new(),
        forms: vec![],
    };
    if terminal.keyboard.is_interactive() {
        let words = Words::plain(language);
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
    /// Waits for a line. Deadlines go on passing while nobody types.
    async fn next_line(&mut self) -> io::Result<Option<String>> {
        self.keep_time().await?;
        self.keyboard.ask(match self.forms.last() {
            Some(form) if form.is_secret() => Expecting::Secret,
            _ => Expecting::Line,
        });
        loop {
            tokio::select! {
                line = self.keyboard.line() => return line,
                () = self.timers.due() => self.keep_time().await?,
            }
        }
    }

    async fn keep_time(&mut self) -> io::Result<()> {
        self.app.hear(Shard::ONLY, Contact::Kept);
        for announcement in self.timers.tick().await {
            self.messages.announce(announcement).await;
        }
        self.print(None)
    }

    fn print(&mut self, caller: Option<&Member>) -> io::Result<()> {
        self.messages.messenger.take().iter().try_for_each(|answer| self.present(answer, caller))
    }

    async fn take(&mut self, line: &str) -> io::Result<std::ops::ControlFlow<()>> {
        self.app.hear(Shard::ONLY, Contact::Kept);
        let is_answer = self.forms.last().is_some_and(form::OpenForm::takes_any_line);
        let (speaker, said) = if is_answer { (None, line.trim()) } else { split_speaker(line) };
        let waiting = self.forms.last().map(|form| form.owner.clone());
        let caller = speaker.or(waiting).unwrap_or_else(|| self.player.clone());
        let read = if is_answer { Line::Code } else { Line::read(said, &self.buttons) };
        let mut guessed: Option<String> = None;
        let command = match (self.take_form(caller.id), read) {
            (_, Line::Quit) => return Ok(std::ops::ControlFlow::Break(())),
            (_, Line::Blank) => return Ok(std::ops::ControlFlow::Continue(())),
            (_, Line::Command(command)) => command,
            (Some(mut form), Line::Code) => match form.answer(said) {
                Some(command) => command,
                None => return self.ask(form).map(std::ops::ControlFlow::Continue),
            },
            (None, Line::Code) => guessing(guessed.insert(said.into())),
            (_, Line::Guess(typed)) => guessing(guessed.insert(typed)),
        };
        let answer = match command {
            Ok(command) => self.answer(&caller, command, guessed.as_deref()).await,
            Err(refusal) => {
                let settings = Settings { language: Some(self.language), ..Settings::default() };
                Some(Answer { settings, ..refusal.into() })
            }
        };
        let meant = guessed.as_deref().and_then(|typed| line::nearest_name(typed, &self.buttons));
        let answer = answer.map(|answer| match (answer.reply.refusal(), meant) {
            (Some(Refusal::NoGame | Refusal::Foul(Foul::BadGuess(_) | Foul::Over)), Some(name)) => {
                Answer {
                    reply: refusal!("terminal-did-you-mean", name = code(&name)).into(),
                    ..answer
                }
            }
            _ => answer,
        });
        if let Some(answer) = answer {
            let asker = Caller {
                player: caller.id,
                channel: PLACE.channel,
                pressed: None,
                can_reply_publicly: true,
            };
            let Ok(()) = self.messages.reply(Some(asker), &answer, &self.messages.messenger).await;
            self.print(Some(&caller))?;
        }
        Ok(std::ops::ControlFlow::Continue(()))
    }

    /// A code that is typed with no game running and no board open starts a game.
    async fn answer(
        &self,
        caller: &Member,
        command: Command,
        guessed: Option<&str>,
    ) -> Option<Answer> {
        let send =
            |command| self.app.handle(request(caller.clone(), command, self.system_language));
        let answer = send(command.clone()).await?;
        let has_no_game =
            matches!(answer.reply.refusal(), Some(Refusal::NoGame | Refusal::Foul(Foul::Over)));
        let is_code =
            guessed.is_some_and(|typed| answer.settings.rules.shape().read(typed).is_ok());
        if !(has_no_game && is_code) || offers_own_board(&answer) {
            return Some(answer);
        }
        let started = send(line::read_command("cowbull start").ok()?).await?;
        if started.board().is_some() { send(command).await } else { Some(started) }
    }

    fn take_form(&mut self, player: PlayerId) -> Option<form::OpenForm> {
        let waiting = self.forms.iter().position(|form| form.owner.id == player)?;
        Some(self.forms.remove(waiting))
    }

    fn ask(&mut self, form: form::OpenForm) -> io::Result<()> {
        self.show(&form.question(), Some(&form.owner))?;
        self.forms.push(form);
        Ok(())
    }

    fn present(&mut self, answer: &Answer, caller: Option<&Member>) -> io::Result<()> {
        self.language = answer.settings.language.unwrap_or(self.system_language);
        match answer.render(Audience::room(self.language)) {
            Output::Screen(screen) => self.show(&screen, caller),
            Output::Form(prompt) => {
                self.ask(form::OpenForm::new(caller.unwrap_or(&self.player).clone(), prompt))
            }
        }
    }

    fn show(&mut self, screen: &Screen, caller: Option<&Member>) -> io::Result<()> {
        // A keypad's keys would swallow what is typed.
        let keys = screen.keys().filter(|key| key.button.style != Style::Sign);
        let keys = keys.map(|key| (key.label.to_lowercase(), key.id()));
        self.buttons.extend(keys);
        let guest = caller.filter(|it| {
            it.id != self.player.id && screen.placement.visibility() == Visibility::Private
        });
        let painter = paint::Painter {
            words: Words::plain(self.language),
            now: Timestamp::now(),
            colour: self.keyboard.has_colour(),
            width: if self.keyboard.is_interactive() { textwrap::termwidth() } else { usize::MAX },
        };
        self.keyboard.print(painter.screen(screen, guest.map(|guest| &guest.name)))?;
        let Some(file) = &screen.file else { return Ok(()) };
        let saved = FluentArgs::from_iter([("file", save(file)?)]);
        self.keyboard.print(painter.words.message("terminal-saved", Some(&saved)) + "\n\n")
    }
}

fn guessing(typed: &str) -> Result<Command, Refusal> {
    CATALOG.parse(&["guess"], &[("number", Value::Text(typed.into()))])
}

fn offers_own_board(answer: &Answer) -> bool {
    let Output::Screen(screen) = answer.render(Audience::room(Language::default())) else {
        return false;
    };
    screen.keys().any(|key| OWN_BOARD.id.read(&key.id()).is_some())
}

/// Writes a file into the working folder, under a name that is not taken, and gives that name.
fn save(file: &File) -> io::Result<String> {
    let mut name = file.name.to_owned();
    for copy in 2.. {
        match fs::File::create_new(&name) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                name = file.name.replacen('.', &format!("-{copy}."), 1);
            }
            created => return created?.write_all(&file.bytes).map(|()| name),
        }
    }
    Ok(name)
}

/// Whoever is at the keyboard owns the database, so everyone may do everything.
fn request(caller: Member, command: Command, language: Language) -> Request {
    let authority = Authority { moderates: true, manages: true };
    Request {
        id: None,
        caller,
        authority,
        roles: vec![],
        hierarchy: None,
        place: PLACE,
        parent: None,
        reach: Reach::TEXT,
        source: None,
        language,
        own_language: language,
        command,
    }
}
