//! What is exported and erased.

use crate::features::prelude::*;

pub const DATA: Data = Data {
    export: &[(
        "unfinished_setups",
        "SELECT json_group_array(json_object(
            'server', '' || server, 'channel', '' || channel, 'time_zone', zone, 'turn_on', pieces, 'prize', prize))
            FROM setup_drafts WHERE player = ?1",
    )],
    erase_person: &["DELETE FROM setup_drafts WHERE player = ?1"],
    erase_from_games: &[],
    erase_server: &[
        "DELETE FROM setup_drafts WHERE server = ?1",
        "DELETE FROM invitations WHERE server = ?1",
        "DELETE FROM made_roles WHERE server = ?1",
    ],
};
