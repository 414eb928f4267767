//! The clients in a room, with their seats and connections. Only [`Members`] can change a [`Member`].

use std::net::IpAddr;
use std::ops::Index;

use gobsmack_gameplay::cards::LockedCards;
use gobsmack_gameplay::{Seat, Tick, seconds};
use gobsmack_protocol::{ClientId, Credentials, Name, PlayerInfo, Token};
use gobsmack_sim::{Identity, Rules};

use super::client_channel::ClientChannel;
use crate::{BanTarget, ConnectionId, Peer};

/// How long seats are held for a client that has lost its connection.
const RECONNECT_GRACE: u32 = seconds(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disconnect {
    /// On purpose, so its seats are free at once.
    Left,
    /// Its seats are held in case it reconnects.
    Lost,
}

/// Unique within a room. A member that joined earlier has a smaller one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct MemberId(u64);

/// A client in a room. It can outlive its connection.
pub struct Member {
    id: MemberId,
    credentials: Credentials,
    /// Derived from its own token, so it differs between the windows of one installation.
    client_id: ClientId,
    ip: IpAddr,
    players: Vec<(Seat, PlayerInfo)>,
    channel: Option<ClientChannel>,
    /// The room's age when it joined.
    joined_at: u32,
    /// While it is disconnected, the room's age at which it is removed.
    expires_at: u32,
    ready: bool,
    /// It has finished a run here, so its game no longer prompts its players as newcomers.
    has_played: bool,
}

impl Member {
    pub fn id(&self) -> MemberId {
        self.id
    }

    pub fn credentials(&self) -> Credentials {
        self.credentials
    }

    pub fn client_id(&self) -> ClientId {
        self.client_id
    }

    pub fn ip(&self) -> IpAddr {
        self.ip
    }

    pub fn joined_at(&self) -> u32 {
        self.joined_at
    }

    pub fn channel(&self) -> Option<&ClientChannel> {
        self.channel.as_ref()
    }

    pub fn connection(&self) -> Option<ConnectionId> {
        self.channel().map(ClientChannel::id)
    }

    pub fn is_connected(&self) -> bool {
        self.channel.is_some()
    }

    pub fn players(&self) -> &[(Seat, PlayerInfo)] {
        &self.players
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        self.players.iter().map(|(seat, _)| *seat)
    }

    pub fn player_info(&self, seat: Seat) -> Option<&PlayerInfo> {
        self.players.iter().find(|(own, _)| *own == seat).map(|(_, info)| info)
    }

    pub fn identity(&self, info: &PlayerInfo) -> Identity {
        Identity(self.client_id, info.local_index.into())
    }

    /// Only members with a human player vote, pause or hold up the ready check.
    pub fn has_human(&self) -> bool {
        self.players.iter().any(|(_, info)| !info.bot)
    }

    pub fn is_spectator(&self) -> bool {
        self.players.is_empty()
    }

    pub fn is_bot(&self) -> bool {
        !self.is_spectator() && !self.has_human()
    }

    pub fn is_ready(&self) -> bool {
        self.is_connected() && (self.ready || !self.has_human())
    }

    /// A player's `bot` and `local_index` cannot change after it joins.
    fn set_player_info(&mut self, seat: Seat, wanted: &PlayerInfo) {
        let Some((_, info)) = self.players.iter_mut().find(|(own, _)| *own == seat) else { return };
        *info = PlayerInfo { bot: info.bot, local_index: info.local_index, ..wanted.clone() };
        info.is_new &= !self.has_played;
        // A name that reads as a key or an address could redirect the host's ban to someone else.
        if info.name.as_str().parse::<BanTarget>().is_ok() {
            info.name = Name::new(&format!("~{}", info.name));
        }
    }
}

/// In the order that they joined. A method that takes a [`MemberId`] panics if it has been removed.
#[derive(Default)]
pub struct Members {
    list: Vec<Member>,
    next_id: u64,
}

impl Members {
    pub fn iter(&self) -> impl Iterator<Item = &Member> {
        self.list.iter()
    }

    pub fn first(&self) -> Option<&Member> {
        self.list.first()
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn has_players(&self) -> bool {
        self.iter().any(|member| !member.is_spectator())
    }

    pub fn with_connection(&self, connection: ConnectionId) -> Option<&Member> {
        self.iter().find(|member| member.connection() == Some(connection))
    }

    pub fn with_token(&self, token: Token) -> Option<&Member> {
        self.iter().find(|member| member.credentials.token == token)
    }

    pub fn with_client_id(&self, client_id: ClientId) -> Option<&Member> {
        self.iter().find(|member| member.client_id == client_id)
    }

    /// Who chooses what is played: the host, or else the person who has been there longest.
    pub fn leader(&self, host: Option<ClientId>) -> Option<MemberId> {
        let people = || self.iter().filter(|member| member.has_human() && member.is_connected());
        people().find(|member| Some(member.client_id) == host).or(people().next()).map(Member::id)
    }

    pub fn has_human_besides(&self, id: MemberId) -> bool {
        self.iter().any(|other| other.id != id && other.has_human() && other.is_connected())
    }

    /// A disconnected member whose seats are no longer held.
    pub fn next_expired(&self, age: u32) -> Option<MemberId> {
        self.iter()
            .find(|member| !member.is_connected() && member.expires_at <= age)
            .map(Member::id)
    }

    pub fn channel_mut(&mut self, id: MemberId) -> Option<&mut ClientChannel> {
        self.get_mut(id).channel.as_mut()
    }

    pub fn channels_mut(&mut self) -> impl Iterator<Item = &mut ClientChannel> {
        self.list.iter_mut().filter_map(|member| member.channel.as_mut())
    }

    pub fn find_or_add(&mut self, credentials: Credentials, ip: IpAddr, age: u32) -> MemberId {
        if let Some(member) = self.with_token(credentials.token) {
            return member.id;
        }
        let id = MemberId(self.next_id);
        self.next_id += 1;
        self.list.push(Member {
            id,
            credentials,
            client_id: client_id(credentials.token),
            ip,
            players: Vec::new(),
            channel: None,
            joined_at: age,
            expires_at: 0,
            ready: false,
            has_played: false,
        });
        id
    }

    /// Frees the seats that a member gives up. If `spawn` is set, its new players get heroes.
    pub fn set_players(
        &mut self,
        id: MemberId,
        players: Vec<(Seat, PlayerInfo)>,
        spawn: bool,
        rules: &mut dyn Rules,
    ) {
        let contains = |list: &[(Seat, PlayerInfo)], seat, local_index| {
            list.iter().any(|(own, info)| *own == seat && info.local_index == local_index)
        };
        let member = self.get_mut(id);
        let before = std::mem::replace(&mut member.players, players.clone());
        for (seat, info) in &before {
            if !contains(&players, *seat, info.local_index) {
                rules.leave(*seat);
            }
        }
        for (seat, info) in &players {
            member.set_player_info(*seat, info);
            if spawn && !contains(&before, *seat, info.local_index) {
                rules.join(*seat, member.identity(info), info);
            }
            rules.set_locked(*seat, info.locked);
        }
    }

    pub fn set_locked(&mut self, id: MemberId, locked: LockedCards, rules: &mut dyn Rules) {
        for (seat, info) in &mut self.get_mut(id).players {
            info.locked = locked;
            rules.set_locked(*seat, locked);
        }
    }

    pub fn spawn_heroes(&self, rules: &mut dyn Rules) {
        for member in &self.list {
            for (seat, info) in &member.players {
                rules.join(*seat, member.identity(info), info);
            }
        }
    }

    pub fn set_player_info(&mut self, id: MemberId, seat: Seat, info: &PlayerInfo) {
        self.get_mut(id).set_player_info(seat, info);
    }

    pub fn set_ready(&mut self, id: MemberId, ready: bool) {
        self.get_mut(id).ready = ready;
    }

    /// After a run, nobody is ready, and nobody who was in it is new.
    pub fn return_to_lobby(&mut self) {
        for member in &mut self.list {
            member.ready = false;
            member.has_played |= !member.is_spectator();
            member.players.iter_mut().for_each(|(_, info)| info.is_new = false);
        }
    }

    /// Returns the connection that this one replaces, if any.
    pub fn connect(
        &mut self,
        id: MemberId,
        peer: Peer,
        now: Tick,
        rules: &mut dyn Rules,
    ) -> Option<ConnectionId> {
        let member = self.get_mut(id);
        let replaced = member.connection();
        member.ip = peer.ip;
        member.channel = Some(ClientChannel::new(peer.id, member, now, rules));
        replaced
    }

    pub fn disconnect(&mut self, id: MemberId, how: Disconnect, age: u32, rules: &mut dyn Rules) {
        let member = self.get_mut(id);
        let hold_seats = how == Disconnect::Lost && !member.is_spectator();
        member.channel = None;
        member.expires_at = if hold_seats { age + RECONNECT_GRACE } else { age };
        member.seats().for_each(|seat| rules.set_away(seat, true));
    }

    pub fn remove(&mut self, id: MemberId, rules: &mut dyn Rules) {
        let member = self.list.remove(self.position(id));
        member.seats().for_each(|seat| rules.leave(seat));
    }

    fn get_mut(&mut self, id: MemberId) -> &mut Member {
        let index = self.position(id);
        &mut self.list[index]
    }

    fn position(&self, id: MemberId) -> usize {
        self.iter().position(|member| member.id == id).expect("the member is in the room")
    }
}

impl Index<MemberId> for Members {
    type Output = Member;

    fn index(&self, id: MemberId) -> &Member {
        &self.list[self.position(id)]
    }
}

/// The public identifier for a secret token.
pub fn client_id(token: Token) -> ClientId {
    let digest = ring::digest::digest(&ring::digest::SHA256, &token.0);
    ClientId(std::array::from_fn(|index| digest.as_ref()[index]))
}
