//! Lines in and text out. Reading blocks, so it has a thread of its own.

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    sync::mpsc,
};

use rustyline::{DefaultEditor, ExternalPrinter, error::ReadlineError};

/// This limit is far more than any command takes. The rest of a longer line is dropped unread.
const MAX_LINE_BYTES: u64 = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expecting {
    Line,
    /// A secret is not shown as it is typed, and is not kept in the history.
    Secret,
}

/// The line is `None` at the end of the input.
type Typed = io::Result<Option<String>>;

pub(super) struct Keyboard {
    asks: mpsc::Sender<Expecting>,
    lines: tokio::sync::mpsc::Receiver<Typed>,
    /// This printer writes above the line that is being edited. A pipe has no such printer.
    above_prompt: Option<Box<dyn ExternalPrinter>>,
    waiting_for: Option<Expecting>,
    interactive: bool,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        let mut editor =
            interactive.then(DefaultEditor::new).transpose().map_err(io::Error::other)?;
        let above_prompt = editor.as_mut().and_then(|editor| editor.create_external_printer().ok());
        let above_prompt = above_prompt.map(|printer| Box::new(printer) as _);
        let (asks, asked) = mpsc::channel();
        let (typed, lines) = tokio::sync::mpsc::channel(1);
        std::thread::spawn(move || {
            for ask in asked {
                let line =
                    editor.as_mut().map_or_else(read_piped, |editor| read_typed(editor, ask));
                if typed.blocking_send(line).is_err() {
                    break;
                }
            }
        });
        Ok(Self { asks, lines, above_prompt, waiting_for: None, interactive })
    }

    pub fn is_interactive(&self) -> bool {
        self.interactive
    }

    pub fn has_colour(&self) -> bool {
        anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
    }

    pub fn ask(&mut self, ask: Expecting) {
        self.waiting_for = self.asks.send(ask).ok().map(|()| ask);
    }

    /// Returns the answer to the last [`ask`](Self::ask). It is safe to cancel and call again.
    pub async fn line(&mut self) -> Typed {
        let line = self.lines.recv().await.unwrap_or(Ok(None));
        self.waiting_for = None;
        line
    }

    pub fn print(&mut self, text: String) -> io::Result<()> {
        match &mut self.above_prompt {
            Some(printer) if self.waiting_for == Some(Expecting::Line) => {
                printer.print(text).map_err(io::Error::other)
            }
            _ => anstream::stdout().write_all(text.as_bytes()),
        }
    }
}

fn read_typed(editor: &mut DefaultEditor, ask: Expecting) -> Typed {
    if ask == Expecting::Secret {
        return rpassword::prompt_password("🔒 ").map(Some);
    }
    match editor.readline("> ") {
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            Ok(Some(char::REPLACEMENT_CHARACTER.into()))
        }
        Ok(line) => {
            editor.add_history_entry(&line).map_err(io::Error::other)?;
            Ok(Some(line))
        }
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
        Err(error) => Err(io::Error::other(error)),
    }
}

fn read_piped() -> Typed {
    let (mut input, mut line) = (io::stdin().lock(), vec![]);
    input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}
