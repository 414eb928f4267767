//! The one line that the player most needs: a control to learn in the first waves, or what to do
//! about a fallen hero, a leech, a boss or an objective.

use gobsmack_gameplay::battle::{BattleMode, ZoneKind};
use gobsmack_gameplay::{Buttons, Seat, px};
use gobsmack_input::Prompt;
use gobsmack_locale::{ContentText, tr};
use gobsmack_protocol::battle::{Keg, Objective, ObjectiveKind, Phase, Standing, Status, Theme};
use gobsmack_session::battle::Game;

use super::local_seats::LocalSeat;
use crate::content::boss_hint;
use crate::hud::waiting;

const LAST_WAVE: u16 = 2;
/// A little more than the revive range, since teammates are drawn slightly in the past.
const BESIDE: i32 = px(80);

pub fn advice<B: BattleMode>(
    prompts: &[Prompt],
    game: &Game<B>,
    own: &Standing,
    local: &LocalSeat,
) -> Option<String> {
    let status = game.status();
    let any =
        |is: fn(&Standing) -> bool| status.players.iter().any(|player| !player.away && is(player));
    let keys = |buttons| local.button_labels.phrase(buttons);
    let keg = status.objective.as_ref().and_then(|objective| objective.keg);
    let is_at_ballista =
        game.feet(own.seat).is_some_and(|feet| game.stage().arena.is_in(ZoneKind::Ballista, feet));
    match status.phase {
        Phase::Waiting { seconds } => Some(waiting(seconds)),
        _ if own.offer.is_some() => None,
        Phase::Lull if any(|player| player.offer.is_some()) => Some(tr!("advice-others-choosing")),
        _ if own.rescue > 0 => Some(tr!("advice-being-revived")),
        _ if own.life == 0 => any(|player| player.life > 0).then(|| tr!("advice-down")),
        _ if own.has_leech => Some(tr!("advice-leech", keys = keys(Buttons::SWORD))),
        _ if is_reviving(game, own.seat) => Some(tr!("advice-reviving")),
        _ if any(|player| player.life == 0 && player.rescue == 0) => Some(tr!("advice-revive")),
        _ if let Some(hint) = hint(game) => Some(hint),
        _ if keg == Some(Keg::Carried(own.seat)) => {
            Some(tr!("advice-keg", keys = keys(Buttons::SWORD)))
        }
        Phase::Fight if is_at_ballista => Some(tr!("advice-ballista", keys = keys(Buttons::BOW))),
        _ if let Some(objective) = status
            .objective
            .as_ref()
            .filter(|it| it.is_open() && local.understood_wave != Some(status.wave)) =>
        {
            Some(ContentText::new("objective", objective.kind.key()).attribute("advice"))
        }
        _ if status.is_dragging_on && status.objective.as_ref().is_some_and(Objective::is_open) => {
            Some(tr!("advice-supplies-wait"))
        }
        _ => local
            .coach
            .next_prompt(prompts)
            .filter(|_| status.wave <= LAST_WAVE)
            .map(|(buttons, text)| text(keys(buttons))),
    }
}

/// Once the party has the idea of an objective, its line would only cover the field.
pub fn is_understood(objective: &Objective, status: &Status) -> bool {
    match objective.kind {
        ObjectiveKind::Gate => status.goblins_left < status.wave_size / 3 * 2,
        _ => objective.progress() >= 1.0 / 3.0,
    }
}

fn hint<B: BattleMode>(game: &Game<B>) -> Option<String> {
    let Theme::Boss(boss) = game.status().theme else { return None };
    boss_hint(&game.stage().breeds.get(usize::from(boss))?.key, game.status().boss?.phase())
}

/// Whether the player stands by a teammate who is being revived.
fn is_reviving<B: BattleMode>(game: &Game<B>, seat: Seat) -> bool {
    let fallen = game.status().players.iter().filter(|player| player.rescue > 0);
    let mut pairs = fallen.filter_map(|player| game.feet(player.seat).zip(game.feet(seat)));
    pairs.any(|(theirs, own)| (theirs - own).abs().max_element() <= BESIDE)
}
