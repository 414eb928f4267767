//! Adds, lists and lifts bans and mutes.

use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail, ensure};
use gobsmack_protocol::{ChatText, CloseReason};
use gobsmack_server_core::{Ban, BanKind, BanTarget, DbChange, Lobby, MemberSummary};
use tracing::info;

use super::players::{find_player, members, names_of};
use super::{AdminOutput, BanRequest, BanRow, chat_text};

const MAX_LENGTH: Duration = Duration::from_secs(10 * 366 * 24 * 3600);

/// "ban" and "banned", or "mute" and "muted".
fn words(kind: BanKind) -> (&'static str, &'static str) {
    match kind {
        BanKind::Play => ("ban", "banned"),
        BanKind::Chat => ("mute", "muted"),
    }
}

fn in_force(lobby: &Lobby, kind: BanKind) -> Vec<Ban> {
    lobby.bans().all().into_iter().filter(|ban| ban.kind == kind).collect()
}

fn utc(time: SystemTime) -> String {
    humantime::format_rfc3339_seconds(time).to_string()
}

pub fn list(lobby: &Lobby, kind: BanKind) -> AdminOutput {
    let row = |Ban { target, names, reason, until, .. }: Ban| BanRow {
        target: target.to_string(),
        names,
        until: until.map(utc),
        reason,
    };
    AdminOutput::Bans(in_force(lobby, kind).into_iter().map(row).collect())
}

pub async fn add(lobby: &Lobby, kind: BanKind, request: BanRequest) -> Result<AdminOutput> {
    let BanRequest { player, address, reason, length } = request;
    let reason = reason.map(|reason| chat_text("A reason", &reason)).transpose()?;
    ensure!(
        length.is_none_or(|length| (Duration::from_secs(1)..=MAX_LENGTH).contains(&length)),
        "A length is from 1 second to 10 years. For no end, leave out --for."
    );
    let target = match player.parse() {
        Ok(BanTarget::Addresses(range)) if range.prefix_len() == 0 => {
            bail!("{range} is everyone. To keep newcomers out, use `drain` or a password.")
        }
        Ok(target @ BanTarget::Addresses(_)) => target,
        _ if address => find_player(lobby, &player).await?.ip.into(),
        Ok(key) => key,
        Err(why) => match find_player(lobby, &player).await {
            Ok(found) => BanTarget::Key(found.key()),
            Err(_) if player.contains(['.', ':']) => bail!("{why}, and is not one player's name."),
            Err(not_found) => return Err(not_found),
        },
    };
    let is_hit = |other: &MemberSummary| target.matches(other.credentials, other.ip);
    let names = names_of(&members(lobby, is_hit).await?);
    let earlier = in_force(lobby, kind).into_iter().find(|ban| ban.target == target);
    let ban = Ban {
        kind,
        target,
        names: earlier.filter(|_| names.is_empty()).map_or(ChatText::new(&names), |it| it.names),
        reason: reason.unwrap_or_default(),
        until: length.map(|length| SystemTime::now() + length),
    };
    lobby.bans().add(ban.clone());
    if kind == BanKind::Play {
        // They are listed again, since one may have come in just before the ban.
        for member in members(lobby, is_hit).await? {
            lobby.expel(member.credentials.token, CloseReason::Banned).await?;
        }
    }
    let (_, banned) = words(kind);
    info!(%target, names, until = ban.until.map(utc), reason = ban.reason.as_str(), "{banned}");
    let done = describe(&ban, &names);
    save(lobby, DbChange::Ban(ban), done).await
}

fn describe(Ban { kind, target, until, .. }: &Ban, names: &str) -> String {
    let until = until.map_or(String::new(), |until| format!(" until {}", utc(until)));
    let mut done = match (kind, names) {
        (BanKind::Play, "") => format!("Banned {target}{until}. Nobody with it is playing."),
        (BanKind::Play, _) => format!("Banned {target}{until}, and removed {names}."),
        (BanKind::Chat, "") => format!("Muted {target}{until}. Nobody with it is playing."),
        (BanKind::Chat, _) => format!("Muted {target}{until}: {names}."),
    };
    if matches!(target, BanTarget::Addresses(_)) {
        done +=
            " This hits everyone there: a whole household, or behind Docker's proxy every player.";
    }
    done
}

pub async fn lift(lobby: &Lobby, kind: BanKind, text: &str) -> Result<AdminOutput> {
    let (ban, banned) = words(kind);
    let bans = in_force(lobby, kind);
    let target = target_named(&bans, text).with_context(|| {
        format!("{text:?} is not a key, an address, or the name on one {ban}. `{ban}s` lists them.")
    })?;
    ensure!(
        bans.iter().any(|ban| ban.target == target),
        "{target} is not {banned} by itself. `{ban}s` lists what is, ranges too."
    );
    lobby.bans().remove(kind, target);
    info!(%target, "un{banned}");
    save(lobby, DbChange::Unban(kind, target), format!("Lifted the {ban} on {target}.")).await
}

/// That of the only one of `bans` with this name, or else the text itself as a target.
pub fn target_named(bans: &[Ban], text: &str) -> Option<BanTarget> {
    let wanted = text.trim().to_lowercase();
    let is_named = |ban: &&Ban| !wanted.is_empty() && ban.names.as_str().to_lowercase() == wanted;
    match bans.iter().filter(is_named).collect::<Vec<_>>()[..] {
        [only] => Some(only.target),
        _ => text.parse().ok(),
    }
}

async fn save(lobby: &Lobby, change: DbChange, done: String) -> Result<AdminOutput> {
    match lobby.save(change).await {
        Ok(()) => Ok(AdminOutput::Done(done)),
        Err(why) => bail!("{done} But it is not saved yet, and will be tried again: {why}"),
    }
}
