//! Degenerate strategies, none of which should beat playing properly.

use gobsmack_gameplay::battle::Posture;
use gobsmack_gameplay::{Buttons, Controls, Motion, Vector, px, seconds};
use gobsmack_protocol::battle::Phase;
use gobsmack_session::battle::{Game, Own};

use crate::Subject;

const STALL_TICKS: u32 = seconds(45);

#[derive(Clone, Debug)]
pub enum Habit<B> {
    /// Goes to a place, and then never moves.
    Stand { place: fn(&B) -> Vector, arrived: bool, held: Buttons },
    /// Runs from each stop to the next, round and round.
    Laps { stops: fn(&B) -> Vec<Vector>, next: usize, held: Buttons },
    /// Jumps or rolls again as soon as it can.
    DodgeSpam,
    /// Holds its fire for 45 s whenever one goblin, other than a boss, is left.
    Stall { ticks: u32 },
}

impl<B: Clone> Copy for Habit<B> {}

impl<B: Subject> Habit<B> {
    pub fn stand(place: fn(&B) -> Vector) -> Self {
        Habit::Stand { place, arrived: false, held: Buttons::empty() }
    }

    pub fn laps(stops: fn(&B) -> Vec<Vector>) -> Self {
        Habit::Laps { stops, next: 0, held: Buttons::empty() }
    }

    pub(crate) fn apply(&mut self, controls: Controls, game: &Game<B>, own: &Own<B>) -> Controls {
        let hero = own.prediction.hero();
        let arena = &game.stage().arena;
        let status = game.status();
        let arms = controls.buttons & B::WEAPONS;
        let is_at = |place: Vector| {
            hero.posture() == Posture::Standing
                && (hero.position() - place).abs().max_element() < px(40)
        };
        let buttons = match self {
            Habit::Stand { place, arrived, held } => {
                *arrived = *arrived || is_at(place(arena));
                *held = if *arrived {
                    Buttons::empty()
                } else {
                    B::steer(hero, place(arena), *held, arena)
                };
                arms | *held
            }
            Habit::Laps { stops, next, held } => {
                let stops = stops(arena);
                *next = (*next + usize::from(is_at(stops[*next]))) % stops.len();
                *held = B::steer(hero, stops[*next], *held, arena);
                arms | *held
            }
            Habit::DodgeSpam => B::spam_dodge(controls.buttons, hero, game.client_tick().tick),
            Habit::Stall { ticks } => {
                let last = status.phase == Phase::Fight
                    && status.goblins_left == 1
                    && status.boss.is_none();
                *ticks = if last { *ticks + 1 } else { 0 };
                if (1..STALL_TICKS).contains(ticks) {
                    controls.buttons - arms
                } else {
                    controls.buttons
                }
            }
        };
        Controls { buttons, ..controls }
    }
}
