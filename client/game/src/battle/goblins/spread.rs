//! Fans out goblins that stand on one spot, so that five look like five. Only their pictures move.

use std::collections::HashMap;

use glam::Vec2;

/// In pixels.
const SPACING: f32 = 22.0;
const FURTHEST: f32 = 34.0;
/// Goblins are in one line if their feet are in the same band of this height.
const BAND: f32 = 48.0;
const PILE_WIDTH: f32 = 90.0;
const LAYER: f32 = 18.0;
const ON_EACH_LAYER: u8 = 5;
/// A pile stays low enough for a shot at its top to hit the goblins in it.
const HIGHEST_LAYER: u8 = 2;

/// How far to the right each of these pairs of feet should be drawn.
pub fn offsets(feet: &[Vec2]) -> Vec<f32> {
    let band = |index: usize| (feet[index].y / BAND).round() as i32;
    let mut order: Vec<_> = (0..feet.len()).collect();
    // In coarse steps, so that two who walk together do not keep changing places.
    order.sort_by_key(|index| (band(*index), (feet[*index].x / SPACING) as i32));
    let mut offsets = vec![0.0; feet.len()];
    // Each line is pushed apart to the right, and then to the left. The mean keeps it centred.
    for way in [1.0, -1.0] {
        for line in order.chunk_by(|one, other| band(*one) == band(*other)) {
            let mut last = f32::MIN;
            for index in line {
                let own = feet[*index].x * way;
                last = own.max(last + SPACING).min(own + 2.0 * FURTHEST);
                offsets[*index] += (last - own) * way / 2.0;
            }
        }
        order.reverse();
    }
    offsets
}

/// How far up each should be drawn. Where there is no room to fan out, they climb over each other.
pub fn heights(feet: &[Vec2]) -> Vec<f32> {
    let mut piles = HashMap::<_, u8>::new();
    let height = |feet: &Vec2| {
        let pile =
            piles.entry((*feet / Vec2::new(PILE_WIDTH, BAND)).round().as_ivec2()).or_default();
        *pile = pile.saturating_add(1);
        f32::from(((*pile - 1) / ON_EACH_LAYER).min(HIGHEST_LAYER)) * LAYER
    };
    feet.iter().map(height).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn five_on_one_spot_stand_apart_and_one_alone_stays_where_it_is() {
        let mut feet = vec![Vec2::new(400.0, 628.0); 5];
        feet.extend([Vec2::new(400.0, 300.0), Vec2::new(900.0, 628.0)]);
        let offsets = offsets(&feet);
        assert!(offsets[..5].windows(2).all(|pair| pair[1] - pair[0] >= 10.0), "{offsets:?}");
        assert!(offsets.iter().all(|offset| offset.abs() <= FURTHEST));
        assert_eq!([offsets[2], offsets[5], offsets[6]], [0.0; 3]);
    }

    #[test]
    fn only_a_throng_piles_up_and_never_high() {
        let highest =
            |count| heights(&vec![Vec2::new(400.0, 628.0); count]).into_iter().fold(0.0, f32::max);
        assert_eq!([5, 6, 300].map(highest), [0.0, LAYER, 2.0 * LAYER]);
    }
}
