//! How a bot dodges: it simulates each move against every threat that it sees.

use gobsmack_gameplay::battle::{Action, Hero};
use gobsmack_gameplay::{Body, Buttons, Controls, Predicted, Rect, px};
use gobsmack_protocol::battle::Stage;
use gobsmack_session::battle::{Field, Game};

use super::Tactics;

const LOOK_AHEAD: i32 = 32;
const CHECK_EVERY: usize = 2;
const NEARBY: i32 = px(450);
const MARGIN: i32 = px(6);

/// A box that will hurt, and how it is moving.
struct Threat(Rect, Body);

/// `wanted` if it is safe, and otherwise the move that spends least time in danger.
pub fn safest<B: Tactics>(
    Controls { buttons: wanted, aim }: Controls,
    hero: &Hero<B>,
    field: &Field,
    game: &Game<B>,
) -> Buttons {
    let near = hero.hitbox().grown(NEARBY);
    let threats: Vec<_> =
        threats(field, game.stage()).filter(|Threat(area, _)| area.touches(near)).collect();
    let risk = |buttons| risk(Controls { buttons, aim }, hero, &threats, game);
    if risk(wanted) == 0 {
        return wanted;
    }
    let has_move = hero.move_state().charges(&hero.build()) > 0;
    let dodges =
        if has_move { &[Buttons::empty(), Buttons::MOVE][..] } else { &[Buttons::empty()] };
    let runs = [Buttons::LEFT, Buttons::RIGHT, Buttons::empty()];
    let moves = [Buttons::empty(), Buttons::UP, Buttons::DOWN]
        .into_iter()
        .flat_map(|leap| runs.map(|run| run | leap))
        .flat_map(|keys| dodges.iter().map(move |dodge| keys | *dodge));
    let keys_changed = |keys: Buttons| (keys ^ wanted).bits().count_ones();
    moves
        .min_by_key(|keys| (risk(*keys), keys.contains(Buttons::MOVE), keys_changed(*keys)))
        .unwrap_or(wanted)
}

fn threats<'a, B: Tactics>(
    field: &'a Field,
    stage: &'a Stage<B>,
) -> impl Iterator<Item = Threat> + 'a {
    let blows = field.targets().filter_map(|goblin| {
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

fn risk<B: Tactics>(
    controls: Controls,
    hero: &Hero<B>,
    threats: &[Threat],
    game: &Game<B>,
) -> usize {
    let mut hero = hero.clone();
    let in_danger = (1..LOOK_AHEAD).step_by(CHECK_EVERY).filter(|ticks| {
        for _ in 0..CHECK_EVERY {
            hero.step(controls, &game.stage().arena);
        }
        let hitbox = hero.hitbox().grown(MARGIN);
        let struck = threats.iter().any(|Threat(area, body)| {
            let shift = body.after(*ticks).position - body.position;
            Rect { min: area.min + shift, max: area.max + shift }.touches(hitbox)
        });
        !hero.is_evading()
            && (struck || game.is_spiked(hero.position(), game.client_tick().view + *ticks as u32))
    });
    in_danger.count()
}
