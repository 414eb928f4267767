//! The answers to the Goblin King that a player is given as hints. No short dodge finds them.

use gobsmack_gameplay::battle::{Action, Terrain};
use gobsmack_gameplay::warren::{Cave, HERO_GIRTH, octile_distance};
use gobsmack_gameplay::{Angle, Predicted, Vector, px};

use crate::battle::Situation;

/// His attacks, as the bestiary numbers them.
const FIRE: u8 = 1;
const CAVE_IN: u8 = 2;
const BESIDE_HIM: i32 = px(84);
/// It looks for cover at these distances.
const DASHES: [i32; 4] = [0, px(70), px(140), px(210)];

impl Situation<'_, Cave> {
    /// Where to be during the attack that he is making, if that needs a place.
    pub(super) fn shelter(&self) -> Option<Vector> {
        let breeds = &self.game.stage().breeds;
        let king = self
            .field
            .targets()
            .find(|goblin| breeds[usize::from(goblin.look.breed)].key == "king")?;
        let at = king.body.position;
        match (king.look.action, king.look.attack) {
            (Action::WindUp | Action::Strike, FIRE) => self.cover_from(at),
            (Action::WindUp | Action::Strike, CAVE_IN) => {
                Some(at + Angle::toward(self.hero.position() - at).times(BESIDE_HIM))
            }
            _ => None,
        }
    }

    /// The nearest place that is well behind a wall.
    fn cover_from(&self, danger: Vector) -> Option<Vector> {
        let (cave, feet) = (self.cave(), self.hero.position());
        let is_hidden = |place: &Vector| {
            Angle::ring(4)
                .all(|side| cave.has_wall_between(danger, *place + side.times(HERO_GIRTH)))
        };
        let places = DASHES
            .into_iter()
            .flat_map(|dash| Angle::ring(16).map(move |way| feet + way.times(dash)));
        places
            .filter(|place| cave.fits(*place, HERO_GIRTH))
            .filter(is_hidden)
            .min_by_key(|place| octile_distance(*place - feet))
    }
}
