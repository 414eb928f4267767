//! The imp hovers out of a sword's reach, and then dives at where the hero was heading.

use gobsmack_gameplay::{Vector, px};

use super::{AiActions, Behaviour, Goblin, Senses, flight};

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike };

/// How far to the side of the hero the boldest and the shyest hover, and how much further for each
/// of a crowd.
const ASIDE: (i32, i32) = (px(110), px(280));
const ASIDE_EACH: i32 = px(10);
const WIDEST: i32 = px(560);
const LOWEST: i32 = px(150);
const LEEWAY: i32 = px(60);
/// A dive goes on past its mark: this is its length in eighths of the way there.
const OVERSHOOT: i32 = 10;

fn think(imp: &mut Goblin, senses: &Senses) {
    let aside = imp.by_shyness((ASIDE.0, (ASIDE.1 + ASIDE_EACH * senses.crowd).min(WIDEST)));
    let above = LOWEST + (px(100) + ASIDE_EACH * senses.crowd).min(px(300)) * imp.loftiness / 256;
    if !flight::hover(imp, senses, aside, above, LEEWAY) {
        return;
    }
    if senses.may_attack {
        let lead = (imp.timing().wind_up + imp.timing().strike / 2) * imp.loftiness as u32 / 256;
        imp.wind_up(0, senses.prey.seat, senses.prey.aim_point_in(lead, senses.arena));
    } else {
        imp.wait(senses.prey.feet().x);
    }
}

fn strike(imp: &mut Goblin, _: &Senses) -> AiActions {
    let way = (imp.mark - Vector::new(0, px(10)) - imp.feet()) * OVERSHOOT / 8;
    imp.body.velocity = way / imp.timing().strike as i32;
    AiActions::new()
}
