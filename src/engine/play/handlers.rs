//! Which handler serves a request about a game.

use super::{PlayChange, PlayQuestion, PlayReply};
use crate::{
    engine::{
        button::CodeForm,
        context::{Context, Handled},
        read_context::ReadContext,
    },
    rules::game::Mode,
    store::Tx,
};

impl ReadContext<'_> {
    pub async fn ask_play(self, question: PlayQuestion) -> Handled<PlayReply> {
        match question {
            PlayQuestion::Tap(game, draft, stroke) => self.tap(game, draft, stroke).await,
            PlayQuestion::Compare(game, page) => self.compare(game, page).await,
        }
    }
}

impl Context<'_> {
    pub async fn play(self, tx: &mut Tx, change: &PlayChange) -> Handled {
        match change {
            PlayChange::Start(mode, options) => self.start(tx, *mode, *options).await,
            PlayChange::NewSolo(options) => self.start_one_board(tx, Mode::Solo, *options).await,
            PlayChange::Host(options) => self.host(tx, *options).await,
            PlayChange::Duel(opponent, options) => self.challenge(tx, opponent, *options).await,
            PlayChange::Guess(typed) => self.guess(tx, typed).await,
            PlayChange::ChannelsBoard => self.channels_board(tx).await,
            PlayChange::Learn => self.learn(tx).await,
            PlayChange::Enter(game, draft) => self.enter(tx, *game, *draft).await,
            PlayChange::SaveNotes(game, beside, typed) => {
                self.save_notes(tx, *game, *beside, typed).await
            }
            PlayChange::Board => self.board(tx).await,
            PlayChange::Stop => self.stop(tx).await,
            PlayChange::GiveUp(game) => {
                let mut stored = self.live_button_game(tx, *game).await?;
                self.stop_game(tx, &mut stored).await
            }
            PlayChange::Press(button, game) => self.press(tx, *button, *game).await,
            PlayChange::Submit(CodeForm::Guess(game), typed) => {
                self.guess_by_form(tx, *game, typed).await
            }
            PlayChange::Submit(CodeForm::Secret(game), typed) => {
                self.set_secret(tx, *game, typed).await
            }
            PlayChange::Submit(CodeForm::Host(options), typed) => {
                self.host_with(tx, *options, typed).await
            }
        }
    }
}
