//! A room's end of one connection: inputs in, snapshots out.

use gobsmack_gameplay::{Buttons, Seat, Tick, seconds};
use gobsmack_protocol::codec::{Encoder, Scratch, Viewer};
use gobsmack_protocol::{
    InputPacket, MAX_OWN_SEATS, Malformed, OwnHero, Run, Viewport, WorldState, decode,
};
use gobsmack_sim::Rules;

use super::bandwidth_budget::BandwidthBudget;
use super::input_queue::InputQueue;
use super::{ConnectionId, Member};

/// A hero whose inputs came late makes up for it at this many a tick.
const CATCH_UP: usize = 3;
/// Longer than a pause takes to be answered, on any link that can be played on.
const ABSENT_AFTER: u32 = seconds(3);

pub struct ClientChannel {
    pub id: ConnectionId,
    /// This client has its pause menu open.
    paused: bool,
    /// When this client last showed that someone is there.
    stirred: Tick,
    /// This client has been told that the room is paused.
    pub told_paused: bool,
    /// The party size that this client was last told, and of which run.
    pub told_party: Option<(Run, u8)>,
    seats: Vec<Seat>,
    has_person: bool,
    away: bool,
    inputs: InputQueue,
    buttons: [Buttons; MAX_OWN_SEATS],
    /// Its buttons have changed, or it has no seat and is following the game.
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
            paused: false,
            stirred: now,
            told_paused: false,
            told_party: None,
            seats,
            has_person: member.has_person(),
            away: true,
            inputs: InputQueue::default(),
            buttons: Default::default(),
            active: false,
            viewport: Viewport::default(),
            encoder: Encoder::default(),
            bandwidth: BandwidthBudget::default(),
        }
    }

    pub fn take_activity(&mut self) -> bool {
        std::mem::take(&mut self.active)
    }

    /// Whether the player in one of its seats held any button in their last input.
    pub fn is_pressing(&self, seat: Seat) -> bool {
        self.seats.iter().zip(self.buttons).any(|(own, held)| *own == seat && !held.is_empty())
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn ask_pause(&mut self, paused: bool, now: Tick) {
        self.paused = paused;
        self.stirred = now;
    }

    /// Spectators, bots and the absent have no say. One who has yet to see a snapshot needs the tick
    /// to run.
    pub fn votes_to_pause(&self, now: Tick) -> Option<bool> {
        let there = self.paused || now.since(self.stirred) < ABSENT_AFTER;
        (there && self.has_person).then_some(self.paused && self.encoder.is_acknowledged())
    }

    pub fn receive(&mut self, now: Tick, datagram: &[u8]) -> Result<(), Malformed> {
        let packet: InputPacket = decode(datagram)?;
        let even = packet.seats.iter().all(|inputs| inputs.len() == packet.seats[0].len());
        if packet.seats.len() != self.seats.len() || !even {
            return Err(Malformed);
        }
        if let Some(seen) = packet.seen.filter(|seen| self.encoder.acknowledge(*seen)) {
            self.bandwidth.measure(now, now.since(seen));
            self.active |= self.seats.is_empty();
        }
        self.viewport = packet.viewport;
        self.stirred = now;
        self.inputs.accept(now, &packet);
        Ok(())
    }

    pub fn apply_inputs(&mut self, now: Tick, rules: &mut dyn Rules) {
        for _ in 0..CATCH_UP {
            let Some(commands) = self.inputs.take_due(now) else { break };

            // On keys alone the aim follows the goblins, so only buttons show that someone is there.
            let buttons = commands.map(|command| command.controls.buttons);
            self.active |= std::mem::replace(&mut self.buttons, buttons) != buttons;
            self.set_away(false, rules);
            self.seats.iter().zip(commands).for_each(|(seat, command)| rules.apply(*seat, command));
        }
        if self.inputs.has_run_dry(now) {
            self.set_away(true, rules);
        }
    }

    /// The next snapshot, unless the link is too thin for one just now.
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
        };
        let snapshot = self.encoder.encode(world, &viewer, scratch);
        self.bandwidth.spend(snapshot.len());
        Some(snapshot)
    }

    fn set_away(&mut self, away: bool, rules: &mut dyn Rules) {
        if std::mem::replace(&mut self.away, away) != away {
            self.seats.iter().for_each(|seat| rules.set_away(*seat, away));
        }
    }
}
