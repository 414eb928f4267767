//! What the server's announcements look and sound like.

use glam::Vec2;
use gobsmack_art::LIVERIES;
use gobsmack_locale::{ContentText, tr};
use gobsmack_protocol::battle::{GameEvent, Loot, Omen, Outcome, Stage, Theme};
use gobsmack_render::palette::PLASMA;
use gobsmack_session::battle::Game;
use gobsmack_sound::{Effect, HeroSound};

use super::ModePresentation;
use super::emitter::Emitter;
use super::heroes::{CHEST, HeroSample, Heroes};
use super::hud::wave_title;
use super::objective;
use crate::banner::Banner;
use crate::camera::pixels;
use crate::content::{Content, goblin_advice, goblin_name};
use crate::effects::Burst;
use crate::particle_kinds::{FROST, HEXED, MENDING, PAIN, RISING, STARS, TRIUMPH};

const FIREWORK_INTERVAL: f32 = 0.25;

pub fn show<S: ModePresentation>(
    game_event: GameEvent,
    game: &Game<S::Arena>,
    heroes: &mut Heroes,
    banner: &mut Banner,
    emitter: &mut Emitter,
) {
    match game_event {
        GameEvent::Hurt { seat } => {
            heroes.animation(seat).hurt = 0.0;
            mark_hero(heroes.get(seat), PAIN, Effect::Hurt, emitter);
            let Some(hero) = heroes.get(seat) else { return };
            emitter.play_hero(&hero, HeroSound::Hurt);
            if hero.own {
                emitter.effects.pain();
                emitter.camera.shake_for(seat, 7.0);
            }
        }
        GameEvent::Down { seat } => mark_hero(heroes.get(seat), STARS, Effect::Down, emitter),
        GameEvent::Revived { seat } => mark_hero(heroes.get(seat), RISING, Effect::Revive, emitter),
        GameEvent::Healed { seat } => mark_hero(heroes.get(seat), MENDING, Effect::Heal, emitter),
        GameEvent::CloseCall { seat } => {
            let Some(hero) = heroes.get(seat) else { return };
            emitter.effects.numbers.shout(
                tr!("battle-close-call"),
                PLASMA,
                hero.feet + 3.0 * CHEST,
            );
            emitter.burst_and_sound(FROST, Effect::Charm, hero.feet + CHEST, true);
        }
        GameEvent::Took(Loot::Arrows | Loot::SpentArrow) => emitter.speaker.play(Effect::Pickup),
        GameEvent::Took(Loot::Power(_)) => emitter.speaker.play(Effect::PowerUp),
        GameEvent::Gained(fusion) if fusion.kind().is_fusion() => {
            banner.announce(fusion.name(), fusion.description(), Some(fusion.icon()));
            emitter.speaker.play(Effect::Fusion);
        }
        GameEvent::BoxArrives => emitter.speaker.play(Effect::BoxArrives),
        GameEvent::WaveStarts => {
            let status = game.status();
            let (heading, line) = wave_heading::<S>(status.wave, status.theme, game.stage());
            // What to do comes first, and takes the place of a heading that would only count.
            if let Some(kind) = status.objective.as_ref().map(|objective| objective.kind) {
                let name = ContentText::new("objective", kind.key()).name();
                banner.announce(name, "", Some(objective::icon(kind)));
            }
            match status.theme {
                Theme::Omen(omen) => announce_omen(omen, banner),
                Theme::Plain if status.objective.is_some() => {}
                _ => banner.announce(heading, line, None),
            }
            emitter.speaker.play(match status.theme {
                Theme::Boss(_) => Effect::BossArrives,
                Theme::Horde => Effect::HordeNears,
                _ => Effect::WaveStart,
            });
        }
        GameEvent::Surge => {
            emitter.speaker.play(Effect::Horde);
            emitter.camera.shake(6.0);
        }
        GameEvent::ObjectiveEnds(Outcome::Won, gold) => {
            banner.announce(
                tr!("banner-objective-won"),
                tr!("banner-objective-won.reward", gold = gold),
                Some("purse"),
            );
            banner.hurry();
            emitter.speaker.play(Effect::ObjectiveWon);
        }
        GameEvent::ObjectiveEnds(Outcome::Lost, _) => {
            banner.announce(
                tr!("banner-objective-lost"),
                tr!("banner-objective-lost.advice"),
                None,
            );
            emitter.speaker.play(Effect::ObjectiveLost);
        }
        GameEvent::Latched { seat, .. } | GameEvent::Gulp { seat } => {
            mark_hero(heroes.get(seat), HEXED, Effect::Gulp, emitter)
        }
        GameEvent::WaveCleared => {
            banner.announce(tr!("banner-wave-cleared"), "", None);
            emitter.speaker.play(Effect::WaveClear);
        }
        GameEvent::Victory => {
            let goes_on = game.stage().waves.is_none().then(|| tr!("banner-victory.advice"));
            banner.announce(tr!("banner-victory"), goes_on.unwrap_or_default(), Some("icon_feat"));
            banner.celebrate();
            emitter.speaker.play(Effect::Victory);
        }
        GameEvent::GameOver => emitter.speaker.play(Effect::GameOver),
        // These have cues or game events of their own.
        GameEvent::Kill { .. }
        | GameEvent::Gained(_)
        | GameEvent::Wagered(_)
        | GameEvent::Boon { .. }
        | GameEvent::Blast(_)
        | GameEvent::Bomb { .. }
        | GameEvent::Took(Loot::Heart | Loot::HealthBox) => {}
    }
}

pub fn announce_omen(omen: Omen, banner: &mut Banner) {
    banner.announce(omen.name(), omen.description(), Some(omen.icon()));
}

/// Sets off fireworks, for a victory that has been on show for `age` seconds.
pub fn celebrate(age: f32, dt: f32, emitter: &mut Emitter) {
    let rocket = (age / FIREWORK_INTERVAL) as usize;
    if rocket != ((age - dt) / FIREWORK_INTERVAL) as usize {
        let sky = Vec2::new(rand::random_range(-520.0..520.0), rand::random_range(-260.0..40.0));
        let burst = Burst {
            tint: LIVERIES[rocket % LIVERIES.len()].light,
            count: 24,
            speed: 420.0,
            ..TRIUMPH
        };
        emitter.burst_and_sound(
            burst,
            Effect::Burst,
            pixels(emitter.camera.viewport().centre()) + sky,
            false,
        );
    }
}

fn mark_hero(hero: Option<HeroSample>, burst: Burst, effect: Effect, emitter: &mut Emitter) {
    if let Some(hero) = hero {
        emitter.burst_and_sound(burst, effect, hero.feet + CHEST, hero.own);
    }
}

/// A wave's heading, and a line to go under it.
fn wave_heading<S: ModePresentation>(
    wave: u16,
    theme: Theme,
    stage: &Stage<S::Arena>,
) -> (String, String) {
    let breed = |index: u8| stage.breeds.get(usize::from(index));
    match theme {
        Theme::Newcomer(index) if let Some(breed) = breed(index) => (
            tr!("banner-new-goblin", goblin = goblin_name(S::MODE, &breed.key)),
            goblin_advice(S::MODE, &breed.key),
        ),
        Theme::Boss(index) if let Some(breed) = breed(index) => {
            (goblin_name(S::MODE, &breed.key), goblin_advice(S::MODE, &breed.key))
        }
        Theme::Horde => (tr!("banner-horde"), S::HORDE_ADVICE.text()),
        _ => (wave_title(wave, stage.waves), String::new()),
    }
}
