//! Collects the game's events, and sends each client its snapshots and the reliable state.

use std::cell::RefCell;

use bytes::BytesMut;
use gobsmack_gameplay::seconds;
use gobsmack_protocol::codec::Scratch;
use gobsmack_protocol::{Event, MAX_DATAGRAM, SNAPSHOT_EVERY, WorldEvent, WorldState};
use gobsmack_sim::Rules;

use super::{Members, Outbox};

const EVENT_LIFETIME: u32 = seconds(1);
/// Room for a kill of every goblin in a horde.
const HORDE_EVENTS: usize = 512;

thread_local! {
    /// Rooms tick one at a time, so they share it. Its pools grow to megabytes as clients stall.
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

#[derive(Default)]
pub struct Replication {
    /// Snapshots are split off this buffer, which reclaims their memory once they have been sent.
    buffer: BytesMut,
}

impl Replication {
    /// Call after each step of the rules.
    pub fn tick(
        &mut self,
        world: &mut WorldState,
        rules: &mut dyn Rules,
        members: &mut Members,
        outbox: &mut Outbox,
    ) {
        let now = world.tick;
        world.events.retain(|kept| now.since(kept.event.tick) < EVENT_LIFETIME);
        world.events.reserve(HORDE_EVENTS.saturating_sub(world.events.len()));
        rules.take_events(&mut |audience, payload| {
            world.events.push(WorldEvent { event: Event { tick: now, payload }, audience })
        });
        if !now.0.is_multiple_of(SNAPSHOT_EVERY) {
            return;
        }
        rules.write_world(world);
        self.buffer.reserve(members.iter().count() * MAX_DATAGRAM);
        SCRATCH.with_borrow_mut(|scratch| {
            for channel in members.channels_mut().filter(|channel| !channel.is_loading()) {
                channel.send_reliable_state(&world.reliable, outbox);
                if let Some(bytes) = channel.snapshot(world, rules, scratch) {
                    self.buffer.extend_from_slice(bytes);
                    outbox.send_snapshot(channel.id(), self.buffer.split().freeze());
                }
            }
        });
    }
}
