//! How a bot dodges: it simulates each move against every threat that it sees.

use gobsmack_gameplay::battle::{Action, Acts, Hero};
use gobsmack_gameplay::{Body, Buttons, Controls, Predicted, Rect, px};
use gobsmack_protocol::battle::Stage;
use gobsmack_session::battle::{Field, Game};

use super::Tactics;

const LOOK_AHEAD: i32 = 32;
const CHECK_EVERY: i32 = 2;
/// Worse than any threat that might yet miss.
const FALL_RISK: usize = LOOK_AHEAD as usize;
const NEARBY: i32 = px(450);
const MARGIN: i32 = px(6);

/// A box that will hurt, and how it is moving.
struct Threat(Rect, Body);

/// `wanted` if it is safe, and otherwise the move that spends least time in danger.
pub fn safest<B: Tactics>(
    Controls { buttons: wanted, aim }: Controls,
    hero: &Hero<B>,
    uses_move: bool,
    field: &Field,
    game: &Game<B>,
) -> Buttons {
    let near = hero.hitbox().grown(NEARBY);
    let threats: Vec<_> =
        threats(field, game.stage()).filter(|Threat(area, _)| area.touches(near)).collect();
    let risk =
        |buttons, fears_chasms| risk(Controls { buttons, aim }, hero, &threats, fears_chasms, game);
    // Steering sees to chasms, and lets go of keys that this would hold.
    if risk(wanted, false) == 0 {
        return wanted;
    }
    let has_move = uses_move && hero.move_state().charges(&hero.build()) > 0;
    let dodges =
        if has_move { &[Buttons::empty(), Buttons::MOVE][..] } else { &[Buttons::empty()] };
    let runs = [Buttons::LEFT, Buttons::RIGHT, Buttons::empty()];
    let moves = [Buttons::empty(), Buttons::UP, Buttons::DOWN]
        .into_iter()
        .flat_map(|leap| runs.map(|run| run | leap))
        .flat_map(|keys| dodges.iter().map(move |dodge| keys | *dodge));
    let keys_changed = |keys: Buttons| (keys ^ wanted).bits().count_ones();
    moves
        .min_by_key(|keys| (risk(*keys, true), keys.contains(Buttons::MOVE), keys_changed(*keys)))
        .unwrap_or(wanted)
}

fn threats<'a, B: Tactics>(
    field: &'a Field,
    stage: &'a Stage<B>,
) -> impl Iterator<Item = Threat> + 'a {
    let blows = field.living().filter_map(|goblin| {
        let attack = stage.breeds[usize::from(goblin.look.breed)].attack(goblin.look.attack);
        let coming =
            attack.warning.or(attack.blow).filter(|_| goblin.look.action == Action::WindUp);
        let area = goblin
            .blow
            .or(coming.map(|area| area.placed(goblin.body.position, goblin.look.facing)))?;
        Some(Threat(area, goblin.body))
    });
    let flying =
        field.missiles.iter().filter(|missile| missile.spent.is_none() && !missile.kind.bursts());
    blows
        .chain(flying.map(|missile| Threat(missile.kind.area(missile.body.position), missile.body)))
}

/// Whether these controls, held for a while, end in a chasm or lava.
pub fn would_fall<B: Tactics>(controls: Controls, hero: &Hero<B>, game: &Game<B>) -> bool {
    risk(controls, hero, &[], true, game) >= FALL_RISK
}

fn risk<B: Tactics>(
    controls: Controls,
    hero: &Hero<B>,
    threats: &[Threat],
    fears_chasms: bool,
    game: &Game<B>,
) -> usize {
    let arena = &game.stage().arena;
    let now = game.client_tick();
    let mut hero = hero.clone();
    let mut risk = 0;
    for ticks in 0..LOOK_AHEAD {
        let before = hero.position();
        let acts = hero.step(now.tick + ticks as u32, controls, arena);
        if acts.contains(Acts::FALL) {
            let is_lava = before.y < arena.bounds().max.y;
            return risk + if fears_chasms || is_lava { FALL_RISK } else { 0 };
        } else if ticks % CHECK_EVERY == 0 || hero.is_evading() {
            continue;
        }
        let hitbox = hero.hitbox().grown(MARGIN);
        let struck = threats.iter().any(|Threat(area, body)| {
            let shift = body.after(ticks).position - body.position;
            Rect { min: area.min + shift, max: area.max + shift }.touches(hitbox)
        });
        risk += usize::from(struck || game.is_spiked(hero.position(), now.view + ticks as u32));
    }
    let is_over_chasm = arena.ground_below(hero.position()).y > arena.bounds().max.y;
    risk + if fears_chasms && is_over_chasm { FALL_RISK } else { 0 }
}
