//! What each of a game's buttons does.

use super::{PlayReply, notes::add_notes};
use crate::{
    engine::{
        button::{Beside, CodeForm, GameButton},
        context::{Context, Handled},
        messages::Intent,
        reply::{FormReply, Reply},
    },
    rules::{
        game::{Action, DuelMove, Side, TeamsMove},
        ids::GameId,
    },
    store::{StoredGame, Tx},
};

impl Context<'_> {
    pub async fn press(self, tx: &mut Tx, button: GameButton, game: GameId) -> Handled {
        use GameButton::*;
        let player = self.caller();
        let stored = &mut match button {
            Again | Challenge | Refresh | ShowBoard => self.button_game(tx, game).await?,

            _ => self.live_button_game(tx, game).await?,
        };
        // Nobody should have to guess before they have seen their opener.
        if matches!(button, Guess | Keypad | Notes | ChannelsGame)
            && stored.game.awaits_joining(player)
        {
            self.require_first_go(tx, stored).await?;
            self.apply(tx, stored, Action::Join(player), Intent::Aside).await?;
            if !stored.game.setup().mode.facts().holds_channel() {
                self.note_move(tx, stored).await?;
            }
        }
        match button {
            Play if stored.game.is_open_to_review_by(player) => {
                Ok(Reply::Game(self.private_report(stored)))
            }
            Join | Play => {
                self.require_first_go(tx, stored).await?;
                self.make_move(tx, stored, Action::Join(player), Intent::Move).await
            }
            JoinRed => {
                self.make_move(tx, stored, TeamsMove::PickTeam(player, Side::RED), Intent::Respond)
                    .await
            }
            JoinBlue => {
                self.make_move(tx, stored, TeamsMove::PickTeam(player, Side::BLUE), Intent::Respond)
                    .await
            }
            Begin => self.make_move(tx, stored, TeamsMove::Begin(player), Intent::Respond).await,
            Challenge => self.challenge_with(tx, stored).await,
            Close => self.close_challenge(tx, stored).await,
            Refresh => Ok(self.refresh_card(stored)),
            Notes => self.notes_form(tx, stored, Beside::Board).await,
            KeypadNotes => self.notes_form(tx, stored, Beside::Keypad).await,
            Again => self.play_again(tx, stored).await,
            Guess => {
                let refused = tx.refused_guess(self.spot(), game).await?;
                self.guess_form(tx, stored, refused).await
            }
            Keypad => self.open_keypad(tx, stored).await,
            Rules => Ok(Reply::Play(PlayReply::Rules(self.private_report(stored), self.realm()))),
            Stop => self.stop_or_ask(tx, stored).await,
            Accept => self.make_move(tx, stored, DuelMove::Accept(player), Intent::Respond).await,
            Decline => self.make_move(tx, stored, DuelMove::Decline(player), Intent::Respond).await,
            Secret => {
                stored.game.owes_secret(player)?;
                Ok(Reply::Form(FormReply::empty(CodeForm::Secret(game), stored.game.setup().rules)))
            }
            OwnBoard => self.play_held_guess(tx, stored).await,
            ShowBoard => self.show_board(tx, stored).await,
            // The guess is only filled in, so that nothing is public until they send it themselves.
            ChannelsGame => {
                let asked = tx.guess_in_question(self.spot()).await?;
                let held = asked.filter(|(_, about)| *about == Some(game)).map(|(typed, _)| typed);
                let form = self.guess_form(tx, stored, held).await?;
                self.note_move(tx, stored).await?;
                Ok(form)
            }
        }
    }

    async fn guess_form(self, tx: &mut Tx, stored: &StoredGame, typed: Option<String>) -> Handled {
        let (player, game) = (self.caller(), &stored.game);
        game.admits_guess(player).map_err(|foul| self.explain(stored, foul))?;
        self.require_first_go(tx, stored).await?;
        let mut report = self.private_report(stored);
        add_notes(tx, &mut report).await?;
        let (clues, notes) = (report.sight.open_clues(), report.notes);
        let form = FormReply::empty(CodeForm::Guess(stored.id), game.setup().rules);
        Ok(Reply::Form(FormReply {
            clues,
            notes,
            typed,
            scored_as: game.setup().scored_as(),
            ..form
        }))
    }
}
