//! What is exported and erased.

use crate::features::prelude::*;

pub const DATA: Data = Data {
    export: &[
        (
            "puzzle_ratings",
            "SELECT json_group_array(json_object(
                'server', '' || server, 'rating', rating, 'deviation', deviation, 'volatility', volatility,
                'puzzles', puzzles, 'practice_puzzles', practised, 'chosen_level', chosen)) FROM puzzlers WHERE player = ?1",
        ),
    ],
    erase_person: &[
        "DELETE FROM puzzlers WHERE player = ?1",
    ],
    erase_from_games: &[
    ],
    erase_server: &[
        "DELETE FROM puzzlers WHERE server = ?1",
    ],
};
