//! How well a bot plays.

use gobsmack_gameplay::keyed_enum;

keyed_enum! {
    /// The yardstick that the game is balanced by. Tune the game, not these.
    #[derive(Default)]
    pub enum Skill {
        Novice = "novice",
        #[default]
        Regular = "regular",
        Expert = "expert",
    }
}
