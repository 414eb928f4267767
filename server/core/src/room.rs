//! One game and the connections to it. Messages and ticks go in; messages come out.
//!
//! Each module is one part with its own state. [`Room`] only calls them in the right order.

mod awaited;
mod bandwidth_budget;
mod chat;
mod checkpoints;
mod client_channel;
mod config;
mod drain;
mod idle_limit;
mod input_queue;
mod members;
mod next_run;
mod outbox;
mod participants;
mod ready_check;
mod replication;
mod room_saver;
mod roster;
mod run_recorder;
mod seat_queue;
mod settings_requests;
mod summary;
mod vote_kick;

use std::time::Duration;

use gobsmack_gameplay::{Seat, TICK};
use gobsmack_protocol::{
    ChatMessage, ChatText, ClientId, ClientMessage, CloseReason, Hello, Name, Outcome, PlayerInfo,
    Run, SNAPSHOT_EVERY, SaveChange, SaveResult, ServerMessage, Welcome, WorldState,
};
use gobsmack_sim::{Rules, Setup};

use crate::{ConnectionId, Peer};
use awaited::Awaited;
use chat::Chat;
use checkpoints::LocalSaver;
pub use checkpoints::RunKeys;
pub use config::{RoomConfig, RoomPolicy};
use drain::Drain;
use idle_limit::IdleLimit;
pub use members::{Disconnect, client_id};
use members::{Member, MemberId, Members};
use outbox::Outbox;
pub use outbox::Outgoing;
use ready_check::ReadyCheck;
use replication::Replication;
use room_saver::RoomSaver;
use roster::Roster;
use run_recorder::RunRecorder;
pub use seat_queue::MAX_SPECTATORS;
use seat_queue::SeatQueue;
use settings_requests::SettingsRequests;
pub use summary::{MemberSummary, RoomSummary};
use vote_kick::VoteKick;

pub struct Room {
    config: RoomConfig,
    rules: Box<dyn Rules>,
    /// As it was when the clients were last sent the stage.
    stage_changes: u32,
    world: WorldState,
    /// Ticks since the room opened. Unlike `world.tick`, it advances during a pause.
    age: u32,
    members: Members,
    awaited: Awaited,
    seat_queue: SeatQueue,
    /// While there is one, the rules have no heroes and are not stepped.
    ready_check: Option<ReadyCheck>,
    settings_requests: SettingsRequests,
    chat: Chat,
    vote_kick: VoteKick,
    idle_limit: IdleLimit,
    drain: Drain,
    recorder: RunRecorder,
    checkpoints: LocalSaver,
    saver: RoomSaver,
    roster: Roster,
    replication: Replication,
    outbox: Outbox,
    summary_changed: bool,
}

impl Room {
    pub fn open(setup: Setup) -> Room {
        Room::new(RoomConfig::of(&setup), setup.rules())
    }

    pub fn new(mut config: RoomConfig, rules: Box<dyn Rules>) -> Room {
        let (awaited, voted_out, continued, earlier) = match config.reopens.take() {
            Some(saved) => (Awaited::new(saved.clients), saved.voted_out, saved.run, saved.outcome),
            None => Default::default(),
        };
        let ready_check = match continued {
            Some(_) => Some(ReadyCheck::resuming()),
            None => config.ready_check.then(ReadyCheck::default),
        };
        Room {
            stage_changes: rules.stage_changes(),
            world: WorldState::default(),
            age: 0,
            members: Members::default(),
            awaited,
            seat_queue: SeatQueue::default(),
            ready_check,
            settings_requests: SettingsRequests::default(),
            chat: Chat::default(),
            vote_kick: VoteKick::new(config.host, voted_out),
            idle_limit: IdleLimit::new(config.host),
            drain: Drain::default(),
            recorder: RunRecorder::new(rules.progress())
                .continuing(config.run_keys.and_then(|it| it.continued), earlier),
            checkpoints: LocalSaver::default(),
            saver: RoomSaver::new(continued),
            roster: Roster::default(),
            replication: Replication::default(),
            outbox: Outbox::default(),
            summary_changed: true,
            config,
            rules,
        }
    }

    /// Seats a client's players. Those who already have seats under its token keep them.
    pub fn join(&mut self, peer: Peer, hello: &Hello) -> Result<Welcome, CloseReason> {
        let is_new = self.members.with_token(hello.credentials.token).is_none();
        if is_new && self.vote_kick.was_kicked(hello.credentials) {
            return Err(CloseReason::VotedOut);
        }
        let is_back = self.awaited.arrive(client_id(hello.credentials.token));
        let players = self.assign_seats(hello).inspect_err(|_| self.members_changed())?;
        let id = self.members.find_or_add(hello.credentials, peer.ip, self.age);
        self.seat_queue.set_waiting(id, hello.players.len() - players.len());
        self.members.set_players(id, players, self.ready_check.is_none(), &mut *self.rules);
        if let Some(replaced) = self.members.connect(id, peer, self.world.tick, &mut *self.rules) {
            self.outbox.close(replaced, CloseReason::Replaced);
        }
        self.members_changed();
        self.send_current_state(peer.id, is_new && !is_back);

        let member = &self.members[id];
        self.idle_limit.add(member);
        Ok(Welcome {
            room: self.config.name.clone(),
            room_settings: self.config.room_settings.clone(),
            speed: self.config.setup.speed,
            stage: self.rules.stage(),
            seats: member.seats().collect(),
            local_indices: member.players().iter().map(|(_, info)| info.local_index).collect(),
        })
    }

    pub fn disconnect(&mut self, connection: ConnectionId, disconnect: Disconnect) {
        let Some(id) = self.members.with_connection(connection).map(Member::id) else { return };
        self.members.disconnect(id, disconnect, self.age, &mut *self.rules);
        self.seat_queue.remove(id);
        self.members_changed();
        self.remove_expired();
    }

    /// Removes a member, connected or not, and tells it why.
    pub fn expel(&mut self, client_id: ClientId, why: CloseReason) {
        if self.awaited.remove(client_id) {
            self.members_changed();
        }
        while let Some(id) = self.members.with_client_id(client_id).map(Member::id) {
            self.kick(id, why);
        }
    }

    pub fn close(&mut self, why: CloseReason) {
        self.awaited = Awaited::default();
        self.members_changed();
        while let Some(id) = self.members.first().map(Member::id) {
            self.kick(id, why);
        }
    }

    pub fn set_policy(&mut self, policy: RoomPolicy) {
        self.config.policy = policy;
        self.announce(ChatMessage::ChatLogged(self.config.policy.logs_chat));
        for message in self.lobby_messages() {
            self.outbox.broadcast(&self.members, message);
        }
    }

    /// Closes the room when its run ends, or after `ticks` at the latest. `None` cancels that.
    pub fn drain(&mut self, ticks: Option<u32>) {
        if let Some(notice) = self.drain.set_deadline(ticks.map(|ticks| self.age + ticks)) {
            self.announce(notice);
        }
    }

    /// Takes an input packet. A malformed one gets its sender expelled.
    pub fn receive(&mut self, connection: ConnectionId, datagram: &[u8]) {
        if self.ready_check.is_none()
            && let Some(id) = self.members.with_connection(connection).map(Member::id)
            && let Some(channel) = self.members.channel_mut(id)
            && channel.receive(self.world.tick, datagram).is_err()
        {
            self.kick(id, CloseReason::Malformed);
        }
    }

    /// Takes a message from the reliable stream. It is ignored if it comes from a spectator, or
    /// names a seat that is not its sender's.
    pub fn handle_message(&mut self, connection: ConnectionId, message: ClientMessage) {
        let Some(member) = self.members.with_connection(connection) else { return };
        let id = member.id();
        if let ClientMessage::StageLoaded(begins) = message {
            if let Some(channel) = self.members.channel_mut(id) {
                channel.finish_loading(begins);
            }
            return;
        }
        if member.is_spectator() {
            return;
        }
        // An answer that comes now is to a question of the last stage.
        let is_loading = member.channel().is_some_and(|channel| channel.is_loading());
        self.idle_limit.reset(id);
        match message {
            ClientMessage::Restart => self.restart(id),
            ClientMessage::OpenLobby => self.open_lobby(id),
            ClientMessage::SetRoomSettings(settings) => self.ask_for_settings(id, settings),
            ClientMessage::Choose(seat, choice)
                if member.player_info(seat).is_some() && !is_loading =>
            {
                self.rules.choose(seat, choice)
            }
            ClientMessage::Say(seat, text) => {
                let now = TICK * self.age;
                self.chat.say(member, seat, text, now, &self.members, &mut self.outbox);
            }
            ClientMessage::Call(seat, call) => {
                let now = TICK * self.age;
                self.chat.call(member, seat, call, now, &self.members, &mut self.outbox);
            }
            ClientMessage::Pause(paused) => {
                if let Some(channel) = self.members.channel_mut(id) {
                    channel.request_pause(paused, self.world.tick);
                }
                self.roster.mark_changed();
            }
            ClientMessage::Ready(ready) => {
                self.members.set_ready(id, ready);
                self.roster.mark_changed();
            }
            ClientMessage::SetPlayerInfo(seat, info) if self.ready_check.is_some() => {
                self.members.set_player_info(id, seat, &info);
                self.members_changed();
            }
            ClientMessage::SetLocked(locked) => {
                self.members.set_locked(id, locked, &mut *self.rules)
            }
            ClientMessage::MoveParty(invite) if self.config.host == Some(member.client_id()) => {
                self.outbox.broadcast(&self.members, ServerMessage::MoveParty(invite))
            }
            ClientMessage::VoteOut(target) => {
                match self.vote_kick.vote(member, target, &self.members, self.age) {
                    Ok(()) => self.roster.mark_changed(),
                    Err(refusal) => {
                        self.outbox.send(connection, ServerMessage::ChatMessage(refusal))
                    }
                }
            }
            _ => {}
        }
    }

    pub fn announce(&mut self, message: ChatMessage) {
        self.outbox.broadcast(&self.members, ServerMessage::ChatMessage(message));
    }

    /// Sends one client every connected player's round-trip time.
    pub fn send_pings(&mut self, to: ConnectionId, rtt: impl Fn(ConnectionId) -> Option<Duration>) {
        self.outbox.send(to, roster::pings(&self.members, rtt));
    }

    /// Tells the players how a run was saved, unless the next one has begun.
    pub fn announce_save_result(&mut self, run: Run, save_result: SaveResult) {
        self.recorder.set_save_result(run, save_result, &self.members, &mut self.outbox);
    }

    /// Call 60 times a second, paused or not.
    pub fn tick(&mut self) {
        self.age += 1;
        self.remove_expired();
        if self.awaited.expire(self.age) {
            self.members_changed();
        }
        self.count_votes();
        self.summary_changed |=
            self.seat_queue.tick(&self.members, &self.awaited, self.age, &mut self.outbox);
        let has_run = self.ready_check.as_ref().is_none_or(ReadyCheck::is_resuming);
        if self.drain.should_close(self.age, self.recorder.is_over(), has_run) {
            self.close(CloseReason::Draining);
        }
        self.roster.send_if_changed(
            &self.members,
            &self.vote_kick,
            self.config.host,
            TICK * self.age,
            &mut self.outbox,
        );
        self.change_settings();
        self.tick_ready_check();
        let stopped = self.ready_check.is_some() || self.update_pause();
        let limit = self.config.policy.idle_limit;
        if let Some(id) =
            self.idle_limit.tick(limit, &mut self.members, self.age, stopped, &mut self.outbox)
        {
            self.kick(id, CloseReason::Idle);
        }
        if !stopped {
            self.step();
        }
    }

    /// Clients see nothing until the next snapshot, so this many ticks can be run in one batch.
    pub fn ticks_to_snapshot(&self) -> u32 {
        SNAPSHOT_EVERY - self.world.tick.0 % SNAPSHOT_EVERY
    }

    pub fn outgoing(&mut self) -> impl Iterator<Item = (ConnectionId, Outgoing)> {
        self.outbox.drain()
    }

    /// Returns a ranked run that scored, once, when it is over or the room has emptied.
    pub fn take_outcome(&mut self) -> Option<(Run, Outcome)> {
        let has_ended = self.recorder.is_over() || self.is_empty();
        if !has_ended || !self.recorder.claim_outcome() {
            return None;
        }
        Some((self.recorder.progress().run, self.recorder.outcome(&self.config)?))
    }

    /// What players have typed since the last call, if the host keeps a log of it.
    pub fn take_chat_log(&mut self) -> Vec<(ClientId, Name, ChatText)> {
        let said = self.chat.take_said();
        if self.config.policy.logs_chat { said } else { Vec::new() }
    }

    /// Call after each tick. It gives something when the run has reached a checkpoint, or has ended.
    pub fn take_save_change(&mut self) -> Option<SaveChange> {
        self.checkpoints.take_change(&*self.rules, &self.recorder, &self.config)
    }

    /// Returns a summary if it has changed since the last call.
    pub fn take_summary(&mut self) -> Option<RoomSummary> {
        if !std::mem::take(&mut self.summary_changed) {
            return None;
        }
        let summarise = |member| MemberSummary::new(member, &self.seat_queue);
        Some(RoomSummary {
            members: self.members.iter().map(summarise).collect(),
            awaited: self.awaited.clients().to_vec(),
            settings: self.config.room_settings.clone(),
            voted_out: self.vote_kick.kicked().collect(),
            wave: self.ready_check.is_none().then(|| self.recorder.wave()),
        })
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty() && self.awaited.is_empty()
    }

    /// The authoritative state as of this tick.
    pub fn world(&mut self) -> &WorldState {
        self.rules.write_world(&mut self.world);
        &self.world
    }

    pub fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    fn step(&mut self) {
        let now = self.world.tick + 1;
        self.world.tick = now;
        self.rules.step(now);
        if self.stage_changes != self.rules.stage_changes() {
            self.send_stage();
        }
        for channel in self.members.channels_mut() {
            channel.apply_inputs(now, &mut *self.rules);
        }
        self.summary_changed |= self.rules.progress().wave != self.recorder.wave();
        self.recorder.tick(&*self.rules, &self.members, &mut self.outbox);
        self.replication.tick(
            &mut self.world,
            &mut *self.rules,
            &mut self.members,
            &mut self.outbox,
        );
    }

    fn send_stage(&mut self) {
        self.stage_changes = self.rules.stage_changes();
        self.world.events.clear();
        let begins = self.world.tick;
        let room_settings = self.config.room_settings.clone();
        let message = ServerMessage::Stage { begins, room_settings, stage: self.rules.stage() };
        for channel in self.members.channels_mut() {
            channel.begin_stage(begins, message.clone(), &mut self.outbox);
        }
    }

    /// Removes bots for as long as that makes room for the people in `hello`.
    fn assign_seats(&mut self, hello: &Hello) -> Result<Vec<(Seat, PlayerInfo)>, CloseReason> {
        while let Some(bot) = self.seat_queue.bot_to_displace(&self.members, &self.awaited, hello) {
            self.kick(bot, CloseReason::Displaced);
        }
        self.seat_queue.assign(&self.members, &self.awaited, hello)
    }

    /// Sends a new connection what the others have already been sent.
    fn send_current_state(&mut self, to: ConnectionId, is_newcomer: bool) {
        let RoomPolicy { motd, logs_chat, .. } = &self.config.policy;
        self.outbox.send(to, ServerMessage::ChatMessage(ChatMessage::ChatLogged(*logs_chat)));
        if is_newcomer && !motd.is_empty() {
            self.outbox
                .send(to, ServerMessage::ChatMessage(ChatMessage::Announcement(motd.clone())));
        }
        for message in self.lobby_messages() {
            self.outbox.send(to, message);
        }
        if self.drain.is_active() {
            self.outbox.send(to, ServerMessage::ChatMessage(ChatMessage::Draining));
        }
        self.recorder.resend_save_result(to, &mut self.outbox);
    }

    fn count_votes(&mut self) {
        if self.vote_kick.expire_votes(self.age) {
            self.roster.mark_changed();
        }
        let Some(id) = self.vote_kick.take_voted_out(&self.members) else { return };
        let players = self.members[id].players().to_vec();
        self.kick(id, CloseReason::VotedOut);
        for (_, info) in players {
            self.announce(ChatMessage::VotedOut(info.name));
        }
    }

    fn tick_ready_check(&mut self) {
        let Some(check) = &mut self.ready_check else { return };
        check.tick(&self.members, &self.awaited, &mut self.outbox);
        if check.is_finished() {
            self.ready_check = None;
            self.summary_changed = true;
            self.members.spawn_heroes(&mut *self.rules);
        }
    }

    /// Returns whether the game is paused: everyone present has paused, or nobody is connected.
    fn update_pause(&mut self) -> bool {
        let now = self.world.tick;
        let channels = || self.members.iter().filter_map(Member::channel);
        let votes = channels().filter_map(|channel| channel.pause_vote(now));
        let paused = votes.reduce(|all, vote| all && vote).unwrap_or(channels().count() == 0);
        for channel in self.members.channels_mut() {
            channel.send_paused(paused, &mut self.outbox);
        }
        paused
    }

    fn remove_expired(&mut self) {
        while let Some(id) = self.members.next_expired(self.age) {
            self.remove(id);
        }
    }

    fn kick(&mut self, id: MemberId, why: CloseReason) {
        if let Some(connection) = self.members[id].connection() {
            self.outbox.close(connection, why);
        }
        self.remove(id);
    }

    /// Every part that keeps something per member must drop it here.
    fn remove(&mut self, id: MemberId) {
        self.members.remove(id, &mut *self.rules);
        self.seat_queue.remove(id);
        self.chat.remove(id);
        self.vote_kick.remove(id);
        self.idle_limit.remove(id);
        self.recorder.remove(id);
        self.members_changed();
    }

    fn members_changed(&mut self) {
        self.roster.mark_changed();
        self.saver.mark_changed();
        self.summary_changed = true;
    }
}
