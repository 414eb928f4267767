//! The server's end of one connection's snapshots.

use std::collections::VecDeque;
use std::ops::Range;

use arrayvec::ArrayVec;
use gobsmack_gameplay::{Rect, Seat, Tick};

use super::KEPT_VIEWS;
use super::baseline::{Baseline, BaselinePool};
use super::delta::Delta;
use super::header::{Header, MAX_AGE};
use super::range::Writer;
use super::select::{HORDE_ENTITIES, Rank, Selection};
use crate::{InputAck, MAX_DATAGRAM, MAX_OWN_SEATS, OwnHero, View, WorldState};

/// Each view kept costs up to 60 kB. So after this many snapshots with no acknowledgement a client gets only
/// one in so many ticks, and only as many are kept as cover the same two seconds.
const SPARSE_AFTER: u32 = 10;
const SPARSE_EVERY: u32 = 10;
const SPARSE_VIEWS: usize = 12;
/// As many as are in flight on the worst link that is still fair.
const STALE_VIEWS: usize = 18;
/// One lost snapshot takes with it all that are chained to it.
const MAX_CHAIN: u32 = 2;
// The client may have dropped an older baseline to make room.
const _: () = assert!(MAX_AGE <= KEPT_VIEWS as u32 * crate::SNAPSHOT_EVERY);

/// The client that a snapshot is for.
pub struct Viewer<'a> {
    pub seats: &'a [Seat],
    pub heroes: ArrayVec<OwnHero, MAX_OWN_SEATS>,
    pub ack: InputAck,
    pub screen: Rect,
    /// The most bytes to spend. Removals and the viewer's own heroes are sent regardless.
    pub budget: usize,
    /// Chain this snapshot to the last if that is allowed, which about halves it.
    pub wants_chain: bool,
}

/// Memory to work in. All of a server's encoders use the same, which stays in the cache.
pub struct Scratch {
    pool: BaselinePool,
    ranks: Vec<Rank>,
    coded: View,
    bytes: Vec<u8>,
}

/// It starts with room for a horde, which may come at any time.
impl Default for Scratch {
    fn default() -> Scratch {
        let entities = Vec::with_capacity(HORDE_ENTITIES);
        Scratch {
            pool: BaselinePool::with_room_to_spare(),
            ranks: Vec::with_capacity(HORDE_ENTITIES),
            coded: View { entities, ..View::default() },
            bytes: Vec::with_capacity(4 * MAX_DATAGRAM),
        }
    }
}

#[derive(Default)]
pub struct Encoder {
    sent: VecDeque<Box<Baseline>>,
    /// Their ticks, so that taking an acknowledgement touches none of them.
    ticks: VecDeque<Tick>,
    /// Those of an earlier stage. The pool keeps too few for every client to start again at once.
    stale: VecDeque<Box<Baseline>>,
    acknowledged: Option<Tick>,
    unacknowledged: u32,
    /// How many snapshots in a row have been chained.
    chain_length: u32,
}

impl Encoder {
    /// Starts again from nothing, but keeps its memory.
    pub fn restart(&mut self) {
        self.stale.append(&mut self.sent);
        self.stale.truncate(STALE_VIEWS);
        self.ticks.clear();
        self.acknowledged = None;
        self.unacknowledged = 0;
        self.chain_length = 0;
    }

    /// Notes that the client has the view of `tick`, and says whether it is newer than the last.
    pub fn acknowledge(&mut self, tick: Tick) -> bool {
        let is_new = Some(tick) > self.acknowledged && self.ticks.contains(&tick);
        if is_new {
            self.acknowledged = Some(tick);
            self.unacknowledged = 0;
        }
        is_new
    }

    /// Whether to send a snapshot now. A client that has stopped acknowledging gets fewer.
    pub fn is_due(&self, now: Tick) -> bool {
        self.unacknowledged < SPARSE_AFTER
            || self.ticks.back().is_none_or(|last| now.since(*last) >= SPARSE_EVERY)
    }

    /// Whether the client is known to have any view at all.
    pub fn is_acknowledged(&self) -> bool {
        self.acknowledged.is_some()
    }

    /// Codes `world`, whose tick must be later than that of the last call.
    pub fn encode<'a>(
        &mut self,
        world: &WorldState,
        viewer: &Viewer,
        scratch: &'a mut Scratch,
    ) -> &'a [u8] {
        let Scratch { pool, ranks, coded, bytes } = scratch;
        let superseded = self.ticks.partition_point(|tick| Some(*tick) < self.acknowledged);
        self.forget(0..superseded, pool);
        if let Some(stale) = self.stale.pop_front() {
            pool.recycle(stale);
        }
        let acknowledged = self.sent.front().filter(|sent| self.is_baseline(sent, world.tick));
        let chained = viewer.wants_chain && acknowledged.is_some() && self.can_chain();
        let base = match if chained { self.sent.back() } else { acknowledged } {
            Some(sent) => &**sent,
            None => &Baseline::empty(world.tick),
        };
        let header =
            Header { tick: world.tick, age: world.tick.since(base.view.tick) as u8, chained };
        let mut selection = Selection::new(world, viewer, base, self.latest());
        let budget = viewer.budget.min(MAX_DATAGRAM);
        let next = loop {
            let mut next = pool.successor_of(base);
            selection.fill(&mut next);
            bytes.clear();
            header.write(bytes);
            write(base, &mut next, pool, coded, bytes);
            if bytes.len() <= budget || !selection.shrink(budget, bytes.len(), ranks) {
                break next;
            }
            pool.recycle(next);
        };
        self.keep(next, pool);
        self.chain_length = if chained { self.chain_length + 1 } else { 0 };
        bytes
    }

    /// The view that the last snapshot decodes to.
    pub fn latest(&self) -> Option<&View> {
        self.sent.back().map(|sent| &sent.view)
    }

    fn is_baseline(&self, sent: &Baseline, now: Tick) -> bool {
        self.acknowledged == Some(sent.view.tick) && now.since(sent.view.tick) <= MAX_AGE
    }

    /// A client that has stopped acknowledging is unlikely to have the last snapshot.
    fn can_chain(&self) -> bool {
        self.chain_length < MAX_CHAIN && self.unacknowledged < SPARSE_AFTER
    }

    fn keep(&mut self, next: Box<Baseline>, pool: &mut BaselinePool) {
        if self.sent.len() == KEPT_VIEWS {
            self.forget(0..1, pool);
        }
        if self.unacknowledged >= SPARSE_AFTER && self.sent.len() > SPARSE_VIEWS {
            // The first may be the baseline.
            self.forget(1..1 + self.sent.len() - SPARSE_VIEWS, pool);
        }
        self.ticks.push_back(next.view.tick);
        self.sent.push_back(next);
        self.unacknowledged = self.unacknowledged.saturating_add(1);
    }

    fn forget(&mut self, indices: Range<usize>, pool: &mut BaselinePool) {
        self.ticks.drain(indices.clone());
        self.sent.drain(indices).for_each(|old| pool.recycle(old));
    }
}

/// Codes the view of `next`, which updates its model.
fn write(
    base: &Baseline,
    next: &mut Baseline,
    pool: &mut BaselinePool,
    coded: &mut View,
    bytes: &mut Vec<u8>,
) {
    let Baseline { view: wanted, model, .. } = next;
    let mut writer = Writer::new(bytes);
    let delta =
        Delta { coder: &mut writer, model, pools: &mut pool.tables, base: &base.view, wanted };
    delta.code(coded).expect("a mode keeps its scene within the codec's limits");
    writer.finish();
    if cfg!(debug_assertions) {
        coded.entities.sort_unstable_by_key(|entity| entity.id);
        assert_eq!(coded, wanted, "coding loses nothing");
    }
}
