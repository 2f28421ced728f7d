//! What a solver has written down, and what is too plain to write.

use super::facts::{Claims, Conclusion, Facts};
use crate::rules::Shape;

#[derive(Clone, Copy)]
pub(super) struct Knowledge {
    pub shape: Shape,
    /// The set holds every claim that can be made of a code.
    pub all: Claims,
    /// Steps have stated these facts.
    pub stated: Facts,
    /// The known facts are the stated ones plus what goes without saying: a symbol that is out is
    /// in no place, and so on.
    pub known: Facts,
}

impl Knowledge {
    pub fn new(shape: Shape) -> Self {
        let most = if shape.repeats { shape.len() } else { 1 };
        let about = |symbol| {
            let places = (0..shape.len()).map(move |place| Conclusion::At { place, symbol });
            places.chain((1..=most).map(move |times| Conclusion::Holds { symbol, times }))
        };
        let all = shape.symbols().flat_map(about).collect();
        let mut knowledge = Self { shape, all, stated: Facts::default(), known: Facts::default() };
        if !shape.leading_zero {
            knowledge
                .state(Facts::no([Conclusion::At { place: 0, symbol: 0 }].into_iter().collect()));
        }
        knowledge
    }

    pub fn open(&self) -> Claims {
        self.all - self.known.yes - self.known.no
    }

    pub fn is_solved(&self) -> bool {
        self.known.yes.of_places().count() as usize == self.shape.len()
    }

    /// Gives the facts that were worth saying.
    pub fn state(&mut self, facts: Facts) -> Facts {
        let before = self.stated;
        // The strongest facts come first, so that the weaker ones go without saying.
        let mut counts = Vec::from_iter(facts.yes.of_counts().iter());
        counts.reverse();
        facts.yes.of_places().iter().chain(counts).for_each(|claim| self.affirm(claim));
        facts
            .no
            .of_counts()
            .iter()
            .chain(facts.no.of_places().iter())
            .for_each(|claim| self.deny(claim));
        self.stated - before
    }

    /// Gives the stated facts from which these known ones follow, choosing the plainest where there
    /// are several.
    pub fn sources(&self, facts: Facts) -> Facts {
        let affirmed = facts.yes.iter().map(|claim| self.source_of_truth(claim));
        affirmed
            .chain(facts.no.iter().map(|claim| self.source_of_falsehood(claim)))
            .fold(Facts::default(), |all, it| all | it)
    }

    fn affirm(&mut self, claim: Conclusion) {
        if !self.open().has(claim) {
            return;
        }
        self.stated.yes.add(claim);
        self.known.yes.add(claim);
        match claim {
            Conclusion::At { place, symbol } => {
                self.known.yes.add(Conclusion::Holds { symbol, times: 1 });
                self.known.no = self.known.no | (self.rivals(place, symbol) - self.known.yes);
            }
            Conclusion::Holds { symbol, times } => {
                (1..times).for_each(|times| self.known.yes.add(Conclusion::Holds { symbol, times }))
            }
        }
    }

    fn deny(&mut self, claim: Conclusion) {
        if !self.open().has(claim) {
            return;
        }
        self.stated.no.add(claim);
        self.known.no.add(claim);
        if let Conclusion::Holds { symbol, times } = claim {
            let follows = |other: &Conclusion| match *other {
                Conclusion::At { .. } => times == 1,
                Conclusion::Holds { times: more, .. } => more > times,
            };
            self.known.no = self.known.no | self.all.about(symbol).iter().filter(follows).collect();
        }
    }

    /// Gives the claims about places that cannot be true together with this one.
    fn rivals(&self, place: usize, symbol: u8) -> Claims {
        let elsewhere =
            if self.shape.repeats { Claims::default() } else { self.all.about(symbol).of_places() };
        self.all.of_place(place) | elsewhere
    }

    fn source_of_truth(&self, claim: Conclusion) -> Facts {
        let Conclusion::Holds { symbol, times } = claim else {
            return Facts::yes([claim].into_iter().collect());
        };
        let stated = self.stated.yes.about(symbol);
        let as_often = (times..=self.shape.len())
            .map(|times| Conclusion::Holds { symbol, times })
            .find(|&it| stated.has(it));
        Facts::yes(as_often.or(stated.iter().next()).into_iter().collect())
    }

    fn source_of_falsehood(&self, claim: Conclusion) -> Facts {
        let (Conclusion::At { symbol, .. } | Conclusion::Holds { symbol, .. }) = claim;
        let times = if let Conclusion::Holds { times, .. } = claim { times } else { 1 };
        let too_often = (1..=times)
            .map(|times| Conclusion::Holds { symbol, times })
            .find(|&it| self.stated.no.has(it));
        match (too_often, claim) {
            (None, Conclusion::At { place, symbol })
                if let Some(rival) =
                    (self.rivals(place, symbol) & self.stated.yes).iter().next() =>
            {
                Facts::yes([rival].into_iter().collect())
            }
            _ => Facts::no([too_often.unwrap_or(claim)].into_iter().collect()),
        }
    }
}
