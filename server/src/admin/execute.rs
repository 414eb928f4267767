//! Carries out the host's commands.

use anyhow::{Result, ensure};
use gobsmack_protocol::{ChatText, CloseReason};
use gobsmack_server_core::{BanKind, Lobby, RoomInfo};
use tracing::info;

use super::players::{find_player, matches_player, members, names_of};
use super::{AdminCommand, AdminOutput, AdminResult, PlayerRow, RoomRow, bans};

pub async fn execute(lobby: &Lobby, command: AdminCommand) -> AdminResult {
    dispatch(lobby, command).await.map_err(|why| why.to_string())
}

async fn dispatch(lobby: &Lobby, command: AdminCommand) -> Result<AdminOutput> {
    Ok(match command {
        AdminCommand::Rooms => rooms(lobby).await?,
        AdminCommand::Undrained => {
            ensure!(lobby.status().await?.draining, "The drain was called off.");
            rooms(lobby).await?
        }
        AdminCommand::Players => {
            AdminOutput::Players(lobby.rooms().await?.iter().flat_map(player_rows).collect())
        }
        AdminCommand::Bans => bans::list(lobby, BanKind::Play),
        AdminCommand::Mutes => bans::list(lobby, BanKind::Chat),
        AdminCommand::Announce { words } => {
            AdminOutput::Done(announce(lobby, &words.join(" ")).await?)
        }
        AdminCommand::Kick { player } => AdminOutput::Done(kick(lobby, &player).await?),
        AdminCommand::Ban(request) => bans::add(lobby, BanKind::Play, request).await?,
        AdminCommand::Mute(request) => bans::add(lobby, BanKind::Chat, request).await?,
        AdminCommand::Unban { target } => bans::lift(lobby, BanKind::Play, &target).await?,
        AdminCommand::Unmute { target } => bans::lift(lobby, BanKind::Chat, &target).await?,
        AdminCommand::Drain { seconds } => {
            lobby.drain(Some(seconds)).await?;
            info!(seconds, "draining");
            AdminOutput::Done(format!(
                "Draining for up to {seconds} s. `resume` lets players in again."
            ))
        }
        AdminCommand::Resume => {
            lobby.drain(None).await?;
            info!("resumed");
            AdminOutput::Done("Players can join.".into())
        }
    })
}

async fn rooms(lobby: &Lobby) -> Result<AdminOutput> {
    Ok(AdminOutput::Rooms(lobby.rooms().await?.into_iter().map(room_row).collect()))
}

/// Refuses a host's words if they would be cut short. `what` they are starts the error.
pub fn chat_text(what: &str, words: &str) -> Result<ChatText> {
    let text = ChatText::new(words);
    ensure!(
        !text.is_empty() && words.trim().chars().count() <= ChatText::MAX_CHARS,
        "{what} has 1 to {} characters.",
        ChatText::MAX_CHARS
    );
    Ok(text)
}

async fn announce(lobby: &Lobby, words: &str) -> Result<String> {
    let text = chat_text("An announcement", words)?;
    info!(text = text.as_str(), "announced");
    lobby.announce(text).await?;
    Ok(format!("Players told: {}.", lobby.status().await?.players))
}

async fn kick(lobby: &Lobby, player: &str) -> Result<String> {
    let key = find_player(lobby, player).await?.key();
    let kicked =
        members(lobby, |other| other.key() == key && matches_player(other, player)).await?;
    for member in &kicked {
        lobby.expel(member.credentials.token, CloseReason::Kicked).await?;
    }
    let names = names_of(&kicked);
    info!(%key, names, "kicked");
    Ok(format!("Kicked {names} ({key})."))
}

fn room_row(room: RoomInfo) -> RoomRow {
    RoomRow {
        room: room.number,
        room_settings: room.settings,
        wave: room.wave,
        players: room.members.iter().map(|member| member.players.len()).sum(),
        private: room.private,
    }
}

fn player_rows(room: &RoomInfo) -> impl Iterator<Item = PlayerRow> {
    room.members.iter().map(|member| PlayerRow {
        key: member.key().to_string(),
        address: member.ip,
        room: room.number,
        connected: member.connected,
        names: member.names(),
    })
}
