//! How goblins hunt.

use gobsmack_motion::siege::Action;

use super::*;

#[test]
fn no_spot_is_safe() {
    let arena = Level::built_in().arena;
    for surface in arena.ledges.iter().chain([&arena.floor]) {
        let ends =
            [surface.left - px(9), (surface.left + surface.right) / 2, surface.right + px(9)];
        let starts = arena.ledges.iter().map(|ledge| Vector::new(ledge.left, ledge.top));
        for start in starts.chain([at(-40, FLOOR), at(2600, FLOOR)]) {
            for x in ends {
                let mut table = Table::new(1);
                table.place(0, Vector::new(arena.within_walls(x), surface.top));
                table.grunt(start);
                table.play(seconds(30));
                assert!(table.standing(0).life < FULL_LIFE, "from {start} to {x} on {surface:?}");
            }
        }
    }
}

#[test]
fn a_goblin_hurts_only_after_a_wind_up_of_300_ms_and_never_by_touch() {
    let mut table = Table::new(1);
    let grunt = table.grunt(table.hero(0).position());
    table.until(|table| table.siege.horde[grunt].look().action == Action::WindUp);
    assert!(table.until(|table| table.standing(0).life < FULL_LIFE) >= millis(300));
    assert_eq!(table.siege.horde[grunt].look().action, Action::Strike);
}

#[test]
fn at_most_four_wind_up_on_one_hero() {
    let mut table = Table::new(1);
    for place in 0..60 {
        table.grunt(at(1250 + place, FLOOR));
    }
    let counts = (0..seconds(3)).map(|_| {
        table.play(1);
        table
            .siege
            .horde
            .iter()
            .filter(|(_, goblin)| goblin.look().action == Action::WindUp)
            .count()
    });
    assert_eq!(counts.max(), Some(4));
}

#[test]
fn a_hurt_hero_is_safe_for_a_second_and_is_not_shoved() {
    let mut table = Table::new(1);
    let feet = table.hero(0).position();
    for place in 0..40 {
        table.grunt(at(1200 + place * 4, FLOOR));
    }
    table.until(|table| table.standing(0).life == 5);
    assert!(table.until(|table| table.standing(0).life == 4) >= seconds(1));
    assert_eq!(table.hero(0).position(), feet);
}
