//! What is exported and erased.

use crate::features::prelude::*;

pub const DATA: Data = Data {
    export: &[
        (
            "ratings",
            "SELECT json_group_array(json_object(
                'server', '' || server, 'rating', rating, 'deviation', deviation, 'volatility', volatility,
                'duels', duels))
                FROM ratings WHERE player = ?1",
        ),
        (
            "points",
            "SELECT json_group_array(json_object(
                'server', '' || server, 'rules', rules, 'points', ever)) FROM point_totals WHERE player = ?1",
        ),
    ],
    erase_person: &[
        "DELETE FROM totals WHERE player = ?1",
        "DELETE FROM point_totals WHERE player = ?1",
        "DELETE FROM ratings WHERE player = ?1",
        "DELETE FROM resets WHERE player = ?1",
    ],
    erase_from_games: &[
        "DELETE FROM awards WHERE game IN (SELECT value FROM json_each(?2)) AND +player = ?1",
        "DELETE FROM results WHERE game IN (SELECT value FROM json_each(?2)) AND +player = ?1",
    ],
    erase_server: &[
        "DELETE FROM resets WHERE server = ?1",
        "DELETE FROM totals WHERE server = ?1",
        "DELETE FROM point_totals WHERE server = ?1",
        "DELETE FROM ratings WHERE server = ?1",
    ],
};
