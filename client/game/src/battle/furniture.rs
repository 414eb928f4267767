//! Animates an arena's fixtures, and its ballistas and springs.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::battle::{BattleMode, Fixture, FixtureKind, Terrain, Zone, ZoneKind};
use gobsmack_gameplay::{Facing, TICK};
use gobsmack_render::{Art, Painter};
use gobsmack_session::battle::Game;

use super::heroes::HeroSample;
use super::props::PropArt;
use crate::camera::{Camera, pixels, sub_pixels};

/// Seconds for a ballista to fire and be drawn again.
const FIRING: f32 = 0.8;

struct FixtureArt {
    art: PropArt,
    /// Seconds since it broke, if it has. All start as long broken, so that those that were broken
    /// before this client came do not shatter again.
    broken: Option<f32>,
}

struct Machine {
    zone: Zone,
    art: PropArt,
    since_fired: f32,
}

pub struct Furniture {
    fixtures: Vec<FixtureArt>,
    machines: Vec<Machine>,
}

fn fixture_rig(kind: FixtureKind) -> &'static str {
    if kind == FixtureKind::Brazier { "fire_brazier" } else { kind.key() }
}

fn machine_rig(kind: ZoneKind) -> Option<&'static str> {
    match kind {
        ZoneKind::Ballista => Some("ballista"),
        ZoneKind::Spring => Some("steam_spring"),
        _ => None,
    }
}

impl Furniture {
    pub fn load(terrain: &impl Terrain, painter: &mut Painter) -> Result<Furniture> {
        let mut furniture = Furniture { fixtures: Vec::new(), machines: Vec::new() };
        for fixture in terrain.fixtures() {
            let art = PropArt::new(painter.rig(fixture_rig(fixture.kind))?, pixels(fixture.feet));
            furniture.fixtures.push(FixtureArt { art, broken: Some(f32::MAX) });
        }
        for &zone in terrain.zones() {
            if let Some(rig) = machine_rig(zone.kind) {
                let mut art = PropArt::new(painter.rig(rig)?, pixels(zone.area.foot()));
                art.facing = Facing::along(zone.area.foot().x - terrain.bounds().max.x / 3);
                furniture.machines.push(Machine { zone, art, since_fired: f32::MAX });
            }
        }
        Ok(furniture)
    }

    pub fn prefetch(terrain: &impl Terrain, painter: &mut Painter) {
        let fixtures = terrain.fixtures().iter().map(|fixture| fixture_rig(fixture.kind));
        let machines = terrain.zones().iter().filter_map(|zone| machine_rig(zone.kind));
        fixtures.chain(machines).for_each(|rig| _ = painter.prefetch_rig(rig));
    }

    pub fn advance<B: BattleMode>(&mut self, game: &Game<B>, dt: f32) {
        if game.status().players.is_empty() {
            return;
        }
        for (index, FixtureArt { broken, .. }) in self.fixtures.iter_mut().enumerate() {
            let since = broken.map_or(0.0, |since| since + dt);
            *broken = game.broken_fixtures().contains(index).then_some(since);
        }
        self.machines.iter_mut().for_each(|machine| machine.since_fired += dt);
    }

    /// Fires the ballista that a hero stands at, and says whether there is one.
    pub fn fire(&mut self, hero: &HeroSample) -> bool {
        let is_manned = |it: &&mut Machine| {
            it.zone.kind == ZoneKind::Ballista && it.zone.holds(sub_pixels(hero.feet))
        };
        let Some(ballista) = self.machines.iter_mut().find(is_manned) else { return false };
        ballista.since_fired = 0.0;
        ballista.art.facing = hero.aim.facing();
        true
    }

    /// What is left of those that are broken, which lies flat.
    pub fn remains(&self) -> impl Iterator<Item = PropArt> {
        self.fixtures.iter().filter_map(|it| Some(it.art.playing(Some(("break", it.broken?)))))
    }

    pub fn standing(&self) -> impl Iterator<Item = PropArt> {
        let whole = self.fixtures.iter().filter(|it| it.broken.is_none()).map(|it| it.art);
        let firing = |it: &Machine| (it.since_fired < FIRING).then_some(("fire", it.since_fired));
        whole.chain(self.machines.iter().map(move |it| it.art.playing(firing(it))))
    }

    pub fn draw_falling_icicles(
        &self,
        painter: &mut Painter,
        terrain: &impl Terrain,
        camera: &Camera,
    ) {
        let fall_time = (TICK * Fixture::FALL_TIME).as_secs_f32();
        for (fixture, art) in terrain.fixtures().iter().zip(&self.fixtures) {
            if fixture.kind == FixtureKind::Icicle
                && let Some(since) = art.broken.filter(|since| *since < fall_time)
            {
                let [from, to]: [Vec2; 2] =
                    [fixture.hitbox().foot(), fixture.landing(terrain)].map(pixels);
                let tip = from.lerp(to, (since / fall_time).powi(2));
                painter.draw(Art::picture("icicle_falling"), camera.on_screen(tip));
            }
        }
    }
}
