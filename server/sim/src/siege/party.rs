//! The players of one run: coming, going, and helping each other up.

use std::collections::VecDeque;

use gobsmack_motion::siege::Arena;
use gobsmack_motion::{Motion, SEATS, Seat, Vector, px, seconds};

use super::goblin::Quarry;
use super::level::Level;
use super::news::News;
use super::player::Player;
use crate::Identity;

/// How close a teammate must stand to revive.
const RESCUE_RANGE: Vector = Vector::new(px(70), px(60));
const HICCUP: u32 = seconds(5);
const START_SPACING: i32 = px(64);
/// How many of those who left a run are known again if they come back.
const REMEMBERED: usize = 64;

#[derive(Default)]
pub struct Party {
    seats: [Option<Player>; SEATS],
    departed: VecDeque<Player>,
    /// The sum of the scores of all who left, remembered or not.
    bequeathed: u32,
}

impl Party {
    pub fn get(&self, seat: Seat) -> Option<&Player> {
        self.seats[seat.index()].as_ref()
    }

    pub fn get_mut(&mut self, seat: Seat) -> Option<&mut Player> {
        self.seats[seat.index()].as_mut()
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.seats.iter().flatten()
    }

    pub fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.seats.iter_mut().flatten()
    }

    pub fn present(&self) -> impl Iterator<Item = &Player> {
        self.players().filter(|player| !player.away)
    }

    /// The number that the enemy is sized for. A hiccup in someone's link does not change it.
    pub fn heads(&self) -> u32 {
        self.players().filter(|player| !player.away || player.away_for < HICCUP).count() as u32
    }

    pub fn bequeathed(&self) -> u32 {
        self.bequeathed
    }

    /// Lands a player beside a teammate, or at the start if there is none.
    pub fn join(&mut self, seat: Seat, who: Identity, level: &Level) -> &mut Player {
        let beside =
            self.present().max_by_key(|player| player.life).map(|mate| mate.hero.position());
        let mut player =
            Player::new(seat, who, place(seat, beside.unwrap_or(level.start), &level.arena));
        let earlier = self.departed.iter().position(|departed| departed.who == who);
        if let Some(earlier) = earlier.and_then(|index| self.departed.remove(index)) {
            self.bequeathed = self.bequeathed.saturating_sub(earlier.score);
            player.inherit(earlier);
        }
        self.seats[seat.index()].insert(player)
    }

    pub fn leave(&mut self, seat: Seat) {
        let Some(player) = self.seats[seat.index()].take() else { return };
        self.bequeathed = self.bequeathed.saturating_add(player.score);
        self.departed.push_front(player);
        self.departed.truncate(REMEMBERED);
    }

    pub fn start_over(&mut self, level: &Level) {
        self.departed.clear();
        self.bequeathed = 0;
        for player in self.players_mut() {
            player.start_over(place(player.seat, level.start, &level.arena));
        }
    }

    pub fn step(&mut self, news: &mut News) {
        let helpers = self.seats.each_ref().map(|seat| {
            seat.as_ref().filter(|player| player.can_help()).map(|player| player.hero.position())
        });
        for player in self.players_mut() {
            player.away_for = if player.away { player.away_for.saturating_add(1) } else { 0 };
            if player.away {
                continue;
            }
            player.run_timers();
            if player.life == 0 {
                let feet = player.hero.position();
                let near = |helper: &Vector| (*helper - feet).abs().cmple(RESCUE_RANGE).all();
                player.tend(helpers.iter().flatten().any(near), news);
            }
        }
    }

    pub fn revive_all(&mut self, news: &mut News) {
        self.players_mut().filter(|player| player.life == 0).for_each(|player| player.revive(news));
    }

    /// The heroes whom goblins hunt.
    pub fn quarry(&self, arena: &Arena) -> Vec<Quarry> {
        let hunted = self.players().filter(|player| player.is_standing()).map(|player| Quarry {
            seat: player.seat,
            body: player.hero.body(),
            footing: arena.surface_below(player.last_stood),
            view_lag: player.view_lag,
        });
        hunted.collect()
    }
}

/// A place of its own for each seat, on the surface below `around`.
fn place(seat: Seat, around: Vector, arena: &Arena) -> Vector {
    let index = seat.index() as i32;
    let step = if index % 2 == 0 { -index / 2 } else { (index + 1) / 2 };
    let surface = arena.surface_below(around);
    Vector::new(arena.within_walls(surface.nearest(around.x + step * START_SPACING)), surface.top)
}
