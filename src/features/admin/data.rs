//! What is exported and erased.

use crate::features::prelude::*;

pub const DATA: Data = Data {
    export: &[
        (
            "names",
            "SELECT json_group_array(json_object(
                'server', '' || server, 'name', name, 'left_server', gone,
            'roles', json((SELECT json_group_array('' || value) FROM json_each(roles)))))
                FROM members WHERE player = ?1",
        ),
        (
            "blocks",
            "SELECT json_group_array(json_object(
                'server', '' || server, 'until', strftime('%FT%TZ', ends_at / 1000, 'unixepoch')))
                FROM blocks WHERE player = ?1",
        ),
        (
            "roles_won",
            "SELECT json_group_array(json_object(
                'server', '' || server, 'role', '' || role)) FROM role_holders WHERE player = ?1",
        ),
        (
            "managers_log",
            "SELECT json_group_array(json_object(
                'server', '' || server, 'at', strftime('%FT%TZ', at / 1000, 'unixepoch'), 'deed', deed,
                'by_you', actor IS ?1, 'to_you', player IS ?1, 'event', event, 'detail', detail))
                FROM log WHERE ?1 IN (actor, player)",
        ),
    ],
    erase_person: &[
        // The id stays here until the role has been taken back.
        "UPDATE role_holders SET wanted = 0 WHERE player = ?1",
        "UPDATE log SET actor = nullif(actor, ?1), player = nullif(player, ?1) WHERE ?1 IN (actor, player)",
        "DELETE FROM members WHERE player = ?1",
        "DELETE FROM blocks WHERE player = ?1",
    ],
    erase_from_games: &[
    ],
    erase_server: &[
        "DELETE FROM jobs WHERE server = ?1",
        "DELETE FROM blocks WHERE server = ?1",
        "DELETE FROM role_holders WHERE server = ?1",
        "DELETE FROM troubles WHERE server = ?1",
        "DELETE FROM role_givers WHERE server = ?1",
        "DELETE FROM log WHERE server = ?1",
        "DELETE FROM members WHERE server = ?1",
        "DELETE FROM settings WHERE server = ?1",
        "DELETE FROM departures WHERE server = ?1",
        "DELETE FROM servers WHERE server = ?1",
    ],
};
