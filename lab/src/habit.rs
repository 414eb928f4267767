//! Cheap ways to play, none of which should beat playing properly.

use gobsmack_core::siege::{Game, Own, steer};
use gobsmack_motion::siege::{Arena, Posture};
use gobsmack_motion::{Buttons, Controls, Motion, Vector, px, seconds};
use gobsmack_protocol::siege::Phase;

const FEET: Buttons = Buttons::LEFT.union(Buttons::RIGHT).union(Buttons::UP).union(Buttons::DOWN);
const SPARE_FOR: u32 = seconds(45);

#[derive(Clone, Copy, Debug)]
pub enum Habit {
    /// Goes to a place, and then never moves.
    Stand { place: fn(&Arena) -> Vector, arrived: bool, held: Buttons },
    /// Runs from end to end.
    Laps { rightward: bool },
    /// Jumps again as soon as it lands.
    Hop,
    /// Holds its fire for 45 s whenever one goblin, other than a boss, is left.
    Spare { ticks: u32 },
}

impl Habit {
    pub fn stand(place: fn(&Arena) -> Vector) -> Habit {
        Habit::Stand { place, arrived: false, held: Buttons::empty() }
    }

    pub(crate) fn bend(&mut self, controls: Controls, game: &Game, own: &Own) -> Controls {
        let (hero, arena) = (own.prediction.hero(), &game.stage().arena);
        let (feet, arms) = (controls.buttons & FEET, controls.buttons - FEET);
        let buttons = match self {
            Habit::Stand { place, arrived, held } => {
                *arrived |= hero.posture() == Posture::Standing
                    && (hero.position() - place(arena)).abs().max_element() < px(40);
                *held = if *arrived {
                    Buttons::empty()
                } else {
                    steer(hero, place(arena), *held, arena)
                };
                arms | *held
            }
            Habit::Laps { rightward } => {
                let ahead = hero.position().x + if *rightward { px(60) } else { px(-60) };
                *rightward ^= arena.within_walls(ahead) != ahead;
                arms | if *rightward { Buttons::RIGHT } else { Buttons::LEFT }
            }
            Habit::Hop => {
                let press = hero.body().velocity.y < 0 || game.beat().tick.0.is_multiple_of(2);
                (controls.buttons - Buttons::UP)
                    | if press { Buttons::UP } else { Buttons::empty() }
            }
            Habit::Spare { ticks } => {
                *ticks = if game.status().phase == Phase::Fight
                    && game.status().goblins_left == 1
                    && game.status().boss.is_none()
                {
                    *ticks + 1
                } else {
                    0
                };
                if (1..SPARE_FOR).contains(ticks) { feet } else { controls.buttons }
            }
        };
        Controls { buttons, ..controls }
    }
}
