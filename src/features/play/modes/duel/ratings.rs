//! What a finished duel did to each player's rating, or why it did nothing.

use crate::{
    features::{
        prelude::*,
        results::rating::{RatingChange, is_new_rival, rating_text},
    },
    rules::game::{Cause, Side},
};

pub enum Ratings {
    /// The duel is undecided, or is of a kind that is never rated.
    NotAtStake,
    NobodyGuessed,
    AlreadyRatedToday,
    /// Someone who has been erased since has no line.
    Lines(Vec<(Side, Line)>),
}

pub enum Line {
    Moved { by: RatingChange, is_provisional: bool },
    RivalIsNew,
}

impl Ratings {
    pub async fn of(db: &mut Reader, Viewing { stored, sight, .. }: Viewing<'_>) -> Result<Self> {
        let was_decided = matches!(
            sight.phase,
            Phase::Ended { cause: Cause::PlayedOut | Cause::TimeUp | Cause::Resigned, .. }
        );
        if !was_decided || sight.unranked.is_some() {
            return Ok(Self::NotAtStake);
        }
        if !stored.game.has_guesses() {
            return Ok(Self::NobodyGuessed);
        }
        let (changes, mut lines) = (db.rating_changes(stored.id).await?, vec![]);
        let player = |side| sight.seats[sight.members(side).next()?.0].player();
        for side in Side::PAIR {
            if let Some(&(by, is_provisional)) = player(side).and_then(|it| changes.get(&it)) {
                lines.push((side, Line::Moved { by, is_provisional }));
            } else if let Some(rival) = player(side).and(player(side.rival()))
                && is_new_rival(db, &stored.game, rival).await?
            {
                lines.push((side, Line::RivalIsNew));
            }
        }
        let is_explained = !changes.is_empty() || lines.len() == Side::PAIR.len();
        Ok(if is_explained { Self::Lines(lines) } else { Self::AlreadyRatedToday })
    }

    pub fn say(&self, view: GameView<'_>) -> String {
        match self {
            Self::NotAtStake => String::new(),
            Self::NobodyGuessed => say!(view.words, "duel-unrated-no-guess"),
            Self::AlreadyRatedToday => say!(view.words, "duel-unrated-today"),
            Self::Lines(each) => lines(each.iter().map(|(side, line)| line.say(view, *side))),
        }
    }
}

impl Line {
    fn say(&self, view: GameView<'_>, side: Side) -> String {
        let (words, name) = (view.words, view.side_name(side));
        match *self {
            Self::Moved { by, is_provisional } => say!(
                words,
                "duel-rating",
                name = name,
                rating = rating_text(words, by.points, is_provisional),
                change = format!("{:+}", by.change)
            ),
            Self::RivalIsNew => say!(words, "duel-rival-new", name = name),
        }
    }
}
