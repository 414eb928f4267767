//! Chooses what a client is told. What it is not told, it extrapolates from the baseline.

use arrayvec::ArrayVec;
use gobsmack_motion::{Rect, Tick, px, seconds};

use super::delta::MAX_EVENTS;
use super::encoder::Viewer;
use crate::view::Cursor;
use crate::{Audience, Entity, Scene, Sighting, View};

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
pub struct Candidate {
    truth: Sighting,
    assumed: Option<(Entity, Tick)>,
    told: bool,
    /// Worked out only when not everything fits.
    priority: i32,
}

impl Candidate {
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
    /// In order of slot.
    candidates: &'a mut Vec<Candidate>,
    /// Places among the scene's notices, most pressing first.
    notices: ArrayVec<usize, MAX_EVENTS>,
}

impl<'a> Selection<'a> {
    /// Selects everything that would show. `candidates` is only room to work in.
    pub fn new(
        scene: &'a Scene,
        viewer: &'a Viewer,
        (base, exact_at): (&View, &[Tick]),
        candidates: &'a mut Vec<Candidate>,
    ) -> Self {
        let screen = viewer.screen.grown(SCREEN_MARGIN);
        let (age, mut known) = (scene.tick.ahead_of(base.tick), Cursor::new(&base.entities));
        let visible = scene.sightings.iter().filter(|truth| truth.audience.includes(viewer.seats));
        candidates.clear();
        candidates.extend(visible.map(|&truth| {
            let known = known.find(&truth.entity);
            let assumed = known.map(|index| (base.entities[index].after(age), exact_at[index]));
            let unsent = Candidate { truth, assumed, told: false, priority: 0 };
            Candidate { told: unsent.worth_telling(screen, scene.tick), ..unsent }
        }));
        let notices = unacknowledged(scene, viewer, base);
        Selection { scene, viewer, screen, candidates, notices }
    }

    /// Gives up the least pressing news, to bring `size` bytes down to `budget`.
    /// Returns false if there is none left to give up.
    pub fn shrink(&mut self, budget: usize, size: usize, shown: Option<&View>) -> bool {
        let told = self.candidates.iter().filter(|each| each.told).count();
        if told == 0 {
            let events = self.notices.len();
            self.notices.truncate(events / 2);
            return events > 0;
        }
        for each in self.candidates.iter_mut().filter(|each| each.told) {
            each.priority = each.priority(self.screen, self.scene.tick, shown);
        }
        let id = |each: &Candidate| each.truth.entity.id;
        self.candidates.sort_unstable_by_key(|each| (each.told, each.priority, id(each)));
        let kept = told * budget * 9 / (size * 10);
        self.candidates.iter_mut().rev().skip(kept).for_each(|each| each.told = false);
        self.candidates.sort_unstable_by_key(id);
        true
    }

    /// Writes the view that this selection gives, and when each entity was last exactly right.
    pub fn fill(&self, view: &mut View, exact_at: &mut Vec<Tick>) {
        let Scene { tick: now, run, status, notices, .. } = self.scene;
        view.entities.clear();
        exact_at.clear();
        let known = self.candidates.iter().filter_map(|each| match each.assumed {
            Some((assumed, _)) if assumed == each.truth.entity => Some((assumed, *now)),
            _ if each.told => Some((each.truth.entity, *now)),
            assumed => assumed,
        });
        for (entity, tick) in known {
            view.entities.push(entity);
            exact_at.push(tick);
        }
        let mut oldest_first = self.notices.clone();
        oldest_first.sort_unstable();
        view.events.clear();
        view.events.extend(oldest_first.iter().map(|index| notices[*index].event.clone()));
        (view.tick, view.run, view.receipt) = (*now, *run, self.viewer.receipt);
        view.heroes.clone_from(&self.viewer.heroes);
        view.status.clone_from(status);
        view.partial = view.entities.len() < self.candidates.len();
    }
}

/// What is told to one player alone is small news, such as a kill, and is the first to be left out.
fn unacknowledged(scene: &Scene, viewer: &Viewer, base: &View) -> ArrayVec<usize, MAX_EVENTS> {
    let acknowledged = if base.tick < scene.tick { base.tick } else { Tick(0) };
    let since = acknowledged.max(scene.tick - STALE_EVENT);
    let newest_first = |public: bool| {
        let all = scene.notices.iter().enumerate().rev();
        all.take_while(move |(_, notice)| notice.event.tick > since).filter(move |(_, notice)| {
            (notice.audience == Audience::All) == public && notice.audience.includes(viewer.seats)
        })
    };
    let pressing = newest_first(true).chain(newest_first(false));
    pressing.map(|(index, _)| index).take(MAX_EVENTS).collect()
}
