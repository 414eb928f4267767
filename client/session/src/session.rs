//! A client's end of a connection. Messages and time go in; messages come out.
//!
//! Each frame, call [`Session::set_time`], hand over what has arrived, play each
//! [`Session::next_client_tick`], and send what is [`Session::outgoing`].

mod clock_offset;
mod clock_sync;
mod input_log;
mod timeline;

use std::time::Duration;

use gobsmack_gameplay::{Controls, Rect, Seat, Tick};
use gobsmack_protocol::codec::Decoder;
use gobsmack_protocol::{
    Board, ClientMessage, Event, Input, InputPacket, InviteText, Malformed, MapName, Mode, Name,
    Player, ReadyCheckState, Run, SaveResult, ServerMessage, View, Viewport, Welcome,
};

use clock_sync::ClockSync;
use input_log::InputLog;
pub use timeline::Timeline;

/// A tick of the player's own, and the tick of the world that they see during it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ClientTick {
    pub tick: Tick,
    pub view: Tick,
}

/// What has arrived since the game last looked.
pub struct Update<'a> {
    /// The newest one.
    pub view: &'a View,
    /// Those that have not been played.
    pub events: Vec<Event>,
    pub reliable_state: &'a [u8],
}

#[derive(Debug)]
pub enum Outgoing {
    Message(ClientMessage),
    Inputs(Vec<u8>),
}

pub struct Session {
    welcome: Welcome,
    /// Snapshots from before this tick are of an earlier stage.
    stage_begins: Tick,
    has_new_stage: bool,
    roster: Vec<Player>,
    pings: Vec<(Seat, u16)>,
    reliable_state: Vec<u8>,
    paused: bool,
    wants_pause: bool,
    ready_check: Option<ReadyCheckState>,
    maps: Vec<(Mode, MapName)>,
    save_result: Option<Box<SaveResult>>,
    party_size: Option<(Run, u8)>,
    moved_to: Option<InviteText>,
    time: Duration,
    decoder: Decoder,
    /// One that is chained to a snapshot which it may only have overtaken.
    early_snapshot: Option<Vec<u8>>,
    timeline: Timeline,
    clock_sync: ClockSync,
    inputs: InputLog,
    viewport: Viewport,
    /// A view has arrived that the game has not yet caught up with.
    has_update: bool,
    events: Vec<Event>,
    snapshots: u64,
    outbox: Vec<Outgoing>,
}

impl Session {
    /// `rtt` is a first guess, which the server's input acknowledgements soon replace.
    pub fn new(welcome: Welcome, rtt: Duration, now: Duration) -> Session {
        Session {
            inputs: InputLog::new(welcome.seats.len()),
            clock_sync: ClockSync::new(rtt.div_duration_f64(welcome.speed.tick())),
            welcome,
            stage_begins: Tick(0),
            has_new_stage: false,
            roster: Vec::new(),
            pings: Vec::new(),
            reliable_state: Vec::new(),
            paused: false,
            wants_pause: false,
            ready_check: None,
            maps: Vec::new(),
            save_result: None,
            party_size: None,
            moved_to: None,
            time: now,
            decoder: Decoder::default(),
            early_snapshot: None,
            timeline: Timeline::default(),
            viewport: Viewport::default(),
            has_update: false,
            events: Vec::new(),
            snapshots: 0,
            outbox: Vec::new(),
        }
    }

    pub fn set_time(&mut self, now: Duration) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.time, now));
        // The room's tick stops during a pause, and so must every clock that follows it.
        if !self.paused {
            self.clock_sync.advance(passed.div_duration_f64(self.welcome.speed.tick()));
        }
    }

    /// Where the host has taken the party, if they have.
    pub fn moved_to(&self) -> Option<&InviteText> {
        self.moved_to.as_ref()
    }

    pub fn handle_message(&mut self, message: ServerMessage) {
        match message {
            ServerMessage::Roster(players) => {
                self.roster = players.to_vec();
                for Player { player_info, .. } in &mut self.roster {
                    player_info.name = player_info.label();
                }
            }
            ServerMessage::ReadyCheck(ready_check) => self.ready_check = ready_check,
            ServerMessage::SaveResult(save_result) => self.save_result = save_result,
            ServerMessage::PartySize(run, size) => self.party_size = Some((run, size)),
            ServerMessage::Pings(pings) => self.pings = pings.to_vec(),
            ServerMessage::ReliableState(splice) => splice.apply(&mut self.reliable_state),
            ServerMessage::MoveParty(invite) => self.moved_to = Some(invite),
            ServerMessage::Maps(maps) => self.maps = maps,
            ServerMessage::Stage { begins, room_settings, stage } => {
                self.welcome.room_settings = room_settings;
                self.begin_stage(begins, stage)
            }
            // The link deals with these.
            ServerMessage::ChatMessage(_) | ServerMessage::Vacancy => {}
            ServerMessage::Paused(paused) => {
                self.paused = paused;
                // The others paused while this player was absent.
                if paused && !self.wants_pause {
                    self.send(ClientMessage::Pause(false));
                }
            }
        }
    }

    /// Whether the stage has changed since the last call. The caller then needs a new game, which it
    /// must open before it sends what is outgoing.
    pub fn take_stage_change(&mut self) -> bool {
        std::mem::take(&mut self.has_new_stage)
    }

    fn begin_stage(&mut self, begins: Tick, stage: Vec<u8>) {
        self.welcome.stage = stage;
        self.stage_begins = begins;
        self.has_new_stage = true;
        self.reliable_state.clear();
        self.decoder = Decoder::default();
        self.timeline = Timeline::default();
        self.clock_sync.restart();
        self.inputs = InputLog::new(self.welcome.seats.len());
        self.has_update = false;
        self.events.clear();
        self.snapshots = 0;
        self.send(ClientMessage::StageLoaded(begins));
    }

    pub fn receive(&mut self, snapshot: &[u8]) -> Result<(), Malformed> {
        let tick = Decoder::tick_of(snapshot)?;
        if tick < self.stage_begins {
            return Ok(());
        }
        // The first view's events are from before this connection, and may have been played then.
        let previous = self.decoder.latest().unwrap_or(Tick(u32::MAX));
        let Some(view) = self.decoder.decode(snapshot)? else {
            if previous < tick {
                self.early_snapshot = Some(snapshot.to_vec());
            }
            return Ok(());
        };
        if view.heroes.len() != self.welcome.seats.len() {
            return Err(Malformed);
        }
        self.events.extend(view.events.iter().filter(|event| event.tick > previous).cloned());
        self.inputs.acknowledge(view.ack.newest);
        self.clock_sync.on_snapshot(view.tick, view.ack);
        self.timeline.push(view.clone(), self.clock_sync.view_time());
        self.has_update = true;
        self.snapshots += 1;
        self.early_snapshot.take().map_or(Ok(()), |early| self.receive(&early))
    }

    /// Nothing, unless a snapshot has arrived since the last call.
    pub fn take_update(&mut self) -> Option<Update<'_>> {
        if !std::mem::take(&mut self.has_update) {
            return None;
        }
        Some(Update {
            view: self.timeline.newest()?,
            events: std::mem::take(&mut self.events),
            reliable_state: &self.reliable_state,
        })
    }

    /// The next tick that is due, which the caller must then [`Session::play`].
    pub fn next_client_tick(&mut self) -> Option<ClientTick> {
        self.clock_sync.next_client_tick()
    }

    /// Records what each seat does during a client tick.
    pub fn play(&mut self, client_tick: ClientTick, controls: &[Controls]) {
        let lag = |tick| client_tick.tick.since(tick).try_into().unwrap_or(u8::MAX);
        let view_lag = lag(client_tick.view);
        let snapshot_lag = lag(self.decoder.latest().unwrap_or_default());
        let missed = self.timeline.missed_around(client_tick.view);
        self.inputs.record(
            client_tick.tick,
            controls.iter().map(|&controls| Input { controls, view_lag, snapshot_lag, missed }),
        );
    }

    /// Tells the server which part of the world is on the screen.
    pub fn set_viewport(&mut self, screen: Rect) {
        self.viewport = Viewport::of(screen);
    }

    pub fn send(&mut self, message: ClientMessage) {
        if let ClientMessage::Pause(wanted) = message {
            self.wants_pause = wanted;
        }
        self.outbox.push(Outgoing::Message(message));
    }

    pub fn outgoing(&mut self) -> impl Iterator<Item = Outgoing> {
        if let Some(packet) = self.inputs.take_packet() {
            self.clock_sync.on_inputs_sent();
            let packet =
                InputPacket { seen: self.decoder.latest(), viewport: self.viewport, ..packet };
            self.outbox.push(Outgoing::Inputs(packet.encode()));
        }
        self.outbox.drain(..)
    }

    pub fn welcome(&self) -> &Welcome {
        &self.welcome
    }

    pub fn name(&self, seat: Seat) -> Option<&Name> {
        self.roster.iter().find(|player| player.seat == seat).map(|player| &player.player_info.name)
    }

    /// Whether the player in a seat has the pause menu open.
    pub fn has_paused(&self, seat: Seat) -> bool {
        self.roster.iter().any(|player| player.seat == seat && player.paused)
    }

    pub fn roster(&self) -> &[Player] {
        &self.roster
    }

    /// In ms, as of the last [`ClientMessage::AskPings`].
    pub fn ping(&self, seat: Seat) -> Option<u16> {
        self.pings.iter().find(|(known, _)| *known == seat).map(|(_, ping)| *ping)
    }

    /// The room is waiting for its players to be ready.
    pub fn ready_check(&self) -> Option<ReadyCheckState> {
        self.ready_check
    }

    /// Whether this connection chooses what the room plays next.
    pub fn is_leader(&self) -> bool {
        self.roster
            .iter()
            .any(|player| player.is_leader && self.welcome.seats.contains(&player.seat))
    }

    /// Those that the leader can choose from. There are none if the next run cannot be changed.
    pub fn maps(&self) -> &[(Mode, MapName)] {
        &self.maps
    }

    /// What became of the run that is over, once the server has tried to save it.
    pub fn save_result(&self) -> Option<&SaveResult> {
        self.save_result.as_deref()
    }

    /// The board that a run is on so far, once this connection counts among its players.
    pub fn board(&self, run: Run) -> Option<Board> {
        let (_, party) = self.party_size.filter(|(told, _)| *told == run)?;
        Some(Board::of(&self.welcome.room_settings, party))
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// No snapshot has arrived for so long that the game has stopped.
    pub fn is_stalled(&self) -> bool {
        self.clock_sync.is_stalled()
    }

    /// The mode's, as it was last sent.
    pub fn reliable_state(&self) -> &[u8] {
        &self.reliable_state
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// The moment, in ticks, at which to draw all but the player's own heroes and shots.
    pub fn view_time(&self) -> f64 {
        self.clock_sync.view_time()
    }

    /// How far this moment is from the last client tick to the next, from 0 to 1.
    pub fn tick_fraction(&self) -> f32 {
        self.clock_sync.tick_fraction()
    }

    /// The number of snapshots decoded in this stage.
    pub fn snapshots(&self) -> u64 {
        self.snapshots
    }
}
