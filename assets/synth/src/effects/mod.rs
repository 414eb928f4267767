//! The sound effects, and the balance between them.

mod bow;
mod goblin;
mod hero;
mod jingle;
mod sword;
mod weapon;

use crate::dsp::{Signal, Stereo};

pub struct Recipe {
    pub name: &'static str,
    make: fn() -> Signal,
    /// The loudest moment, in LUFS. The music averages -20.
    level: f32,
    room: Room,
}

struct Room {
    seconds: f32,
    wet: f32,
}

/// Frequent sounds stay nearly dry, or their tails would pile up into a wash.
const CLOSE: Room = Room { seconds: 0.35, wet: 0.14 };
const YARD: Room = Room { seconds: 0.9, wet: 0.22 };
const HALL: Room = Room { seconds: 1.7, wet: 0.3 };

/// The more often a sound is heard, the quieter it is; warnings stand above the fight.
pub const RECIPES: [Recipe; 26] = [
    recipe("shot", weapon::shot, -19.0, CLOSE),
    recipe("hit", weapon::hit, -19.5, CLOSE),
    recipe("bomb", weapon::bomb, -7.0, HALL),
    recipe("swing", sword::swing, -18.0, CLOSE),
    recipe("slash", sword::slash, -16.0, CLOSE),
    recipe("parry", sword::parry, -14.0, YARD),
    recipe("kill", goblin::kill, -16.5, CLOSE),
    recipe("wind-up", goblin::wind_up, -13.5, CLOSE),
    recipe("swipe", goblin::swipe, -19.5, CLOSE),
    recipe("bow-draw", bow::draw, -12.5, CLOSE),
    recipe("bow-loose", bow::loose, -17.0, CLOSE),
    recipe("screech", goblin::screech, -12.5, CLOSE),
    recipe("dive", goblin::dive, -17.5, CLOSE),
    recipe("jump", hero::jump, -18.0, CLOSE),
    recipe("land", hero::land, -22.0, CLOSE),
    recipe("hurt", hero::hurt, -10.5, CLOSE),
    recipe("down", hero::down, -12.0, YARD),
    recipe("bomb-ready", jingle::bomb_ready, -14.0, YARD),
    recipe("revive", jingle::revive, -13.0, HALL),
    recipe("heal", jingle::heal, -15.0, YARD),
    recipe("box-arrives", jingle::box_arrives, -15.0, HALL),
    recipe("wave-start", jingle::wave_start, -12.5, HALL),
    recipe("wave-clear", jingle::wave_clear, -12.0, HALL),
    recipe("game-over", jingle::game_over, -13.0, HALL),
    recipe("menu-move", jingle::menu_move, -21.0, CLOSE),
    recipe("menu-select", jingle::menu_select, -16.0, YARD),
];

const fn recipe(name: &'static str, make: fn() -> Signal, level: f32, room: Room) -> Recipe {
    Recipe { name, make, level, room }
}

impl Recipe {
    pub fn render(&self) -> Stereo {
        let mut sound = Stereo::default();
        sound.place(&(self.make)(), 0, 0.0);
        sound.mix(&sound.reverb(self.room.seconds), 0, self.room.wet);
        sound.each(|side| side.high_pass(28.0)).with_loudest(self.level).trimmed()
    }
}
