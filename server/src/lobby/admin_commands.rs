//! Carries out the host's commands.

use gobsmack_gameplay::seconds;
use gobsmack_protocol::{ChatMessage, ChatText, ClientId, CloseReason, Name};
use tokio::sync::oneshot;
use tracing::info;

use super::{LobbyTask, RoomHandle};
use crate::admin::{AdminCommand, Answer, BanRow, PlayerRow, Reply, RoomRow};
use crate::room::Occupant;
use crate::room_task::ToRoom;
use crate::{Ban, Change, Target};

impl LobbyTask {
    pub(super) async fn execute(&mut self, command: AdminCommand, reply: oneshot::Sender<Reply>) {
        let answer = match command {
            AdminCommand::Undrained if !self.draining => Err("The drain was called off.".into()),
            AdminCommand::Rooms | AdminCommand::Undrained => {
                Ok(Answer::Rooms(self.rooms.iter().map(room_row).collect()))
            }
            AdminCommand::Players => {
                Ok(Answer::Players(self.occupants().map(player_row).collect()))
            }
            AdminCommand::Bans => Ok(Answer::Bans(self.guard.bans.iter().map(ban_row).collect())),
            AdminCommand::Announce { words } => self.announce(&words.join(" ")).await,
            AdminCommand::Kick { player } => self.kick(&player).await,
            AdminCommand::Drain { seconds } => self.drain(Some(seconds)).await,
            AdminCommand::Resume => self.drain(None).await,
            AdminCommand::Ban { player, address } => match self.ban(&player, address).await {
                Ok((ban, done)) => return self.keep(Change::Ban(ban), done, reply),
                Err(why) => Err(why),
            },
            AdminCommand::Unban { target } => match self.unban(&target) {
                Ok((target, done)) => return self.keep(Change::Unban(target), done, reply),
                Err(why) => Err(why),
            },
        };
        reply.send(answer).ok();
    }

    async fn announce(&self, text: &str) -> Reply {
        let chat_text = ChatText::new(text);
        if chat_text.is_empty() || text.trim().chars().count() > ChatText::MOST_CHARS {
            return Err(format!("An announcement has 1 to {} characters.", ChatText::MOST_CHARS));
        }
        info!(text = chat_text.as_str(), "announced");
        self.tell_rooms(|| ToRoom::Announce(ChatMessage::Announcement(chat_text.clone()))).await;
        Ok(Answer::Done(format!("Players told: {}.", self.status().players)))
    }

    async fn kick(&self, player: &str) -> Reply {
        let key = self.find(player)?.key();
        let names = self.remove(|other| is_meant(other, player), CloseReason::Kicked).await;
        info!(%key, names, "kicked");
        Ok(Answer::Done(format!("Kicked {names} ({key}).")))
    }

    async fn ban(&mut self, player: &str, by_address: bool) -> Result<(Ban, String), String> {
        let target = match player.parse() {
            Ok(target @ Target::Address(_)) => target,
            _ if by_address => Target::Address(self.find(player)?.ip.into()),
            Ok(key) => key,
            Err(_) => Target::Key(self.find(player)?.key()),
        };
        let names =
            self.remove(|other| target.hits(other.pass, other.ip), CloseReason::Banned).await;
        let mut done = match &*names {
            "" => format!("Banned {target}. Nobody with it is playing."),
            names => format!("Banned {target}, and removed {names}."),
        };
        if matches!(target, Target::Address(_)) {
            done += " This keeps out everyone at that address: a whole household, or behind Docker's \
                     proxy every player.";
        }
        info!(%target, names, "banned");
        let earlier = self.guard.bans.iter().find(|ban| ban.target == target).cloned();
        let ban = Ban { target, names: names.into() };
        Ok((earlier.unwrap_or_else(|| self.guard.bans.push_mut(ban).clone()), done))
    }

    fn unban(&mut self, target: &str) -> Result<(Target, String), String> {
        let named: Vec<_> = self
            .guard
            .bans
            .iter()
            .filter(|ban| ban.names.as_str().to_lowercase() == target.trim().to_lowercase())
            .collect();
        let target: Target = match named[..] {
            [only] => only.target,
            _ => target.parse().map_err(|why| format!("{why}. `bans` lists them."))?,
        };
        let index = self.guard.bans.iter().position(|ban| ban.target == target);
        self.guard
            .bans
            .remove(index.ok_or(format!("{target} is not banned. `bans` lists those that are."))?);
        info!(%target, "unbanned");
        Ok((target, format!("Lifted the ban on {target}.")))
    }

    async fn drain(&mut self, limit: Option<u32>) -> Reply {
        self.draining = limit.is_some();
        self.tell_rooms(|| ToRoom::Drain(limit.map(|limit| limit.saturating_mul(seconds(1)))))
            .await;
        info!(seconds = limit, "{}", if self.draining { "draining" } else { "resumed" });
        Ok(Answer::Done(match limit {
            Some(limit) => format!("Draining for up to {limit} s. `resume` lets players in again."),
            None => "Players can join.".into(),
        }))
    }

    /// Answers once a change is on the disk, which the lobby does not wait for.
    fn keep(&self, change: Change, done: String, reply: oneshot::Sender<Reply>) {
        let saved = self.services.db_writer.save(change);
        tokio::spawn(async move {
            let Some(Err(why)) = saved.await else { return reply.send(Ok(Answer::Done(done))) };
            reply.send(Err(format!(
                "{done} But it is not saved yet, and will be tried again: {why}"
            )))
        });
    }

    /// The windows of one installation are one player here, since they share a key.
    fn find(&self, player: &str) -> Result<Occupant, String> {
        let all = self.occupants().map(|(_, other)| other);
        let mut found: Vec<_> = all.filter(|other| is_meant(other, player)).collect();
        found.sort_by_key(|other| other.key().0);
        found.dedup_by_key(|other| other.key());
        match found.len() {
            0 => Err(format!("No player is {player:?}. `players` lists their names and keys.")),
            1 => Ok(found.remove(0)),
            many => {
                Err(format!("{many} players are called {player:?}. Give a key from `players`."))
            }
        }
    }

    /// Gives the names of those who were removed.
    async fn remove(&self, is_hit: impl Fn(&Occupant) -> bool, why: CloseReason) -> String {
        let mut names = Vec::new();
        let hit: Vec<_> = self.occupants().filter(|(_, other)| is_hit(other)).collect();
        for (room, occupant) in hit {
            room.expel(occupant.pass.token, why).await;
            if occupant.names.is_empty() {
                names.push("a watcher".to_owned());
            }
            names.extend(occupant.names.iter().map(Name::to_string));
        }
        names.join(", ")
    }

    pub(super) fn occupants(&self) -> impl Iterator<Item = (&RoomHandle, Occupant)> {
        self.rooms.iter().flat_map(|room| {
            let occupants = room.summary.borrow().occupants.clone();
            occupants.into_iter().map(move |occupant| (room, occupant))
        })
    }

    async fn tell_rooms(&self, message: impl Fn() -> ToRoom) {
        for room in &self.rooms {
            room.inbox.send(message()).await.ok();
        }
    }
}

/// Whether the text is an occupant's key, or one of its names.
fn is_meant(occupant: &Occupant, text: &str) -> bool {
    if let Ok(key) = text.trim().parse::<ClientId>() {
        return key == occupant.key();
    }
    let wanted = Name::new(text).as_str().to_lowercase();
    occupant.names.iter().any(|name| name.as_str().to_lowercase() == wanted)
}

fn room_row(room: &RoomHandle) -> RoomRow {
    let room_settings = room.room_settings.clone();
    let players = room.seated();
    let wave = room.listing().wave;
    RoomRow { room: room.number, room_settings, wave, players, private: room.name.is_private() }
}

fn player_row((room, occupant): (&RoomHandle, Occupant)) -> PlayerRow {
    PlayerRow {
        key: occupant.key().to_string(),
        address: occupant.ip,
        room: room.number,
        connected: occupant.connected,
        names: occupant.names,
    }
}

fn ban_row(ban: &Ban) -> BanRow {
    BanRow { target: ban.target.to_string(), names: ban.names.clone() }
}
