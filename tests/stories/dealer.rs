//! The stories' source of secrets: seeded, unless a story has said what comes next.

use std::sync::{Arc, Mutex};

use cowbull::{
    internals::{Luck, Secrets},
    rules::{Code, Shape},
};
use rand::{SeedableRng, rngs::StdRng};

#[derive(Clone)]
pub struct Dealer(Arc<Mutex<State>>);

struct State {
    rng: StdRng,
    next: Option<String>,
    dealt: Vec<Code>,
}

impl Dealer {
    pub fn new() -> Self {
        Self(Arc::new(State { rng: StdRng::seed_from_u64(7), next: None, dealt: vec![] }.into()))
    }

    pub fn set_next(&self, secret: Option<&str>) {
        self.0.lock().unwrap().next = secret.map(Into::into);
    }

    /// Gives every secret dealt so far, oldest first.
    pub fn dealt(&self) -> Vec<Code> {
        self.0.lock().unwrap().dealt.clone()
    }
}

impl Secrets for Dealer {
    fn luck(&mut self) -> Luck {
        self.0.lock().unwrap().rng.luck()
    }

    fn draw(&mut self, shape: Shape) -> Code {
        let state = &mut *self.0.lock().unwrap();
        let random = state.rng.draw(shape);
        let secret = state.next.take().map_or(random, |next| shape.read(&next).unwrap());
        state.dealt.push(secret);
        secret
    }
}
