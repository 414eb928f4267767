//! Those who throw themselves at a hero: the leaper and the leech pounce on where they are going, the
//! imp darts from further off, right through them, and the wolf rider charges on until it meets a wall.

use gobsmack_gameplay::{Angle, px};

use super::{AiActions, Behaviour, Goblin, Senses};

pub const LEAPER: Behaviour = Behaviour { think: stalk, strike: pounce };
pub const IMP: Behaviour = Behaviour { think: hover, strike: dart };
pub const WOLF_RIDER: Behaviour = Behaviour { think: line_up, strike: charge };

const POUNCE_RANGE: i32 = px(190);
const MAX_POUNCE: i32 = px(260);
/// The boldest imp stops at the first of these, and the shyest at the second.
const DART_RANGE: (i32, i32) = (px(130), px(250));
/// A dart goes on past its mark: this is its length in eighths of the way there.
const OVERSHOOT: i32 = 13;
const CHARGE_RANGE: i32 = px(340);
const CHARGE_SPEED: i32 = px(8);

fn stalk(leaper: &mut Goblin, senses: &Senses) {
    senses.engage(leaper, senses.has_run_at(leaper, senses.hero(), POUNCE_RANGE), senses.hero());
}

fn pounce(leaper: &mut Goblin, senses: &Senses) -> AiActions {
    let ticks = leaper.timing().strike;
    let way =
        (senses.hero_in(ticks) - leaper.feet()).map(|length| length.clamp(-MAX_POUNCE, MAX_POUNCE));
    leaper.face(leaper.feet().x + way.x);
    leaper.body.velocity = way / ticks as i32;
    AiActions::new()
}

fn hover(imp: &mut Goblin, senses: &Senses) {
    let mark = senses
        .hero_by_turns(imp, imp.timing().wind_up + imp.timing().strike * 8 / OVERSHOOT as u32);
    senses.engage(imp, senses.has_run_at(imp, mark, imp.by_shyness(DART_RANGE)), mark);
}

fn dart(imp: &mut Goblin, _: &Senses) -> AiActions {
    imp.body.velocity = (imp.mark - imp.feet()) * OVERSHOOT / 8 / imp.timing().strike as i32;
    AiActions::new()
}

fn line_up(rider: &mut Goblin, senses: &Senses) {
    senses.engage(rider, senses.has_run_at(rider, senses.hero(), CHARGE_RANGE), senses.hero());
}

fn charge(rider: &mut Goblin, _: &Senses) -> AiActions {
    rider.body.velocity = Angle::toward(rider.mark - rider.feet()).times(CHARGE_SPEED);
    AiActions::new()
}
