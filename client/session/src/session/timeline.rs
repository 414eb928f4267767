//! The interpolation buffer: the recent views, and the world at any moment between them.

use std::collections::VecDeque;

use gobsmack_gameplay::{Body, Path, Tick, seconds};
use gobsmack_protocol::MissedSnapshots;
use gobsmack_protocol::{Entity, View};

/// Views are kept for this long behind the one being drawn, for client ticks that a slow frame left over.
const KEPT_BEHIND: f64 = 16.0;
/// Views further apart than this have a stall between them, and are not interpolated between.
const MAX_GAP: u32 = seconds(1);
const MAX_VIEWS: usize = 64;

#[derive(Default)]
pub struct Timeline {
    views: VecDeque<View>,
}

impl Timeline {
    pub(super) fn push(&mut self, view: View, drawn: f64) {
        if self
            .newest()
            .is_some_and(|last| last.run != view.run || view.tick.since(last.tick) > MAX_GAP)
        {
            self.views.clear();
        }
        let is_past = |view: &View| f64::from(view.tick.0) < drawn - KEPT_BEHIND;
        while self.views.get(1).is_some_and(is_past) || self.views.len() == MAX_VIEWS {
            self.views.pop_front();
        }
        self.views.push_back(view);
    }

    pub fn newest(&self) -> Option<&View> {
        self.views.back()
    }

    /// Those that [`Timeline::at`] has to do without.
    pub fn missed_around(&self, tick: Tick) -> MissedSnapshots {
        let next = self.views.partition_point(|view| view.tick <= tick).max(1);
        let ends =
            [next - 1, next].map(|index| self.views.get(index).map_or(tick, |view| view.tick));
        MissedSnapshots::around(tick, ends)
    }

    /// Each entity as it was at `time`, and as the newest view has it.
    ///
    /// What is already known to be gone is left out, since the server treats it as gone too.
    pub fn at(&self, time: f64) -> impl Iterator<Item = (Entity, &Entity)> {
        let tick = Tick(time as u32);
        let next = self.views.partition_point(|view| view.tick <= tick).max(1);
        let before = self.views.get(next - 1);
        let after = self.views.get(next);
        let entities = before
            .into_iter()
            .flat_map(|view| view.entities.iter().map(|entity| (view.tick, entity)));
        entities.filter_map(move |(since, entity)| {
            let newest = self.newest()?.entity(entity.id)?;
            let path = after.and_then(|after| {
                Some(Path::between(
                    entity.body,
                    after.entity(entity.id)?.body,
                    after.tick.ahead_of(since),
                ))
            });
            let body_at = |tick: Tick| {
                let elapsed = tick.since(since).min(MAX_GAP) as i32;
                path.map_or_else(|| entity.body.after(elapsed), |path| path.at(elapsed))
            };
            let body = body_at(tick);
            let then = body_at(tick + 1);
            let onward =
                ((then.position - body.position).as_vec2() * time.fract() as f32).as_ivec2();
            Some((
                Entity { body: Body { position: body.position + onward, ..body }, ..*entity },
                newest,
            ))
        })
    }
}
