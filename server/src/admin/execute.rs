//! Carries out the host's commands.

use anyhow::{Result, anyhow, bail, ensure};
use gobsmack_protocol::{ChatText, ClientId, CloseReason, Name};
use gobsmack_server_core::{Ban, BanTarget, DbChange, Lobby, MemberSummary, RoomInfo};
use tracing::info;

use super::{AdminCommand, AdminOutput, AdminResult, BanRow, PlayerRow, RoomRow};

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
        AdminCommand::Bans => {
            AdminOutput::Bans(lobby.bans().await?.into_iter().map(ban_row).collect())
        }
        AdminCommand::Announce { words } => {
            AdminOutput::Done(announce(lobby, &words.join(" ")).await?)
        }
        AdminCommand::Kick { player } => AdminOutput::Done(kick(lobby, &player).await?),
        AdminCommand::Ban { player, address } => {
            AdminOutput::Done(ban(lobby, &player, address).await?)
        }
        AdminCommand::Unban { target } => AdminOutput::Done(unban(lobby, &target).await?),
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

async fn announce(lobby: &Lobby, words: &str) -> Result<String> {
    let text = ChatText::new(words);
    ensure!(
        !text.is_empty() && words.trim().chars().count() <= ChatText::MAX_CHARS,
        "An announcement has 1 to {} characters.",
        ChatText::MAX_CHARS
    );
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

async fn ban(lobby: &Lobby, player: &str, by_address: bool) -> Result<String> {
    let target = match player.parse() {
        Ok(target @ BanTarget::Address(_)) => target,
        _ if by_address => BanTarget::Address(find_player(lobby, player).await?.ip.into()),
        Ok(key) => key,
        Err(_) => BanTarget::Key(find_player(lobby, player).await?.key()),
    };
    let is_banned = |other: &MemberSummary| target.matches(other.credentials, other.ip);
    let names = names_of(&members(lobby, is_banned).await?);
    let ban = lobby.ban(Ban { target, names: ChatText::new(&names) }).await?;
    // They are listed again, since one may have come in just before the ban.
    for member in members(lobby, is_banned).await? {
        lobby.expel(member.credentials.token, CloseReason::Banned).await?;
    }
    info!(%target, names, "banned");
    let mut done = match &*names {
        "" => format!("Banned {target}. Nobody with it is playing."),
        names => format!("Banned {target}, and removed {names}."),
    };
    if matches!(target, BanTarget::Address(_)) {
        done += " This keeps out everyone at that address: a whole household, or behind Docker's \
                 proxy every player.";
    }
    save(lobby, DbChange::Ban(ban), done).await
}

async fn unban(lobby: &Lobby, text: &str) -> Result<String> {
    let bans = lobby.bans().await?;
    let wanted = text.trim().to_lowercase();
    let named: Vec<_> =
        bans.iter().filter(|ban| ban.names.as_str().to_lowercase() == wanted).collect();
    let target: BanTarget = match named[..] {
        [only] => only.target,
        _ => text.parse().map_err(|why| anyhow!("{why}. `bans` lists them."))?,
    };
    ensure!(
        bans.iter().any(|ban| ban.target == target),
        "{target} is not banned. `bans` lists those that are."
    );
    lobby.unban(target).await?;
    info!(%target, "unbanned");
    save(lobby, DbChange::Unban(target), format!("Lifted the ban on {target}.")).await
}

async fn save(lobby: &Lobby, change: DbChange, done: String) -> Result<String> {
    match lobby.save(change).await {
        Ok(()) => Ok(done),
        Err(why) => bail!("{done} But it is not saved yet, and will be tried again: {why}"),
    }
}

/// The windows of one installation are one player here, since they share a key.
async fn find_player(lobby: &Lobby, player: &str) -> Result<MemberSummary> {
    let mut found = members(lobby, |other| matches_player(other, player)).await?;
    found.sort_by_key(|other| other.key().0);
    found.dedup_by_key(|other| other.key());
    match found.len() {
        0 => bail!("No player is {player:?}. `players` lists their names and keys."),
        1 => Ok(found.remove(0)),
        many => bail!("{many} players are called {player:?}. Give a key from `players`."),
    }
}

async fn members(
    lobby: &Lobby,
    wanted: impl Fn(&MemberSummary) -> bool,
) -> Result<Vec<MemberSummary>> {
    Ok(lobby.rooms().await?.into_iter().flat_map(|room| room.members).filter(wanted).collect())
}

/// Whether the text is a member's key, or one of its names.
fn matches_player(member: &MemberSummary, text: &str) -> bool {
    if let Ok(key) = text.trim().parse::<ClientId>() {
        return key == member.key();
    }
    let wanted = Name::new(text).as_str().to_lowercase();
    member.names().iter().any(|name| name.as_str().to_lowercase() == wanted)
}

fn names_of(members: &[MemberSummary]) -> String {
    let mut names = Vec::new();
    for member in members {
        if member.players.is_empty() {
            names.push("a watcher".to_owned());
        }
        names.extend(member.names().iter().map(Name::to_string));
    }
    names.join(", ")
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

fn ban_row(ban: Ban) -> BanRow {
    BanRow { target: ban.target.to_string(), names: ban.names }
}
