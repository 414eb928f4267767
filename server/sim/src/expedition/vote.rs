//! When a vote between stages closes, and what it comes to.

use gobsmack_gameplay::seconds;
use rand::Rng;
use rand::seq::IteratorRandom;

/// Long enough to see the last vote land.
const ONCE_ALL_HAVE: u32 = seconds(1);
const ONCE_HALF_HAVE: u32 = seconds(10);
/// So that those who are idle hold nobody up.
const AT_MOST: u32 = seconds(30);
const WITH_NO_CHOICE: u32 = seconds(6);

/// The longest that a vote may still last, given the votes of those who count.
pub fn time_limit(votes: impl Iterator<Item = Option<u8>> + Clone, options: u8) -> Option<u32> {
    let voters = votes.clone().count();
    match votes.flatten().count() {
        cast if cast > 0 && cast == voters => Some(ONCE_ALL_HAVE),
        _ if options == 1 => Some(WITH_NO_CHOICE),
        // A lone player can take their time.
        0 if voters == 1 => None,
        cast if cast > 0 && 2 * cast >= voters => Some(ONCE_HALF_HAVE),
        _ => Some(AT_MOST),
    }
}

/// A tie is drawn by lot. With no votes the first option wins, which is the safe one.
pub fn winner(votes: impl Iterator<Item = u8> + Clone, rng: &mut impl Rng) -> u8 {
    let count = |option: &u8| votes.clone().filter(|vote| vote == option).count();
    let most = votes.clone().map(|option| count(&option)).max();
    votes.clone().filter(|option| Some(count(option)) == most).choose(rng).unwrap_or(0)
}
