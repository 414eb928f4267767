//! Finds the players that a host means.

use anyhow::{Result, bail};
use gobsmack_protocol::{ClientId, Name};
use gobsmack_server_core::{Lobby, MemberSummary};

/// The windows of one installation are one player here, since they share a key.
pub async fn find_player(lobby: &Lobby, player: &str) -> Result<MemberSummary> {
    let mut found = members(lobby, |other| matches_player(other, player)).await?;
    found.sort_by_key(|other| other.key().0);
    found.dedup_by_key(|other| other.key());
    match found.len() {
        0 => bail!("No player is {player:?}. `players` lists their names and keys."),
        1 => Ok(found.remove(0)),
        many => bail!("{many} players are called {player:?}. Give a key from `players`."),
    }
}

pub async fn members(
    lobby: &Lobby,
    wanted: impl Fn(&MemberSummary) -> bool,
) -> Result<Vec<MemberSummary>> {
    Ok(lobby.rooms().await?.into_iter().flat_map(|room| room.members).filter(wanted).collect())
}

/// Whether the text is a member's key, or one of its names.
pub fn matches_player(member: &MemberSummary, text: &str) -> bool {
    if let Ok(key) = text.trim().parse::<ClientId>() {
        return key == member.key();
    }
    let wanted = Name::new(text).as_str().to_lowercase();
    member.names().iter().any(|name| name.as_str().to_lowercase() == wanted)
}

pub fn names_of(members: &[MemberSummary]) -> String {
    let mut names = Vec::new();
    for member in members {
        if member.players.is_empty() {
            names.push("a spectator".to_owned());
        }
        names.extend(member.names().iter().map(Name::to_string));
    }
    names.join(", ")
}
