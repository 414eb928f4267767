//! Relevancy and priority: chooses the updates that a snapshot holds. The client extrapolates the rest.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use gobsmack_gameplay::{Rect, Tick, Vector, px, seconds};

use super::baseline::Baseline;
use super::delta::MAX_EVENTS;
use super::encoder::Viewer;
use crate::view::Cursor;
use crate::{Audience, Entity, EntityId, View, WorldEntity, WorldState};

/// The screen that the client reported is a round trip old, and goblins walk toward it.
const SCREEN_MARGIN: i32 = px(128);
/// An entity off the screen is corrected when it is this far out, or has been wrong for this long.
const MAX_OFFSCREEN_ERROR: i32 = px(96);
const MAX_OFFSCREEN_AGE: u32 = seconds(1);
/// An event older than this is too late to play.
const STALE_EVENT: u32 = seconds(1);

/// A view has room for an ordinary wave or, once the world outgrows that, for a horde and all its
/// missiles. So a recycled view grows at most once, as the first horde comes.
const WAVE_ENTITIES: usize = 256;
pub const HORDE_ENTITIES: usize = 704;

/// Priority is counted in ticks of waiting, so that whatever waits long enough goes first.
const ON_SCREEN_BONUS: i32 = 120;
const DANGER_BONUS: i32 = 60;
const SPAWN_BONUS: i32 = 60;
const ERROR_PER_TICK: i32 = px(1);
const DISTANCE_PER_TICK: i32 = px(16);

/// One entity of the world state, beside what the client will assume if it is told nothing.
struct Candidate<'a> {
    truth: &'a WorldEntity,
    assumed: Option<(Entity, Tick)>,
}

/// A priority, and an id to break ties.
pub type Rank = (i32, EntityId);

impl Candidate<'_> {
    fn is_relevant(&self, exact: Rect, now: Tick) -> bool {
        let truth = &self.truth.entity;
        let Some((assumed, exact_at)) = &self.assumed else { return true };
        let there = assumed.body.position;
        let here = truth.body.position;
        assumed != truth
            && (exact.contains(here)
                || exact.contains(there)
                || (here - there).abs().max_element() > MAX_OFFSCREEN_ERROR
                || now.since(*exact_at) > MAX_OFFSCREEN_AGE)
    }

    fn priority(&self, screen: Rect, now: Tick, shown: Option<&View>) -> i32 {
        let entity = &self.truth.entity;
        let waited = match self.assumed {
            Some((assumed, exact_at)) => {
                let error = (entity.body.position - assumed.body.position).abs().max_element();
                now.ahead_of(exact_at) + (error / ERROR_PER_TICK).min(DANGER_BONUS)
            }
            // Leaving out what the last snapshot brought in would make it blink.
            None if shown.is_some_and(|view| view.entity(entity.id).is_some()) => return i32::MAX,
            None => SPAWN_BONUS,
        };
        let distance = (entity.body.position - screen.centre()).abs().max_element();
        waited - (distance / DISTANCE_PER_TICK).min(ON_SCREEN_BONUS)
            + if screen.contains(entity.body.position) { ON_SCREEN_BONUS } else { 0 }
            + if self.truth.dangerous { DANGER_BONUS } else { 0 }
    }
}

pub struct Selection<'a> {
    world: &'a WorldState,
    viewer: &'a Viewer<'a>,
    base: &'a Baseline,
    /// What the last snapshot holds.
    shown: Option<&'a View>,
    screen: Rect,
    /// Where every error is corrected at once.
    exact: Rect,
    /// Updates of this rank or lower are left out.
    cut: Option<Rank>,
    /// Indices into the world state's events, most important first.
    events: ArrayVec<usize, MAX_EVENTS>,
}

impl<'a> Selection<'a> {
    /// Selects every relevant update.
    pub fn new(
        world: &'a WorldState,
        viewer: &'a Viewer,
        base: &'a Baseline,
        shown: Option<&'a View>,
    ) -> Self {
        let screen = viewer.screen.grown(SCREEN_MARGIN);
        // A shot flies as far up or down as across, which is well off the screen. A viewer who is
        // short of bytes cannot spare them for that.
        let square = Rect::around(screen.centre(), Vector::splat(screen.size().max_element()));
        let exact = if viewer.wants_chain { screen } else { square };
        let events = unacknowledged(world, viewer, &base.view, shown);
        Selection { world, viewer, base, shown, screen, exact, cut: None, events }
    }

    /// Drops the least important updates, to bring `size` bytes down to `budget`.
    /// Returns false if there is none left to drop. `ranks` is scratch space.
    pub fn shrink(&mut self, budget: usize, size: usize, ranks: &mut Vec<Rank>) -> bool {
        ranks.clear();
        ranks.extend(
            self.candidates().filter(|each| self.is_sent(each)).map(|each| self.rank(&each)),
        );
        if ranks.is_empty() {
            let events = self.events.len();
            self.events.truncate(events / 2);
            return events > 0;
        }
        let kept = ranks.len() * budget * 9 / (size * 10);
        self.cut = Some(*ranks.select_nth_unstable_by_key(kept, |rank| Reverse(*rank)).1);
        true
    }

    /// Writes the view that this selection gives, and when each entity was last exactly right.
    pub fn fill(&self, Baseline { view, exact_at, .. }: &mut Baseline) {
        let WorldState { tick: now, run, status, events, .. } = self.world;
        let capacity =
            if self.world.entities.len() > WAVE_ENTITIES { HORDE_ENTITIES } else { WAVE_ENTITIES };
        view.entities.clear();
        view.entities.reserve(capacity);
        exact_at.clear();
        exact_at.reserve(capacity);
        view.partial = false;
        for each in self.candidates() {
            let (entity, tick) = match each.assumed {
                Some((assumed, _)) if assumed == each.truth.entity => (assumed, *now),
                _ if self.is_sent(&each) => (each.truth.entity, *now),
                Some(assumed) => assumed,
                None => {
                    view.partial = true;
                    continue;
                }
            };
            view.entities.push(entity);
            exact_at.push(tick);
        }
        let mut oldest_first = self.events.clone();
        oldest_first.sort_unstable();
        view.events.clear();
        view.events.reserve(MAX_EVENTS);
        view.events.extend(oldest_first.iter().map(|index| events[*index].event.clone()));
        view.tick = *now;
        view.run = *run;
        view.ack = self.viewer.ack;
        view.heroes.clone_from(&self.viewer.heroes);
        view.status.clone_from(status);
    }

    fn candidates(&self) -> impl Iterator<Item = Candidate<'a>> {
        let Baseline { view: base, exact_at, .. } = self.base;
        let age = self.world.tick.ahead_of(base.tick);
        let mut known = Cursor::new(&base.entities);
        let all = self.world.entities.iter();
        all.filter(|truth| truth.audience.includes(self.viewer.seats)).map(move |truth| {
            let known = known.find(&truth.entity);
            let assumed = known.map(|index| (base.entities[index].after(age), exact_at[index]));
            Candidate { truth, assumed }
        })
    }

    fn is_sent(&self, candidate: &Candidate) -> bool {
        candidate.is_relevant(self.exact, self.world.tick)
            && self.cut.is_none_or(|cut| self.rank(candidate) > cut)
    }

    fn rank(&self, candidate: &Candidate) -> Rank {
        (candidate.priority(self.screen, self.world.tick, self.shown), candidate.truth.entity.id)
    }
}

/// Events for one player alone, such as kills, matter least and are the first to be left out.
/// A viewer who is short of bytes is sent each only once.
fn unacknowledged(
    world: &WorldState,
    viewer: &Viewer,
    base: &View,
    shown: Option<&View>,
) -> ArrayVec<usize, MAX_EVENTS> {
    let acknowledged = if base.tick < world.tick { base.tick } else { Tick(0) };
    let since = acknowledged.max(world.tick - STALE_EVENT);
    let last_sent =
        shown.filter(|_| viewer.wants_chain).map_or(since, |shown| shown.tick.max(since));
    let newest_first = |public: bool| {
        let since = if public { since } else { last_sent };
        let all = world.events.iter().enumerate().rev();
        all.take_while(move |(_, world_event)| world_event.event.tick > since).filter(
            move |(_, world_event)| {
                (world_event.audience == Audience::All) == public
                    && world_event.audience.includes(viewer.seats)
            },
        )
    };
    let by_importance = newest_first(true).chain(newest_first(false));
    by_importance.map(|(index, _)| index).take(MAX_EVENTS).collect()
}
