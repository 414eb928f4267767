//! The ways about an arena, for goblins and for heroes. They are found by simulating each leap and
//! jump with the rules' own movement, so whatever is in the graph can be done.

use std::sync::{Arc, OnceLock};

use super::arena::OVERHANG;
use super::{Airways, Arena, Hop, HopKind, Leap, Ledge, Routes, hero_hops};
use crate::battle::{Terrain, ZoneKind};
use crate::{Vector, px};

/// No leap is longer or higher. The second is more than a hero reaches with every card and move.
const LONGEST_LEAP: i32 = px(340);
const HIGHEST_LEAP: i32 = px(560);
/// A goblin takes the stairs rather than leap higher than this.
const STEP_HEIGHT: i32 = px(200);
/// How far onto a span a hop aims to land, and how far short of it the takeoff may be.
const FOOTHOLD: i32 = px(30);
const RUN_UPS: [i32; 2] = [px(50), px(130)];
/// Hops straight up or down are tried at this many places.
const ALONG: i32 = 4;

#[derive(Debug)]
pub struct Navigation {
    /// The stretches of surface that can be walked from end to end.
    pub spans: Vec<Ledge>,
    pub goblins: Routes,
    pub heroes: Routes,
    pub airways: Airways,
}

/// It follows from the rest of its arena, so it is neither sent nor compared.
#[derive(Clone, Debug, Default)]
pub struct NavigationCache(OnceLock<Arc<Navigation>>);

impl NavigationCache {
    pub(super) fn get_or_bake(&self, arena: &Arena) -> &Navigation {
        self.0.get_or_init(|| Arc::new(Navigation::bake(arena)))
    }
}

impl PartialEq for NavigationCache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for NavigationCache {}

impl Navigation {
    /// A goblin may leap from this far short of a takeoff, or beyond it.
    pub const TAKEOFF_LEEWAY: i32 = px(4);

    /// The time to bake grows with the cube of the number of spans.
    pub const MAX_SPANS: usize = 128;

    /// It is quick, so it can be asked before anything is baked.
    pub fn count_spans(arena: &Arena) -> usize {
        spans(arena).len()
    }

    fn bake(arena: &Arena) -> Navigation {
        let spans = spans(arena);
        let routes = |try_hop: fn(&Arena, Hop) -> Option<Hop>| {
            let hops_from = |from: usize| {
                let others = (0..spans.len()).filter(|to| *to != from);
                let tries = others.flat_map(|to| candidates(arena, spans[from], spans[to], to));
                let arrives = |hop: &Hop| span_under(&spans, hop.landing) == Some(hop.to);
                tries.filter_map(|hop| try_hop(arena, hop)).filter(arrives).collect()
            };
            Routes::new((0..spans.len()).map(hops_from).collect())
        };
        Navigation {
            goblins: routes(try_as_goblin),
            heroes: routes(hero_hops::try_as_hero),
            airways: Airways::of(arena),
            spans,
        }
    }

    /// The index of the span that these feet are on or over, or failing that of the nearest.
    pub fn span_at(&self, feet: Vector) -> usize {
        let distance = |index: &usize| {
            let span = self.spans[*index];
            (span.nearest(feet.x) - feet.x).abs() + (span.top - feet.y).abs()
        };
        span_under(&self.spans, feet)
            .or_else(|| (0..self.spans.len()).min_by_key(distance))
            .unwrap_or(0)
    }
}

/// Where two adjoin, it is the one that the feet are really over.
fn span_under(spans: &[Ledge], feet: Vector) -> Option<usize> {
    let below =
        spans.iter().enumerate().filter(|(_, span)| span.top >= feet.y && span.spans(feet.x));
    below.min_by_key(|(_, span)| (span.top, (span.nearest(feet.x) - feet.x).abs())).map(|it| it.0)
}

/// Every surface, less the parts that a wall or a low roof leaves no room on.
fn spans(arena: &Arena) -> Vec<Ledge> {
    let surfaces = arena.solids().map(Ledge::along_top_of).chain(arena.ledges.iter().copied());
    let mut spans: Vec<Ledge> = Vec::new();
    for surface in surfaces {
        let [left, right] = [surface.left, surface.right].map(|x| arena.within_ends(x));
        let mut pieces = vec![Ledge { left, right, ..surface }];
        for obstacle in arena.obstacles().filter(|it| (it.min.y..it.max.y).contains(&surface.top)) {
            let either_side = |piece: &Ledge| {
                let before = Ledge { right: piece.right.min(obstacle.min.x - 1), ..*piece };
                [before, Ledge { left: piece.left.max(obstacle.max.x), ..*piece }]
            };
            pieces = pieces.iter().flat_map(either_side).filter(|it| it.left <= it.right).collect();
        }
        for piece in pieces {
            let covers = |span: &Ledge| {
                span.top == piece.top && span.left <= piece.left && piece.right <= span.right
            };
            if !spans.iter().any(covers) {
                spans.push(piece);
            }
        }
    }
    spans
}

/// The hops that are worth trying from one span to another.
fn candidates(arena: &Arena, from: Ledge, to: Ledge, index: usize) -> Vec<Hop> {
    let gap = (to.left - from.right).max(from.left - to.right);
    if gap > LONGEST_LEAP || from.top - to.top > HIGHEST_LEAP {
        return Vec::new();
    }
    let inset = FOOTHOLD.min((to.right - to.left) / 2);
    let footholds = Ledge { left: to.left + inset, right: to.right - inset, ..to };
    let hop = |kind, takeoff: i32, landing: i32| Hop {
        kind,
        to: index,
        takeoff: Vector::new(from.nearest(takeoff), from.top),
        landing: Vector::new(footholds.nearest(landing), to.top),
        cost: if from.top - to.top > STEP_HEIGHT { 4 } else { 1 },
    };
    let onto_ends = RUN_UPS
        .into_iter()
        .flat_map(|run_up| [(to.left - run_up, to.left), (to.right + run_up, to.right)]);
    let off_ends = [(from.left, from.left - 2 * FOOTHOLD), (from.right, from.right + 2 * FOOTHOLD)];
    if from.top == to.top && gap <= OVERHANG {
        return off_ends.map(|(end, beyond)| hop(HopKind::Walk, end, beyond)).into();
    }
    let (left, right) = (from.left.max(footholds.left), from.right.min(footholds.right));
    let straight = (0..=ALONG).filter(|_| left <= right).map(|n| left + (right - left) * n / ALONG);
    let straight_kind = if to.top > from.top { HopKind::Drop } else { HopKind::Jump };
    let machines = [(ZoneKind::Spring, HopKind::Jump), (ZoneKind::Lift, HopKind::Lift)];
    let rides = machines.into_iter().flat_map(|(zone, kind)| {
        let feet = arena.zones_of(zone).map(|zone| zone.area.foot());
        feet.filter(move |foot| foot.y == from.top && from.spans(foot.x))
            .map(move |foot| hop(kind, foot.x, foot.x))
    });
    let jumps =
        onto_ends.chain(off_ends).map(|(takeoff, landing)| hop(HopKind::Jump, takeoff, landing));
    let mut hops: Vec<Hop> =
        straight.map(|x| hop(straight_kind, x, x)).chain(jumps).chain(rides).collect();
    hops.retain(|hop| (hop.landing.x - hop.takeoff.x).abs() <= LONGEST_LEAP + FOOTHOLD);
    hops.dedup();
    hops
}

/// The hop, if it takes a goblin to the height and about the place that it says.
fn try_as_goblin(arena: &Arena, hop: Hop) -> Option<Hop> {
    // A spring would throw it before it got there.
    if arena.is_in(ZoneKind::Spring, hop.takeoff) {
        return None;
    }
    let works = |aside: i32| {
        let from = hop.takeoff + Vector::X * aside;
        let landing = match hop.kind {
            HopKind::Walk => Some(hop.landing),
            HopKind::Jump => Leap::between(from, hop.landing, Leap::CLEARANCE).landing(arena),
            HopKind::Drop if arena.solid_below(from).top > from.y => {
                Some(from.with_y(arena.surface_below(from + Vector::Y).top))
            }
            HopKind::Drop | HopKind::Lift => None,
        };
        // It cannot stand in a wall, so it will not take off from there.
        aside != 0 && !arena.fits(from)
            || landing
                .is_some_and(|at| at.y == hop.landing.y && (at.x - hop.landing.x).abs() <= FOOTHOLD)
    };
    [0, -Navigation::TAKEOFF_LEEWAY, Navigation::TAKEOFF_LEEWAY]
        .into_iter()
        .all(works)
        .then_some(hop)
}
