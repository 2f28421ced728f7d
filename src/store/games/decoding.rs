//! Turning rows into a game. Any fault in the rows is a [`StoreError::Invalid`].

use jiff::Timestamp;
use serde_json::{Value, json};
use sqlx::sqlite::SqliteRow;

use super::{Origin, StoredGame};
use crate::{
    community::{Place, Realm, text::Name},
    rules::{
        Shape,
        game::{Board, Game, Occupant, Outage, Phase, Seat, SeatNo, Setup, Side, Status},
        ids::PlayerId,
    },
    store::{
        Result, StoreError, column,
        column::{Column, Columns, FromRow},
    },
};

impl FromRow for StoredGame {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let place = Place::from_row(row)?;
        let setup = setup(row, place.realm)?;
        let (seats, names) = seats(row)?.into_iter().unzip();
        let boards = boards(row, setup.rules.shape)?;
        let game =
            Game::restore(setup, status(row)?, seats, boards, row.take("luck")?, outages(row)?);
        Ok(Self {
            id: row.take("id")?,
            place,
            origin: Origin {
                language: row.take("language")?,
                bot_is_there: row.take("bot_is_there")?,
            },
            game: game.ok_or(StoreError::Invalid("game"))?,
            names,
            message: row.take("message")?,
        })
    }
}

fn setup(row: &SqliteRow, realm: Realm) -> Result<Setup> {
    let terms: Option<String> = row.take("terms")?;
    let terms: Value = column::parse(terms.as_deref().unwrap_or("null"))?;
    let mode = json!({ "mode": row.take::<String>("mode")?, "terms": terms });
    let mode = serde_json::from_value(mode).or(Err(StoreError::Invalid("mode")))?;
    let setup = Setup::new(mode, row.take("rules")?, row.take("minutes")?, realm.venue());
    Ok(Setup { is_timed: row.take("timed")?, ..setup })
}

fn status(row: &SqliteRow) -> Result<Status> {
    let state: String = row.take("state")?;
    let phase = match (state.as_str(), row.take("ended_at")?) {
        ("lobby", None) => Phase::Lobby,
        ("challenge", None) => Phase::Offer,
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

fn outages(row: &SqliteRow) -> Result<Vec<Outage>> {
    let outage = |(since, until)| {
        Ok(Outage { since: Column::from_raw(since)?, until: Column::from_raw(until)? })
    };
    row.json::<Vec<_>>("outages")?.into_iter().map(outage).collect()
}

/// SQLite promises no order within an aggregate, so each row leads with its key.
fn in_order<T: serde::de::DeserializeOwned + Ord>(row: &SqliteRow, name: &str) -> Result<Vec<T>> {
    let mut rows: Vec<T> = row.json(name)?;
    rows.sort_unstable();
    Ok(rows)
}

/// Seats and boards are numbered from 0, with no gap.
fn check_number(stored: usize, place: usize) -> Result<()> {
    (stored == place).then_some(()).ok_or(StoreError::Invalid("numbering"))
}

fn seats(row: &SqliteRow) -> Result<Vec<(Seat, Option<Name>)>> {
    type StoredSeat =
        (usize, Option<i64>, Option<String>, u8, Option<usize>, usize, u8, Option<String>);
    let seat = |(place, (number, player, bot, resigned, side, switches, hinted, name)): (
        usize,
        StoredSeat,
    )| {
        check_number(number, place)?;
        let occupant = match (Option::<PlayerId>::from_raw(player)?, Column::from_raw(bot)?) {
            (Some(player), _) => Occupant::Person(player),
            (None, Some(level)) => Occupant::Bot(level),
            (None, None) => Occupant::Erased,
        };
        Ok((
            Seat {
                occupant,
                side: Side(side.unwrap_or(number)),
                resigned: resigned != 0,
                switches,
                hinted: hinted != 0,
            },
            Column::from_raw(name)?,
        ))
    };
    in_order(row, "seats")?.into_iter().enumerate().map(seat).collect()
}

fn boards(row: &SqliteRow, shape: Shape) -> Result<Vec<Board>> {
    let code = |text: String| shape.restore(&text).ok_or(StoreError::Invalid("code"));
    let mut boards = vec![];
    for (number, owner, secret) in in_order::<(usize, Option<usize>, String)>(row, "boards")? {
        check_number(number, boards.len())?;
        boards.push(Board { owner: owner.map(Side), secret: code(secret)?, guesses: vec![] });
    }
    for (board, _, by, guess, at) in in_order::<(usize, usize, usize, String, i64)>(row, "guesses")?
    {
        let board = boards.get_mut(board).ok_or(StoreError::Invalid("board"))?;
        board.push(SeatNo(by), code(guess)?, Timestamp::from_raw(at)?);
    }
    Ok(boards)
}
