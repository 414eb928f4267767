//! One hero's bolts and sword swing, played against the goblins that its player sees.
//!
//! The client runs this against its screen to show hits at once, and the server runs it against
//! its history of the same moments to deal the damage.

use super::{Acts, Arena, Bolt, Hero};
use crate::{Angle, Facing, Rect, Seat, Tick, Vector, millis, px};

const BOLT_DAMAGE: u8 = 1;
const SWORD_DAMAGE: u8 = 2;
/// The blade is dangerous for this long after the key.
const SWING: u32 = millis(120);
/// From the feet of a hero who faces right. It reaches overhead, for imps.
const SWORD_ARC: Rect = Rect { min: Vector::new(px(-16), px(-104)), max: Vector::new(px(92), 0) };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weapon {
    Gun,
    Sword,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub weapon: Weapon,
    pub damage: u8,
    pub at: Vector,
    pub heading: Angle,
}

/// The enemy, as one player sees it during one tick.
pub trait Foes {
    /// Ordered alike at both ends, to break ties.
    type Id: Copy + Ord;

    /// The living goblins whose hitboxes touch `area`, in any order.
    fn touching(&self, area: Rect) -> impl Iterator<Item = (Self::Id, Rect)>;

    fn hit(&mut self, goblin: Self::Id, hit: Hit);

    /// Bats away the arrows in `area`.
    fn parry(&mut self, area: Rect);

    /// A bolt ran out, or into the floor.
    fn fizzle(&mut self, _at: Vector) {}
}

struct Swing<Id> {
    facing: Facing,
    ticks_left: u32,
    /// A swing hits each goblin once.
    struck: Vec<Id>,
}

pub struct Attacks<Id> {
    bolts: Vec<Bolt>,
    swing: Option<Swing<Id>>,
}

impl<Id> Default for Attacks<Id> {
    fn default() -> Self {
        Attacks { bolts: Vec::new(), swing: None }
    }
}

impl<Id: Copy + Ord> Attacks<Id> {
    /// Starts the attacks among a hero's acts.
    pub fn begin(&mut self, acts: Acts, feet: Vector, aim: Angle, seat: Seat, tick: Tick) {
        if acts.contains(Acts::SHOOT) {
            self.bolts.push(Bolt::fire(feet, aim, seat, tick));
        }
        if acts.contains(Acts::SWING) {
            self.swing =
                Some(Swing { facing: aim.facing(), ticks_left: SWING, struck: Vec::new() });
        }
    }

    pub fn step(&mut self, feet: Vector, arena: &Arena, foes: &mut impl Foes<Id = Id>) {
        self.swing.take_if(|swing| swing.ticks_left == 0);
        if let Some(swing) = &mut self.swing {
            swing.step(feet, foes);
        }
        self.bolts.retain_mut(|bolt| fly(bolt, arena, foes));
    }

    pub fn bolts(&self) -> &[Bolt] {
        &self.bolts
    }

    /// Where the sword hurts, which is nowhere but during a swing.
    pub fn hurtbox(&self, feet: Vector) -> Option<Rect> {
        self.swing.as_ref().map(|swing| SWORD_ARC.placed(feet, swing.facing))
    }
}

impl<Id: Copy + Ord> Swing<Id> {
    fn step(&mut self, feet: Vector, foes: &mut impl Foes<Id = Id>) {
        self.ticks_left -= 1;
        let arc = SWORD_ARC.placed(feet, self.facing);
        let fresh: Vec<_> =
            foes.touching(arc).filter(|(id, _)| !self.struck.contains(id)).collect();
        for (id, hitbox) in fresh {
            let at = Hero::shoulder(feet).clamp(hitbox.min, hitbox.max);
            foes.hit(
                id,
                Hit {
                    weapon: Weapon::Sword,
                    damage: SWORD_DAMAGE,
                    at,
                    heading: Angle::ahead(self.facing),
                },
            );
            self.struck.push(id);
        }
        foes.parry(arc);
    }
}

/// Flies a bolt for one tick, and says whether it is still in the air.
fn fly(bolt: &mut Bolt, arena: &Arena, foes: &mut impl Foes) -> bool {
    if !bolt.fly(arena) {
        foes.fizzle(bolt.position);
        return false;
    }
    // Of several that it touches, it reached first the one that is least far along its way.
    let along = |hitbox: Rect| (hitbox.centre() - bolt.position).dot(bolt.velocity());
    let Some((_, first)) =
        foes.touching(bolt.hitbox()).map(|(id, hitbox)| (along(hitbox), id)).min()
    else {
        return true;
    };
    foes.hit(
        first,
        Hit { weapon: Weapon::Gun, damage: BOLT_DAMAGE, at: bolt.position, heading: bolt.heading },
    );
    false
}
