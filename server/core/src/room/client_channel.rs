//! A room's end of one connection: inputs in, snapshots out.

use gobsmack_gameplay::{Buttons, Seat, Tick, seconds};
use gobsmack_protocol::Splice;
use gobsmack_protocol::codec::{Encoder, Scratch, Viewer};
use gobsmack_protocol::{
    InputPacket, MAX_OWN_SEATS, Malformed, OwnHero, ServerMessage, Viewport, WorldState,
};
use gobsmack_sim::Rules;

use super::bandwidth_budget::BandwidthBudget;
use super::input_queue::InputQueue;
use super::{Member, Outbox};
use crate::ConnectionId;

/// How fast a hero whose inputs came late catches up.
const MAX_INPUTS_PER_TICK: usize = 3;
/// A client that is silent for this long loses its pause vote. It exceeds any playable round trip.
const ABSENT_AFTER: u32 = seconds(3);

pub struct ClientChannel {
    id: ConnectionId,
    /// This client has its pause menu open.
    wants_pause: bool,
    /// The tick of its last input packet or pause request.
    last_heard: Tick,
    /// This client has been told that the room is paused.
    sent_paused: bool,
    sent_reliable_state: Vec<u8>,
    /// The first tick of the stage, if that has changed since this client came.
    stage_begins: Tick,
    is_loading: bool,
    seats: Vec<Seat>,
    has_human: bool,
    away: bool,
    inputs: InputQueue,
    buttons: [Buttons; MAX_OWN_SEATS],
    /// For the idle limit: its buttons have changed, or it is a spectator and acknowledged a snapshot.
    active: bool,
    viewport: Viewport,
    encoder: Encoder,
    bandwidth: BandwidthBudget,
}

impl ClientChannel {
    /// Its heroes are away until their first input.
    pub fn new(
        id: ConnectionId,
        member: &Member,
        now: Tick,
        rules: &mut dyn Rules,
    ) -> ClientChannel {
        let seats: Vec<_> = member.seats().collect();
        seats.iter().for_each(|seat| rules.set_away(*seat, true));
        ClientChannel {
            id,
            wants_pause: false,
            last_heard: now,
            sent_paused: false,
            sent_reliable_state: Vec::new(),
            stage_begins: Tick(0),
            is_loading: false,
            seats,
            has_human: member.has_human(),
            away: true,
            inputs: InputQueue::default(),
            buttons: Default::default(),
            active: false,
            viewport: Viewport::default(),
            encoder: Encoder::default(),
            bandwidth: BandwidthBudget::default(),
        }
    }

    pub fn id(&self) -> ConnectionId {
        self.id
    }

    /// Sends the new stage. Its heroes are away until the client has loaded that and sent an input.
    pub fn begin_stage(&mut self, now: Tick, message: ServerMessage, outbox: &mut Outbox) {
        self.stage_begins = now;
        self.is_loading = true;
        self.away = true;
        self.inputs = InputQueue::default();
        self.encoder.restart();
        self.sent_reliable_state.clear();
        outbox.send(self.id, message);
    }

    pub fn finish_loading(&mut self, begins: Tick) {
        self.is_loading &= begins != self.stage_begins;
    }

    pub fn is_loading(&self) -> bool {
        self.is_loading
    }

    pub fn take_activity(&mut self) -> bool {
        std::mem::take(&mut self.active)
    }

    /// Whether the player in one of its seats held any button in their last input.
    pub fn is_pressing(&self, seat: Seat) -> bool {
        self.seats.iter().zip(self.buttons).any(|(own, held)| *own == seat && !held.is_empty())
    }

    pub fn wants_pause(&self) -> bool {
        self.wants_pause
    }

    pub fn request_pause(&mut self, paused: bool, now: Tick) {
        self.wants_pause = paused;
        self.last_heard = now;
    }

    /// Spectators, bots and absent clients have no vote. A client cannot pause before its first
    /// snapshot, which needs the game to run.
    pub fn pause_vote(&self, now: Tick) -> Option<bool> {
        let present = self.wants_pause || now.since(self.last_heard) < ABSENT_AFTER;
        (present && self.has_human).then_some(self.wants_pause && self.encoder.is_acknowledged())
    }

    /// Tells the client whether the room is paused, if that has changed.
    pub fn send_paused(&mut self, paused: bool, outbox: &mut Outbox) {
        if self.sent_paused != paused {
            self.sent_paused = paused;
            outbox.send(self.id, ServerMessage::Paused(paused));
        }
    }

    /// Sends the mode's reliable state, if that has changed.
    pub fn send_reliable_state(&mut self, state: &[u8], outbox: &mut Outbox) {
        if self.sent_reliable_state != state {
            let splice = Splice::between(&self.sent_reliable_state, state);
            state.clone_into(&mut self.sent_reliable_state);
            outbox.send(self.id, ServerMessage::ReliableState(splice));
        }
    }

    pub fn receive(&mut self, now: Tick, datagram: &[u8]) -> Result<(), Malformed> {
        let packet = InputPacket::decode(datagram)?;
        let same_length = packet.seats.iter().all(|inputs| inputs.len() == packet.seats[0].len());
        if packet.seats.len() != self.seats.len() || !same_length {
            return Err(Malformed);
        }
        // It was sent during the last stage.
        if self.is_loading || packet.seen.is_some_and(|seen| seen < self.stage_begins) {
            return Ok(());
        }
        if let Some(seen) = packet.seen
            && self.encoder.acknowledge(seen)
        {
            self.bandwidth.on_rtt_sample(now, now.since(seen));
            self.active |= self.seats.is_empty();
        }
        self.viewport = packet.viewport;
        self.last_heard = now;
        self.inputs.accept(now, &packet);
        Ok(())
    }

    pub fn apply_inputs(&mut self, now: Tick, rules: &mut dyn Rules) {
        for _ in 0..MAX_INPUTS_PER_TICK {
            let Some(commands) = self.inputs.pop_due(now) else { break };

            // Auto-aim moves the aim by itself, so only buttons count as activity.
            let buttons = commands.map(|command| command.controls.buttons);
            self.active |= std::mem::replace(&mut self.buttons, buttons) != buttons;
            self.set_away(false, rules);
            self.seats.iter().zip(commands).for_each(|(seat, command)| rules.apply(*seat, command));
        }
        if self.inputs.is_starved(now) {
            self.set_away(true, rules);
        }
    }

    /// The next snapshot, unless the bandwidth budget is spent.
    pub fn snapshot<'a>(
        &mut self,
        world: &WorldState,
        rules: &dyn Rules,
        scratch: &'a mut Scratch,
    ) -> Option<&'a [u8]> {
        let budget = self.bandwidth.next_budget().filter(|_| self.encoder.is_due(world.tick))?;
        let hero =
            |seat: &Seat| OwnHero { applied: self.inputs.applied(), state: rules.hero(*seat) };
        let viewer = Viewer {
            seats: &self.seats,
            heroes: self.seats.iter().map(hero).collect(),
            ack: self.inputs.ack(),
            screen: self.viewport.rect(),
            budget,
            wants_chain: self.bandwidth.wants_chain(world.tick),
        };
        let snapshot = self.encoder.encode(world, &viewer, scratch);
        self.bandwidth.on_sent(snapshot.len());
        Some(snapshot)
    }

    fn set_away(&mut self, away: bool, rules: &mut dyn Rules) {
        if std::mem::replace(&mut self.away, away) != away {
            self.seats.iter().for_each(|seat| rules.set_away(*seat, away));
        }
    }
}
