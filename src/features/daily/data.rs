//! What is exported and erased.

use crate::features::prelude::*;

pub const DATA: Data = Data {
    export: &[
        (
            "dailies",
            "SELECT json_group_array(json_object(
                'server', '' || server, 'day', day, 'game', game, 'streak', streak,
                'savers', savers, 'shared', shared, 'others_see_guesses', shows_guesses, 'skill', skill, 'luck', luck))
                FROM daily_tries WHERE player = ?1",
        ),
        (
            "reminders",
            "SELECT json_group_array(json_object(
                'server', '' || server, 'channel', '' || channel, 'language', language, 'state', state,
                'last_sent', last_day, 'direct_channel', '' || direct_channel)) FROM reminders WHERE player = ?1",
        ),
    ],
    erase_person: &[
        "DELETE FROM reminders WHERE player = ?1",
    ],
    erase_from_games: &[
        "DELETE FROM daily_tries WHERE game IN (SELECT value FROM json_each(?2)) AND +player = ?1",
    ],
    erase_server: &[
        "DELETE FROM daily_secrets WHERE server = ?1",
        "DELETE FROM excused_days WHERE server = ?1",
        "DELETE FROM mornings WHERE server = ?1",
        "DELETE FROM reminders WHERE server = ?1",
    ],
};
