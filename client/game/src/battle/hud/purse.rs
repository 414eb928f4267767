//! The purse, which counts up, and the coins that fly to it from a kill. Both are only for show:
//! the gold is the player's from the moment of the kill.

use std::f32::consts::PI;

use glam::Vec2;
use gobsmack_art::Surface;
use gobsmack_gameplay::{SEATS, Seat};
use gobsmack_locale::grouped;
use gobsmack_protocol::battle::Status;
use gobsmack_render::palette::GOLD;
use gobsmack_render::{Art, DrawParams, Style};
use gobsmack_ui::Node;

use crate::camera::Camera;

/// In seconds: a coin's leap from the goblin, and its flight to the purse.
const LEAP: f32 = 0.45;
const FLIGHT: f32 = 0.45;
/// A death this many seconds old can still be the one that paid.
const RECENT: f32 = 0.5;
const MOST_AT_ONCE: u16 = 10;
const MOST: usize = 28;
/// How fast the sum on show closes on the real one, per second.
const COUNT_UP_RATE: f32 = 12.0;
const POP: f32 = 0.15;

#[derive(Clone, Copy)]
struct Coin {
    from: Vec2,
    /// How far it leaps to the side, and how high.
    leap: Vec2,
    value: u16,
    /// Counts coins. On a couch, they go to each purse in turn.
    number: usize,
    age: f32,
}

#[derive(Default)]
pub struct Purses {
    coins: Vec<Coin>,
    minted: usize,
    /// Each with its age.
    deaths: Vec<(Vec2, f32)>,
    gold_found: Option<u16>,
    shown: [Option<f32>; SEATS],
    pop_left: f32,
}

impl Purses {
    pub fn note_death(&mut self, at: Vec2) {
        self.deaths.push((at, 0.0));
    }

    /// Says whether a coin has landed.
    pub fn advance(&mut self, status: &Status, dt: f32) -> bool {
        self.coins.iter_mut().for_each(|coin| coin.age += dt);
        let landed = self.coins.extract_if(.., |coin| coin.age >= LEAP + FLIGHT).count() > 0;
        self.pop_left = if landed { POP } else { (self.pop_left - dt).max(0.0) };
        let before = self.gold_found.replace(status.gold_found).unwrap_or(status.gold_found);
        // A new stage starts again from nothing.
        self.mint(status.gold_found.saturating_sub(before));
        self.deaths.retain_mut(|(_, age)| {
            *age += dt;
            *age < RECENT
        });
        let in_flight: f32 = self.coins.iter().map(|coin| f32::from(coin.value)).sum();
        for player in &status.players {
            let goal = (f32::from(player.gold) - in_flight).max(0.0);
            let shown = self.shown[player.seat.index()].get_or_insert(goal);
            *shown += (goal - *shown) * (1.0 - (-COUNT_UP_RATE * dt).exp());
        }
        landed
    }

    /// The sum on show.
    pub fn shown(&self, seat: Seat) -> u32 {
        self.shown[seat.index()].unwrap_or_default().round() as u32
    }

    /// The purse of the `place`th of `count` players at this screen, `side` pixels high.
    pub fn node<'a>(
        &self,
        seat: Seat,
        (place, count): (usize, usize),
        side: f32,
        camera: &Camera,
    ) -> Node<'a> {
        let coins = self.coins.iter().filter(|coin| coin.number % count == place);
        let coins: Vec<_> = coins.map(|coin| (camera.on_hud(coin.on_field()), coin.age)).collect();
        let (sum, swell) = (grouped(self.shown(seat)), 1.0 + 0.3 * self.pop_left / POP);
        let width = side * (1.25 + 0.36 * sum.chars().count().max(3) as f32);
        let plate = Node::default().fixed(width, side);
        let plate = if count == 1 { plate.on(Surface::Iron(Surface::IRON)) } else { plate };
        plate.drawing(move |painter, place| {
            let mouth = place.area.min + Vec2::new(0.55, 0.5) * side;
            let coin = painter.rig("coin")?;
            for (at, age) in &coins {
                let flown = ((age - LEAP) / FLIGHT).max(0.0).powi(2);
                let pose = painter.pose(coin, "idle", 1.6 * age);
                let draw_params = DrawParams { size: 0.55, ..DrawParams::PLAIN };
                painter.draw_with(Art::Pose(pose), at.lerp(mouth, flown), draw_params);
            }
            let draw_params = DrawParams { size: swell, ..DrawParams::PLAIN };
            painter.draw_with(Art::Small("purse", (side * 1.15) as u8), mouth, draw_params);
            let middle = place.area.centre() + Vec2::new(0.38 * side, -1.0);
            painter.figure(&sum, middle, Style::display((0.58 * side) as u8, GOLD));
            Ok(())
        })
    }

    fn mint(&mut self, gold: u16) {
        let count = gold.min(MOST_AT_ONCE).min((MOST - self.coins.len()) as u16);
        for (index, (from, _)) in (0..count).zip(self.deaths.iter().rev().cycle()) {
            self.coins.push(Coin {
                from: *from,
                leap: Vec2::new(rand::random_range(-55.0..55.0), rand::random_range(45.0..85.0)),
                value: gold / count + u16::from(index < gold % count),
                number: self.minted,
                // They land one after another.
                age: rand::random_range(0.0..0.12),
            });
            self.minted += 1;
        }
    }
}

impl Coin {
    /// It is drawn away before it has quite come down.
    fn on_field(&self) -> Vec2 {
        let done = (self.age / LEAP).min(1.0);
        self.from + Vec2::new(self.leap.x * done, -self.leap.y * (0.85 * PI * done).sin())
    }
}
