//! Keys name files, assets and messages, so none that has been released may change.

use gobsmack_gameplay::Hat;
use gobsmack_gameplay::battle::{Kit, Power, Weapon};
use gobsmack_gameplay::cards::CardId;

#[track_caller]
fn assert_known<T>(keys: &str, from_key: fn(&str) -> Option<T>, key_of: fn(T) -> &'static str) {
    for key in keys.split_whitespace() {
        assert_eq!(from_key(key).map(key_of), Some(key));
    }
    assert!(from_key("no_such_key").is_none());
}

#[test]
fn released_keys_are_still_known() {
    let upgrades = "ricochet chain split overclock blast seeker wave whirl long_blade riposte leech
        flurry volley fletcher fire frost heavy_draw rain double_jump stomp drone orbs vigour magnet";
    assert_known(upgrades, CardId::from_key, CardId::key);
    assert_known(
        "thunderstorm comet tempest splinter earthshaker halo",
        CardId::from_key,
        CardId::key,
    );
    assert_known("gunner duelist ranger bombardier", Kit::from_key, Kit::key);
    assert_known("frenzy might aegis", Power::from_key, Power::key);
    assert_known("gun sword bow bomb gear", Weapon::from_key, Weapon::key);
}

#[test]
fn a_stored_hat_number_means_the_hat_that_it_always_has() {
    let released = "plume horns ears crown pirate chef antlers wizard halo top laurel";
    for (id, key) in (0..).zip(released.split(' ')) {
        assert_eq!(Hat::from_id(id).map(Hat::key), Some(key));
    }
    for hat in Hat::ALL {
        assert_eq!(Hat::from_id(hat.id()), Some(hat), "two hats share a number");
    }
}
