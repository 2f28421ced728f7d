//! Reading a whole game back, in one statement.

use jiff::Timestamp;
use sqlx::sqlite::SqliteRow;

use crate::store::{
    Reader, Result, StoreError,
    column::{Column, Columns, FromRow},
};
use crate::{
    community::{Place, Realm, language::Language, text::Name},
    rules::{
        Shape,
        game::{Board, Game, Mode, Occupant, Phase, Seat, SeatNo, Setup, Status},
        ids::{ChannelId, GameId, MessageId, PlayerId},
        variant::Variant,
    },
};

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub id: GameId,
    pub place: Place,
    /// The server's Discord language when the game began.
    pub language: Language,
    pub game: Game,
    /// The name of each seat's occupant, if a person.
    pub names: Vec<Option<Name>>,
    /// A race's public progress message.
    pub message: Option<MessageId>,
}

macro_rules! games_where {
    ($condition:literal) => {
        concat!(
            "SELECT *,
               (SELECT json_group_array(json_array(seat, seats.player, bot, resigned, name))
                FROM seats
                LEFT JOIN members ON members.server = games.server AND members.player = seats.player
                WHERE game = games.id) AS seats,
               (SELECT json_group_array(json_array(board, owner, secret))
                FROM boards WHERE game = games.id) AS boards,
               (SELECT json_group_array(json_array(board, turn, seat, code, at))
                FROM guesses WHERE game = games.id) AS guesses
             FROM games WHERE ",
            $condition
        )
    };
}

pub(crate) use games_where;

impl Reader {
    pub async fn game(&mut self, id: GameId) -> Result<Option<StoredGame>> {
        self.first(sql!(games_where!("id = ?1"), id)).await
    }

    pub async fn last_finished_game(&mut self, channel: ChannelId) -> Result<Option<StoredGame>> {
        let query = games_where!(
            "channel = ?1 AND ended_at IS NOT NULL AND mode <> 'daily' ORDER BY id DESC LIMIT 1"
        );
        self.first(sql!(query, channel)).await
    }
}

impl FromRow for StoredGame {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let place = Place { realm: row.take("server")?, channel: row.take("channel")? };
        let setup = setup(row, place.realm)?;
        let (seats, names): (Vec<_>, _) = seats(row)?.into_iter().unzip();
        let boards = boards(row, setup.rules.shape, seats.len())?;
        let game =
            Game::restore(setup, status(row)?, seats, boards).ok_or(StoreError::Invalid("game"))?;
        let (id, language, message) =
            (row.take("id")?, row.take("language")?, row.take("message")?);
        Ok(Self { id, place, language, game, names, message })
    }
}

fn setup(row: &SqliteRow, realm: Realm) -> Result<Setup> {
    let variant = Variant {
        preset: None,
        digits: row.take("digits")?,
        repeats: row.take("repeats")?,
        attempts: row.take("attempts")?,
    };
    let mode = Mode::from_parts(row.take("mode")?, row.take("rounds")?, row.take("day")?);
    let mode = mode.ok_or(StoreError::Invalid("mode"))?;
    Ok(Setup::new(mode, variant.rules(row.take("preset")?), row.take("minutes")?, realm.venue()))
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

fn seats(row: &SqliteRow) -> Result<Vec<(Seat, Option<Name>)>> {
    type Row = (usize, Option<i64>, Option<String>, u8, Option<String>);
    let rows: Vec<Row> = in_order(row, "seats")?;
    let seat = |(_, player, bot, resigned, name)| {
        let occupant = match (Option::<PlayerId>::from_raw(player)?, Column::from_raw(bot)?) {
            (Some(player), _) => Occupant::Person(player),
            (None, Some(level)) => Occupant::Bot(level),
            (None, None) => Occupant::Erased,
        };
        Ok((Seat { occupant, resigned: resigned != 0 }, Column::from_raw(name)?))
    };
    rows.into_iter().map(seat).collect()
}

fn boards(row: &SqliteRow, shape: Shape, seats: usize) -> Result<Vec<Board>> {
    let code = |text: String| shape.restore(&text).ok_or(StoreError::Invalid("code"));
    let seat = |seat| (seat < seats).then_some(SeatNo(seat)).ok_or(StoreError::Invalid("seat"));

    let mut boards = vec![];
    for (_, owner, secret) in in_order::<(usize, Option<usize>, String)>(row, "boards")? {
        let owner = owner.map(seat).transpose()?;
        boards.push(Board { owner, secret: code(secret)?, guesses: vec![] });
    }
    for (board, _, by, guess, at) in in_order::<(usize, usize, usize, String, i64)>(row, "guesses")?
    {
        let board: &mut Board = boards.get_mut(board).ok_or(StoreError::Invalid("board"))?;
        board.push(seat(by)?, code(guess)?, Timestamp::from_raw(at)?);
    }
    Ok(boards)
}
