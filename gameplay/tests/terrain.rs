//! How a Siege hero meets walls, chasms and zones.

use gobsmack_gameplay::battle::{Acts, Build, Change, Kit, Posture, Terrain, Wind, Zone, ZoneKind};
use gobsmack_gameplay::siege::{Arena, Hero, Ledge};
use gobsmack_gameplay::{
    Angle, Buttons, Controls, Facing, Predicted, Rect, Tick, Vector, px, seconds,
};
use proptest::prelude::*;

const NONE: Buttons = Buttons::empty();
const HAVEN: Vector = Vector::new(px(200), px(628));

fn at(x: i32, y: i32) -> Vector {
    Vector::new(px(x), px(y))
}

fn rect([left, top, right, bottom]: [i32; 4]) -> Rect {
    Rect { min: at(left, top), max: at(right, bottom) }
}

fn arena(chasms: &[(i32, i32)]) -> Arena {
    let floor = Ledge { left: 0, right: px(2000), top: px(628) };
    Arena { havens: vec![HAVEN], ..Arena::with_floor(floor, chasms) }
}

fn with_zone(kind: ZoneKind, sides: [i32; 4]) -> Arena {
    Arena { zones: vec![Zone { kind, area: rect(sides) }], ..arena(&[]) }
}

struct Walk {
    hero: Hero,
    arena: Arena,
    now: Tick,
}

impl Walk {
    fn from(x: i32, arena: Arena) -> Walk {
        Walk { hero: Hero::new(at(x, 628), Build::default()), arena, now: Tick(0) }
    }

    fn hold(&mut self, buttons: Buttons, ticks: u32) -> Acts {
        let step = |_| {
            self.now = self.now + 1;
            self.hero.step(self.now, Controls { buttons, aim: Angle::RIGHT }, &self.arena)
        };
        (0..ticks).map(step).collect()
    }

    fn highest(&mut self, buttons: Buttons, ticks: u32) -> i32 {
        let height = |_| {
            self.hold(buttons, 1);
            628 - self.hero.position().y / px(1)
        };
        (0..ticks).map(height).max().unwrap()
    }
}

#[test]
fn a_wall_stops_a_run_a_roof_stops_a_jump_and_neither_can_be_dropped_through() {
    let walls = vec![rect([600, 500, 700, 628]), rect([300, 460, 420, 520])];
    let mut walk = Walk::from(360, Arena { walls, ..arena(&[]) });
    assert_eq!(walk.highest(Buttons::UP, 40), 50);
    walk.hold(Buttons::RIGHT, seconds(2));
    assert_eq!(walk.hero.position(), at(590, 628) - Vector::X);
    walk.hold(Buttons::RIGHT | Buttons::UP, 24);
    walk.hold(Buttons::DOWN, seconds(1));
    assert_eq!((walk.hero.position().y, walk.hero.posture()), (px(500), Posture::Standing));
}

#[test]
fn a_fall_into_a_chasm_returns_the_hero_to_safe_ground_in_the_same_step() {
    let mut walk = Walk::from(500, arena(&[(px(600), px(900))]));
    while !walk.hold(Buttons::RIGHT, 1).contains(Acts::FALL) {
        assert!(walk.now < Tick(seconds(2)));
    }
    assert_eq!((walk.hero.position(), walk.hero.posture()), (HAVEN, Posture::Standing));
}

#[test]
fn lava_spares_the_floor_while_it_is_low() {
    let mut walk = Walk::from(500, with_zone(ZoneKind::Lava, [400, 590, 600, 668]));
    assert!(!walk.hold(NONE, seconds(9)).contains(Acts::FALL));
    assert!(walk.hold(NONE, seconds(1)).contains(Acts::FALL));
    assert_eq!(walk.hero.position(), HAVEN);
}

#[test]
fn a_lift_carries_a_hero_up_and_down_on_their_feet_and_can_be_dropped_through() {
    let mut walk = Walk::from(500, with_zone(ZoneKind::Lift, [440, 228, 560, 628]));
    let lift = walk.arena.zones[0];
    for _ in 0..seconds(10) {
        walk.hold(NONE, 1);
        assert_eq!(
            (walk.hero.position().y, walk.hero.posture()),
            (lift.level(walk.now), Posture::Standing)
        );
    }
    assert_eq!(walk.hero.position().y, px(228));
    walk.hold(Buttons::DOWN, 50);
    assert_eq!(walk.hero.position().y, px(628));
}

#[test]
fn a_hero_slides_further_on_ice() {
    let [icy, dry] = [with_zone(ZoneKind::Ice, [0, 624, 2000, 628]), arena(&[])].map(|arena| {
        let mut walk = Walk::from(200, arena);
        walk.hold(Buttons::RIGHT, seconds(1));
        let from = walk.hero.position().x;
        walk.hold(NONE, seconds(1));
        (walk.hero.position().x - from) / px(1)
    });
    assert!(icy > 80 && dry < 20, "{icy} and {dry}");
}

#[test]
fn a_gust_gives_warning_and_then_moves_a_hero_who_can_still_walk_against_it() {
    let mut walk = Walk::from(1000, with_zone(ZoneKind::Gust, [0, 0, 2000, 630]));
    walk.hold(NONE, seconds(5) + 30);
    assert_eq!(
        (Wind::at(walk.now), walk.hero.position().x),
        (Wind::Rising(Facing::Right), px(1000))
    );
    walk.hold(NONE, seconds(1));
    let blown = walk.hero.position().x;
    walk.hold(Buttons::LEFT, seconds(1));
    assert!(blown > px(1060) && walk.hero.position().x < blown - px(100));
}

#[test]
fn a_spring_throws_one_who_jumps_twice_as_high_and_leaves_one_who_stands() {
    let mut walk = Walk::from(500, with_zone(ZoneKind::Spring, [470, 612, 530, 628]));
    assert_eq!(walk.highest(NONE, 30), 0);
    assert!(
        walk.highest(Buttons::UP, 50) > 2 * Walk::from(500, arena(&[])).highest(Buttons::UP, 50)
    );
}

#[test]
fn a_ballista_needs_no_arrows() {
    let mut walk = Walk::from(500, with_zone(ZoneKind::Ballista, [440, 568, 560, 628]));
    walk.hero.arms.arrows = 0;
    assert!(walk.hold(Buttons::BOW, 1).contains(Acts::LOOSE));
    walk.hold(Buttons::RIGHT, seconds(1));
    assert!(!walk.hold(Buttons::BOW, seconds(1)).contains(Acts::LOOSE));
}

#[test]
fn the_kegs_carrier_cannot_attack_and_a_fresh_press_throws_it() {
    let mut walk = Walk::from(500, arena(&[]));
    walk.hold(Buttons::GUN, 1);
    walk.hero.announce(Change::Keg(true), 0);
    assert_eq!(walk.hold(Buttons::GUN | Buttons::BOMB, seconds(1)), Acts::empty());
    assert_eq!(walk.hold(Buttons::SWORD, 1), Acts::THROW);
    assert!(walk.hold(Buttons::SWORD, 1).contains(Acts::SWING));
}

fn walls() -> impl Strategy<Value = Vec<Rect>> {
    let wall = (260..1000, 250..580_i32, 48..200, 48..200_i32)
        .prop_map(|(x, y, width, height)| rect([x, y, x + width, (y + height).min(628)]));
    prop::collection::vec(wall, 1..8)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn no_keys_or_move_of_any_hero_end_in_a_wall_or_pass_through_one(
        walls in walls(),
        kit in prop::sample::select(&Kit::ALL[..]),
        keys in prop::collection::vec((any::<u16>(), any::<u8>(), 1..20_u32), 60),
    ) {
        let zones = [(ZoneKind::Lift, [300, 200, 420, 628]), (ZoneKind::Spring, [220, 612, 280, 628])];
        let zones = zones.map(|(kind, sides)| Zone { kind, area: rect(sides) }).into();
        let arena = Arena { walls, zones, ..arena(&[(px(700), px(820))]) };
        let mut hero = Hero::new(HAVEN, Build::new(kit));
        let controls = keys.into_iter().flat_map(|(buttons, aim, ticks)| {
            let buttons = Buttons::from_bits_truncate(buttons) | Buttons::RIGHT;
            (0..ticks).map(move |_| Controls { buttons, aim: Angle(aim) })
        });
        for (tick, controls) in (1..).zip(controls) {
            let from = hero.position();
            hero.announce(Change::Recharge, 0);
            let fell = hero.step(Tick(tick), controls, &arena).contains(Acts::FALL);
            prop_assert!(arena.fits(hero.position()));
            prop_assert!(fell || !arena.has_wall_between(from, hero.position()));
        }
    }

    #[test]
    fn no_speed_slides_into_a_wall_or_past_one(walls in walls(), x in -20_000..20_000, y in -9000..9000) {
        let arena = Arena { walls, ..arena(&[]) };
        let from = at(200, 500);
        let to = arena.slide(from, Vector::new(x, y));
        let corner = from.with_x(to.x);
        prop_assert!(arena.fits(to));
        prop_assert!(!arena.walls.iter().any(|wall| wall.is_crossed(from, corner) || wall.grown(-1).is_crossed(corner, to)));
    }
}
