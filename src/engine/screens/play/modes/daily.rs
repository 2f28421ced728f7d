//! One's own board of the daily.

use super::{HowToPlay, ModeView};
use crate::{
    community::Realm,
    engine::{
        button::Button,
        play::EndingNote,
        screens::{
            markdown::{lines, paragraphs, relative},
            play::GameView,
        },
    },
    features::daily::{DAILY, RESULTS, SHARE, reminders::REMIND_ME, streak_line},
};

pub struct Daily;

impl ModeView for Daily {
    fn body(&self, view: GameView<'_>) -> String {
        let heading = view
            .report
            .sight
            .setup
            .mode
            .day()
            .map(|day| crate::features::daily::heading(view.words, day));
        if is_put_away(view) {
            return lines([heading.unwrap_or_default(), say!(view.words, "daily-put-away")]);
        }
        let board = view.one_own_board(say!(view.words, "daily-start"));
        paragraphs([lines([heading.unwrap_or_default(), board]), view.after_daily()])
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay { play: say!(view.words, "rules-daily"), time: view.deadline("board-idle-own") }
    }

    fn ending_buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        if is_put_away(view) {
            return vec![Some(DAILY.into())];
        }
        let realm = view.report.place.realm;
        let can_remind = matches!(realm, Realm::Server(_)) && view.report.origin.bot_is_there;
        vec![
            Some(SHARE.of(view.report.id)),
            view.report
                .sight
                .setup
                .mode
                .day()
                .filter(|_| realm != Realm::Direct)
                .map(|day| RESULTS.of(day)),
            can_remind.then_some(REMIND_ME.into()),
            view.review_button(),
        ]
    }
}

fn is_put_away(view: GameView<'_>) -> bool {
    view.report.sight.is_over() && view.is_unplayed()
}

pub struct Replay;

impl ModeView for Replay {
    fn body(&self, view: GameView<'_>) -> String {
        let heading = view
            .report
            .sight
            .setup
            .mode
            .day()
            .map(|day| crate::features::daily::heading(view.words, day));
        lines([heading.unwrap_or_default(), view.one_own_board(say!(view.words, "replay-start"))])
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay { play: say!(view.words, "replay-start"), time: view.deadline("board-idle-own") }
    }

    fn ending_buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        vec![Some(DAILY.into()), view.review_button()]
    }

    fn offers_stop(&self) -> bool {
        true
    }
}

impl GameView<'_> {
    fn after_daily(self) -> String {
        let Some(EndingNote::Streak { streak, savers_used, next_puzzle }) = self.report.ending_note
        else {
            return String::new();
        };
        let (words, streak) = (self.words, streak.filter(|streak| streak.length > 0));
        let parts = [
            self.report
                .points
                .first()
                .map(|&(_, count)| say!(words, "daily-points", count = count)),
            (savers_used > 0).then(|| say!(words, "daily-saver-used", count = savers_used)),
            streak.map(|it| streak_line(words, it.length)),
            streak
                .filter(|streak| streak.savers > 0)
                .map(|streak| say!(words, "daily-savers", count = streak.savers)),
            Some(match next_puzzle {
                Some(midnight) => say!(words, "daily-next", when = relative(midnight)),
                None => say!(words, "daily-next-ready"),
            }),
        ];
        lines(parts.into_iter().flatten())
    }
}
