//! The replicated world of any mode: a [`WorldState`] on the server, and a [`View`] of it for each client.
//!
//! Only a mode knows what its kinds, states, status and events mean.

use arrayvec::ArrayVec;
use gobsmack_gameplay::{Body, Seat, Tick};
use serde::{Deserialize, Serialize};

use crate::MAX_OWN_SEATS;

/// One more than the highest slot that an entity can have.
pub const MAX_ENTITIES: usize = 2048;

/// Something that a mode has encoded, and the most bytes that it may take.
pub type Packed<const MAX: usize> = ArrayVec<u8, MAX>;
pub type PackedStatus = Packed<512>;
pub type PackedHero = Packed<256>;
pub type PackedEvent = Packed<32>;

/// Counts the games played in a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run(pub u16);

/// Slots are reused; the generation tells a slot's occupants apart.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct EntityId {
    pub slot: u16,
    pub generation: u8,
}

impl EntityId {
    /// In every mode, the heroes have the first slots.
    pub fn hero(seat: Seat) -> EntityId {
        EntityId { slot: seat.index() as u16, generation: 0 }
    }

    pub fn seat(self) -> Option<Seat> {
        Seat::try_from(u8::try_from(self.slot).ok()?).ok()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kind(pub u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entity {
    pub id: EntityId,
    pub kind: Kind,
    pub body: Body,
    pub state: [u8; 4],
}

impl Entity {
    /// The entity extrapolated by this many ticks.
    pub fn after(self, ticks: i32) -> Entity {
        Entity { body: self.body.after(ticks), ..self }
    }
}

/// Who is told about an entity or an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    All,
    Only(Seat),
    /// A player's own hero is predicted, so only the others need it as an entity.
    AllBut(Seat),
}

impl Audience {
    pub fn includes(self, seats: &[Seat]) -> bool {
        match self {
            Audience::All => true,
            Audience::Only(seat) => seats.contains(&seat),
            Audience::AllBut(seat) => !seats.contains(&seat),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorldEntity {
    pub entity: Entity,
    pub audience: Audience,
    /// Goes first when not everything fits.
    pub dangerous: bool,
}

/// Something that happened once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Event {
    pub tick: Tick,
    pub payload: PackedEvent,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorldEvent {
    pub event: Event,
    pub audience: Audience,
}

/// The authoritative state at one tick.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WorldState {
    pub tick: Tick,
    pub run: Run,
    /// What the HUD shows.
    pub status: PackedStatus,
    /// State that seldom changes and may be large. It is in no snapshot: each client gets it as a
    /// [`ServerMessage::ReliableState`](crate::ServerMessage::ReliableState) whenever it changes.
    pub reliable: Vec<u8>,
    /// In order of slot.
    pub entities: Vec<WorldEntity>,
    /// Recent events, oldest first.
    pub events: Vec<WorldEvent>,
}

/// Acknowledges the newest input packet that the server has from a client.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct InputAck {
    /// The tick of that packet's last input.
    pub newest: Tick,
    /// How many ticks early that input arrived.
    pub slack: i32,
}

/// What a client needs to check and restart its prediction of one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnHero {
    /// The last input that `state` includes.
    pub applied: Tick,
    pub state: PackedHero,
}

/// What one client knows at one tick. The server holds an identical copy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub tick: Tick,
    pub run: Run,
    pub ack: InputAck,
    /// One for each of the connection's seats.
    pub heroes: ArrayVec<OwnHero, MAX_OWN_SEATS>,
    pub status: PackedStatus,
    /// In order of slot.
    pub entities: Vec<Entity>,
    /// Some entities did not fit, so one that is missing here need not be gone.
    pub partial: bool,
    /// The events that the client had not acknowledged, oldest first.
    pub events: Vec<Event>,
}

impl View {
    pub fn entity(&self, id: EntityId) -> Option<&Entity> {
        let index = self.entities.binary_search_by_key(&id, |entity| entity.id).ok()?;
        Some(&self.entities[index])
    }
}

/// Finds entities in a list that is in order of slot, when asked for them in that order.
pub(crate) struct Cursor<'a> {
    entities: &'a [Entity],
    passed: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(entities: &'a [Entity]) -> Self {
        Cursor { entities, passed: 0 }
    }

    /// Where the list has `wanted`. An id that has been reused may be of another kind.
    pub fn find(&mut self, wanted: &Entity) -> Option<usize> {
        while self.entities.get(self.passed)?.id < wanted.id {
            self.passed += 1;
        }
        let found = &self.entities[self.passed];
        (found.id == wanted.id && found.kind == wanted.kind).then_some(self.passed)
    }
}
