//! All that is on the field in one frame, with its animations.

use anyhow::{Result, ensure};
use glam::Vec2;
use gobsmack_gameplay::Buttons;
use gobsmack_gameplay::battle::{BattleMode, Posture, Terrain, Zone, ZoneKind};
use gobsmack_gameplay::cards::CardTable;
use gobsmack_gameplay::{Controls, Seat, Vector, px};
use gobsmack_locale::tr;
use gobsmack_protocol::Welcome;
use gobsmack_protocol::battle::{Omen, Phase, Standing, Theme};
use gobsmack_render::{Art, Painter};
use gobsmack_session::battle::{Field, Game, Goblin};
use gobsmack_session::{HEAD_START, Session};
use gobsmack_sound::Speaker;

use super::attack_rigs::AttackRigs;
use super::cues::CuePlayer;
use super::emitter::Emitter;
use super::furniture::Furniture;
use super::goblins::{Goblins, breed};
use super::heroes::{HeroSample, Heroes};
use super::objective::ObjectiveArt;
use super::placed::PlacedThings;
use super::projectiles::MissileArt;
use super::{ModePresentation, Viewpoint};
use crate::camera::{Camera, pixels};
use crate::content;
use crate::effects::Effects;
use crate::scene::FrameCounts;

/// Seconds for night to fall, or lift.
const DARKNESS_FADE: f32 = 1.5;

/// A teammate whose feet are this near a lift's platform is riding it.
const RIDING: i32 = px(10);
const TOP_OF_HEAD: Vec2 = Vec2::new(0.0, -72.0);
/// So many goblins are as dangerous as a boss.
const FULL_DANGER: f32 = 25.0;

pub struct World<S: ModePresentation> {
    pub game: Game<S::Arena>,
    /// The field as of this frame.
    pub field: Field,
    /// Seconds of play. It stops with the game.
    pub time: f32,
    /// From 0 to 1.
    pub darkness: f32,
    pub camera: Camera,
    /// The feet of the heroes that the camera is on.
    pub in_focus: Vec<Vec2>,
    pub presentation: S,
    pub heroes: Heroes,
    pub goblins: Goblins,
    pub missile_art: MissileArt,
    pub attack_rigs: AttackRigs,
    pub placed: PlacedThings,
    pub furniture: Furniture,
    pub objective: ObjectiveArt,
    pub effects: Effects,
}

/// Loads the rigs that every battle has. The painter keeps them.
pub fn load_common_art(painter: &mut Painter) -> Result<()> {
    Heroes::new(Viewpoint::Side, Buttons::empty(), painter)?;
    MissileArt::new(painter)?;
    AttackRigs::load(painter)?;
    ObjectiveArt::load(painter)?;
    Effects::new(painter)?;
    Ok(())
}

impl<S: ModePresentation> World<S> {
    pub fn new(welcome: &Welcome, painter: &mut Painter) -> Result<Self> {
        let game = Game::<S::Arena>::new(welcome)?;
        ensure!(game.stage().cards == CardTable::get().checksum(), tr!("cards-other-table"));
        Ok(World {
            in_focus: Vec::new(),
            field: Field::default(),
            time: 0.0,
            darkness: 0.0,
            camera: Camera::default(),
            presentation: S::new(&game.stage().arena, painter)?,
            heroes: Heroes::new(S::VIEWPOINT, game.stage().arena.armoury().weapons(), painter)?,
            goblins: Goblins::new(&game.stage().breeds, S::VIEWPOINT, painter)?,
            missile_art: MissileArt::new(painter)?,
            attack_rigs: AttackRigs::load(painter)?,
            placed: PlacedThings::default(),
            furniture: Furniture::load(&game.stage().arena, painter)?,
            objective: ObjectiveArt::load(painter)?,
            effects: Effects::new(painter)?,
            game,
        })
    }

    pub fn has_bomb(&self) -> bool {
        self.game.stage().arena.armoury().weapons().contains(Buttons::BOMB)
    }

    pub fn is_ready(&self) -> bool {
        self.heroes.iter().next().is_some()
    }

    /// Neither down, nor standing aside to choose a card.
    pub fn is_fighting(&self, hero: &HeroSample) -> bool {
        hero.posture != Posture::Down
            && self.game.status().player(hero.seat).is_some_and(|player| !player.aside)
    }

    /// From 0 in a lull to 1 with a boss, a horde or one heart left.
    pub fn danger(&self) -> f32 {
        let status = self.game.status();
        let is_nearly_down =
            |hero: &HeroSample| status.player(hero.seat).is_some_and(|it| it.life == 1);
        if !status.phase.is_fighting() {
            0.0
        } else if status.boss.is_some() || self.heroes.own().any(is_nearly_down) {
            1.0
        } else {
            (0.3 + 0.7 * self.field.goblins.len() as f32 / FULL_DANGER).min(1.0)
        }
    }

    /// The middle of the boss, alive or dying.
    pub fn boss(&self) -> Option<Vec2> {
        self.boss_among(self.field.goblins.iter()).or(self.dying_boss())
    }

    pub fn dying_boss(&self) -> Option<Vec2> {
        self.boss_among(self.goblins.corpses().map(|dead| &dead.goblin))
    }

    fn boss_among<'a>(&self, mut goblins: impl Iterator<Item = &'a Goblin>) -> Option<Vec2> {
        let boss = goblins.find(|goblin| breed(goblin, self.game.stage()).boss)?;
        Some(pixels(boss.hitbox.centre()))
    }

    /// Interpolates the field to this frame, and extrapolates each own hero by what is `held`.
    pub fn sample(&mut self, session: &Session, held: &[Controls], dt: f32) {
        self.field = self.game.drawn_field(session);
        self.heroes.advance(self.hero_samples(session, held), dt);
    }

    /// The player's own come last, and so are drawn on top.
    fn hero_samples(&self, session: &Session, held: &[Controls]) -> Vec<HeroSample> {
        let sample = |seat: Seat, feet, velocity, posture, aim, own| {
            let Standing { build, power, away, safe, .. } = *self.game.status().player(seat)?;
            let hat = content::hat_of(seat, session);
            let tick =
                if own { self.game.client_tick().tick } else { self.game.client_tick().view };
            Some(HeroSample {
                seat,
                feet,
                velocity: pixels(velocity),
                posture,
                aim,
                own,
                build,
                power,
                hat,
                away,
                safe,
                tick,
            })
        };
        let teammates = self.field.teammates.iter().filter_map(|mate| {
            sample(
                mate.seat,
                pixels(self.on_lift(mate.body.position, session)),
                mate.body.velocity,
                mate.look.posture,
                mate.look.aim,
                false,
            )
        });
        let own = self.game.own().iter().zip(held).filter_map(|(own, held)| {
            let arena = &self.game.stage().arena;
            let (hero, feet) = own.prediction.extrapolate(*held, session.tick_fraction(), arena);
            let feet = feet / px(1) as f32;
            sample(own.seat, feet, hero.body().velocity, hero.posture(), held.aim, true)
        });
        teammates.chain(own).collect()
    }

    /// Lifts are drawn at the own heroes' tick, and teammates at an earlier one. This keeps one who
    /// rides a lift on its platform.
    fn on_lift(&self, feet: Vector, session: &Session) -> Vector {
        let lifts =
            self.game.stage().arena.zones().iter().filter(|zone| zone.kind == ZoneKind::Lift);
        let mut ridden = lifts.filter(|lift| {
            lift.area.grown(RIDING).contains(feet)
                && (lift.level(self.game.client_tick().view) - feet.y).abs() <= RIDING
        });
        ridden.next().map_or(feet, |lift| feet.with_y(self.level(*lift, session)))
    }

    /// Where a lift or lava is drawn: as the own heroes meet it.
    pub fn level(&self, zone: Zone, session: &Session) -> i32 {
        let tick = self.game.client_tick().tick;
        let (now, next) = (zone.level(tick), zone.level(tick + 1));
        now + ((next - now) as f32 * (session.tick_fraction() + HEAD_START)) as i32
    }

    pub fn animate(&mut self, dt: f32, speaker: &mut Speaker) {
        let status = self.game.status();
        let dark = status.omen == Some(Omen::Darkness) && status.phase == Phase::Fight;
        // A night that has already fallen is dark from the first frame.
        let fade = if self.time == 0.0 { 1.0 } else { dt / DARKNESS_FADE };
        self.darkness = (self.darkness + if dark { fade } else { -fade }).clamp(0.0, 1.0);
        if self.is_ready() {
            self.time += dt;
        }
        let was_dying = self.dying_boss();
        for dead in self.goblins.advance(&self.field, self.game.stage(), dt) {
            self.cue_player(speaker).show_death(dead);
        }
        for news in self.placed.advance(self.game.placed(), dt) {
            self.cue_player(speaker).show_placed(news);
        }
        self.furniture.advance(&self.game, dt);
        for (effect, at) in self.objective.advance(&self.game, dt) {
            self.emitter(speaker).sound(effect, at, true);
        }
        for feet in self.goblins.take_landings() {
            self.cue_player(speaker).show_boss_landing(feet);
        }
        let time = self.time;
        match (was_dying, self.dying_boss()) {
            (_, Some(at)) => self.cue_player(speaker).show_boss_dying(at, time, dt),
            (Some(at), None) => self.cue_player(speaker).show_boss_gone(at),
            (None, None) => {}
        }
        S::animate(self, dt, speaker);
        self.effects.advance(dt, &mut self.camera);
    }

    pub fn emitter<'a>(&'a mut self, speaker: &'a mut Speaker) -> Emitter<'a> {
        self.cue_player(speaker).emitter
    }

    pub(super) fn cue_player<'a>(&'a mut self, speaker: &'a mut Speaker) -> CuePlayer<'a, S> {
        CuePlayer {
            game: &self.game,
            field: &self.field,
            heroes: &mut self.heroes,
            goblins: &mut self.goblins,
            placed: &mut self.placed,
            furniture: &mut self.furniture,
            objective: &mut self.objective,
            rigs: self.attack_rigs,
            emitter: Emitter {
                viewpoint: S::VIEWPOINT,
                listeners: &self.in_focus,
                camera: &mut self.camera,
                effects: &mut self.effects,
                speaker,
            },
        }
    }

    pub fn draw_leeches(&self, painter: &mut Painter) {
        let hosts = self.game.status().players.iter().filter(|player| player.has_leech);
        for hero in hosts.filter_map(|host| self.heroes.get(host.seat)) {
            self.goblins.draw_leech(
                painter,
                self.camera.on_screen(hero.feet + TOP_OF_HEAD),
                self.time,
            );
        }
    }

    /// Has art baked before it is needed. The most pressing comes first, as not all may fit.
    pub fn prefetch(&self, painter: &mut Painter) {
        let breeds = || self.game.stage().breeds.iter().enumerate();
        // Bosses are large, so only this wave's is kept.
        let is_due = |index: usize| self.game.status().theme == Theme::Boss(index as u8);
        let boss = breeds().filter(|(index, _)| is_due(*index));
        self.effects.prefetch(painter);
        self.heroes.prefetch(painter);
        self.attack_rigs.prefetch(&self.heroes, painter);
        self.goblins.prefetch_statuses(painter);
        for (index, _) in boss.chain(breeds().filter(|(_, breed)| !breed.boss)) {
            self.goblins.prefetch(index, painter);
        }
        painter.prefetch(Art::picture("lantern_light"));
    }

    pub fn counts(&self) -> FrameCounts {
        let goblins = self.field.goblins.iter();
        let shows =
            |goblin: &&Goblin| S::VIEWPOINT.shows(&self.camera, pixels(goblin.body.position), 0.0);
        let bit = |goblin: &Goblin| 1u64.unbounded_shl(goblin.look.breed.into());
        FrameCounts {
            goblins: goblins.len(),
            dying: self.goblins.corpses().count(),
            bomb: self.effects.is_blasting(),
            breeds: goblins.filter(shows).fold(0, |breeds, goblin| breeds | bit(goblin)),
        }
    }
}
