//! What is exported and erased.

use crate::features::prelude::*;

pub const DATA: Data = Data {
    export: &[
        (
            "contests_organised",
            "SELECT json_group_array(json_object(
                'server', '' || server, 'contest', name, 'prize', prize))
                FROM contests WHERE organiser = ?1",
        ),
        (
            "tournaments_organised",
            "SELECT json_group_array(json_object(
                'server', '' || server, 'tournament', name, 'prize', prize)) FROM tournaments WHERE organiser = ?1",
        ),
        (
            "tournaments_entered",
            "SELECT json_group_array(json_object(
                'server', '' || server, 'tournament', name, 'seed', seed + 1, 'taken_out_after_round', out_from, 'rounds', json(marks)))
                FROM entries JOIN tournaments ON tournaments.id = tournament WHERE player = ?1",
        ),
        (
            "unfinished_edits",
            "SELECT json_group_array(json_object(
                'server', '' || server, 'name', name, 'prize', prize, 'when', time, 'channel', '' || channel,
                'contact', '' || contact))
                FROM drafts WHERE player = ?1",
        ),
        (
            "contest_placings",
            "SELECT json_group_array(json_object(
                'server', '' || server, 'contest', name, 'rank', rank, 'wins', wins, 'score', score, 'taken_out', out))
                FROM placings JOIN (SELECT id, name FROM contests UNION ALL SELECT -id, name FROM tournaments)
             ON id = event WHERE player = ?1",
        ),
        (
            "contest_disqualifications",
            "SELECT json_group_array(json_object(
                'server', '' || server, 'contest', name))
                FROM disqualified JOIN contests ON id = contest WHERE player = ?1",
        ),
    ],
    erase_person: &[
        // A knockout pays with its last round, in which the player may have had no seat.
        "DELETE FROM awards WHERE player = ?1 AND game IN (
            SELECT game FROM entries JOIN tournaments ON tournaments.id = tournament WHERE player = ?1)",
        "UPDATE placings SET player = NULL WHERE player = ?1",
        "UPDATE contests SET organiser = NULL WHERE organiser = ?1",
        "UPDATE tournaments SET organiser = NULL WHERE organiser = ?1",
        "DELETE FROM entries WHERE player = ?1 AND seed IS NULL",
        "UPDATE entries SET player = NULL WHERE player = ?1",
        "DELETE FROM disqualified WHERE player = ?1",
        "DELETE FROM drafts WHERE ?1 IN (player, contact)",
    ],
    erase_from_games: &[
    ],
    erase_server: &[
        "DELETE FROM contests WHERE server = ?1",
        "DELETE FROM placings WHERE server = ?1",
        "DELETE FROM drafts WHERE server = ?1",
        "DELETE FROM tournaments WHERE server = ?1",
    ],
};
