//! Chooses whom the camera follows: the heroes played here, or a teammate who is being watched.

use glam::Vec2;
use gobsmack_gameplay::Seat;
use gobsmack_gameplay::battle::{Posture, Terrain};
use gobsmack_input::Glyphs;
use gobsmack_input::commands::WATCH;
use gobsmack_locale::tr;
use gobsmack_protocol::Welcome;
use gobsmack_render::Zoom;
use gobsmack_session::Session;
use gobsmack_ui::next_or_none;

use super::framing::frame;
use super::heroes::Heroes;
use super::{ModePresentation, World};
use crate::camera::pixels;
use crate::hud::name;

/// It stays zoomed out for this many seconds after the need has passed, so that it does not pump.
const HOLD_FAR: f32 = 3.0;
const HORDE: usize = 60;
/// A couch is spread once it takes this share of the room that it has.
const SPREAD: f32 = 0.85;

pub struct CameraControl {
    /// No hero is played at this screen.
    is_spectator: bool,
    /// The teammate whom the camera is on, while no hero of this screen stands.
    watched: Option<Seat>,
    /// Seconds until it zooms back in.
    hold_far: f32,
}

impl CameraControl {
    pub fn new(welcome: &Welcome) -> CameraControl {
        CameraControl { is_spectator: welcome.seats.is_empty(), watched: None, hold_far: 0.0 }
    }

    /// Moves the camera on to the next teammate, or back to the own heroes after the last.
    pub fn watch_another(&mut self, heroes: &Heroes, step: i32) {
        let others = heroes.iter().filter(|hero| !hero.own).map(|hero| hero.seat);
        let others: Vec<_> = others.collect();
        let next = |from| next_or_none(others.iter().copied(), &from, step);
        self.watched = next(self.watched).or_else(|| next(None).filter(|_| self.is_spectator));
    }

    /// What to tell players who have no hero on their feet.
    pub fn hint(&self, heroes: &Heroes, glyphs: Glyphs, session: &Session) -> Option<String> {
        let key = WATCH.label(glyphs).filter(|_| may_watch(heroes))?;
        Some(match self.watched {
            Some(seat) if self.is_spectator && glyphs == Glyphs::Keyboard => {
                tr!("battle-watching-or-click", name = name(session, seat), key = key)
            }
            Some(seat) => tr!("battle-watching", name = name(session, seat), key = key),
            None => tr!("battle-watch", key = key),
        })
    }

    pub fn update<S: ModePresentation>(&mut self, world: &mut World<S>, width: f32, dt: f32) {
        let first = world.heroes.iter().next().filter(|_| self.is_spectator);
        let watched = self
            .watched
            .filter(|_| may_watch(&world.heroes))
            .and_then(|seat| world.heroes.get(seat))
            .or(first.copied());
        self.watched = watched.map(|hero| hero.seat);
        let mut heroes: Vec<_> =
            watched.map_or_else(|| world.heroes.own().copied().collect(), |hero| vec![hero]);
        // One who is still choosing is not in the fight, and will land beside a teammate.
        if heroes.iter().any(|hero| world.is_fighting(hero)) {
            heroes.retain(|hero| world.is_fighting(hero) || hero.posture == Posture::Down);
        }
        // If they do not all fit, prefer those who are nearest to the camera.
        let centre = pixels(world.camera.viewport().centre());
        heroes.sort_by_key(|hero| (!world.is_fighting(hero), hero.feet.distance(centre) as u32));
        world.in_focus = heroes.iter().map(|hero| hero.feet).collect();
        self.hold_far = if needs_room(world, width) { HOLD_FAR } else { self.hold_far - dt };
        world.camera.zoom_out(self.hold_far > 0.0, dt);
        let span = S::VIEWPOINT.span(width, world.camera.zoom());
        let Some(feet) = frame(&world.in_focus, span) else { return };
        let (velocity, boss) = match heroes[..] {
            [alone] => (alone.velocity, world.boss()),
            _ => (Vec2::ZERO, None),
        };
        let arena = world.game.stage().arena.bounds();
        S::VIEWPOINT.follow(&mut world.camera, (feet, velocity), boss, arena, width, dt);
    }
}

/// Whether there is a boss, a horde or a spread couch to show.
fn needs_room<S: ModePresentation>(world: &World<S>, width: f32) -> bool {
    let span = S::VIEWPOINT.span(width, Zoom::NONE) * SPREAD;
    let heroes = &world.in_focus;
    let is_spread =
        heroes.iter().any(|one| heroes.iter().any(|other| (*one - *other).cmpgt(span).any()));
    is_spread || world.boss().is_some() || world.field.goblins.len() >= HORDE
}

fn may_watch(heroes: &Heroes) -> bool {
    heroes.own().all(|hero| hero.posture == Posture::Down) && heroes.iter().any(|hero| !hero.own)
}
