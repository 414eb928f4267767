//! A battle's HUD: life, weapons, build, teammates, wave and score.

mod move_dial;
mod own;
mod purse;

use glam::Vec2;
use gobsmack_gameplay::SEATS;
use gobsmack_gameplay::battle::BattleMode;
use gobsmack_input::Glyphs;
use gobsmack_locale::{ContentText, tr};
use gobsmack_protocol::Mode;
use gobsmack_protocol::battle::{ObjectiveKind, Omen, Phase, Standing, Theme};
use gobsmack_render::palette::{BLOOD, GOBLIN, GOLD, OMEN, PLASMA};
use gobsmack_session::Session;
use gobsmack_session::battle::{Cue, Game};
use gobsmack_sound::Effect;
use gobsmack_ui::widgets::{self, heading, strip};
use gobsmack_ui::{Node, Tone, Ui};

use super::advice::advice;
use super::camera_control::CameraControl;
use super::goblins::{breed, is_attacking};
use super::heroes::CHEST;
use super::local_seats::LocalSeats;
use super::objective::icon;
use super::{ModePresentation, World};
use crate::builds;
use crate::camera::pixels;
use crate::content::{Content, goblin_name};
use crate::couch::panel::is_shared;
use crate::hud::{Hud, Score, couch_panel, sign, teammate};
use move_dial::MoveDial;
use own::{Own, hearts};
use purse::Purses;

/// The rest of a build is in the pause menu.
const BUILD_ICONS: usize = 10;

#[derive(Default)]
pub struct BattleHud {
    score: Score,
    purses: Purses,
    move_dials: [MoveDial; SEATS],
    /// The length of each seat's reload, which depends on the head count when it began.
    reloads: [u8; SEATS],
    /// Of the device in use, for a spectator.
    glyphs: Glyphs,
}

impl BattleHud {
    pub fn note(&mut self, cue: &Cue) {
        if let Cue::Died(goblin) = cue {
            self.purses.note_death(pixels(goblin.hitbox.centre()));
        }
    }

    pub fn advance<B: BattleMode>(&mut self, game: &Game<B>, dt: f32, ui: &mut Ui) {
        let status = game.status();
        let combos = game.own().iter().filter_map(|own| Some(status.player(own.seat)?.combo));
        // Until the first snapshot there is no score to count up from.
        if !status.players.is_empty()
            && self.score.advance(status.score(), combos.max().unwrap_or(0).into(), dt)
        {
            ui.speaker.play(Effect::Combo);
        }
        if !game.own().is_empty() && self.purses.advance(status, dt) {
            ui.speaker.play(Effect::Gold);
        }
        for own in game.own() {
            if self.move_dials[own.seat.index()].advance(own.prediction.hero(), dt) {
                ui.speaker.play(Effect::MoveReady);
            }
            let reload = &mut self.reloads[own.seat.index()];
            *reload = match own.prediction.hero().arms.bomb_reload {
                0 | u8::MAX => 0,
                left => left.max(*reload),
            };
        }
        self.glyphs = ui.devices.glyphs();
    }

    pub fn fill<'a, S: ModePresentation>(
        &self,
        world: &World<S>,
        seats: &LocalSeats,
        camera_control: &CameraControl,
        session: &Session,
    ) -> Hud<'a> {
        let game = &world.game;
        let status = game.status();
        let mut hud = Hud {
            middle: vec![wave_sign(game, S::MODE)],
            right: vec![self.score.node(session)],
            keep_clear: points_to_keep_clear(world),
            ..Hud::default()
        };
        let mut own =
            seats.with_standings(status).zip(game.own()).map(|((local, standing), own)| {
                let hero = own.prediction.hero();
                let reload = self.reloads[standing.seat.index()];
                let own = Own {
                    hero,
                    reload: world.has_bomb().then_some(reload),
                    move_dial: self.move_dials[standing.seat.index()],
                    standing,
                    button_labels: &local.button_labels,
                };
                (own, advice(S::PROMPTS, game, standing, local))
            });
        let others = status.players.iter().filter(|it| !session.welcome().seats.contains(&it.seat));
        let teammates = others
            .map(|it| teammate(it.seat, it.build.kit, it.away, teammate_state(it), session))
            .collect();
        if is_shared(session) {
            let panels = own.enumerate().map(|(place, (own, advice))| {
                let among = (place, game.own().len());
                let purse = self.purses.node(own.standing.seat, among, 26.0, &world.camera);
                couch_panel(
                    own.standing.seat,
                    own.standing.build.kit,
                    own.couch_lines(purse),
                    advice,
                    session,
                )
            });
            hud.add_couch(panels.collect(), teammates);
        } else {
            let (own, advice) = own.next().unzip();
            let build = own.as_ref().map(|own| builds::icons(own.standing.build, BUILD_ICONS));
            let purse =
                |own: &Own<_>| self.purses.node(own.standing.seat, (0, 1), 38.0, &world.camera);
            hud.right.extend(own.as_ref().map(purse));
            hud.add_lone_player(own.map(|own| own.panel()), build, teammates);
            hud.advice.extend(advice.flatten());
        }
        hud.right.extend(status.omen.map(omen_sign));
        let glyphs = seats.iter().next().map_or(self.glyphs, |local| local.button_labels.glyphs);
        hud.advice.extend(camera_control.hint(&world.heroes, glyphs, session));
        hud
    }
}

/// Where on the screen the heroes that the camera is on are, and the bosses, attacks and missiles.
pub fn points_to_keep_clear<S: ModePresentation>(world: &World<S>) -> Vec<Vec2> {
    let heroes = world.in_focus.iter().flat_map(|feet| [*feet + CHEST, *feet + 3.0 * CHEST]);
    let goblins = world
        .field
        .goblins
        .iter()
        .filter(|it| is_attacking(it) || breed(it, world.game.stage()).boss);
    let missiles = world.field.missiles.iter().map(|missile| missile.body.position);
    let threats = goblins.map(|goblin| goblin.hitbox.centre()).chain(missiles).map(pixels);
    heroes.chain(threats).map(|point| world.camera.on_hud(point)).collect()
}

fn omen_sign<'a>(omen: Omen) -> Node<'a> {
    let name = heading(omen.name(), 15).tone(Tone::Colour(OMEN)).one_line();
    strip([widgets::icon(omen.icon(), 42, 24.0), name]).gap(6.0)
}

fn teammate_state<'a>(teammate: &Standing) -> Node<'a> {
    match teammate {
        Standing { offer: Some(_), .. } => {
            heading(tr!("battle-teammate-choosing"), 12).tone(Tone::Quiet)
        }
        Standing { life: 0, .. } => heading(tr!("hud-down"), 12).tone(Tone::Bad),
        _ => hearts(teammate, 48, 72.0),
    }
}

fn wave_sign<'a, B: BattleMode>(game: &Game<B>, mode: Mode) -> Node<'a> {
    let status = game.status();
    let wave = match status.phase {
        Phase::Practice => tr!("hud-practice"),
        _ => wave_title(status.wave, game.stage().waves),
    };
    if let (Some(life), Theme::Boss(breed)) = (status.boss, status.theme) {
        let breed = game.stage().breeds.get(usize::from(breed));
        let name = breed.map(|breed| goblin_name(mode, &breed.key)).unwrap_or_default();
        return sign(
            "skull_icon",
            name,
            (life.left as f32 / life.full.max(1) as f32, BLOOD),
            game.stage().waves.is_none().then_some(wave),
        );
    }
    if let Some(objective) = status.objective.as_ref().filter(|it| it.is_open()) {
        let pennant = match objective.seconds_left {
            Some(seconds) => tr!("battle-seconds-left", seconds = seconds),
            None => tr!("battle-goblins-left", count = status.goblins_left),
        };
        let title = ContentText::new("objective", objective.kind.key()).name();
        let colour = if objective.kind == ObjectiveKind::Gate { PLASMA } else { GOLD };
        return sign(icon(objective.kind), title, (objective.progress(), colour), Some(pennant));
    }
    let share = f32::from(status.goblins_left) / f32::from(status.wave_size.max(1));
    let pennant = match (status.phase, status.goblins_left) {
        _ if game.stage().waves.is_some_and(|(_, last)| status.wave > last) => {
            return sign("tick", wave, (1.0, GOBLIN), None);
        }
        (Phase::Lull, _) => tr!("battle-get-ready"),
        (Phase::Practice, count) => tr!("battle-goblins", count = count),
        (_, left) => tr!("battle-goblins-left", count = left),
    };
    sign("goblin_icon", wave, (share, GOBLIN), Some(pennant))
}

/// A stage of an expedition, which has a first and a last, counts its own.
pub fn wave_title(wave: u16, waves: Option<(u16, u16)>) -> String {
    match waves {
        None => tr!("battle-wave", wave = wave),
        Some((_, last)) if wave > last => tr!("battle-stage-cleared"),
        Some((first, last)) => {
            let [wave, count] = [wave, last].map(|it| u32::from(it.saturating_sub(first)) + 1);
            tr!("battle-wave-of", wave = wave, count = count)
        }
    }
}
