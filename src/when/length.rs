//! A time that is given by its distance from now, such as `in 10m` or `2時間後`.

use jiff::{SignedDuration, ToSpan};

use super::{
    BadTime, Meanings, Typist,
    tokens::{Token, Word},
};

const HALF_AN_HOUR: i64 = 30 * 60;

pub fn read(
    tokens: &[Token<'_>],
    Typist { now, zone, .. }: Typist<'_>,
) -> Result<Meanings, BadTime> {
    let mut tokens = tokens.to_vec();
    let says_in = tokens.iter().any(|it| matches!(it, Token::Word(Word::In, _)));
    tokens.retain(|it| !matches!(it, Token::Word(Word::In, _)));
    let (mut rest, mut days, mut seconds) = (&tokens[..], 0, 0);
    if rest.is_empty() {
        return Err(BadTime::Unreadable);
    }
    let mut last_unit = None;
    while !rest.is_empty() {
        let is_after_hours = last_unit == Some(Word::Hours);
        let (count, unit, taken) = match *rest {
            [Token::Word(Word::HalfHour, _), ..] => (1.0, Word::HalfHour, 1),
            [Token::Word(Word::Half, _), ..] if is_after_hours => (1.0, Word::HalfHour, 1),
            [Token::Number(count), Token::Word(Word::Half, _), Token::Word(unit, _), ..] => {
                (f64::from(count.value) + 0.5, unit, 3)
            }
            [Token::Number(count), Token::Word(unit, _), ..] => (count.value.into(), unit, 2),
            [Token::Joined(fraction), Token::Word(Word::Hours, _), ..]
                if says_in || !fraction.contains(':') =>
            {
                (fraction.parse().or(Err(BadTime::Unreadable))?, Word::Hours, 2)
            }
            [Token::Number(count)] if is_after_hours => (count.value.into(), Word::Minutes, 1),
            // Russian says "in hour" for one hour.
            [Token::Word(unit, _), ..] if says_in && last_unit.is_none() => (1.0, unit, 1),
            _ => return Err(BadTime::Unreadable),
        };
        match unit {
            Word::Seconds => seconds += count as i64,
            Word::Minutes => seconds += (count * 60.0) as i64,
            Word::HalfHour if count == 1.0 => seconds += HALF_AN_HOUR,
            Word::Hours if count < 1e5 => seconds += (count * 3600.0) as i64,
            Word::Days if count.fract() == 0.0 => days += count as i64,
            Word::Weeks if count.fract() == 0.0 => days += 7 * count as i64,
            _ => return Err(BadTime::Unreadable),
        }
        (rest, last_unit) = (&rest[taken..], Some(unit));
    }
    // Days keep the time of day across a change of the clocks, and hours stay hours.
    let day = zone.at(now).checked_add(days.min(1000).days()).or(Err(BadTime::TooFar))?;
    let at = day.timestamp().checked_add(SignedDuration::from_secs(seconds));
    Ok(Meanings::instant(at.or(Err(BadTime::TooFar))?, zone))
}
