//! `Progress`: skill over the latest games, the best results, and the habit that costs most.

use super::{
    chart::{RECENT, skill_chart},
    judging::{Latest, judge_latest},
    lessons::LESSON,
    mistakes::MISTAKES,
    nothing_yet,
    store::Records,
};
use crate::{
    engine::screens::{File, PLAY_ALONE},
    features::{coach::RETRY, prelude::*},
    rules::game::Technique,
    solver::habits::{Habit, costliest},
};

pub const PROGRESS: ButtonSpec<()> = button("go:progress", "button-progress");

pub fn register(catalog: &mut Catalog) {
    catalog.button(PROGRESS, |()| reading(progress));
}

struct Progress {
    /// The oldest game comes first.
    skills: Vec<u8>,
    unjudged: usize,
    records: Records,
    /// The habit comes with the guesses that it costs in a game, and the button that practises it.
    habit: Option<(Habit, f64, Button)>,
    picture: Option<Vec<u8>>,
}

async fn progress(ctx: ReadContext<'_>) -> Handled {
    let ticket = ctx.ticket()?;
    let Latest { mut games, unjudged } = judge_latest(ctx, &ticket).await?;
    games.retain(|it| it.skill.is_some());
    let skills = Vec::from_iter(games.iter().filter_map(|it| it.skill));
    let practice = |habit| match habit {
        Habit::WrongSymbols => LESSON.of(Technique::Counting),
        Habit::WrongPlaces => LESSON.of(Technique::Placing),
        Habit::WeakTests => {
            let latest = games.iter().rev().find_map(|it| Some((it.game, it.weakest_test?)));
            latest.map_or(PLAY_ALONE.into(), |it| RETRY.of(it))
        }
    };
    let habit = costliest(&Vec::from_iter(games.iter().map(|it| it.costs)));
    let records = ticket.read().await?.records(ctx.caller()).await?;
    let (charted, language) = (skills.clone(), ctx.request.own_language);
    let can_show = ctx.request.reach.can_show_pictures && skills.len() > 1;
    let progress = Progress {
        habit: habit
            .map(|(habit, cost)| (habit, cost, practice(habit).labelled("button-practise"))),
        picture: ticket
            .search(move || can_show.then(|| skill_chart(&charted, language)).flatten())
            .await?,
        skills,
        unjudged,
        records,
    };
    Ok(Reply::to_caller(move |words| screen(words, &progress)))
}

fn screen(
    words: Words,
    Progress { skills, unjudged, records, habit, picture }: &Progress,
) -> Screen {
    let waiting = (*unjudged > 0).then(|| say!(words, "training-unjudged", count = unjudged));
    if skills.is_empty() {
        let title = say!(words, "progress-title");
        return match waiting {
            Some(waiting) => Screen::titled(title, waiting),
            None => nothing_yet(words, "progress-title", "training-no-games"),
        };
    }
    let mean =
        |skills: &[u8]| skills.iter().copied().map(usize::from).sum::<usize>() / skills.len();
    let (earlier, recent) = skills.split_at(skills.len().saturating_sub(RECENT));
    let trend = [
        Some(say!(words, "progress-recent", games = recent.len(), skill = mean(recent))),
        (!earlier.is_empty())
            .then(|| say!(words, "progress-earlier", games = earlier.len(), skill = mean(earlier))),
        Some(say!(words, "progress-each", list = join(skills.iter().map(u8::to_string), " "))),
        waiting,
    ];
    let best = [
        skills.iter().max().map(|skill| say!(words, "progress-best-skill", skill = skill)),
        records.fewest_guesses.map(|count| say!(words, "progress-fewest", count = count)),
        records.longest_streak.map(|count| say!(words, "progress-streak", count = count)),
    ];
    let flaw = match habit {
        Some((habit, cost, _)) => lines([
            say!(words, "progress-habit", guesses = format!("{cost:.1}")),
            say!(words, &format!("habit-{}", <&str>::from(habit))),
        ]),
        None => say!(words, "progress-no-habit"),
    };
    let body =
        paragraphs([lines(trend.into_iter().flatten()), lines(best.into_iter().flatten()), flaw]);
    let file = picture.clone().map(|bytes| File {
        name: "skill.png".into(),
        bytes,
        alt_text: Some(say!(words, "progress-chart")),
    });
    Screen {
        file,
        footer: say!(words, "progress-key"),
        ..Screen::titled(say!(words, "progress-title"), body)
    }
    .with_row(words.keys(habit.iter().map(|it| it.2.clone()).chain([MISTAKES.into()])))
}
