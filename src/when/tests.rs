use proptest::prelude::*;
use strum::VariantArray;

use super::*;

fn english(now: Timestamp, zone: &Zone) -> Typist<'_> {
    Typist { now, zone, language: Language::En, day: None }
}

fn new_york() -> Zone {
    Zone::named("America/New_York").unwrap()
}

/// It is Wednesday 3 March 2027 in New York, and the clocks go forward on the 14th.
fn read_at(time: &str, typed: &str) -> Result<String, BadTime> {
    let (zone, now) = (new_york(), format!("2027-03-03T{time}-05:00").parse().unwrap());
    Ok(zone.at(read(typed, english(now, &zone))?.at).strftime("%m-%d %H:%M").to_string())
}

#[test]
fn a_time_is_read_however_it_is_typed() {
    for (meant, forms) in [
        (
            "03-03 15:10",
            "in 10m|In 10 minutes|in 10 min|15:10|3:10 PM|１５：１０|10m|10 minutes from now|10分後|10분 후|через 10 минут|en 10 minutos|10分钟后|10分鐘後|em 10 minutos|daqui a 10 minutos|dans 10 minutes|in 10 Minuten",
        ),
        ("03-03 15:30", "30m|in half an hour|en media hora|через полчаса|半小时后|in 0.5h"),
        (
            "03-03 16:00",
            "in an hour|in 1h|1 hour|через час|en una hora|1時間後|한 시간 후|一个小时后|in 3600 seconds",
        ),
        (
            "03-03 16:30",
            "in 1h30|in 1h 30m|in 1.5 hours|1時間半後|一个半小时后|in 1 hour and 30 minutes",
        ),
        (
            "03-03 19:00",
            "tonight at 7|today 7|7 in the evening|esta noche a las 7|今夜7時|오늘 밤 7시|сегодня в 7 вечера|今晚七点|晚上7點",
        ),
        (
            "03-03 20:00",
            "20:00|8pm|8 p.m.|20|20h|20.00|20:00:00|wed 8pm|8pm Wednesday|tonight 8pm|in 5h|2027-03-03 20:00|2027/3/3, 8pm|2027-03-03T20:00|3/3 8pm|8pm EST|5pm PT|2027-03-04T01:00Z|10:00am Asia/Tokyo|8pm New York",
        ),
        (
            "03-03 20:30",
            "20h30|20 h 30|20.30|8.30pm|20時30分|午後8時半|오후 8시 반|8 y media de la tarde",
        ),
        (
            "03-04 00:00",
            "12am|0:00|00:00|midnight|24:00|tonight 12|today midnight|medianoche|в полночь|자정",
        ),
        ("03-04 00:30", "tonight 0:30|tonight 12:30|tonight 12:30am"),
        (
            "03-04 08:00",
            "8am|08:00|tomorrow 8am|tomorrow morning at 8|in 17 hours|2027-03-04 8:00|mañana a las 8 de la mañana|明日の朝8時|내일 오전 8시|завтра в 8 утра|明天早上8点",
        ),
        (
            "03-04 20:00",
            "mañana a las 20:00|manana 20h|明日20時|내일 20시|завтра в 20:00|明天20:00|明晚8点 |tomorrow night at 8|amanhã às 20h|amanha 8 da noite|demain à 20h|demain 8h du soir|morgen um 20 Uhr|morgen abend um 8",
        ),
        (
            "03-05 12:00",
            "fri noon|fri 12 noon|friday 12:00|el viernes al mediodía|pasado mañana 12:00",
        ),
        (
            "03-05 20:00",
            "Friday at 20:00|this fri 8pm|金曜日 20時|금요일 저녁 8시|в пятницу в 20:00|周五晚上8点|星期五 20:00|<t:1804294800:F>|<t:1804294800>|sexta-feira às 20:00|vendredi 20 heures|Freitag 20 Uhr|Fr. 20.00 Uhr",
        ),
        ("03-06 00:00", "fri midnight|fri 24:00"),
        (
            "03-08 20:00",
            "next monday 8pm|el próximo lunes a las 20:00|来週の月曜 20時|下周一20点|다음 주 월요일 20시",
        ),
        ("03-09 20:30", "tues 20:30|Tue. 20h30|mar 20:30"),
        (
            "03-12 20:00",
            "March 12 8pm|12 mar 20:00|March 12th at 8 pm|Friday, March 12, 2027 8:00 PM|Friday, March 12, 2027 at 8:00\u{202f}PM|Friday, 12 March 2027 20:00|viernes, 12 de marzo de 2027 20:00|2027年3月12日金曜日 20:00|2027년 3월 12일 금요일 오후 8:00|пятница, 12 марта 2027 г., 20:00|2027年3月12日星期五 20:00|friday next week 8pm|sexta-feira, 12 de março de 2027 às 20:00|vendredi 12 mars 2027 à 20:00|Freitag, 12. März 2027 um 20:00",
        ),
        ("03-14 03:30", "2027-03-14 02:30"),
        ("03-15 20:00", "15.03 20:00|15.03. 20.00|3/15 8pm|15/3/2027 8pm"),
        ("03-17 15:00", "in 2 weeks|14 days|через две недели"),
        ("03-17 16:00", "in 336 hours"),
    ] {
        for typed in forms.split('|') {
            assert_eq!(read_at("15:00", typed).as_deref(), Ok(meant), "{typed}");
        }
    }
    assert_eq!(read_at("07:30", "tonight 9:30").unwrap(), "03-03 21:30");
    assert_eq!(read_at("00:10", "tonight 0:30").unwrap(), "03-03 00:30");
    assert_eq!(read_at("00:10", "tonight 8").unwrap(), "03-03 20:00");
}

/// It is Wednesday 3 March 2027 at 15:00 in Berlin. Each form is typed by a speaker of its own
/// language, and by one of English.
#[test]
fn a_word_takes_the_meaning_that_fits_the_others() {
    use Language::*;
    let (zone, now) = (Zone::named("Europe/Berlin").unwrap(), "2027-03-03T14:00Z".parse().unwrap());
    for (meant, own, forms) in [
        ("03-04 20:00", De, "Do 20:00|Do. um 20 Uhr"),
        ("03-06 09:00", De, "Samstag Morgen um 9"),
        ("03-04 12:00", De, "morgen um 12"),
        ("03-06 00:00", De, "Freitag 12 Uhr abends"),
        ("03-06 00:00", En, "friday evening at 12|friday 12 at night"),
        ("03-06 01:00", Fr, "vendredi soir à 1h"),
        ("03-03 19:30", De, "heute Abend um halb acht"),
        ("03-04 11:30", De, "morgen vormittags um halb zwölf"),
        ("03-03 19:45", De, "Viertel vor acht abends|dreiviertel acht abends"),
        ("03-03 19:45", En, "quarter to 8pm|a quarter to eight tonight"),
        ("03-03 19:45", Es, "a las 8 menos cuarto de la noche"),
        ("03-03 19:45", Fr, "ce soir 8h moins le quart"),
        ("03-03 19:45", Ru, "без четверти 8 вечера"),
        ("03-03 20:15", ZhCn, "今晚八点一刻"),
        ("03-03 20:30", En, "half past eight tonight|٢٠:٣٠|२०:३०"),
        ("03-03 20:00", PtBr, "às 20hrs|às 20 horas"),
        ("03-03 20:00", Es, "a las 20 hrs"),
        ("03-04 11:00", En, "20hrs|in 20 hrs"),
        ("03-15 20:00", En, "on the 15th at 8pm|8pm on the 15th|monday the 15th 8pm"),
        ("03-15 20:00", De, "am 15. um 20 Uhr"),
        ("03-15 20:00", Fr, "le 15 à 20h"),
        ("03-15 20:00", Ja, "15日20時"),
        ("04-02 20:00", En, "the 2nd at 8pm"),
        ("04-03 08:00", En, "the 3rd at 8am"),
        ("03-12 20:00", Es, "12 mar 20:00"),
        ("03-06 13:04", En, "sat 13.04"),
    ] {
        for (typed, language) in forms.split('|').flat_map(|it| [(it, own), (it, En)]) {
            let read = read(typed, Typist { language, ..english(now, &zone) });
            let shown = read.map(|it| it.local.strftime("%m-%d %H:%M").to_string());
            assert_eq!(shown.as_deref(), Ok(meant), "{typed} in {language:?}");
        }
    }
    let in_september =
        Typist { language: Fr, ..english("2027-09-22T12:00Z".parse().unwrap(), &zone) };
    assert_eq!(print(read("le 24 sept 20h", in_september).unwrap().at, &zone), "2027-09-24 20:00");
    assert_eq!(
        print(read("sept heures du soir", in_september).unwrap().at, &zone),
        "2027-09-22 19:00"
    );
}

#[test]
fn a_time_alone_falls_on_the_day_that_is_given() {
    let (zone, now) = (new_york(), "2027-03-03T20:00Z".parse().unwrap());
    let typist = Typist { day: Some(jiff::civil::date(2027, 3, 12)), ..english(now, &zone) };
    for (typed, meant) in [
        ("21:00", "2027-03-12 21:00"),
        ("9am", "2027-03-12 09:00"),
        ("today 21:00", "2027-03-03 21:00"),
        ("in 2h", "2027-03-03 17:00"),
    ] {
        assert_eq!(print(read(typed, typist).unwrap().at, &zone), meant);
    }
}

/// Says whether a time agrees with one meaning of a word. It knows nothing of the grammar.
fn agrees(word: Word, place: i8, Reading { at, local, every }: Reading, now: Timestamp) -> bool {
    // The small hours can belong to the day before.
    let days = [local.date(), (local - SignedDuration::from_hours(5)).date()];
    let today = Zone::default().day_of(now);
    let is_ahead =
        |count: i64| days.iter().any(|day| day.duration_since(today).as_hours() == 24 * count);
    let is_on_weekday = days.iter().any(|day| day.weekday().to_monday_one_offset() == place);
    let is_late = !(5..12).contains(&local.hour());
    match word {
        Word::Today => is_ahead(0),
        Word::Tonight => is_ahead(0) && is_late,
        Word::Tomorrow => is_ahead(1),
        Word::TomorrowNight => is_ahead(1) && is_late,
        Word::DayAfter => is_ahead(2),
        Word::Weekday => is_on_weekday,
        Word::Weekdays => is_on_weekday && every == Some(Repeat::Week),
        Word::Month => days.iter().any(|day| day.month() == place),
        Word::Every => every.is_some(),
        Word::Weekly => every == Some(Repeat::Week),
        Word::EveryDay => every == Some(Repeat::Day),
        Word::Morning | Word::MorningOf => local.hour() < 12,
        Word::Afternoon | Word::Evening | Word::Night => is_late,
        Word::Noon => (11..=12).contains(&local.hour()),
        Word::Midnight => [23, 0].contains(&local.hour()),
        Word::Fraction => local.minute() == [15, 30, 45, 30][place as usize - 1],
        // Only a length keeps the seconds of the present moment.
        Word::At | Word::HourMark | Word::DayMark | Word::MonthMark | Word::YearMark => {
            local.second() == 0
        }
        Word::Next | Word::NextWeek => !is_ahead(0),
        Word::In | Word::HalfHour | Word::Hours | Word::Days | Word::Weeks => local.second() != 0,
        Word::Seconds => at > now,
        Word::Yesterday | Word::DayBefore | Word::Ago => false,
        Word::Filler | Word::Joiner | Word::Count | Word::Half | Word::Minutes => true,
    }
}

#[test]
fn a_phrase_is_a_time_only_if_it_agrees_with_every_word_and_no_other_time_does() {
    use rand::{
        RngExt, SeedableRng,
        rngs::StdRng,
        seq::{IndexedRandom, SliceRandom},
    };
    let (zone, now) = (Zone::default(), "2027-03-03T15:00:07Z".parse().unwrap());
    let (mut rng, mut taken, mut lost) = (StdRng::seed_from_u64(7), 0, vec![]);
    for &language in Language::VARIANTS {
        let (words, typist) =
            (Vocabulary::of(language), Typist { language, ..english(now, &zone) });
        for _ in 0..3000 {
            let count = rng.random_range(1..4);
            let chosen = Vec::from_iter(words.0.sample(&mut rng, count));
            let mut phrase = Vec::from_iter(chosen.iter().map(|it| it.spelling.as_str()));
            phrase.push(["8", "12", "20", "07:30", "20:30", "13.03"].choose(&mut rng).unwrap());
            phrase.shuffle(&mut rng);
            // The commas keep two words from being taken for a longer one.
            let typed = phrase.join(", ");
            let ways = in_one_language(&fold(&typed), &words, typist);
            let Some(Ok(reading)) = ways.iter().any(Result::is_ok).then(|| read(&typed, typist))
            else {
                continue;
            };
            taken += 1;
            for way in ways.iter().flatten() {
                assert!(
                    way.doubt.is_none() && way.readings.iter().all(|it| it.at == reading.at),
                    "{typed}"
                );
            }
            for word in chosen {
                let mut meanings =
                    words.0.iter().filter(|it| fold(&it.spelling) == fold(&word.spelling));
                if !meanings.any(|it| agrees(it.word, it.place, reading, now)) {
                    lost.push(format!("{} in {typed}: {}", word.spelling, reading.local));
                }
            }
        }
    }
    assert!(lost.is_empty(), "these words were lost: {lost:#?}");
    assert!(taken > 2000, "only {taken} phrases were times");
}

#[test]
fn a_time_with_two_readings_is_never_picked_silently() {
    for (doubt, forms) in [
        (Doubt::Hour, "8|fri 7:30|10:30|tomorrow at 9|明日8時|March 12 8:00"),
        (Doubt::Date, "3/4 20:00|3/4/2027 8pm|03.04.2027 20:00|8pm 3-4|3.4 8pm"),
        (Doubt::DateOrClock, "15.03|20.10|sat 13.03"),
        (Doubt::Word, "в пятницу в 12 ночи"),
        (Doubt::Length, "2h|2h30|11 h"),
        (Doubt::Week, "next friday 8pm"),
    ] {
        for typed in forms.split('|') {
            assert!(
                matches!(read_at("15:00", typed), Err(BadTime::Ambiguous(it, _)) if it == doubt),
                "{typed}"
            );
        }
    }
    let readings = ["2027-03-05 07:30", "2027-03-05 19:30"].map(String::from).into();
    assert_eq!(read_at("15:00", "fri 7:30"), Err(BadTime::Ambiguous(Doubt::Hour, readings)));
}

#[test]
fn any_other_time_is_refused_with_its_cause() {
    let unknown = |word: &str| BadTime::UnknownWord(word.into());
    for (cause, forms) in [
        (BadTime::Past, "today 8am|2026-01-08 20:00|in 0m|March 1 8pm|<t:5:R>"),
        (BadTime::TooFar, "2028-01-08 20:00|in 92 days|July 4 8pm|in 9999 weeks"),
        (BadTime::NoClock, "fri|tomorrow|March 12|25.03|2027-03-12"),
        (BadTime::WrongWeekday, "Monday March 12 8pm|tomorrow friday 8pm"),
        (
            BadTime::Unreadable,
            "|25:00|13am|8:5|in|in 10|2027-02-30 20:00|8pm 9pm|fri sat 8pm|20:61",
        ),
        (BadTime::OtherRepeat, "every 15th at 8pm|every tomorrow 8pm|daily fridays 8pm"),
        (unknown("soon"), "soon|fri 8pm soon|mañana a las 20:00 soon"),
        (unknown("other"), "every other friday 8pm"),
        (unknown("cst"), "8pm CST"),
    ] {
        for typed in forms.split('|') {
            assert_eq!(read_at("15:00", typed), Err(cause.clone()), "{typed}");
        }
    }
}

#[test]
fn every_is_kept() {
    let now = "2027-03-03T20:00Z".parse().unwrap();
    for (every, forms) in [
        (None, "fri 8pm"),
        (
            Some(Repeat::Week),
            "every friday 8pm|cada viernes a las 20:00|毎週金曜 20時|每周五20点|매주 금요일 20시|каждую пятницу в 20:00",
        ),
        (
            Some(Repeat::Week),
            "fridays 8pm|on Fridays at 8pm|weekly 8pm|freitags 20 Uhr|los viernes a las 20:00|tous les vendredis à 20h|às sextas 20h|по пятницам в 20:00",
        ),
        (
            Some(Repeat::Day),
            "every day 8pm|daily at 20:00|毎日20時|every evening at 8|every night at 9|jeden Abend um 8|jeden Morgen um 8|cada noche a las 9|tous les soirs à 8h|toda noite às 9|каждый вечер в 8|毎晩8時|每晚8点|매일 저녁 8시",
        ),
    ] {
        for typed in forms.split('|') {
            assert_eq!(
                read(typed, english(now, &new_york())).map(|it| it.every),
                Ok(every),
                "{typed}"
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(7), cases: 300, ..Default::default() })]

    /// These 90 days hold the night on which New York's clocks go back.
    #[test]
    fn whatever_the_bot_prints_reads_back_as_itself(
        minutes in prop_oneof![1..129_600_i64, 53_500..53_700_i64],
        zone in prop::sample::select(vec!["America/New_York", "Asia/Kolkata", "Europe/Berlin", "UTC"]),
        language in prop::sample::select(Language::VARIANTS),
    ) {
        let (now, zone): (Timestamp, _) = ("2027-10-01T00:00Z".parse().unwrap(), Zone::named(zone).unwrap());
        let at = now + SignedDuration::from_mins(minutes);
        let typist = Typist { language, ..english(now, &zone) };
        let (label, value) = suggestions(&print(at, &zone), typist).remove(0);
        for printed in [label, value, crate::engine::screens::markdown::absolute(at), crate::engine::screens::markdown::relative(at)] {
            prop_assert_eq!(read(&printed, typist).map(|it| it.at), Ok(at), "{}", printed);
        }
    }

    #[test]
    fn whatever_is_taken_lies_in_the_next_90_days(typed in "(in |fri |9999-12-31 |2027-|明日)?[0-9]{0,5}[-:/.hé時]?[0-9]{0,2} ?(am|pm|m|w|y|後)?") {
        if let Ok(time) = read_at("15:00", &typed) {
            prop_assert!(("03-03 15:00".."06-01 17:01").contains(&&*time), "{}", time);
        }
    }

    #[test]
    fn a_stray_word_is_never_dropped(word in "[qxz]{4,8}", place in 0..4_usize) {
        let mut words = vec!["friday", "at", "8pm"];
        words.insert(place, &word);
        prop_assert_eq!(read_at("15:00", &words.join(" ")), Err(BadTime::UnknownWord(word.clone())));
    }
}
