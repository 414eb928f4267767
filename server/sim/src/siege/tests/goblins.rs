//! How goblins hunt.

use gobsmack_motion::siege::Action;

use super::*;

const BREEDS: [&str; 3] = ["grunt", "archer", "imp"];

#[test]
fn no_spot_is_safe() {
    let arena = Level::built_in().arena;
    for surface in arena.ledges.iter().chain([&arena.floor]) {
        let ends =
            [surface.left - px(9), (surface.left + surface.right) / 2, surface.right + px(9)];
        let starts = arena.ledges.iter().map(|ledge| Vector::new(ledge.left, ledge.top));
        for start in starts.chain([at(-40, FLOOR), at(2600, FLOOR)]) {
            for (x, name) in ends.into_iter().flat_map(|x| BREEDS.map(|name| (x, name))) {
                let mut table = Table::new(1);
                table.place(0, Vector::new(arena.within_walls(x), surface.top));
                table.goblin(name, start);
                table.play(seconds(30));
                assert!(
                    table.standing(0).life < FULL_LIFE,
                    "{name} from {start} to {x} on {surface:?}"
                );
            }
        }
    }
}

#[test]
fn a_goblin_hurts_only_after_a_wind_up_of_300_ms_and_never_by_touch() {
    for name in BREEDS {
        let mut table = Table::new(1);
        let goblin = table.goblin(name, table.hero(0).position());
        table.until(|table| table.siege.horde[goblin].look().action == Action::WindUp);
        assert!(
            table.until(|table| table.siege.horde[goblin].look().action == Action::Strike)
                >= millis(300)
        );
        assert_eq!(table.standing(0).life, FULL_LIFE);
        assert!(table.until(|table| table.standing(0).life < FULL_LIFE) < seconds(1));
    }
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

#[test]
fn an_archer_shoots_from_afar_and_an_imp_dives_from_above_and_moving_dodges_both() {
    for (name, nearest) in [("archer", at(240, 0)), ("imp", at(0, 70))] {
        let mut table = Table::new(1);
        let goblin = table.goblin(name, at(2000, FLOOR));
        table.until(|table| table.siege.horde[goblin].look().action == Action::Strike);
        let offset = table.siege.horde[goblin].body.position - table.hero(0).position();
        assert!(offset.abs().cmpge(nearest).all(), "{name} at {offset}");
        table.held[0] = Buttons::LEFT;
        table.play(seconds(2));
        assert_eq!(table.standing(0).life, FULL_LIFE);
    }
}
