//! What is exported and erased.

use crate::features::prelude::*;

pub const DATA: Data = Data {
    export: &[
        (
            "private_boards_in_use",
            "SELECT json_group_array(json_object(
                'channel', '' || channel, 'game', game, 'held_guess', held_guess))
                FROM current_boards WHERE player = ?1",
        ),
        (
            "notes",
            "SELECT json_group_array(json_object(
                'game', game, 'out', marks_out, 'in', marks_in, 'ideas', ideas)) FROM notes WHERE player = ?1",
        ),
        (
            "games_stopped",
            "SELECT json_group_array(json_object('game', game)) FROM stoppers WHERE player = ?1",
        ),
    ],
    erase_person: &[
        "DELETE FROM current_boards WHERE player = ?1",
        "DELETE FROM notes WHERE player = ?1",
        "DELETE FROM stoppers WHERE player = ?1",
    ],
    erase_from_games: &[
        // The player's own boards and their games in direct messages were theirs alone.
        "DELETE FROM games WHERE id IN (SELECT value FROM json_each(?2)) AND ?1
                         AND (server = 0 OR is_personal)",
        "UPDATE seats SET player = NULL WHERE player = ?1 AND game IN (SELECT value FROM json_each(?2))",
    ],
    erase_server: &[
        "DELETE FROM threads WHERE server = ?1",
    ],
};
