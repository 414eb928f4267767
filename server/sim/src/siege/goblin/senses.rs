//! What a behaviour is told, in terms of ledges.

use gobsmack_gameplay::battle::Terrain;
use gobsmack_gameplay::siege::{Arena, Ledge};
use gobsmack_gameplay::{Body, Seat, Vector, px};

use crate::battle::goblin::AiContext;

/// A hero who keeps hopping is aimed at up there.
const HOP_HEIGHT: i32 = px(140);

/// The hero who is being hunted.
#[derive(Clone, Copy)]
pub struct SiegePrey {
    pub seat: Seat,
    pub body: Body,
    /// The span that the hero last stood on. A crowd does not turn at every hop.
    pub footing: Ledge,
    /// How high above that they have mostly been of late, or zero if they mostly stand.
    pub altitude: i32,
    /// Ticks by which this player sees the goblins late.
    pub view_lag: u32,
}

impl SiegePrey {
    pub fn feet(&self) -> Vector {
        self.body.position
    }

    /// Where the hero will be, running on as now, when they see what happens in `ticks`.
    pub fn feet_in(&self, ticks: u32) -> Vector {
        self.feet() + Vector::new(self.body.velocity.x * (ticks + self.view_lag) as i32, 0)
    }

    /// The same, but on the ground, unless the hero keeps to the air: then it is as high as that.
    pub fn aim_point_in(&self, ticks: u32, arena: &Arena) -> Vector {
        self.ground_in(ticks, arena) - Vector::Y * self.altitude
    }

    /// The same, but on the ground.
    pub fn ground_in(&self, ticks: u32, arena: &Arena) -> Vector {
        let x = arena.within_ends(self.feet_in(ticks).x);
        let from = Vector::new(self.footing.nearest(self.feet().x), self.footing.top);
        let ground = arena.ground_below(arena.slide(from, Vector::X * (x - from.x)));
        if ground.y > arena.floor.top { from.with_x(self.footing.nearest(x)) } else { ground }
    }
}

pub struct Senses<'a> {
    pub arena: &'a Arena,
    pub prey: SiegePrey,
    /// False while enough others are attacking this hero.
    pub may_attack: bool,
    /// How many goblins there are for each hero.
    pub crowd: i32,
}

impl Senses<'_> {
    pub fn new<'a>(
        arena: &'a Arena,
        AiContext { prey, may_attack, crowd }: AiContext,
    ) -> Senses<'a> {
        let navigation = arena.navigation();
        let prey = SiegePrey {
            seat: prey.seat,
            body: prey.body,
            footing: navigation.spans[navigation.span_at(prey.last_stood)],
            altitude: if prey.restless { HOP_HEIGHT } else { 0 },
            view_lag: prey.view_lag,
        };
        Senses { arena, prey, may_attack, crowd }
    }
}
