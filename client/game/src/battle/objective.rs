//! An objective in the world: its sites, the keg, and the markers that say where to go.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::TICK;
use gobsmack_gameplay::battle::BattleMode;
use gobsmack_protocol::battle::{Keg, MAX_SITES, Objective, ObjectiveKind, Site};
use gobsmack_render::palette::{GOLD, PLASMA};
use gobsmack_render::{Art, Painter, RigId};
use gobsmack_session::battle::Game;
use gobsmack_sound::Effect;

use super::heroes::{HeroSample, Heroes};
use super::props::PropArt;
use super::{ModePresentation, World};
use crate::camera::{pixels, sub_pixels};

const RIGS: [&str; 4] = ["castle_gate", "barricade", "beacon", "objective_keg"];
/// In seconds.
const SHUDDER: f32 = 0.35;
/// A hero holds the keg overhead, and throws it this high.
const OVERHEAD: Vec2 = Vec2::new(0.0, -78.0);
const ARC: f32 = 110.0;
const BAR: Vec2 = Vec2::new(84.0, 9.0);

/// A throw as its thrower predicts it, until the server's account of it has ended.
#[derive(Clone, Copy)]
struct Throw {
    from: Vec2,
    to: Vec2,
    seconds: f32,
}

pub struct ObjectiveArt {
    gate: RigId,
    barricade: RigId,
    beacon: RigId,
    keg: RigId,
    /// As of the last frame.
    shown: Option<Objective>,
    /// By site: seconds since its level fell.
    since_harmed: [f32; MAX_SITES],
    own_throw: Option<Throw>,
}

/// Where the party is needed, and the share of a bar to show there.
pub struct Goal {
    pub feet: Vec2,
    height: f32,
    bar: Option<f32>,
}

pub fn icon(kind: ObjectiveKind) -> &'static str {
    match kind {
        ObjectiveKind::Gate => "icon_gate",
        ObjectiveKind::Keg => "icon_keg",
        ObjectiveKind::Nests => "icon_nests",
        ObjectiveKind::Beacons => "icon_beacons",
    }
}

fn flight_time() -> f32 {
    (TICK * Keg::FLIGHT).as_secs_f32()
}

impl ObjectiveArt {
    pub fn load(painter: &mut Painter) -> Result<ObjectiveArt> {
        let [gate, barricade, beacon, keg] = RIGS.map(|name| painter.rig(name));
        Ok(ObjectiveArt {
            gate: gate?,
            barricade: barricade?,
            beacon: beacon?,
            keg: keg?,
            shown: None,
            since_harmed: [f32::MAX; _],
            own_throw: None,
        })
    }

    /// Returns what there is to hear, and where.
    pub fn advance<B: BattleMode>(&mut self, game: &Game<B>, dt: f32) -> Vec<(Effect, Vec2)> {
        let now = game.status().objective.clone();
        let before = std::mem::replace(&mut self.shown, now);
        self.since_harmed = self.since_harmed.map(|since| since + dt);
        let throw = self.own_throw.map(|throw| Throw { seconds: throw.seconds + dt, ..throw });
        let is_aloft =
            |it: &Objective| matches!(it.keg, Some(Keg::Flying { .. } | Keg::Carried(_)));
        self.own_throw = throw.filter(|it| {
            it.seconds < 2.0 * flight_time() && self.shown.as_ref().is_some_and(is_aloft)
        });
        let (Some(before), Some(now)) = (before, &self.shown) else { return Vec::new() };
        let mut sounds = Vec::new();
        for (index, (old, new)) in before.sites.iter().zip(&now.sites).enumerate() {
            if new.level < old.level {
                self.since_harmed[index] = 0.0;
            }
            let effect = match now.kind {
                ObjectiveKind::Gate if new.level < old.level => Effect::GateHit,
                ObjectiveKind::Beacons if new.level == Site::FULL && old.level < Site::FULL => {
                    Effect::BeaconLit
                }
                ObjectiveKind::Beacons if old.level == Site::FULL && new.level < Site::FULL => {
                    Effect::BeaconOut
                }
                _ => continue,
            };
            sounds.push((effect, pixels(new.feet)));
        }
        match (before.keg, now.keg) {
            (Some(Keg::Resting(at)), Some(Keg::Carried(_))) => {
                sounds.push((Effect::KegLift, pixels(at)))
            }
            (Some(Keg::Carried(_)), Some(Keg::Flying { from, .. })) if self.own_throw.is_none() => {
                sounds.push((Effect::KegThrow, pixels(from)))
            }
            _ => {}
        }
        sounds
    }

    pub fn predict_throw<B: BattleMode>(&mut self, hero: &HeroSample, game: &Game<B>) {
        let (arena, waves_cleared) = (&game.stage().arena, game.status().waves_cleared);
        let to = pixels(arena.throw_landing(sub_pixels(hero.feet), hero.aim, waves_cleared));
        self.own_throw = Some(Throw { from: hero.feet, to, seconds: 0.0 });
    }

    /// The objective's sites, and the map's gate, which stands there in any wave.
    pub fn standing(&self, gate: Option<Vec2>, time: f32) -> Vec<PropArt> {
        let kind = self.shown.as_ref().map(|objective| objective.kind);
        let sites = self.shown.iter().flat_map(|it| &it.sites).zip(self.since_harmed);
        let site = |(site, since): (&Site, f32)| {
            let is_battered = site.level <= Site::FULL / 2;
            let (rig, clip) = match (kind?, site.level) {
                (ObjectiveKind::Nests, _) => return None,
                (ObjectiveKind::Gate, 0) => (self.gate, Some(("break", since))),
                (ObjectiveKind::Gate, _) if since < SHUDDER => {
                    (self.gate, Some((if is_battered { "battered_hit" } else { "hit" }, since)))
                }
                (ObjectiveKind::Gate, _) => (self.gate, is_battered.then_some(("battered", time))),
                (ObjectiveKind::Keg, level) => {
                    (self.barricade, (level == 0).then_some(("break", since)))
                }
                (ObjectiveKind::Beacons, level) => {
                    (self.beacon, (level == Site::FULL).then_some(("lit", time)))
                }
            };
            Some(PropArt::new(rig, pixels(site.feet)).playing(clip))
        };
        let idle_gate = gate.filter(|_| kind != Some(ObjectiveKind::Gate));
        sites.filter_map(site).chain(idle_gate.map(|feet| PropArt::new(self.gate, feet))).collect()
    }

    /// Where the keg is drawn.
    fn keg_at<B: BattleMode>(&self, game: &Game<B>, heroes: &Heroes) -> Option<Vec2> {
        let along = |Throw { from, to, seconds }: Throw| {
            let done = (seconds / flight_time()).min(1.0);
            (from + OVERHEAD).lerp(to, done) - Vec2::Y * 4.0 * ARC * done * (1.0 - done)
        };
        let keg = self.shown.as_ref()?.keg?;
        Some(match keg {
            _ if let Some(throw) = self.own_throw => along(throw),
            Keg::Resting(at) => pixels(at),
            Keg::Carried(seat) => heroes.get(seat)?.feet + OVERHEAD,
            Keg::Flying { from, to, thrown } => {
                let seconds = (TICK * game.client_tick().view.since(thrown)).as_secs_f32();
                along(Throw { from: pixels(from), to: pixels(to), seconds })
            }
        })
    }

    /// While the keg lies somewhere it is the goal, and while it is on its way the barricade is.
    pub fn goals(&self) -> Vec<Goal> {
        let Some(objective) = &self.shown else { return Vec::new() };
        if let Some(Keg::Resting(at)) = objective.keg {
            return vec![Goal { feet: pixels(at), height: 54.0, bar: None }];
        }
        let height = match objective.kind {
            ObjectiveKind::Gate => 216.0,
            ObjectiveKind::Keg => 146.0,
            ObjectiveKind::Nests => 104.0,
            ObjectiveKind::Beacons => 126.0,
        };
        let goal = |site: Site| Goal {
            feet: pixels(site.feet),
            height,
            bar: Some(f32::from(site.level) / f32::from(Site::FULL)),
        };
        objective.unfinished().map(goal).collect()
    }
}

/// The keg and the markers go over every figure, and over the dark.
pub fn draw_over<S: ModePresentation>(world: &World<S>, painter: &mut Painter) {
    let art = &world.objective;
    if let Some(at) = art.keg_at(&world.game, &world.heroes) {
        PropArt::new(art.keg, at).draw(painter, &world.camera, world.time);
    }
    let is_gate = art.shown.as_ref().is_some_and(|it| it.kind == ObjectiveKind::Gate);
    for Goal { feet, height, bar } in art.goals() {
        let top = world.camera.on_screen(feet - Vec2::Y * height);
        if let Some(share) = bar {
            painter.bar(
                top - BAR * Vec2::new(0.5, 0.0),
                BAR,
                share,
                if is_gate { PLASMA } else { GOLD },
            );
        }
        let bob = 6.0 + 6.0 * (world.time * 6.0).sin().abs();
        painter.draw(Art::picture("objective_marker"), top - Vec2::Y * bob);
    }
}
