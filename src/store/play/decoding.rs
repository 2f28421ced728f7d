//! From rows to a game. Whatever is wrong with them is [`StoreError::Invalid`].

use jiff::Timestamp;
use sqlx::sqlite::SqliteRow;

use super::{Numbering, Origin, Part, StoredGame};
use crate::{
    community::{Place, Realm, text::Name},
    rules::{
        Shape,
        game::{
            Board, Game, Mode, Occupant, Others, Phase, PuzzleTerms, Seat, SeatNo, Setup, Status,
        },
        ids::PlayerId,
    },
    store::{
        Result, StoreError,
        column::{Column, Columns, FromRow},
    },
};

pub(super) fn whole(row: &SqliteRow) -> Result<StoredGame> {
    let (stored, seats, boards) = assemble(row, row)?;
    let has_no_gap = |numbers: Vec<usize>| numbers.iter().copied().eq(0..numbers.len());
    (has_no_gap(seats) && has_no_gap(boards)).then_some(stored).ok_or(StoreError::Invalid("game"))
}

pub(super) fn part(game: &SqliteRow, part: &SqliteRow) -> Result<(StoredGame, Others)> {
    let (stored, seats, boards) = assemble(game, part)?;
    let seats = Numbering { loaded: seats, next: part.take("next_seat")? };
    let boards = Numbering { loaded: boards, next: part.take("next_board")? };
    let others = Others {
        entrants: part.take("entrants")?,
        playing: part.take("playing")?,
        people: part.take("people")?,
        dealt: vec![],
    };
    Ok((StoredGame { part: Some(Part { seats, boards }), ..stored }, others))
}

/// Also gives the stored numbers of the seats and of the boards.
fn assemble(row: &SqliteRow, pieces: &SqliteRow) -> Result<(StoredGame, Vec<usize>, Vec<usize>)> {
    let place = Place::from_row(row)?;
    let setup = setup(row, place.realm)?;
    let (seat_numbers, (seats, names)): (Vec<_>, (Vec<_>, _)) = seats(pieces)?.into_iter().unzip();
    let (board_numbers, boards) = boards(pieces, setup.rules.shape, &seat_numbers)?;
    let game = Game::restore(setup, status(row)?, seats, boards, row.take("luck")?)
        .ok_or(StoreError::Invalid("game"))?;
    let (id, message) = (row.take("id")?, row.take("message")?);
    let origin =
        Origin { language: row.take("language")?, bot_is_there: row.take("bot_is_there")? };
    let stored = StoredGame { id, place, origin, game, names, message, part: None };
    Ok((stored, seat_numbers, board_numbers))
}

fn setup(row: &SqliteRow, realm: Realm) -> Result<Setup> {
    let puzzle = Option::zip(row.take("difficulty")?, row.take("clues")?)
        .map(|(difficulty, clues)| PuzzleTerms { difficulty, clues });
    let mode = Mode::from_parts(row.take("mode")?, row.take("rounds")?, row.take("day")?, puzzle);
    let mode = mode.ok_or(StoreError::Invalid("mode"))?;
    let setup = Setup::new(mode, row.take("rules")?, row.take("minutes")?, realm.venue());
    Ok(Setup { is_timed: row.take("timed")?, ..setup })
}

fn status(row: &SqliteRow) -> Result<Status> {
    let state: String = row.take("state")?;
    let phase = match (state.as_str(), row.take("ended_at")?) {
        ("challenge", None) => Phase::Challenge,
        ("secrets", None) => Phase::Secrets,
        ("play", None) => Phase::Play,
        (cause, Some(at)) if let Ok(cause) = cause.parse() => Phase::Ended { cause, at },
        _ => return Err(StoreError::Invalid("game state")),
    };
    Ok(Status {
        phase,
        started_at: row.take("started_at")?,
        deadline: row.take("deadline")?,
        hinted: row.take("hinted")?,
        excused_until: row.take("excused_until")?,
    })
}

/// SQLite promises no order within an aggregate, so each row leads with its key.
fn in_order<T: serde::de::DeserializeOwned + Ord>(row: &SqliteRow, name: &str) -> Result<Vec<T>> {
    let mut rows: Vec<T> = row.json(name)?;
    rows.sort_unstable();
    Ok(rows)
}

type NamedSeat = (Seat, Option<Name>);

fn seats(row: &SqliteRow) -> Result<Vec<(usize, NamedSeat)>> {
    type Row = (usize, Option<i64>, Option<String>, u8, Option<String>);
    let seat = |(number, player, bot, resigned, name): Row| {
        let occupant = match (Option::<PlayerId>::from_raw(player)?, Column::from_raw(bot)?) {
            (Some(player), _) => Occupant::Person(player),
            (None, Some(level)) => Occupant::Bot(level),
            (None, None) => Occupant::Erased,
        };
        Ok((number, (Seat { occupant, resigned: resigned != 0 }, Column::from_raw(name)?)))
    };
    in_order(row, "seats")?.into_iter().map(seat).collect()
}

fn boards(row: &SqliteRow, shape: Shape, seats: &[usize]) -> Result<(Vec<usize>, Vec<Board>)> {
    let code = |text: String| shape.restore(&text).ok_or(StoreError::Invalid("code"));
    let seat =
        |seat| seats.binary_search(&seat).map(SeatNo).map_err(|_| StoreError::Invalid("seat"));

    let (mut numbers, mut boards) = (vec![], vec![]);
    for (number, owner, secret) in in_order::<(usize, Option<usize>, String)>(row, "boards")? {
        numbers.push(number);
        boards.push(Board {
            owner: owner.map(seat).transpose()?,
            secret: code(secret)?,
            guesses: vec![],
        });
    }
    for (board, _, by, guess, at) in in_order::<(usize, usize, usize, String, i64)>(row, "guesses")?
    {
        let board = numbers.binary_search(&board).map_err(|_| StoreError::Invalid("board"))?;
        boards[board].push(seat(by)?, code(guess)?, Timestamp::from_raw(at)?);
    }
    Ok((numbers, boards))
}
