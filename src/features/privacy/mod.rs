//! `/cowbull export` and `/cowbull forget`. Each feature's [`Data`] says what they cover.

mod export;
mod store;

use crate::{
    engine::{command::showing, screens::Voices},
    features::{
        play::{ERASE_DATA, EXPORT_DATA},
        prelude::*,
    },
};

const FORGET: ButtonSpec<()> = confirmation("forget");

pub struct Privacy;

impl Feature for Privacy {
    fn register(&self, catalog: &mut Catalog) {
        catalog.command("cowbull export", &[], |_| Ok(reading(export::send)));
        catalog.button(EXPORT_DATA, |()| reading(export::send));
        catalog.command("cowbull forget", &[], |_| Ok(showing(ask_whether_to_forget)));
        catalog.button(ERASE_DATA, |()| showing(ask_whether_to_forget));
        catalog.button(FORGET, |()| writing(forget));
    }

    fn data(&self) -> Data {
        Data::NONE
    }
}

fn ask_whether_to_forget(Voices { own, .. }: Voices<'_>) -> Screen {
    Screen::confirmation(say!(own, "forget-question"), own.key(FORGET))
}

async fn forget(ctx: Context<'_>, tx: &mut Tx) -> Handled {
    ctx.referee.forget(tx, ctx.caller()).await?;
    Ok(Reply::to_caller(|words| Screen::confirmed(say!(words, "forget-done"))))
}
