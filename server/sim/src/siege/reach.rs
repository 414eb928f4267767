//! What heroes and goblins can get to in an arena, and so whether it can be played.

use gobsmack_gameplay::battle::Terrain;
use gobsmack_gameplay::siege::{Arena, Ledge, Navigation};
use gobsmack_gameplay::{Facing, Vector, px};

/// A haven is this far from any edge, and there is one about this often along a span.
const INSET: i32 = px(56);
const HAVEN_SPACING: i32 = px(240);
const HAVENS_EACH: i32 = 6;

pub struct Reach<'a> {
    arena: &'a Arena,
    navigation: &'a Navigation,
    /// The span of solid ground under the start.
    home: usize,
}

impl<'a> Reach<'a> {
    pub fn from(start: Vector, arena: &'a Arena) -> Reach<'a> {
        let navigation = arena.navigation();
        let home = navigation.span_at(start.with_y(arena.solid_below(start).top));
        Reach { arena, navigation, home }
    }

    /// Whether a hero with no cards can get to a place on the ground.
    pub fn includes(&self, feet: Vector) -> bool {
        self.arena.is_safe(feet)
            && self.navigation.heroes.connects(self.home, self.navigation.span_at(feet))
    }

    /// The first ground under a point that a hero can get to.
    pub fn first_below(&self, point: Vector) -> Option<Vector> {
        let next = |ground: &Vector| Some(self.arena.ground_below(*ground + Vector::Y));
        let grounds = std::iter::successors(Some(self.arena.ground_below(point)), next);
        grounds.take_while(|it| it.y <= self.arena.floor.top).find(|ground| self.includes(*ground))
    }

    /// The ends of the arena by which goblins can walk in, and on to the heroes.
    pub fn entrances(&self) -> Vec<Facing> {
        let Ledge { left, right, top } = self.arena.floor;
        let is_open = |&(_, end): &(Facing, i32)| {
            let inside = Vector::new(self.arena.within_ends(end), top);
            let outside = Vector::new(2 * end - inside.x, top);
            self.arena.fits(outside)
                && self.arena.slide(outside, inside - outside) == inside
                && self.navigation.goblins.connects(self.navigation.span_at(inside), self.home)
        };
        [(Facing::Left, left), (Facing::Right, right)]
            .into_iter()
            .filter(is_open)
            .map(|it| it.0)
            .collect()
    }

    /// A span that spoils the arena, and how.
    pub fn fault(&self) -> Option<(Ledge, &'static str)> {
        let Navigation { spans, heroes, goblins, .. } = self.navigation;
        let fault = |span: usize| {
            if heroes.connects(self.home, span) && !heroes.connects(span, self.home) {
                Some("a hero who gets there has no way back")
            } else if heroes.connects(self.home, span) && !goblins.connects(self.home, span) {
                Some("a hero can get there, but no goblin can")
            } else if goblins.connects(self.home, span) && !goblins.connects(span, self.home) {
                Some("a goblin that gets there has no way back")
            } else {
                None
            }
        };
        (0..spans.len()).find_map(|span| Some((spans[span], fault(span)?)))
    }

    /// Safe places all along the spans that heroes can get to.
    pub fn havens(&self) -> Vec<Vector> {
        let along = |span: &Ledge| {
            let Ledge { left, right, top } = *span;
            let inset = INSET.min((right - left) / 2);
            let width = right - left - 2 * inset;
            let gaps = (width / HAVEN_SPACING).clamp(1, HAVENS_EACH);
            (0..=gaps).map(move |gap| Vector::new(left + inset + width / gaps * gap, top))
        };
        let is_clear = |haven: &Vector| {
            let beside = [-INSET, INSET].map(|aside| *haven + Vector::X * aside);
            !self.arena.zones.iter().any(|zone| beside.iter().any(|feet| zone.can_flood(*feet)))
        };
        self.navigation
            .spans
            .iter()
            .flat_map(along)
            .filter(|it| self.includes(*it) && is_clear(it))
            .collect()
    }
}
