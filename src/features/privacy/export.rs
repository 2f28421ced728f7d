//! The file that `/cowbull export` sends, built a page of games at a time.

use std::{io, io::Write};

use flate2::{Compression, write::GzEncoder};

use super::store::GamesPage;
use crate::{engine::screens::File, features::prelude::*, store::aside};

/// Discord's limit on a file is 10 MiB.
const MOST_BYTES: usize = 10_000_000;
/// A file of up to this size is laid out for reading.
const MOST_BYTES_TO_INDENT: usize = 1_000_000;

/// The file stays uncompressed for as long as it fits.
enum PartialFile {
    Plain(Vec<u8>),
    Compressed(Box<GzEncoder<Vec<u8>>>),
}

impl PartialFile {
    fn add(self, text: &str) -> io::Result<Self> {
        let mut encoder = match self {
            Self::Plain(mut json) if json.len() + text.len() <= MOST_BYTES => {
                json.extend(text.bytes());
                return Ok(Self::Plain(json));
            }
            Self::Plain(json) => {
                let mut encoder = Box::new(GzEncoder::new(vec![], Compression::default()));
                encoder.write_all(&json)?;
                encoder
            }
            Self::Compressed(encoder) => encoder,
        };
        encoder.write_all(text.as_bytes())?;
        within_limit(encoder.get_ref())?;
        Ok(Self::Compressed(encoder))
    }

    fn finish(self) -> io::Result<File> {
        Ok(match self {
            Self::Plain(json) if json.len() <= MOST_BYTES_TO_INDENT => {
                let tree: serde_json::Value = serde_json::from_slice(&json)?;
                File::document("cowbull-data.json", serde_json::to_vec_pretty(&tree)?)
            }
            Self::Plain(json) => File::document("cowbull-data.json", json),
            Self::Compressed(encoder) => {
                let file = encoder.finish()?;
                within_limit(&file)?;
                File::document("cowbull-data.json.gz", file)
            }
        })
    }
}

fn within_limit(file: &[u8]) -> io::Result<()> {
    if file.len() <= MOST_BYTES { Ok(()) } else { Err(io::ErrorKind::FileTooLarge.into()) }
}

pub async fn send(ctx: ReadContext<'_>) -> Handled {
    let (ticket, player) = (ctx.ticket()?, ctx.caller());
    let rest = ticket
        .read()
        .await?
        .personal_data(player, &ctx.referee.catalog.each(|it| it.export))
        .await?;
    let mut file = PartialFile::Plain(br#"{"games":["#.into());
    let mut after = None;
    // The reader is given back after each page, so that others get their turn.
    while let Some(GamesPage { last, entries }) =
        { ticket.read().await?.personal_games(player, after).await? }
    {
        let comma = if after.replace(last).is_some() { "," } else { "" };
        file = aside(move || file.add(comma)?.add(&entries)).await?.map_err(refusal)?;
    }
    let close = move || file.add("],")?.add(&rest)?.add("}")?.finish();
    let file = aside(close).await?.map_err(refusal)?;
    Ok(Reply::to_caller(move |words| Screen {
        file: Some(file.clone()),
        ..Screen::private(say!(words, "export-ready"))
    }))
}

fn refusal(error: io::Error) -> Refusal {
    if error.kind() == io::ErrorKind::FileTooLarge {
        refusal!("refused-file-too-big")
    } else {
        Refusal::Internal
    }
}
