//! Chooses what a client is told. What it is not told, it extrapolates from the baseline.

use gobsmack_motion::{Rect, Tick, px, seconds};

use super::Viewer;
use super::delta::MAX_EVENTS;
use crate::{Audience, Entity, Notice, Scene, Sighting, View};

/// The screen that the client reported is a round trip old, and goblins walk toward it.
const SCREEN_MARGIN: i32 = px(128);
/// An entity off the screen is corrected when it is this far out, or has been wrong for this long.
const UNSEEN_ERROR: i32 = px(96);
const UNSEEN_PATIENCE: u32 = seconds(1);
/// An event older than this would only confuse.
const STALE_EVENT: u32 = seconds(1);

/// Priority is counted in ticks of waiting, so that whatever waits long enough goes first.
const ON_SCREEN_BONUS: i32 = 120;
const DANGER_BONUS: i32 = 60;
const ARRIVAL_BONUS: i32 = 60;
const ERROR_PER_TICK: i32 = px(1);
const DISTANCE_PER_TICK: i32 = px(16);

/// One entity of the scene, beside what the client will assume if it is told nothing.
struct Candidate<'a> {
    truth: &'a Sighting,
    assumed: Option<(Entity, Tick)>,
    told: bool,
}

impl Candidate<'_> {
    fn worth_telling(&self, screen: Rect, now: Tick) -> bool {
        let truth = &self.truth.entity;
        let Some((assumed, exact_at)) = &self.assumed else { return true };
        let (there, here) = (assumed.body.position, truth.body.position);
        assumed != truth
            && (screen.contains(here)
                || screen.contains(there)
                || (here - there).abs().max_element() > UNSEEN_ERROR
                || now.since(*exact_at) > UNSEEN_PATIENCE)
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
            None => ARRIVAL_BONUS,
        };
        let distance = (entity.body.position - screen.centre()).abs().max_element();
        waited - (distance / DISTANCE_PER_TICK).min(ON_SCREEN_BONUS)
            + if screen.contains(entity.body.position) { ON_SCREEN_BONUS } else { 0 }
            + if self.truth.dangerous { DANGER_BONUS } else { 0 }
    }
}

pub struct Selection<'a> {
    scene: &'a Scene,
    viewer: &'a Viewer<'a>,
    screen: Rect,
    candidates: Vec<Candidate<'a>>,
    /// Least pressing first.
    notices: Vec<&'a Notice>,
}

impl<'a> Selection<'a> {
    /// Selects everything that would show.
    pub fn new(scene: &'a Scene, viewer: &'a Viewer, base: &View, exact_at: &[Tick]) -> Self {
        let screen = viewer.screen.grown(SCREEN_MARGIN);
        let age = scene.tick.ahead_of(base.tick);
        let visible = scene.sightings.iter().filter(|truth| truth.audience.includes(viewer.seats));
        let candidates = visible.map(|truth| {
            let known = base.entities.binary_search_by_key(&truth.entity.id, |entity| entity.id);
            let assumed =
                known.ok().map(|index| (base.entities[index].after(age), exact_at[index]));
            let assumed = assumed.filter(|(entity, _)| entity.kind == truth.entity.kind);
            let unsent = Candidate { truth, assumed, told: false };
            Candidate { told: unsent.worth_telling(screen, scene.tick), ..unsent }
        });
        let notices = unacknowledged(scene, viewer, base);
        Selection { scene, viewer, screen, candidates: candidates.collect(), notices }
    }

    /// Gives up the least pressing news, to bring `size` bytes down to `budget`.
    /// Returns false if there is none left to give up.
    pub fn shrink(&mut self, budget: usize, size: usize, shown: Option<&View>) -> bool {
        let mut told: Vec<_> = self.candidates.iter_mut().filter(|each| each.told).collect();
        if told.is_empty() {
            let events = self.notices.len();
            self.notices.drain(..events.div_ceil(2));
            return events > 0;
        }
        told.sort_by_cached_key(|each| each.priority(self.screen, self.scene.tick, shown));
        let kept = told.len() * budget * 9 / (size * 10);
        told.iter_mut().rev().skip(kept).for_each(|each| each.told = false);
        true
    }

    /// The view that this selection gives, and when each of its entities was last exactly right.
    pub fn view(&self) -> (View, Vec<Tick>) {
        let now = self.scene.tick;
        let known = self.candidates.iter().filter_map(|each| match each.assumed {
            Some((assumed, _)) if assumed == each.truth.entity => Some((assumed, now)),
            _ if each.told => Some((each.truth.entity, now)),
            assumed => assumed,
        });
        let (entities, exact_at): (Vec<_>, _) = known.unzip();
        let mut events: Vec<_> = self.notices.iter().map(|notice| notice.event.clone()).collect();
        events.sort_by_key(|event| event.tick);
        let view = View {
            tick: now,
            run: self.scene.run,
            receipt: self.viewer.receipt,
            heroes: self.viewer.heroes.clone(),
            status: self.scene.status.clone(),
            partial: entities.len() < self.candidates.len(),
            entities,
            events,
        };
        (view, exact_at)
    }
}

/// What is told to one player alone is small news, such as a kill, and is the first to be left out.
fn unacknowledged<'a>(scene: &'a Scene, viewer: &Viewer, base: &View) -> Vec<&'a Notice> {
    let acknowledged = if base.tick < scene.tick { base.tick } else { Tick(0) };
    let since = acknowledged.max(scene.tick - STALE_EVENT);
    let fresh = scene.notices.iter().filter(|notice| notice.event.tick > since);
    let mut heard: Vec<_> = fresh.filter(|notice| notice.audience.includes(viewer.seats)).collect();
    heard.sort_by_key(|notice| notice.audience == Audience::All);
    heard.split_off(heard.len().saturating_sub(MAX_EVENTS))
}
