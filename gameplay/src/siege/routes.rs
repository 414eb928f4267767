//! A graph whose nodes are an arena's spans, with the cost of the cheapest way between every pair.

use crate::Vector;

const NO_WAY: u16 = u16::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HopKind {
    /// Onto a span that adjoins, or for a hero off the end of one.
    Walk,
    Jump,
    /// Straight down through a ledge.
    Drop,
    Lift,
}

/// One way from a span to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    pub kind: HopKind,
    /// The index of the span that it leads to.
    pub to: usize,
    pub takeoff: Vector,
    pub landing: Vector,
    /// At least 1.
    pub cost: u16,
}

#[derive(Debug)]
pub struct Routes {
    /// By the span that they start from.
    hops: Vec<Vec<Hop>>,
    /// By the spans at each end.
    costs: Vec<Vec<u16>>,
}

impl Routes {
    /// The Floyd–Warshall algorithm.
    pub(super) fn new(hops: Vec<Vec<Hop>>) -> Routes {
        let spans = hops.len();
        let mut costs = vec![vec![NO_WAY; spans]; spans];
        for (from, hops) in hops.iter().enumerate() {
            costs[from][from] = 0;
            for hop in hops {
                costs[from][hop.to] = costs[from][hop.to].min(hop.cost);
            }
        }
        for by in 0..spans {
            for from in 0..spans {
                for to in 0..spans {
                    let cost = costs[from][by].saturating_add(costs[by][to]);
                    costs[from][to] = costs[from][to].min(cost);
                }
            }
        }
        Routes { hops, costs }
    }

    pub fn cost(&self, from: usize, to: usize) -> Option<u16> {
        Some(self.costs[from][to]).filter(|cost| *cost != NO_WAY)
    }

    pub fn connects(&self, from: usize, to: usize) -> bool {
        self.cost(from, to).is_some()
    }

    /// Of the hops that start a cheapest way, the one with least walking. Each place is a span and an x on it.
    pub fn next_hop(&self, (from, x): (usize, i32), (to, goal): (usize, i32)) -> Option<Hop> {
        let cost = self.cost(from, to)?;
        let onward = self.hops[from]
            .iter()
            .filter(|hop| hop.cost.saturating_add(self.costs[hop.to][to]) == cost);
        // Of those that lie on the way, one who goes down keeps the high ground for longest.
        let walk = |hop: &&Hop| {
            let [before, after] = [hop.takeoff.x - x, goal - hop.landing.x].map(i32::abs);
            8 * (before + after) + if hop.landing.y > hop.takeoff.y { after } else { before }
        };
        onward.min_by_key(walk).copied()
    }
}
