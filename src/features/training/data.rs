//! What is exported and erased.

use crate::features::prelude::*;

pub const DATA: Data = Data {
    export: &[(
        "games_judged",
        "SELECT json_group_array(json_object(
            'game', game, 'skill', skill, 'guesses_lost_by_habit', json(costs),
            'weakest_test', weak_turn + 1, 'mistake_to_practise', missed_turn + 1))
            FROM judged WHERE player = ?1",
    )],
    erase_person: &[
        "DELETE FROM judged WHERE player = ?1",
        "DELETE FROM jobs WHERE kind = 'judge-games' AND subject = ?1",
    ],
    ..Data::NONE
};
