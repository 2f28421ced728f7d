//! `/cowbull export` and `/cowbull forget`.

mod export;
mod handlers;

pub use crate::engine::privacy::export::Export;

#[derive(Clone, Copy)]
pub enum PrivacyChange {
    Forget,
}

#[derive(Clone, Copy)]
pub enum PrivacyQuestion {
    Export,
    OfferForget,
}

#[derive(Clone, Debug)]
pub enum PrivacyReply {
    Export(Export),
    ConfirmForget,
    Forgotten,
}
